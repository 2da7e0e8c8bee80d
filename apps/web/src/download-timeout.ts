/** A download that gives nothing for this long is given up. */
export const DOWNLOAD_TIMEOUT_MS = 20_000;

/** Browsers wait for ever on a host that has fallen silent. */
export function inTime<T>(download: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the host does not answer")), DOWNLOAD_TIMEOUT_MS);
    download.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
