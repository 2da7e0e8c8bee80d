#!/usr/bin/env node
const { runCommand } = await import("./program");
await runCommand(process.argv);

export {};
