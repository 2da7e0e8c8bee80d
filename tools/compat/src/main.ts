// Fails the build if the play page or the library uses something that a supported browser lacks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { usesInScripts } from "./scripts";
import { usesInStyles } from "./styles";
import { browsersWithout } from "./support";

const ROOT = join(import.meta.dirname, "../../..");
const SCRIPTS = [
  "apps/web/src/main.tsx",
  "apps/web/src/offline/service-worker.ts",
  "packages/api/src/index.ts",
  "packages/engine/src/platform/browser-worker.ts",
];
const STYLES = "apps/web/dist/ferz.css";
/** As `tools/wasm` turns them on. */
const WEBASSEMBLY = [
  "BigInt-to-i64-integration",
  "bulk-memory-operations",
  "fixed-width-SIMD",
  "non-trapping-float-to-int-conversions",
  "sign-extension-operations",
  "threads-and-atomics",
];

/** What may be missing without harm. */
const OPTIONAL = [
  // The library falls back on `Symbol.for`.
  "javascript.builtins.Symbol.asyncDispose",
  // A phone has no mouse pointer.
  "css.properties.cursor",
];

const uses = [
  ...usesInScripts(
    SCRIPTS.map((file) => join(ROOT, file)),
    ROOT,
  ),
  ...usesInStyles(readFileSync(join(ROOT, STYLES), "utf8"), STYLES),
  ...WEBASSEMBLY.map((name) => ({ feature: `webassembly.${name}`, where: "tools/wasm" })),
];
for (const { feature, where } of uses) {
  const browsers = browsersWithout(feature);
  if (browsers.length === 0 || OPTIONAL.some((path) => feature.startsWith(path))) continue;
  console.error(`${where}: ${feature} is missing in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
console.log(`Checked ${new Set(uses.map(({ feature }) => feature)).size} features against MDN's data.`);
