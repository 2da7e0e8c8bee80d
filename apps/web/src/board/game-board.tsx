import { type GameState, isCheck, type Move } from "@ferz/api";
import { otherSide, PlayableBoard, type PlayableBoardProps, type Side } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import { type Gesture, lastStepOf } from "./board-moves";
import { PlayerBar } from "./player-bar";

interface GameBoardProps extends Omit<PlayableBoardProps<Gesture>, "fen" | "onMove"> {
  readonly state: GameState;
  readonly names: Record<Side, string>;
  readonly clockOf?: (side: Side) => ComponentChildren;
  readonly onMove: (move: Move) => void;
  /** Stands beside the board. */
  readonly children?: ComponentChildren;
}

/** The board, with a player on either side of it. */
export function GameBoard({
  state,
  names,
  clockOf,
  onMove,
  children,
  ...board
}: GameBoardProps): JSX.Element {
  const barOf = (side: Side, place: "top" | "bottom"): JSX.Element => (
    <PlayerBar state={state} side={side} name={names[side]} place={place}>
      {clockOf?.(side)}
    </PlayerBar>
  );
  return (
    <div class="table">
      {barOf(otherSide(board.bottom), "top")}
      <div class="board-row">
        {children}
        <PlayableBoard
          fen={state.fen}
          lastMove={lastStepOf(state)}
          check={isCheck(state)}
          {...board}
          onMove={({ move }) => onMove(move)}
        />
      </div>
      {barOf(board.bottom, "bottom")}
    </div>
  );
}
