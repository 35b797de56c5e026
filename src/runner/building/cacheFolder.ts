// The user's own cache folder, which may be deleted at any time.
import { createHash } from 'node:crypto';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';

function cacheRoot(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = path.join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const chosen = process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME;
  return path.join(chosen && path.isAbsolute(chosen) ? chosen : usual, 'ladderlens');
}

/** What is kept here ends up being run, so this throws for a folder that others can write to. */
export async function cacheFolder(name: string): Promise<string> {
  const folder = path.join(cacheRoot(), name);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = await stat(folder);
  if (process.getuid && (uid !== process.getuid() || (mode & 0o022) !== 0)) throw new Error(`${folder} is shared`);
  return folder;
}

export function cacheKey(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 32);
}

/** Leaves the entries that were touched last. */
export async function evictOldest(folder: string, kept: number): Promise<void> {
  const entries = await Promise.all(
    (await readdir(folder)).map(async (name) => ({ name, used: (await stat(path.join(folder, name))).mtimeMs })),
  );
  const surplus = entries.sort((a, b) => b.used - a.used).slice(kept);
  await Promise.all(surplus.map(({ name }) => rm(path.join(folder, name), { recursive: true, force: true })));
}
