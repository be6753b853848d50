import { AxeBuilder } from "@axe-core/playwright";
import { de } from "../src/i18n/de";
import { en } from "../src/i18n/en";
import { VIEWS } from "../src/state";
import type { Page } from "@playwright/test";
import { expect, open, openExample, paste, settled, test } from "./page";

const keys = (texts: object, path = ""): string[] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "object" ? keys(value, `${path}${key}.`) : path + key,
  );

test("every text has its German", () => {
  expect(keys(de)).toEqual(keys(en));
});

async function expectUsable(page: Page, width: number) {
  await settled(page);
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".scroll, dialog, .card")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.textContent.slice(0, 60)),
  );
  expect(overflowing, `at ${width} pixels`).toEqual([]);
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

const LONG = "a-very-long-name-without-any-space".repeat(4);
const AWKWARD = `User-agent: *\n${Array.from({ length: 40 }, (_, i) => `Disallow: /${LONG}/${i}/\n`).join("")}
User-agent: Googlebot\nUser-agent: ${LONG}\nDisallow: ${LONG}\nSitemap: https://example.com/${LONG}`;

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["en", "dark", 320],
  ["de", "dark", 1280],
  ["de", "light", 320],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width} pixels`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });
    const t = { en, de }[locale];

    for (const view of VIEWS) {
      test(`${view} fits, and has no axe violation`, async ({ page }) => {
        await open(page, view);
        await expectUsable(page, width);
        await openExample(page, view);
        // Long words, several pages, the search panel and all that can be opened.
        await paste(page.locator(".cm-content:visible").first(), AWKWARD);
        await page.locator(".find:visible").first().click();
        await settled(page);
        await page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
        await expect(page.locator(".closures:not(:has(.paths))")).toHaveCount(0);
        await expectUsable(page, width);
      });
    }

    test("the dialogs fit, and have no axe violation", async ({ page }) => {
      await openExample(page, "test");
      await page.locator(".findings p > button:not(.link)").first().click();
      await expect(page.getByRole("button", { name: t.test.applyFix })).toBeEnabled();
      await expectUsable(page, width);
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: t.share.button }).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectUsable(page, width);
    });
  });
}

test("on a phone, a crawler can be found and set without scrolling sideways", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  await page.getByLabel("Filter: Single crawlers").fill("ahrefsb");
  const setting = page.getByLabel("Setting: AhrefsBot");
  await setting.scrollIntoViewIfNeeded();
  await expect(setting).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("rowheader", { name: "AhrefsBot" })).toBeInViewport();
  expect((await setting.boundingBox()).width).toBeGreaterThan(140);
});

test("the Tab key leads through the editor to a fix", async ({ page }) => {
  await openExample(page, "test");
  const fix = page.getByRole("button", { name: "Repeat the rules" });
  for (
    let presses = 0;
    !(await fix.evaluate((button) => button === document.activeElement));
    presses++
  ) {
    expect(presses).toBeLessThan(50);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Apply the fix", disabled: false }).press("Enter");
  await expect(fix).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(fix).toHaveCount(1);
});

test("the theme switch changes the page's colours", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 19, 27)");
});
