import { type Place, summarisePlayer } from "@ferz/api";
import { JUDGEMENT_MARKS } from "@ferz/api/judge";
import { formatMovetext, plyOfFen } from "@ferz/notation";
import { otherSide } from "@ferz/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FileGame, reviewedGames } from "../analyse/file-games";
import { playersOf } from "../analyse/study";
import type { Workspace } from "../analyse/workspace";
import { Dialog } from "../controls/dialog";
import { counted } from "../counted";
import { type Card, cardOf } from "../practice/card";
import { type Bar, type BarChart, chartsOf } from "./charts";

interface SummaryDialogProps {
  readonly workspace: Workspace;
  readonly player: string;
  /** The one whose positions are listed. */
  readonly openFigure?: string;
  readonly onOpenFigure: (figure?: string) => void;
  readonly onShow: (game: FileGame, ply: number) => void;
  readonly onPractise: (cards: readonly Card[]) => void;
  readonly onClose: () => void;
}

/** One player's reviewed games, as charts. Each bar opens a list of its mistakes. */
export function SummaryDialog(props: SummaryDialogProps): JSX.Element {
  const { workspace, player, openFigure, onOpenFigure, onShow, onPractise, onClose } = props;
  const games = useMemo(() => reviewedGames(workspace), [workspace]);
  const charts = useMemo(() => chartsOf(summarisePlayer(player, games)), [player, games]);

  function position({ game: at, ply }: Place): JSX.Element {
    const game = games[at];
    const { mover, move, judgement, reason } = game.moves[ply];
    return (
      <button key={`${at} ${ply}`} type="button" class="button line" onClick={() => onShow(game, ply)}>
        <b class={judgement}>
          {formatMovetext({ moves: [move] }, plyOfFen(game.tree.root.fen) + ply)}
          {judgement && JUDGEMENT_MARKS[judgement]}
        </b>{" "}
        in game {game.index + 1}, against {playersOf(game.tree.tags)[otherSide(mover)]}.{" "}
        <span class="muted">{reason}</span>
      </button>
    );
  }

  function row(
    { title, measure, bars }: BarChart,
    { name, value, games: count, positions }: Bar,
  ): JSX.Element {
    const figure = `${title}: ${name}`;
    const isOpen = figure === openFigure;
    const full = measure === "accuracy" ? 100 : Math.max(1, ...bars.map(({ value }) => value));
    const practise = (): void => onPractise(positions.map(({ game, ply }) => cardOf(games[game], ply)));
    return (
      <li key={name}>
        <button
          type="button"
          class="bar"
          aria-expanded={isOpen}
          autofocus={isOpen}
          onClick={() => onOpenFigure(isOpen ? undefined : figure)}
        >
          <span>{name}</span>
          <span class={`track ${measure}`} style={{ "--share": value / full }} />
          <b>{measure === "accuracy" ? `${value}%` : value}</b>
          <small class="muted">{counted(count, "game")}</small>
        </button>
        {isOpen && (
          <div class="positions">
            {positions.map(position)}
            {positions.length === 0 ? (
              <p class="muted">No mistakes.</p>
            ) : (
              <button type="button" class="button" onClick={practise}>
                Practise {counted(positions.length, "position")}
              </button>
            )}
          </div>
        )}
      </li>
    );
  }

  return (
    <Dialog title={player} isWide onClose={onClose}>
      <div class="summary">
        {charts.length === 0 && <p>None of this player's games has been reviewed yet.</p>}
        {charts.map((chart) => (
          <section key={chart.title} aria-label={chart.title}>
            <h3>{chart.title}</h3>
            <ul>{chart.bars.map((bar) => row(chart, bar))}</ul>
          </section>
        ))}
      </div>
      <button type="button" class="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
