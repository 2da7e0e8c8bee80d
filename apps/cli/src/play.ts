import { once } from "node:events";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";
import { lookup } from "mrmime";
import { readSite } from "./site";

/** Returns the page's address. */
export async function servePage(port: number): Promise<string> {
  const site = readSite();
  const server = createServer((request, response) => {
    // Cross-origin isolation is what lets the engine's threads share memory.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    response.setHeader("Cache-Control", "no-cache");
    const name = request.url?.split("?")[0].slice(1) || "index.html";
    const file = site.get(name);
    if (file) response.setHeader("Content-Type", lookup(name) ?? "application/octet-stream").end(file);
    else response.writeHead(404).end();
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
  mkdirSync(directory, { recursive: true });
  for (const [name, file] of readSite()) writeFileSync(join(directory, name), file);
}
