import { defaultExclude, defineConfig } from "vitest/config";
import { skippedReporter } from "./vitest.skipped.ts";

// No test uses TLS, and reading these certificates would slow each of the hundreds of starts of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

const ALL = "{packages,apps,tools}/**/*.test.ts";
/** These keep a memory, tables or margins in their modules, or mock a module, so each file needs its own process. */
const STATEFUL = ["packages/{types,eval,search,engine}/**/*.test.ts", "tools/{train,wasm}/**/*.test.ts"];

/** A third of the tests' time, so `npm test` leaves them to `npm run test:page`. */
const PAGE = "apps/web/**/*.test.ts";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "isolated", include: STATEFUL } },
      {
        extends: true,
        test: {
          name: "shared",
          include: [ALL],
          exclude: [...defaultExclude, ...STATEFUL, PAGE],
          isolate: false,
        },
      },
      { extends: true, test: { name: "page", include: [PAGE], isolate: false } },
    ],
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: "100%",
    reporters: ["default", skippedReporter],
    setupFiles: ["vitest.setup.ts"],
    // Only a guard against hangs: many tests start real processes, and none measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
