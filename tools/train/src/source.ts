/** A stretch of a file that is read at once. */
export interface Block {
  readonly start: number;
  readonly bytes: number;
  /** No fewer than the samples that it gives. */
  readonly labels: number;
}

/** A file to learn from. */
export interface Source {
  readonly path: string;
  /** Of unfiltered games, only the labels of quiet positions are to be learnt. */
  readonly kind: "games" | "unfiltered games" | "samples";
  readonly labeller: string;
  readonly games: number;
  readonly blocks: readonly Block[];
  /** Where the held-out samples are. Of a block of games, they are those of the first game that has any. */
  readonly heldOut: readonly Block[];
}

export const labelsIn = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { labels }) => sum + labels, 0);
