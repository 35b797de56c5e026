import fs from 'node:fs';
import path from 'node:path';
import { bundleForHost, runInHost } from '../support/extensionHost';

/** The extension host's longest stall, beside the same typing with the file excluded. */
export async function measureTyping() {
  const folder = bundleForHost(path.join(__dirname, 'inHost'));
  const LADDERLENS_ROWS = path.join(folder, 'rows.json');
  if (!(await runInHost(path.join(folder, 'typing.js'), { LADDERLENS_ROWS }))) throw new Error('The editor failed.');
  return JSON.parse(fs.readFileSync(LADDERLENS_ROWS, 'utf8'));
}
