import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { readParameters } from "../settings/parameters";
import { Spsa } from "../stats/spsa";
import { collector, engine, scratch, settings } from "../testing";
import { resumeMatch, startMatch } from "./match";
import { parseSpsa, planTune } from "./tune";

const USUAL = unwrap(parseSpsa([]));
const MARGIN = { name: "Margin", type: "int", start: 20, min: 0, max: 100, cEnd: 5, rEnd: 0.002 };
const read = (text) => readParameters(text, "spsa.txt", USUAL);

const planOf = (text, games, request = {}) =>
  planTune(
    { engine: engine(["tunable"]), parameters: text && unwrap(read(text)), spsa: USUAL, ...request },
    settings({ games, rules: { resign: { movecount: 1, score: 900, twosided: false } } }),
  );

test.each([
  "Margin, int, 20, 0, 100, 5, 0.002",
  "My tune\r\n\r\nname,type,value,min,max,c_end,r_end\r\n# first\r\nMargin,INT,20.0,0.0,100.0,5,2e-3,\r\n",
  '"Margin";"int";20;0;100;5;0.002',
  "Margin\tint\t20\t0\t100",
  "Margin,20,0,100,5,0.002 # as Fishtest has it",
])("the parameter file %j", (text) => {
  expect(unwrap(read(text))).toEqual([MARGIN]);
});

test.each([
  ["a, int, 1, 0, 2\nb, int, 1", "spsa.txt:2: expected name, int or float"],
  ["a int 1 0 2\nb, int, 1, 0, 2", "spsa.txt:1: expected name, int or float"],
  ["a, bool, 1, 0, 2", 'the type of a is "bool"'],
  ["a;float;0,5;0;2", '"0,5" is not a number'],
  ["a, int, 3, 0, 2", "a starts at 3, outside 0 to 2"],
  ["a, int, 1, 0, 2, 0, 0.002", "must be above 0"],
  ["a, int, 1, 0, 2\nA, int, 1, 0, 2", "spsa.txt:2: A is listed twice"],
  ["\n", "spsa.txt holds no parameters"],
])("%j is refused", (text, error) => {
  expect(read(text).error).toContain(error);
});

test.each([
  ["Absent, int, 1, 0, 2", {}, 'has no option "Absent"'],
  ["Margin, int, 1, 0, 200", {}, "takes 0 to 100 for Margin, not 0 to 200"],
  ["Margin, float, 1, 0, 2", {}, "takes only whole numbers for Margin"],
  [undefined, {}, "give --params FILE"],
  [undefined, { only: ["x*"] }, 'has no parameter "x*"; it has Margin, Hash'],
])("%j %j is an error before the first game", async (text, request, error) => {
  expect((await planOf(text, 2, request)).error).toContain(error);
});

test("the nudge and the step follow the usual schedule", () => {
  const parameter = { ...MARGIN, type: "float" };
  const measure = (iteration) => {
    const spsa = new Spsa({ ...USUAL, parameters: [parameter], iterations: 1000 }, 1);
    const [[plus], [minus]] = spsa.trial(iteration);
    spsa.update(iteration, 1);
    return [Math.abs(plus - minus) / 2, (spsa.values[0] - 20) * Math.sign(plus - minus)];
  };
  // c = 5 × 1000^0.101, and the step is 0.002 × 5² × (1100 / 101)^0.602 / c.
  expect(measure(0)).toEqual([expect.closeTo(10.0455, 3), expect.closeTo(0.020957, 5)]);
  expect(measure(999)).toEqual([expect.closeTo(5, 9), expect.closeTo(0.01, 9)]);
});

const BOTH = "Margin, int, 20, 0, 100, 10, 0.04\nWeight, float, 0.6, 0, 1, 0.1, 0.04";

test("a tune finds the optimum of a scripted engine", async () => {
  const { values } = unwrap(await startMatch(unwrap(await planOf(BOTH, 1000)), undefined));
  expect(Math.abs(values[0] - 70)).toBeLessThan(8);
  expect(Math.abs(values[1] - 0.25)).toBeLessThan(0.08);
});

test("a tune that is stopped in the middle of a pair resumes on the same path", async () => {
  const plan = unwrap(await planOf(BOTH, 20));
  const [unbroken, resumed] = [[], []];
  const expected = unwrap(await startMatch(plan, undefined, { observers: collector(unbroken) }));

  const directory = scratch("tune");
  const stop = new AbortController();
  const observers = collector([], (count) => count === 9 && stop.abort());
  await startMatch(plan, directory, { observers, signal: stop.signal });
  const { values } = unwrap(await resumeMatch(directory, { observers: collector(resumed) }));
  expect(values).toEqual(expected.values);
  expect(values).not.toEqual([20, 0.6]);
  expect(resumed.map(({ trial }) => trial)).toEqual(unbroken.map(({ trial }) => trial));
});
