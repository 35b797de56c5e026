// Is told "+resource" and "-resource" on standard input, which closes when its parent dies in any way.
// It then ends the process trees (numbers) and removes the folders (strings) still registered.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const readline = require('node:readline');

function endTree(pid) {
  if (process.platform === 'win32') {
    const taskkill = path.join(process.env.SystemRoot, 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } else {
    process.kill(-pid, 'SIGKILL');
  }
}

function removeFolder(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

function forEach(resources, type, action) {
  for (const resource of resources.filter((each) => typeof each === type)) {
    try {
      action(resource);
    } catch {
      // It is gone already.
    }
  }
}

const held = new Set();
readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => (line[0] === '+' ? held.add(line.slice(1)) : held.delete(line.slice(1))))
  .on('close', () => {
    const resources = [...held].map((text) => JSON.parse(text));
    forEach(resources, 'number', endTree);
    forEach(resources, 'string', removeFolder);
  });
