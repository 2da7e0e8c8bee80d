import { fail, orFail } from "@ferz/command/exit";
import { describeFault, findEngine, UciClient } from "@ferz/uci/client";

export interface ClientFlags {
  readonly threads?: number;
  readonly hash?: number;
  readonly syzygyPath?: string;
}

/** How long past its time an engine may stay silent, and how long it gets where no time is set. */
const GRACE_MS = 10_000;
const UNTIMED_MS = 600_000;

export const timeoutFor = (moveTime: number | undefined): number =>
  moveTime === undefined ? UNTIMED_MS : moveTime + GRACE_MS;

/** Starts the UCI engine that `--engine` names, set as the flags ask. */
export async function startClient(
  program: string,
  { threads, hash, syzygyPath }: ClientFlags,
): Promise<UciClient> {
  const started = await UciClient.start(orFail(findEngine(program)), GRACE_MS);
  const client = started.ok ? started.value : fail(`${program} ${describeFault(started.error)}`);
  for (const [name, value] of Object.entries({ Threads: threads, Hash: hash, SyzygyPath: syzygyPath })) {
    const set = value === undefined ? undefined : client.setOption(name, value);
    if (set && !set.ok) fail(`${client.name} ${set.error}`);
  }
  return client;
}
