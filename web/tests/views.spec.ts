import { botrules, downloaded, editor, expect, open, paste, settled, test } from "./page";

const TRAP = "User-agent: *\nDisallow: /geheim\n\nUser-agent: Googlebot\nDisallow: */feed/\n";

test("the shop's download is the command line's output", async ({ page }) => {
  await open(page);
  const file = await downloaded(page, "Download robots.txt");
  expect(file.name).toBe("robots.txt");
  expect(file.bytes).toEqual(
    botrules(
      "generate --disallow /admin/ --disallow /checkout/ --disallow /*?sort= --allow /admin/help/ --ai block --sitemap https://example.com/sitemap.xml --sitemap https://example.com/products.xml",
    ),
  );
  await expect(page.getByRole("row", { name: "/admin/login" })).toContainText("Disallow: /admin/");
});

test("a choice for one crawler keeps the others, and Copy copies", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await page.getByLabel("Setting: GPTBot").selectOption("allow");
  await expect(page.getByRole("row", { name: /^GPTBot/ })).toContainText("Partly closed");
  await expect(page.getByRole("row", { name: /^ClaudeBot/ })).toContainText("Closed");
  await page.getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "User-agent: GPTBot\nDisallow: /admin/",
  );
});

test("a fault shows at its field, and withholds the file", async ({ page }) => {
  await open(page);
  await page.getByLabel("Sitemaps").fill("/sitemap.xml");
  await expect(page.getByLabel("Sitemaps")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByLabel("Sitemaps")).toHaveAccessibleDescription(/no absolute URL/);
  await expect(page.getByRole("button", { name: "Download robots.txt" })).toBeDisabled();
});

test("the /geheim trap is underlined, and its fix closes it", async ({ page }) => {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), TRAP);
  await page.getByLabel("URLs or paths").fill("/geheim");
  await expect(page.getByRole("button", { name: "Open: Googlebot, /geheim" })).toBeVisible();
  await settled(page);
  const underlined = page
    .locator(".cm-lintRange-warning, .cm-lintRange-error")
    .filter({ hasText: "Googlebot" });
  await underlined.first().hover();
  await page.locator(".cm-diagnosticAction").click();
  await page.getByRole("button", { name: "Closed: Googlebot, /geheim" }).click();
  await expect(underlined).toHaveCount(0);
  await expect(page.locator(".marked-line")).toHaveText("Disallow: /geheim");
  await expect(page.getByRole("row", { name: "/geheim" })).toContainText("line 6");
});

test("thousands of URLs from a spreadsheet export as the command line's CSV", async ({ page }) => {
  const list = `Clicks;Address\n${Array.from({ length: 5000 }, (_, i) => `1;https://example.com/${i % 10 ? "a" : "admin"}/${i}`).join("\n")}`;
  await open(page, "test");
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await expect(page.getByText("5,000 URLs, 5,000 closed")).toBeVisible();
  await page.getByRole("button", { name: "Remove GPTBot" }).click();
  await page.getByLabel("Only closed ones").check();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.getByText("51 to 100 of 500", { exact: true })).toBeVisible();
  await page.locator("input[type=file]").first().setInputFiles("../examples/robots.txt");
  expect((await downloaded(page, "Export as CSV")).bytes.toString()).toBe(
    botrules(
      "check -r examples/robots.txt -a Googlebot -a bingbot --urls - --format csv",
      list,
    ).toString(),
  );
});

test("one byte in Windows-1252 spoils no other letter of a list", async ({ page }) => {
  const buffer = Buffer.concat([
    Buffer.from("Note,Address\nM\xFCller,", "latin1"),
    Buffer.from("https://example.com/über\n"),
  ]);
  await open(page, "test");
  await paste(editor(page, "robots.txt"), "User-agent: *\nDisallow: /über");
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("button", { name: /^Closed: Googlebot, .*über/ })).toBeVisible();
});

test("two error pages are not called equivalent", async ({ page }) => {
  await open(page, "compare");
  await paste(editor(page, "Old file"), "<!DOCTYPE html><p>Not found");
  await paste(editor(page, "New file"), "Bad gateway");
  await expect(page.getByRole("status")).toContainText("Neither text is a robots.txt");
});

test("a dropped file is judged by its own bytes", async ({ page }) => {
  await open(page, "test");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "robots.txt"));
      return transfer;
    },
    [...Buffer.from("\uFEFFUser-agent: *\r\nDisallow: /admin/\r\n", "utf16le")],
  );
  await editor(page, "robots.txt").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("button", { name: "Open: bingbot, /admin/login" })).toBeVisible();
  await page.getByRole("button", { name: "Convert it to UTF-8" }).click();
  await expect(page.getByRole("button", { name: "Closed: bingbot, /admin/login" })).toBeVisible();
});

test("a comparison shows its witness, or the proof", async ({ page }) => {
  await open(page, "compare");
  await paste(editor(page, "Old file"), "User-agent: *\nDisallow: /geheim");
  await paste(editor(page, "New file"), TRAP);
  await expect(
    page.getByRole("region", { name: /^For Googlebot/ }).getByRole("row", { name: "Now open" }),
  ).toContainText(["/geheim"]);
  await paste(editor(page, "New file"), "user-agent: *\ndisallow: /geheim*\ndisallow: /geheim/a");
  await expect(page.getByRole("status")).toContainText("proved equivalent");
});

test("typing goes on while the worker lints a file of 500 KiB", async ({ page }) => {
  await open(page, "test");
  const rules = Array.from({ length: 17_000 }, (_, i) => `Disallow: /folder-${i}/*.x\n`).join("");
  await paste(editor(page, "robots.txt"), `User-agent: *\n${rules}`);
  await page.keyboard.type("Disalow: /typed");
  await expect(page.getByText("Google reads Disalow as Disallow")).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});

test("a comparison says what crawlers do not read", async ({ page }) => {
  await open(page, "compare");
  await paste(editor(page, "New file"), "# padding\n".repeat(52_000));
  await expect(page.getByText("Crawlers stop reading at 500 KiB")).toBeVisible();
});

test("an outage shows where Google and the standard part", async ({ page }) => {
  await open(page, "simulate");
  const cells = page.getByRole("row", { name: "Day 2, 12:00" }).getByRole("cell");
  await expect(cells).toContainText(["503", "by the last good answer", "No crawling"]);
  await page.getByLabel("Answer", { exact: true }).nth(1).selectOption("410");
  await expect(page.getByRole("row", { name: /^Day 2 410/ })).toContainText("Open /checkout/");
  await page.getByLabel("From day").nth(2).fill("1");
  await expect(page.getByRole("alert")).toContainText("a later day");
});
