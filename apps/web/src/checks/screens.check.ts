import { describe, expect, test } from "vitest";
import { keys, paste, press, review, useSite, withoutEngine } from "../testing";

const LONG = "Wolfeschlegelsteinhausenbergerdorff".repeat(3);
const GAME = `[White "${LONG}"] 1. e4 {${LONG}} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *`;

const open = useSite();

/** Those that reach outside the window. */
const outOfView = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((each) => each.className),
  );

describe.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])("on a phone of $width by $height", (phone) => {
  test("the board and the main controls are in view together, and nothing scrolls sideways", async () => {
    const page = await open("a static host", { phone, prepare: withoutEngine });
    async function check() {
      await page.evaluate(() => scrollTo(0, 0));
      expect(await outOfView(page, ".board, .player-bar, .panel > .actions, .stepper, .palette")).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
      expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(320);
    }
    await check();
    await page.getByRole("link", { name: "Analyse" }).click();
    await paste(page, GAME);
    await check();
    await press(page, "Draw");
    expect(await outOfView(page, ".board")).toEqual([]);
    await press(page, "Set up");
    await check();
  });

  test("a mistake is practised by touch, with the question and the board in view together", async () => {
    const page = await open("a static host", { phone, hash: "#analyse" });
    await paste(page, '[FEN "6k1/1r3ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"] 1. Re2 *');
    await review(page);
    await page.getByRole("button", { name: "Practise White" }).tap();
    for (const square of ["e1", "e8"]) await page.locator(`[data-square=${square}]`).tap();
    await page.getByText("Re8# is right").waitFor();
    expect(await outOfView(page, ".board, .status, .panel > .actions")).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  });
});

test("the focus is never lost, and the keys work wherever it is", async () => {
  const page = await open("a static host", { prepare: withoutEngine });
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  const corner = () => page.locator(".square").first().getAttribute("data-square");

  await page.getByRole("link", { name: "Analyse" }).click();
  await paste(page, "1. e4 *\n\n1. d4 *");
  await page.getByLabel("Game", { exact: true }).focus();
  await keys(page, "f");
  expect(await corner()).toBe("h1");
  await keys(page, "o", "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await focused()).toBe("SELECT");
  await keys(page, "m", "Escape", "F");
  expect([await corner(), await focused()]).toEqual(["a8", "DIV"]);

  // Each of these buttons removes itself.
  for (const name of ["Set up", "Cancel", "Play on", "Start", "Analyse"]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    expect([name, await focused()]).not.toEqual([name, "BODY"]);
  }
});
