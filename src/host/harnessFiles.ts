import { readFile } from 'node:fs/promises';
import path from 'node:path';

/** The harness folder is beside this file in the source, and beside the bundle in a build. */
export function harnessPath(name: string): string {
  return path.join(__dirname, 'harness', name);
}

export function readHarness(name: string): Promise<string> {
  return readFile(harnessPath(name), 'utf8');
}

/** The texts of some files in one of the harness's folders, by their names there. */
export async function readHarnesses(folder: string, names: readonly string[]): Promise<Record<string, string>> {
  const entries = names.map(async (name) => [name, await readHarness(`${folder}/${name}`)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
