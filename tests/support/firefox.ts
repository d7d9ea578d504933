// Through Puppeteer, since Playwright cannot drive Debian's Firefox.
import { launch } from "puppeteer-core";
import { onTestFinished } from "vitest";
import { browserPath } from "../../scripts/browser-path.ts";
import { FIREFOX } from "../../scripts/firefox.ts";
import { LAPTOP } from "./browser.ts";

/** A page in a Firefox that closes with the test. `problems` collects its uncaught errors. */
export async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: browserPath(FIREFOX),
    defaultViewport: LAPTOP,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  return { page, problems };
}
