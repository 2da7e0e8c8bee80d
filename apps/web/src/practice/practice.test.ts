import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import { keys, move, openTab, paste, press, reload, review, statusOf, useSite } from "../testing";

/** White could mate on d8, and is mated on e1 if the rook leaves the first rank. */
const MATES = '[FEN "6k1/4rppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"]\n\n1. Rd3 *';

const says = (page, text) => expect.poll(() => statusOf(page), PATIENCE).toMatch(text);

async function type(page, san) {
  await keys(page, "m");
  await page.keyboard.type(san);
  await keys(page, "Enter", "Escape");
}

describe.skipIf(skipBrowserTests)("learning from a game", () => {
  const open = useSite();

  test("the threat is drawn and said in any position", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await paste(page, "1. e4 e5 2. Bc4 Nc6 3. Qh5 *");
    await page.getByLabel("Engine").uncheck();
    await keys(page, "x");
    await says(page, /^No mate or win of material/);
    await keys(page, "End");
    await says(page, "White threatens mate in 1 with Qxf7#.");
    expect(await page.locator(".arrow.red").count()).toBe(1);
    await keys(page, "x");
    expect(await page.locator(".arrow").count()).toBe(0);
  });

  test("a mistake is retried by keyboard, refuted, and comes back later in any tab", async () => {
    const page = await open("a static host", { hash: "#analyse", prepare: (page) => page.clock.install() });
    await paste(page, MATES);
    await review(page);
    await page.getByRole("button", { name: "Practise White" }).press("Enter");
    await says(page, /Find a better move for White\s+The game went Rd3/);
    expect(await page.locator(".arrows > *").count()).toBe(0);

    await type(page, "Rd2");
    await says(page, /Rd2 is not good enough\s+It allows a back-rank mate in 1/);
    expect(await page.locator(".arrow.red").count()).toBeGreaterThan(0);
    await keys(page, "End");
    expect(await page.locator(".square.check").getAttribute("data-square")).toBe("g1");
    await keys(page, "h");
    await says(page, /Move the piece on d1\s+Look for a mate/);
    await keys(page, "s");
    await says(page, "Rd8+ was best");

    const other = await openTab(page);
    await keys(page, "t");
    await type(page, "Rd8");
    await says(page, "Rd8+ is right");
    await keys(page, "n");
    await page.getByText("You solved 0 of 1 at the first try").waitFor();
    await page.getByText("1 mistake will come back").waitFor();
    await reload(other);
    await says(other, "Find a better move");
    await other.close();

    await page.clock.fastForward("11:00");
    await press(page, "Practise 1 mistake now due");
    await move(page, "d1d8");
    await says(page, "Rd8+ is right");
    await press(page, "Next");
    await page.reload();
    await page.getByText("You solved 1 of 1 at the first try").waitFor();
    await page.getByText("1 mistake will come back").waitFor();
  });

  test("a move about as good as the best one passes", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await page.getByLabel("Engine").uncheck();
    await paste(page, '[FEN "6k1/5ppp/8/8/8/1q6/5PPP/2RR2K1 w - - 0 1"]\n\n1. Kh1 *');
    await review(page);
    await press(page, "Practise White");
    const answers = [];
    for (const mate of ["Rc8#", "Rd8#"]) {
      await type(page, mate);
      await says(page, `${mate} is right`);
      answers.push(await statusOf(page));
    }
    expect(answers.join()).toMatch(/It is about as good as R[cd]8#/);
  });
});
