import { card, expect, openExample, test } from "./page";

test("an outage shows where Google and the standard part", async ({ page }) => {
  await openExample(page, "simulate");
  const cells = page.getByRole("row", { name: "Day 2, 12:00" }).getByRole("cell");
  await expect(cells).toContainText(["503", "by the last good answer", "No crawling"]);
  await page.getByLabel("Answer", { exact: true }).nth(1).selectOption("410");
  await expect(page.getByRole("row", { name: /^Day 2 410/ })).toContainText("Open /checkout/");
  await page.getByLabel("From day").nth(2).fill("1");
  await expect(page.getByRole("alert")).toContainText("a later day");
});

test("a line that is no URL gets a message and no verdict, as do URLs past the tenth", async ({
  page,
}) => {
  await openExample(page, "simulate");
  const urls = Array.from({ length: 12 }, (_, i) => `/page-${i}`);
  await page.getByLabel("URLs to follow").fill(["hello world", ...urls].join("\n"));
  await expect(page.getByText("1 row left out")).toContainText("hello world");
  await expect(page.getByText("and 2 more are not")).toBeVisible();
  await expect(card(page, "Timeline")).toContainText("/page-9");
  await expect(card(page, "Timeline")).not.toContainText("hello");
});

test("a name that is no known crawler is told", async ({ page }) => {
  await openExample(page, "simulate");
  await expect(page.getByText("no known crawler")).toHaveCount(0);
  await page.getByLabel("Whose rules count").fill("Google bot");
  await expect(page.getByText("no known crawler")).toBeVisible();
});
