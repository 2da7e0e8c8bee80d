import { formatFen } from "@ferz/board";
import type { Game } from "@ferz/movegen";
import { castledKing, destination, kindOf, type Move, MoveKind, origin, squareName } from "@ferz/types";
import type { BoardProps } from "./board";
import type { Step } from "./placement";

/** Castling is shown as the king's move. */
function stepOf(move: Move): Step {
  const to = kindOf(move) === MoveKind.Castle ? castledKing(move) : destination(move);
  return { from: squareName(origin(move)), to: squareName(to) };
}

/** What a board shows of a game. */
export function stageOf(game: Game): Pick<BoardProps, "fen" | "lastMove" | "check"> {
  return {
    fen: formatFen(game.position),
    lastMove: game.previous && stepOf(game.lastMove),
    check: game.position.inCheck(),
  };
}
