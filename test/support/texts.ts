import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { ROOT } from './machine';

/** The calls whose first argument is a text for users. */
const WORDING_CALLS = ['message', 't', 'vscode.l10n.t'];

export function sourceFiles() {
  const names = fs.readdirSync(path.join(ROOT, 'src'), { recursive: true });
  return names.filter((name) => name.endsWith('.ts')).map((name) => path.join(ROOT, 'src', name));
}

/** Each such call in `src`: its place, its text (undefined unless a literal) and how many arguments follow. */
export function wordingCalls() {
  return sourceFiles().flatMap((file) => {
    const source = ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
    const calls = [];
    (function visit(node) {
      if (ts.isCallExpression(node) && WORDING_CALLS.includes(node.expression.getText())) {
        const [first, ...rest] = node.arguments;
        const place = `${path.relative(ROOT, file)}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
        calls.push({ place, text: ts.isStringLiteralLike(first) ? first.text : undefined, count: rest.length });
      }
      ts.forEachChild(node, visit);
    })(source);
    return calls;
  });
}
