import { button, element, setText, singleClickButton, whenChanged } from '../../dom';
import { type Search, searchOf, wrongAt } from '../../model/search';
import { stepInWords } from '../../model/stepWords';
import type { Part, Store } from '../../store';
import { t } from '../../words';
import { createStepper } from './stepper';

/** What must be said of the record itself at this step. */
function remarkOn({ replay, steps }: Search, step: number): string {
  if (replay?.isOutdated) return t('{0} has been edited since this search was recorded.', replay.solutionName);
  return replay?.isCutShort && step === steps.length - 1 ? t('The record ends here, but the program went on.') : '';
}

/** The stepper and the present step in words, with a solution's line. It stays in sight while the page scrolls. */
export function createStepBar(store: Store): Part {
  const stepper = createStepper(store);
  const sentence = element('p', { class: 'step' });
  const wrong = element('p', { class: 'wrong-step' });
  const [place, code] = [element('span'), element('code')];
  let line: number | undefined;
  const source = button(place, () => line && store.post({ type: 'showLine', line }), { class: 'source-line' });
  source.append(code);
  const remark = element('span');
  const again = singleClickButton(t('Record again'), () => store.post({ type: 'action', action: 'replay' }));
  const remarks = element('p', { class: 'toolbar hint' }, remark, again);
  const status = element('div', { role: 'status' }, sentence, source, wrong, remarks);
  const root = element(
    'section',
    { class: 'step-bar', 'aria-label': t('Step of the search') },
    stepper.element,
    status,
  );

  const tellEditor = whenChanged((current: number | undefined, isWrong: boolean) =>
    store.post({ type: 'currentLine', current: current === undefined ? undefined : { line: current, isWrong } }),
  );
  // A cell that is scrolled into view must not end up under this bar.
  new ResizeObserver(() => document.documentElement.style.setProperty('--bar', `${root.offsetHeight}px`)).observe(root);

  return {
    element: root,
    update(state) {
      const { step, playing, view } = state;
      stepper.update(state);
      root.hidden = step === undefined;
      if (step === undefined) return tellEditor(undefined, false);
      const search = searchOf(state);
      const { replay, events, steps } = search;
      const fault = wrongAt(search, step);
      line = events[steps[step]].line;
      // Steps that play by themselves come faster than a screen reader can speak.
      status.ariaLive = playing ? 'off' : 'polite';
      setText(sentence, stepInWords(search, step));
      setText(wrong, fault);
      setText(place, line === undefined ? replay?.solutionName : `${replay?.solutionName}:${line}`);
      setText(code, line === undefined ? '' : replay?.sourceLines[line]);
      setText(remark, remarkOn(search, step));
      source.hidden = !replay;
      source.classList.toggle('wrong', fault !== undefined);
      wrong.hidden = fault === undefined;
      remarks.hidden = remark.textContent === '';
      again.hidden = !replay?.isOutdated || !view.actions.includes('replay');
      tellEditor(line, fault !== undefined);
    },
  };
}
