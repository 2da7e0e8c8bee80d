import { inspect } from "node:util";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { expect, test } from "vitest";
import {
  applyMove,
  createInitialGameState,
  fromPgn,
  getDrawReason,
  getHistory,
  getLegalMoves,
  toPgn,
} from ".";

const [{ state: ALMOST_DRAWN }] = fromPgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
const viaJson = (state) => JSON.parse(JSON.stringify(state));
const deepProxy = (value) =>
  value && typeof value === "object"
    ? new Proxy(value, { get: (target, key) => deepProxy(target[key]) })
    : value;

function viaMessage(state) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(state);
  return receiveMessageOnPort(port2).message;
}

const COPIERS = Object.entries({
  "a Proxy": (state) => new Proxy(state, {}),
  "a deep Proxy": deepProxy,
  "a deep Proxy of a copy": (state) => deepProxy(viaJson(state)),
  spreading: (state) => ({ ...state }),
  structuredClone,
  postMessage: viaMessage,
  JSON: viaJson,
});

test.each(COPIERS)("a state survives %s, with its repetitions", (_name, copy) => {
  const { state } = applyMove(copy(ALMOST_DRAWN), "Ng8");
  expect(getDrawReason(state)).toBe("threefold-repetition");
  expect(structuredClone(state).previous).toEqual(ALMOST_DRAWN);

  const [odd] = fromPgn('[Variant "Chess960"][FEN "4k3/P7/8/8/8/8/8/5KR1 w K"] 1. O-O -- 2. a8=N');
  expect(toPgn(copy(odd.state))).toBe(toPgn(odd.state));
});

test.each(COPIERS)("a game longer than any played over the board survives %s", (_name, copy) => {
  const [{ state }] = fromPgn("Nf3 Nf6 Ng1 Ng8 ".repeat(150));
  expect(getHistory(copy(state))).toHaveLength(600);
});

test("Node's console shows a state's values", () => {
  expect(inspect(ALMOST_DRAWN)).toContain("f6: { color: 'black', type: 'knight' }");
});

test.each([
  [(copy) => delete copy.board.e2, "its board does not fit"],
  [(copy) => Object.assign(copy, { turn: "white" }), "its turn does not fit"],
  [(copy) => Object.assign(copy, { fen: createInitialGameState().fen }), "its fen does not fit"],
  [(copy) => Object.assign(copy.lastMove, { uci: "e1e8" }), "in its history, e1e8 is not a legal move"],
  [(copy) => delete copy.previous, "its lastMove does not fit"],
])("a copy that is damaged, even after use, is refused (%#)", (damage, message) => {
  const copy = viaJson(ALMOST_DRAWN);
  expect(getLegalMoves(copy)).toEqual(getLegalMoves(ALMOST_DRAWN));
  damage(copy);
  expect(() => getLegalMoves(copy)).toThrow(message);
});

test("what is no state is refused", () => {
  const circular = viaJson(ALMOST_DRAWN);
  circular.previous.previous = circular;
  const forged = [
    undefined,
    null,
    "e4",
    {},
    { fen: "8/8 w", chess960: false },
    { ...ALMOST_DRAWN, previous: 7 },
    circular,
  ];
  for (const state of forged) expect(() => getLegalMoves(state)).toThrow("This is not a valid game state: ");
});
