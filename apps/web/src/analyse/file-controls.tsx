import type { JSX } from "preact";
import type { Autosaved } from "../storage/autosaved";
import { downloadPgn } from "./download";
import { formatFile } from "./format-file";
import { GameChooser } from "./game-chooser";
import { usePaste } from "./use-paste";
import { type GameFile, type Workspace, withGame, workspaceOfText } from "./workspace";

interface FileControlsProps {
  readonly analysis: Autosaved<Workspace>;
  readonly workspace: Workspace;
}

const MAX_WARNINGS = 3;

/** A choice among the games if there are several, and any faults in what was read. Pasting on the page opens too. */
export function FileControls({ analysis, workspace }: FileControlsProps): JSX.Element {
  const { study, file, warnings = [] } = workspace;
  const warn = (warnings: readonly string[]): void => void analysis.browse({ ...workspace, warnings });

  usePaste((text) => {
    const pasted = workspaceOfText(text);
    if (pasted.ok) analysis.open(pasted.value);
    else warn([pasted.error]);
  });

  function exportAll(file: GameFile): void {
    const whole = formatFile(study, file);
    downloadPgn(whole.text, file.source.name);
    warn(whole.warnings);
  }

  const unshown = warnings.length - MAX_WARNINGS;
  return (
    <>
      {file && (
        <GameChooser
          file={file}
          onChoose={(index) => analysis.browse(withGame(workspace, file, index))}
          onExport={() => exportAll(file)}
        />
      )}
      {warnings.length > 0 && (
        <div class="problem" role="alert">
          <span>
            {[...warnings.slice(0, MAX_WARNINGS), ...(unshown > 0 ? [`and ${unshown} more`] : [])].join("\n")}
          </span>
          <button type="button" class="button" onClick={() => warn([])}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}
