const ferz = require("ferz");
const exercise = require("../exercise.cjs");

test("the library works with no transform", async () => {
  const [{ state }] = ferz.fromPgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  expect(await exercise(ferz, state)).toBe(process.env.EXPECTED);
}, 120_000);
