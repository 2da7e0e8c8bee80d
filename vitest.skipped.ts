// Ends a run by naming the tests that were skipped, and how to install what they need.
import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Reporter, TestModule } from "vitest/node";
import { PUBLIC_DATA } from "./packages/types/src/testing.ts";

/** By the Debian package that installs each. */
const PROGRAMS = {
  stockfish: "/usr/games/stockfish",
  polyglot: "/usr/games/polyglot",
  "pgn-extract": "/usr/games/pgn-extract",
  "chromium-headless-shell": "/usr/bin/chromium-headless-shell",
  make: "/usr/bin/make",
};

export const skippedReporter: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) =>
      Array.from(
        module.children.allTests("skipped"),
        (test) => `  ${relative(import.meta.dirname, module.moduleId)} > ${test.fullName}`,
      ),
    );
    if (skipped.length === 0) return;
    console.log(`Skipped:\n${skipped.join("\n")}\n`);

    const missing = Object.entries(PROGRAMS).flatMap(([name, path]) => (existsSync(path) ? [] : [name]));
    if (missing.length > 0) {
      console.log(
        `Some tests need programs that are missing. On Debian 12, run:\n  sudo apt-get install ${missing.join(" ")}`,
      );
    }
    if (!existsSync(PUBLIC_DATA)) {
      console.log(
        `Some tests read public test suites, games and tablebases, and ${PUBLIC_DATA} is absent. FERZ_TEST_DATA can name their folder.`,
      );
    }
  },
};
