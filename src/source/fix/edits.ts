import type { Message } from '../../core/message';
import type { SourceEdit } from '../rewrite';
import type { SyntaxNode } from '../tree';
import type { OwnSlip } from './syntax';

export function replacement({ start, end }: Pick<SourceEdit, 'start' | 'end'>, text: string): SourceEdit {
  return { start, end, text };
}

export function slipAt(at: SyntaxNode, text: string, why: (line: number) => Message): OwnSlip {
  return { at, edits: [replacement(at, text)], why };
}
