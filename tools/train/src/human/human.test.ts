import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startPosition } from "@ferz/board";
import { run, scratchDirectory } from "@ferz/command/testing";
import { startEngine } from "@ferz/engine";
import { chancesOf, decodeModel, FITTED_DEPTH } from "@ferz/human";
import { gameFrom } from "@ferz/movegen";
import { formatUciMove } from "@ferz/notation";
import { expect, test } from "vitest";
import { ratedGames } from "./rated-games";

const TOOL = ["--import", import.meta.resolve("tsx"), join(import.meta.dirname, "../main.ts")];

const gameText = (tags, moves = "1. e4 e5") =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}\n${moves} *\n\n`;

test("only people's rated games that may be slower than bullet are read", async () => {
  const rated = { WhiteElo: 1500, BlackElo: 1600 };
  const path = join(scratchDirectory(), "games.pgn");
  const games = [
    { ...rated, Round: "blitz", TimeControl: "120+2" },
    { whiteelo: " 1500", BLACKELO: "1600?", Round: "no clock", TimeControl: "-" },
    { ...rated, TimeControl: "120+1" },
    { ...rated, Event: "Rated Bullet game" },
    { ...rated, BlackTitle: "BOT" },
    { ...rated, WhiteElo: "?" },
  ];
  writeFileSync(path, `\ufeff${games.map((tags) => gameText(tags)).join("")}`.replaceAll("\n", "\r\n"));
  const read = [];
  for await (const { pgn, isKnownSlow } of ratedGames([path]))
    read.push([pgn.tags.get("Round"), isKnownSlow]);
  expect(read).toEqual([
    ["blitz", true],
    ["no clock", false],
  ]);
});

test("the model learns that two ratings open differently, and a cut run ends on the same file", async () => {
  const cwd = scratchDirectory();
  const games = [
    gameText({ WhiteElo: 900, BlackElo: 900 }, "1. h4 a5"),
    gameText({ WhiteElo: 2200, BlackElo: 2200 }, "1. c4 e5"),
    gameText({ WhiteElo: 1500, BlackElo: 1500 }, "1. e5"),
  ];
  writeFileSync(join(cwd, "games.pgn.gz"), gzipSync(games.join("").repeat(40)));
  const fit = async () => {
    const command = "human games.pgn.gz --out model --work work --epochs 60 --concurrency 1";
    expect(await run(process.execPath, [...TOOL, ...command.split(" ")], { cwd })).toMatchObject({ code: 0 });
    return readFileSync(join(cwd, "model"));
  };
  const file = await fit();

  const engine = startEngine();
  const survey = await engine.survey({ game: gameFrom(startPosition()), limits: {} }, FITTED_DEPTH);
  await engine.dispose();
  const chanceAt = (rating, name) =>
    chancesOf(decodeModel(file), startPosition(), survey, { rating, sharpness: 1, care: 0 })[
      survey.moves.findIndex((move) => formatUciMove(move, false) === name)
    ];
  expect(chanceAt(900, "h2h4")).toBeGreaterThan(0.9);
  expect(chanceAt(2200, "c2c4")).toBeGreaterThan(0.9);

  const choices = join(
    cwd,
    "work",
    readdirSync(join(cwd, "work")).find((name) => name.endsWith(".training")),
  );
  truncateSync(choices, (statSync(choices).size >> 1) + 7);
  expect((await fit()).equals(file)).toBe(true);
});
