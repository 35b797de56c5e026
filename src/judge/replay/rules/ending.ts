// Faults in how a run ends. They need no search to be recognised.
import { message } from '../../../core/message';
import { historyOf, keySourcesOf } from '../trace/dataFlow';
import { type Trace, is } from '../trace/trace';
import { type Finding, blame, finding } from './finding';

/** A whole program's output is its answer, so all but one print is too much. */
export function strayPrint({ steps, answerStep }: Trace): Finding | undefined {
  const print = answerStep && is(answerStep, 'print') ? steps.find((step) => is(step, 'print')) : undefined;
  if (!print || print === answerStep) return undefined;
  const text = message(
    'Line {0} prints before the last answer does, and the judge reads all of the output.',
    print.site.line,
  );
  return finding('stray-print', print, blame(print, text));
}

/** The lines that made the indices of the read or store at which the program crashed. */
export function badIndex(trace: Trace, crashLine: number | undefined): Finding | undefined {
  const last = trace.steps.at(-1);
  if (!last || trace.isCutShort || last.site.line !== crashLine || !is(last, 'read', 'store')) return undefined;
  const { keys, site } = last;
  const sources = keySourcesOf(trace, last).filter(({ values }) => keys.includes(values[0]));
  const makers = sources.flatMap((source) => {
    const history = historyOf(trace, source, (value) => value === source.values[0]);
    const maker = history.findLast((link) => is(link, 'assign', 'return'));
    return blame(maker, message('The index {0} comes from here.', String(source.values[0])));
  });
  const indices = keys.map((key) => `[${key}]`).join('');
  const text = message('The program stops at line {0}, where {1} is at {2}.', site.line, site.text, indices);
  return finding('bad-index', last, blame(last, text), makers);
}
