// A check of the user's program, which they run themselves.

import { type Action, changeScreen } from '../../app/actions';
import type { ScreenLink } from '../screens';

export const FORMATS = ['hdu', 'luogu'] as const;
export type Format = (typeof FORMATS)[number];

/** What the user saw of one run. */
export interface Reply {
  ending: 'exited' | 'crashed' | 'time-limit';
  output: string;
}

export interface Check {
  format: Format;
  /** One for each input that the judge has asked for. */
  replies: Reply[];
  /** What is pasted for the first input of many cases. It stays in view, and can be replaced. */
  output: string;
  /** What is typed for any other input. */
  typed: string;
}

export interface CheckScreen {
  name: 'check';
  check: Check;
}

export const newCheck = (format: Format): Check => ({
  format,
  output: '',
  replies: [],
  typed: '',
});

export const changeCheck = (change: Partial<Check>): Action =>
  changeScreen(['check', 'lesson'], ({ check }) =>
    check ? { check: { ...check, ...change } } : {},
  );

export const checkLink: ScreenLink<CheckScreen> = {
  mode: 'mistakes',
  read(link) {
    const format = link.oneOf('check', FORMATS);
    return format && { name: 'check', check: newCheck(format) };
  },
  write: ({ check }) => ({ check: check.format }),
};
