import * as vscode from 'vscode';
import type * as Decoder from '../formats/files/decode';

let load = (): Promise<typeof Decoder> => import('../formats/files/decode');

/** The web extension host can `require` nothing but `vscode`, so there the bundle is read and evaluated. */
export function loadDecoderFrom(extensionUri: vscode.Uri): void {
  const evaluate = async (): Promise<typeof Decoder> => {
    const source = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'decode.js'));
    const module = { exports: {} as typeof Decoder };
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is our own file, and the host loads ours likewise.
    const run = new Function('module', new TextDecoder().decode(source)) as (target: typeof module) => void;
    run(module);
    return module.exports;
  };
  let loaded: typeof Decoder | undefined;
  load = async () => (loaded ??= await evaluate());
}

/** A file's text. The first call loads the decoder. */
export async function decode(bytes: Uint8Array): Promise<ReturnType<typeof Decoder.decode>> {
  return (await load()).decode(bytes);
}
