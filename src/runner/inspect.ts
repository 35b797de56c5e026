// Looks for undefined behaviour, in a separate build with every run-time check on. It never decides pass or fail.
import type { LocatedFault, Run } from '../judge/host';
import { type BuildRequest, prepare } from './building/prepare';
import type { Variation } from './language';
import { createRunner } from './runners';

/** How many inputs are rerun to detect an uninitialised variable. Few are needed, as that fault alters most answers. */
const VARIED_INPUTS = 4;

export async function inspect(request: BuildRequest, inputs: readonly string[]): Promise<LocatedFault | undefined> {
  const { language, signal } = request;
  if (!language.readFault) return undefined;
  const build = await prepare(request);

  async function runUntilFailure(variations: readonly Variation[], count?: number): Promise<Run[]> {
    const variables = variations.reduce((all, { environment }) => ({ ...all, ...environment }), {});
    const runs: Run[] = [];
    for await (const run of createRunner(build, variables).run(inputs.slice(0, count), signal)) {
      runs.push(run);
      if (run.status !== 'answered') break;
    }
    return runs;
  }

  try {
    const usual = await runUntilFailure([]);
    const failed = usual.find(({ status }) => status !== 'answered');
    if (failed) {
      const cause = language.readFault(failed.output)?.cause;
      return failed.place && cause ? { place: failed.place, cause } : undefined;
    }
    // A run that exceeds a limit does not count as different, since a busy machine can cause a time-out.
    const differs = ({ status, answer }: Run, index: number): boolean =>
      status === 'runtime-error' || (status === 'answered' && answer !== usual[index].answer);
    const changesResult = async (variations: readonly Variation[]): Promise<boolean> =>
      (await runUntilFailure(variations, VARIED_INPUTS)).some(differs) && !signal.aborted;
    const { variations = [] } = build.program;
    // Each variation gives one uninitialised variable another value. If the answers then change, the program reads that
    // variable. But a change proves nothing if a rerun with no variation changes the answers too.
    if (variations.length === 0 || !(await changesResult(variations)) || (await changesResult([]))) return undefined;
    for (const variation of variations) if (await changesResult([variation])) return variation.fault;
    return undefined;
  } finally {
    await build.scratch.remove();
  }
}
