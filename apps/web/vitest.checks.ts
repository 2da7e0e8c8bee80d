import { defineConfig } from "vitest/config";

// For check-browsers.sh. The page's other tests run with `npm run test:page`.
export default defineConfig({
  test: {
    include: ["src/checks/*.check.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
