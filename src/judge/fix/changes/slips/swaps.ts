// Two things that stand the wrong way round.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import type { SyntaxNode } from '../../../../source/tree';
import { accessAt } from '../../reading/accesses';
import { binaryOf, edited, isSame } from '../../reading/expressions';
import type { Program } from '../../reading/program';
import type { Change } from '../change';
import { replacements } from '../replacements';

const MOST_ITEMS = 3;

/** Those of which any two neighbours could trade places. */
function itemsOf(program: Program, node: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  const shape = program.shapeOf(node);
  switch (shape?.kind) {
    case 'list':
      return shape.items;
    case 'logic':
      return shape.operands;
    case 'call':
      return shape.name === 'divmod' || program.solution.definitionOf(shape.name) ? shape.args : [];
    case 'operation':
      return [...shape.keys, ...shape.items];
    case 'assignment':
      return shape.value?.is('identifier')
        ? [accessAt(program, shape.targets[0])?.key, shape.value]
        : shape.isInput
          ? shape.targets
          : [];
    case 'branch':
      return node.type.endsWith('expression') ? [shape.then, shape.otherwise] : [];
    default:
      return (node.is('argument_list', 'arguments') && /creation|^new_/.test(node.parent?.type ?? '')) ||
        binaryOf(node, '-')
        ? node.parts
        : [];
  }
}

export function swapSlips(program: Program): Change[] {
  const alternatives = program.nodes.flatMap((node) => {
    const items = itemsOf(program, node);
    return (items.length > MOST_ITEMS ? [] : items).flatMap((one, index) => {
      const other = items[index + 1];
      if (!one || !other || isSame(one, other)) return [];
      return { node, text: edited(node, [replacement(one, other.text), replacement(other, one.text)]) };
    });
  });
  return replacements(program, alternatives, (line, _, mended) =>
    message('Line {0} has two things the wrong way round: it needs `{1}`.', line, mended),
  );
}
