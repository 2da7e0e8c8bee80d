// Stockfish 15.1 with UCI_Elo, whose scale the arena's ladder uses.

export const STOCKFISH_ID = "Stockfish 15.1";
export const LOWEST_ELO = 1350;

/** It fixes its move on finishing this depth, however long it goes on searching. So its games need no clock. */
export const decidingDepth = (elo: number): number => 1 + Math.floor(((elo - 1346.6) / 143.4) ** (1 / 0.806));
