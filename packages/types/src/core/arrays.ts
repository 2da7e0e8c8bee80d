// Fixed-length arrays that belong to one thread. They start zeroed, and narrow elements read as `i32`.

export type U8Array = Uint8Array;
export type I16Array = Int16Array;
export type I32Array = Int32Array;
export type U64Array = BigUint64Array;
export type ObjectArray<T> = T[];

export const u8Array = (length: i32): U8Array => new Uint8Array(length);
export const i16Array = (length: i32): I16Array => new Int16Array(length);
export const i32Array = (length: i32): I32Array => new Int32Array(length);
export const u64Array = (length: i32): U64Array => new BigUint64Array(length);
/** Assign every element before reading it. */
export const objectArray = <T>(length: i32): ObjectArray<T> => new Array<T>(length);
