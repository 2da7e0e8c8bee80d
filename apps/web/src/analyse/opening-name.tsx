import { findOpening, type Opening, stateAt } from "@ferz/api";
import type { GameTree, Path } from "@ferz/notation";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The last named opening on the way to the path's end. */
export function OpeningName({ tree, path }: { tree: GameTree; path: Path }): JSX.Element | null {
  const [opening, setOpening] = useState<Opening>();
  useEffect(() => {
    let isWanted = true;
    // The list is downloaded when first needed. If that fails, the page does without a name.
    const finding = path.length > 0 ? findOpening(stateAt(tree, path)) : Promise.resolve(undefined);
    finding.catch(() => undefined).then((found) => isWanted && setOpening(found));
    return () => {
      isWanted = false;
    };
  }, [tree, path.join()]);
  return opening ? (
    <p class="opening">
      <b>{opening.eco}</b> {opening.name}
    </p>
  ) : null;
}
