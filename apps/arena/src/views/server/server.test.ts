import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { unwrap } from "@ferz/types";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { MAX_CURVE_POINTS } from "../model/curve";
import { applyEvent, RECENT_GAMES } from "../model/view";
import { MAX_BACKLOG_BYTES } from "./feed";
import { startWatch } from "./server";
import { ScriptedMatch } from "./testing";

const feedOf = (watch) => `${watch.url.replace("http", "ws")}feed`;

/** Follows the feed as the page does. */
async function join(watch) {
  const socket = new WebSocket(feedOf(watch), { origin: new URL(watch.url).origin });
  const viewer = { socket, view: null, closed: once(socket, "close") };
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    viewer.view = message.type === "snapshot" ? message.view : message.events.reduce(applyEvent, viewer.view);
  });
  await once(socket, "message");
  return viewer;
}

test("viewers end with the same view, whenever they joined", async () => {
  const watch = unwrap(await startWatch(0));
  const match = new ScriptedMatch();
  const events = [match.start(), ...match.game(0), ...match.game(1, 1), ...match.game(2).slice(0, 3)];
  const viewers = [];
  for (const event of events) {
    viewers.push(await join(watch));
    watch.notify(event);
  }
  await watch.close();
  const expected = JSON.parse(JSON.stringify(events.reduce(applyEvent, null)));
  expect(expected.boards[0].moves).toHaveLength(2);
  for (const viewer of viewers) {
    await viewer.closed;
    expect(viewer.view).toEqual(expected);
  }
});

test("a stalled viewer is cut off, and another misses nothing", async () => {
  const watch = unwrap(await startWatch(0));
  const [stalled, lively] = [await join(watch), await join(watch)];
  stalled.socket.pause();
  // Twice the backlog also fills what the system buffers.
  const rounds = 10;
  const book = "x".repeat(MAX_BACKLOG_BYTES / 4);
  const start = new ScriptedMatch().start();
  for (let seed = 1; seed <= rounds; seed++) {
    watch.notify({ ...start, match: { ...start.match, book, seed } });
    while (lively.view?.match.seed !== seed) await sleep(5);
  }
  stalled.socket.resume();
  await stalled.closed;
  expect(stalled.view?.match.seed ?? 0).toBeLessThan(rounds);
  await watch.close();
});

test("a stalled viewer does not keep the arena from ending", async () => {
  const watch = unwrap(await startWatch(0));
  const { socket } = await join(watch);
  onTestFinished(() => socket.terminate());
  socket.pause();
  await watch.close();
  await expect(fetch(watch.url)).rejects.toThrow();
});

test.each([
  ["another site", () => ({ origin: "https://example.com" })],
  ["another port", () => ({ origin: "http://127.0.0.1:1" })],
  ["a file", () => ({ origin: "null" })],
  [
    "a name that points at loopback",
    (port) => ({ origin: `http://example.com:${port}`, host: `example.com:${port}` }),
  ],
])("a page from %s is refused", async (_, headersFor) => {
  const watch = unwrap(await startWatch(0));
  onTestFinished(watch.close);
  const socket = new WebSocket(feedOf(watch), { headers: headersFor(new URL(watch.url).port) });
  await expect(once(socket, "open")).rejects.toThrow(/403/);
});

test("a port in use is an error in words", async () => {
  const watch = unwrap(await startWatch(0));
  onTestFinished(watch.close);
  expect((await startWatch(Number(new URL(watch.url).port))).error).toMatch(/in use.*another port/);
});

test("the view of a long match stays small, and its curve spans the match", () => {
  const match = new ScriptedMatch();
  const view = applyEvent(null, match.start());
  const finished = match.game(0).at(-1);
  for (let finishedGames = 1; finishedGames <= 10_001; finishedGames++)
    applyEvent(view, { ...finished, standings: { ...finished.standings, finishedGames } });
  const games = view.curve.points.map((point) => point.games);
  expect(view.recent).toHaveLength(RECENT_GAMES);
  expect(games.length).toBeLessThanOrEqual(MAX_CURVE_POINTS);
  expect([games[0], games[1], games.at(-1)]).toEqual([32, 64, 10_001]);
});
