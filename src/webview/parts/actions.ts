import type { GridAction, GridView } from '../../protocol';
import { button, element, setText } from '../dom';
import { exportSvg } from '../picture/exportSvg';
import type { Part, Store } from '../store';
import { t } from '../words';

const ORDER: readonly GridAction[] = ['fix', 'save', 'copy', 'debug', 'run'];

/** What the editor offers to do with this board. The buttons move to the home that suits each view. */
export function createActions(store: Store, homeFor: (view: GridView) => HTMLElement): Part {
  const nameOf = (action: GridAction, { failure }: GridView): string =>
    ({
      run: failure ? t('Run on this board') : t('Run my solution on this board'),
      debug: t('Debug this case'),
      save: t('Save as test case'),
      copy: t('Copy input'),
      fix: t('Suggest a fix'),
      replay: t('Step through my search'),
    })[action];
  const buttons = new Map(ORDER.map((action) => [action, button('', () => store.post({ type: 'action', action }))]));
  const root = element('div', { class: 'toolbar actions' }, ...buttons.values());
  return {
    element: root,
    update({ view }) {
      const home = homeFor(view);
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
  const save = button(t('Save as SVG'), () => store.post({ type: 'export', svg: exportSvg(store.state) }));
  return { element: element('div', { class: 'toolbar' }, save), update: () => undefined };
}
