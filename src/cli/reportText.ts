// Formats a check's report as text for the terminal.
import { FILE_HEADERS_ONLY, createPatch } from 'diff';
import { type Move, solve } from '../core/bfs';
import { FIRST_CELL } from '../core/board';
import { type Message, message } from '../core/message';
import { PROBLEMS } from '../core/problems';
import { isHuge } from '../judge/boards/traits';
import type { FixResult } from '../judge/explanation/fix';
import { headlineOf, stagesText } from '../judge/report/headline';
import { REVEAL_STEPS, type RevealStep } from '../judge/report/reveal';
import type { Counterexample, Report } from '../judge/report/types';
import { textGrid } from './textGrid';
import { words } from './terminal';

/** A file, and what came of checking it. */
export interface Checked {
  readonly file: string;
  readonly text: string;
  readonly report: Report;
  /** The result of looking for a fix. Absent if no fix was asked for, or if the check was interrupted. */
  readonly fix?: FixResult;
  /** The value of `--reveal`: how much of the result to show, from only the `board` up to the `fix`. */
  readonly reveal?: RevealStep;
}

/** A sentence about one line of the file, or about the whole file. */
interface Remark {
  readonly line?: number;
  readonly text: Message;
}

const VERDICT_WIDTH = 'runtime-error'.length;
const LONGEST_SOURCE_LINE = 200;
const LONGEST_ROUTE = 400;

function indented(heading: Message, lines: readonly string[]): string[] {
  return ['', words(heading), ...lines.map((line) => `  ${line}`)];
}

function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

/** Formats errors as `file:line:column`, which terminals make clickable. If none has a line, gives the raw output. */
export function compileErrors(file: string, { buildFailure }: Report): string[] {
  if (buildFailure?.kind !== 'compile-error') return [];
  const { errors, output } = buildFailure;
  if (errors.length === 0) return linesOf(output);
  return errors.map(({ line, column, text }) => `${file}:${line}:${column}: error: ${text}`);
}

export function caveatPlaces({ caveats }: Report): Remark[] {
  return caveats.map((caveat) => ({ line: caveat.line, text: caveat }));
}

export function warnings(file: string, remarks: readonly Remark[], inWords = words): string[] {
  return remarks.map(({ line, text }) => `${line ? `${file}:${line}` : file}: warning: ${inWords(text)}`);
}

export function sourceLine(text: string, line: number): string {
  return (text.split(/\r\n?|\n/)[line - 1] ?? '').trim().slice(0, LONGEST_SOURCE_LINE);
}

function withSource(text: string, line: number | undefined, sentence: string): string[] {
  return line ? [sentence, `${String(line).padStart(5)} | ${sourceLine(text, line)}`] : [sentence];
}

function placeLines({ file, text, report }: Checked): string[] {
  const places = report.counterexample ? report.places : [];
  return places.flatMap(({ line, text: seen }, index) =>
    withSource(text, line, `${file}:${line}: ${index === 0 ? 'error' : 'note'}: ${words(seen)}`),
  );
}

/** The lines under a passing headline. A caveat, such as undefined behaviour, is printed as a warning. */
function passLines({ file, text, report }: Checked): string[] {
  const { outcome, detail } = headlineOf(report);
  if (!detail || outcome === 'clean') return detail ? [words(detail)] : [];
  const remarks = caveatPlaces(report).map((remark, index) => (index === 0 ? { ...remark, text: detail } : remark));
  return warnings(file, remarks).flatMap((sentence, index) => withSource(text, remarks[index].line, sentence));
}

function diffOf(file: string, before: string, after: string): string {
  return createPatch(file, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  }).replace(/\n$/, '');
}

function fixLines({ file, text, report, fix }: Checked): string[] {
  if (!fix || !report.counterexample) return [];
  if (fix.kind === 'none') return ['', words(message('No fix. {0}', fix.reason))];
  return [
    '',
    words(message('{0} With this change it passes the whole check.', fix.why)),
    diffOf(file, text, fix.source),
  ];
}

function routeText(route: readonly Move[]): string {
  const moves = route.map(({ landed, to }) => (landed === to ? to : `${landed}→${to}`));
  const shown = moves.length > LONGEST_ROUTE ? [...moves.slice(0, LONGEST_ROUTE), '…'] : moves;
  return route.length === 0 ? words(message('none')) : [FIRST_CELL, ...shown].join(', ');
}

function counterexampleLines(failure: Counterexample, { report, reveal }: Checked): string[] {
  const { board, input, output, verdict, expected } = failure;
  const { mistakenPlay: play, replay } = report;
  const routes = [
    // After a wrong answer, the headline has already given the expected answer.
    ...(verdict === 'wrong-answer' ? [] : [message('Expected: {0}', expected)]),
    ...(reveal === 'board' ? [] : [message('Best route: {0}', routeText(solve(board).route))]),
    ...(play ? [message("The mistake's route: {0}", routeText(play.route))] : []),
    ...(play?.slip && !replay?.wrongStep ? [play.slip.note] : []),
  ];
  return [
    ...indented(message('Input:'), linesOf(input)),
    ...(isHuge(board) ? [] : indented(message('Board:'), textGrid(board))),
    ...(play?.boardAsRead
      ? indented(message('The board as the program seems to number it:'), textGrid(play.boardAsRead))
      : []),
    ...(routes.length > 0 ? ['', ...routes.map(words)] : []),
    ...(output.trim() === '' ? [] : indented(message("The program's output:"), linesOf(output))),
  ];
}

function nextStepLines({ report, reveal = 'fix' }: Checked): string[] {
  const next = REVEAL_STEPS.at(REVEAL_STEPS.indexOf(reveal) + 1);
  return next && report.counterexample ? [words(message('For the next step, run it with --reveal {0}.', next))] : [];
}

export function reportLines(checked: Checked): string[] {
  const { file, report } = checked;
  const stages = stagesText(report, words);
  const { counterexample, mistakes, alternatives, notes, problem, seed } = report;
  const otherWarnings = report.warnings.filter(({ line }) => !report.places.some((place) => place.line === line));
  const others = alternatives.map(({ id, title }) => `${words(title)} (${id})`);
  return [
    `${file}: ${words(headlineOf(report).text)}`,
    ...passLines(checked),
    ...placeLines(checked),
    ...warnings(file, otherWarnings),
    ...(stages ? ['', words(message('Progress: {0}', stages))] : []),
    ...(counterexample ? counterexampleLines(counterexample, checked) : []),
    ...mistakes.flatMap(({ id, title, explanation }) =>
      indented(
        message('Likely mistake: {0} ({1})', title, id),
        report.replay?.wrongStep ? [] : words(explanation).split(/(?<=\.) (?=\P{Ll})/u),
      ),
    ),
    ...(others.length > 0 ? indented(message('The same answers would also come from:'), others) : []),
    ...(notes.length > 0 ? indented(message('Notes:'), notes.map(words)) : []),
    '',
    words(message('Judged as {0}, with seed {1}.', PROBLEMS[problem].name, seed)),
    ...nextStepLines(checked),
    ...fixLines(checked),
  ];
}

/** The short form of a report, which is printed when several solutions are checked. */
export function reportRow({ file, text, report, fix }: Checked, nameWidth: number): string {
  const { outcome, text: headline, line } = headlineOf(report);
  const details = [
    words(headline).split('\n', 1)[0],
    ...(line ? [words(message('See line {0}.', line))] : []),
    ...report.mistakes.map(({ id }) => `(${id})`),
    ...(report.verdict === 'cannot-run' ? [] : [`[${PROBLEMS[report.problem].name}]`]),
  ];
  const remarks = report.counterexample
    ? []
    : [...warnings(file, [...caveatPlaces(report), ...report.warnings]), ...report.notes.map(words)];
  const result = outcome === 'caveat' ? outcome : report.verdict;
  return [
    `${file.padEnd(nameWidth)}  ${result.padEnd(VERDICT_WIDTH)}  ${details.join(' ')}`,
    ...remarks.map((remark) => `  ${remark}`),
    ...(fix?.kind === 'fix' ? [diffOf(file, text, fix.source)] : []),
  ].join('\n');
}
