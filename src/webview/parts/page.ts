import { element } from '../dom';
import type { State } from '../model/state';
import { isDrawn } from '../model/analysis';
import type { Part, Store } from '../store';
import { createActions, createExport } from './actions';
import { createFailure } from './failure';
import { createGrid } from './grid';
import { createHeader } from './header';
import { createHelp } from './help';
import { createBoardInWords } from './inWords';
import { createInspector } from './inspector';
import { createNotice } from './notice';
import { createSearchPanel } from './search/panel';
import { createStepBar } from './search/stepBar';
import { createStage } from './stage';
import { createToolbar } from './toolbar';

/** Parts that are shown together, and left alone while they are not. */
function group(root: HTMLElement, parts: readonly Part[], isShown: (state: State) => boolean = () => true): Part {
  root.append(...parts.map((part) => part.element));
  return {
    element: root,
    update(state) {
      root.hidden = !isShown(state);
      if (!root.hidden) for (const part of parts) part.update(state);
    },
  };
}

export function createPage(store: Store): Part {
  const box = (name: string): HTMLElement => element('div', { class: name });
  const grid = createGrid(store);
  const [failure, toolbar, footer] = [createFailure(store), createToolbar(store), createExport(store)];
  const panels = [createInspector(store, () => grid.focus()), createSearchPanel(), footer, createHelp()];
  const actions = createActions(store, ({ view, step }) => {
    if (view.failure && step === undefined) return failure.element;
    return (isDrawn(view.board) ? footer : toolbar).element;
  });
  return group(element('main'), [
    createHeader(),
    failure,
    toolbar,
    actions,
    createStepBar(store),
    group(box('drawn'), [createStage(store, grid), group(box('panels'), panels)], ({ view }) => isDrawn(view.board)),
    group(box('undrawn'), [createBoardInWords()], ({ view }) => !isDrawn(view.board)),
    createNotice(store),
  ]);
}
