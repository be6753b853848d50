import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  click,
  downloaded,
  editor,
  expect,
  goTo,
  open,
  paste,
  settled,
  test,
  urlBox,
} from "./page";

test("nothing is requested after loading, and only the tab stores anything", async ({
  page,
  context,
}) => {
  await open(page);
  const requests: string[] = [];
  context.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await page.getByLabel("Closed paths").fill("/secret");
  await downloaded(page, "Download robots.txt");
  await page.getByRole("button", { name: "Test this file" }).click();
  await downloaded(page, "Download the report");
  for (const name of ["Compare", "Simulate"]) {
    await goTo(page, name);
    await click(page, "Load an example");
    await settled(page);
  }
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(requests).toEqual([]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  await expect(page.getByRole("contentinfo")).toContainText("kept in this tab");
  const other = await context.newPage();
  await open(other);
  await expect(other.getByLabel("Closed paths")).toHaveValue("");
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
  await urlBox(page).fill(`/${markup}\n${markup}`);
  await page.getByLabel("Add a crawler").fill(markup);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("rowheader")).toHaveText([`/${markup}`]);
  await settled(page);
  await expect(page.locator("img[src], b")).toHaveCount(0);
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
