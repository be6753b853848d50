import { click, editor, expect, open, test, urlBox } from "./page";
import config, { PLAIN_HOST } from "../playwright.config";

// Browsers treat loopback addresses as secure, but not another name for one.
test.use({
  baseURL: config.use.baseURL.replace("127.0.0.1", PLAIN_HOST),
  launchOptions: {
    ...config.use.launchOptions,
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

test("Copy copies over plain HTTP, in a dialog too", async ({ page }) => {
  await open(page);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel("Closed paths").fill("/intern/");
  await expect(editor(page, "Your file")).toContainText("/intern/");
  const pasted = async () => {
    await urlBox(page).fill("");
    await urlBox(page).press("ControlOrMeta+v");
    return urlBox(page).inputValue();
  };
  await click(page, "Copy");
  expect(await pasted()).toBe("User-agent: *\nDisallow: /intern/\n");
  await click(page, "Share");
  await page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
  await click(page, "Close");
  expect(await pasted()).toContain("#2.");
});

test("where the browser refuses, Copy says why", async ({ page }) => {
  await open(page);
  await page.evaluate(() => (document.execCommand = () => false));
  await click(page, "Copy");
  await expect(page.getByRole("alert")).toContainText("only for pages that come over HTTPS");
});
