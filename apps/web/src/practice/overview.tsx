import { useKeys } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../counted";
import { revision } from "../storage/database";
import type { Card, Scheduled } from "./card";
import type { Round } from "./round";
import { readSchedule } from "./schedule";

interface OverviewProps {
  /** It is over. */
  readonly round: Round;
  readonly onStart: (cards: readonly Card[]) => void;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** How the last round went, and the failed mistakes that are to come back. */
export function Overview({ round: { deck, results }, onStart }: OverviewProps): JSX.Element {
  const [schedule, setSchedule] = useState<readonly Scheduled[]>([]);
  // Storage that is blocked has a notice already.
  const refresh = (): void => void readSchedule().then(setSchedule, () => {});
  useEffect(refresh, [revision.value]);
  const due = schedule.filter(({ dueAt }) => dueAt <= Date.now()).map(({ card }) => card);
  const next = schedule.at(due.length);
  useEffect(() => {
    const timer = next && setTimeout(refresh, next.dueAt - Date.now());
    return () => clearTimeout(timer);
  }, [next]);

  const tried = Object.keys(results).length;
  const failed = deck.cards.filter((_, index) => results[index] === false);
  const retry = failed.length > 0 ? () => onStart(failed) : undefined;
  const startDue = due.length > 0 ? () => onStart(due) : undefined;
  useKeys({ r: retry, d: startDue });
  return (
    <main class="card overview">
      <h2>
        {tried > 0
          ? `You solved ${tried - failed.length} of ${tried} at the first try`
          : "Practise your mistakes"}
      </h2>
      {retry && (
        <button type="button" class="button" aria-keyshortcuts="r" onClick={retry}>
          Retry {counted(failed.length, "failed one")} now
        </button>
      )}
      {startDue && (
        <button type="button" class="button primary" aria-keyshortcuts="d" onClick={startDue}>
          Practise {counted(due.length, "mistake")} now due
        </button>
      )}
      {next && (
        <p>
          {counted(schedule.length - due.length, "mistake")} will come back, from {DATE.format(next.dueAt)}.
        </p>
      )}
      <p class="muted">
        Review a game or a file <a href="#analyse">on the analysis board</a>, and choose Practise there.
      </p>
    </main>
  );
}
