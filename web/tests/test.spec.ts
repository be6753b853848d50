import type { Page } from "@playwright/test";
import {
  botrules,
  card,
  click,
  downloaded,
  editor,
  expect,
  open,
  openExample,
  paste,
  settled,
  test,
  upload,
  utf16,
  verdicts,
  urlBox,
} from "./page";

const TRAP = "User-agent: *\nDisallow: /geheim\n\nUser-agent: Googlebot\nDisallow: */feed/\n";

async function bring(page: Page, file: string, urls = "") {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), file);
  await urlBox(page).fill(urls);
}

test("a fix first shows what it opens and closes", async ({ page }) => {
  await bring(page, TRAP, "/geheim");
  await expect(verdicts(page, "/geheim")).toHaveText(["Open", "Closed", "Closed"]);
  const fix = page.locator(".findings").getByRole("button", { name: "Repeat the rules" });
  await fix.click();
  await expect(page.getByRole("dialog")).toContainText(/closes \/geheim to .*Googlebot/);
  await click(page, "Cancel");
  await expect(verdicts(page, "/geheim").first()).toHaveText("Open");
  await fix.click();
  await click(page, "Apply the fix");
  await expect(verdicts(page, "/geheim").first()).toHaveText("Closed");
  await click(page, "Undo");
  await expect(verdicts(page, "/geheim").first()).toHaveText("Open");
});

test("a finding is underlined, and its fix is offered there too", async ({ page }) => {
  await bring(page, TRAP);
  const underlined = page.locator(".cm-lintRange-warning").filter({ hasText: "Googlebot" });
  await underlined.first().hover();
  await page.locator(".cm-diagnosticAction").click();
  await click(page, "Apply the fix");
  await expect(underlined).toHaveCount(0);
});

test("the account stands above the findings, and the report is the command's", async ({ page }) => {
  await bring(page, TRAP);
  const account = card(page, "What this file does");
  await expect(account).toContainText(
    "Google and Bing may crawl the site, except for the closed paths",
  );
  await expect(account).toContainText("/geheim");
  expect((await account.boundingBox()).y).toBeLessThan(
    (await card(page, "Findings").boundingBox()).y,
  );
  const report = await downloaded(page, "Download the report");
  const ofCommand = botrules("describe - --format html", TRAP).toString();
  expect(report.bytes.toString()).toBe(ofCommand.replaceAll("standard input", "robots.txt"));
});

test("partly closed opens to show what is closed to whom", async ({ page }) => {
  await bring(page, `${TRAP}Disallow: /a/\nAllow: /a/b`);
  const search = card(page, "Who may crawl what").locator("details").first();
  await search.getByText("Partly closed").click();
  await expect(search.locator("p")).toContainText([/Closed to Googlebot/, /bingbot/]);
  await expect(search.getByRole("listitem")).toHaveText([
    /^\*\/feed\//,
    /^\/a\/, except \/a\/b/,
    "/geheim",
  ]);
});

const ofCommand = (urls: string[]) =>
  botrules(
    "check -r examples/robots.txt -a Googlebot -a bingbot --urls - --format csv",
    urls.join("\n"),
  ).toString();

test("thousands of URLs page by number, and the export follows the filters", async ({ page }) => {
  const urls = Array.from(
    { length: 5000 },
    (_, i) => `https://example.com/${i % 10 ? "a" : "admin"}/${i}`,
  );
  const exported = async () => (await downloaded(page, "Export as CSV")).bytes.toString();
  await open(page, "test");
  await page.locator("input[type=file]").first().setInputFiles("../examples/robots.txt");
  await upload(page, "Check URLs", `Clicks;Address\n1;${urls.join("\n1;")}`, "list.csv");
  await expect(page.getByText("5,000 URLs")).toContainText(
    "500 closed to bingbot, 5,000 closed to GPTBot",
  );
  await page.getByLabel("Only closed ones").check();
  await page.getByLabel("Closed to whom").selectOption("bingbot");
  await expect(page.getByText("1 to 20 of 500", { exact: true })).toBeVisible();
  await page.getByLabel("Only closed ones").uncheck();
  await click(page, "Remove GPTBot");
  expect(await exported()).toBe(ofCommand(urls));

  await page.getByLabel("Only closed ones").check();
  await page.getByRole("textbox", { name: /^Page/ }).fill("25");
  await expect(page.getByText("481 to 500 of 500", { exact: true })).toBeVisible();
  await expect(page.getByRole("rowheader").last()).toHaveText(/4990$/);
  expect(await exported()).toBe(ofCommand(urls.filter((url) => url.includes("admin"))));

  await page.getByLabel("Filter: Verdicts").fill("N/499");
  await expect(page.getByRole("rowheader")).toHaveText([/4990$/]);
  expect(await exported()).toBe(ofCommand([urls[4990]]));
});

test("URLs of several hosts get a warning", async ({ page }) => {
  await bring(page, TRAP, "https://example.com/a\nHTTPS://EXAMPLE.com:443/b\n/c");
  await expect(page.getByText("3 URLs")).toBeVisible();
  await expect(page.getByText("only one origin")).toHaveCount(0);
  await urlBox(page).fill("https://example.com/a\nhttps://shop.example.com/b");
  await expect(page.getByText("only one origin")).toContainText("https://shop.example.com");
});

for (const width of [1280, 320]) {
  test(`a verdict's rule leads to its line at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    const rules = Array.from(
      { length: 900 },
      (_, i) => `# ${"wraps ".repeat(i % 40)}\nDisallow: /${i}/\n`,
    );
    await bring(page, `User-agent: *\n${rules.join("")}`, "/600/\n/3/");
    for (const folder of ["/600/", "/3/"]) {
      await page
        .getByRole("button", { name: `Disallow: ${folder}` })
        .first()
        .click();
      await expect(page.locator(".marked-line")).toHaveText(`Disallow: ${folder}`);
      await expect(page.locator(".marked-line")).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test("the editor has search", async ({ page }) => {
  const rules = Array.from({ length: 500 }, (_, i) => `Disallow: /*?p${i}=\n`).join("");
  await bring(page, `User-agent: *\n${rules}`);
  await click(page, "Search: robots.txt");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("*?p250=");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-searchMatch-selected")).toHaveText("*?p250=");
  await expect(page.locator(".cm-searchMatch-selected")).toBeInViewport();
});

test("one byte in Windows-1252 spoils no other letter of a list", async ({ page }) => {
  const list = Buffer.concat([
    Buffer.from("Note,Address\nM\xFCller,", "latin1"),
    Buffer.from("https://example.com/über\n"),
  ]);
  await bring(page, "User-agent: *\nDisallow: /über");
  await upload(page, "Check URLs", list, "list.csv");
  await expect(verdicts(page, "https://example.com/über").first()).toHaveText("Closed");
});

test("a dropped file is judged by its own bytes", async ({ page }) => {
  await openExample(page, "test");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "robots.txt"));
      return transfer;
    },
    [...utf16("User-agent: *\r\nDisallow: /admin/\r\n")],
  );
  await editor(page, "robots.txt").dispatchEvent("drop", { dataTransfer });
  await expect(verdicts(page, "/admin/login")).toHaveText(["Open", "Open", "Open"]);
  await click(page, "Convert it to UTF-8");
  await click(page, "Apply the fix");
  await expect(verdicts(page, "/admin/login")).toHaveText(["Closed", "Closed", "Closed"]);
});

test("without a file, nothing is shown as open or clean", async ({ page }) => {
  await open(page, "test");
  await urlBox(page).fill("/a");
  await settled(page);
  await expect(page.getByText("Paste or open your robots.txt")).toBeVisible();
  await expect(page.locator(".badge, .banner")).toHaveCount(0);
});

test("typing goes on while the worker lints a file of 500 KiB", async ({ page }) => {
  await open(page, "test");
  const rules = Array.from({ length: 17_000 }, (_, i) => `Disallow: /folder-${i}/*.x\n`).join("");
  await paste(editor(page, "robots.txt"), `User-agent: *\n${rules}`);
  await page.keyboard.type("Disalow: /typed");
  await expect(page.getByText("Google reads Disalow as Disallow")).toBeVisible();
  expect(page.workers()).toHaveLength(1);
});

test("a site that is shut out is told beside the editor, and gets no green", async ({ page }) => {
  await bring(page, "User-agent: *\nDisallow: /\nAllow: /$");
  await expect(card(page, "robots.txt")).toContainText("may crawl only some paths");
  await expect(card(page, "Findings")).toContainText("No mistake");
  await expect(page.locator(".banner.good")).toHaveCount(0);
});

test("a list's column can be chosen, and odd or missing URLs are told", async ({ page }) => {
  await bring(page, TRAP, "//shop.de/geheim");
  await expect(page.getByText("exactly as written")).toContainText("//shop.de/geheim");
  await upload(page, "Check URLs", "", "empty.txt");
  await expect(page.getByText("This list has no URLs")).toBeVisible();
  await upload(page, "Check URLs", "Type,Source,Destination\nlink,/a,/geheim\n", "links.csv");
  await page.getByLabel("Column to read").fill("Destination");
  await expect(page.getByRole("rowheader")).toHaveText(["/geheim"]);
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["/geheim"]);
});
