// The two scripts inside an executable: the one that it starts with, and the whole command.
import { defineConfig } from "tsup";
import { dataFilesFrom } from "./tsup.config";
import single from "./tsup.single.config";

export default defineConfig({
  ...single,
  entry: { ferz: "src/executable/main.ts", commands: "src/main.ts" },
  minifyWhitespace: true,
  minifySyntax: true,
  esbuildOptions(options) {
    // A script run from an asset has no `import()`, so Node's modules come through `require`.
    options.supported = { "dynamic-import": false };
  },
  esbuildPlugins: [dataFilesFrom("src/executable/data-files.ts")],
});
