import type { GameState } from "@ferz/api";
import { Credit, Icon, PieceSprite, useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AnalysePage } from "./analyse/analyse-page";
import { newWorkspace, type Workspace, workspaceOfMatch } from "./analyse/workspace";
import { Notices } from "./notices";
import type { Match } from "./play/match";
import { NewGameDialog } from "./play/new-game-dialog";
import { PlayPage } from "./play/play-page";
import type { Card } from "./practice/card";
import { PracticePage } from "./practice/practice-page";
import { type Round, roundOf } from "./practice/round";
import { type SetupBoard, setupOf, withStep } from "./setup/setup";
import { SetupPage } from "./setup/setup-page";
import type { Autosaved } from "./storage/autosaved";
import type { Entry } from "./storage/entry";
import { RecentDialog } from "./storage/recent-dialog";

interface AppProps {
  readonly game: Autosaved<Match>;
  readonly analysis: Autosaved<Workspace>;
  readonly setup: Autosaved<SetupBoard>;
  readonly practice: Autosaved<Round>;
}

const TABS = { play: "Play", analyse: "Analyse", practice: "Practice" };
type Tab = keyof typeof TABS;

/** The tab lives in the address's fragment, which no host needs to know about. */
const tabInAddress = (): Tab =>
  (Object.keys(TABS) as Tab[]).find((tab) => location.hash === `#${tab}`) ?? "play";

export function App({ game, analysis, setup, practice }: AppProps): JSX.Element {
  const [tab, setTab] = useState(tabInAddress);
  const [newGame, setNewGame] = useState<{ from?: GameState }>();
  const [showsRecent, setShowsRecent] = useState(false);
  const isSettingUp = setup.current.value.isOpen;
  const shown = { play: game, analyse: isSettingUp ? setup : analysis, practice }[tab];
  useKeys({ g: () => setShowsRecent(true) });
  useLayoutEffect(() => addEventListener("hashchange", () => setTab(tabInAddress())), []);

  function goTo(tab: Tab): void {
    location.hash = tab;
    setTab(tab);
  }

  /** `hashchange` comes some time after the click, and until then a clock would run and keys would reach the old tab. */
  function follow(event: MouseEvent, tab: Tab): void {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!opensElsewhere) setTab(tab);
  }

  const closeSetup = (): void => void setup.browse({ ...setup.current.value, isOpen: false });

  function setUp(state: GameState): void {
    const { bottom } = analysis.current.value;
    setup.change({ ...withStep(setup.current.value, setupOf(state)), isOpen: true, bottom });
  }

  function showAnalysis(): void {
    closeSetup();
    goTo("analyse");
  }

  function analyse(workspace: Workspace): void {
    analysis.open(workspace);
    showAnalysis();
  }

  function start(match: Match): void {
    if (newGame?.from) closeSetup();
    setNewGame(undefined);
    game.open(match);
    goTo("play");
  }

  function practise(cards: readonly Card[]): void {
    practice.open(roundOf(cards));
    goTo("practice");
  }

  const playOn = (from: GameState): void => setNewGame({ from });

  const ownerOf = ({ kind }: Entry): typeof game | typeof analysis => (kind === "game" ? game : analysis);
  async function reopen(entry: Entry): Promise<void> {
    await ownerOf(entry).reopen(entry);
    setShowsRecent(false);
    if (entry.kind === "game") goTo("play");
    else showAnalysis();
  }

  return (
    <>
      <PieceSprite />
      <header>
        <h1>
          <img src="icon.svg" alt="" /> <span>Ferz</span>
        </h1>
        <nav class="segments">
          {Object.entries(TABS).map(([name, label]) => (
            <a
              key={name}
              href={`#${name}`}
              aria-current={tab === name}
              onClick={(event) => follow(event, name as Tab)}
            >
              {label}
            </a>
          ))}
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
          onNewGame={() => setNewGame({})}
        />
      ) : tab === "practice" ? (
        <PracticePage practice={practice} />
      ) : isSettingUp ? (
        <SetupPage
          board={setup.current.value}
          onChange={setup.change}
          onAnalyse={(state, bottom) => analyse(newWorkspace(state, bottom))}
          onPlay={playOn}
          onCancel={closeSetup}
        />
      ) : (
        <AnalysePage analysis={analysis} onSetUp={setUp} onPlayOn={playOn} onPractise={practise} />
      )}
      <footer>
        <Credit /> · <a href="notices.txt">Licences</a>
      </footer>
      <Notices problem={shown.problem.value} />
      {newGame && (
        <NewGameDialog
          last={game.current.value}
          from={newGame.from}
          onStart={start}
          onClose={() => setNewGame(undefined)}
        />
      )}
      {showsRecent && (
        <RecentDialog
          isOpen={(entry) => ownerOf(entry).holds(entry)}
          onOpen={reopen}
          onDelete={(entry) => ownerOf(entry).forget(entry)}
          onClose={() => setShowsRecent(false)}
        />
      )}
    </>
  );
}
