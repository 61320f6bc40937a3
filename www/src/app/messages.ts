// What the page has to tell the user just now. Each is worded when drawn, so it follows the
// language.

import type { Text } from '../text';
import { redraw } from './state';

export type Message = (t: Text) => string;

export const messages: { alerts: Message[]; notes: Message[] } = { alerts: [], notes: [] };

export function warn(...alerts: Message[]): void {
  messages.alerts.push(...alerts);
  redraw();
}

export function tell(...notes: Message[]): void {
  messages.notes = notes;
  redraw();
}

export function clearMessages(): void {
  messages.alerts = [];
  tell();
}
