import path from 'node:path';

/** The path of a file that the build puts in `dist`, such as a grammar. This code may run from `src` or `dist`. */
export function assetPath(name: string): string {
  return path.join(__dirname, '..', 'dist', name);
}
