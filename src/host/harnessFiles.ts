import { readFile } from 'node:fs/promises';
import path from 'node:path';

/** The harness folder is beside this file in the source, and beside the bundle in a build. */
export function harnessPath(name: string): string {
  return path.join(__dirname, 'harness', name);
}

export function readHarness(name: string): Promise<string> {
  return readFile(harnessPath(name), 'utf8');
}
