// Builds and runs solutions on this machine for the judge. It picks the language, and returns build errors as results.
import type { Host, HostSettings } from '../judge/host';
import { builtInLanguageOf, languageOf } from '../languages';
import { asFailure } from '../runner/failure';
import type { BuildRequest } from '../runner/building/prepare';
import { prepareDebugging } from '../runner/debugging';
import { inspect } from '../runner/inspect';
import { buildRecorder } from '../runner/recorder';
import { buildRunner } from '../runner/runners';
import { buildCopies } from './copies';

export function createHost(settings: HostSettings): Host {
  /** Rejects when the file is in no known language. */
  async function withRequest<Result>(
    { purpose, source, problem, signal, hasChecks }: Omit<BuildRequest, 'language' | 'settings'>,
    work: (request: BuildRequest) => Promise<Result>,
  ): Promise<Result> {
    const language = languageOf(source, problem, settings);
    return work({ purpose, source, problem, signal, hasChecks, settings, language });
  }
  return {
    build: (source, problem, signal) =>
      withRequest({ purpose: 'judging', source, problem, signal }, buildRunner).then(
        (runner) => ({ kind: 'ready', runner }),
        asFailure,
      ),
    // Reruns the solution with run-time checks, such as sanitizers. If that build fails, there is just no result.
    inspect: (source, problem, inputs, signal) =>
      withRequest({ purpose: 'inspecting', source, problem, signal }, (request) => inspect(request, inputs)).catch(
        () => undefined,
      ),
    record: (source, problem, signal) =>
      withRequest({ purpose: 'copying', source, problem, signal }, buildRecorder).catch((error: unknown) => ({
        kind: 'unbuilt',
        failure: asFailure(error),
      })),
    copies: ({ copies, isSeparate, ...target }) =>
      withRequest({ purpose: 'copying', ...target }, (request) => buildCopies(request, copies, isSeparate)),
    editing(source) {
      const language = builtInLanguageOf(source);
      return language?.fix && { syntax: language.syntax, fix: language.fix, isNative: language.isNative };
    },
    canDebug(source, problem) {
      try {
        return languageOf(source, problem, settings).debug !== undefined;
      } catch {
        return false;
      }
    },
    prepareDebugging: (source, problem, input) =>
      withRequest({ purpose: 'debugging', source, problem, signal: new AbortController().signal }, (request) =>
        prepareDebugging(request, input),
      ).catch(asFailure),
  };
}
