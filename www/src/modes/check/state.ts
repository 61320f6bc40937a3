// A check of the user's program, which they run themselves.

import { type Action, changeScreen } from '../../app/actions';
import type { ScreenLink } from '../screens';

export const FORMATS = ['hdu', 'luogu'] as const;
export type Format = (typeof FORMATS)[number];

export interface Check {
  format: Format;
  /** What the program printed for many cases, and whether it has been diagnosed as it stands. */
  output: string;
  isDiagnosed: boolean;
  /** What it printed for each single case. `null` is a crash or a hang. */
  replies: (number | null)[];
  typed: string;
}

export interface CheckScreen {
  name: 'check';
  check: Check;
}

export const newCheck = (format: Format): Check => ({
  format,
  output: '',
  isDiagnosed: false,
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
