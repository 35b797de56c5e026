// Builds a solution, and chooses how its inputs are run. This is where to start reading `src/runner`.
//
// - A function is called on board after board in one process: `running/harness.ts`.
// - A whole program is run once for each input: `running/wholePrograms.ts`.
import { message } from '../core/message';
import { layoutFor } from '../core/target';
import type { Run, Runner } from '../judge/host';
import { type Build, type BuildRequest, prepare } from './building/prepare';
import type { Language } from './language';
import type { Environment } from './processes/command';
import { type Serve, type StartedBatch, startBatch } from './running/batch';
import { serveByHarness } from './running/harness';
import { withSeveralCases } from './running/severalCases';
import { WholePrograms } from './running/wholePrograms';

/** The time limit for one board in a build with sanitizers or similar checks. A right solution needs about 1% of it. */
const CHECKED_SECONDS = 0.3;
const RAN_UNCHECKED = message(
  'Some boards ran without the sanitizers, under which they needed too much time or memory. An index out of range on those would not be seen.',
);

/** Throws a `BuildError` when the solution cannot be run. */
export async function buildRunner(request: BuildRequest): Promise<Runner> {
  const build = await prepare(request);
  const { terseEnvironment, otherReading } = build.program;
  const { readFault } = request.language;
  if (request.purpose === 'copying') return createRunner(build, terseEnvironment);
  if (readFault && terseEnvironment) return createCheckedRunner(build, request, readFault);
  const other = otherReading && { runner: createRunner(build, otherReading.environment), caveat: otherReading.caveat };
  return { ...createRunner(build), otherReading: other };
}

/** Makes a runner, with `variables` added to the program's environment. Disposing of it deletes the build's files. */
export function createRunner(usual: Build, variables: Environment = {}): Runner {
  const environment = { ...usual.program.environment, ...variables };
  const build = { ...usual, program: { ...usual.program, environment } };
  if (build.call) return createOrderedRunner(build, (batch, report) => serveByHarness(build, batch, report));
  const programs = new WholePrograms(build);
  const ordered = createOrderedRunner(build, (batch, report) => programs.serve(batch, report));
  const runner = { ...ordered, notes: () => [...ordered.notes(), ...programs.notes()] };
  return layoutFor(build.target).countsCases ? withSeveralCases(runner, build.judge) : runner;
}

/** Yields the runs in the order of their inputs, and kills the processes as soon as the caller stops iterating. */
function createOrderedRunner({ program, purpose, call, judge, limits, scratch }: Build, serve: Serve): Runner {
  const disposal = new AbortController();
  const running = new Set<StartedBatch>();
  return {
    sharesProcess: call !== undefined && judge.mostCases === undefined,
    timeLimitSeconds: limits.seconds,
    limits,
    warnings: program.warnings,
    notes: () => program.notes ?? [],
    async *run(inputs, signal, seconds = limits.seconds) {
      const ended = AbortSignal.any([signal, disposal.signal]);
      if (ended.aborted) return;
      const batch = startBatch(serve, { inputs, seconds, signal: ended });
      running.add(batch);
      try {
        for (const pending of batch.runs) {
          const run = await pending;
          if (ended.aborted) return;
          if (!run) return await batch.served;
          if (run.place && purpose === 'judging') await program.refuseIfOutdated?.({ ...run.place, text: run.output });
          yield run;
        }
      } finally {
        await batch.end();
        running.delete(batch);
      }
    },
    async dispose() {
      disposal.abort();
      await Promise.all([...running].map(({ end }) => end()));
      await scratch.remove();
    },
  };
}

/**
 * Runs a build that has sanitizers, without failing the solution for the time and memory that they cost. When a run
 * fails in a way that the sanitizers may have caused, that input and all later ones go to a second build without them.
 */
function createCheckedRunner(build: Build, request: BuildRequest, readFault: Required<Language>['readFault']): Runner {
  const checked = createRunner(build);
  // The crash reports of `terse` have no line numbers, since looking those up takes ten times as long as the crash.
  const terse = createRunner(build, build.program.terseEnvironment);
  const disposal = new AbortController();
  let unchecked: Promise<Runner> | undefined;
  let hasRunUnchecked = false;

  function decide(run: Run): Run | undefined {
    if (run.status === 'answered' || run.status === 'output-limit') return run;
    // Look for a sanitizer's report even after a time-out, since time can run out while the report is being printed.
    const fault = run.status === 'memory-limit' ? undefined : readFault(run.output);
    return fault && { ...run, ...fault, status: 'runtime-error' };
  }

  async function getUnchecked(signal: AbortSignal): Promise<Runner | undefined> {
    try {
      return signal.aborted
        ? undefined
        : await (unchecked ??= buildRunner({ ...request, signal, purpose: 'unchecked' }));
    } catch (error) {
      unchecked = undefined;
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  return {
    ...checked,
    notes: () => [...checked.notes(), ...(hasRunUnchecked ? [RAN_UNCHECKED] : [])],
    async *run(inputs, signal, seconds = checked.timeLimitSeconds) {
      // A caller that shortens the time limit is making a quick first pass, and reruns any failure itself. So a crash
      // needs no line number, and a time-out needs no retry without sanitizers. The exception is when `seconds` is
      // above `CHECKED_SECONDS`. The run then gets less time than the caller allowed, so a time-out is retried.
      const isShortened = seconds < checked.timeLimitSeconds;
      const keepsTimeOuts = isShortened && seconds <= CHECKED_SECONDS;
      let done = 0;
      let since = performance.now();
      for await (const run of (isShortened ? terse : checked).run(inputs, signal, Math.min(CHECKED_SECONDS, seconds))) {
        const decided = decide(run) ?? (keepsTimeOuts && run.status === 'time-limit' ? run : undefined);
        if (!decided) break;
        done++;
        // Give a failed run a duration as well, so that it counts against the check's time budget.
        yield decided.status === 'answered' ? decided : { ...decided, milliseconds: performance.now() - since };
        since = performance.now();
      }
      if (done === inputs.length) return;
      const plain = await getUnchecked(AbortSignal.any([signal, disposal.signal]));
      for await (const run of plain?.run(inputs.slice(done), signal, seconds) ?? []) {
        hasRunUnchecked ||= run.status === 'answered';
        yield run;
      }
    },
    async dispose() {
      disposal.abort();
      const plain = await unchecked?.catch(() => undefined);
      await Promise.all([terse.dispose(), checked.dispose(), plain?.dispose()]);
    },
  };
}
