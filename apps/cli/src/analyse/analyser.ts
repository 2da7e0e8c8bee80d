import type { Engine } from "@ferz/api";

/** Ferz, or another engine in its place. */
export interface Analyser extends Pick<Engine, "analyse" | "clear" | "dispose"> {
  /** Only another engine has one. */
  readonly name?: string;
}
