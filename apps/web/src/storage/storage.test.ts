import { readFileSync } from "node:fs";
import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  exported,
  fenOf,
  keys,
  move,
  movesOf,
  movetextOf,
  paste,
  press,
  reload,
  untilPlies,
  useSite,
  withoutEngine,
} from "../testing";

const fixture = (key) => readFileSync(new URL(`version-1/${key}.json`, import.meta.url), "utf8");

async function recent(page) {
  await press(page, "Recent games");
  await page.locator(".recent li").first().waitFor();
  return page.locator(".recent b").allInnerTexts();
}

describe.skipIf(skipBrowserTests)("nothing is lost", () => {
  const openSite = useSite();
  const open = (visit) => openSite("a static host", { prepare: withoutEngine, ...visit });

  test.each(["#play", "#analyse"])("two tabs at %s each keep their own moves", async (hash) => {
    const first = await open({ hash });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.locator(".board").waitFor();
    await move(first, "e2e4");
    await move(second, "d2d4");
    for (const page of [first, second]) await reload(page);
    expect([await movesOf(first), await movesOf(second)]).toEqual([["e4"], ["d4"]]);
    expect(await recent(first)).toHaveLength(2);
  });

  test("a file keeps its games, the choice among them and the work on each", async () => {
    const page = await open({ hash: "#analyse" });
    const games =
      '[White "Müller"]\n[Black "Jürgen Größe"]\n\n1. e4 *\n\n[White "B"]\n\n1. d4 *\n\n[White "C"]\n\n1. c4 *\n';
    await press(page, "Open");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(games, "latin1") });
    await untilPlies(page, 1);
    await move(page, "g1f3");
    const chooser = page.getByLabel("Game", { exact: true });
    await chooser.selectOption({ index: 2 });
    await chooser.focus();
    await keys(page, "ArrowRight");
    await expect.poll(() => fenOf(page), PATIENCE).toMatch(/2P5/);
    expect(await recent(page)).toEqual(["club.pgn"]);
    await reload(page);
    expect([await chooser.inputValue(), await movesOf(page)]).toEqual(["3. C – ?, *", ["c4"]]);
    expect(await exported(page, "Export all")).toMatch(
      /Müller.*1\. e4 \(1\. Nf3\) \*.*1\. d4 \*.*1\. c4 \*/s,
    );
    await chooser.selectOption({ index: 0 });
    expect(await movesOf(page)).toEqual(["e4", "Nf3"]);
  });

  test("work that Open, a paste or New replaced is among the recent games, until it is deleted", async () => {
    const page = await open({ hash: "#analyse" });
    await move(page, "e2e4");
    await paste(page, "1. d4 *");
    await page.evaluate(() => navigator.clipboard.writeText("1. c4 *"));
    await keys(page, "ControlOrMeta+v");
    await expect.poll(() => movesOf(page), PATIENCE).toEqual(["c4"]);
    await press(page, "New");
    expect(await recent(page)).toEqual(["1. c4", "1. d4", "1. e4"]);
    await page.locator(".recent b").last().click();
    await expect.poll(() => movesOf(page), PATIENCE).toEqual(["e4"]);

    expect(await recent(page)).toEqual(["1. e4", "1. c4", "1. d4"]);
    await press(page, "Delete 1. e4");
    await press(page, "Really delete 1. e4");
    await expect.poll(() => page.locator(".recent li").count(), PATIENCE).toBe(2);
    expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
    await reload(page);
    expect([await movesOf(page), await recent(page)]).toEqual([[], ["1. c4", "1. d4"]]);
  });

  test("version 1 opens whole, side line included, and only once", async () => {
    const stored = Object.fromEntries(["ferz.game", "ferz.analysis"].map((key) => [key, fixture(key)]));
    const page = await open({ stored });
    await reload(page);
    expect((await movesOf(page)).join(" ")).toBe("a4 e6 h4 Be7 Nc3 Nf6 e3 O-O d3");
    await page.getByRole("link", { name: "Analyse" }).click();
    expect(await movetextOf(page)).toBe(
      "{A short game.} 1. e4 {[%clk 0:05:00]} 1... e5 (1... c5 2. Nf3 d6) 2. Bc4 $1 {aims at f7} 2... Nc6 (2... Nf6 3. d3 (3. Nc3)) 3. Qh5 Nf6 4. Qxf7# 1-0",
    );
    expect(await fenOf(page)).toBe("rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    expect((await recent(page)).sort()).toEqual(["Ferz (Elo 1200) – You", "Müller – Sato"]);
  });

  test.each([
    [{ version: 7 }, /version 7/],
    [{ moves: ["e2e5"] }, /e2e5 is not a legal move/],
  ])("a saved game with %j is named as unreadable, and left as it is", async (game, message) => {
    const page = await open({ game });
    expect(await page.getByRole("alert").innerText()).toMatch(message);
    await move(page, "d2d4");
    await page.getByRole("alert").waitFor({ state: "detached" });
    expect(JSON.parse(await page.evaluate(() => localStorage["ferz.game"]))).toMatchObject(game);
  });

  test("blocked storage gets a message, and the page goes on", async () => {
    function script() {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    }
    const page = await open({ script });
    await move(page, "e2e4");
    expect(await page.getByRole("alert").innerText()).toMatch(/full or blocked/);
    expect(await movesOf(page)).toEqual(["e4"]);
  });

  test("full storage gets a message, and the work is stored once there is room", async () => {
    const page = await open({ hash: "#analyse", stored: {} });
    const devtools = await page.context().newCDPSession(page);
    const origin = new URL(page.url()).origin;
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await move(page, "e2e4");
    expect(await page.getByRole("alert").innerText()).toMatch(/full or blocked/);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await move(page, "e7e5");
    await page.getByRole("alert").waitFor({ state: "detached" });
    await reload(page);
    expect(await movesOf(page)).toEqual(["e4", "e5"]);
  });
});
