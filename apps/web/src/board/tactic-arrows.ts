import type { Tactic } from "@ferz/api";
import type { Shape } from "@ferz/ui";

export const arrowsOf = ({ arrows = [] }: Partial<Tactic> = {}): Shape[] =>
  arrows.map(({ from, to, color }) => ({ from, to, kind: color }));
