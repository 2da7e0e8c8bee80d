import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: { ferz: "src/main.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  onSuccess: () => cp("../web/dist", "dist/web", { recursive: true }),
  // `node:sea` has no name without its prefix.
  removeNodeProtocol: false,
  noExternal: [/./],
  // commander and ws are CommonJS, and ask for Node's modules through `require`.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  // write-file-atomic hashes its own path into the names of its drafts, and a module has no `__filename`.
  define: { __filename: '"ferz"' },
});
