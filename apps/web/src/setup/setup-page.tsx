import { createInitialGameState, type GameState } from "@ferz/api";
import { describeFenError, formatFen, parseFen } from "@ferz/board";
import { EditableBoard, formatPlacement, otherSide, type SetupTool, type Side } from "@ferz/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../controls/action";
import { FenField } from "../controls/fen-field";
import { SideChoice } from "../controls/side-choice";
import { endingOf } from "../ending";
import { Palette } from "./palette";
import { fenOf, type Setup, type SetupBoard, setupOf, withStep } from "./setup";

interface SetupPageProps {
  readonly board: SetupBoard;
  readonly onChange: (board: SetupBoard) => void;
  readonly onAnalyse: (state: GameState, bottom: Side) => void;
  readonly onPlay: (state: GameState) => void;
  readonly onCancel: () => void;
}

const CASTLING = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

export function SetupPage({ board, onChange, onAnalyse, onPlay, onCancel }: SetupPageProps): JSX.Element {
  const { steps, bottom } = board;
  const setup = steps[steps.length - 1];
  const [tool, setTool] = useState<SetupTool>("move");
  const change = (changes: Partial<Setup>): void => onChange(withStep(board, { ...setup, ...changes }));
  const undo = (): void => onChange({ ...board, steps: steps.slice(0, -1) });

  const { chess960, castling } = setup;
  const position = parseFen(fenOf(setup), { chess960 });
  const state = position.ok ? createInitialGameState(fenOf(setup), { chess960 }) : undefined;

  /** Whether that field of the FEN survives the rules. Without a legal position nobody can tell. */
  function allows(changes: Partial<Setup>, field: number): boolean {
    const tried = parseFen(fenOf({ ...setup, ...changes }), { chess960 });
    return tried.ok && formatFen(tried.value).split(" ")[field] !== "-";
  }
  const passed = [..."abcdefgh"]
    .map((file) => file + (setup.turn === "white" ? 6 : 3))
    .filter((enPassant) => allows({ enPassant }, 3));

  return (
    <main class="setup">
      <div class="board-row">
        <EditableBoard
          fen={fenOf(setup)}
          bottom={bottom}
          tool={tool}
          onChange={(men) => change({ men: formatPlacement(men) })}
        />
      </div>
      <aside class="card panel">
        <Palette tool={tool} onChoose={setTool} />
        <div class="actions">
          <Action icon="close" label="Cancel" onClick={onCancel} />
          <Action icon="trash" label="Clear" onClick={() => change({ men: formatPlacement(new Map()) })} />
          <Action icon="first" label="Start" onClick={() => change(setupOf(createInitialGameState()))} />
          <Action
            icon="back"
            label="Undo"
            shortcut="Control+z"
            onClick={steps.length > 1 ? undo : undefined}
          />
          <Action
            icon="flip"
            label="Flip"
            shortcut="f"
            onClick={() => onChange({ ...board, bottom: otherSide(bottom) })}
          />
          <Action
            icon="play"
            label="Play on"
            shortcut="p"
            onClick={state && !endingOf(state) ? () => onPlay(state) : undefined}
          />
          <Action
            icon="graph"
            label="Analyse"
            shortcut="a"
            onClick={state && (() => onAnalyse(state, bottom))}
          />
        </div>
        <SideChoice side={setup.turn} suffix="to move" onChoose={(turn) => change({ turn })} />
        <p class="muted" role="status">
          {position.ok
            ? "This position can be played."
            : `Not legal yet: ${describeFenError(position.error)}.`}
        </p>
        <div class="fields">
          {Object.entries(CASTLING).map(([letter, label]) => {
            const isAllowed = allows({ castling: letter }, 2);
            const isOn = castling.includes(letter);
            return (
              <label class="option" key={letter}>
                <input
                  type="checkbox"
                  checked={isAllowed && isOn}
                  disabled={!isAllowed}
                  onChange={() =>
                    change({ castling: isOn ? castling.replace(letter, "") : castling + letter })
                  }
                />
                {label}
              </label>
            );
          })}
          <label class="option">
            <input type="checkbox" checked={chess960} onChange={() => change({ chess960: !chess960 })} />{" "}
            Chess960
          </label>
          {passed.length > 0 && (
            <select
              aria-label="En passant"
              value={passed.includes(setup.enPassant) ? setup.enPassant : "-"}
              onChange={(event) => change({ enPassant: event.currentTarget.value })}
            >
              <option value="-">No en passant</option>
              {passed.map((square) => (
                <option key={square} value={square}>{`En passant ${square}`}</option>
              ))}
            </select>
          )}
        </div>
        <FenField fen={state?.fen ?? fenOf(setup)} />
      </aside>
    </main>
  );
}
