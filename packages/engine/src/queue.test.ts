import { getEventListeners } from "node:events";
import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { Queue } from "./queue";

/** Jobs that run until the test ends them. */
function jobsOn(queue) {
  const started = [];
  const finish = {};
  const add = (name, turn) =>
    queue.run(() => {
      started.push(name);
      return new Promise((resolve) => {
        finish[name] = resolve;
      });
    }, turn);
  return { started, add, end: (name) => settle(finish[name]()) };
}

test("jobs start in order, as many at a time as the width", async () => {
  const { started, add, end } = jobsOn(new Queue(2));
  for (const name of "abcd") add(name);
  await settle();
  expect(started.join("")).toBe("ab");
  await end("b");
  expect(started.join("")).toBe("abc");
});

test("a job that throws holds up no other", async () => {
  const queue = new Queue();
  const outcomes = await Promise.allSettled([queue.run(() => JSON.parse("{")), queue.run(() => 2)]);
  expect(outcomes).toMatchObject([{ status: "rejected" }, { value: 2 }]);
});

test("a signal rejects at once: a waiting job never runs, and a running one keeps its place until it ends", async () => {
  const { started, add, end } = jobsOn(new Queue());
  const controller = new AbortController();
  const { signal } = controller;
  const cancelled = Promise.allSettled([add("a", { signal }), add("b", { signal })]);
  add("c");
  controller.abort("enough");
  expect(await cancelled).toMatchObject([{ reason: "enough" }, { reason: "enough" }]);
  await expect(add("d", { signal })).rejects.toBe("enough");
  await settle();
  expect(started).toEqual(["a"]);
  await end("a");
  expect(started).toEqual(["a", "c"]);
});

test("a job with slack lets later ones pass, but not for ever", async () => {
  const { started, add, end } = jobsOn(new Queue());
  add("a");
  add("patient", { slack: 1e9 });
  add("overdue", { slack: Number.MIN_VALUE });
  add("b");
  await settle();
  for (const name of ["a", "overdue", "b"]) await end(name);
  expect(started).toEqual(["a", "overdue", "b", "patient"]);
});

test("a signal that outlives its jobs keeps no listener", async () => {
  const { signal } = new AbortController();
  await new Queue().run(() => {}, { signal });
  await settle();
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
