// All that needs the kernels and the teacher is in this file, so that they are compiled once.
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chess960Fen, formatFen, Position, parseFen, Undo } from "@ferz/board";
import { scratchDirectory } from "@ferz/command/testing";
import { decodeNetwork, unpackNetwork } from "@ferz/eval";
import { isLegal } from "@ferz/movegen";
import { attachMemory, countOnes, unwrap } from "@ferz/types";
import { describe, expect, test, vi } from "vitest";
import { DEFAULTS } from "./checkpoint";
import { isQuiet } from "./core/quiet";
import { GAMES as GAME_COUNT } from "./core/recipe";
import { ILLEGAL_GAME } from "./core/replay";
import { readSample, SAMPLE_BYTES, sampleLabel } from "./core/sample";
import { START_COUNT, setUp, setUpGame } from "./core/start";
import { GameResult, gameLength, NO_LABEL, stepAt, stepLabel, stepMove, wasPlayed } from "./core/step";
import { centipawnsOf } from "./core/teacher/labels";
import { encodeGame } from "./game-file";
import { compileKernels, endOfHeaps, sharedMemory } from "./kernels";
import { Openings } from "./openings";
import { dequantise } from "./parameters";
import { readPgnGames } from "./pgn-games";
import { Student } from "./student";
import { loadTeacher } from "./teacher";
import { readTeacher } from "./teacher-file";
import { Team } from "./team";

const [PLAYER, OPENINGS, GAMES, SAMPLES] = [0, 1, 2, 6].map((place) => endOfHeaps(1) + (place << 20));
const memory = sharedMemory(SAMPLES + (1 << 20));
const bytes = Buffer.from(memory.buffer);
attachMemory(memory.buffer);
const file = readFileSync(new URL("../../../packages/eval/fixtures/v1.nnue", import.meta.url));
bytes.set(unpackNetwork(file), PLAYER);

const player = unwrap(decodeNetwork(file));
const student = new Student(player, DEFAULTS, { device: "cpu", threads: 1 }, GAME_COUNT);
const setup = { teacher: (await loadTeacher(undefined, "cpu", 1)).setup, student: student.setup };
const module = await compileKernels({ checked: true });
const team = Team.start({ job: "sparring", setup, module, memory }, 1);
await student.load(team, dequantise(player));
const compiled = team.own;

/** Each game's words. */
function play(seed, first) {
  const games = [];
  const end = GAMES + compiled.playGames(seed, first, GAMES);
  for (let game = GAMES; game < end; game = stepAt(game, gameLength(game)))
    games.push(new Int32Array(memory.buffer, game, 2 + gameLength(game)).slice());
  return games;
}

function saved(name, contents) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, contents);
  return path;
}

/** The position after each step of the games at `GAMES`. */
function* stepsOf(length) {
  const [position, undo] = [new Position(), new Undo()];
  for (let game = GAMES; game < GAMES + length; game = stepAt(game, gameLength(game))) {
    for (let index = setUpGame(position, game); index < gameLength(game); index++) {
      const step = bytes.readInt32LE(stepAt(game, index));
      if (!isLegal(position, stepMove(step))) expect.fail(`an illegal move in ${formatFen(position)}`);
      position.make(stepMove(step), undo);
      yield { position, label: stepLabel(step) };
      if (!wasPlayed(step)) position.unmake(undo);
    }
  }
}

/** In its own units, for the side to move. */
async function askStockfish(fens) {
  const script = fileURLToPath(import.meta.resolve("stockfish/bin/stockfish-19-single.js"));
  const child = spawn(process.execPath, [script], { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.write(
    `setoption name UCI_Chess960 value true\n${fens.map((fen) => `position fen ${fen}\neval\n`).join("")}`,
  );
  const units = [];
  for await (const line of createInterface(child.stdout)) {
    const printed = /(\S+) \(side to move, internal units\)/.exec(line);
    if (printed && units.push(Number(printed[1])) === fens.length) break;
  }
  child.kill();
  return units;
}

test("every Chess960 number sets up its position", () => {
  const position = new Position();
  for (let start = 0; start < START_COUNT; start++) {
    setUp(position, start);
    expect(position.key).toBe(unwrap(parseFen(chess960Fen(start))).key);
  }
});

test.each([
  ["is not Stockfish 19's network", "202ff37af22e101c00000000"],
  ["is cut short", "fa8a446a05225ba800000000"],
  ["is damaged", `fa8a446a05225ba8${"00".repeat(40)}`],
])("a teacher's file that %s is refused", async (message, hex) => {
  await expect(readTeacher(saved("a.nnue", Buffer.from(hex, "hex")))).rejects.toThrow(message);
});

test("games are legal, and 10,000 labels are mostly of quiet positions and are what `eval` prints", async () => {
  const length = compiled.playGames(1, 0, GAMES);
  const played = Buffer.from(bytes.subarray(GAMES, GAMES + length));
  compiled.labelGames(GAMES, length);
  expect(played.equals(bytes.subarray(GAMES, GAMES + length))).toBe(true);
  const labelled = [];
  for (const { position, label } of stepsOf(length)) {
    if (label === NO_LABEL) continue;
    const [fen, men] = [formatFen(position, "shredder"), countOnes(position.occupied())];
    if (labelled.push({ fen, label, men, isQuiet: isQuiet(position) }) === 10_000) break;
  }
  expect(labelled).toHaveLength(10_000);
  const noisyShare = labelled.filter(({ isQuiet }) => !isQuiet).length / labelled.length;
  expect(noisyShare).toBeGreaterThan(0.03);
  expect(noisyShare).toBeLessThan(0.25);
  expect(new Set(labelled.map(({ men }) => (men - 1) >> 2)).size).toBe(8);

  const printed = await askStockfish(labelled.map(({ fen }) => fen));
  expect(labelled.map(({ label }) => label)).toEqual(
    printed.map((units, i) => centipawnsOf(units, labelled[i].men)),
  );
});

test("a game depends only on its seed and number", () => {
  const games = play(5, 0);
  expect(play(5, 100).slice(0, 100)).toEqual(games.slice(100, 200));
  expect(play(6, 0)[0]).not.toEqual(games[0]);
});

test("more than half of the games follow a real opening, if there is one", async () => {
  const openings = await Openings.read([saved("a.pgn", "1. h4 a5 2. Rh3 Ra6 *")]);
  const shareOfH4 = () =>
    play(1, 0).filter((words) => stepMove(words[2]) === (15 | (31 << 6))).length / GAME_COUNT;
  openings.place(memory.buffer, OPENINGS);
  compiled.useOpenings(OPENINGS, openings.count);
  expect(shareOfH4()).toBeGreaterThan(0.5);
  compiled.useOpenings(0, 0);
  expect(shareOfH4()).toBeLessThan(0.2);
});

test("endings with a lead are legal and quiet, and the teacher takes some of them for drawn", () => {
  expect(compiled.writeLeads(PLAYER, 1, SAMPLES, 500)).toBe(500);
  const samples = Array.from({ length: 500 }, (_, index) => SAMPLES + index * SAMPLE_BYTES);
  const position = new Position();
  for (const sample of samples) {
    readSample(sample, position);
    expect(isQuiet(unwrap(parseFen(formatFen(position))))).toBe(true);
  }
  const level = () => samples.filter((sample) => Math.abs(sampleLabel(sample)) < 30).length;
  expect(level()).toBe(0);
  compiled.labelSamples(SAMPLES, 500);
  expect(level()).toBeGreaterThan(10);
});

describe("PGN", () => {
  async function read(text) {
    const games = [];
    for await (const game of readPgnGames(saved("a.pgn", text), { labelOf: () => 0 })) games.push(game);
    bytes.set(Buffer.concat(games.map(encodeGame)), GAMES);
    return games;
  }

  test("a game keeps its starting position, with its rights", async () => {
    const fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 1";
    const [game] = await read(`[FEN "${fen}"]\n\n1. exd6 O-O-O 2. O-O 0-1`);
    expect(game.result).toBe(GameResult.BlackWins);
    expect(
      Array.from(stepsOf(encodeGame(game).length), ({ position }) => formatFen(position)).at(-1),
    ).toMatch("2kr3r/8/3P4/8/8/8/8/R4RK1 b - -");
    expect(compiled.replay(GAMES, false, SAMPLES)).toBe(3);
    // Without White's king.
    bytes.writeInt16LE(1, stepAt(GAMES, 2));
    expect(compiled.replay(GAMES, false, SAMPLES)).toBe(ILLEGAL_GAME);
  });

  test("a game that cannot be read is named, and the others are kept", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const games = await read('[Round "1"]\n\n1. e4 e4 1-0\n\n[Round "2"]\n\n1. d4 d5 1-0');
    expect(games.map(({ steps }) => steps.length)).toEqual([2]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/a\.pgn:3: game 1.*e4.*left out/)]]);
  });
});
