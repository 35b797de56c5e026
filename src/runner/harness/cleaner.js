// Keeps a list from standard input: `+4312` adds a process tree, `+"/tmp/folder"` adds a folder, and `-` removes one.
// When the input closes, as it does even if the parent crashes, kills the listed trees and deletes the listed folders.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs/promises');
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

/** Not `rmSync`, which some releases of Node get wrong on Windows for a path that is not ASCII. */
function removeFolder(folder) {
  return fs.rm(folder, { recursive: true, force: true, maxRetries: 10 });
}

async function forEach(resources, type, action) {
  for (const resource of resources.filter((each) => typeof each === type)) {
    try {
      await action(resource);
    } catch {
      // The process or folder is most likely gone already. Go on to the next.
    }
  }
}

const held = new Set();
readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => (line[0] === '+' ? held.add(line.slice(1)) : held.delete(line.slice(1))))
  .on('close', async () => {
    const resources = [...held].map((text) => JSON.parse(text));
    await forEach(resources, 'number', endTree);
    await forEach(resources, 'string', removeFolder);
  });
