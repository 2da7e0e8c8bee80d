import { createInitialGameState, type GameState } from "@ferz/api";
import { CHESS960_COUNT, chess960Fen } from "@ferz/board";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { SideChoice } from "../controls/side-choice";
import { LevelSlider } from "./level-slider";
import { type Match, newMatch } from "./match";

interface NewGameDialogProps {
  /** Its settings are offered again. */
  readonly last: Match;
  /** A position to play on from. The player is offered the side to move. */
  readonly from?: GameState;
  readonly onStart: (match: Match) => void;
  readonly onClose: () => void;
}

const [SECOND, MINUTE] = [1000, 60_000];

export function NewGameDialog({ last, from, onStart, onClose }: NewGameDialogProps): JSX.Element {
  const [player, setPlayer] = useState(from?.turn ?? last.player);
  const [difficulty, setDifficulty] = useState(last.difficulty);
  const [isTimed, setTimed] = useState(last.clock !== undefined);
  const [is960, set960] = useState(!from && last.state.chess960);
  const { initial = 10 * MINUTE, increment = 5 * SECOND } = last.clock ?? {};

  function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const clock = {
      initial: Number(form.get("minutes")) * MINUTE,
      increment: Number(form.get("seconds")) * SECOND,
    };
    const number = Number(form.get("position") || Math.floor(Math.random() * CHESS960_COUNT));
    const fen = is960 ? chess960Fen(number) : from?.fen;
    const start = createInitialGameState(fen, { chess960: from?.chess960 ?? is960 });
    onStart(newMatch({ player, difficulty, clock: isTimed ? clock : undefined }, start));
  }

  return (
    <Dialog title={from ? "New game from this position" : "New game"} onClose={onClose}>
      <form onSubmit={onSubmit}>
        <div class="fields">
          <fieldset>
            <legend>Your side</legend>
            <SideChoice side={player} onChoose={setPlayer} />
          </fieldset>
        </div>
        <LevelSlider level={difficulty} onChange={setDifficulty} />
        <label class="option">
          <input type="checkbox" checked={isTimed} onChange={() => setTimed(!isTimed)} /> Clock
        </label>
        {isTimed && (
          <div class="fields">
            <label>
              <span>Minutes each</span>
              <input
                name="minutes"
                type="number"
                required
                min={0.25}
                max={180}
                step={0.25}
                defaultValue={initial / MINUTE}
              />
            </label>
            <label>
              <span>Increment in seconds</span>
              <input name="seconds" type="number" min={0} max={60} defaultValue={increment / SECOND} />
            </label>
          </div>
        )}
        {!from && (
          <label class="option">
            <input type="checkbox" checked={is960} onChange={() => set960(!is960)} /> Chess960
          </label>
        )}
        {is960 && (
          <div class="fields">
            <label>
              <span>Starting position, from 0 to 959</span>
              <input name="position" type="number" min={0} max={CHESS960_COUNT - 1} placeholder="Random" />
            </label>
          </div>
        )}
        {last.state.previous && <p class="muted">The present game stays among the recent games.</p>}
        <div class="choices">
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" autofocus>
            Start
          </button>
        </div>
      </form>
    </Dialog>
  );
}
