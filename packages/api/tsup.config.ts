import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";

// The engine, the opening names and the detector of encodings each land in a chunk that the rules never load.
const common: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2022",
  noExternal: [/./],
  splitting: true,
  clean: true,
};

/**
 * Up to version 7, Vite refuses to build a worker that has lazy chunks. So in Vite's builds alone, each chunk comes
 * from a standalone file, which Vite takes for an asset. It drops the other branch, as other bundlers ignore this one.
 */
const chunksAsViteAssets: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "chunks-as-vite-assets",
  setup(build) {
    build.onLoad({ filter: /api[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      loader: "ts",
      contents: (await readFile(path, "utf8")).replace(/\bimport\("([^"]+)"\)/g, (chunk, name: string) => {
        const url = `new URL("../standalone/${basename(name)}.js", import.meta.url).href`;
        const asset = `import(/* @vite-ignore */ /* webpackIgnore: true */ ${url})`;
        return `(import.meta.env?.PROD && !import.meta.env.SSR ? ${asset} : ${chunk})`;
      }),
    }));
  },
};

export default defineConfig([
  {
    ...common,
    platform: "node",
    // Jest and its kin load neither ES modules nor `import()`.
    format: ["esm", "cjs"],
    outDir: "dist/node",
    // Outside `node_modules`, Deno knows Node's modules only by their prefix.
    removeNodeProtocol: false,
    dts: { banner: '/// <reference lib="esnext.disposable" />' },
    tsconfig: "../../tsconfig.base.json",
  },
  { ...common, platform: "browser", outDir: "dist/browser", esbuildPlugins: [chunksAsViteAssets] },
  {
    ...common,
    entry: {
      "pooled-engine": "src/engine/pooled-engine.ts",
      "opening-names": "src/review/opening-names.ts",
      decode: "../notation/src/decode.ts",
    },
    platform: "browser",
    outDir: "dist/standalone",
    splitting: false,
    minify: true,
  },
]);
