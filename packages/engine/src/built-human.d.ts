// What build.ts writes.
export const HUMAN_MODEL_BASE64: string;
