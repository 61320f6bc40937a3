// Numbers as both languages write them.

const grouped = new Intl.NumberFormat('en');

/** A number of things, with its thousands marked. */
export const count = (number: number): string => grouped.format(number);

/** A cost, with a true minus sign. A weight has at most six decimals, so this rounds none away. */
export const signed = (number: number, decimals = 6): string =>
  number
    .toFixed(decimals)
    .replace(/(\.\d*?)0+$/, '$1')
    .replace(/\.$/, '')
    .replace('-', '−');
