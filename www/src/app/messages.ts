// What the page has to tell the user just now. A message is data, so it follows the language and
// survives a reload.

import type { Text } from '../text';
import type { Language } from './state';

type Wordings = Text['messages'];

export type Message = {
  [Kind in keyof Wordings]: { kind: Kind; facts: Parameters<Wordings[Kind]> };
}[keyof Wordings];

export const message = <Kind extends keyof Wordings>(
  kind: Kind,
  ...facts: Parameters<Wordings[Kind]>
): Message => ({ kind, facts }) as Message;

/** For words that a world keeps itself. The message holds them in every language. */
export const said = (words: (language: Language) => string): Message =>
  message('said', { en: words('en'), zh: words('zh') });

export const worded = (t: Text, { kind, facts }: Message): string =>
  (t.messages[kind] as (...facts: unknown[]) => string)(...facts);
