// The command as one file, for OpenBench. Its name has no extension, so the folder that it lands in decides
// whether Node reads it as CommonJS or as a module: it uses the syntax of neither.
import { defineConfig } from "tsup";
import { common } from "./tsup.config";

export default defineConfig({
  ...common,
  outDir: "single",
  clean: true,
  format: "iife",
  platform: "node",
  outExtension: () => ({ js: ".js" }),
  define: { ...common.define, "import.meta.url": "scriptUrl" },
  banner: {
    js: `{ const scriptUrl = process.getBuiltinModule("url").pathToFileURL(process.argv[1]).href;
const require = process.getBuiltinModule("module").createRequire(scriptUrl);`,
  },
  footer: { js: "}" },
});
