// All wording, in one table for each language. English defines the type that the others must fit.

import type { Language } from '../app/state';
import { state } from '../app/store';
import { en } from './en';
import { zh } from './zh';

export type Text = typeof en;

const TABLES: Record<Language, Text> = { en, zh };

export const textOf = (language: Language): Text => TABLES[language];

export const text = (): Text => textOf(state.lang);
