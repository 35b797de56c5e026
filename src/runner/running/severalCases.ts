// Some judges put several test cases in one input, after a line with their count. We group cases in the same way, to
// expose state that a program forgets to reset between cases.
import chunk from 'lodash/chunk';
import { message } from '../../core/message';
import type { Judge } from '../../core/problem';
import type { Run, Runner } from '../../judge/host';

const ONE_CASE = '1\n';
const USUAL_CASES = 10;
/** A group of cases gets at most this many times one case's time limit, so that an endless loop is stopped early. */
const LIMITS_FOR_A_GROUP = 3;
const RUN_TOGETHER = message('The answers to several cases run together. End each with a line break.');

function joinCases(inputs: readonly string[]): string {
  if (inputs.length === 1) return inputs[0];
  return `${inputs.length}\n${inputs.map((input) => input.slice(ONE_CASE.length)).join('')}`;
}

/** Wraps a runner so that it joins several inputs into one, and splits the output back into one run for each input. */
export function withSeveralCases(programs: Runner, { mostCases = USUAL_CASES, answerSeparator }: Judge): Runner {
  let runsTogether = false;

  /** Runs each group of cases as one input. Drops lines such as `~`, which a site's own `main` prints after answers. */
  async function* runGroups(groups: readonly string[][], signal: AbortSignal, seconds: number): AsyncIterable<Run> {
    for await (const run of programs.run(groups.map(joinCases), signal, seconds)) {
      const lines = run.answer.split('\n').filter((line) => line.trim() !== answerSeparator);
      yield { ...run, answer: lines.join('\n').trim() };
    }
  }

  /**
   * For output that cannot be split by case: runs the first case, then the first two, and so on. Each case's answer is
   * the output that its run added.
   */
  async function* runGrowing(group: readonly string[], signal: AbortSignal, seconds: number): AsyncIterable<Run> {
    let before = '';
    let secondsBefore = 0;
    for (let count = 1; count <= group.length; count++) {
      for await (const run of runGroups([group.slice(0, count)], signal, secondsBefore + seconds)) {
        const added = run.answer.startsWith(before) ? run.answer.slice(before.length) : run.answer;
        const isGlued = /\d$/.test(before) && /^-?\d/.test(added) && added !== run.answer;
        runsTogether ||= isGlued;
        yield { ...run, answer: isGlued ? run.answer : added.trim(), earlierCalls: count - 1 };
        if (run.status !== 'answered') return yield* runCases(group.slice(count), signal, seconds);
        before = run.answer;
        secondsBefore = (run.milliseconds ?? 0) / 1000;
      }
    }
  }

  async function* runCases(
    inputs: readonly string[],
    signal: AbortSignal,
    seconds = programs.timeLimitSeconds,
  ): AsyncGenerator<Run, void> {
    if (inputs.length === 0) return;
    const size = inputs.every((input) => input.startsWith(ONE_CASE)) ? Math.min(mostCases, inputs.length) : 1;
    const groups = chunk(inputs, size);
    let index = 0;
    for await (const run of runGroups(groups, signal, Math.min(size, LIMITS_FOR_A_GROUP) * seconds)) {
      const group = groups[index++];
      const answers = run.answer.split(/\s+/);
      const milliseconds = run.milliseconds && run.milliseconds / group.length;
      if (group.length === 1) yield run;
      else if (run.status !== 'answered' || answers.length !== group.length) yield* runGrowing(group, signal, seconds);
      else yield* answers.map((answer, earlierCalls) => ({ ...run, answer, earlierCalls, milliseconds }));
    }
  }

  return { ...programs, run: runCases, notes: () => [...(runsTogether ? [RUN_TOGETHER] : []), ...programs.notes()] };
}
