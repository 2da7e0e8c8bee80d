const { writeFileSync } = require("node:fs");
const webpack = require("webpack");

const config = {
  mode: "production",
  entry: `${__dirname}/main.mjs`,
  output: { path: `${__dirname}/dist` },
  // The engine's chunk is large by design, and minifying it proves nothing.
  performance: false,
  optimization: { minimize: false },
};

webpack(config, (error, stats) => {
  if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString());
  writeFileSync(
    `${__dirname}/dist/index.html`,
    '<meta charset="utf-8"><output></output><script src="main.js"></script>',
  );
});
