// How a program's output is quoted in a report.

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const LONGEST_QUOTE = 40;

export function isInteger(actual: string): boolean {
  return INTEGER.test(actual);
}

/** What Python and JavaScript give for a function without a result. */
export function isNothing(actual: string): boolean {
  return ['', 'None', 'undefined', 'null'].includes(actual);
}

/** The last line alone: any before it are debug prints, which the trial's `output` shows. */
export function quoted(actual: string): string {
  const line = actual.slice(actual.lastIndexOf('\n') + 1).trim();
  if (isInteger(line) && line.length <= LONGEST_QUOTE) return line;
  return JSON.stringify(line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line);
}
