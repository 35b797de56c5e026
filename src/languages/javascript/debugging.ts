// How a solution in JavaScript or TypeScript is given to VS Code's debugger.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { message } from '../../core/message';
import { ENTRY_NAMES } from '../../core/problems';
import { insertion } from '../../core/text';
import { cannotRun } from '../../runner/failure';
import type { Job, Language } from '../../runner/language';
import { rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';

/** Finds a real Node. The editor's Electron will not do, since the debugger drops the ELECTRON_RUN_AS_NODE variable. */
export function nodeForDebugger({ toolchains }: Job): string {
  const found = toolchains.find(([file]) => !process.versions.electron || file !== process.execPath);
  if (found) return found[0];
  throw cannotRun(
    message('Debugging needs Node.js, which was not found. Install it from nodejs.org, and restart the editor.'),
  );
}

function isEntry(node: SyntaxNode | undefined): boolean {
  return ENTRY_NAMES.includes((node?.field('property') ?? node)?.text ?? '');
}

/** Skips calls of the solution's function while the file loads, so a breakpoint is first hit on the chosen board. */
export function withoutTestCalls({ text, root }: ParsedSolution): string {
  const calls = root
    .findAll('call_expression')
    .filter((call) => isEntry(call.field('function')) && call.findAll('await', 'yield').length === 0);
  const passed = root.findAll('arguments').flatMap(({ parts }) => parts.filter(isEntry));
  const edits = [
    ...calls.flatMap(({ start, end }) => [insertion(start, '__onceLoaded(() => ('), insertion(end, '))')]),
    ...passed.flatMap(({ start, end }) => [
      insertion(start, '(...all) => __onceLoaded(() => '),
      insertion(end, '(...all))'),
    ]),
  ];
  return rewrite(text, edits).text;
}

/**
 * Makes the debugger treat `script` as the user's `file`, so that breakpoints work. The line numbers must match too, so
 * the line that our wrapper adds at the top is joined to the next.
 */
export function posingAs(file: string, script: string): string {
  return `${script.replace('\n', ' ')}//# sourceURL=${pathToFileURL(file).href}\n`;
}

export const debug: Language['debug'] = ({ command: [runtimeExecutable, program, script] }) => ({
  configuration: {
    type: 'node',
    request: 'launch',
    runtimeExecutable,
    program,
    args: [script],
    outputCapture: 'std',
    // Otherwise the debugger would notice that our wrapped copy differs from the user's file, and show the copy.
    enableContentValidation: false,
    skipFiles: ['<node_internals>/**', `${path.dirname(program).replaceAll(path.sep, '/')}/**`],
  },
});
