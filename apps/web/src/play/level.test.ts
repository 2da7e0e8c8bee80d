import { skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, test } from "vitest";
import { move, press, reload, untilPlies, useSite } from "../testing";

describe.skipIf(skipBrowserTests)("the levels", () => {
  const open = useSite();

  test("the slider runs from 600 past 2800 to full strength by keyboard, and its level is kept", async () => {
    const page = await open("a static host");
    await press(page, "New game");
    const slider = page.getByRole("slider", { name: "Difficulty" });
    const names = [];
    for (const key of ["Home", "End", "ArrowLeft", "ArrowLeft"]) {
      await slider.press(key);
      names.push(await slider.getAttribute("aria-valuetext"));
    }
    expect(names).toEqual(["Elo 600", "Full strength", "Elo 2800", "Elo 2750"]);
    await press(page, "Start");
    await move(page, "e2e4");
    await untilPlies(page, 2);
    await reload(page);
    await untilPlies(page, 2);
    expect(await page.locator(".player-bar b").allInnerTexts()).toEqual(["Ferz (Elo 2750)", "You"]);
  });

  test("a model that does not arrive is named, and can be tried again", async () => {
    const page = await open("a static host", {
      prepare: (page) =>
        page.route("**/*.model", (route) => route.fulfill({ body: "<html>Sign in to the Wi-Fi</html>" })),
    });
    await move(page, "e2e4");
    await page.getByRole("alert").filter({ hasText: "model of human play is damaged" }).waitFor();
    await page.unrouteAll();
    await press(page, "Try again");
    await untilPlies(page, 2);
  });
});
