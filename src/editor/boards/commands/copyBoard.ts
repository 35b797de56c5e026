import * as vscode from 'vscode';
import { SPELLINGS } from '../../../formats/write/spellings';
import type { BoardStore } from '../store';
import { chooseBoard } from './chooseBoard';
import { announce, warn, words } from '../../words';

type Spelling = (typeof SPELLINGS)[number];

async function chooseSpelling(id: unknown): Promise<Spelling | undefined> {
  const named = SPELLINGS.find((spelling) => spelling.id === id);
  if (named) return named;
  const items = SPELLINGS.map((spelling) => ({ label: words(spelling.title), spelling }));
  return (await vscode.window.showQuickPick(items, { placeHolder: vscode.l10n.t('Copy the board as…') }))?.spelling;
}

export function registerCopyBoard(store: BoardStore): vscode.Disposable {
  return vscode.commands.registerCommand(
    'ladderlens.copyBoardAs',
    async (uri: unknown, index: unknown, id: unknown) => {
      const target = await chooseBoard(store, uri, index);
      const spelling = target && (await chooseSpelling(id));
      if (!target || !spelling) return;
      const spelled = spelling.spell(target.chosen.board);
      if ('refusal' in spelled) return warn(words(spelled.refusal));
      await vscode.env.clipboard.writeText(spelled.value);
      announce(vscode.l10n.t('The board is on the clipboard.'));
    },
  );
}
