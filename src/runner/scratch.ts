import { mkdtemp, realpath, rm, rmdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { registerForCleanup } from './processes/cleaner';

/** A private temporary folder, which goes even when this process dies. */
export interface Scratch {
  readonly folder: string;
  readonly remove: () => Promise<void>;
}

const PREFIX = 'ladderlens-';

function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** MinGW's tools cannot open a file whose path is not ASCII, as a temporary one is under a Korean user name. */
export async function temporaryRoot(): Promise<string> {
  const usual = await realpath(tmpdir());
  if (process.platform !== 'win32' || isAscii(usual)) return usual;
  const { SystemRoot = 'C:\\Windows', ProgramData = 'C:\\ProgramData' } = process.env;
  for (const folder of [path.join(SystemRoot, 'Temp'), ProgramData].filter(isAscii)) {
    try {
      // On Windows, only trying tells whether a folder can be written to.
      await rmdir(await mkdtemp(path.join(folder, PREFIX)));
      return folder;
    } catch {
      // The next may do.
    }
  }
  return usual;
}

export async function createScratch(): Promise<Scratch> {
  // Tools print the real path, which must be recognised in their messages.
  const folder = await realpath(await mkdtemp(path.join(await temporaryRoot(), PREFIX)));
  const release = registerForCleanup(folder);
  let removal: Promise<void> | undefined;
  // A folder that cannot be removed yet, as when a virus scanner holds it, stays with the cleaner.
  const remove = (): Promise<void> =>
    (removal ??= rm(folder, { recursive: true, force: true, maxRetries: 5 }).then(release, () => undefined));
  return { folder, remove };
}
