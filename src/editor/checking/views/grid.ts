// What the grid shows for a solution.
import { UNREACHABLE } from '../../../core/bfs';
import { isSameBoard } from '../../../core/board';
import { t, words } from '../../../core/message';
import { PROBLEMS } from '../../../core/problems';
import type { Replay } from '../../../core/searchEvents';
import { headlineOf } from '../../../judge/report/headline';
import { isInteger } from '../../../judge/report/summary';
import type { Counterexample, MistakenPlay, Report } from '../../../judge/report/types';
import type { BoardAction, FailureView, GridAction, GridView, ReplayView } from '../../../protocol';
import {
  type Check,
  type Reading,
  type Result,
  type SolutionState,
  type Status,
  currentStatus,
  solutionName,
} from '../state/solution';
import { causeOfCrash, describeMistakes, describeStages, describeTrial, remarks } from './reportText';

/** A quoted source line is cut to this length, since a minified line would fill the panel. */
const MAX_QUOTED_CHARACTERS = 200;

/** Returns a function that gives a line of `text`, trimmed and shortened, by its number from 1. */
function lineQuoter(text: string): (line: number) => string {
  const lines = text.split(/\r\n|\r|\n/);
  return (line) => (lines[line - 1] ?? '').trim().slice(0, MAX_QUOTED_CHARACTERS);
}

/** Turns a recorded search into what the grid needs to replay it. `text` is the source at the time of recording. */
export function replayView(uri: string, name: string, text: string, replay: Replay): ReplayView {
  const { events, wrongStep, boardAsRead, isCutShort } = replay;
  const quote = lineQuoter(text);
  const lines = [...new Set(events.flatMap(({ line }) => line ?? []))];
  return {
    solutionUri: uri,
    solutionName: name,
    events,
    sourceLines: Object.fromEntries(lines.map((line) => [line, quote(line)])),
    wrongStep: wrongStep && { index: wrongStep.index, sentence: words(wrongStep.sentence) },
    boardAsRead,
    isCutShort,
    isOutdated: false,
  };
}

function playInWords({ route, slip, boardAsRead }: MistakenPlay): FailureView['play'] {
  return { route, boardAsRead, slip: slip && { cell: slip.cell, note: words(slip.note) } };
}

function nextStep({ step, fix, reading, report }: Result): GridAction | undefined {
  if (fix?.kind === 'seeking') return undefined;
  if (fix?.kind === 'found') return 'apply';
  if (step === 'board') return 'hint';
  if (step === 'hint' && report.places.length > 0) return 'line';
  if (reading?.canReplay && !fix) return 'fix';
  return reading?.canDebug ? 'debug' : 'copy';
}

/**
 * Picks a note to show prominently, outside the folded details. There is such a note in two cases:
 * - The board fails only after other boards have run, which the user must be told.
 * - No faulty line, named mistake or crash message explains the failure.
 */
function mainNote(failure: Counterexample, report: Report): string | undefined {
  const isUnexplained = report.places.length + report.mistakes.length === 0;
  if (failure.earlierBoards) return remarks(report).at(0);
  return isUnexplained && !causeOfCrash(failure) ? (remarks(report).at(0) ?? describeStages(report)) : undefined;
}

function explainFailure(failure: Counterexample, { check, report }: Extract<Status, { kind: 'done' }>): FailureView {
  const { verdict, actual = '', output } = failure;
  const cause = mainNote(failure, report);
  const printed = ['wrong-answer', 'runtime-error'].includes(verdict) && output.trim();
  const notes = [...remarks(report), describeStages(report), printed && `${t('Your program printed:')}\n${printed}`];
  const quote = lineQuoter(check.text);
  return {
    summary:
      report.verdict === 'wrong-answer' && isInteger(actual) ? describeTrial(failure) : words(headlineOf(report).text),
    mistakes: describeMistakes(report),
    error: causeOfCrash(failure),
    cause,
    places: report.places.map(({ line, text }) => ({ line, text: words(text), code: quote(line) })),
    notes: notes.flatMap((note) => (note && note !== cause ? note : [])),
    nextStep: nextStep(check),
    fix: check.fix?.kind === 'seeking' ? t('Looking for a fix…') : check.fix?.why,
    play: report.mistakenPlay && playInWords(report.mistakenPlay),
    shrinking: false,
  };
}

function failureView(
  state: SolutionState,
  status: Extract<Status, { check: Check }>,
  found: Counterexample,
  { canReplay, canDebug, problem: likely }: Reading,
): GridView {
  const { uri, savedBoard, requests } = state;
  const { text, step } = status.check;
  const report = status.kind === 'done' ? status.report : undefined;
  const failure = report?.counterexample ?? found;
  const { board, padding } = failure;
  const problem = report?.problem ?? likely;
  const isSaved = failure.isSaved === true || (savedBoard !== undefined && isSameBoard(savedBoard, board));
  const offered = { replay: canReplay, save: !isSaved, copy: true, debug: canDebug, run: true };
  const { name } = PROBLEMS[problem];
  const seen = { summary: describeTrial(failure), mistakes: [], notes: [], shrinking: true };
  return {
    source: { kind: 'detached', solutionUri: uri },
    problem,
    title: solutionName(state),
    subtitle: isSaved ? t('{0} · this board is one of your saved cases', name) : name,
    board,
    readOnly: t('Save the board as a test case to edit it.'),
    version: 0,
    pinnable: false,
    actions: (Object.keys(offered) as BoardAction[]).filter((action) => offered[action]),
    replay: report?.replay && replayView(uri, solutionName(state), text, report.replay),
    failure: {
      ...(status.kind === 'done' ? explainFailure(failure, status) : seen),
      padding,
      request: requests,
      hidesRoute: step === 'board' || (failure.verdict !== 'wrong-answer' && failure.expected !== UNREACHABLE),
    },
  };
}

function describeEnding(
  state: SolutionState,
  status: Status,
  { board }: GridView,
): Pick<FailureView, 'ended' | 'summary' | 'cause'> {
  const headline = status.kind === 'done' ? headlineOf(status.report) : undefined;
  const rightOn = state.trial?.rightOn;
  if (headline?.outcome === 'clean') return { ended: 'mended', summary: t('The solution passes its check now') };
  if (headline?.outcome === 'caveat')
    return {
      ended: 'outdated',
      summary: `⚠ ${words(headline.text)}`,
      cause: headline.detail && words(headline.detail),
    };
  if (headline) return { ended: 'outdated', summary: words(headline.text) };
  if (rightOn && isSameBoard(rightOn, board))
    return { ended: 'mended', summary: t('The solution is right on this board now') };
  if (status.kind === 'running' || status.kind === 'queued') return { ended: 'outdated', summary: t('Checking…') };
  const summary =
    status.kind === 'unchecked'
      ? t('This board is from an earlier check')
      : t('The code has changed since this result');
  return { ended: 'outdated', summary };
}

/** The grid's view once its failure is out of date. It keeps the board, but not the old verdict or faulty line. */
function endedView(state: SolutionState, status: Status, shown: GridView): GridView {
  const isIdle = !state.keep && (status.kind === 'outdated' || status.kind === 'unchecked');
  const isSaved = state.savedBoard !== undefined && isSameBoard(state.savedBoard, shown.board);
  const { padding, request, hidesRoute } = shown.failure ?? {};
  const ended = describeEnding(state, status, shown);
  return {
    ...shown,
    subtitle: PROBLEMS[shown.problem].name,
    actions: shown.actions.filter((action) => action !== 'save' || !isSaved),
    replay: ended.ended === 'mended' && shown.replay?.isOutdated ? undefined : shown.replay,
    failure: {
      ...ended,
      mistakes: [],
      notes: [],
      shrinking: false,
      padding,
      request,
      hidesRoute,
      nextStep: isIdle ? 'check' : undefined,
    },
  };
}

/** The grid's view of a solution, or undefined if there is no board to show. `shown` is its current view, if any. */
export function solutionGrid(state: SolutionState, shown?: GridView): GridView | undefined {
  const status = currentStatus(state);
  if (!('check' in status) || !status.check.counterexample || !status.check.reading)
    return shown && endedView(state, status, shown);
  const view = failureView(state, status, status.check.counterexample, status.check.reading);
  // Keep the replay that the user recorded on this board, unless the check's report has a replay of its own.
  const isRecorded = shown?.replay && !shown.replay.isOutdated && isSameBoard(shown.board, view.board);
  return isRecorded && !view.replay && status.kind === 'done' ? { ...view, replay: shown.replay } : view;
}
