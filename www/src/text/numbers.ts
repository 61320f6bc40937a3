// Numbers as both languages write them.

const grouped = new Intl.NumberFormat('en');

/** A number of things, with its thousands marked. */
export const count = (number: number): string => grouped.format(number);

/** A cost, with a true minus sign. */
export const signed = (number: number): string => String(number).replace('-', '−');
