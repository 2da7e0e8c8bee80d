import { once } from "node:events";
import { cpSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";
import sirv from "sirv";

/** The build copies apps/web's site here, beside the bundle. */
const SITE = join(import.meta.dirname, "web");

/** Returns the page's address. */
export async function servePage(port: number): Promise<string> {
  const serve = sirv(SITE, { etag: true });
  const server = createServer((request, response) => {
    // Cross-origin isolation is what lets the engine's threads share memory.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    response.setHeader("Cache-Control", "no-cache");
    serve(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) =>
    fail(`cannot serve the page (${error.message}); choose another port with --port`),
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export function exportPage(directory: string): void {
  const found = statSync(directory, { throwIfNoEntry: false });
  if (found && !(found.isDirectory() && readdirSync(directory).length === 0))
    fail(`${directory} exists, and is not an empty directory`);
  cpSync(SITE, directory, { recursive: true });
}
