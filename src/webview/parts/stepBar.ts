// The bar that steps through a search: its controls, the present step in words, and the queue.
import { t } from '../../core/message';
import {
  type Part,
  button,
  choice,
  element,
  setAvailable,
  setText,
  signButton,
  singleClickButton,
  whenChanged,
} from '../dom';
import { stepInWords } from '../model/phrases';
import { NOT_STEPPING, type State, type Store } from '../model/state';
import {
  type Search,
  type Stride,
  offeredStrides,
  shownSearch,
  snapshotAt,
  strideStops,
  wrongAt,
} from '../model/stepping';

const MILLISECONDS_A_STEP = 700;

interface Position {
  readonly stride: Stride;
  readonly stops: readonly number[];
  readonly previous?: number;
  readonly next?: number;
}

/** Where the step controls can go from here. If the search lacks the chosen step size, its smallest one is used. */
function positionIn(state: State): Position {
  const { step = 0 } = state;
  const search = shownSearch(state);
  const strides = offeredStrides(search);
  const stride = strides.includes(state.stride) ? state.stride : strides[0];
  const stops = strideStops(search, stride);
  return { stride, stops, previous: stops.findLast((stop) => stop < step), next: stops.find((stop) => stop > step) };
}

/** One tick of Play: moves to the next stop, but pauses at the solution's first wrong step or at the end. */
function advance(store: Store): void {
  const { step = 0 } = store.state;
  const { stops, next = step } = positionIn(store.state);
  const search = shownSearch(store.state);
  const wrong = search.replay?.wrongStep?.index;
  const target = wrong !== undefined && wrong > step ? Math.min(wrong, next) : next;
  store.set({ step: target, playing: target !== stops.at(-1) && wrongAt(search, target) === undefined });
}

/** The controls that move through a search. */
function createStepper(store: Store): Part {
  const goTo = (step = store.state.step): void => store.set({ step, playing: false });
  const back = signButton('‹', t('Step back'), () => goTo(positionIn(store.state).previous));
  const forward = signButton('›', t('Step forward'), () => goTo(positionIn(store.state).next));
  const play = button('', () => {
    const isAtEnd = positionIn(store.state).next === undefined;
    store.set({ playing: !store.state.playing, step: isAtEnd ? 0 : store.state.step });
  });
  play.className = 'play';
  const strides = choice<Stride>(
    t('Step size'),
    { event: t('By line'), dequeue: t('By dequeue'), level: t('By level') },
    (stride) => store.set({ stride }),
  );
  const slider = element('input', { type: 'range', min: 0, 'aria-label': t('Step of the search') });
  slider.addEventListener('input', () => goTo(positionIn(store.state).stops[slider.valueAsNumber]));

  let timer: number | undefined;
  const run = whenChanged((playing: boolean) => {
    window.clearInterval(timer);
    if (playing) timer = window.setInterval(() => advance(store), MILLISECONDS_A_STEP);
  });

  const buttons = element('span', { class: 'joined' }, back, play, forward);
  return {
    element: element('div', { class: 'toolbar stepper' }, buttons, strides, slider),
    update(state) {
      const { step, playing = false } = state;
      run(playing);
      if (step === undefined) return;
      const search = shownSearch(state);
      const { stride, stops, previous, next } = positionIn(state);
      setAvailable(back, previous !== undefined);
      setAvailable(forward, next !== undefined);
      setText(play, playing ? t('Pause') : t('Play'));
      const offered: readonly string[] = offeredStrides(search);
      for (const option of strides.options) option.hidden = option.disabled = !offered.includes(option.value);
      strides.value = stride;
      slider.max = String(stops.length - 1);
      slider.valueAsNumber = stops.findLastIndex((stop) => stop <= step);
      slider.ariaValueText = stepInWords(search, step);
    },
  };
}

const MAX_QUEUE_SHOWN = 120;

/** The queue's heading and cells. A solution may use a heap or a stack, so a replay says "oldest", not "front". */
function queueRow(search: Search, step: number): HTMLElement[] {
  const { events, replay } = search;
  if (!events.some(({ kind }) => kind === 'queue')) return [];
  const { queue } = snapshotAt(search, step);
  const items = queue.slice(0, MAX_QUEUE_SHOWN).map((cell) => element('li', {}, String(cell)));
  if (queue.length > MAX_QUEUE_SHOWN) items.push(element('li', { class: 'gap' }, '…'));
  const heading = replay ? t('Queue, oldest first ({0})', queue.length) : t('Queue, front first ({0})', queue.length);
  const empty = replay ? t('The queue is empty.') : t('The queue is empty, so the search is over.');
  // `tabindex` lets the keyboard focus the list, to scroll a long queue.
  const list = element('ol', { class: 'queue', tabindex: 0, 'aria-label': heading }, ...items);
  return [element('h2', {}, heading), queue.length > 0 ? list : element('p', {}, empty)];
}

/** A warning that the recording is out of date, or that it stops early. */
function remarkOn({ replay, steps }: Search, step: number): string {
  if (replay?.isOutdated) return t('{0} has been edited since this search was recorded.', replay.solutionName);
  return replay?.isCutShort && step === steps.length - 1 ? t('The record ends here, but the program went on.') : '';
}

/** The bar with the stepping controls, the current step and the queue. In a tall panel it does not scroll away. */
export function createStepBar(store: Store): Part {
  const stepper = createStepper(store);
  stepper.element.append(signButton('×', t('Stop stepping'), () => store.set(NOT_STEPPING)));
  const queue = element('div', { class: 'queue-row' });
  const drawQueue = whenChanged((search: Search, step: number) => queue.replaceChildren(...queueRow(search, step)));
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
    queue,
  );

  const tellEditor = whenChanged((current: number | undefined, isWrong: boolean) =>
    store.post({ type: 'currentLine', current: current === undefined ? undefined : { line: current, isWrong } }),
  );
  // On a failure's page, the button that starts stepping disappears from view once it is pressed.
  // Move the focus from there to "Step forward".
  const begin = whenChanged((isSteppingFailure: boolean) => {
    if (!isSteppingFailure) return;
    window.scrollTo(0, 0);
    if (document.hasFocus()) root.querySelector<HTMLElement>('.play + button')?.focus({ preventScroll: true });
  });
  // Pass the bar's height to the CSS, so that a cell scrolled into view does not end up behind the bar.
  new ResizeObserver(() => document.documentElement.style.setProperty('--bar', `${root.offsetHeight}px`)).observe(root);

  return {
    element: root,
    update(state) {
      const { step, playing, view } = state;
      stepper.update(state);
      root.hidden = step === undefined;
      begin(step !== undefined && view.failure !== undefined);
      if (step === undefined) return tellEditor(undefined, false);
      const search = shownSearch(state);
      const { replay, events, steps } = search;
      const fault = wrongAt(search, step);
      line = events[steps[step]].line;
      // Silence the screen reader during Play, when steps come faster than it can speak.
      status.ariaLive = playing ? 'off' : 'polite';
      setText(sentence, stepInWords(search, step));
      setText(wrong, fault);
      drawQueue(search, step);
      setText(
        place,
        line === undefined ? replay?.solutionName : view.failure ? String(line) : `${replay?.solutionName}:${line}`,
      );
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
