// Turns "this expression could be that" into changes.
import type { Message } from '../../../core/message';
import { replacement } from '../../../source/fix/edits';
import type { SyntaxNode } from '../../../source/tree';
import type { Program } from '../reading/program';
import { type Change, change } from './change';

export interface Alternative {
  readonly node: SyntaxNode;
  readonly text: string;
}

type Wording = (line: number, old: string, mended: string) => Message;

/** One change for each, and one for all that are alike, since a slip is often copied. */
export function replacements(program: Program, alternatives: readonly Alternative[], why: Wording): Change[] {
  const alike = new Map<string, Alternative[]>();
  for (const alternative of alternatives) {
    const key = JSON.stringify([alternative.node.text, alternative.text]);
    alike.set(key, [...(alike.get(key) ?? []), alternative]);
  }
  const repeated = [...alike.values()].filter((group) => group.length > 1);
  return [...alternatives.map((each) => [each]), ...repeated].flatMap((group) => {
    const [{ node, text }] = group;
    return change(
      why(program.lineOf(node), node.text, text),
      group.map((each) => replacement(each.node, text)),
    );
  });
}
