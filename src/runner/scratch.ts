import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { registerForCleanup } from './processes/cleaner';

/** A private temporary folder, which goes even when this process dies. */
export interface Scratch {
  readonly folder: string;
  readonly remove: () => Promise<void>;
}

export async function createScratch(): Promise<Scratch> {
  // Tools print the real path, which must be recognised in their messages.
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), 'ladderlens-')));
  const release = registerForCleanup(folder);
  let removal: Promise<void> | undefined;
  // A folder that cannot be removed yet, as when a virus scanner holds it, stays with the cleaner.
  const remove = (): Promise<void> =>
    (removal ??= rm(folder, { recursive: true, force: true, maxRetries: 5 }).then(release, () => undefined));
  return { folder, remove };
}
