import { defineConfig } from "vitest/config";
import { skippedReporter } from "./vitest.skipped.ts";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/**/*.test.ts"],
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: "100%",
    reporters: ["default", skippedReporter],
    setupFiles: ["vitest.setup.ts"],
    // Only a guard against hangs: many tests start real processes, and none measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
