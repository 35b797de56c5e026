/**
 * A text for the user, not yet translated or filled in. The id is the English template, which is also its key in the
 * translation bundles; `{0}`, `{1}`… stand for the arguments.
 */
export interface Message {
  readonly id: string;
  readonly args: readonly MessageArgument[];
}

export type MessageArgument = string | number | Message;

/** Makes a `Message`. Pass `id` as a single string literal, or the test for missing translations cannot find it. */
export function message(id: string, ...args: MessageArgument[]): Message {
  return { id, args };
}

/** Puts a message into words, in the bundle's language if that has a translation, else in English. */
export function inWords({ id, args }: Message, bundle: Readonly<Record<string, string>> = {}): string {
  return (bundle[id] ?? id).replace(/\{(\d+)\}/g, (_, index: string) => {
    const argument = args[Number(index)];
    return typeof argument === 'object' ? inWords(argument, bundle) : String(argument);
  });
}

/** The bundle that `words` and `t` use. The extension and the webview each set it with `useTranslations`. */
let translations: Readonly<Record<string, string>> = {};

export function useTranslations(bundle: Readonly<Record<string, string>>): void {
  translations = bundle;
}

export function words(text: Message): string {
  return inWords(text, translations);
}

/** Translates `id` and fills in `args`. Pass a single string literal, so that the translation test finds it. */
export function t(id: string, ...args: MessageArgument[]): string {
  return words({ id, args });
}
