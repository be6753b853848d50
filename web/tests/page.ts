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

export async function settled(page: Page) {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator("table:visible, .banner:visible").first()).toBeVisible();
  await expect(page.locator('[aria-busy="true"], [role="alert"]')).toHaveCount(0);
}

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
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The command line's standard output. */
export function botrules(args: string, input = ""): Buffer {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/botrules`;
  try {
    return execFileSync(program, args.split(" "), { cwd: "..", input, stdio: "pipe" });
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout;
  }
}
