// A state that has been through a Proxy, JSON or postMessage is only data. Its game is replayed, which also checks it.
import { describeFenError, formatFen, parseFen } from "@ferz/board";
import { type Game, gameFrom } from "@ferz/movegen";
import { describeSanError, playSan } from "@ferz/notation";
import { boardOf, COLORS, notate } from "./names";
import type { Board, GameState, Square } from "./types";

const copies = new WeakMap<GameState, Game>();

function refuse(reason: string): never {
  throw new TypeError(`This is not a valid game state: ${reason}.`);
}

/** `originals` has the games of the states that Ferz made, where the replay can start. */
export function gameOfCopy(state: GameState, originals: WeakMap<GameState, Game>): Game {
  // A copy is not frozen, so it may have changed since.
  const remembered = copies.get(state);
  if (remembered && !mismatch(state, remembered)) return remembered;

  const unchecked = new Set<GameState>();
  let earliest: GameState | undefined = state;
  do {
    if (typeof earliest?.fen !== "string") refuse("it has no FEN");
    if (earliest.chess960 !== state.chess960 || typeof state.chess960 !== "boolean")
      refuse("its chess960 is wrong");
    if (unchecked.has(earliest)) refuse("its history runs in a circle");
    unchecked.add(earliest);
    earliest = earliest.previous;
  } while (earliest && !originals.has(earliest));

  const [first, ...later] = [...unchecked].reverse();
  const game = later.reduce(replay, replay(earliest ? originals.get(earliest) : undefined, first));
  copies.set(state, game);
  return game;
}

function replay(before: Game | undefined, copy: GameState): Game {
  const game = before ? gameAfter(before, copy) : startOf(copy);
  const field = mismatch(copy, game);
  return field ? refuse(`after ${game.plies} half-moves, its ${field} does not fit the rest`) : game;
}

function startOf({ fen, chess960 }: GameState): Game {
  const position = parseFen(fen, { chess960 });
  return position.ok ? gameFrom(position.value) : refuse(describeFenError(position.error));
}

function gameAfter(before: Game, { lastMove }: GameState): Game {
  const game = playSan(before, String(lastMove?.uci), { nullMoves: true });
  return game.ok ? game.value : refuse(`in its history, ${describeSanError(game.error)}`);
}

/** The first field that says something else than the game does. */
function mismatch(copy: GameState, { position, previous, lastMove }: Game): keyof GameState | undefined {
  if (copy.fen !== formatFen(position)) return "fen";
  if (copy.turn !== COLORS[position.turn]) return "turn";
  if (!isSameBoard(copy.board ?? {}, boardOf(position))) return "board";
  if (Boolean(copy.previous) !== Boolean(previous)) return "previous";
  const move = previous && notate(previous.position, lastMove, position, copy.chess960);
  const fields = ["from", "to", "promotion", "san", "uci"] as const;
  return fields.every((field) => copy.lastMove?.[field] === move?.[field]) ? undefined : "lastMove";
}

const isSameBoard = (a: Board, b: Board): boolean =>
  (Object.keys({ ...a, ...b }) as Square[]).every(
    (square) => a[square]?.type === b[square]?.type && a[square]?.color === b[square]?.color,
  );
