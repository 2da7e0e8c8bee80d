import { Icon } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { deleteEntry, type Entry, recentEntries } from "./database";

interface RecentDialogProps {
  readonly isOpen: (entry: Entry) => boolean;
  readonly onOpen: (entry: Entry) => void;
  readonly onDeleted: (entry: Entry) => void;
  readonly onClose: () => void;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RecentDialog({ isOpen, onOpen, onDeleted, onClose }: RecentDialogProps): JSX.Element {
  const [entries, setEntries] = useState<readonly Entry[]>();
  const [isBlocked, setBlocked] = useState(false);
  // Deleting cannot be undone, so it takes a second press.
  const [doomed, setDoomed] = useState<Entry>();
  const refresh = (): Promise<void> => recentEntries().then(setEntries, () => setBlocked(true));
  useEffect(() => void refresh(), []);

  function remove(entry: Entry): void {
    deleteEntry(entry)
      .then(() => onDeleted(entry))
      .then(refresh, () => setBlocked(true));
  }

  return (
    <Dialog title="Recent games" isWide onClose={onClose}>
      {isBlocked && (
        <p class="problem" role="alert">
          The browser's storage is blocked, so no games are kept.
        </p>
      )}
      {entries?.length === 0 && <p class="muted">The games that you play or analyse will be listed here.</p>}
      <ul class="recent">
        {entries?.map((entry) => (
          <li key={entry.id}>
            <button type="button" aria-current={isOpen(entry)} onClick={() => onOpen(entry)}>
              <b>{entry.summary?.title}</b>
              <small class="muted">{`${entry.summary?.detail} · ${DATE.format(entry.savedAt)}`}</small>
            </button>
            <button
              type="button"
              class={entry === doomed ? "button primary" : "button"}
              aria-label={`${entry === doomed ? "Really delete" : "Delete"} ${entry.summary?.title}`}
              onClick={() => (entry === doomed ? remove(entry) : setDoomed(entry))}
            >
              {entry === doomed ? "Really delete" : <Icon name="trash" />}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
