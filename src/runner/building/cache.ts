// Finished builds by their content. Any fault here is only a miss.
import { createHash } from 'node:crypto';
import {
  copyFile,
  chmod,
  mkdir,
  mkdtemp,
  readFile,
  readdir,
  rename,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import path from 'node:path';
import { cacheFolder, evictOldest } from './cacheFolder';

/** How a build came about. */
export interface Compiled {
  /** The index of the attempt that worked. */
  readonly attempt: number;
  /** What the compiler said, such as its warnings. */
  readonly output: string;
}

interface Manifest extends Compiled {
  readonly files: readonly { readonly name: string; readonly mode: number; readonly digest: string }[];
}

/** The largest builds, Kotlin's and Rust's, take about 5 MB each. */
const MOST_BUILDS = 40;
const MANIFEST = '.manifest.json';

async function digestOf(file: string): Promise<string> {
  return createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
}

/** Modes come from the manifest: a copy that took those of a read-only cache could not be removed. */
async function copyFiles({ files }: Manifest, from: string, to: string): Promise<void> {
  for (const { name, mode } of files) {
    await mkdir(path.dirname(path.join(to, name)), { recursive: true });
    await copyFile(path.join(from, name), path.join(to, name));
    await chmod(path.join(to, name), mode);
  }
}

/** Copies a build out, so that evicting it cannot disturb a check. Undefined when there is none, or it is damaged. */
export async function restoreBuild(key: string, destination: string): Promise<Compiled | undefined> {
  try {
    const entry = path.join(await cacheFolder('builds'), key);
    const manifest = JSON.parse(await readFile(path.join(entry, MANIFEST), 'utf8')) as Manifest;
    await copyFiles(manifest, entry, destination);
    for (const { name, digest } of manifest.files) {
      if ((await digestOf(path.join(destination, name))) !== digest) return undefined;
    }
    await utimes(entry, new Date(), new Date()).catch(() => undefined);
    return manifest;
  } catch {
    return undefined;
  }
}

async function filesIn(folder: string): Promise<Manifest['files']> {
  const files = (await readdir(folder, { recursive: true })).map(async (name) => {
    const status = await stat(path.join(folder, name));
    return status.isFile() ? { name, mode: status.mode, digest: await digestOf(path.join(folder, name)) } : [];
  });
  return (await Promise.all(files)).flat();
}

export async function storeBuild(key: string, source: string, compiled: Compiled): Promise<void> {
  try {
    const folder = await cacheFolder('builds');
    const manifest = { ...compiled, files: await filesIn(source) };
    // The rename makes an entry appear whole. What an interruption leaves behind is evicted in its turn.
    const partial = await mkdtemp(path.join(folder, 'partial-'));
    await copyFiles(manifest, source, partial);
    await writeFile(path.join(partial, MANIFEST), JSON.stringify(manifest));
    await rm(path.join(folder, key), { recursive: true, force: true });
    await rename(partial, path.join(folder, key)).catch(() => rm(partial, { recursive: true }));
    await evictOldest(folder, MOST_BUILDS);
  } catch {
    // The next check compiles again.
  }
}
