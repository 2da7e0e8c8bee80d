import { Credit, PieceSprite } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AnalysePage } from "./analyse/analyse-page";
import { STUDY_STORE, studyOfMatch } from "./analyse/study";
import { MATCH_STORE } from "./play/match";
import { PlayPage } from "./play/play-page";
import { useStored } from "./storage";

/** The tab lives in the address's fragment, which no host needs to know about. */
const tabOf = (hash: string): "play" | "analyse" => (hash === "#analyse" ? "analyse" : "play");

export function App(): JSX.Element {
  const [tab, setTab] = useState(tabOf(location.hash));
  const [match, setMatch, matchProblem] = useStored(MATCH_STORE);
  const [study, setStudy, studyProblem] = useStored(STUDY_STORE);
  const [reviewAtOnce, setReviewAtOnce] = useState(false);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setTab(tabOf(location.hash));
      if (tabOf(location.hash) === "play") setReviewAtOnce(false);
    });
  }, []);

  function analyse(withReview: boolean): void {
    const study = studyOfMatch(match);
    setStudy(withReview ? study : { ...study, ply: study.line.length - 1 });
    setReviewAtOnce(withReview);
    location.hash = "analyse";
  }

  const problem = tab === "play" ? matchProblem : studyProblem;
  return (
    <>
      <PieceSprite />
      <header>
        <h1>
          <img src="icon.svg" alt="" /> Ferz
        </h1>
        <nav class="segments">
          <a href="#play" aria-current={tab === "play"}>
            Play
          </a>
          <a href="#analyse" aria-current={tab === "analyse"}>
            Analyse
          </a>
        </nav>
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {tab === "play" ? (
        <PlayPage match={match} onChange={setMatch} onAnalyse={analyse} />
      ) : (
        <AnalysePage
          study={study}
          onChange={setStudy}
          reviewAtOnce={reviewAtOnce}
          firstBottom={reviewAtOnce ? match.player : "white"}
        />
      )}
      <footer>
        <Credit /> · <a href="notices.txt">Licences</a>
      </footer>
    </>
  );
}
