import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  goTo,
  keys,
  move,
  openTab,
  press,
  recentOf,
  reload,
  reopen,
  resign,
  startGame,
  statusOf,
  untilPlies,
  useSite,
} from "../testing";

const clockOf = (page, side = "White") => page.getByRole("timer", { name: side }).innerText();

describe.skipIf(skipBrowserTests)("a clock", () => {
  const open = useSite();

  /** It is White's second move, with 30 minutes and 5 seconds a move. Time passes only by `wait`. */
  async function timedGame(visit) {
    const page = await open("a static host", { prepare: (page) => page.clock.install(), ...visit });
    let now = Date.now();
    await page.clock.setFixedTime(now);
    await startGame(page, { minutes: 30 });
    await move(page, "g1f3");
    await untilPlies(page, 2);
    async function wait(seconds) {
      now += 1000 * seconds;
      await page.clock.setFixedTime(now);
      await page.clock.fastForward(1000 * seconds);
    }
    return { page, wait };
  }

  test("gains its increment, and its fallen flag loses, and ends the question of resigning", async () => {
    const { page, wait } = await timedGame();
    await wait(10);
    await move(page, "b1c3");
    await untilPlies(page, 4);
    expect([await clockOf(page), await clockOf(page, "Black")]).toEqual(["29:55", "30:05"]);
    await press(page, "Resign");
    await wait(1800);
    await expect.poll(() => statusOf(page), PATIENCE).toMatch(/Ferz wins\s+0–1 by timeout/);
    expect(await clockOf(page)).toBe("0:00.0");
    await keys(page, "n", "Enter");
    expect([await statusOf(page), await page.getByRole("dialog").count()]).toEqual([
      expect.stringMatching(/Your move/),
      0,
    ]);
  });

  test("stays where it was at a resignation", async () => {
    const { page, wait } = await timedGame();
    await wait(70);
    await resign(page);
    await wait(70);
    expect(await clockOf(page)).toBe("28:50");
    await reload(page);
    expect(await clockOf(page)).toBe("28:50");
  });

  test("stands whenever its game is left, and goes on from there", async () => {
    // A browser may send this event long after the click on a tab, and here it never comes.
    const script = () => addEventListener("hashchange", (event) => event.stopImmediatePropagation());
    const { page, wait } = await timedGame({ script });
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    const ways = [
      [() => reload(page), () => {}],
      [() => setHidden(true), () => setHidden(false)],
      [() => goTo(page, "Analyse"), () => goTo(page, "Play")],
      [() => startGame(page), () => reopen(page, "unfinished")],
    ];
    for (const [index, [leave, comeBack]] of ways.entries()) {
      await wait(60);
      await leave();
      await wait(3600);
      await comeBack();
      expect([await statusOf(page), await clockOf(page)]).toEqual([
        expect.stringMatching(/Paused/),
        `${29 - index}:00`,
      ]);
      await press(page, "Resume");
    }
    expect(await recentOf(page)).toEqual([expect.stringMatching(/unfinished/)]);
  });

  test("runs only in the tab that is being played", async () => {
    const { page: first, wait } = await timedGame();
    const second = await openTab(first);
    await wait(60);
    await expect.poll(() => clockOf(first), PATIENCE).toBe("29:00");
    expect([await statusOf(second), await clockOf(second)]).toEqual([
      expect.stringMatching(/Paused/),
      "30:00",
    ]);

    await move(second, "b1c3");
    await untilPlies(second, 4);
    await expect.poll(() => statusOf(first), PATIENCE).toMatch(/Paused/);
    await wait(3600);
    await expect.poll(() => statusOf(second), PATIENCE).toMatch(/by timeout/);
    expect([await statusOf(first), await clockOf(first)]).toEqual([expect.stringMatching(/Paused/), "29:00"]);
  });

  test.each([
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ])(
    "stays in view as a phone of $width by $height scrolls, beside coordinates that can be read",
    async (phone) => {
      const page = await open("a static host", { phone });
      await startGame(page, { minutes: 30 });
      const seen = await page.evaluate(() => {
        scrollTo(0, 1000);
        const isOnTop = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return y >= 0 && document.elementFromPoint(x + width / 2, y + height / 2) === element;
        };
        return {
          isScrolled: scrollY > 80,
          clocks: [...document.querySelectorAll(".clock")].map(isOnTop),
          coordinates: getComputedStyle(document.querySelector(".rank")).fontSize,
        };
      });
      expect(seen).toEqual({ isScrolled: true, clocks: [true, true], coordinates: "11px" });
    },
  );
});
