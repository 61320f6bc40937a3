// What the browser remembers between visits. Without storage, it lasts until the page closes.

const KEY = 'strange-lift';
const VERSION = 1;

export interface Saved {
  version: number;
  shortcuts: boolean;
  /** By kind and level, such as `B2`: exercises finished, and the best score in percent. */
  exercises: Record<string, { finished: number; best: number }>;
  /** The numbers of the lessons that were taken to their end. */
  lessons: number[];
}

function stored(): Partial<Saved> | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function load(): Saved | undefined {
  const found = stored();
  if (found?.version !== VERSION) return undefined;
  return {
    version: VERSION,
    shortcuts: found.shortcuts !== false,
    exercises: { ...found.exercises },
    lessons: Array.isArray(found.lessons) ? found.lessons : [],
  };
}

export const saved: Saved = load() ?? {
  version: VERSION,
  shortcuts: true,
  exercises: {},
  lessons: [],
};

export function save(change: (saved: Saved) => void): void {
  // Another tab may have saved since this one loaded.
  change(Object.assign(saved, load()));
  // An old copy of the page must not wipe what a newer one has stored.
  if ((stored()?.version ?? 0) > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // Storage is blocked or full. `saved` still holds the change.
  }
}
