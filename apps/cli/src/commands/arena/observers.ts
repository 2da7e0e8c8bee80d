import { type Observer, TerminalView } from "@ferz/arena";
import type { ArenaOptions } from "./options";

/** Everything that follows one match. `directory` is where that match is saved, if it is. */
export async function observersFor(
  _options: ArenaOptions,
  _directory: string | undefined,
): Promise<Observer[]> {
  const observers: Observer[] = [new TerminalView(process.stderr)];
  return observers;
}
