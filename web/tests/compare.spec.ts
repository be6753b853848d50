import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  botrules,
  card,
  downloaded,
  editor,
  expect,
  open,
  paste,
  test,
  upload,
  urlBox,
} from "./page";

const OLD = "User-agent: *\nDisallow: /geheim\n";
const TRAP = `${OLD}\nUser-agent: Googlebot\nDisallow: */feed/\n`;
const LIST = "Which of your URLs change";
const EVERY = "Every change, with an example";

async function compare(page: Page, before: string, after: string) {
  await open(page, "compare");
  await paste(editor(page, "Old file"), before);
  await paste(editor(page, "New file"), after);
}

const answer = (page: Page) => card(page, "What changes").getByRole("status");

test("a comparison shows causes and the URLs that turn, or the proof", async ({ page }) => {
  await compare(page, OLD, TRAP);
  await expect(card(page, "What changes")).toContainText(
    /new group at line 4 opens \/geheim .*Googlebot/,
  );
  await urlBox(page).fill("/geheim/a\n/same\n/blog/feed/");
  await expect(card(page, LIST).getByRole("rowheader")).toHaveText(["/blog/feed/", "/geheim/a"]);
  await expect(card(page, LIST)).toContainText("2 of 3 URLs in the list: 1 now open, 1 now closed");
  await paste(editor(page, "New file"), "user-agent: *\ndisallow: /geheim*\ndisallow: /geheim/a");
  await expect(answer(page)).toContainText("proved equivalent");
});

test("the URLs that turn export as the command line's CSV, and are in the report", async ({
  page,
}) => {
  const list = Array.from(
    { length: 90 },
    (_, i) => `https://example.com/${["geheim", "a", "feed"][i % 3]}/${i}`,
  ).join("\n");
  const [old, changed] = [OLD, TRAP].map((text, i) => {
    writeFileSync(test.info().outputPath(`${i}.txt`), text);
    return test.info().outputPath(`${i}.txt`);
  });
  await compare(page, OLD, TRAP);
  await upload(page, LIST, list, "urls.txt");
  expect((await downloaded(page, "Export as CSV")).bytes.toString()).toBe(
    botrules(`diff ${old} ${changed} --urls - --format csv`, list).toString(),
  );
  expect((await downloaded(page, "Download the report")).bytes.toString()).toContain(
    "60 of 90 URLs",
  );
  await page.getByLabel(`Filter: ${LIST}`).fill("geheim/87");
  expect(
    (await downloaded(page, "Export as CSV")).bytes.toString().trim().split("\n"),
  ).toHaveLength(2);
});

const rules = (name: string, count: number) =>
  `User-agent: *\n${Array.from({ length: count }, (_, i) => `Disallow: /${name}-${i}/\n`).join("")}`;

test("of many changes the closings come first, and all can be reached", async ({ page }) => {
  await compare(page, rules("old", 150), rules("new", 3));
  await expect(card(page, "What changes").locator(".badge")).toHaveText(["Now closed", "Now open"]);
  const urls = card(page, EVERY).getByRole("rowheader");
  await expect(urls).toContainText(["/new-0/", "/new-1/", "/new-2/", "/old-0/"]);
  await card(page, EVERY).getByRole("textbox", { name: /^Page/ }).fill("8");
  await expect(urls.last()).toHaveText("/old-149/");
  await page.getByLabel(`Filter: ${EVERY}`).fill("old-77");
  await expect(urls).toHaveText(["/old-77/"]);
});

test("blocking all AI crawlers is one entry", async ({ page }) => {
  await compare(page, OLD, botrules("generate --merge - --ai block", OLD).toString());
  await expect(card(page, "What changes").getByRole("listitem")).toHaveText([
    /the whole site to \d+ AI crawlers/,
  ]);
  await expect(card(page, EVERY).getByRole("rowheader")).toHaveText(["/"]);
});

test("two texts without rules are not called equivalent", async ({ page }) => {
  for (const [before, after] of [
    ["<!DOCTYPE html><p>Not found", "Bad gateway"],
    ["# to do", "Sitemap: https://example.com/a.xml"],
    ["Disallow: /a", "Disallow: /b"],
    ["Hello", "User-agent: *"],
    ["User-agent: *", "User-agent: foo"],
  ]) {
    await compare(page, before, after);
    await expect(card(page, "What changes")).toHaveAttribute("aria-busy", "false");
    await expect(answer(page)).toContainText("This is no robots.txt");
  }
});

test("no green banner stands over a lost sitemap, or over what crawlers do not read", async ({
  page,
}) => {
  await compare(page, `${OLD}Sitemap: https://example.com/a.xml`, OLD);
  await expect(answer(page).locator(".changed")).toContainText("But other lines change");
  await paste(editor(page, "Old file"), OLD + "# padding\n".repeat(52_000));
  await expect(page.getByText("Crawlers stop reading at 500 KiB")).toBeVisible();
  await expect(answer(page).locator(".changed")).toContainText("do not read all");
});

test("an edit that does nothing because of a mistake is not green", async ({ page }) => {
  await compare(page, `${OLD}Noindex: /old`, `${OLD}Noindex: /old\nDisallow: admin/`);
  await expect(answer(page).locator(".changed")).toContainText("a new mistake");
  await expect(card(page, "New file").locator(".remarks > div")).toHaveText([
    /line 4: This rule matches nothing/,
  ]);
});

test("the report admits the rows that were left out of the list", async ({ page }) => {
  await compare(page, OLD, TRAP);
  await urlBox(page).fill("https://a.de/x\nshop.de/geheim\nhttps://b.de/");
  const report = (await downloaded(page, "Download the report")).bytes.toString();
  expect(report).toMatch(
    /0 of 2 URLs in the list\. 1 row of the list holds no URL.*several origins/,
  );
});
