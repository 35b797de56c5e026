// Reasons why a solution cannot be run here that are no fault of its own.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { message } from '../core/message';
import { type BuildError, cannotRun } from '../runner/building/failure';
import type { Job } from '../runner/language';
import type { SyntaxNode } from '../source/tree';

/** Something that a language or its library has had only since some version. */
export type VersionedFeature = readonly [name: string, since: string, isUse: (node: SyntaxNode) => boolean];

export interface Use {
  readonly name: string;
  readonly since: string;
  readonly line: number;
}

export function usesOf(features: readonly VersionedFeature[], root: SyntaxNode): Use[] {
  return [...root.walk()].flatMap((node) =>
    features.filter(([, , isUse]) => isUse(node)).map(([name, since]) => ({ name, since, line: node.line })),
  );
}

/** Throws for the first use that the toolchain is too old for. */
export function refuseNewer(uses: readonly Use[], toolchain: string, version: string): void {
  const use = uses.find(({ since }) => since.localeCompare(version, 'en', { numeric: true }) > 0);
  if (!use) return;
  throw cannotRun(
    message(
      'Line {0} uses {1}, which needs {2} {3} or later, and this is {2} {4}. Install a newer one, and set its path in ladderlens.toolchains.',
      use.line,
      use.name,
      toolchain,
      use.since,
      version,
    ),
  );
}

/** Whether the solution's folder has this file or folder. */
export function isBeside({ directory }: Job, name: string): boolean {
  const { path: file } = directory.source;
  const sibling = path.join(path.dirname(file), name);
  return path.isAbsolute(file) && sibling !== file && existsSync(sibling);
}

export function needsOtherFile(name: string): BuildError {
  return cannotRun(
    message(
      'The solution needs {0}, but a judge takes only one file. Copy the code that it uses into this file.',
      name,
    ),
  );
}

/** Throws when a name that a compiler did not know, which `unknownName` finds in its output, is that of a file beside. */
export function refuseSibling(job: Job, output: string, unknownName: RegExp, extension: string): void {
  const files = [...output.matchAll(unknownName)].map(([, name]) => `${name}.${extension}`);
  const sibling = files.find((file) => isBeside(job, file));
  if (sibling) throw needsOtherFile(sibling);
}
