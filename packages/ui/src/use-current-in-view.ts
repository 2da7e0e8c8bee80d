import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Scrolls a list to its `aria-current` item whenever one of `inputs` changes. */
export function useCurrentInView<List extends HTMLElement>(inputs: readonly unknown[]): RefObject<List> {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const top = list.current?.querySelector<HTMLElement>("[aria-current=true]")?.offsetTop ?? 0;
    list.current?.scrollTo({ top: top - list.current.clientHeight / 2 });
  }, inputs);
  return list;
}
