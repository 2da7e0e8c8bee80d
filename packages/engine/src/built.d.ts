// What build.ts writes.
export const MODULE_BASE64: string;
export const NETWORK_BASE64: string;
export const NODE_WORKER: string;
export const BROWSER_WORKER: string;
