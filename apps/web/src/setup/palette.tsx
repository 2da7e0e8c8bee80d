import { Icon, Piece, type RoleName, type SetupTool } from "@ferz/ui";
import type { JSX } from "preact";

const ROLES: readonly RoleName[] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
const TOOLS: readonly SetupTool[] = [
  "move",
  ...ROLES.map((role) => ({ side: "white", role }) as const),
  "erase",
  ...ROLES.map((role) => ({ side: "black", role }) as const),
];
const LABELS = { move: "Move pieces", erase: "Remove pieces" };

export function Palette({
  tool,
  onChoose,
}: {
  tool: SetupTool;
  onChoose: (tool: SetupTool) => void;
}): JSX.Element {
  return (
    <div class="palette">
      {TOOLS.map((each) => {
        const label = typeof each === "string" ? LABELS[each] : `Place a ${each.side} ${each.role}`;
        return (
          <button
            type="button"
            key={label}
            title={label}
            aria-label={label}
            aria-pressed={each === tool}
            onClick={() => onChoose(each)}
          >
            {typeof each === "string" ? (
              <Icon name={each === "move" ? "pointer" : "trash"} />
            ) : (
              <Piece {...each} />
            )}
          </button>
        );
      })}
    </div>
  );
}
