import { button, choice, element, setAvailable, setText, signButton } from '../dom';
import { MAX_ZOOM, zoomed } from '../model/sizing';
import type { LabelMode } from '../model/state';
import { isDrawn } from '../model/analysis';
import type { Part, Store } from '../store';
import { t } from '../words';

export function createToolbar(store: Store): Part {
  const labels = choice<LabelMode>(
    t('Labels'),
    { number: t('Cell numbers'), index: t('[row][col]'), value: t('Matrix values'), distance: t('Distances') },
    (mode) => store.set({ labels: mode }),
  );
  const search = button(t('Step through BFS'), () =>
    store.set({ step: store.state.step === undefined ? 0 : undefined, playing: false }),
  );
  const zoomOut = signButton('−', t('Zoom out'), () => store.set({ zoom: zoomed(store.state.zoom, -1) }));
  const zoomIn = signButton('+', t('Zoom in'), () => store.set({ zoom: zoomed(store.state.zoom, 1) }));
  const fit = button('', () => store.set({ zoom: 1 }), { class: 'zoom-level', title: t('Fit the board to the panel') });
  const pin = button(t('Pin'), () => store.post({ type: 'pin', pinned: pin.ariaPressed !== 'true' }), {
    title: t('Keep this board when the cursor moves to another'),
  });
  const forPicture = [labels, search, element('span', { class: 'joined' }, zoomOut, fit, zoomIn)];
  return {
    element: element('div', { class: 'toolbar' }, ...forPicture, pin),
    update({ view, ...state }) {
      for (const control of forPicture) control.hidden = !isDrawn(view.board);
      labels.value = state.labels;
      search.ariaPressed = String(state.step !== undefined);
      setText(fit, `${Math.round(state.zoom * 100)}%`);
      setAvailable(zoomOut, zoomed(state.zoom, -1) < state.zoom);
      setAvailable(zoomIn, state.zoom < MAX_ZOOM);
      pin.hidden = !view.pinnable;
      pin.ariaPressed = String(view.source.kind === 'document' && view.source.pinned);
    },
  };
}
