/** @jest-environment jsdom */
const ferz = require("ferz");

test("the rules and the engine work where Jest plays a browser", async () => {
  const move = await ferz.chooseMove(ferz.createInitialGameState(), "easy");
  expect(ferz.applyMove(ferz.createInitialGameState(), move).state.turn).toBe("black");
}, 120_000);
