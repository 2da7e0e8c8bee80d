import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import {
  chooseGame,
  exported,
  fenOf,
  goTo,
  keys,
  move,
  movesOf,
  movetextOf,
  openFile,
  openTab,
  paste,
  press,
  recentOf,
  reload,
  reopen,
  rowsOf,
  showRecent,
  untilPlies,
  useSite,
  withoutEngine,
} from "../testing";

const GAMES = Buffer.from(
  '[White "Müller"]\n\n1. e4 e5 2. Nf3 *\n\n[White "B"]\n\n1. d4 *\n\n[White "C"]\n\n1. c4 *\n',
);

const titlesOf = async (page) => (await recentOf(page)).map((row) => row.split(":")[0]);

/** Runs in the page. */
const countStored = (store) =>
  new Promise((resolve) => {
    indexedDB.open("ferz").onsuccess = ({ target }) => {
      target.result.transaction(store).objectStore(store).count().onsuccess = (event) =>
        resolve(event.target.result);
    };
  });

describe.skipIf(skipBrowserTests)("nothing is lost", () => {
  const openSite = useSite();
  const open = (visit) => openSite("a static host", { prepare: withoutEngine, ...visit });

  test("a file keeps its games, the choice among them and the work on each", async () => {
    const page = await open({ hash: "#analyse" });
    await openFile(page, GAMES);
    await move(page, "g1f3");
    await chooseGame(page, 2);
    await keys(page, "ArrowRight");
    expect(await titlesOf(page)).toEqual(["club.pgn"]);
    await reload(page);
    expect([await page.locator(".panel option:checked").innerText(), await fenOf(page)]).toEqual([
      "3. C – ?, *",
      expect.stringMatching(/2P5/),
    ]);
    expect(await exported(page, "Export all")).toMatch(/Müller.*1\. e4 \(1\. Nf3\).*1\. d4 \*.*1\. c4 \*/s);
  });

  test("deleted moves come back by Undo, after another game of the file and a reload", async () => {
    const page = await open({ hash: "#analyse" });
    await openFile(page, GAMES);
    await keys(page, "ArrowRight", "ArrowRight", "Delete");
    await chooseGame(page, 1);
    await reload(page);
    await chooseGame(page, 0);
    expect(await movesOf(page)).toEqual(["e4"]);
    await press(page, "Undo");
    expect(await movesOf(page)).toEqual(["e4", "e5", "Nf3"]);
    await reload(page);
    await press(page, "Redo");
    expect(await movesOf(page)).toEqual(["e4"]);
  });

  test("work that Open, a paste or New replaced is among the recent games, under its own date", async () => {
    const page = await open({ hash: "#analyse" });
    await move(page, "e2e4");
    await paste(page, "1. d4 *");
    await page.evaluate(() => navigator.clipboard.writeText("1. c4 *"));
    await keys(page, "ControlOrMeta+v");
    await expect.poll(() => movesOf(page), PATIENCE).toEqual(["c4"]);
    await press(page, "New");
    async function dates() {
      await showRecent(page);
      const times = await page.locator("time").evaluateAll((all) => all.map((time) => time.dateTime));
      await press(page, "Close");
      return times;
    }
    const before = await dates();
    await reopen(page, "1. e4");
    await keys(page, "Home", "f");
    await reload(page);
    expect([await movesOf(page), await titlesOf(page), await dates()]).toEqual([
      ["e4"],
      ["1. c4", "1. d4", "1. e4"],
      before,
    ]);
  });

  test("a double click on the bin deletes one game, which can be restored then or later", async () => {
    const page = await open({ hash: "#analyse" });
    for (const game of ["1. c4 *", "1. d4 *", "1. e4 *"]) await paste(page, game);
    await showRecent(page);
    await page.getByLabel("Delete 1. d4").dblclick();
    await page.getByLabel("Restore 1. d4").waitFor();
    await press(page, "Delete 1. e4");
    await untilPlies(page, 0);
    await press(page, "Restore 1. e4");
    await page.getByLabel("Delete 1. e4").waitFor();
    expect(await page.evaluate(() => document.activeElement.closest("dialog") !== null)).toBe(true);
    await reload(page);
    expect(await titlesOf(page)).toEqual(["1. e4", "1. c4"]);
    await showRecent(page);
    await page.getByText("Deleted or taken back").click();
    await press(page, "Restore 1. d4");
    await page.locator(".recent b", { hasText: "1. d4" }).click();
    await expect.poll(() => movesOf(page), PATIENCE).toEqual(["d4"]);
  });

  test("after 30 days a deleted file is freed, but not while a tab shows it", async () => {
    const first = await open({ hash: "#analyse" });
    await openFile(first, GAMES);
    const second = await openTab(first);
    await showRecent(second);
    await press(second, "Delete club.pgn");
    await second.getByLabel("Restore club.pgn").waitFor();
    async function waitDays(days) {
      await second.clock.setFixedTime(Date.now() + days * 86_400_000);
      await reload(second);
    }
    await waitDays(29);
    await showRecent(second);
    expect(await rowsOf(second, "bin")).toHaveLength(1);
    await waitDays(60);
    await expect.poll(() => titlesOf(second), PATIENCE).toEqual(["club.pgn"]);
    await reload(first);
    await chooseGame(first, 2);
    expect(await movesOf(first)).toEqual(["c4"]);

    await first.close();
    await showRecent(second);
    await press(second, "Delete club.pgn");
    await second.getByLabel("Restore club.pgn").waitFor();
    await waitDays(91);
    // The parts left are the empty board and the empty round of practice.
    const counts = () =>
      Promise.all(["entries", "bin", "parts"].map((store) => second.evaluate(countStored, store)));
    await expect.poll(counts, PATIENCE).toEqual([0, 0, 2]);
  });

  test("a comment that is being typed outlasts a reload", async () => {
    const page = await open({ hash: "#analyse" });
    await move(page, "e2e4");
    await press(page, "Comment");
    await page.keyboard.type("Best by");
    await press(page, "Good move");
    await reload(page);
    await keys(page, "End");
    await page.keyboard.type(" test");
    await press(page, "Done");
    expect(await movetextOf(page)).toBe("1. e4 $1 {Best by test} *");
    await press(page, "Undo");
    expect(await movetextOf(page)).toBe("1. e4 *");
  });

  test("a position that is being set up outlasts a reload and a look at the game, and Clear and Cancel can be undone", async () => {
    const page = await open({ hash: "#analyse" });
    await press(page, "Set up");
    await move(page, "e1e5", "drag");
    await press(page, "Black to move");
    const fen = await page.locator(".fen code").innerText();
    expect(fen).toMatch(/\/4K3\/.* b /);
    await press(page, "Clear");
    await goTo(page, "Play");
    await reload(page);
    await goTo(page, "Analyse");
    for (const name of ["Cancel", "Set up", "Undo", "Undo"]) await press(page, name);
    expect(await page.locator(".fen code").innerText()).toBe(fen);
  });

  test("the browser is asked to keep the storage, once there is work in it", async () => {
    function script() {
      window.requests = 0;
      navigator.storage.persist = async () => ++requests > 0;
    }
    const page = await open({ hash: "#analyse", stored: {}, script });
    expect(await page.evaluate("requests")).toBe(0);
    await move(page, "e2e4");
    await move(page, "e7e5");
    expect(await page.evaluate("requests")).toBe(1);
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
    let setQuota: (quotaSize?: number) => Promise<unknown>;
    // Before the first write, at which Chromium notes the room that is left.
    async function prepare(page, { origin }) {
      const devtools = await page.context().newCDPSession(page);
      setQuota = (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
      await Promise.all([setQuota(1), withoutEngine(page)]);
    }
    const page = await open({ hash: "#analyse", stored: {}, prepare });
    await move(page, "e2e4");
    expect(await page.getByRole("alert").innerText()).toMatch(/full or blocked/);
    await setQuota();
    await move(page, "e7e5");
    await page.getByRole("alert").waitFor({ state: "detached" });
    await reload(page);
    expect(await movesOf(page)).toEqual(["e4", "e5"]);
  });
});
