// Precompiles the C++ standard headers into the cache, tests the result, and writes the outcome to a file.
// ../precompiled.ts takes a lock and starts this script without waiting. The script releases the lock when it ends.
// `cpSync` and `rmSync` are avoided: on Windows, some releases of Node crash in them on a path that is not ASCII.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const { command, header, text, compiled, outcome, lock, temporaryRoot, milliseconds } = JSON.parse(process.argv[2]);
const entry = path.dirname(header);
const deadline = Date.now() + milliseconds;

function compiles(temporary, ...args) {
  const { status, error } = spawnSync(command[0], [...command.slice(1), ...args], {
    cwd: entry,
    env: { ...process.env, TMPDIR: temporary, TMP: temporary, TEMP: temporary },
    stdio: 'ignore',
    timeout: Math.max(deadline - Date.now(), 1),
    windowsHide: true,
  });
  if (error) throw error;
  return status === 0;
}

function describe(file) {
  const { size, ctimeMs } = fs.statSync(file);
  return { name: path.basename(file), size, ctimeMs };
}

async function make(temporary) {
  await fs.promises.cp(path.join(__dirname, 'include'), path.join(entry, 'include'), { recursive: true });
  fs.writeFileSync(header, text);
  const trial = path.join(temporary, 'trial.cpp');
  fs.writeFileSync(trial, '#include <bits/stdc++.h>\nstd::vector<int> cells(9);\n');
  const works =
    compiles(temporary, '-x', 'c++-header', header, '-o', compiled) &&
    compiles(temporary, '-Werror=invalid-pch', '-include', header, '-fsyntax-only', trial);
  if (!works) await fs.promises.rm(compiled, { force: true });
  const files = works ? [header, compiled].map(describe) : undefined;
  fs.writeFileSync(outcome, JSON.stringify({ files, time: Date.now() }));
}

async function main() {
  const leftovers = [lock];
  try {
    // Run at below-normal priority. If ours is already lower, keep it, since the system would refuse to raise it.
    os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
    leftovers.unshift(fs.mkdtempSync(path.join(temporaryRoot, 'ladderlens-header-')));
    await make(leftovers[0]);
  } catch {
    leftovers.unshift(entry);
  }
  for (const folder of leftovers) await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 10 });
  // Kill our process group, since a compiler that timed out leaves its child process running there.
  if (process.platform !== 'win32') process.kill(-process.pid, 'SIGKILL');
}

main();
