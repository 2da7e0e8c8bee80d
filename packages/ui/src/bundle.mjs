// Plain JavaScript, so that a build runs it with Node alone.
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.mjs";

const NOTICE = "/*! Ferz: MIT licence. Includes Preact: MIT licence, copyright Jason Miller. */";

/** The esbuild options of every page. */
export const PAGE_OPTIONS = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  loader: { ".svg": "text" },
  banner: { js: NOTICE },
};

/** Bundles a page's script and its stylesheet, and returns both as text. */
export async function bundlePage(scriptEntry, styleEntry) {
  const { outputFiles } = await build({
    ...PAGE_OPTIONS,
    entryPoints: { script: scriptEntry, style: styleEntry },
    write: false,
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  return { script, style };
}
