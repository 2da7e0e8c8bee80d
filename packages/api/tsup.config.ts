import { defineConfig, type Options } from "tsup";

// The engine lands in a chunk of its own, which the rules never load.
const common: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2022",
  noExternal: [/./],
  clean: true,
};

export default defineConfig([
  {
    ...common,
    platform: "node",
    outDir: "dist/node",
    dts: { banner: '/// <reference lib="esnext.disposable" />' },
    tsconfig: "../../tsconfig.base.json",
  },
  { ...common, platform: "browser", outDir: "dist/browser" },
]);
