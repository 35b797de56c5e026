// The `ladderlens` executable. Compiling the command's bundle would take a third of its start-up, so the build saves
// V8's compiled code beside it. That code works only in the same Node version; other versions compile the bundle anew.
import fs from 'node:fs';
import { Script } from 'node:vm';
import { assetPath } from '../assets';

const filename = assetPath('cli/command.js');
const codeFile = assetPath(`cli/${process.version}-${process.platform}-${process.arch}.code`);
const cachedData = fs.existsSync(codeFile) ? fs.readFileSync(codeFile) : undefined;
const script = new Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData });

// The bundle evaluates to one function, which expects a CommonJS module's `require`, `__dirname` and `__filename`.
(script.runInThisContext() as (...moduleScope: unknown[]) => void)(require, __dirname, __filename);
