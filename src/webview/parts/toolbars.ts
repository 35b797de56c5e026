// The rows of buttons: display options such as the zoom, and actions such as saving or debugging a board.
import { t } from '../../core/message';
import type { GridAction, GridView } from '../../protocol';
import { type Part, button, choice, element, setAvailable, setText, signButton, singleClickButton } from '../dom';
import { isDrawn } from '../model/analysis';
import { MAX_ZOOM, zoomed } from '../model/sizing';
import { type LabelMode, NOT_STEPPING, type Store, hasLabels, startingOwnSearch } from '../model/state';
import { exportSvg } from '../picture/exportSvg';

export function wrongStepButton(store: Store): HTMLElement {
  const go = (): void => store.set(startingOwnSearch(store.state.view.replay?.wrongStep?.index ?? 0));
  return button(t('First wrong step'), go, { class: 'link' });
}

/** The buttons that start and stop stepping through our reference BFS or through the solution's own search. */
function createSearchButtons(store: Store): Part {
  const ours = button(t('Step through BFS'), () =>
    store.set(ours.ariaPressed === 'true' ? NOT_STEPPING : { ...NOT_STEPPING, step: 0 }),
  );
  const own = singleClickButton(t('Step through my search'), () => {
    const { isOwnSearch, view } = store.state;
    if (isOwnSearch) store.set(NOT_STEPPING);
    else if (view.replay && !view.replay.isOutdated) store.set(startingOwnSearch(0));
    else store.post({ type: 'action', action: 'replay' });
  });
  const wrong = wrongStepButton(store);
  const root = element('span', { class: 'actions' }, ours, own, wrong);
  return {
    element: root,
    update({ view, step, isOwnSearch = false }) {
      root.hidden = !isDrawn(view.board);
      ours.ariaPressed = String(step !== undefined && !isOwnSearch);
      own.ariaPressed = String(isOwnSearch);
      own.hidden = !view.replay && !view.actions.includes('replay');
      // A faulty line's explanation has its own "First wrong step" button. Hide the toolbar's button while that
      // explanation is shown.
      wrong.hidden = !view.replay?.wrongStep || (view.failure?.places?.[0] !== undefined && step === undefined);
    },
  };
}

export function createToolbar(store: Store): Part {
  const labels = choice<LabelMode>(
    t('Labels'),
    { number: t('Cell numbers'), index: t('[row][col]'), value: t('Matrix values'), distance: t('Distances') },
    (mode) => store.set({ labels: mode }),
  );
  const search = createSearchButtons(store);
  const zoomOut = signButton('−', t('Zoom out'), () => store.set({ zoom: zoomed(store.state.zoom, -1) }));
  const zoomIn = signButton('+', t('Zoom in'), () => store.set({ zoom: zoomed(store.state.zoom, 1) }));
  const fit = button('', () => store.set({ zoom: 1 }), { class: 'zoom-level', title: t('Fit the board to the panel') });
  const pin = button(t('Pin'), () => store.post({ type: 'pin', pinned: pin.ariaPressed !== 'true' }), {
    title: t('Keep this board when the cursor moves to another'),
  });
  const zoom = element('span', { class: 'joined' }, zoomOut, fit, zoomIn);
  return {
    element: element('div', { class: 'toolbar' }, labels, search.element, zoom, pin),
    update(state) {
      const { view } = state;
      search.update(state);
      labels.hidden = zoom.hidden = !isDrawn(view.board);
      for (const option of labels.options) option.hidden = !hasLabels(view, option.value as LabelMode);
      labels.value = state.labels;
      setText(fit, `${Math.round(state.zoom * 100)}%`);
      setAvailable(zoomOut, zoomed(state.zoom, -1) < state.zoom);
      setAvailable(zoomIn, state.zoom < MAX_ZOOM);
      pin.hidden = !view.pinnable;
      pin.ariaPressed = String(view.source.kind === 'document' && view.source.pinned);
    },
  };
}

/** The actions that get a button in this row. Others, such as `fix`, get theirs elsewhere on the page. */
const LISTED = ['save', 'copy', 'debug', 'run'] as const satisfies readonly GridAction[];

export function actionName(action: GridAction, { failure }: GridView): string {
  return {
    run: failure ? t('Run on this board') : t('Run my solution on this board'),
    debug: t('Debug this case'),
    save: t('Save as test case'),
    copy: t('Copy input'),
    replay: t('Step through my search'),
    check: t('Check again'),
    hint: t('Show a hint'),
    line: t('Show the line'),
    fix: t('Suggest a fix'),
    apply: t('Apply the fix'),
  }[action];
}

export function createActions(store: Store): Part {
  const buttons = new Map(
    LISTED.map((action) => [action, singleClickButton('', () => store.post({ type: 'action', action }))]),
  );
  const picture = singleClickButton(t('Save as SVG'), () =>
    store.post({ type: 'export', svg: exportSvg(store.state) }),
  );
  return {
    element: element('div', { class: 'toolbar' }, ...buttons.values(), picture),
    update({ view }) {
      picture.hidden = !isDrawn(view.board);
      for (const [action, shown] of buttons) {
        shown.hidden = !view.actions.includes(action) || action === view.failure?.nextStep;
        setText(shown, actionName(action, view));
      }
    },
  };
}
