// What build.ts writes.
export const SYZYGY_WORKER: string;
