import type { GridAction } from '../../protocol';
import { button, element } from '../dom';
import type { Part, Store } from '../store';
import { t } from '../words';

/** What the editor offers to do with this board. The buttons stand with the failure if there is one. */
export function createActions(store: Store, homes: Readonly<Record<'failure' | 'toolbar', HTMLElement>>): Part {
  const names: readonly (readonly [GridAction, string])[] = [
    ['run', t('Run my solution on this board')],
    ['debug', t('Debug this case')],
    ['save', t('Save as test case')],
    ['copy', t('Copy input')],
  ];
  const buttons = new Map(
    names.map(([action, name]) => [action, button(name, () => store.post({ type: 'action', action }))]),
  );
  const root = element('div', { class: 'toolbar actions' }, ...buttons.values());
  return {
    element: root,
    update({ view }) {
      const home = view.failure ? homes.failure : homes.toolbar;
      if (root.parentElement !== home) home.append(root);
      root.hidden = view.actions.length === 0;
      for (const [action, shown] of buttons) shown.hidden = !view.actions.includes(action);
    },
  };
}
