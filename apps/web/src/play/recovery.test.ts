import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import { HOSTS, move, movesOf, press, startGame, statusOf, untilPlies, useSite } from "../testing";

/** Runs in the page. It can hold back the workers' messages, and notes each new length of the game that is saved. */
function instrument() {
  Object.assign(window, { workers: [], saves: [], held: undefined, isBroken: false });
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  window.Worker = class extends Worker {
    constructor(url) {
      super(isBroken ? "data:text/javascript,throw new Error('broken')" : url);
      workers.push(this);
      this.addEventListener("message", (event) => {
        if (!held) return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
  window.release = () => {
    const messages = held;
    held = undefined;
    for (const deliver of messages) deliver();
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry) {
    if (entry.entry?.kind === "game") {
      const { length } = JSON.parse(entry.entry.data).moves;
      if (length !== saves.at(-1)) saves.push(length);
    }
    return put.call(this, entry);
  };
}

/** Runs in the page. Its workers are refused a memory of over 100 MB, as on some phones, and say so. */
function refuseMemory() {
  const prelude = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [size]) {
    if (size.maximum <= 1600) return new Memory(size);
    console.log("refused");
    throw new RangeError("out of memory");
  } });`;
  const { createObjectURL } = URL;
  URL.createObjectURL = (script) => createObjectURL(new Blob([prelude, script], { type: script.type }));
}

describe.skipIf(skipBrowserTests)("while Ferz thinks", () => {
  const open = useSite();

  test("a phone that refuses the reservation of memory is asked for less", async () => {
    const page = await open("a static host", { script: refuseMemory });
    await Promise.all([
      page.waitForEvent("console", (line) => line.text() === "refused"),
      move(page, "e2e4"),
    ]);
    await untilPlies(page, 2);
  });

  test("an engine that cannot start is reported, and can be tried again", async () => {
    const page = await open("ferz play", { script: instrument });
    await page.evaluate("isBroken = true");
    await move(page, "e2e4");
    await expect.poll(() => page.getByRole("alert").innerText(), PATIENCE).toMatch(/engine stopped.*broken/);
    await page.evaluate("isBroken = false");
    await press(page, "Try again");
    await untilPlies(page, 2);
  });

  describe.each(HOSTS)("on %s", (host) => {
    /** Ferz is to answer the third ply. It has begun to speak, but the page has not heard it. */
    async function thinking(difficulty = "easy") {
      const page = await open(host, { game: { moves: ["e2e4"], difficulty }, script: instrument });
      await untilPlies(page, 2);
      await page.evaluate("held = []");
      await move(page, "g1f3");
      await page.waitForFunction("held.length > 0");
      expect(await statusOf(page)).toMatch(/thinking/);
      await page.evaluate("saves = [3]");
      return page;
    }

    /** Lets the late answer in, plays on, and gives the length of every game saved from when Ferz began to think. */
    async function playOn(page, uci) {
      await page.evaluate("release()");
      expect(await statusOf(page)).toMatch(/Your move/i);
      const { length } = await movesOf(page);
      await move(page, uci);
      await untilPlies(page, length + 2);
      return page.evaluate("saves");
    }

    test("a reload keeps the game, and Ferz answers", async () => {
      const page = await thinking();
      const before = await movesOf(page);
      await page.reload();
      await untilPlies(page, 4);
      expect((await movesOf(page)).slice(0, 3)).toEqual(before);
    });

    test("a take back gets no answer to the move taken back", async () => {
      const page = await thinking();
      await press(page, "Take back");
      expect(await playOn(page, "b1c3")).toEqual([3, 2, 3, 4]);
    });

    test("a new game gets no move from the old one, and stops a long search", async () => {
      const page = await thinking("max");
      await startGame(page, { level: 800 });
      const workers = await page.evaluate("workers.length");
      expect(await playOn(page, "d2d4")).toEqual([3, 0, 1, 2]);
      // Threads share a stop word. Without them, the one worker is ended and another takes its place.
      expect([workers, await page.evaluate("workers.length")]).toEqual(
        host === "ferz play" ? [2, 2] : [1, 2],
      );
    });

    test("a worker that crashes is replaced", async () => {
      const page = await thinking();
      // A call that the worker does not know makes it throw, and what it said before is lost. Any helper is still heard.
      await page.evaluate(
        "workers[0].onmessage = null; release(); workers[0].postMessage({ method: 'crash' })",
      );
      await untilPlies(page, 4);
    });

    test("a worker that dies without a word is replaced", async () => {
      const page = await open(host, { game: { moves: ["e2e4"] }, script: instrument });
      await untilPlies(page, 2);
      await page.clock.install();
      await page.evaluate("workers[0].terminate()");
      await move(page, "g1f3");
      await page.clock.fastForward(5000);
      await untilPlies(page, 4);
    });
  });
});
