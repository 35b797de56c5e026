// Cleans up after a crash. The parent sends `+4312` or `+"/tmp/x"` to list a process or a folder, and `-` to unlist it.
// When the parent dies, our standard input closes. We then kill each listed process tree and delete each listed folder.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs/promises');
const path = require('node:path');
const readline = require('node:readline');

async function endTree(pid) {
  if (process.platform === 'win32') {
    const taskkill = path.join(process.env.SystemRoot, 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  } else {
    // Kill the group that the process leads, if there is one, and then the process itself.
    await forEach([-pid, pid], 'number', (target) => process.kill(target, 'SIGKILL'));
  }
}

/** Avoids `rmSync`, because on Windows some releases of Node mishandle a path that is not ASCII. */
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
