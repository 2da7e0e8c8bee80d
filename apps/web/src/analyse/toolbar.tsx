import type { GameState } from "@ferz/api";
import { formatTree } from "@ferz/notation";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../controls/action";
import { endingOf } from "../ending";
import { downloadPgn } from "./download";
import { OpenDialog } from "./open-dialog";
import { hasPlayers, playersOf, type Study } from "./study";
import { newWorkspace, type Workspace } from "./workspace";

interface ToolbarProps {
  readonly study: Study;
  /** The position on the board. */
  readonly state: GameState;
  readonly onOpen: (workspace: Workspace) => void;
  readonly onToggleReview: () => void;
  readonly onSetUp: (state: GameState) => void;
  readonly onPlayOn: (state: GameState) => void;
}

/** What can be done with the game as a whole. */
export function Toolbar({
  study,
  state,
  onOpen,
  onToggleReview,
  onSetUp,
  onPlayOn,
}: ToolbarProps): JSX.Element {
  const { tree, isReviewing } = study;
  const [isOpening, setOpening] = useState(false);
  const { white, black } = playersOf(tree.tags);
  const fileName = hasPlayers(tree.tags) ? `${white} - ${black}` : "game";
  return (
    <div class="actions">
      <Action icon="open" label="Open" shortcut="o" onClick={() => setOpening(true)} />
      <Action
        icon={isReviewing ? "close" : "graph"}
        label={isReviewing ? "Stop" : "Review"}
        shortcut="r"
        onClick={tree.root.children.length > 0 ? onToggleReview : undefined}
      />
      <Action
        icon="save"
        label="Export"
        shortcut="e"
        onClick={() => downloadPgn(formatTree(tree), fileName)}
      />
      <Action icon="grid" label="Set up" shortcut="s" onClick={() => onSetUp(state)} />
      <Action
        icon="play"
        label="Play on"
        shortcut="p"
        onClick={endingOf(state) ? undefined : () => onPlayOn(state)}
      />
      <Action icon="plus" label="New" shortcut="n" onClick={() => onOpen(newWorkspace())} />
      {isOpening && <OpenDialog onOpen={onOpen} onClose={() => setOpening(false)} />}
    </div>
  );
}
