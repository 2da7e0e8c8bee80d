// The library's speed in Chromium against Node, on one thread.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Ferz from "@ferz/api";
import { launchChromium } from "@ferz/ui/chromium";
import sirv from "sirv";
import { interleave, POSITIONS, printRatio } from "./measure";

const ROOT = join(import.meta.dirname, "../../..");
const LIBRARY = join(ROOT, "packages/api/dist");

/** In millions of nodes a second. It is also sent to the browser, so it uses nothing around it. */
async function speed([library, ...fens]: string[]): Promise<number> {
  const ferz: typeof Ferz = await import(library);
  const engine = ferz.createEngine();
  let nodes = 0;
  let milliseconds = 0;
  for (const fen of fens) {
    let last = { nodes: 0, milliseconds: 0 };
    for await (const analysis of engine.analyse(ferz.createInitialGameState(fen), { moveTime: 1000 }))
      last = analysis;
    nodes += last.nodes;
    milliseconds += last.milliseconds;
  }
  await engine.dispose();
  return nodes / milliseconds / 1000;
}

const server = createServer(sirv(join(LIBRARY, "browser"))).listen(0, "127.0.0.1");
await once(server, "listening");
const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.js`;
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(served);

const fens = Object.values(POSITIONS);
const [inChromium, inNode] = await interleave(
  3,
  () => page.evaluate(speed, [served, ...fens]),
  () => speed([pathToFileURL(join(LIBRARY, "node/index.js")).href, ...fens]),
);
printRatio(`Chromium ${browser.version()}`, inChromium, `Node ${process.version}`, inNode, "M nodes/s");
await browser.close();
server.close();
