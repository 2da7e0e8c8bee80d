import { startEngine } from "@ferz/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { EnginePool } from "./pool";

/** A pool of real engines, of which the system allows `room`. */
function poolOf(size, { idleMs, room = Infinity } = {}) {
  const engines = [];
  async function start() {
    if (engines.length >= room) throw new Error("no room");
    engines.push(startEngine());
    return engines.at(-1);
  }
  const pool = new EnginePool(start, size, idleMs);
  onTestFinished(() => pool.dispose());
  return { pool, engines };
}

const endless = () => new Promise(() => {});
const useOnce = (engine) => engine.ready().then(() => engine);

test("a job passes one that never ends, and no more engines start than the pool's size", async () => {
  const { pool, engines } = poolOf(2);
  pool.use(endless).catch(() => {});
  const used = await Promise.all([1, 2, 3].map(() => pool.use(useOnce)));
  expect([engines.length, used.map((engine) => engines.indexOf(engine))]).toEqual([2, [1, 1, 1]]);
});

test("an idle engine ends, and a later job gets a new one", async () => {
  const { pool } = poolOf(2, { idleMs: 1 });
  const first = await pool.use(useOnce);
  await vi.waitFor(() => expect(first.ready()).rejects.toThrow("disposed"), 60_000);
  expect(await pool.use(useOnce)).not.toBe(first);
});

test("where the system has room for fewer engines, jobs wait for those, and fail only if there is none", async () => {
  const { pool, engines } = poolOf(4, { room: 1 });
  const used = await Promise.all([1, 2, 3].map(() => pool.use(useOnce)));
  expect(used.map((engine) => engines.indexOf(engine))).toEqual([0, 0, 0]);
  const none = poolOf(4, { room: 0 }).pool;
  await Promise.all([1, 2, 3].map(() => expect(none.use(useOnce)).rejects.toThrow("no room")));
});
