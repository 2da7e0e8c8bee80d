import fs from "stubborn-fs";

const PATIENCE_MS = 3000;

/** Renames `draft` over `path`. Windows refuses while a virus scanner or a reader has either open, so this retries. */
export const replaceFile = (draft: string, path: string): Promise<void> =>
  fs.retry.rename({ timeout: PATIENCE_MS })(draft, path);
