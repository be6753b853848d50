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
  test,
  upload,
  utf16,
  verdicts,
  urlBox,
} from "./page";
import type { Page } from "@playwright/test";

const BASE = "Your existing robots.txt";
const OLD = "# Since 2009\nUser-agent: *\nDisallow: /cart # the basket\n";

const saved = async (page: Page) => (await downloaded(page, "Download robots.txt")).bytes;

test("the example's download is the command line's output", async ({ page }) => {
  await openExample(page);
  const file = await downloaded(page, "Download robots.txt");
  expect(file.name).toBe("robots.txt");
  expect(file.bytes).toEqual(
    botrules(
      "generate --disallow /admin/ --disallow /checkout/ --disallow /*?sort= --allow /admin/help/ --ai block --sitemap https://example.com/sitemap.xml --sitemap https://example.com/products.xml",
    ),
  );
  await expect(verdicts(page, "/admin/login")).toHaveText(["Closed", "Closed", "Closed"]);
});

test("one typed path gives a file with only that rule", async ({ page }) => {
  await open(page);
  await page.getByLabel("Closed paths").fill("/intern/");
  expect((await saved(page)).toString()).toBe("User-agent: *\nDisallow: /intern/\n");
});

test("a pasted file is merged, with its comments and a summary", async ({ page }) => {
  await open(page);
  await paste(editor(page, BASE), OLD);
  await expect(card(page, "What changes")).toContainText("change nothing");
  await page.getByLabel("Closed paths").fill("/intern/");
  await page.getByLabel("Block all").check();
  await expect(card(page, "What changes").getByRole("listitem")).toContainText([
    /closes \/intern\/ to/,
    /the whole site to \d+ AI crawlers/,
  ]);
  await expect(editor(page, "Your file")).toContainText("# the basket");
});

test("an opened file is merged byte for byte as the command does", async ({ page }) => {
  const old = Buffer.from(`# Müller\n${OLD}`.replaceAll("\n", "\r\n"), "latin1");
  await open(page);
  await upload(page, BASE, old);
  await page.getByLabel("Closed paths").fill("/intern/");
  await page.getByLabel("Block all").check();
  expect(await saved(page)).toEqual(
    botrules("generate --merge - --ai block --disallow /intern/", old),
  );
});

test("a merge opens no closed site unasked, and refuses UTF-16", async ({ page }) => {
  await open(page);
  await page.getByLabel("Everything is closed").check();
  await page.getByLabel("Everything is open").check();
  await paste(editor(page, BASE), "User-agent: *\nDisallow: /\n");
  expect((await saved(page)).toString()).toBe("User-agent: *\nDisallow: /\n");
  await page.getByLabel("Everything is open").check();
  await expect(card(page, "What changes")).toContainText("opens the whole site");
  await upload(page, BASE, utf16(OLD));
  await expect(card(page, "Your file")).toContainText("not a robots.txt in plain UTF-8");
  await click(page, "Convert it");
  expect((await saved(page)).toString()).toBe(OLD);
});

test("a blocked SEO crawler stays blocked beside an AI setting", async ({ page }) => {
  await open(page);
  await page.getByLabel("Filter: Single crawlers").fill("ahrefs");
  await page.getByLabel("Setting: AhrefsBot").selectOption("block");
  await page.getByLabel("Block all").check();
  expect(await saved(page)).toEqual(botrules("generate --ai block --block-agent AhrefsBot"));
  await click(page, "Remove AhrefsBot");
  expect(await saved(page)).toEqual(botrules("generate --ai block"));
});

test("a choice for one crawler keeps the others, and Copy copies", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openExample(page);
  await page.getByLabel("Setting: GPTBot").selectOption("allow");
  const row = page.getByRole("row", { name: /^GPTBot/ });
  await row.getByText("Partly closed").click();
  await expect(row.getByRole("listitem").first()).toHaveText("/admin/, except /admin/help/");
  await expect(page.getByRole("row", { name: /^ClaudeBot/ })).toContainText("Closed");
  await click(page, "Copy");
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

test("closing the whole site is told first, however many notes there are", async ({ page }) => {
  await open(page);
  const urls = Array.from({ length: 12 }, (_, i) => `https://example.com/${i}/`);
  await page.getByLabel("Closed paths").fill([...urls, "https://example.com"].join("\n"));
  await expect(page.getByLabel("Closed paths")).toHaveAccessibleDescription(
    /the end\. Warning: .* the whole site/,
  );
  await expect(card(page, "Your file").locator("p").first()).toContainText(
    "Google and Bing may crawl nothing on the site",
  );
  await page.getByRole("button", { name: /Show \d+ more/ }).click();
  await expect(page.getByText("https://example.com/11/ is written as")).toBeVisible();
});

test("the proof's text names the crawlers that a closed path does not bind", async ({ page }) => {
  await open(page);
  const proof = page.locator(".proof");
  await expect(proof).not.toContainText("AdsBot");
  await page.getByLabel("Closed paths").fill("/intern/");
  await expect(proof).toContainText(
    /do not bind .*AdsBot-Google.*ChatGPT-User.* may ignore robots.txt/,
  );
  await expect(page.getByRole("main")).not.toContainText("every known crawler");
});

test("server rules download as the command writes them", async ({ page }) => {
  await open(page);
  await page.getByLabel("Block all").check();
  for (const server of ["nginx", "apache", "caddy"]) {
    await page.getByLabel("What to show").selectOption(server);
    const { name, bytes } = await downloaded(page, "Download the server rules");
    expect(name).toContain(server);
    expect(bytes).toEqual(botrules(`generate --ai block --server ${server}`));
  }
});

test("a token that makes no request is named as that", async ({ page }) => {
  await open(page);
  await page.getByLabel("What to show").selectOption("nginx");
  await expect(card(page, "Your file")).toContainText("No crawler is wholly blocked");
  await page.getByLabel("Setting: Google-Extended").selectOption("block");
  await expect(card(page, "Your file")).toContainText(
    "Google-Extended is a token that never makes a request",
  );
  await expect(card(page, "Your file")).not.toContainText("No crawler is wholly blocked");
});

test("a host is taken off a path, and a Mac's umlaut is composed", async ({ page }) => {
  await open(page);
  await page.getByLabel("Closed paths").fill("meinblog.shop/intern/\n/bu\u0308cher/");
  const file = await saved(page);
  expect(file.toString()).toBe("User-agent: *\nDisallow: /intern/\nDisallow: /b%C3%BCcher/\n");
  expect(botrules("generate --disallow meinblog.shop/intern/ --disallow /bu\u0308cher/")).toEqual(
    file,
  );
});

test("the same text in another encoding is judged anew", async ({ page }) => {
  const text = "User-agent: *\nDisallow: /bücher/\n";
  await open(page);
  await urlBox(page).fill("/bücher/");
  await upload(page, BASE, text);
  await expect(verdicts(page, "/bücher/").first()).toHaveText("Closed");
  await upload(page, BASE, Buffer.from(text, "latin1"));
  await expect(verdicts(page, "/bücher/").first()).toHaveText("Open");
  await expect(card(page, BASE)).toContainText("1 problem");
});
