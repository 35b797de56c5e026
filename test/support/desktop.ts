import path from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { ROOT, Unavailable } from './machine';

/** The executable of a desktop VS Code, downloaded once into `.vscode-test`. */
export async function downloadedVsCode() {
  try {
    return await downloadAndUnzipVSCode({ cachePath: path.join(ROOT, '.vscode-test'), timeout: 10_000 });
  } catch (error) {
    throw new Unavailable(`Desktop VS Code could not be downloaded (${error.message ?? error}).`);
  }
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}
