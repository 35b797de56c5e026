import { button, element, singleClickButton } from '../../dom';
import { isDrawn } from '../../model/analysis';
import { NOT_STEPPING, startingOwnSearch } from '../../model/state';
import type { Part, Store } from '../../store';
import { t } from '../../words';

/** The buttons that start and end the stepping, through our BFS or the solution's own search. */
export function createSearchButtons(store: Store): Part {
  const ours = button(t('Step through BFS'), () =>
    store.set(ours.ariaPressed === 'true' ? NOT_STEPPING : { ...NOT_STEPPING, step: 0 }),
  );
  const own = singleClickButton(t('Step through my search'), () => {
    const { isOwnSearch, view } = store.state;
    if (isOwnSearch) store.set(NOT_STEPPING);
    else if (view.replay && !view.replay.isOutdated) store.set(startingOwnSearch(0));
    else store.post({ type: 'action', action: 'replay' });
  });
  const toWrongStep = (): void => store.set(startingOwnSearch(store.state.view.replay?.wrongStep?.index ?? 0));
  const wrong = button(t('First wrong step'), toWrongStep, { class: 'to-wrong-step' });
  const root = element('span', { class: 'actions' }, ours, own, wrong);
  return {
    element: root,
    update({ view, step, isOwnSearch = false }) {
      root.hidden = !isDrawn(view.board);
      ours.ariaPressed = String(step !== undefined && !isOwnSearch);
      own.ariaPressed = String(isOwnSearch);
      own.hidden = !view.replay && !view.actions.includes('replay');
      wrong.hidden = !view.replay?.wrongStep;
    },
  };
}
