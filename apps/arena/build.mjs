// Turns the live view's page into a module of text, which the arena serves and writes into its reports.
import { mkdirSync, writeFileSync } from "node:fs";
import { bundlePage } from "@ferz/ui/bundle";

const page = await bundlePage("src/views/page/main.tsx", "src/views/page/style.css");
mkdirSync("dist", { recursive: true });
writeFileSync("dist/page-bundle.js", `export const { script, style } = ${JSON.stringify(page)};\n`);
