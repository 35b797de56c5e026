import fs from 'node:fs';
import path from 'node:path';
import Mocha from 'mocha';
import Tally from '../support/tally.cjs';

/** VS Code calls this inside the extension host. */
export async function run() {
  const mocha = new Mocha({ timeout: 120_000, color: false, reporter: Tally, grep: process.env.MOCHA_GREP });
  for (const name of fs.readdirSync(__dirname).sort()) {
    if (name.endsWith('.test.js')) mocha.addFile(path.join(__dirname, name));
  }
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the tests failed.`);
}
