/**
 * Something to tell the user, not yet in words. The id is the English template, which is also its
 * key in the translation bundles; `{0}`, `{1}`… stand for the arguments.
 */
export interface Message {
  readonly id: string;
  readonly args: readonly MessageArgument[];
}

export type MessageArgument = string | number | Message;

/** Write the id as one string literal, so that the translation test finds it. */
export function message(id: string, ...args: MessageArgument[]): Message {
  return { id, args };
}

/** Puts a message into words: those of the bundle where it has the id, else English. */
export function inWords({ id, args }: Message, bundle: Readonly<Record<string, string>> = {}): string {
  return (bundle[id] ?? id).replace(/\{(\d+)\}/g, (_, index: string) => {
    const argument = args[Number(index)];
    return typeof argument === 'object' ? inWords(argument, bundle) : String(argument);
  });
}
