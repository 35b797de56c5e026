// Faults in how a run ends. They need no search to be recognised.
import { message } from '../../../core/message';
import { LoopStep } from '../../../source/record/types';
import { historyOf, keySourcesOf } from '../trace/dataFlow';
import { type Step, type Trace, is, sameValues } from '../trace/trace';
import { type Finding, blame, finding } from './finding';

const LONGEST_PERIOD = 400;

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
  const name = trace.siteTable.variables.at(site.variable ?? Infinity)?.name;
  // A read that gave a value has worked, so something later on the line crashed.
  if (name === undefined || (is(last, 'read') && last.values.length > 0)) return undefined;
  const sources = keySourcesOf(trace, last).filter(({ values }) => keys.includes(values[0]));
  const makers = sources.flatMap((source) => {
    const history = historyOf(trace, source, (value) => value === source.values[0]);
    const maker = history.findLast((link) => is(link, 'assign', 'return'));
    return blame(maker, message('The index {0} comes from here.', String(source.values[0])));
  });
  const indices = keys.map((key) => `[${key}]`).join('');
  const text = message('The program stops at line {0}, as it uses {1}.', site.line, name + indices);
  return finding('bad-index', last, blame(last, text), makers);
}

/** The record ends in steps that repeat with the very same values. */
export function endlessLoop(trace: Trace): Finding | undefined {
  const tail = trace.steps.slice(-10 * LONGEST_PERIOD);
  const repeatsEvery = (period: number): boolean =>
    tail.slice(period).every(({ site, keys, values }, at) => {
      return site === tail[at].site && sameValues(keys, tail[at].keys) && sameValues(values, tail[at].values);
    });
  const period = Array.from({ length: LONGEST_PERIOD }, (_, at) => at + 1).find(repeatsEvery);
  if (!trace.isCutShort || period === undefined) return undefined;
  const rounds = tail.slice(-period).filter((step) => is(step, 'loop') && step.values[0] === LoopStep.iterated);
  const isLeft = ({ site }: Step): boolean =>
    tail.some((step) => step.site === site && step.values[0] === LoopStep.left);
  const round = rounds.find((step) => !isLeft(step));
  if (!round) return undefined;
  const text = message('The loop at line {0} goes round and round with the same values.', round.site.line);
  return finding('endless-loop', round, blame(round, text));
}
