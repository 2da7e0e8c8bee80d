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

/** Under a name that changes with its bytes, so that no cache pairs it with another version's code. */
function copyData(specifier, stem, extension) {
  const file = readFileSync(new URL(import.meta.resolve(specifier)));
  const url = `${stem}-${hashOf(file)}.${extension}`;
  writeFileSync(`dist/${url}`, file);
  return { url, bytes: file.length };
}

const network = copyData("@ferz/eval/ferz.nnue", "network", "nnue");
const humanModel = copyData("@ferz/human/human.model", "human", "model");

const downloadedFiles = {
  name: "downloaded-files",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^#data-files$/ }, () => ({ path: resolve("src/engine/data-files.ts") })),
};

await build({
  ...PAGE_OPTIONS,
  entryPoints: [
    { in: "src/main.tsx", out: "ferz" },
    { in: "src/style/index.css", out: "ferz" },
  ],
  splitting: true,
  define: { NETWORK: JSON.stringify(network), HUMAN_MODEL_URL: JSON.stringify(humanModel.url) },
  plugins: [downloadedFiles],
});

// The detector of encodings is larger than the page and few need it, so it is cached only once it is used.
const rareFile = readdirSync("dist").find((url) => url.startsWith("chardetng-"));
// The service worker lists every other file, so a change to any of them makes browsers install it again.
const files = readdirSync("dist")
  .filter((url) => url !== rareFile)
  .map((url) => ({
    url,
    revision: url === network.url || url === humanModel.url ? null : hashOf(readFileSync(`dist/${url}`)),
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
