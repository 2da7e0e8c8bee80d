// The network is most of the site's weight, so it is a file of its own, fetched while the board is in use.
import { decodeNetwork } from "@ferz/eval";
import { computed, signal } from "@preact/signals";
import { inTime } from "../download-timeout";

/** The build writes this in. The size cannot come from the response, which a host may have compressed. */
declare const NETWORK: { readonly url: string; readonly bytes: number };

export type Download =
  { readonly kind: "loading"; readonly share: number } | { readonly kind: "failed" | "loaded" };

export const networkDownload = signal<Download>({ kind: "loading", share: 0 });
export const isNetworkLoaded = computed(() => networkDownload.value.kind === "loaded");

let file: Uint8Array | undefined;
let downloading: Promise<void> | undefined;

export function networkFile(): Uint8Array {
  if (!file) throw new Error("the network has not been downloaded");
  return file;
}

/** All callers share one download. After a failure, the next call tries again. */
export function downloadNetwork(): Promise<void> {
  const request = new AbortController();
  downloading ??= fetchNetwork(request.signal).then(
    (bytes) => {
      file = bytes;
      networkDownload.value = { kind: "loaded" };
    },
    (error: Error) => {
      request.abort();
      downloading = undefined;
      networkDownload.value = { kind: "failed" };
      throw new Error(`its network could not be downloaded (${error.message})`);
    },
  );
  return downloading;
}

async function fetchNetwork(signal: AbortSignal): Promise<Uint8Array> {
  networkDownload.value = { kind: "loading", share: 0 };
  const response = await inTime(fetch(NETWORK.url, { signal }));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  const bytes = new Uint8Array(NETWORK.bytes);
  const reader = response.body.getReader();
  let length = 0;
  for (let part = await inTime(reader.read()); !part.done; part = await inTime(reader.read())) {
    bytes.set(part.value, length);
    length += part.value.length;
    networkDownload.value = { kind: "loading", share: length / NETWORK.bytes };
  }
  const network = decodeNetwork(bytes.subarray(0, length));
  if (!network.ok) throw new Error(network.error);
  return bytes;
}
