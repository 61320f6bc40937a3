/**
 * Prints a Markdown table under a heading. The first column is aligned left, and the rest right.
 * @param {string} title
 * @param {string[]} header
 * @param {(string | number)[][]} rows
 */
export function printTable(title, header, rows) {
  const cells = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) =>
    Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)),
  );
  const lines = cells.map((row) =>
    widths.map((width, column) => {
      const cell = row[column] ?? '';
      return column === 0 ? cell.padEnd(width) : cell.padStart(width);
    }),
  );
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  lines.splice(1, 0, rule);
  console.log(`\n### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}

/**
 * One figure over another, as `0.62×`.
 * @param {number} figure
 * @param {number} baseline
 */
export function ratio(figure, baseline) {
  const times = figure / baseline;
  return `${times.toFixed(times < 10 ? 2 : 1)}×`;
}

/** @param {number[]} figures */
export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? Number.NaN;
}
