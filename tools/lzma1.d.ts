// The package offers its sources as its types, and they don't pass this project's stricter checks.

export function compress(data: Uint8Array, mode: number): Uint8Array;
export function decompress(data: Uint8Array): Uint8Array<ArrayBuffer>;
