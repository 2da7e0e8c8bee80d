import { createInterface } from "node:readline";
import { readHead } from "@ferz/command/files";
import { startEngine } from "@ferz/engine";
import { serve } from "@ferz/uci";
import { version } from "../../../../package.json";

export async function speakUci(): Promise<void> {
  const engine = startEngine();
  if (process.stdin.isTTY) console.error(`Ferz ${version} is speaking UCI. Type quit, then see ferz --help.`);
  await serve(createInterface({ input: process.stdin }), {
    engine,
    readFile: readHead,
    version,
    isTunable: process.env.FERZ_TUNING === "1",
    send: (...lines) => process.stdout.write(`${lines.join("\n")}\n`),
  });
  process.stdin.destroy();
  await engine.dispose();
}
