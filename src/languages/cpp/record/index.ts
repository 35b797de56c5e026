// How a copy in C++ is instrumented.
import type { RecordSyntax, Wrap } from '../../../source/record/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { cRecord } from '../../c/record';
import { declaredBy } from '../../c/record/declarations';
import { macrosIn } from '../../c/record/shapes';
import { shapeInCpp } from './shapes';

/** C++ cannot list a struct's fields, so each struct gets a method that does. */
function fieldTeller(body: SyntaxNode): Wrap[] {
  const fields = body.parts
    .filter((each) => each.is('field_declaration') && !/\b(static|friend)\b/.test(each.text))
    .flatMap((each) => each.fields('declarator'))
    .filter((each) => each.findAll('function_declarator').length === 0)
    .map((each) => ` ladderlens_line.add(${declaredBy(each)?.text});`);
  if (fields.length === 0 || !body.parent?.is('struct_specifier', 'class_specifier')) return [];
  const open = ` public: void ladderlens_tell(ladderlens::Line &ladderlens_line) const {${fields.join('')} } `;
  return [{ around: body.children[body.children.length - 1], open }];
}

export const cppRecord: RecordSyntax = {
  ...cRecord,
  supportFiles: ['c/record-file.h', 'cpp/record.h'],
  hasCopy: true,
  shapesIn(root) {
    const macros = macrosIn(root);
    return (node) => shapeInCpp(node, macros);
  },
  install(support, root, part) {
    const bodies = root.findAll('field_declaration_list');
    return [...bodies.flatMap(fieldTeller), ...cRecord.install(support, root, part)];
  },
};
