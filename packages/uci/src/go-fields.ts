/** The arguments of `go` that take a number. */
export const GO_FIELDS = [
  "wtime",
  "btime",
  "winc",
  "binc",
  "movestogo",
  "depth",
  "nodes",
  "mate",
  "movetime",
] as const;

export type GoField = (typeof GO_FIELDS)[number];
