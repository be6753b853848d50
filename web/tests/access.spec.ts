import { AxeBuilder } from "@axe-core/playwright";
import { de } from "../src/i18n/de";
import { en } from "../src/i18n/en";
import { VIEWS } from "../src/state";
import { expect, open, test } from "./page";

const keys = (texts: object, path = ""): string[] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "object" ? keys(value, `${path}${key}.`) : path + key,
  );

test("every text has its German", () => {
  expect(keys(de)).toEqual(keys(en));
});

for (const [locale, colorScheme, width] of [
  ["en", "light", 1280],
  ["de", "dark", 360],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width} pixels`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    for (const view of VIEWS) {
      test(`${view} fits, and has no axe violation`, async ({ page }) => {
        await open(page, view);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ).toEqual([]);
      });
    }
  });
}

test("the Tab key leads through the editor to a fix", async ({ page }) => {
  await open(page, "test");
  const fix = page.getByRole("button", { name: "Repeat the rules" });
  for (
    let presses = 0;
    !(await fix.evaluate((button) => button === document.activeElement));
    presses++
  ) {
    expect(presses).toBeLessThan(30);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(fix).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(fix).toHaveCount(1);
});

test("the theme switch changes the page's colours", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 19, 27)");
});
