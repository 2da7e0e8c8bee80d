import type { JSX } from "preact";
import type { Autosaved } from "../storage/autosaved";
import { Exercise } from "./exercise";
import { Overview } from "./overview";
import { type Round, roundOf } from "./round";
import { recordResult } from "./schedule";

export function PracticePage({ practice }: { practice: Autosaved<Round> }): JSX.Element {
  const round = practice.current.value;
  const { deck, index, results } = round;
  const card = deck.cards.at(index);
  if (!card) return <Overview round={round} onStart={(cards) => practice.open(roundOf(cards))} />;

  const record = (isSolved: boolean): void => {
    if (index in results) return;
    void practice.change({ ...round, results: { ...results, [index]: isSolved } });
    recordResult(card, isSolved).catch(() => {
      practice.problem.value = "The browser's storage is full or blocked, so this mistake may not come back.";
    });
  };
  return (
    <Exercise
      key={`${deck.id} ${index}`}
      card={card}
      place={`${index + 1} of ${deck.cards.length}`}
      onResult={record}
      onNext={() => practice.browse({ ...round, index: index + 1 })}
      onFinish={() => practice.browse({ ...round, index: deck.cards.length })}
    />
  );
}
