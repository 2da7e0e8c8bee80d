// chardetng-wasm imports its WebAssembly as a module, which neither Node 20 nor most bundlers can do.
// This makes dist/chardetng.js: the same library, with the bytes inside it and a `start` to call first.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const wasmAsModule = {
  name: "wasm-as-module",
  setup({ onLoad }) {
    onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const bytes = readFileSync(path);
      const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
      const contents = `
        import * as glue from "./chardetng_wasm_bg.js";
        export let ${names};
        let started;
        export const start = () => (started ??= instantiate());
        async function instantiate() {
          const bytes = Uint8Array.from(atob("${bytes.toString("base64")}"), (letter) => letter.charCodeAt(0));
          const { instance } = await WebAssembly.instantiate(bytes, { "./chardetng_wasm_bg.js": glue });
          ({ ${names} } = instance.exports);
        }`;
      return { contents };
    });
  },
};

await build({
  stdin: {
    contents: `
      export { EncodingDetector } from "chardetng-wasm";
      export { start } from "chardetng-wasm/dist/chardetng_wasm_bg.wasm";`,
    resolveDir: import.meta.dirname,
  },
  outfile: "dist/chardetng.js",
  bundle: true,
  format: "esm",
  // Its fallback for a Node that has no TextDecoder would draw a warning from users' bundlers.
  define: { "module.require": "undefined" },
  plugins: [wasmAsModule],
});
