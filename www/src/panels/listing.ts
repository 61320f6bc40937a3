// A listing is a runnable program whose trailing comments, such as `// @take`, tie lines to steps.

/** One line as the code panel shows it. */
export interface Line {
  text: string;
  tags: string[];
}

const TRAILING_TAGS = /\s+(?:\/\/|#) (@\S+(?: @\S+)*)$/;
const COMMENT_SIGN = /^(\s*)(?:\/\/|#) /;
const COST_TAG = 'cost=';

/**
 * The lines of a listing under one cost, with their tags taken out of the text.
 *
 * Lines tagged `@cost=…` or `@fix` are alternatives, commented out so that the file runs as it
 * is. They come back as code, except that those for other costs are left out.
 */
export function prepare(source: string, cost: 'presses' | 'floors' | 'energy'): Line[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((line) => {
      const words = TRAILING_TAGS.exec(line)?.[1]?.split(' ') ?? [];
      const tags = words.map((word) => word.slice(1));
      const costTag = tags.find((tag) => tag.startsWith(COST_TAG));
      if (costTag && !costTag.slice(COST_TAG.length).split(',').includes(cost)) return [];
      const code = line.replace(TRAILING_TAGS, '');
      const text = costTag || tags.includes('fix') ? code.replace(COMMENT_SIGN, '$1') : code;
      return [{ text, tags: tags.filter((tag) => tag !== costTag) }];
    });
}
