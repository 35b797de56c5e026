import fs from 'node:fs';
import path from 'node:path';
import { bundleForHost, runInHost } from '../support/extensionHost';

async function rowsFromHost(module, LADDERLENS_MEASURE = '') {
  const folder = bundleForHost(path.join(__dirname, 'inHost'));
  const LADDERLENS_ROWS = path.join(folder, 'rows.json');
  if (!(await runInHost(path.join(folder, module), { LADDERLENS_ROWS, LADDERLENS_MEASURE })))
    throw new Error('The editor failed.');
  return JSON.parse(fs.readFileSync(LADDERLENS_ROWS, 'utf8'));
}

/** The extension host's longest stall, beside the same typing with the file excluded. */
export const measureTyping = () => rowsFromHost('typing.js');

/** The same during a stress test, beside an idle editor. */
export const measureStress = () => rowsFromHost('checking.js', 'stall');

/** Five minutes of edits to a solution that is kept checked. */
export const measureEditing = () => rowsFromHost('checking.js', 'editing');
