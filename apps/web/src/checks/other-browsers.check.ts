import { PATIENCE } from "@ferz/ui/chromium";
import { beforeAll, describe, expect, test } from "vitest";
import { fixture, storeVersion2 } from "../storage/testing";
import { HOSTS, useHosts } from "../testing";
import { openFirefox, openWebKit, type Tab } from "./other-browsers";

const urlOf = useHosts();

describe.each([
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
])("%s", (name, open) => {
  let tab: Tab;
  beforeAll(async () => {
    tab = await open();
    console.log(`${name} ${tab.version}`);
    return () => tab.close();
  });
  const untilCount = (selector, count) =>
    expect
      .poll(() => tab.evaluate(`document.querySelectorAll("${selector}").length`), {
        ...PATIENCE,
        interval: 200,
      })
      .toBe(count);

  test.each(HOSTS)("on %s, plays a move, keeps the game and analyses it", async (host) => {
    await tab.goto(urlOf(host));
    await tab.click("[data-square=e2]");
    await tab.click("[data-square=e4]");
    await untilCount(".move-list button", 2);
    await tab.goto(`${urlOf(host)}?again`);
    await untilCount(".move-list button", 2);

    await tab.click("[aria-keyshortcuts=a]");
    await untilCount(".lines li", 3);
    await untilCount(".opening", 1);
    // Moving on stops a search, which is done differently where threads share no memory.
    await tab.click(".lines li button");
    await untilCount(".move-list button", 3);
    await untilCount(".lines li", 3);
    await untilCount("[role=alert]", 0);
  });

  test("opens what version 2 stored", async () => {
    // Another origin, whose storage is empty.
    const url = urlOf("a static host").replace("127.0.0.1", "localhost");
    await tab.goto(`${url}notices.txt`);
    await tab.evaluate(`(${storeVersion2})(${JSON.stringify(fixture(2))})`);
    await tab.goto(url);
    await untilCount(".move-list button", 5);
    await tab.click("[aria-keyshortcuts=g]");
    await untilCount(".recent li", 4);
    await tab.click(".recent li:nth-child(2) button");
    await untilCount(".panel option", 3);
  });
});
