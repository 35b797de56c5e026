// Decides which problem a solution is judged as, and then checks the solution:
// 1. The source suggests some targets. A target is a problem, with one way of giving the program its input.
// 2. If there are several, or the file may not be for this game at all, the program is run on their sample boards.
// 3. If neither the source nor those runs show any sign of this game, the program is refused.
// 4. If the signs stay weak, the program is checked, but the report blames no line.
import { fewestMoves } from '../core/bfs';
import { type Message, message } from '../core/message';
import { writeCases } from '../core/notation';
import { DEFAULT_PROBLEM, PROBLEMS, type ProblemId } from '../core/problems';
import { type Target, isCalledAsFunction, layoutFor } from '../core/target';
import { namesProblem } from '../formats/text/naming';
import { judge } from '../judge';
import { check } from '../judge/check';
import type { Runner } from '../judge/host';
import { isInteger } from '../judge/report/summary';
import { withoutLines, withoutMistakes } from '../judge/report/reveal';
import type { CheckRequest, Report } from '../judge/report/types';
import { unbuiltReport } from '../judge/report/unbuilt';
import { failureOfMachine } from '../runner/failure';
import { type FileOutline, outlineFile } from './fileOutline';

/** A request whose problem may not be known yet. */
export interface OpenRequest extends Omit<CheckRequest, 'problem'> {
  readonly problem?: ProblemId;
  /** The faulty line will not be shown, so the check ends without looking for it. */
  readonly skipsLine?: boolean;
}

/** The time limit on a sample, since a program that expects another input layout may wait or loop for ever. */
const TRIAL_SECONDS = 1.5;

/** How well a program answers the sample boards when given them in one input format, from worst to best. */
enum Fit {
  none,
  /** Given several cases in one input, the program prints one number for each, but all are wrong. */
  shape,
  /** Some of the program's answers are right. */
  some,
  all,
}

const HOW_TO_OVERRULE = message(
  'To check it anyway, run Choose the Problem in the editor, or pass --problem on the command line.',
);
const NO_LINE = message(
  'Little ties this program to Snakes and Ladders, so no line of it is blamed. To have the line found, run Choose the Problem in the editor, or pass --problem on the command line.',
);

async function trySamples(runner: Runner, target: Target, signal: AbortSignal): Promise<Fit> {
  const { samples } = PROBLEMS[target.problem];
  const boards = [samples[0], samples[1] ?? samples[0]];
  const layout = layoutFor(target);
  const isOneRun = layout.countsCases && !isCalledAsFunction(target);
  const answers: string[] = [];
  for (const cases of isOneRun ? [boards] : boards.map((board) => [board])) {
    for await (const { status, answer } of runner.run([writeCases(layout, cases)], signal, TRIAL_SECONDS)) {
      if (status !== 'answered') return Fit.none;
      answers.push(...answer.split(/\s+/).filter((word) => word !== PROBLEMS[target.problem].judge.answerSeparator));
    }
  }
  if (answers.length !== boards.length || !answers.every(isInteger)) return Fit.none;
  const right = boards.filter((board, index) => answers[index] === String(fewestMoves(board))).length;
  if (right === boards.length) return Fit.all;
  // Some of the answers may be right by luck. So they count only if the target is the default problem, or if the
  // program also handled several cases in one input.
  if (right > 0 && (isOneRun || target.problem === DEFAULT_PROBLEM)) return Fit.some;
  return isOneRun ? Fit.shape : Fit.none;
}

/**
 * Runs the solution on each target's sample boards, and returns the target with the best `Fit`. In a tie, the target
 * tried first wins. Targets that call a function are tried only if every whole-program target gets `Fit.none`.
 */
async function bestFit(request: OpenRequest, targets: readonly Target[]): Promise<{ target: Target; fit: Fit }> {
  const { source, host, signal } = request;
  let best = { target: targets[0], fit: Fit.none };
  for (const alike of [targets.filter((target) => !isCalledAsFunction(target)), targets.filter(isCalledAsFunction)]) {
    if (alike.length === 0 || best.fit !== Fit.none) continue;
    const build = await host.build({ ...source, ...alike[0].source }, alike[0].problem, signal);
    // A target is a problem and an input format. Sites accept different languages, so if the first target's site
    // refuses the program, say for being Python 2, try the targets of the other problems.
    const others = build.kind === 'cannot-run' ? alike.filter(({ problem }) => problem !== alike[0].problem) : [];
    const elsewhere = others.length > 0 ? await bestFit(request, others) : best;
    if (elsewhere.fit > best.fit) best = elsewhere;
    if (build.kind !== 'ready') continue;
    try {
      for (const target of alike) {
        const fit = best.fit === Fit.all ? Fit.none : await trySamples(build.runner, target, signal);
        if (fit > best.fit) best = { target, fit };
      }
    } finally {
      await build.runner.dispose();
    }
  }
  return best;
}

/** The targets worth trying. If the user chose a problem, or the file names one, these are only that problem's. */
function candidates({ problem: given, source }: OpenRequest, { problem, targets }: FileOutline): readonly Target[] {
  const known = given ?? (namesProblem(problem, `${source.path}\n${source.text}`) ? problem : undefined);
  if (!known) return targets;
  const own = targets.filter((target) => target.problem === known);
  return own.length > 0 ? own : [{ problem: known }];
}

function withTarget<Given extends OpenRequest>(request: Given, { problem, source }: Target): Given & CheckRequest {
  return { ...request, problem, source: { ...request.source, ...source } };
}

/** Fills in the request's problem and how the solution is called. This may run the solution. */
export async function identified<Given extends OpenRequest>(request: Given): Promise<Given & CheckRequest> {
  const targets = candidates(request, await outlineFile(request.source, {}));
  return withTarget(request, targets.length > 1 ? (await bestFit(request, targets)).target : targets[0]);
}

function refusal({ seed }: OpenRequest, problem: ProblemId, why: Message): Report {
  const reason = message('This does not look like a solution to Snakes and Ladders. {0}', why);
  return { ...unbuiltReport({ kind: 'cannot-run', reason }, problem, seed), notes: [HOW_TO_OVERRULE] };
}

/** Drops the blamed lines and the named mistakes. A crash keeps its stack trace, which is a fact and not our guess. */
function withoutBlame(report: Report): Report {
  if (!report.counterexample) return report;
  return { ...withoutMistakes(withoutLines(report)), notes: [...report.notes, NO_LINE] };
}

/**
 * Whether the compile errors, if any, only say that the empty function returns nothing. Compilers report that on the
 * function's first line, `entryLine`, or on its closing brace.
 */
function comesFromEmptyBody({ buildFailure }: Report, text: string, entryLine: number): boolean {
  const lines = text.split(/\r\n?|\n/);
  const errors = buildFailure?.kind === 'compile-error' ? buildFailure.errors : [];
  return errors.every(({ line }) => line === entryLine || (line > entryLine && !/^\s*\w/.test(lines[line - 1] ?? '')));
}

/** Checks a solution whose function body is empty. If that is why it fails, the report says so and blames no line. */
async function checkEmptyFunction(request: CheckRequest, entryLine = 1): Promise<Report> {
  const report = await check(request);
  const fails = ['compile-error', 'runtime-error', 'wrong-answer'].includes(report.verdict);
  if (!fails || !comesFromEmptyBody(report, request.source.text, entryLine)) return report;
  const notes = [message('The function is empty, so it returns nothing yet.')];
  return { ...report, summary: message('It returns nothing yet.'), notes, places: [], mistakes: [], alternatives: [] };
}

async function checkOrRefuse(request: OpenRequest, found: FileOutline): Promise<Report> {
  const { problem: given, signal } = request;
  const tie = given ? undefined : found.tie;
  const targets = candidates(request, found);
  if (tie?.strength === 'none' && !found.entryPoint) return refusal(request, found.problem, tie.reason);
  const isInDoubt = tie !== undefined && tie.strength !== 'sure';
  const { target, fit } =
    targets.length > 1 || isInDoubt ? await bestFit(request, targets) : { target: targets[0], fit: Fit.none };
  // Right answers to all samples prove that the program is for this game.
  const isProven = fit === Fit.all;
  if (tie?.strength === 'none' && !isProven && !signal.aborted) return refusal(request, target.problem, tie.reason);
  const aimed = withTarget(request, target);
  const examine = request.skipsLine ? check : judge.check;
  const report = await (found.isStub ? checkEmptyFunction(aimed, found.entryPoint?.line) : examine(aimed));
  // If the file may not be for this game, blame no line and name no mistake. The doubt is gone if a small fix made the
  // program pass every board (`mend`), or if we recognised its search (`replay`).
  const isStillWeak = tie?.strength === 'weak' && !isProven && !report.experiments?.mend && !report.replay;
  return isStillWeak ? withoutBlame(report) : report;
}

/** Checks the file, or refuses it if no problem was given and it does not look like a solution to this game. */
export async function checkIfSolution(request: OpenRequest): Promise<Report> {
  const found = await outlineFile(request.source, {});
  return checkOrRefuse(request, found).catch((error: unknown) =>
    unbuiltReport(failureOfMachine(error), request.problem ?? found.problem, request.seed),
  );
}
