import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { engine, play } from "../testing";
import { resumeMatch } from "./match";

const sprt = { elo0: 0, elo1: 100, alpha: 0.05, beta: 0.05, model: "logistic" };
const timed = { limits: { movetime: 1 } };

test.each([
  [["crash-third"], {}, "crashed"],
  [["move", "a1a1"], {}, "makes an illegal move"],
  [["silent"], {}, "sent no bestmove"],
  [["silent"], timed, "oversteps the time with no move sent"],
  [["endless-line"], {}, "kept writing"],
])("a base that is %j under %j ends an SPRT with no verdict", async (behaviour, spec, deed) => {
  const rules = behaviour[0] === "silent" ? { patience: 1000 } : {};
  const base = engine(behaviour, { name: "base", ...spec });
  const { result } = await play([engine([], { limits: { movetime: 60_000 } }), base], {
    games: 100,
    sprt,
    rules,
  });
  expect(result).toMatchObject({ games: 1, halted: true, complete: false, sprt: { accepted: null } });
  expect(result.verdict).toContain(`There is no verdict: base broke down in game 1, where Black ${deed}`);
});

test("a late move is only a loss, and the verdict counts it", async () => {
  const { result } = await play([engine(), engine(["slow", "20"], timed)], { games: 2, sprt });
  expect(result).toMatchObject({ wins: 2, halted: false, complete: true });
  expect(result.verdict).toMatch(/ Faults decided 2 of the 2 games\.$/);
});

test("a halted SPRT goes on only with `recover`, which it then keeps", async () => {
  const { directory, result } = await play([engine(), engine(["move", "a1a1"])], { games: 4, sprt });
  expect(unwrap(await resumeMatch(directory))).toEqual(result);
  const recovered = unwrap(await resumeMatch(directory, { recover: true }));
  expect(recovered).toMatchObject({ wins: 4, halted: false, complete: true });
  expect(unwrap(await resumeMatch(directory))).toEqual(recovered);
});

test("a breakdown halts a tune", async () => {
  const parameters = [{ name: "Hash", type: "int", start: 9, min: 1, max: 64, cEnd: 1, rEnd: 0.1 }];
  const tune = { parameters, iterations: 5, alpha: 0.6, gamma: 0.1, aRatio: 0.1 };
  const { result } = await play([engine(["crash"]), engine(["crash"])], { games: 10, tune });
  expect(result).toMatchObject({ games: 1, halted: true });
});
