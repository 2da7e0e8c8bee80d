// Makes dist: the whole site, with only relative links, so that it works from any folder of any host.
import { cpSync, writeFileSync } from "node:fs";
import { bundlePage } from "@ferz/ui/bundle";

const { script, style } = await bundlePage("src/main.tsx", "src/style/index.css");
cpSync("public", "dist", { recursive: true });
cpSync("../../THIRD-PARTY-NOTICES.md", "dist/notices.txt");
writeFileSync("dist/ferz.js", script);
writeFileSync("dist/ferz.css", style);
