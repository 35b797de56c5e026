// Rewrites a solution so that running it reveals two things that the run-time checks would miss.
//
// - A local variable that is read before it is set. The copy sets every byte of each uninitialised local to 0, or to 1
//   if an environment variable says so. A correct program gives the same answers either way.
// - The line on which a C++ container is misused. Without the sanitizers there is no stack trace, so the copy stores
//   the line number at each use.
import { message } from '../../core/message';
import { type TextEdit, insertion } from '../../core/text';
import { readHarness } from '../../runner/harnessFiles';
import type { Variation } from '../../runner/language';
import { rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';

/** At most this many uninitialised variables are tested, since each one needs a rerun of the program. */
const MOST_VARIABLES = 24;
const TAKES_AN_ITEM = /^(at|front|back|top|pop|pop_front|pop_back)$/;

export function inspectedCopy(
  solution: ParsedSolution,
  notesLines: boolean,
): { text: string; variations: Variation[] } {
  const locals = findUnsetLocals(solution);
  const fills = locals.map(({ name, end }, index) => insertion(end, ` LADDERLENS_FILL(${index}, ${name.text});`));
  const { text } = rewrite(solution.text, [...fills, ...(notesLines ? noteContainerLines(solution) : [])]);
  // These headers are pasted into the text, since GCC ignores a precompiled header that comes after another `-include`.
  const support = readHarness('c/fill.h') + (notesLines ? readHarness('c/lines.h') : '');
  const variations = locals.map(({ name }, index) => ({
    environment: { [`LADDERLENS_FILL_${index}`]: '1' },
    fault: {
      place: { line: name.line, column: 1 },
      cause: message(
        '{0} is read before it is given a value, and the result depends on what it happens to hold',
        name.text,
      ),
    },
  }));
  return { text: `${support}#line 1\n${text}`, variations };
}

/** Finds local numbers and arrays of numbers that are declared without a value, such as `int moves[101], next;`. */
function findUnsetLocals({ root }: ParsedSolution): { name: SyntaxNode; end: number }[] {
  const isPlainLocal = (declaration: SyntaxNode): boolean | undefined =>
    declaration.parent?.is('compound_statement') &&
    declaration.children.at(-1)?.text === ';' &&
    declaration.field('type')?.is('primitive_type', 'sized_type_specifier') &&
    !declaration.parts.some((part) => part.is('storage_class_specifier', 'type_qualifier'));
  const nameIn = (declarator?: SyntaxNode): SyntaxNode[] =>
    declarator?.is('array_declarator')
      ? nameIn(declarator.field('declarator'))
      : declarator?.is('identifier')
        ? [declarator]
        : [];
  return root
    .findAll('declaration')
    .filter(isPlainLocal)
    .flatMap((declaration) =>
      declaration
        .fields('declarator')
        .flatMap(nameIn)
        .map((name) => ({ name, end: declaration.end })),
    )
    .slice(0, MOST_VARIABLES);
}

/** Makes `[]`, `at`, `pop` and the like store their line: `a[i]` becomes `a[(ladderlens_at(__LINE__), i)]`. */
function noteContainerLines({ root }: ParsedSolution): TextEdit[] {
  return root
    .findAll('subscript_argument_list', 'call_expression')
    .filter((node) => node.enclosing('compound_statement') && !node.enclosing('ERROR'))
    .flatMap((node) => {
      // Wrap only the index. Wrapping all of `cells[size]` would make the legal `&cells[size]` an out-of-range read.
      if (!node.is('call_expression')) return node.parts.slice(0, 1).filter((index) => !index.is('initializer_list'));
      return TAKES_AN_ITEM.test(node.field('function')?.field('field')?.text ?? '') ? node : [];
    })
    .flatMap(({ start, end }) => [insertion(start, '(ladderlens_at(__LINE__), '), insertion(end, ')')]);
}
