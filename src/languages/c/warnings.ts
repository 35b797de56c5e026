// Finds the few C and C++ warnings that nearly always mean a mistake.
import { message } from '../../core/message';
import type { CompileError, Warning } from '../../judge/host';
import type { Command } from '../../runner/processes/command';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';

export const WARNING_OPTIONS: Command = ['-Wno-error', '-Wuninitialized', '-Warray-bounds', '-Wno-unused-result'];

/**
 * Matches the warning that a plain variable "is used uninitialized". It does not match that warning for a struct's
 * field, nor "may be used uninitialized", since correct programs often get those.
 */
const UNINITIALISED = /^warning: (?:variable )?['‘](\w+)['’] is (?:used uninitialized|uninitialized when used here)/;
const OUT_OF_RANGE =
  /^warning: (array subscript (-?\d+ )?is (above|below) array bounds|array index -?\d+ is (past the end|before the beginning))/;
const LOOP_OVERRUN = /^warning: iteration \w+ invokes undefined behavior/;

export function compilerWarnings(remarks: readonly CompileError[]): Warning[] {
  return remarks.flatMap(({ line, text }): Warning | [] => {
    const name = UNINITIALISED.exec(text)?.[1];
    if (name) return { line, text: message('{0} is read before it is given a value.', name), isCertain: true };
    if (OUT_OF_RANGE.test(text)) return { line, text: message('The compiler finds an index out of range here.') };
    if (!LOOP_OVERRUN.test(text)) return [];
    return { line, text: message('The compiler finds that this loop overflows, or runs past the end of an array.') };
  });
}

function hasOperator(node: SyntaxNode | undefined, operator: string): node is SyntaxNode {
  return node?.field('operator')?.text === operator;
}

/** Whether a condition has `=` by mistake. `if (end = jump[cell])` and `while (item = next())` count as deliberate. */
function assignsInTest(test: SyntaxNode | undefined): test is SyntaxNode {
  return (
    hasOperator(test, '=') && !test.field('right')?.is('subscript_expression', 'call_expression', 'field_expression')
  );
}

/** Finds `if (seen[next] = true)` and `seen[next] == true;`. Compilers miss these if `seen` is a `vector<bool>`. */
export function operatorWarnings({ root }: ParsedSolution): Warning[] {
  const assigning = root
    .findAll('if_statement', 'while_statement', 'do_statement')
    .map((statement) => statement.field('condition')?.parts.at(-1))
    .filter(assignsInTest)
    .map(({ line }) => ({ line, text: message('This test assigns with =. To compare, write ==.') }));
  const comparing = root
    .findAll('expression_statement')
    .filter(({ parts, parent }) => hasOperator(parts[0], '==') && !parent?.parent?.is('parenthesized_expression'))
    .map(({ line }) => ({
      line,
      text: message('This statement compares with == and does nothing. To assign, write =.'),
    }));
  return [...assigning, ...comparing];
}
