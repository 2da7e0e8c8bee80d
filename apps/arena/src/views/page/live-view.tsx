import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameRecord } from "../../record/game";
import type { MatchView } from "../model/view";
import { LiveBoard } from "./live-board";
import { MatchPage } from "./match-page";
import { useFeed } from "./use-feed";

export function LiveView(): JSX.Element {
  const { view, connected, lastMoveAt } = useFeed();
  const summaries = useMemo(() => view?.listed.toReversed() ?? [], [view?.listed.at(-1)]);
  if (!view) return <p class="waiting muted">Waiting for the match to start…</p>;

  const games = { summaries, load: (index: number) => loadGame(view, index) };
  return (
    <MatchPage overview={view} games={games} connected={connected}>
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

async function loadGame({ recent }: MatchView, index: number): Promise<GameRecord | undefined> {
  const held = recent.find((game) => game.index === index);
  if (held) return held;
  const response = await fetch(`/games/${index}`).catch(() => undefined);
  return response?.ok ? response.json() : undefined;
}
