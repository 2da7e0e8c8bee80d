import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { parseEngineSpec, withShared } from "./engine-spec";
import { parseTimeControl } from "./limits";
import { isWeakened, strengthFor } from "./strength";

test.each([
  ["10+0.1", { base: 10_000, increment: 100 }],
  ["40/2:30", { base: 150_000, increment: 0, moves: 40 }],
  ["0 + .5s", { base: 0, increment: 500 }],
  ["inf/10+0.1", { base: 10_000, increment: 100 }],
  ["0/60", { base: 60_000, increment: 0 }],
  ...["", "0", "10+", "-1", "10,5+1", "-1/10"].map((text) => [text, undefined]),
])("the time control %j", (text, expected) => {
  expect(parseTimeControl(text).value).toEqual(expected);
});

test("an engine's own limits replace the match's, and values keep their = and spaces", () => {
  const defaults = { ferz: { command: "node", args: ["ferz.js"] }, limits: { nodes: 5, depth: 3 } };
  const spec = unwrap(parseEngineSpec(["ferz", "arg=--x=1", "option.Move Overhead=5", "Depth=9"], defaults));
  expect(spec).toMatchObject({ command: { args: ["ferz.js", "--x=1"] }, options: [["Move Overhead", "5"]] });
  expect(spec.limits).toEqual({ depth: 9 });
  expect(parseEngineSpec(["ferz", "tc=1", "movetime=1"], defaults).error).toContain("not both");
});

test("Stockfish is never sent a strength outside its range, and is handicapped only below it", () => {
  const advertised = [
    { name: "UCI_LimitStrength", type: "check" },
    { name: "UCI_Elo", type: "spin", min: 1350, max: 2850 },
  ];
  const at = (elo, id = "Stockfish 15.1") => strengthFor(elo, id, advertised);
  const setTo = (elo) => [
    ["UCI_LimitStrength", "true"],
    ["UCI_Elo", elo],
  ];
  expect(at(1500).value).toEqual({ options: setTo("1500"), handicap: 0 });
  expect(at(1200).value.options).toEqual(setTo("1350"));
  expect(at(1200).value.handicap).toBeGreaterThan(at(1300).value.handicap);
  expect(at(2851).error).toBe("can play at 1100 to 2850 Elo, not at 2851");
  expect(at(1200, "Other").error).toBe("can play at 1350 to 2850 Elo, not at 1200");
});

const FERZ = { ferz: { command: "ferz" }, limits: { tc: { base: 1, increment: 0 }, nodes: 5 } };

test.each([
  [["proto=uci", "st=0.25", "plies=7"], { limits: { movetime: 250, depth: 7 } }],
  [["tc=1:30+1"], { limits: { tc: { base: 90_000, increment: 1000 } } }],
  [["tc=inf"], { limits: { tc: undefined, nodes: 5 } }],
  [['args=--net "my net.bin"', "arg=a b"], { command: { args: ["--net", "my net.bin", "a b"] } }],
  [["timemargin=0", "restart=on"], { margin: 0, restart: true }],
  [withShared(["depth=3"], ["plies=9", "nodes=2"]), { limits: { depth: 3, nodes: 2 } }],
])("the words %j of fastchess", (words, expected) => {
  expect(unwrap(parseEngineSpec(["ferz", ...words], FERZ))).toMatchObject(expected);
});

test.each([
  [["proto=xboard"], "proto=xboard: expected uci"],
  [["st=1", "movetime=5"], "keep one"],
  [["tc=inf"], "needs another limit"],
])("%j is refused", (words, error) => {
  const defaults = { ...FERZ, limits: { tc: FERZ.limits.tc } };
  expect(parseEngineSpec(["ferz", ...words], defaults).error).toContain(error);
});

test("the top Skill Level weakens no engine, so it excuses no warning", () => {
  expect(["0", "19", "20"].map((level) => isWeakened([["Skill Level", level]]))).toEqual([true, true, false]);
});
