import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { downloaded, editor, expect, open, paste, settled, test } from "./page";

test("nothing is requested after loading, and nothing is stored", async ({ page, context }) => {
  await open(page);
  const requests: string[] = [];
  context.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await page.getByLabel("Closed paths").fill("/secret");
  await downloaded(page, "Download robots.txt");
  await page.getByRole("button", { name: "Test this file" }).click();
  for (const name of ["Compare", "Simulate"]) {
    await page.getByRole("link", { name }).click();
    await settled(page);
  }
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(requests).toEqual([]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => [sessionStorage.length, location.hash])).toEqual([
    0,
    "#simulate",
  ]);
});

test("the policy forbids even a request to the page's own server", async ({ page, baseURL }) => {
  await open(page);
  for (const scope of [page, page.workers()[0]]) {
    expect(
      await scope.evaluate(
        (url) =>
          fetch(url).then(
            () => "sent",
            () => "refused",
          ),
        baseURL,
      ),
    ).toBe("refused");
  }
});

test("pasted markup stays text", async ({ page }) => {
  const markup = "<img/src=x><b>bold</b>";
  await open(page, "test");
  await paste(
    editor(page, "robots.txt"),
    `User-agent: ${markup}\nDisallow: /${markup}\nDisallow: ${markup}`,
  );
  await page.getByLabel("URLs or paths").fill(`/${markup}\n${markup}`);
  await page.getByLabel("Add a crawler").fill(markup);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("rowheader")).toHaveText([`/${markup}`]);
  await settled(page);
  await expect(page.locator("img[src], b")).toHaveCount(0);
});

test("a share link holds the view's state, and only that", async ({ page }) => {
  await open(page);
  await page.getByLabel("Closed paths").fill("/not-shared");
  await page.getByRole("link", { name: "Compare" }).click();
  await paste(editor(page, "New file"), "User-agent: *\nDisallow: /bücher");
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "A link to this view" }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(editor(page, "New file")).toContainText("/bücher");
  await page.getByRole("link", { name: "Generate" }).click();
  await expect(page.getByLabel("Closed paths")).toHaveValue(/^\/admin/);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a link of format 1 opens", async ({ page }) => {
  await open(
    page,
    "1.eJxNyzsKgDAQBcCryKsj9luKraWVWqRYJRASyK4_Qu4uxMZ2YDJOxxcIyqIw2JxnUIbyrSBMwqm1OwelZnz6qEsYnFjv40VNZ1EMjuTlNz6sRUAz6sJaXjd3IqQ",
  );
  await expect(page.getByRole("button", { name: "Closed: MyBot, /a" })).toBeVisible();
});

test("the whole page is under 800 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length,
  );
  expect(files.some((file) => file.name.endsWith(".wasm"))).toBe(true);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(800_000);
});
