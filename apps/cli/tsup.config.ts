import { cp } from "node:fs/promises";
import { resolve } from "node:path";
import { defineConfig, type Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Has the engine take its network and its model of human play from the module at `path`. */
export const dataFilesFrom = (path: string): Plugin => ({
  name: "data-files",
  setup: (build) => build.onResolve({ filter: /^#data-files$/ }, () => ({ path: resolve(path) })),
});

export const common = {
  entry: { ferz: "src/main.ts" },
  format: "esm",
  target: "node20",
  // `node:sea` has no name without its prefix.
  removeNodeProtocol: false,
  noExternal: [/./],
  // commander and ws are CommonJS, and ask for Node's modules through `require`.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  // write-file-atomic hashes its own path into the names of its drafts, and a module has no `__filename`.
  define: { __filename: '"ferz"' },
} satisfies Options;

const dataFiles = dataFilesFrom("src/data-files.ts");
const programApart: Plugin = {
  name: "program-apart",
  setup: (build) =>
    build.onResolve({ filter: /^\.\/program$/ }, () => ({ path: "./program.js", external: true })),
};

export default defineConfig([
  // A GUI waits about 2 ms for each file that Node loads, so all that UCI needs is in one.
  { ...common, splitting: false, esbuildPlugins: [dataFiles, programApart] },
  {
    ...common,
    entry: { program: "src/program.ts" },
    clean: ["!ferz.js"],
    esbuildPlugins: [dataFiles],
    async onSuccess() {
      await cp("../web/dist", "dist/web", { recursive: true });
      await cp("node_modules/@ferz/eval/ferz.nnue", "dist/ferz.nnue");
      await cp("node_modules/@ferz/human/human.model", "dist/human.model");
    },
  },
]);
