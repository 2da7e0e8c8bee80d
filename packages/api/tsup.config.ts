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

export default defineConfig([
  {
    ...common,
    platform: "node",
    // Jest and its kin load neither ES modules nor `import()`.
    format: ["esm", "cjs"],
    outDir: "dist/node",
    dts: { banner: '/// <reference lib="esnext.disposable" />' },
    tsconfig: "../../tsconfig.base.json",
  },
  { ...common, platform: "browser", outDir: "dist/browser" },
]);
