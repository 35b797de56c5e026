// Runs modules inside a real extension host, through @vscode/test-electron.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { downloadedVsCode, hasDisplay } from './desktop';
import { ROOT, Unavailable, chromiumPath, codeServerCommand } from './machine';

const WORK = path.join(ROOT, '.vscode-test');

function codeServerExecutable() {
  codeServerCommand();
  chromiumPath();
  const file = path.join(WORK, 'code-server-as-desktop');
  const words = [process.execPath, '--import', pathToFileURL(require.resolve('tsx')).href];
  const quoted = [...words, path.join(__dirname, 'codeServerAsDesktop.ts')].map(
    (word) => `'${word.replaceAll("'", `'\\''`)}'`,
  );
  fs.mkdirSync(WORK, { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\nexec ${quoted.join(' ')} "$@"\n`, { mode: 0o755 });
  return file;
}

/** code-server where it can be had, since the other suites need it anyway; else desktop VS Code. */
export async function editorExecutable() {
  if (process.env.LADDERLENS_EDITOR === 'desktop') return downloadedVsCode();
  try {
    return codeServerExecutable();
  } catch (error) {
    if (!(error instanceof Unavailable) || !hasDisplay()) throw error;
    return downloadedVsCode();
  }
}

/** Bundles a folder's TypeScript files for the host, which cannot load them as they are. Gives the output folder. */
export function bundleForHost(folder) {
  const outdir = path.join(WORK, 'bundles', path.basename(folder));
  fs.rmSync(outdir, { recursive: true, force: true });
  buildSync({
    entryPoints: [path.join(folder, '*.ts')],
    outdir,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
    mainFields: ['module', 'main'],
    sourcemap: 'inline',
  });
  return outdir;
}

/** Calls the module's `run()` with an empty workspace open. Resolves to whether it succeeded. */
export async function runInHost(extensionTestsPath, extensionTestsEnv = {}) {
  const vscodeExecutablePath = await editorExecutable();
  const workspace = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'practice-')));
  try {
    const options = { vscodeExecutablePath, extensionTestsPath, extensionTestsEnv, extensionDevelopmentPath: ROOT };
    return await runTests({ ...options, launchArgs: [workspace] }).then(
      () => true,
      () => false,
    );
  } finally {
    fs.rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  }
}
