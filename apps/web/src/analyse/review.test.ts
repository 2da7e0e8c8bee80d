import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  exported,
  keys,
  move,
  movesOf,
  movetextOf,
  paste,
  press,
  reload,
  review,
  useSite,
  withoutEngine,
} from "../testing";

const SCHOLAR = '[White "A"]\n\n1. e4 e5 2. Bc4 {aims at f7} Nc6 (2... Nf6) 3. Qh5 Nf6 4. Qxf7# 1-0';

const accuracies = async (page) => (await page.locator(".accuracy").allInnerTexts()).map(Number.parseFloat);
const shownMove = (page) => page.locator(".tree [aria-current=true] > span").innerText();

describe.skipIf(skipBrowserTests)("a review", () => {
  const open = useSite();

  test("marks the blunder, keeps what the author wrote, and is the same a second time", async () => {
    const script = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    const page = await open("ferz play", { hash: "#analyse", script });
    await paste(page, SCHOLAR);
    await review(page);
    const first = await exported(page);
    await reload(page);
    const [white, black] = await accuracies(page);
    expect(white).toBeGreaterThan(black);
    await keys(page, "End", "k");
    expect(await page.locator(".opening").innerText()).toMatch(/C23 Bishop's Opening/);
    expect(await shownMove(page)).toBe("Nf6??");
    expect(await page.locator(".dots.blunder").getAttribute("d")).toMatch(/^(M[\d. ]+h0)+$/);
    const verdict = await page.locator(".verdict").innerText();
    expect(verdict).toMatch(/Nf6 is a blunder. It allows mate in 1.\s+Refutation 4. Qxf7#/);
    expect(await page.locator(".arrow.red").count()).toBe(1);
    const [, best] = /Best 3\.\.\. ?(\S+)/.exec(verdict);
    expect(await movetextOf(page)).toMatch(
      /aims at f7.*\(2\.\.\. Nf6\).*Nf6 \$4 \{\[%eval #1\] Blunder.*Qxf7# 1-0/,
    );

    await review(page);
    expect(await exported(page)).toBe(first);
    await page.getByRole("button", { name: /^Best/ }).click();
    expect(await shownMove(page)).toBe(best);
    await review(page);
    expect((await movetextOf(page)).split(`(3... ${best}`)).toHaveLength(2);
  });

  test("follows the main line as far as it can, and is otherwise out of date", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await paste(page, SCHOLAR);
    await review(page);
    await page.getByLabel("Engine").uncheck();
    const before = await accuracies(page);
    const notice = page.locator(".review", { hasText: "out of date" });

    await keys(page, "End", "ArrowLeft", "Delete");
    expect((await accuracies(page))[1]).toBeGreaterThan(before[1] + 20);
    expect([await notice.count(), await page.locator(".dots.blunder[d^=M]").count()]).toEqual([0, 0]);
    expect(await exported(page)).not.toMatch(/\baccuracy|blunder/i);

    await keys(page, "Control+z", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "u");
    expect([await notice.count(), await accuracies(page)]).toEqual([1, []]);
    expect(await exported(page)).not.toMatch(/\baccuracy/);

    await keys(page, "Control+z");
    expect([await notice.count(), await accuracies(page)]).toEqual([0, before]);
  });

  test("of a finished game takes one step, leaves out moves tried after its end, and needs no opening names", async () => {
    const page = await open("a static host", {
      game: { moves: "f2f3 e7e5 g2g4".split(" "), resigned: true },
      async prepare(page) {
        await page.clock.install();
        await page.route("**/opening-names-*", () => {});
      },
    });
    await press(page, "Review");
    await page.getByText("Reviewing: 3 of 3").waitFor();
    await page.clock.fastForward(20_000);
    await expect.poll(() => movesOf(page), PATIENCE).toContain("g4??");
    const before = await accuracies(page);
    await keys(page, "End");
    await move(page, "a7a6");
    await move(page, "a2a3");
    await reload(page);
    expect([await shownMove(page), await accuracies(page)]).toEqual(["a3", before]);
    expect(await movetextOf(page)).toMatch(/\(2\. g4 a6 3\. a3\) 0-1$/);

    await press(page, "Include");
    await page.getByText("Reviewing: variations").waitFor();
    // Short of the time after which a search under way is given up.
    await page.clock.fastForward(16_000);
    await expect.poll(() => movesOf(page), PATIENCE).toContain("a6??");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("is not needed for moves after a game's end to be a side line", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: withoutEngine });
    await paste(page, "1. e4 e5 1-0");
    await keys(page, "End");
    await move(page, "g1f3");
    expect(await movetextOf(page)).toBe("1. e4 e5 (1... e5 2. Nf3) 1-0");
  });
});
