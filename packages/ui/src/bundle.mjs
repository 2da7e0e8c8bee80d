// Plain JavaScript, so that a build runs it with Node alone.
import { build } from "esbuild";

const NOTICE = "/*! Ferz: MIT licence. Includes Preact: MIT licence, copyright Jason Miller. */";

/** Bundles a page's script and its stylesheet, and returns both as text. */
export async function bundlePage(scriptEntry, styleEntry) {
  const { outputFiles } = await build({
    entryPoints: { script: scriptEntry, style: styleEntry },
    outdir: "dist",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".svg": "text" },
    banner: { js: NOTICE },
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  return { script, style };
}
