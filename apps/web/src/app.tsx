import { createInitialGameState, type GameState } from "@ferz/api";
import { Credit, Icon, PieceSprite, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AnalysePage } from "./analyse/analyse-page";
import { newWorkspace, type Workspace, workspaceOfMatch } from "./analyse/workspace";
import { Notices } from "./notices";
import { useObserved } from "./observable";
import { type Match, newMatch } from "./play/match";
import { PlayPage } from "./play/play-page";
import { SetupPage } from "./setup/setup-page";
import type { Autosaved } from "./storage/autosaved";
import type { Entry } from "./storage/database";
import { RecentDialog } from "./storage/recent-dialog";

interface AppProps {
  readonly game: Autosaved<Match>;
  readonly analysis: Autosaved<Workspace>;
}

type Tab = "play" | "analyse";

/** The tab lives in the address's fragment, which no host needs to know about. */
const tabInAddress = (): Tab => (location.hash === "#analyse" ? "analyse" : "play");

export function App({ game, analysis }: AppProps): JSX.Element {
  const [tab, setTab] = useState(tabInAddress);
  const [settingUp, setSettingUp] = useState<GameState>();
  const [showsRecent, setShowsRecent] = useState(false);
  const problems = { play: useObserved(game.problem), analyse: useObserved(analysis.problem) };
  useKeys({ g: () => setShowsRecent(true) });
  useLayoutEffect(() => addEventListener("hashchange", () => setTab(tabInAddress())), []);

  function goTo(tab: Tab): void {
    location.hash = tab;
    setTab(tab);
    setSettingUp(undefined);
  }

  function analyse(workspace: Workspace): void {
    analysis.open(workspace);
    goTo("analyse");
  }

  /** The player takes the side to move. */
  function playOn({ fen, chess960, turn }: GameState): void {
    game.open(newMatch({ ...game.current.value, player: turn }, createInitialGameState(fen, { chess960 })));
    goTo("play");
  }

  const ownerOf = ({ kind }: Entry): AppProps[keyof AppProps] => (kind === "game" ? game : analysis);
  async function reopen(entry: Entry): Promise<void> {
    await ownerOf(entry).reopen(entry);
    setShowsRecent(false);
    goTo(entry.kind === "game" ? "play" : "analyse");
  }

  return (
    <>
      <PieceSprite />
      <header>
        <h1>
          <img src="icon.svg" alt="" /> <span>Ferz</span>
        </h1>
        <nav class="segments">
          <a href="#play" aria-current={tab === "play"}>
            Play
          </a>
          <a href="#analyse" aria-current={tab === "analyse"}>
            Analyse
          </a>
        </nav>
        <button
          type="button"
          class="button"
          aria-label="Recent games"
          title="Recent games (G)"
          aria-keyshortcuts="g"
          onClick={() => setShowsRecent(true)}
        >
          <Icon name="list" /> <span>Recent</span>
        </button>
      </header>
      {tab === "play" ? (
        <PlayPage
          game={game}
          onAnalyse={(withReview) => analyse(workspaceOfMatch(game.current.value, withReview))}
        />
      ) : settingUp ? (
        <SetupPage
          from={settingUp}
          firstBottom={analysis.current.value.bottom}
          onAnalyse={(state, bottom) => analyse(newWorkspace(state, bottom))}
          onPlay={playOn}
          onCancel={() => setSettingUp(undefined)}
        />
      ) : (
        <AnalysePage analysis={analysis} onSetUp={setSettingUp} onPlayOn={playOn} />
      )}
      <footer>
        <Credit /> · <a href="notices.txt">Licences</a>
      </footer>
      <Notices problem={problems[tab]} />
      {showsRecent && (
        <RecentDialog
          isOpen={(entry) => ownerOf(entry).holds(entry)}
          onOpen={reopen}
          onDeleted={(entry) => ownerOf(entry).forget(entry)}
          onClose={() => setShowsRecent(false)}
        />
      )}
    </>
  );
}
