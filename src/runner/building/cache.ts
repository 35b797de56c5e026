// Finished builds by their content, in the user's own cache folder. Any fault here is only a miss.
import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';

/** The largest builds, Kotlin's and Rust's, take about 5 MB each. */
const MOST_BUILDS = 40;

function cacheFolder(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = path.join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const chosen = process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME;
  return path.join(chosen && path.isAbsolute(chosen) ? chosen : usual, 'ladderlens', 'builds');
}

/** Programs are run from here, so a folder that others can write to is not used. */
async function privateFolder(): Promise<string> {
  const folder = cacheFolder();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = await stat(folder);
  if (process.getuid && (uid !== process.getuid() || (mode & 0o022) !== 0)) throw new Error(`${folder} is shared`);
  return folder;
}

export function cacheKey(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 32);
}

/** Copies a build out, so that evicting it cannot disturb a check. Says whether there was one. */
export async function restoreBuild(key: string, destination: string): Promise<boolean> {
  try {
    const entry = path.join(await privateFolder(), key);
    await utimes(entry, new Date(), new Date());
    await cp(entry, destination, { recursive: true });
    return true;
  } catch {
    return false;
  }
}

async function evictOldest(folder: string): Promise<void> {
  const entries = await Promise.all(
    (await readdir(folder)).map(async (name) => ({ name, used: (await stat(path.join(folder, name))).mtimeMs })),
  );
  const surplus = entries.sort((a, b) => b.used - a.used).slice(MOST_BUILDS);
  await Promise.all(surplus.map(({ name }) => rm(path.join(folder, name), { recursive: true, force: true })));
}

export async function storeBuild(key: string, source: string): Promise<void> {
  try {
    const folder = await privateFolder();
    // The rename makes an entry appear whole. What an interruption leaves behind is evicted in its turn.
    const partial = await mkdtemp(path.join(folder, 'partial-'));
    await cp(source, partial, { recursive: true });
    await rename(partial, path.join(folder, key)).catch(() => rm(partial, { recursive: true }));
    await evictOldest(folder);
  } catch {
    // The next check compiles again.
  }
}
