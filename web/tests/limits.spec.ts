import { randomBytes } from "node:crypto";
import { truncateSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { editor, click, expect, open, openExample, test, upload, urlBox } from "./page";

test("a file just past its limit is refused by name, and the old one stays", async ({ page }) => {
  await openExample(page, "test");
  const inputs = page.locator("input[type=file]");
  for (const [input, megabytes] of [
    [inputs.first(), 8],
    [inputs.last(), 64],
  ] as const) {
    const path = test.info().outputPath("large.txt");
    writeFileSync(path, "");
    truncateSync(path, (megabytes << 20) + 1);
    await input.setInputFiles(path);
    await expect(page.getByText(`large.txt is larger than ${megabytes} MB`)).toBeVisible();
  }
  await expect(editor(page, "robots.txt")).toContainText("User-agent");
});

test("too much for a link is refused", async ({ page }) => {
  await open(page, "compare");
  const comments = randomBytes(1_600_000)
    .toString("base64")
    .replace(/.{1,999}/g, "#$&\n");
  const file = { name: "robots.txt", mimeType: "text/plain", buffer: Buffer.from(comments) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await expect(editor(page, "Old file")).toContainText(comments.slice(0, 40));
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("This is too much for a link.")).toBeVisible();
});

test("a link that unpacks past its limit is not loaded", async ({ page }) => {
  const state = JSON.stringify({ view: "test", file: { text: "#".repeat(8 << 20) } });
  await page.goto(`./#2.${deflateSync(state).toString("base64url")}`);
  await expect(page.getByRole("alert")).toContainText("nothing was loaded");
});

test("a list that is too long for the tab and for a link says so", async ({ page }) => {
  await openExample(page, "test");
  const list = randomBytes(4_000_000)
    .toString("hex")
    .replace(/.{1,200}/g, "/$&\n");
  await upload(page, "Check URLs", list, "urls.txt");
  await expect(page.getByText("40,000 URLs")).toBeVisible();
  await expect(page.getByText("not kept over a reload")).toBeVisible();
  await click(page, "Share");
  await expect(page.getByText("The list of URLs is too long")).toBeVisible();

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([asked, page.reload()]);
  await expect(editor(page, "robots.txt")).toContainText("/checkout/");
  await expect(urlBox(page)).toHaveValue("");
});

test("after Clear and a reload, a file comes back though its list was too long to keep", async ({
  page,
}) => {
  await openExample(page, "test");
  await upload(page, "Check URLs", "/a\n".repeat(1_500_000), "urls.txt");
  await expect(page.getByText("not kept over a reload")).toBeVisible();
  await click(page, "Clear");
  await expect(page.getByText("not kept over a reload")).toHaveCount(0);
  await page.reload();
  await click(page, "Undo");
  await expect(editor(page, "robots.txt")).toContainText("/checkout/");
});
