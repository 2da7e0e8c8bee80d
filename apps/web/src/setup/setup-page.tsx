import { createInitialGameState, type GameState } from "@ferz/api";
import { gameOf } from "@ferz/api/internal";
import { describeFenError, formatFen, parseFen, START_FEN } from "@ferz/board";
import { EditableBoard, otherSide, type SetupTool, type Side, sideName, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../controls/action";
import { FenField } from "../controls/fen-field";
import { endingOf } from "../ending";
import { Palette } from "./palette";
import { fenOf, type Setup, setupOf } from "./setup";

interface SetupPageProps {
  readonly from: GameState;
  readonly firstBottom: Side;
  readonly onAnalyse: (state: GameState, bottom: Side) => void;
  readonly onPlay: (state: GameState) => void;
  readonly onCancel: () => void;
}

const CASTLING = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

export function SetupPage({ from, firstBottom, onAnalyse, onPlay, onCancel }: SetupPageProps): JSX.Element {
  const [setup, setSetup] = useState(() => setupOf(formatFen(gameOf(from).position, "x-fen"), from.chess960));
  const [tool, setTool] = useState<SetupTool>("move");
  const [bottom, setBottom] = useState(firstBottom);
  const change = (changes: Partial<Setup>): void => setSetup({ ...setup, ...changes });
  useKeys({ f: () => setBottom(otherSide(bottom)) });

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
        <EditableBoard fen={fenOf(setup)} bottom={bottom} tool={tool} onChange={(men) => change({ men })} />
      </div>
      <aside class="card panel">
        <Palette tool={tool} onChoose={setTool} />
        <div class="actions">
          <Action icon="close" label="Cancel" onClick={onCancel} />
          <Action icon="trash" label="Clear" onClick={() => change({ men: new Map() })} />
          <Action icon="first" label="Start" onClick={() => setSetup(setupOf(START_FEN, false))} />
          <Action icon="flip" label="Flip" onClick={() => setBottom(otherSide(bottom))} />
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
        <div class="segments">
          {(["white", "black"] as const).map((turn) => (
            <button
              type="button"
              key={turn}
              aria-pressed={turn === setup.turn}
              onClick={() => change({ turn })}
            >
              <span class={`token ${turn}`} /> {sideName(turn)} to move
            </button>
          ))}
        </div>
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
