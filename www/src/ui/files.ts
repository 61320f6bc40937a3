// Handing text to the user as a file.

export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Unlike `file.text()`, this follows a byte order mark, so UTF-16 is read too. */
export const readText = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
/** Saves rows as CSV. Excel needs the byte order mark to read UTF-8, and would run a cell such as =1+1. */
export function saveTable(name: string, rows: (string | number)[][]): void {
  const cell = (value: string | number): string =>
    typeof value === 'number' || /^-?\d+$/.test(value)
      ? String(value)
      : `"${asNoFormula(value).replaceAll('"', '""')}"`;
  download(
    name,
    `\ufeff${rows.map((cells) => `${cells.map(cell).join()}\r\n`).join('')}`,
    'text/csv',
  );
}

export const asNoFormula = (words: string): string => words.replace(/^\s*[=+\-@＝＋－＠]/, "'$&");
