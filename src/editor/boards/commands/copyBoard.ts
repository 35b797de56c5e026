import * as vscode from 'vscode';
import { SPELLINGS } from '../../../formats/write/spellings';
import { type BoardFinder, chooseBoard } from './chooseBoard';
import { announce, warn } from '../../notices';
import { words } from '../../words';

type Spelling = (typeof SPELLINGS)[number];

async function chooseSpelling(id: unknown): Promise<Spelling | undefined> {
  const named = SPELLINGS.find((spelling) => spelling.id === id);
  if (named) return named;
  const items = SPELLINGS.map((spelling) => ({ label: words(spelling.title), spelling }));
  return (await vscode.window.showQuickPick(items, { placeHolder: vscode.l10n.t('Copy the board as…') }))?.spelling;
}

const COMMAND = 'ladderlens.copyBoardAs';

export function registerCopyBoard(finder: BoardFinder): vscode.Disposable {
  return vscode.commands.registerCommand(COMMAND, async (uri: unknown, index: unknown, id: unknown) => {
    // The grid's board may stand in no text, as a counterexample does.
    const inGrid = uri === undefined ? finder.focus.grid?.board : undefined;
    const board = inGrid ?? (await chooseBoard(finder, COMMAND, uri, index))?.chosen.board;
    const spelling = board && (await chooseSpelling(id));
    if (!board || !spelling) return;
    const spelled = spelling.spell(board);
    if ('refusal' in spelled) return warn(words(spelled.refusal));
    await vscode.env.clipboard.writeText(spelled.value);
    announce(vscode.l10n.t('The board is on the clipboard.'));
  });
}
