/** The main flows in an ordinary Firefox. Playwright drives only its own build, so Puppeteer does, over WebDriver BiDi. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { onPath } from "../playwright.config";
import { botrules, utf16 } from "./page";

const TRAP = "User-agent: *\nDisallow: /geheim\n\nUser-agent: Googlebot\nDisallow: */feed/\n";

let browser: Browser;
let page: Page;
let faults: string[];
let downloads: string;

test.beforeAll(async () => {
  downloads = test.info().outputPath("downloads");
  mkdirSync(downloads, { recursive: true });
  browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox"),
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "intl.accept_languages": "en",
    },
  });
});
test.afterAll(() => browser?.close());

test.beforeEach(async ({ baseURL }) => {
  [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(String(error)));
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(baseURL);
  await page.waitForSelector("h1");
  page.on("request", (it) => /^(blob|data):/.test(it.url()) || faults.push(it.url()));
});
test.afterEach(() => page.close());

const VIEW = "main > div:not([hidden])";

const shown = (selector = VIEW) =>
  expect.poll(() =>
    page.$$eval(selector, (all) => all.map((it: HTMLElement) => it.innerText).join(" ")),
  );

async function click(name: string) {
  await page.waitForFunction(
    (view) => !document.querySelector(`${view} [aria-busy="true"]`),
    {},
    VIEW,
  );
  const path = `//*[self::button or self::a or self::label][normalize-space()="${name}"][not(ancestor::*[@hidden])]`;
  await page.locator(`::-p-xpath(${path})`).click();
}

async function type(selector: string, text: string) {
  await page.locator(`${VIEW} ${selector}`).click();
  await page.keyboard.type(text);
}

const editor = (name: string) => `.cm-content[aria-label="${name}"]`;

async function saved(name: string) {
  const read = () => {
    try {
      return readFileSync(`${downloads}/${name}`, "utf8");
    } catch {
      return "";
    }
  };
  await expect.poll(read).not.toBe("");
  return read();
}

test("Firefox merges a file, and downloads it", async () => {
  const old = "# ours\nUser-agent: *\nDisallow: /cart\n";
  await type(editor("Your existing robots.txt"), old);
  await type("textarea", "/intern/");
  await click("Block all");
  await shown().toMatch(/the whole site to \d+ AI crawlers/);
  await click("Download robots.txt");
  expect(await saved("robots.txt")).toBe(
    botrules("generate --merge - --ai block --disallow /intern/", old).toString(),
  );
  expect(faults).toEqual([]);
});

test("Firefox checks URLs, previews a fix, undoes it, and keeps all over a reload", async () => {
  await click("Test");
  await type(editor("robots.txt"), TRAP);
  await type("textarea", "/geheim");
  await shown(".verdicts .badge").toBe("Open Closed Closed");
  await click("Repeat the rules of * in this group");
  await shown("dialog").toMatch(/closes \/geheim to .*Googlebot/);
  await click("Apply the fix");
  await shown(".verdicts .badge").toBe("Closed Closed Closed");
  await click("Export as CSV");
  expect(await saved("verdicts.csv")).toContain("/geheim,Googlebot,disallow");
  expect(faults).toEqual([]);

  await page.reload();
  await click("Undo");
  await shown(".verdicts .badge").toBe("Open Closed Closed");
});

test("Firefox compares an opened file, and its link gives the same result", async () => {
  const path = test.info().outputPath("robots.txt");
  writeFileSync(path, utf16(TRAP));
  await click("Compare");
  await type(editor("New file"), TRAP);
  await (await page.$(`${VIEW} input[type=file]` as "input")).uploadFile(path);
  await shown().toContain("saved as UTF-16");
  await click("Share");
  const link = await (await page.waitForSelector("dialog input")).evaluate((it) => it.value);
  expect(faults).toEqual([]);

  await page.close();
  page = await browser.newPage();
  await page.goto(link);
  await shown().toMatch(/saved as UTF-16.*Line 2 closes \/geheim/s);
});

test("Firefox simulates an outage", async () => {
  await click("Simulate");
  await click("Load an example");
  await shown(".phases").toMatch(/503.*by the last good answer.*No crawling/s);
  expect(faults).toEqual([]);
});
