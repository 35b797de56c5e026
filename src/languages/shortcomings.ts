// Reasons why a correct solution may not run here: the toolchain is too old, or the solution needs a second file.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { message } from '../core/message';
import { type BuildError, cannotRun } from '../runner/failure';
import type { Job } from '../runner/language';
import type { ParsedSolution } from '../source/solution';

export interface Toolchain {
  readonly name: string;
  readonly version: string;
  /** An error is blamed on the toolchain's age only if `version` is older than this. */
  readonly needed: string;
}

/** Patterns for the errors that an old toolchain gives for newer language features, as opposed to typos. */
export interface Additions {
  /** Matches the toolchain's error about a name that only a newer library has. */
  readonly names: RegExp;
  /** `errors` matches an old toolchain's syntax errors. `nodes` lists the newer syntax's tree-sitter node types. */
  readonly syntax?: { readonly errors: RegExp; readonly nodes: readonly string[] };
}

interface Complaint {
  readonly line: number;
  readonly text: string;
}

/** If a compile error or crash is due to a newer language feature, returns the part of its message that shows this. */
export function findAddition(
  { names, syntax }: Additions,
  solution: ParsedSolution,
  { line, text }: Complaint,
): string | undefined {
  const name = names.exec(text)?.[0];
  if (name || !syntax?.errors.test(text)) return name;
  // Our parser knows the newest syntax, so if it also finds an error near this line, the code really has a typo.
  const isTypo = solution.syntaxErrorLines.some((each) => Math.abs(each - line) <= 2);
  return !isTypo && solution.root.findAll(...syntax.nodes).some((node) => node.line === line) ? text : undefined;
}

/** Throws if the toolchain is older than `needed`, and the error is due to a language feature that it lacks. */
export function refuseIfOutdated(
  { name, version, needed }: Toolchain,
  additions: Additions,
  solution: ParsedSolution,
  error: Complaint,
): void {
  const isOlder = version.localeCompare(needed, 'en', { numeric: true }) < 0;
  const complaint = isOlder && findAddition(additions, solution, error);
  if (!complaint) return;
  throw cannotRun(
    message(
      'Line {0} seems to need a newer version than {1} {2}, which says: {3}. Install a newer one, and set its path in ladderlens.toolchains.',
      error.line,
      name,
      version,
      complaint.replace(/\.$/, ''),
    ),
  );
}

/** Whether the folder that holds the solution also has this file or folder. */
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
