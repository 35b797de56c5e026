// A check's report, for people and for scripts.
import { type Move, solve } from '../core/bfs';
import { FIRST_CELL } from '../core/board';
import { inWords } from '../core/message';
import { PROBLEMS } from '../core/problems';
import type { Counterexample, MistakenPlay, Report } from '../judge/report/types';
import { textGrid } from './textGrid';

function indented(heading: string, lines: readonly string[]): string[] {
  return ['', heading, ...lines.map((line) => `  ${line}`)];
}

function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

/** In the form that terminals and editors make clickable; the compiler's own words when they name no place. */
export function compileErrors(file: string, { buildFailure }: Report): string[] {
  if (buildFailure?.kind !== 'compile-error') return [];
  const { errors, output } = buildFailure;
  if (errors.length === 0) return linesOf(output);
  return errors.map(({ line, column, text }) => `${file}:${line}:${column}: error: ${text}`);
}

function routeText(route: readonly Move[]): string {
  const moves = route.map(({ landed, to }) => (landed === to ? to : `${landed}→${to}`));
  return route.length === 0 ? 'none' : [FIRST_CELL, ...moves].join(', ');
}

function counterexampleLines(file: string, failure: Counterexample, play: MistakenPlay | undefined): string[] {
  const { board, input, output, place } = failure;
  return [
    ...(place ? [`${file}:${place.line}:${place.column}: error: The program stopped here.`] : []),
    ...indented('Input:', linesOf(input)),
    ...indented('Board:', textGrid(board)),
    ...(play?.boardAsRead ? indented('The board as the program seems to number it:', textGrid(play.boardAsRead)) : []),
    '',
    `Expected: ${failure.expected}`,
    `Best route: ${routeText(solve(board).route)}`,
    ...(play ? [`The mistake's route: ${routeText(play.route)}`] : []),
    ...(play?.slip ? [inWords(play.slip.note)] : []),
    ...(output.trim() === '' ? [] : indented("The program's output:", linesOf(output))),
  ];
}

export function reportLines(file: string, report: Report): string[] {
  const { counterexample, mistakes, alternatives, notes, problem, cases, seed } = report;
  const others = alternatives.map(({ id, title }) => `${inWords(title)} (${id})`);
  return [
    `${file}: ${inWords(report.summary)}`,
    ...(report.caveat ? [inWords(report.caveat)] : []),
    ...(counterexample ? counterexampleLines(file, counterexample, report.mistakenPlay) : []),
    ...mistakes.flatMap(({ id, title, explanation }) =>
      indented(`Likely mistake: ${inWords(title)} (${id})`, inWords(explanation).split(/(?<=\.) (?=[A-Z])/)),
    ),
    ...(others.length > 0 ? indented('The same answers would also come from:', others) : []),
    ...(notes.length > 0
      ? indented(
          'Notes:',
          notes.map((note) => inWords(note)),
        )
      : []),
    '',
    `${PROBLEMS[problem].name}, seed ${seed}, boards run: ${cases}`,
  ];
}

/** A number where the program gave exactly one, else its text; null when it did not finish. */
function actualValue(actual: string | undefined): number | string | null {
  if (actual === undefined) return null;
  return Number.isSafeInteger(Number(actual)) && String(Number(actual)) === actual ? Number(actual) : actual;
}

/** The summary says what no other field does, unless the verdict is plain or the compiler's errors say it. */
function jsonNotes(file: string, report: Report): string[] {
  const isSaid = ['passed', 'wrong-answer', 'compile-error'].includes(report.verdict);
  const notes = isSaid ? report.notes : [report.summary, ...report.notes];
  return [...compileErrors(file, report), ...notes.map((note) => inWords(note))];
}

export function reportJson(file: string, report: Report): string {
  const { problem, verdict, cases, seed, counterexample } = report;
  return JSON.stringify({
    problem,
    verdict,
    cases,
    seed,
    counterexample: counterexample
      ? { input: counterexample.input, expected: counterexample.expected, actual: actualValue(counterexample.actual) }
      : null,
    mistakes: report.mistakes.map(({ id }) => id),
    alternatives: report.alternatives.map(({ id }) => id),
    notes: jsonNotes(file, report),
  });
}
