import { Icon } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { KEPT_DAYS, type Listed, listEntries, revision, setDeleted } from "./database";
import type { Entry } from "./entry";

interface RecentDialogProps {
  /** Whether this tab shows it. */
  readonly isOpen: (entry: Entry) => boolean;
  readonly onOpen: (entry: Entry) => void;
  readonly onDelete: (entry: Entry) => void;
  readonly onClose: () => void;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RecentDialog({ isOpen, onOpen, onDelete, onClose }: RecentDialogProps): JSX.Element {
  const [listed, setListed] = useState<readonly Listed[]>();
  const [isBlocked, setBlocked] = useState(false);
  // These keep their places, so that no other row slides under the pointer.
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const block = (): void => setBlocked(true);
  useEffect(() => void listEntries().then(setListed, block), [revision.value]);

  function toggle({ entry, isDeleted }: Listed): void {
    if (!isDeleted) {
      setJustDeleted([...justDeleted, entry.id]);
      onDelete(entry);
    }
    setDeleted(entry, !isDeleted).catch(block);
  }

  function row(item: Listed): JSX.Element {
    const { entry, isDeleted } = item;
    return (
      // The game on the board gets a new id with each of Ferz's moves, and must not lose the focus by that.
      <li key={isOpen(entry) ? entry.kind : entry.id} class={isDeleted ? "deleted" : undefined}>
        <button type="button" aria-current={isOpen(entry)} disabled={isDeleted} onClick={() => onOpen(entry)}>
          <b>{entry.summary?.title}</b>
          <small class="muted">
            {entry.summary?.detail} ·{" "}
            <time dateTime={new Date(entry.savedAt).toISOString()}>{DATE.format(entry.savedAt)}</time>
          </small>
        </button>
        <button
          type="button"
          class="button"
          aria-label={`${isDeleted ? "Restore" : "Delete"} ${entry.summary?.title}`}
          // A double click counts once.
          onClick={(event) => event.detail < 2 && toggle(item)}
        >
          {isDeleted ? "Restore" : <Icon name="trash" />}
        </button>
      </li>
    );
  }

  const isInBin = ({ entry, isDeleted }: Listed): boolean => isDeleted && !justDeleted.includes(entry.id);
  const bin = listed?.filter(isInBin) ?? [];
  return (
    <Dialog title="Recent games" isWide onClose={onClose}>
      {isBlocked && (
        <p class="problem" role="alert">
          The browser's storage is full or blocked.
        </p>
      )}
      {listed?.length === 0 && <p class="muted">The games that you play or analyse will be listed here.</p>}
      <div class="entries" aria-busy={!listed}>
        <ul class="recent">{listed?.filter((item) => !isInBin(item)).map(row)}</ul>
        {bin.length > 0 && (
          <details>
            <summary>Deleted or taken back in the last {KEPT_DAYS} days</summary>
            <ul class="bin">{bin.map(row)}</ul>
          </details>
        )}
      </div>
      <button type="button" class="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
