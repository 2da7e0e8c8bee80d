// Makes dist: the whole site, with only relative links, so that it works from any folder of any host.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { PAGE_OPTIONS } from "@ferz/ui/bundle";
import { build } from "esbuild";

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

rmSync("dist", { recursive: true, force: true });
cpSync("public", "dist", { recursive: true });
cpSync("../../THIRD-PARTY-NOTICES.md", "dist/notices.txt");

const network = readFileSync(new URL(import.meta.resolve("@ferz/eval/ferz.nnue")));
const networkName = `network-${hashOf(network)}.nnue`;
writeFileSync(`dist/${networkName}`, network);

const downloadedNetwork = {
  name: "downloaded-network",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#network-file$/ }, () => ({ path: resolve("src/engine/network.ts") })),
};

await build({
  ...PAGE_OPTIONS,
  entryPoints: [
    { in: "src/main.tsx", out: "ferz" },
    { in: "src/style/index.css", out: "ferz" },
  ],
  splitting: true,
  define: { NETWORK: JSON.stringify({ url: networkName, bytes: network.length }) },
  plugins: [downloadedNetwork],
});

// The detector of encodings is larger than the page and few need it, so it is cached only once it is used.
const rareFile = readdirSync("dist").find((url) => url.startsWith("chardetng-"));
// The service worker lists every other file, so a change to any of them makes browsers install it again.
const files = readdirSync("dist")
  .filter((url) => url !== rareFile)
  .map((url) => ({
    url,
    revision: url === networkName ? null : hashOf(readFileSync(`dist/${url}`)),
  }));
await build({
  ...PAGE_OPTIONS,
  entryPoints: ["src/offline/service-worker.ts"],
  format: "iife",
  banner: {},
  define: {
    SITE_FILES: JSON.stringify(files),
    RARE_FILE: JSON.stringify(rareFile),
    "process.env.NODE_ENV": '"production"',
  },
});
