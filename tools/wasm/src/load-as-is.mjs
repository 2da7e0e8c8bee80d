// A module hook. Without it tsx rewrites Binaryen's 13 MB, which takes longer than compiling the engine.
import { readFile } from "node:fs/promises";

export async function load(url, context, loadOtherwise) {
  if (!/\/node_modules\/(assemblyscript|binaryen)\//.test(url)) return loadOtherwise(url, context);
  return { format: "module", source: await readFile(new URL(url)), shortCircuit: true };
}
