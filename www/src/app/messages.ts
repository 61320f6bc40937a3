// What the page has to tell the user just now. A message is data, so it follows the language and
// survives a reload.

import type { Text } from '../text';

type Wordings = Text['messages'];

export type Message = {
  [Kind in keyof Wordings]: { kind: Kind; facts: Parameters<Wordings[Kind]> };
}[keyof Wordings];

export const message = <Kind extends keyof Wordings>(
  kind: Kind,
  ...facts: Parameters<Wordings[Kind]>
): Message => ({ kind, facts }) as Message;

export const worded = (t: Text, { kind, facts }: Message): string =>
  (t.messages[kind] as (...facts: unknown[]) => string)(...facts);
