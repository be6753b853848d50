import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** In every test, the page must raise no error, and ask for nothing but its own files. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, view = "") {
  await page.goto(`./#${view}`);
  await settled(page);
}

export async function openExample(page: Page, view = "") {
  await open(page, view);
  await page.getByRole("button", { name: /Load an example|Beispiel laden/ }).click();
  await expect(page.locator("table:visible").first()).toBeVisible();
  await settled(page);
}

export async function settled(page: Page) {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy="true"]:visible, [role="alert"]')).toHaveCount(0);
}

export const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const click = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Several views have the list of URLs, and hidden ones have no role. */
export const urlBox = (page: Page) => page.getByRole("textbox", { name: /^URLs (or|oder) / });

export async function goTo(page: Page, name: string) {
  const link = page.getByRole("link", { name, exact: true });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

/** Opens `content` as a file in the card with this title. */
export async function upload(
  page: Page,
  title: string,
  content: string | Buffer,
  name = "robots.txt",
) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  await card(page, title).locator("input[type=file]").setInputFiles(file);
}

/** The cells of a URL's row in the table of verdicts. */
export const verdicts = (page: Page, url: string) =>
  page
    .locator(".verdicts:visible")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: url, exact: true }) })
    .locator(".badge");

export const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");

export const editor = (page: Page, name: string) =>
  page.getByRole("textbox", { name, exact: true });

export async function paste(editor: Locator, text: string) {
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function downloaded(page: Page, button: string) {
  await settled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The command line's standard output. */
export function botrules(args: string, input: string | Buffer = ""): Buffer {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/botrules`;
  try {
    return execFileSync(program, args.split(" "), { cwd: "..", input, stdio: "pipe" });
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout;
  }
}
