// For tests: the pages in a real browser.
import { type Browser, launchChromium, PATIENCE, type Page } from "@ferz/ui/chromium";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PHONE = { width: 360, height: 640 };

/** Gives a way to open a page. The test fails on any error in it, and on any request that leaves it. */
export function useBrowser(): (url: string) => Promise<Page> {
  let browser: Browser | undefined;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async (url) => {
    const page = await (browser as Browser).newPage();
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url())).setDefaultTimeout(PATIENCE.timeout);
    onTestFinished(async () => {
      const errors = await page.pageErrors();
      await page.close();
      expect(errors).toEqual([]);
      expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const statusOf = (page: Page): ReturnType<typeof expect.poll<string>> =>
  expect.poll(() => page.getByRole("status").innerText(), PATIENCE);

export const legendOf = (page: Page, chart: RegExp): Promise<string[]> =>
  page
    .locator("figure", { has: page.getByRole("img", { name: chart }) })
    .getByRole("listitem")
    .allInnerTexts();

/** Every chart draws something and names its axes and lines, no tick is cut off, and nothing scrolls sideways. */
export async function expectReadableCharts(page: Page): Promise<void> {
  const faultsIn = (root: Element): string[] => {
    const faults = root.querySelector(".chart") ? [] : ["no chart"];
    for (const svg of root.querySelectorAll(".chart svg")) {
      const [name, frame] = [svg.getAttribute("aria-label"), svg.getBoundingClientRect()];
      for (const part of [".x-axis", ".y-axis", ".legend"])
        if (!svg.closest("figure")?.querySelector(part)?.textContent) faults.push(`${name}: no ${part}`);
      if (!svg.querySelector(".line[d*=L], .dots") || svg.querySelector("[d*=NaN]"))
        faults.push(`${name}: empty`);
      for (const tick of svg.querySelectorAll("text")) {
        const { left, right, top, bottom } = tick.getBoundingClientRect();
        if (left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom)
          faults.push(`${name}: ${tick.textContent} is cut off`);
      }
    }
    for (const box of [root, ...root.querySelectorAll(".card, .table")])
      if (box.scrollWidth > box.clientWidth) faults.push(`${box.className} scrolls sideways`);
    return faults;
  };
  await expect.poll(() => page.locator("html").evaluate(faultsIn), PATIENCE).toEqual([]);
}
