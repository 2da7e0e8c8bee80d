import { setMaxListeners } from "node:events";
import { err, ok, type Result } from "@ferz/types";
import { type EngineFault, UciClient } from "@ferz/uci/client";
import type { TrafficLog } from "../files/traffic-log";
import type { Entrant, OptionSetting } from "../settings/engine";
import { type Rules, readyTimeout, STARTUP_MS } from "../settings/rules";

/** The match's engine processes. One that has behaved plays again, and any other is replaced. */
export class EnginePool {
  private readonly idle: UciClient[][];
  private readonly all = new Set<UciClient>();
  private readonly closing = new AbortController();

  constructor(
    private readonly entrants: readonly Entrant[],
    private readonly rules: Rules,
    private readonly log?: TrafficLog,
  ) {
    this.idle = entrants.map(() => []);
    // Every process listens.
    setMaxListeners(0, this.closing.signal);
  }

  /** A process that is ready for a new game. `transcript` tells how a fresh one failed to get there. */
  async acquire(
    engine: number,
    game: number,
    gameOptions: readonly OptionSetting[],
  ): Promise<Result<UciClient, { fault: EngineFault; transcript: string }>> {
    const listener = this.log?.listener(this.entrants[engine].name, game);
    const used = this.idle[engine].pop();
    if (used) {
      used.transcript.clear();
      used.transcript.listener = listener;
      for (const [name, value] of gameOptions) used.setOption(name, value);
      if ((await used.newGame(readyTimeout(this.rules))).ok) return ok(used);
      // What it did after its last game is no reason to lose this one.
      this.all.delete(used);
    }

    const { command, options } = this.entrants[engine];
    const started = await UciClient.start(command, STARTUP_MS, this.closing.signal, listener);
    if (!started.ok) return err({ fault: started.error, transcript: "" });
    const fresh = started.value;
    this.all.add(fresh);
    for (const [name, value] of [...options, ...gameOptions]) fresh.setOption(name, value);
    const ready = await fresh.newGame(readyTimeout(this.rules));
    if (ready.ok) return ok(fresh);
    this.all.delete(fresh);
    return err({ fault: ready.error, transcript: fresh.transcript.toString() });
  }

  async release(engine: number, client: UciClient): Promise<void> {
    await client.stopPondering(readyTimeout(this.rules));
    if (this.entrants[engine].restart) {
      await client.quit();
      this.all.delete(client);
    } else this.idle[engine].push(client);
  }

  discard(client: UciClient): void {
    client.kill();
    this.all.delete(client);
  }

  /** Ends every process at once, and with them the games they are playing. */
  kill(): void {
    this.closing.abort();
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((client) => client.quit()));
  }
}
