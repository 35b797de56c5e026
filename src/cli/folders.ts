// Which files of a folder are solutions. A practice folder also holds other problems' programs, which must not run.
import path from 'node:path';
import { namesTheGame } from '../formats/text/naming';
import { TASKS } from '../service/tasks';
import { namesIn, readInput, statsOf } from './files';

const SKIPPED_FOLDER = /^(?:\..*|node_modules|site-packages)$/;

interface Found {
  readonly file: string;
  readonly isUnreadableFolder?: true;
}

/**
 * Lists files recursively, except in folders that match `SKIPPED_FOLDER`. It follows symbolic links, but visits each
 * folder once. Broken links and unreadable folders are listed too.
 */
async function* filesUnder(folder: string, listed = new Set<string>()): AsyncGenerator<Found> {
  const { dev, ino } = (await statsOf(folder)) ?? {};
  // Some network drives give no inode numbers.
  const identity = ino ? `${dev} ${ino}` : folder;
  if (listed.has(identity)) return;
  listed.add(identity);
  const names = await namesIn(folder).catch(() => undefined);
  if (!names) yield { file: folder, isUnreadableFolder: true };
  for (const name of names?.sort(new Intl.Collator('en', { numeric: true }).compare) ?? []) {
    const file = path.join(folder, name);
    const stats = await statsOf(file);
    if (!stats || stats.isFile()) yield { file };
    else if (stats.isDirectory() && !SKIPPED_FOLDER.test(name)) yield* filesUnder(file, listed);
  }
}

/**
 * Sorts a file into `solutions` (for this game) or `others`, or gives undefined if it is not a program.
 * An unreadable folder or file goes into `solutions` if it may hold one, so that the user sees its error.
 */
async function classify(
  { file, isUnreadableFolder }: Found,
  extensions: readonly string[],
  encoding?: string,
): Promise<'solutions' | 'others' | undefined> {
  if (isUnreadableFolder) return 'solutions';
  if (!extensions.includes(path.extname(file).slice(1).toLowerCase())) return undefined;
  const input = await readInput(file, encoding);
  if ('refusal' in input) return namesTheGame('', file) ? 'solutions' : 'others';
  const source = { path: path.resolve(file), text: input.value.text };
  const { entryPoint, isSolution } = await TASKS.outline({ source, settings: {} });
  return entryPoint && (isSolution ? 'solutions' : 'others');
}

/** Splits the programs under a folder into `solutions` for this game, and `others`, which seem not to be for it. */
export async function solutionsUnder(
  folder: string,
  signal: AbortSignal,
  encoding?: string,
): Promise<{ solutions: string[]; others: string[] }> {
  const extensions = TASKS.languages().flatMap((language) => language.extensions);
  const files = { solutions: [] as string[], others: [] as string[] };
  for await (const found of filesUnder(folder)) {
    if (signal.aborted) break;
    const kind = await classify(found, extensions, encoding);
    if (kind) files[kind].push(found.file);
  }
  return files;
}
