// The arena's folders are layers. Each imports only those above it, and biome.json holds them to that.
//   record    what games, matches and their events are
//   stats     Elo, the SPRT, ratings and SPSA
//   files     locks, logs and safe writes
//   book      openings
//   settings  engines, limits, rules and the plan of a match
//   play      one game: processes, clocks and the referee
//   store     a match's directory, and PGN
//   runs      a match, a tune, a ladder, a gate
//   views     the terminal, and the page with its server
//   command   `ferz arena`
// Browsers run `record`, `stats` and all of `views` but `terminal` and `server`, so those use nothing of Node's.

// For benchmarks.
export type { Observer } from "./record/events";
export { type MatchResult, startMatch } from "./runs/match";
export { planMatch } from "./runs/match-plan";
export { formatElo, formatRecord } from "./views/format";
