// The on-disk cache, in the user's cache folder. It may be deleted or damaged at any time, so any error is a miss.
// Reads are synchronous, so that the compiler starts early. A check generates its test boards on this same thread,
// and an `await` here would have to wait for that slow work.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import attempt from 'lodash/attempt';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

function cacheRoot(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = path.join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const chosen = process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME;
  return path.join(chosen && path.isAbsolute(chosen) ? chosen : usual, 'ladderlens');
}

/** Creates a cache folder and returns its path. Throws if other users can write to it, since we run cached programs. */
export function cacheFolder(name: string): string {
  const folder = path.join(cacheRoot(), name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  if (process.getuid && (uid !== process.getuid() || (mode & 0o022) !== 0)) throw new Error(`${folder} is shared`);
  return folder;
}

export function cacheKey(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 32);
}

/** The executable's real path and modification time, for a cache key that changes when the executable is upgraded. */
export function fingerprint(executable: string): unknown {
  return attempt(() => [realpathSync(executable), statSync(executable).mtimeMs]);
}

/** Marks an entry as just used, which makes it the last to be evicted. */
export function touch(entry: string): void {
  attempt(() => utimesSync(entry, new Date(), new Date()));
}

/** Removes the entries that are older than `milliseconds`, and all but the `most` newest. Returns how many are left. */
export async function evict(folder: string, { milliseconds = Infinity, most = Infinity }): Promise<number> {
  const files = (await readdir(folder)).map((name) => path.join(folder, name));
  const entries = await Promise.all(
    files.map(async (file) => ({ file, age: Date.now() - (await stat(file)).mtimeMs })),
  );
  const evicted = entries.sort((a, b) => a.age - b.age).filter(({ age }, rank) => age > milliseconds || rank >= most);
  await Promise.all(evicted.map(({ file }) => rm(file, { recursive: true, force: true })));
  return entries.length - evicted.length;
}

/** A folder of the cache, with one file for each value. A key is anything that can be written as JSON. */
export class Cache<Value> {
  constructor(
    private readonly name: string,
    /** `milliseconds` is how long a stored value lasts. `most` is how many values are kept, by most recent use. */
    private readonly bounds: { readonly milliseconds?: number; readonly most?: number },
  ) {}

  get(key: unknown): Value | undefined {
    try {
      const file = path.join(cacheFolder(this.name), `${cacheKey(key)}.gz`);
      const { milliseconds } = this.bounds;
      if (!milliseconds) touch(file);
      else if (Date.now() - statSync(file).mtimeMs > milliseconds) return undefined;
      return deserialize(gunzipSync(readFileSync(file))) as Value;
    } catch {
      return undefined;
    }
  }

  async set(key: unknown, value: Value): Promise<void> {
    try {
      const folder = cacheFolder(this.name);
      const partial = path.join(folder, randomUUID());
      // gzip is used only for its checksum, which reveals damage. Renaming keeps readers from seeing half a file.
      await writeFile(partial, gzipSync(serialize(value), { level: 0 }));
      await rename(partial, path.join(folder, `${cacheKey(key)}.gz`));
      await evict(folder, this.bounds);
    } catch {
      // A failed write is harmless: the next `get` is just a cache miss.
    }
  }
}
