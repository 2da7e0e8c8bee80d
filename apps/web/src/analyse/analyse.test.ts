import { readFileSync } from "node:fs";
import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { Chess } from "chess.js";
import { describe, expect, test } from "vitest";
import { fenOf, HOSTS, move, movesOf, press, untilPlies, useSite } from "../testing";

const MARKUP = "<img src=x onerror=alert(1)>";
const SCHOLAR = `[White "${MARKUP}"]\r\n\r\n1. e4 e5 2. Bc4 {aims at f7} Nc6 (2... Nf6) 3. Qh5 Nf6 4. Qxf7# 1-0\r\n\r\n`;

async function paste(page, text) {
  await press(page, "Open");
  await page.getByLabel("FEN or PGN").fill(text);
  await press(page, "Open");
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export PGN")]);
  return readFileSync(await download.path(), "utf8").replace(/\s+/g, " ");
}

describe.skipIf(skipBrowserTests)("analysing", () => {
  const open = useSite();

  test.each(HOSTS)(
    "on %s, a FEN gets lines, arrows and a bar, and the next position its own",
    async (host) => {
      const page = await open(host, { hash: "#analyse" });
      const lines = () => page.locator(".lines li").allInnerTexts();
      await expect.poll(lines, PATIENCE).toHaveLength(3);
      await paste(page, "r7/8/8/8/8/5k2/8/7K b - - 0 1");
      await expect
        .poll(async () => (await lines())[0], PATIENCE)
        .toMatch(/#-2\s+1\.\.\. (Kf2 2\. Kh2 Rh8|Kg3 2\. Kg1 Ra1)#/);
      expect(await page.locator(".arrow").count()).toBe(3);
      expect(await page.locator(".evaluation-bar > div").getAttribute("style")).toBe("height: 0%;");
      await page.locator(".lines li button").first().click();
      await expect.poll(lines, PATIENCE).toEqual([expect.stringMatching(/#-1\s+2\. (Kh2 Rh8|Kg1 Ra1)#/)]);
    },
  );

  test("a review marks the blunder, and the export keeps what the author wrote", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await paste(page, SCHOLAR);
    expect(await page.locator(".seat b").last().innerText()).toBe(MARKUP);
    await press(page, "Review");
    await page.getByLabel("Blunders by black: 1").click();
    expect((await movesOf(page))[5]).toBe("Nf6??");
    expect(await page.locator(".remark").innerText()).toMatch(/Nf6 is a blunder/);
    expect(await page.locator(".dots.blunder").getAttribute("d")).toMatch(/^M[\d. ]+h0$/);
    expect(await exported(page)).toMatch(
      /aims at f7.*\(2\.\.\. Nf6\).*Nf6 \$4 \{\[%eval #1\] Blunder.*Qxf7# 1-0/,
    );
  });

  test("a side line leaves the game whole, outlasts a reload and is exported", async () => {
    const page = await open("ferz play", { hash: "#analyse" });
    await paste(page, SCHOLAR);
    await page.keyboard.press("ArrowRight");
    await move(page, "c7c5");
    await page.reload();
    await untilPlies(page, 2);
    expect(await exported(page)).toContain("1. e4 e5 (1... c5) 2. Bc4");
    await press(page, "Leave the side line");
    await page.keyboard.press("End");
    expect(new Chess(await fenOf(page)).isCheckmate()).toBe(true);
  });

  test("bad input is explained, and one bad game in a file spoils no other", async () => {
    const page = await open("a static host", { hash: "#analyse" });
    await paste(page, "8/8/8/3k4/8/8/P7/8 w - - 0 1");
    expect(await page.getByRole("alert").innerText()).toMatch(/Invalid FEN.*king/);
    const buffer = Buffer.from(`\ufeff[Event "a"]\n\n1. e4 e5 2. Ke3 *\n\n${SCHOLAR}`);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer });
    await expect.poll(() => page.getByRole("alert").innerText(), PATIENCE).toMatch(/line 3: game 1.*Ke3/);
    await page.getByLabel("Game", { exact: true }).selectOption({ index: 1 });
    await untilPlies(page, 7);
  });

  test("a finished game goes to its review in one step", async () => {
    const page = await open("ferz play", { game: { moves: "f2f3 e7e5 g2g4 d8h4".split(" ") } });
    await press(page, "Review");
    await expect.poll(() => movesOf(page), PATIENCE).toContain("g4??");
  });
});
