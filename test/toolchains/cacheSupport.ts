import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../support/eventually';

/** The variables that put the cache inside a folder, on any system. */
export function cacheIn(folder) {
  const cache = path.join(folder, 'Library/Caches');
  return { XDG_CACHE_HOME: cache, LOCALAPPDATA: cache, ...(process.platform === 'darwin' && { HOME: folder }) };
}

/** The entries of one kind, `builds` or `headers`, in such a cache. */
export function entriesIn(folder, kind) {
  const parent = path.join(folder, 'Library/Caches/ladderlens', kind);
  return readdirSync(parent).map((name) => path.join(parent, name));
}

/** Waits until the maker of the cache's one precompiled header has finished, and returns that file. */
export async function madeHeader(folder) {
  const lock = path.join(folder, 'Library/Caches/ladderlens/headers.lock');
  await eventually(() => assert.ok(!existsSync(lock)), 320_000);
  const [entry, ...others] = entriesIn(folder, 'headers');
  assert.deepEqual(others, []);
  return path.join(
    entry,
    readdirSync(entry).find((name) => /\.[gp]ch$/.test(name)),
  );
}
