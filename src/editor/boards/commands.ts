// The commands that make a new board, copy a board, force a file to be read as boards, or open an example.
import * as vscode from 'vscode';
import type { Board } from '../../core/board';
import { t, words } from '../../core/message';
import { givesMatrix, judgeInput } from '../../core/notation';
import type { Bounds } from '../../core/problem';
import { PROBLEMS, PROBLEM_IDS, type ProblemId, sizeNear } from '../../core/problems';
import { SPELLINGS, alignedMatrix } from '../../formats/spellings';
import { randomBoard } from '../../judge/boards/draft';
import { showInPlace } from '../documents';
import { targetDocument } from '../grid/panel';
import { announce, warn } from '../notices';
import { FileContext, registerCommand } from '../registration';
import { type Viewing, registerBoardCommand, warnOfNoBoard } from './chooseBoard';
import type { BoardStore } from './store';

function newBoardText(problem: ProblemId, board: Board): { language: string; content: string } {
  const { name, notation } = PROBLEMS[problem];
  if (notation.lists === 'json') return { language: 'json', content: alignedMatrix(board) };
  // If a site's input starts with the number of cases, a board with no jumps is just `1 0 0`. We would not recognise
  // that text as a board, so write JSON instead.
  if (notation.countsCases && board.jumps.length === 0) {
    return { language: 'json', content: `${JSON.stringify({ problem, ladders: [], snakes: [] }, undefined, 2)}\n` };
  }
  // A matrix does not show which site it is for, so write the site's name above it.
  return { language: 'plaintext', content: (givesMatrix(problem) ? `${name}\n` : '') + judgeInput(problem, board) };
}

async function askSide({ min, max }: Bounds): Promise<number | undefined> {
  if (min === max) return min;
  const prompt = t('The side of the board, from {0} to {1}', min, max);
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= min && side <= max;
  const validateInput = (text: string): string | undefined => (isSide(Number(text)) ? undefined : prompt);
  const answer = await vscode.window.showInputBox({ prompt, value: '6', validateInput });
  return answer === undefined ? undefined : Number(answer);
}

async function emptyBoard(problem: ProblemId): Promise<Board | undefined> {
  const side = await askSide(PROBLEMS[problem].sides);
  return side === undefined ? undefined : { ...sizeNear(PROBLEMS[problem], side), jumps: [] };
}

async function newBoard(store: BoardStore): Promise<void> {
  const items = PROBLEM_IDS.flatMap((problem) => [
    { label: t('Empty board for {0}', PROBLEMS[problem].name), problem, isRandom: false },
    { label: t('Random board for {0}', PROBLEMS[problem].name), problem, isRandom: true },
  ]);
  const picked = await vscode.window.showQuickPick(items, { placeHolder: t('Which kind of board?') });
  if (!picked) return;
  const { problem, isRandom } = picked;
  const board = isRandom ? randomBoard(problem, Math.floor(Math.random() * 2 ** 31)) : await emptyBoard(problem);
  if (!board) return;
  const document = await vscode.workspace.openTextDocument(newBoardText(problem, board));
  // Mark the document as holding a board. A new board might not be recognised by itself, for example if it is empty.
  store.setForced(document, true);
  await showInPlace(document);
  await vscode.commands.executeCommand('ladderlens.showGrid', document.uri);
}

async function copyBoard(board: Board, spellingId: unknown): Promise<void> {
  const items = SPELLINGS.map((spelling) => ({ label: words(spelling.title), spelling }));
  const picked =
    items.find(({ spelling }) => spelling.id === spellingId) ??
    (await vscode.window.showQuickPick(items, { placeHolder: t('Copy the board as…') }));
  if (!picked) return;
  const spelled = picked.spelling.spell(board);
  if ('refusal' in spelled) return warn(words(spelled.refusal));
  await vscode.env.clipboard.writeText(spelled.value);
  announce(t('The board is on the clipboard.'));
}

async function setForcing({ store, panel }: Viewing, uri: unknown, forced: boolean): Promise<void> {
  const document = await targetDocument(panel, uri);
  if (!document) return;
  store.setForced(document, forced);
  const reading = await store.read(document);
  if (forced && reading.playable.length === 0) warnOfNoBoard(document, reading);
}

/** The commands behind the walkthrough's buttons. Each opens an untitled copy, which the user can change freely. */
function registerExamples(extensionUri: vscode.Uri): void {
  async function open(name: string, language: string): Promise<vscode.Uri> {
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'media', 'examples', name));
    const content = await vscode.workspace.decode(bytes, { encoding: 'utf8' });
    const document =
      vscode.workspace.textDocuments.find((each) => each.isUntitled && each.getText() === content) ??
      (await vscode.workspace.openTextDocument({ language, content }));
    await showInPlace(document);
    return document.uri;
  }
  const openBoards = (): Promise<vscode.Uri> => open('leetcode-909.jsonc', 'jsonc');
  registerCommand('ladderlens.openExample', openBoards);
  registerCommand('ladderlens.showExampleGrid', async () =>
    vscode.commands.executeCommand('ladderlens.showGrid', await openBoards(), 0),
  );
  registerCommand('ladderlens.checkExampleSolution', async () =>
    vscode.commands.executeCommand('ladderlens.checkSolution', await open('wrong-solution.js', 'javascript')),
  );
}

export function registerBoardCommands(viewing: Viewing, extensionUri: vscode.Uri): void {
  const { store } = viewing;
  registerCommand('ladderlens.newBoard', () => newBoard(store));
  registerCommand('ladderlens.forceReading', (uri) => setForcing(viewing, uri, true));
  registerCommand('ladderlens.stopForcing', (uri) => setForcing(viewing, uri, false));
  registerBoardCommand(viewing, 'ladderlens.copyBoardAs', {
    inText: ({ chosen }, spellingId) => copyBoard(chosen.board, spellingId),
    inGrid: ({ board }, spellingId) => copyBoard(board, spellingId),
  });
  registerExamples(extensionUri);

  const boardFiles = new FileContext('ladderlens.boardFiles');
  const forcedFiles = new FileContext('ladderlens.forcedFiles');
  store.follow((document, { playable }) => {
    boardFiles.set(document, playable.length > 0);
    forcedFiles.set(document, !document.isClosed && store.isForced(document));
  });
}
