import type { JSX } from "preact";
import { summaryOf } from "../../report/contents";
import { LiveBoard } from "./live-board";
import { MatchPage } from "./match-page";
import { useFeed } from "./use-feed";

export function LiveView(): JSX.Element {
  const { view, connected, lastMoveAt } = useFeed();
  if (!view) return <p class="waiting muted">Waiting for the match to start…</p>;

  const games = view.recent.map((game) => ({ ...summaryOf(game), loadMoves: async () => game.moves }));
  return (
    <MatchPage overview={view} games={games.reverse()} connected={connected}>
      {view.status === "running" && (
        <section class="boards" aria-label="Running games">
          {Object.entries(view.boards).map(([slot, game]) => (
            <LiveBoard
              key={slot}
              match={view.match}
              game={game}
              lastMoveAt={connected ? lastMoveAt.get(Number(slot)) : undefined}
            />
          ))}
        </section>
      )}
    </MatchPage>
  );
}
