import type { Page } from "@playwright/test";
import {
  card,
  click,
  editor,
  expect,
  goTo,
  open,
  paste,
  settled,
  test,
  upload,
  utf16,
  verdicts,
} from "./page";

async function linkOf(page: Page) {
  await click(page, "Share");
  const link = await page.getByRole("textbox", { name: "A link to this view" }).inputValue();
  await click(page, "Close");
  return link;
}

/** As its recipient opens it: with nothing in the tab. */
async function follow(page: Page, link: string) {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
}

test("a link holds the view's state, and only that", async ({ page }) => {
  await open(page);
  await page.getByLabel("Closed paths").fill("/not-shared");
  await goTo(page, "Compare");
  await paste(editor(page, "New file"), "User-agent: *\nDisallow: /bücher");
  const link = await linkOf(page);
  await follow(page, link);
  await expect(editor(page, "New file")).toContainText("/bücher");
  await goTo(page, "Generate");
  await expect(page.getByLabel("Closed paths")).toHaveValue("");
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged");
});

const RULES = "User-agent: *\nDisallow: /über\n";
for (const [encoding, bytes] of [
  ["UTF-16", utf16(RULES)],
  ["Windows-1252", Buffer.from(RULES, "latin1")],
] as const) {
  test(`a link carries the bytes of a file in ${encoding}`, async ({ page }) => {
    await open(page, "compare");
    await upload(page, "Old file", bytes);
    await paste(editor(page, "New file"), RULES);
    await upload(page, "Which of your URLs change", "/über\n", "list.txt");
    await expect(page.getByText("changes for 1 of 1 URL")).toBeVisible();
    await settled(page);
    const before = await card(page, "What changes").innerText();
    await follow(page, await linkOf(page));
    await expect(page.getByText("changes for 1 of 1 URL")).toBeVisible();
    await expect(card(page, "What changes")).toHaveText(before, { useInnerText: true });
    await expect(card(page, "Old file")).toContainText("not in UTF-8");
  });
}

test("a link over one's own work can be undone, and a reload does not open it again", async ({
  page,
}) => {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), "# theirs");
  const link = await linkOf(page);
  await paste(editor(page, "robots.txt"), "# mine");
  await page.goto(link);
  await expect(editor(page, "robots.txt")).toHaveText("# theirs");
  await click(page, "Undo");
  await page.reload();
  await expect(editor(page, "robots.txt")).toHaveText("# mine");
});

test("links of format 1 open", async ({ page }) => {
  await open(
    page,
    "1.eJxNyzsKgDAQBcCryKsj9luKraWVWqRYJRASyK4_Qu4uxMZ2YDJOxxcIyqIw2JxnUIbyrSBMwqm1OwelZnz6qEsYnFjv40VNZ1EMjuTlNz6sRUAz6sJaXjd3IqQ",
  );
  await expect(verdicts(page, "/a")).toHaveText(["Closed"]);
  // Its choice for AhrefsBot did not count beside "Block all".
  await open(
    page,
    "1.eJw9jkEOwjAMBP-y50i95wbiB7zAtG4b4SZRnFJVUf6OQoDjjLy7LphD2mALJp5plwwLEgkHDGJi5SZgMDnt2mKgAQY_gsGY6JAbC52d1WXeKGqnNXg-Y8hfHIPP7PPdLZ6kK3KweEgYn210TzEoK2ypBrSwb8mCy5p41mvI_9tqoLRF4U9zNXg5bh8t7DlRZtQ3dvZHFw",
  );
  await expect(editor(page, "Your file")).toContainText("GPTBot");
  await expect(editor(page, "Your file")).not.toContainText("AhrefsBot");
  await expect(page.getByLabel("Closed paths")).toHaveValue("/a/");
});

test("a link of format 2 opens", async ({ page }) => {
  await open(
    page,
    "2.eJwVzL0OgjAUBtB3-RK3RqLjHf0dQEZCNA5FrqVJpYZeoEh4d8N6hjPjbR2DZrT6wyB0vvISthIFCtUkHEAoyty97K6574u-PnmTmu9Zl3lTXeNQ_7zJkjHFotB3LqyXcBQQks3luLI23EoAPXCbDl7wVBgsjyAIB8HyB60gK_Y",
  );
  await expect(verdicts(page, "/%FC")).toHaveText(["Closed"]);
  await expect(editor(page, "robots.txt")).toContainText("/ü");
});
