import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { networkDownload } from "./engine/network";
import { useOffline } from "./offline/use-offline";

/** Floats over the foot of the page, so that the board never shifts under the pointer. */
export function Notices({ problem }: { problem?: string }): JSX.Element {
  const download = networkDownload.value;
  const isOutdated = useOffline();
  const [dismissed, dismiss] = useState<readonly string[]>([]);
  const closer = (name: string, label: string): JSX.Element => (
    <button type="button" class="button" onClick={() => dismiss([...dismissed, name])}>
      {label}
    </button>
  );
  return (
    <div class="notices">
      {problem && !dismissed.includes(problem) && (
        <div class="card warning" role="alert">
          <span>{problem}</span>
          {closer(problem, "Dismiss")}
        </div>
      )}
      {isOutdated && !dismissed.includes("update") && (
        <div class="card" role="alert">
          <span>A new version of Ferz is ready.</span>
          {closer("update", "Later")}
          <button type="button" class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      )}
      {download.kind === "loading" && (
        <label class="card download">
          Loading the engine <progress value={download.share} /> {Math.floor(100 * download.share)}%
        </label>
      )}
    </div>
  );
}
