import { describe, expect, test } from "vitest";
import { applyMove, createInitialGameState } from "..";
import { gameOf } from "../state";
import { explained } from "./explain";
import { judge } from "./judge";

function lineOf(state, text, score) {
  let at = state;
  const moves = text.split(" ").map((san) => {
    const next = applyMove(at, san);
    if (next.error) throw new Error(next.error);
    at = next.state;
    return at.lastMove;
  });
  return {
    moves,
    score,
    ...(text.endsWith("#") && { mate: Math.sign(score) * Math.ceil(moves.length / 2) }),
  };
}

/** Black plays the first move of `played`, where `best` was better. No engine is asked. */
function why(board, played, best, loss = 250) {
  const before = createInitialGameState(`${board} b`);
  const [move, ...replies] = played.split(" ");
  const { state } = applyMove(before, move);
  const review = judge(
    "black",
    state.lastMove,
    [lineOf(before, best, 0)],
    lineOf(state, replies.join(" "), loss),
  );
  return explained(review, gameOf(state));
}

const arrowsOf = ({ arrows }) => arrows.map(({ color, from, to }) => `${color} ${from}${to}`);

test.each([
  [
    "hangingPiece",
    "6k1/5pp1/5n1p/8/8/8/5PPP/3R2K1",
    "Nd5 Rxd5 Kh7 g3",
    "Kh7 g3",
    "It leaves a knight hanging to Rxd5.",
  ],
  [
    "fork",
    "r3k3/7p/8/3N4/8/8/7P/6K1",
    "h6 Nc7+ Kd7 Nxa8 Kc6 Kg2",
    "Kd7 Kg2",
    "It loses a rook to the fork Nc7+.",
  ],
  [
    "skewer",
    "q7/7p/8/k7/8/8/2K4P/7R",
    "h6 Ra1+ Kb5 Rxa8 Kc5",
    "Qxh1 Kd3",
    "It loses the queen to the skewer Ra1+.",
  ],
  [
    "pin",
    "3qk3/5p1p/8/8/8/8/5P1P/R4K2",
    "Qe7 Re1 Qxe1+ Kxe1 Kd7",
    "Kf8 Kg2",
    "It loses the queen for a rook to the pin Re1.",
  ],
  [
    "discoveredAttack",
    "3q2k1/p4ppp/8/8/8/3B4/5PPP/3R2K1",
    "a6 Bxh7+ Kxh7 Rxd8 a5",
    "Qe7 g3",
    "It loses the queen and a pawn for a bishop to the discovered attack Bxh7+.",
  ],
  [
    "trappedPiece",
    "6k1/5ppp/4b3/8/8/8/PPP5/2K5",
    "Bxa2 b3 h6 Kb2 Bxb3 cxb3 Kh7",
    "h6 b3",
    "It loses a bishop for two pawns to b3 and then the trap Kb2.",
  ],
  [
    "promotion",
    "8/8/3k4/P7/8/8/8/6K1",
    "Ke5 a6 Kd6 a7 Kc7 a8=Q Kb6",
    "Kc6 a6",
    "It lets a pawn promote after a6.",
  ],
  [
    "backRankMate mate",
    "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1",
    "Rd2 Re8#",
    "h6 h3",
    "It allows a back-rank mate in 1.",
  ],
])("%s", (motifs, board, played, best, reason) => {
  expect(why(board, played, best)).toMatchObject({ reason, motifs: motifs.split(" ") });
});

test("the refutation ends where the material is won, and the arrows draw the tactic", () => {
  const review = why("r3k3/7p/8/3N4/8/8/7P/6K1", "h6 Nc7+ Kd7 Nxa8 Kc6 Kg2 Kb7", "Kd7 Kg2");
  expect(review.refutation.map(({ san }) => san)).toEqual(["Nc7+", "Kd7", "Nxa8"]);
  expect(arrowsOf(review)).toEqual(["red d5c7", "yellow c7a8", "yellow c7e8"]);
});

test("a tactic that was missed has a field of its own", () => {
  const review = why("6k1/7p/8/8/3n4/8/7P/R3K3", "h6 Kd2 h5", "Nc2+ Kd2 Nxa1 Kc1");
  expect(review).toMatchObject({
    reason: "It misses the chance to win a rook with the fork Nc2+.",
    motifs: [],
    missed: { motifs: ["fork"] },
  });
});

test("a capture that comes out level may still fail to a tactic", () => {
  expect(why("Rr2k3/7p/8/3N4/8/8/7P/6K1", "Rxa8 Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kg2").motifs).toEqual(["fork"]);
});

test("to take back is not to win material", () => {
  const before = applyMove(createInitialGameState("6k1/5ppp/2p5/3n4/8/2N5/5PPP/6K1 w"), "Nxd5").state;
  const { state } = applyMove(before, "h6");
  const review = judge("black", state.lastMove, [lineOf(before, "cxd5 Kf1", 0)], lineOf(state, "Ne3", 400));
  expect(explained(review, gameOf(state)).reason).toBe("It misses the recapture cxd5.");
});

test("a checker that the king just takes has forked nothing", () => {
  const review = why("4Rrk1/pp4pp/8/5b2/8/3B4/PPP5/2K5", "a6 Rxf8+ Kxf8 Bxf5 h6", "Rxe8 Bxf5 h6");
  expect(review).toMatchObject({ reason: "It loses a bishop to Rxf8+.", motifs: [] });
});

test("a mate that a pinned piece could have blocked uses the pin", () => {
  expect(why("7k/p5rp/8/8/8/8/1B6/1K1R4", "a6 Rd8#", "h6 Ka1").motifs).toEqual(["pin", "mate"]);
});

describe("no reason is given", () => {
  test.each([
    ["for an even exchange", "3r2k1/5pp1/2n4p/8/8/7P/5PP1/3R2K1", "Kh7 Rxd8 Nxd8 g3", "g6 g3"],
    ["for a line that stops before the recapture", "3r2k1/5pp1/2n4p/8/8/7P/5PP1/3R2K1", "Kh7 Rxd8", "g6 g3"],
    [
      "for a pawn that is given up later on",
      "6k1/p4pp1/7p/8/8/8/5PPP/1R4K1",
      "Kh7 h3 Kg6 Ra1 h5 Rxa7 f6",
      "a5 g3",
    ],
    [
      "for a piece that the best move loses too",
      "r3k3/2N4p/8/8/8/8/7P/6K1",
      "Kf8 Nxa8 Ke7 Kg2",
      "Kd7 Nxa8 Kc6 Kg2",
    ],
  ])("%s", (_name, board, played, best) => {
    expect(why(board, played, best)).toMatchObject({
      reason: "The position gets worse.",
      motifs: [],
      arrows: [],
    });
  });

  test("for a rook, where the score hardly falls", () => {
    expect(why("r3k3/7p/8/3N4/8/8/7P/6K1", "h6 Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kg2", 40).motifs).toEqual([]);
  });

  test("for a pawn, where far more was lost", () => {
    const game = ["6k1/p4pp1/7p/8/8/8/5PPP/R5K1", "Kh7 Rxa7 Kg6", "a5 g3"];
    expect([why(...game, 150).reason, why(...game, 800).reason]).toEqual([
      "It loses a pawn to Rxa7.",
      "The position gets worse.",
    ]);
  });
});
