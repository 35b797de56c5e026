import type { GridAction, GridView } from '../../protocol';
import { element, setText, singleClickButton } from '../dom';
import type { State } from '../model/state';
import { exportSvg } from '../picture/exportSvg';
import type { Part, Store } from '../store';
import { t } from '../words';

/** The button for `replay` stands with the one for our BFS. */
const ORDER = ['fix', 'save', 'copy', 'debug', 'run'] as const satisfies readonly GridAction[];

/** What the editor offers to do with this board. The buttons move to the home that suits each view. */
export function createActions(store: Store, homeFor: (state: State) => HTMLElement): Part {
  const nameOf = (action: (typeof ORDER)[number], { failure }: GridView): string =>
    ({
      run: failure ? t('Run on this board') : t('Run my solution on this board'),
      debug: t('Debug this case'),
      save: t('Save as test case'),
      copy: t('Copy input'),
      fix: t('Suggest a fix'),
    })[action];
  const buttons = new Map(
    ORDER.map((action) => [action, singleClickButton('', () => store.post({ type: 'action', action }))]),
  );
  const root = element('div', { class: 'toolbar actions' }, ...buttons.values());
  return {
    element: root,
    update(state) {
      const { view } = state;
      const home = homeFor(state);
      if (root.parentElement !== home) home.append(root);
      root.hidden = view.actions.length === 0;
      for (const [action, shown] of buttons) {
        shown.hidden = !view.actions.includes(action);
        setText(shown, nameOf(action, view));
      }
    },
  };
}

export function createExport(store: Store): Part {
  const save = singleClickButton(t('Save as SVG'), () => store.post({ type: 'export', svg: exportSvg(store.state) }));
  return { element: element('div', { class: 'toolbar' }, save), update: () => undefined };
}
