// Finds the code that is never edited. Changed copies are run, so an edit must not let a copy reach files or the
// network in a new way.
import type { Span } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import type { Program } from './program';
import { isBlock, statementOf } from './statements';

/**
 * Names that open a file. Many programs read their input from a file, so a program that uses these names is still
 * edited. Only the code that opens the file is left alone.
 */
const OPENS =
  /^(f?open|openSync|freopen|i?fstream|File(InputStream|Reader)?|readFile(Sync)?|createReadStream|require)$/;
/** Names that write files, start processes or use the network. We try no changes on a program that uses one. */
const REACHES_OUT = new RegExp(
  `^(${[
    'subprocess|shutil|pathlib|socket|urllib|requests|ctypes|popen|fork|exec[lv]\\w*|execSync|spawn\\w*',
    'unlink\\w*|rmdir\\w*|rmSync|removedirs|rename(Sync|To)?|mkdirs?|makedirs|filesystem|deleteOnExit',
    '(copyFile|cp|truncate|symlink|chmod)Sync',
    '(write|append)File\\w*|createWriteStream|ofstream|File(Writer|OutputStream)|Files|ProcessBuilder|getRuntime',
    'RandomAccessFile|(Server|Web)?Socket|URL|HttpClient|fetch|child_process',
  ].join('|')})$`,
);
const BARE_CALLS =
  /^(os\.|std::)?(system|remove|kill)$|^os\.(replace|truncate|symlink|chmod)$|^(\w+\.)*(\w*[fF]ile\w*\.delete|(fs|promises)\.rm)$/;
/** Java's printers usually wrap `System.out`, but given a path or a `File` they write to that. */
const PRINTS_TO_FILE = /^new [\w.]*Print(Writer|Stream)\s*\(\s*("|new [\w.]*File\b)/;
const TUNES_STREAMS = /^[\w:]*(\.tie|sync_with_stdio)\(/;
const WRITING_MODE = /^(mode ?= ?)?["']([wax][bt+]*|r[bt]?\+[bt]?)["']$/;
const WRITING_FLAG = /\b(ios(_base)?|fstream)::(out|app|trunc)\b/;
const MODULES = /^(node:)?(child_process|net|https?|dgram)$/;

/** The declaration around a node, which may be a global one, or else its statement. */
function declarationOf(node: SyntaxNode): SyntaxNode {
  return node.enclosing('declaration', 'import_declaration') ?? statementOf(node);
}

export function reachesOutside(program: Program, outputVariable?: string): boolean {
  // Ignore names that the program defines itself. Also ignore code that opens the file named by the environment
  // variable `outputVariable`, as HackerRank's template does.
  const own = new Set([
    ...program.declarations.map(({ name }) => name.text),
    ...program.all('function').map(({ name }) => name),
  ]);
  const isForJudge = (node: SyntaxNode): boolean =>
    outputVariable !== undefined && declarationOf(node).text.includes(outputVariable);
  const isImported = (name: string): boolean =>
    program.declarations.some(
      (each) => each.name.text === name && /\b(require|import)\b/.test(statementOf(each.name).text),
    );
  const { strings } = program.solution;
  const tokens = program.solution.tokens.filter((token) => {
    const isOwn =
      own.has(token.text) && !isImported(token.text) && !['property', 'attribute'].includes(token.fieldName ?? '');
    return !isOwn && !isForJudge(token) && !(outputVariable && token.enclosing('import_declaration'));
  });
  const callees = program.all('call').map(({ node }) => node.text.slice(0, node.text.indexOf('(')).trim());
  return (
    tokens.some(({ text }) => REACHES_OUT.test(text)) ||
    callees.some((callee) => BARE_CALLS.test(callee)) ||
    tokens.some((token) => OPENS.test(token.text) && WRITING_FLAG.test(declarationOf(token).text)) ||
    program.root.findAll('object_creation_expression').some(({ text }) => PRINTS_TO_FILE.test(text)) ||
    strings.some(({ value }) => MODULES.test(value)) ||
    program
      .all('call')
      .some(
        ({ node, name, args }) =>
          OPENS.test(name) && !isForJudge(node) && args.some(({ text }) => WRITING_MODE.test(text)),
      )
  );
}

/** The parts of a statement outside its blocks. The callback of `readFile(path, () => { … })` may be the whole search. */
function outsideBlocks(statement: SyntaxNode): Span[] {
  const blocksIn = (node: SyntaxNode): SyntaxNode[] => (isBlock(node) ? [node] : node.parts.flatMap(blocksIn));
  const blocks = statement.parts.flatMap(blocksIn);
  return [statement.start, ...blocks.map(({ end }) => end)].map((start, at) => ({
    start,
    end: blocks.at(at)?.start ?? statement.end,
  }));
}

/**
 * The code that must not be edited: whatever opens a file or decides whether to, and calls such as `cin.tie(0)`. In a
 * program that opens a file, any string variable may hold the path, so the statements that use one are included.
 */
export function offLimitsIn(program: Program): Span[] {
  const isDeclared = (name: string): boolean => program.declarations.some((each) => each.name.text === name);
  const opening = program.solution.tokens
    .filter(({ text }) => OPENS.test(text) && !isDeclared(text))
    .flatMap((token) => [
      token.enclosing('with_clause', 'preproc_include', 'import_declaration', 'declaration', 'field_declaration') ??
        statementOf(token),
      ...program.around('branch', token).map(({ condition }) => condition),
    ]);
  const texts = program.declarations.flatMap(({ name, value }) =>
    value && /^["'`]/.test(value.text) ? name.text : [],
  );
  const paths = opening.length > 0 ? program.all('name').filter(({ node }) => texts.includes(node.text)) : [];
  const tuning = program.all('call').filter(({ node }) => TUNES_STREAMS.test(node.text));
  return [...opening, ...[...paths, ...tuning].map(({ node }) => statementOf(node))].flatMap(outsideBlocks);
}
