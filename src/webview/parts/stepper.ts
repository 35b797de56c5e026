import { button, choice, element, setAvailable, setText, signButton, whenChanged } from '../dom';
import { stepInWords } from '../model/phrases';
import { type Stride, stopsOf } from '../model/replay';
import type { State } from '../model/state';
import { analysisOf } from '../model/analysis';
import type { Part, Store } from '../store';
import { t } from '../words';

const MILLISECONDS_A_STEP = 700;

/** The stops of the chosen stride, and those before and after the present step. */
function whereabouts({ view, stride, step = 0 }: State): { stops: number[]; previous?: number; next?: number } {
  const stops = stopsOf(analysisOf(view.board).dequeues, stride);
  return { stops, previous: stops.findLast((stop) => stop < step), next: stops.find((stop) => stop > step) };
}

/** The controls that move through the BFS. */
export function createStepper(store: Store): Part {
  const goTo = (step = store.state.step): void => store.set({ step, playing: false });
  const back = signButton('‹', t('Step back'), () => goTo(whereabouts(store.state).previous));
  const forward = signButton('›', t('Step forward'), () => goTo(whereabouts(store.state).next));
  const play = button('', () => {
    const isAtEnd = whereabouts(store.state).next === undefined;
    store.set({ playing: !store.state.playing, step: isAtEnd ? 0 : store.state.step });
  });
  play.className = 'play';
  const stride = choice<Stride>(t('Step size'), { dequeue: t('By dequeue'), level: t('By level') }, (chosen) =>
    store.set({ stride: chosen }),
  );
  const slider = element('input', { type: 'range', min: 0, 'aria-label': t('BFS step') });
  slider.addEventListener('input', () => goTo(whereabouts(store.state).stops[slider.valueAsNumber]));

  function advance(): void {
    const { stops, next = store.state.step } = whereabouts(store.state);
    store.set({ step: next, playing: next !== stops.at(-1) });
  }
  let timer: number | undefined;
  const run = whenChanged((playing: boolean) => {
    window.clearInterval(timer);
    if (playing) timer = window.setInterval(advance, MILLISECONDS_A_STEP);
  });

  const buttons = element('span', { class: 'joined' }, back, play, forward);
  const root = element('div', { class: 'toolbar stepper' }, buttons, stride, slider);
  return {
    element: root,
    update(state) {
      const { step, playing = false } = state;
      run(playing);
      root.hidden = step === undefined;
      if (step === undefined) return;
      const { stops, previous, next } = whereabouts(state);
      setAvailable(back, previous !== undefined);
      setAvailable(forward, next !== undefined);
      setText(play, playing ? t('Pause') : t('Play'));
      stride.value = state.stride;
      slider.max = String(stops.length - 1);
      slider.valueAsNumber = stops.findLastIndex((stop) => stop <= step);
      slider.ariaValueText = stepInWords(analysisOf(state.view.board).dequeues, step);
    },
  };
}
