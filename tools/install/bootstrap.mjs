// Installs the workspace with the pinned pnpm, then runs the turbo tasks named on the command line.
// Needs only Node and npm, and keeps stdin and stdout free for UCI.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// Flags of the user's own `npm install` or `npm pack` must not reach the workspace's install.
const INHERITED_FLAG = /^npm_config_(global|location|force|omit|dry_run)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAG.test(name)));
env.TURBO_TELEMETRY_DISABLED = "1";

function pnpm(...args) {
  const npx = join(dirname(env.npm_execpath), "npx-cli.js");
  const { status } = spawnSync(process.execPath, [npx, "--yes", packageManager, ...args], {
    env,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

export function bootstrap(tasks) {
  pnpm(
    "install",
    "--frozen-lockfile",
    "--ignore-scripts",
    "--prod=false",
    "--config.confirmModulesPurge=false",
  );
  pnpm("turbo", "run", ...tasks);
}

if (process.argv[1] === import.meta.filename) bootstrap(process.argv.slice(2));
