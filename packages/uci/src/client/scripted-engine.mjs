// For tests: a UCI engine that misbehaves to order. Usage: node scripted-engine.mjs [behaviour] [argument]
// It knows no chess. It shuffles its king's knight out and back, so that two of them draw by repetition.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [behaviour = "shuffle", argument] = process.argv.slice(2);
const SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"];
const FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"];

const say = (line) => new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));
const settings = { Score: "cp 0", Log: "", Margin: "20", Weight: "0.5" };
let ply = 0;
let searches = 0;
let isPondering = false;

async function answer(move = SHUFFLE[ply % 4], ponder = "") {
  await say(`info depth 3 score ${settings.Score} nodes 100 pv ${move}\nbestmove ${move}${ponder}`);
}

function crash() {
  process.stderr.write("assertion failed: king is missing\n", () => process.exit(3));
}

const SEARCHES = {
  shuffle: answer,
  fool: () => answer(FOOLS_MATE[ply]),
  /** Scores itself as lost the more often, the further Margin is from 70 and Weight from 0.25. */
  tunable() {
    const distance = Math.hypot((settings.Margin - 70) / 100, settings.Weight - 0.25);
    const luck = createHash("md5").update(`${settings.Margin} ${settings.Weight} ${ply}`).digest()[0] / 256;
    settings.Score = luck < distance ? "cp -900" : "cp 0";
    return answer();
  },
  /** Sends the argument's lines, which have "|" between them, for every search. */
  say: () => say(argument.replaceAll("|", "\n")),
  move: () => answer(argument),
  crash,
  /** The argument is a file that remembers the crash. */
  "crash-once": () => (existsSync(argument) ? answer() : crash(writeFileSync(argument, ""))),
  "crash-third": () => (searches === 3 ? crash() : answer()),
  silent: () => {},
  "until-stop": () => {},
  /** Expects the argument as the reply, or else the right move. */
  ponder: () => isPondering || answer(undefined, ` ponder ${argument ?? SHUFFLE[(ply + 1) % 4]}`),
  /** Says the argument whenever an option is set: on standard error, if it begins with "!". */
  complain: answer,
  /** Also starts a process that ignores its input, and writes both ids to the argument. */
  hang() {
    const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
    appendFileSync(argument, `${process.pid} ${helper.pid} `);
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  slow: () => sleep(Number(argument)).then(() => answer()),
  async chatter() {
    for (;;) await say("info string thinking").then(() => sleep(2));
  },
  "endless-line": () => process.stdout.write("x".repeat(4 << 20)),
  async chunked() {
    for (const piece of ["info depth 7 sco", "re cp 12\r\nbest", `move ${SHUFFLE[ply % 4]}\r`, "\n"]) {
      process.stdout.write(piece);
      await sleep(5);
    }
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command] = line.split(" ");
  if (settings.Log) appendFileSync(settings.Log, `${line}\n`);
  if (command === "quit") process.exit(0);
  if (command === "isready") say("readyok");
  if (command === "position") ply = line.split(" moves ")[1]?.split(" ").length ?? 0;
  if (command === "stop" && (isPondering || behaviour === "until-stop")) answer();
  if (command !== "position") isPondering = line.startsWith("go ponder");
  if (command === "go") searches++;
  if (command === "go" || command === "ponderhit") SEARCHES[behaviour]();
  if (command === "setoption") {
    const [, name, value] = /name (.+) value (.*)/.exec(line);
    settings[name] = value;
    if (behaviour === "complain") console[argument.startsWith("!") ? "error" : "log"](argument);
  }
  if (command === "uci") {
    say(`id name Scripted ${behaviour}`);
    say("option name Score type string default cp 0\noption name Log type string default <empty>");
    if (behaviour === "ponder") say("option name Ponder type check default false");
    if (behaviour === "complain") say("option name EvalFile type string default <empty>");
    if (behaviour === "tunable")
      say(
        "option name Margin type spin default 20 min 0 max 100\noption name Weight type string default 0.5",
      );
    say("option name Hash type spin default 1 min 1 max 64\nuciok");
  }
}
