// What all of the page's browsers have, beyond the libraries that tsconfig.json names.

interface Array<T> {
  findLast<S extends T>(test: (value: T, index: number) => value is S): S | undefined;
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}

interface ReadonlyArray<T> extends Pick<Array<T>, 'findLast' | 'findLastIndex'> {}
