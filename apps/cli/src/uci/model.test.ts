// Random conversations with the real process, checked against a model of what each `go` is owed.
import { setTimeout as pause } from "node:timers/promises";
import { formatFen, START_FEN } from "@ferz/board";
import { gameHistory, legalMoves } from "@ferz/movegen";
import { anyGames, gameAt } from "@ferz/movegen/arbitraries";
import { formatUciMove } from "@ferz/notation";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestMoveOf, expectSoundSearch, Gui, scoredInfos } from "./testing";

const count = (gui, word) => gui.lines.filter((line) => line.startsWith(word)).length;
const isHeld = (search) =>
  search?.game !== undefined && !search.stopped && (search.infinite || search.pondering);

/** Commands gather in `unsent` until a step writes them, so they arrive in lumps of any size. */
const step = (name, run) => ({
  check: () => true,
  run: async (model, gui) => run(model, gui),
  toString: () => name,
});
const say = (line, change = () => {}) =>
  step(line, (model) => {
    model.unsent += `${line}\n`;
    change(model);
  });

function write(model, gui, length = model.unsent.length) {
  gui.child.stdin.write(model.unsent.slice(0, length));
  model.unsent = model.unsent.slice(length);
}

function position(game) {
  const [start, ...later] = gameHistory(game);
  const moves = later.map(({ lastMove }) => formatUciMove(lastMove, true));
  return say(`position fen ${formatFen(start.position)} moves ${moves.join(" ")}`, (model) => {
    model.game = game;
  });
}

const go = ([mode, depth, pick]) =>
  step(`go ${mode} depth ${depth} pick ${pick}`, (model) => {
    const { game, lines, chess960, searches } = model;
    const legal = (game ? legalMoves(game.position) : []).map((move) => formatUciMove(move, chess960));
    const only = pick === null ? undefined : legal[pick % legal.length];
    const limit = mode === "infinite" ? "" : `depth ${depth}`;
    model.unsent += `go ${mode} ${limit} ${only ? `searchmoves ${only}` : ""}\n`;
    if (isHeld(searches.at(-1))) searches.at(-1).stopped = true;
    searches.push({
      game,
      chess960,
      depth,
      only,
      lines: only ? 1 : Math.min(lines, legal.length),
      infinite: mode === "infinite",
      pondering: mode === "ponder",
    });
  });

const badPosition = say("position fen 8/8 w", (model) => {
  model.game = undefined;
});

const stop = say("stop", (model) => {
  for (const search of model.searches.slice(model.settled)) search.stopped = true;
});
const ponderHit = say("ponderhit", (model) =>
  Object.assign(model.searches.at(-1) ?? {}, { pondering: false }),
);
const isReady = say("isready", (model) => model.pings++);
const option = (name, value, setting = "unmodelled") =>
  say(`setoption name ${name} value ${value}`, (model) => Object.assign(model, { [setting]: value }));

/** Waits for all that is due, and checks that nothing more has come. */
const settle = step("settle", async (model, gui) => {
  await isReady.run(model, gui);
  write(model, gui);
  model.settled = model.searches.length - Number(isHeld(model.searches.at(-1)));
  await gui.waitFor(() => count(gui, "readyok") >= model.pings && count(gui, "bestmove") >= model.settled);
  expect([count(gui, "readyok"), count(gui, "bestmove")]).toEqual([model.pings, model.settled]);
});

const writePart = ([length, milliseconds]) =>
  step(`write ${length} characters, wait ${milliseconds} ms`, (model, gui) => {
    write(model, gui, length);
    return pause(milliseconds);
  });

const goes = fc
  .tuple(
    fc.constantFrom("", "wtime 9000000 btime 9000000", "infinite", "ponder"),
    fc.integer({ min: 2, max: 6 }),
    fc.option(fc.nat(50), { freq: 2 }),
  )
  .map(go);

const steps = fc.commands(
  [
    goes,
    goes,
    fc.oneof({ arbitrary: anyGames.map(position), weight: 6 }, fc.constant(badPosition)),
    fc.constantFrom(stop, ponderHit),
    fc.constantFrom(stop, isReady, say("ucinewgame"), say("hello"), say("")),
    fc.oneof(
      fc.integer({ min: 1, max: 4 }).map((lines) => option("MultiPV", lines, "lines")),
      fc.boolean().map((on) => option("UCI_Chess960", on, "chess960")),
      fc.integer({ min: 1, max: 8 }).map((size) => option("Hash", size)),
      fc.integer({ min: 1, max: 2 }).map((threads) => option("Threads", threads)),
    ),
    fc.tuple(fc.nat(2000), fc.nat(5)).map(writePart),
    fc.constant(settle),
  ],
  { maxCommands: 100, size: "max" },
);

function expectOwedAnswers(output, searches) {
  const answers = output.join("\n").match(/[\s\S]*?^bestmove.*/gm) ?? [];
  expect(answers).toHaveLength(searches.length);
  for (const [index, search] of searches.entries()) {
    const lines = answers[index].split("\n").filter((line) => !line.startsWith("info string"));
    if (!search.game) {
      expect(lines.at(-1)).toBe("bestmove (none)");
      expect(scoredInfos(lines)).toEqual([]);
      continue;
    }
    expectSoundSearch(lines, search.game, search.chess960);
    if (search.only) expect(bestMoveOf(lines)).toBe(search.only);
    if (search.lines === 0) continue;

    const last = scoredInfos(lines).at(-1);
    expect(last.multipv).toBeLessThanOrEqual(search.lines);
    // Under a clock, a forced move or a mate may be played sooner.
    const isObvious = search.lines === 1 && (search.only || legalMoves(search.game.position).length === 1);
    const hasMate = scoredInfos(lines).some(({ score }) => "mate" in score);
    if (search.stopped || isObvious || hasMate) continue;
    expect([last.depth, last.multipv]).toEqual([search.depth, search.lines]);
  }
}

test("each go gets one bestmove, for its own position and options, in any order and timing", async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (commands) => {
      const gui = new Gui();
      const game = gameAt(START_FEN);
      const model = { game, lines: 1, chess960: false, searches: [], settled: 0, pings: 0, unsent: "" };
      await fc.asyncModelRun(() => ({ model, real: gui }), [...commands, settle, stop, settle]);
      expect(await gui.quit()).toBe(0);
      expectOwedAnswers(gui.lines, model.searches);
    }),
    { numRuns: Number(process.env.FERZ_RUNS ?? 15), endOnFailure: true },
  );
});
