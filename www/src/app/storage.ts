// The learner's progress in `localStorage`. Where that fails, it lasts until the page closes.

import {
  mergeProgress,
  NO_PROGRESS,
  PROGRESS_VERSION,
  type Progress,
  readProgress,
} from './progress';

const KEY = 'strange-lift';

function stored(): Progress | 'newer' {
  try {
    return readProgress(JSON.parse(localStorage.getItem(KEY) ?? 'null'));
  } catch {
    // Storage is blocked, or holds no JSON.
    return NO_PROGRESS;
  }
}

export function loadProgress(): Progress {
  const progress = stored();
  return progress === 'newer' ? NO_PROGRESS : progress;
}

/** Stores what has changed, and says whether it could. */
export function saveProgress(before: Progress, after: Progress): boolean {
  const progress = stored();
  // An old copy of the page must not wipe what a newer one has stored.
  if (progress === 'newer') return false;
  try {
    const merged = mergeProgress(progress, before, after);
    localStorage.setItem(KEY, JSON.stringify({ version: PROGRESS_VERSION, ...merged }));
    return true;
  } catch {
    // Storage is blocked or full.
    return false;
  }
}
