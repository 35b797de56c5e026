import path from 'node:path';
import { message } from '../core/message';
import type { JudgedProblemId } from '../core/problems';
import type { HostSettings, SolutionSource } from '../judge/host';
import { cannotRun } from '../runner/building/failure';
import { c } from './c';
import { cpp } from './cpp';
import { customLanguage } from './custom';
import { go } from './go';
import { java } from './java';
import { javascript } from './javascript';
import { kotlin } from './kotlin';
import type { Language } from '../runner/language';
import { python } from './python';
import { rust } from './rust';
import { typescript } from './typescript';

const LANGUAGES = [python, cpp, c, java, javascript, typescript, rust, go, kotlin];

/** For BOJ a custom language comes first, so that a setting can replace a built-in one. */
export function languageOf(source: SolutionSource, problem: JudgedProblemId, settings: HostSettings): Language {
  const extension = path.extname(source.path).slice(1).toLowerCase();
  const custom = Object.entries(settings.customLanguages ?? {}).find(
    ([key]) => key.replace(/^\./, '').toLowerCase() === extension,
  );
  if (custom && problem === 'boj') return customLanguage(extension, custom[1]);
  const builtIn =
    LANGUAGES.find(({ extensions }) => extensions.includes(extension)) ??
    LANGUAGES.find(({ id }) => id === source.languageId);
  if (builtIn) return builtIn;
  const names = LANGUAGES.map(({ name }) => name).join(', ');
  throw cannotRun(
    message(
      'The language of {0} is not one of {1}. For BOJ, the setting ladderlens.customLanguages adds others.',
      path.basename(source.path),
      names,
    ),
  );
}
