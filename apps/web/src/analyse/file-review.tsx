import { summarisePlayer } from "@ferz/api";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Action } from "../controls/action";
import { type Card, cardOf, cardsOf } from "../practice/card";
import { SummaryDialog } from "../summary/summary-dialog";
import { type FileGame, playersIn, reviewedGames, reviewedIndices } from "./file-games";
import { type GameFile, type Workspace, withGame } from "./workspace";

interface FileReviewProps {
  readonly workspace: Workspace;
  readonly file: GameFile;
  readonly onBrowse: (workspace: Workspace) => void;
  readonly onPractise: (cards: readonly Card[]) => void;
}

const EVERYONE = "";

/** What can be done with all the games of a file. */
export function FileReview({ workspace, file, onBrowse, onPractise }: FileReviewProps): JSX.Element {
  const [showsSummary, setShowsSummary] = useState(false);
  // It outlasts the dialog, so that a figure's positions can be visited one after another.
  const [openFigure, setOpenFigure] = useState<string>();
  const [isFlawless, setFlawless] = useState(false);
  const players = useMemo(() => playersIn(file.source), [file.source]);
  const options = useMemo(
    () =>
      players.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      )),
    [players],
  );
  const { player = players.at(0) ?? EVERYONE, isReviewing, count } = file;
  const done = reviewedIndices(workspace).length;
  function set(change: Partial<GameFile>): void {
    setFlawless(false);
    onBrowse({ ...workspace, file: { ...file, ...change } });
  }

  function practise(): void {
    const games = reviewedGames(workspace);
    const cards =
      player === EVERYONE
        ? games.flatMap((game) => cardsOf(game))
        : summarisePlayer(player, games).overall.positions.map(({ game, ply }) => cardOf(games[game], ply));
    if (cards.length > 0) onPractise(cards);
    else setFlawless(true);
  }

  function showMove({ index, moves }: FileGame, ply: number): void {
    const shown = index === file.index ? workspace : withGame(workspace, file, index);
    onBrowse({ ...shown, study: { ...shown.study, path: Array(ply + 1).fill(0) }, bottom: moves[ply].mover });
    setShowsSummary(false);
  }

  return (
    <section class="file-review" aria-label="All games">
      <label class="progress">
        {done} of {count} games reviewed <progress value={done} max={count} />
      </label>
      <div class="row">
        <select
          aria-label="Player"
          value={player}
          onChange={(event) => set({ player: event.currentTarget.value })}
        >
          {options}
          <option value={EVERYONE}>All players</option>
        </select>
        <label class="option">
          <input
            type="checkbox"
            checked={Boolean(workspace.withVariations)}
            onChange={() => onBrowse({ ...workspace, withVariations: !workspace.withVariations })}
          />
          Variations too
        </label>
      </div>
      <div class="actions">
        <Action
          icon={isReviewing ? "close" : "graph"}
          label={isReviewing ? "Pause" : "Review all"}
          shortcut="v"
          onClick={() => set({ isReviewing: !isReviewing })}
        />
        <Action
          icon="list"
          label="Summary"
          shortcut="y"
          onClick={done > 0 && player !== EVERYONE ? () => setShowsSummary(true) : undefined}
        />
        <Action icon="hint" label="Practise all" shortcut="t" onClick={done > 0 ? practise : undefined} />
      </div>
      {isFlawless && <p role="status">The games reviewed have no mistake to practise.</p>}
      {showsSummary && (
        <SummaryDialog
          workspace={workspace}
          player={player}
          openFigure={openFigure}
          onOpenFigure={setOpenFigure}
          onShow={showMove}
          onPractise={onPractise}
          onClose={() => setShowsSummary(false)}
        />
      )}
    </section>
  );
}
