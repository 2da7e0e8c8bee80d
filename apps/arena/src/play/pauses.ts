// Ctrl-Z, a laptop's sleep or a machine out of memory stops the arena, and no engine is to blame for that time.

const BEAT_MS = 50;
/** A shorter gap between two beats is only a busy machine. */
const SHORTEST_PAUSE_MS = 200;
/** Spoils a timed game, or explains an engine's silence. */
export const LONG_PAUSE_MS = 1000;

let lastBeat: number | undefined;
let paused = 0;

function beat(): number {
  const now = performance.now();
  if (lastBeat === undefined) setInterval(beat, BEAT_MS).unref();
  else if (now - lastBeat > SHORTEST_PAUSE_MS) paused += now - lastBeat;
  lastBeat = now;
  return paused;
}

/** The function returned tells for how many milliseconds the arena has stood still since this call. */
export function watchForPauses(): () => number {
  const before = beat();
  return () => beat() - before;
}

/** Tries again after a failure that a pause may have caused. */
export async function despitePauses<T extends { readonly ok: boolean }>(
  attempt: () => Promise<T>,
): Promise<T> {
  const pause = watchForPauses();
  const result = await attempt();
  return result.ok || pause() < LONG_PAUSE_MS ? result : despitePauses(attempt);
}
