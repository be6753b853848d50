import { randomBytes } from "node:crypto";
import { truncateSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { editor, expect, open, test } from "./page";

test("a file just past its limit is refused by name, and the old one stays", async ({ page }) => {
  await open(page, "test");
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
  await page.goto(`./#1.${deflateSync(state).toString("base64url")}`);
  await expect(page.getByRole("alert")).toContainText("nothing was loaded");
});
