// Finds companion files by name: `1.ans` or `1.out` for the input `1.in`, and `909.cases.json` for `909.py`.
import type { FileReader } from './types';

const INPUT_FILE = /\.in$/i;
/** The acmx extension keeps inputs in `testcases/`. There, `.out` is the program's own output, not the answer. */
const ACMX_INPUT = /(?:^|\/)testcases\/[^/]+$/;

/** The files that may hold the expected answer for `NAME.in`, in order of preference. */
export function answerFilesOf(path: string): string[] {
  if (!INPUT_FILE.test(path)) return [];
  const endings = ACMX_INPUT.test(path) ? ['.ans'] : ['.ans', '.out'];
  return endings.map((ending) => path.replace(INPUT_FILE, path.endsWith('.IN') ? ending.toUpperCase() : ending));
}

export async function readAnswerText(path: string, files: FileReader): Promise<string | undefined> {
  for (const answerFile of answerFilesOf(path)) {
    const text = await files.read(answerFile);
    if (typeof text === 'string') return text;
  }
  return undefined;
}

/** `909.py` keeps its cases in `909.cases.json`. */
export function casesFileOf(solutionPath: string): string {
  return `${solutionPath.replace(/(?<=[^/\\])\.[^./\\]*$/, '')}.cases.json`;
}
