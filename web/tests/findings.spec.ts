import type { Locator } from "@playwright/test";
import { editor, expect, open, openExample, paste, test, urlBox } from "./page";

test.use({ locale: "de-AT" });

const COMMAND_LINE = /--[a-z]|botrules [a-z]/;
const ENGLISH = /\b(the|and|is|of)\b/;
const FAULTY = `Disallow: /early
User-agent: *
Disalow: /admin
Disallow: /*.css
Disallow: https://example.com/intern
Noindex: /alt
Crawl-delay: bald

User-agent: Googlebot
Disallow: /

User-agent: GTPBot
User-agent: Bytespider
User-agent: anthropic-ai
Disallow: /
Sitemap: /sitemap.xml
`;

async function expectGermanAdvice(findings: Locator) {
  for (const advice of await findings.locator(".advice").all()) {
    await advice.getByText("Empfehlung und Hintergrund").click();
    await expect(advice.getByText("Empfehlung:")).toBeVisible();
    await expect(advice).not.toContainText(COMMAND_LINE);
    await expect(advice).not.toContainText(ENGLISH);
  }
}

test("a finding is German throughout, until the language is switched", async ({ page }) => {
  await openExample(page, "test");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  const finding = page.getByRole("listitem").filter({ hasText: "group-reopens-path" }).first();
  await finding.locator("summary").click();
  const parts = finding.locator(
    "p > span:not([class]), .advice > p:last-child, p > button:not(.link)",
  );
  // The message, the fix, the remedy, the summary and the explanation.
  expect(await parts.count()).toBeGreaterThanOrEqual(5);
  const german = await parts.allInnerTexts();
  expect(german.join(" ")).toContain("Gruppe");
  expect(german.join(" ")).not.toMatch(ENGLISH);

  await page.getByRole("button", { name: "English" }).click();
  await expect(finding).toContainText("its own group");
  const english = await parts.allInnerTexts();
  expect(english.filter((text) => german.includes(text))).toEqual([]);
});

test("the linter's advice is German, and names no flag", async ({ page }) => {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), FAULTY);
  const findings = page.locator(".findings");
  await expect(findings).toContainText("Disalow");
  expect(await findings.getByRole("listitem").count()).toBeGreaterThan(7);
  await expectGermanAdvice(findings);
});

test("the generator's advice is German, and names no flag", async ({ page }) => {
  await openExample(page);
  await expectGermanAdvice(page.locator(".remarks"));
  await expect(page.getByText("Ergänzen Sie /*?*&sort= bei den gesperrten Pfaden.")).toBeVisible();
  await expect(page.getByText("In einer URL steht nur der erste Parameter")).toBeVisible();
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByText("Add /*?*&sort= to the closed paths.")).toBeVisible();
});

test("a comparison's remarks follow the language", async ({ page }) => {
  await open(page, "compare");
  await paste(editor(page, "Alte Datei"), "<!DOCTYPE html><p>404");
  const message = page.locator(".remarks > div > p > span").first();
  await expect(message).toContainText("HTML");
  const german = await message.innerText();
  await page.getByRole("button", { name: "English" }).click();
  await expect(message).not.toHaveText(german);
});

test("the user's own text is neither markup nor given a capital", async ({ page }) => {
  await open(page);
  await page.getByLabel("Sitemaps").fill("a`b`<i>");
  await expect(page.locator(".remarks .error > p code").first()).toHaveText("a`b`<i>");
  await open(page, "test");
  await paste(
    editor(page, "robots.txt"),
    "User-agent: *\nDisallow: /a\nUser-agent: bingbot\nDisallow: /b",
  );
  await expect(page.locator(".findings")).toContainText("bingbot");
  await expect(page.locator(".findings")).not.toContainText("Bingbot");
});

test("a name without a letter gets a whole message", async ({ page }) => {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), "User-agent: 008\nDisallow: /");
  await expect(page.locator(".findings")).toContainText(
    "008 beginnt nicht mit einem Buchstaben; Crawler mit Googles Parser erkennen darin keinen Namen",
  );
});

test("a list that cannot be read says why in German", async ({ page }) => {
  await openExample(page, "test");
  await urlBox(page).fill('["/a", "/b"]');
  await expect(page.locator(".remarks .error")).toContainText("JSON");
  await expect(page.locator(".remarks .error")).not.toContainText(ENGLISH);
});
