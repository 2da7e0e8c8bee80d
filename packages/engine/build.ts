// Writes dist/built.js: the WebAssembly modules, the network and the workers' code as strings, so that no
// bundle of the engine has a side file to find. FERZ_BUILD=checked keeps bounds checks, =profile function names.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { compile, specialize } from "@ferz/wasm";
import { build } from "esbuild";
import { threadRegion } from "./src/layout";

async function bundle(entry: string, platform: "node" | "browser"): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    platform,
    format: "iife",
    bundle: true,
    write: false,
    minify: true,
  });
  return outputFiles[0].text;
}

function writeModule(path: string, strings: Record<string, string>): Promise<void> {
  const lines = Object.entries(strings).map(
    ([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`,
  );
  return writeFile(path, lines);
}

const flavour = process.env.FERZ_BUILD;
const ENTRY = "src/core/entry.ts";
// Specializing inlines functions, which would hide the one that trapped.
const checked = flavour === "checked" && (await compile(ENTRY, { checked: true }));
const { general, specialized } = checked
  ? { general: checked, specialized: checked }
  : await specialize(ENTRY, threadRegion(0), flavour === "profile");
const built = {
  MAIN_MODULE_BASE64: Buffer.from(specialized).toString("base64"),
  HELPER_MODULE_BASE64: Buffer.from(general).toString("base64"),
  NETWORK_BASE64: await readFile(new URL(import.meta.resolve("@ferz/eval/ferz.nnue")), "base64"),
  NODE_WORKER: await bundle("src/platform/node-worker.ts", "node"),
  BROWSER_WORKER: await bundle("src/platform/browser-worker.ts", "browser"),
};

await mkdir("dist", { recursive: true });
await writeModule("dist/built.js", built);
// In modules of their own, which are loaded only for a strength level, and only for tablebases.
await writeModule("dist/built-human.js", {
  HUMAN_MODEL_BASE64: await readFile(new URL(import.meta.resolve("@ferz/human/human.model")), "base64"),
});
await writeModule("dist/built-syzygy.js", {
  SYZYGY_WORKER: await bundle("src/platform/node-syzygy-worker.ts", "node"),
});
