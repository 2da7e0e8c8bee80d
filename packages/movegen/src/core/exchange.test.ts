import { expect, test } from "vitest";
import { gameAt, moveNamed } from "../arbitraries";
import { exchangeAtLeast } from "./exchange";

test.each([
  ["a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100],
  ["a defended pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400],
  ["a battery against one defender", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100],
  ["a battery against a battery", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", -400],
  ["a king that may recapture", "4k3/3p4/8/8/8/8/8/3RK3 w", "d1d7", -400],
  ["a king that may not", "4k3/3p4/8/8/8/8/3R4/3RK3 w", "d2d7", 100],
  ["en passant", "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 0],
  ["a promotion that is taken", "r3k3/1P6/8/8/8/8/8/4K3 w", "b7b8", -100],
])("the exchange value of %s", (_, fen, name, value) => {
  const { position } = gameAt(fen);
  const move = moveNamed(position, name);
  expect([exchangeAtLeast(position, move, value), exchangeAtLeast(position, move, value + 1)]).toEqual([
    true,
    false,
  ]);
});
