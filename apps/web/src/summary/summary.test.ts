import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import { exported, fenOf, keys, openFile, press, reload, statusOf, useSite } from "../testing";

const START = "6k1/4rppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
const game = (white, black, moves) =>
  `[White "${white}"]\n[Black "${black}"]\n[FEN "${START}"]\n\n${moves} *\n\n`;
const FILE = [
  game("Ann", "Bob", "1. Rd3 {[%clk 0:00:05]}"),
  game("Bob", "Ann", "1. Ke8"),
  game("ann", "Cy", "1. Rd8+ {[%clk 0:05:00]} (1. Rd2) Re8"),
].join("");

describe.skipIf(skipBrowserTests)("a file of games", () => {
  const open = useSite();

  test("is reviewed past a reload and a bad game, and a player's charts lead to the positions", async () => {
    const page = await open("a static host", { hash: "#analyse", phone: { width: 360, height: 640 } });
    await page.getByLabel("Engine").uncheck();
    await openFile(page, Buffer.from(FILE));
    await press(page, "Review");
    await page.getByText("1 of 3 games reviewed").waitFor();
    await page.route("**/*.nnue", () => {});
    await reload(page);
    await keys(page, "v");
    await page.getByText("Game 3: 0 of 2").waitFor();
    await page.unroute("**/*.nnue");
    await reload(page);
    await page.getByText("2 of 3 games reviewed").waitFor();
    await page.getByLabel("Engine").uncheck();

    await keys(page, "y");
    const bars = (name) => page.getByRole("region", { name }).locator(".bar");
    expect(await bars("by phase").innerText()).toMatch(/Endgame\s+\d+%\s+2 games/);
    expect((await bars("by time left").allInnerTexts()).join().replace(/\s+/g, " ")).toBe(
      "2 to 10 min 0 1 game,Under 10 s 100 1 game",
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await bars("allowed").filter({ hasText: "Back-rank mate" }).press("Enter");
    await keys(page, "Tab", "Enter");
    expect(await page.locator(".verdict").innerText()).toMatch(/Rd3 is a blunder/);

    await page.getByLabel("Game", { exact: true }).selectOption({ index: 2 });
    await page.getByText("The review left out 1 variation.").waitFor();
    await press(page, "Include");
    await page.getByRole("button", { name: "Rd2??" }).click();
    expect(await page.locator(".verdict").innerText()).toMatch(/Rd2 is a blunder/);
    expect([await page.locator(".left-out").count(), await exported(page, "Export all")]).toEqual([
      0,
      expect.stringMatching(/Rd3 \$4[\s\S]*Rd2\s\$4/),
    ]);

    await press(page, "Practise all");
    await expect.poll(() => statusOf(page), PATIENCE).toMatch("The game went Rd3");
    expect(await fenOf(page)).toBe(START);
  });
});
