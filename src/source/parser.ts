// Parses text into a syntax tree with tree-sitter. The runtime and each grammar load on first use.
import { Language, Parser, type TreeCursor } from '@vscode/tree-sitter-wasm';
import { assetPath } from '../assets';
import { type TextEdit, applyEdits, replacement } from '../core/text';
import { SyntaxNode, type SyntaxTree } from './tree';

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(grammar: string): Promise<Parser> {
  await (runtime ??= Parser.init({ locateFile: () => assetPath('grammars/tree-sitter.wasm') }));
  return new Parser().setLanguage(await Language.load(assetPath(`grammars/tree-sitter-${grammar}.wasm`)));
}

/**
 * The C++ grammar reads a local `vector<int> moves(n * n);` as declaring a function. These edits put its arguments in
 * braces, so that a second parse sees the variable.
 */
function bracedArguments(root: SyntaxNode): TextEdit[] {
  return root.findAll('function_declarator').flatMap((declarator) => {
    const list = declarator.field('parameters');
    const isOfObject = declarator.parent?.is('declaration') && !declarator.parent.field('type')?.is('primitive_type');
    if (!list?.parts.length || !list.text.endsWith(')') || !isOfObject || !declarator.enclosing('compound_statement'))
      return [];
    return [replacement(list.children[0], '{'), replacement(list.children[list.children.length - 1], '}')];
  });
}

function copyTree(text: string, cursor: TreeCursor): SyntaxNode {
  const nodeAtCursor = (parent?: SyntaxNode): SyntaxNode => {
    const { nodeType, nodeIsNamed, startIndex, endIndex, startPosition, currentFieldName } = cursor;
    const field = currentFieldName ?? undefined;
    const line = startPosition.row + 1;
    // `bracedArguments` made the parser see `moves{n * n}` for `moves(n * n)`. Give the node its real type back.
    const type = nodeType === 'initializer_list' && text[startIndex] === '(' ? 'argument_list' : nodeType;
    const node = new SyntaxNode(text, type, nodeIsNamed, startIndex, endIndex, line, parent, field);
    parent?.children.push(node);
    return node;
  };
  for (let node = nodeAtCursor(); ;) {
    if (cursor.gotoFirstChild()) {
      node = nodeAtCursor(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = nodeAtCursor(node.parent);
  }
}

function treeFrom(parser: Parser, text: string, parsedAs: string): SyntaxTree {
  const tree = parser.parse(parsedAs);
  if (!tree) throw new Error('The parser gave no tree.');
  const cursor = tree.walk();
  try {
    return { root: copyTree(text, cursor), hasErrors: tree.rootNode.hasError };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/**
 * Parses a text, even one with syntax errors. `grammar` names a file in `dist/grammars`, such as `cpp`. To hide code
 * that the grammar cannot handle, pass a masked copy of `text` as `parsedAs`. It must have the same length.
 */
export async function parse(grammar: string, text: string, parsedAs = text): Promise<SyntaxTree> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  const tree = treeFrom(parser, text, parsedAs);
  const edits = grammar === 'cpp' ? bracedArguments(tree.root) : [];
  return edits.length > 0 ? treeFrom(parser, text, applyEdits(parsedAs, edits)) : tree;
}
