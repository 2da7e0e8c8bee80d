// What build.ts writes.
/** Specialized for the first thread's region. */
export const MAIN_MODULE_BASE64: string;
/** For any thread. */
export const HELPER_MODULE_BASE64: string;
export const NETWORK_BASE64: string;
export const NODE_WORKER: string;
export const BROWSER_WORKER: string;
