import type { Page } from "@playwright/test";
import {
  card,
  click,
  downloaded,
  editor,
  expect,
  goTo,
  open,
  openExample,
  paste,
  test,
  upload,
  utf16,
  urlBox,
} from "./page";

const MINE = "User-agent: *\nDisallow: /mine";

test("work survives a reload, Back and a change of language", async ({ page }) => {
  await open(page);
  await page.getByLabel("Closed paths").fill("/kept/");
  await goTo(page, "Test");
  await paste(editor(page, "robots.txt"), MINE);
  await urlBox(page).fill("/mine");
  await click(page, "Deutsch");
  await page.reload();
  await expect(editor(page, "robots.txt")).toContainText("/mine");
  await expect(urlBox(page)).toHaveValue("/mine");
  await page.goto("about:blank");
  await page.evaluate(() => history.back());
  await expect(editor(page, "robots.txt")).toContainText("/mine");
  await page.evaluate(() => history.back());
  await expect(page.getByLabel("Gesperrte Pfade")).toHaveValue("/kept/");
});

test("an opened file keeps its bytes over a reload", async ({ page }) => {
  await open(page, "test");
  await upload(page, "robots.txt", utf16(MINE));
  await expect(editor(page, "robots.txt")).toContainText("/mine");
  await page.reload();
  expect((await downloaded(page, "Download")).bytes).toEqual(utf16(MINE));
});

test("what format 1 of the tab's storage holds is restored, and damage is not", async ({
  page,
}) => {
  await page.addInitScript(() => {
    sessionStorage.setItem("botrules.1.file", '{"name":"a.txt","bytes":"IyD8"}');
    sessionStorage.setItem("botrules.1.urls", '{"text":"/a"}');
    sessionStorage.setItem("botrules.1.form", "{");
    const step = { reason: "fix", other: { file: { text: "# old" } }, fields: [], isUndone: false };
    sessionStorage.setItem("botrules.1.steps", JSON.stringify([step]));
  });
  await open(page, "test");
  await expect(editor(page, "robots.txt")).toHaveText("# ü");
  await expect(urlBox(page)).toHaveValue("/a");
  await click(page, "Undo");
  await expect(editor(page, "robots.txt")).toHaveText("# old");
});

test("without storage, the page works and says that nothing is kept", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get: () => {
        throw new DOMException("denied");
      },
    }),
  );
  await open(page);
  await expect(page.getByText("not kept over a reload")).toHaveCount(0);
  await page.getByLabel("Closed paths").fill("/a");
  await expect(page.getByText("not kept over a reload")).toBeVisible();
});

const REPLACEMENTS: Record<string, (page: Page) => Promise<unknown>> = {
  "an example": (page) => click(page, "Load an example"),
  Clear: (page) => click(page, "Clear"),
  "an opened file": (page) => upload(page, "robots.txt", "# other"),
  "a fix": (page) => click(page, "Correct the directive"),
  "Test this file": async (page) => {
    await goTo(page, "Generate");
    await click(page, "Test this file");
  },
};
for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`${name} can be undone, after a reload too`, async ({ page }) => {
    await open(page, "test");
    await paste(editor(page, "robots.txt"), "User-agent: *\nDisalow: /mine");
    await replace(page);
    await expect(editor(page, "robots.txt")).not.toContainText("Disalow");
    await page.reload();
    await click(page, "Undo");
    await expect(editor(page, "robots.txt")).toContainText("Disalow: /mine");
  });
}

test("Compare with an edit can be undone, and Redo brings back what was typed since", async ({
  page,
}) => {
  await open(page, "compare");
  await paste(editor(page, "New file"), MINE);
  await openExample(page, "test");
  await click(page, "Compare with an edit");
  await expect(editor(page, "New file")).toContainText("/checkout/");
  await paste(editor(page, "New file"), "# typed since");
  await click(page, "Undo");
  await expect(editor(page, "New file")).toContainText("/mine");
  await click(page, "Redo");
  await expect(editor(page, "New file")).toHaveText("# typed since");
});

test("undoing a preset keeps what was typed since", async ({ page }) => {
  await open(page);
  await page.getByLabel("Start from a preset").selectOption("staging");
  await page.getByLabel("Closed paths").fill("/mine");
  await expect(card(page, "Your file")).toContainText("may crawl nothing");
  await click(page, "Undo");
  expect((await downloaded(page, "Download robots.txt")).bytes.toString()).toBe(`${MINE}\n`);
});

test("a conversion to UTF-8 can be undone, by a fix or by typing", async ({ page }) => {
  await open(page, "test");
  await upload(page, "robots.txt", utf16(MINE));
  await click(page, "Convert it to UTF-8");
  await click(page, "Apply the fix");
  expect((await downloaded(page, "Download")).bytes.toString()).toBe(MINE);
  await click(page, "Undo");
  await editor(page, "robots.txt").press("x");
  await expect(page.getByText("was converted to UTF-8")).toBeVisible();
  await click(page, "Undo");
  expect((await downloaded(page, "Download")).bytes).toEqual(utf16(MINE));
});

test("a file and a list that were brought to one view are at hand in the others", async ({
  page,
}) => {
  await open(page, "test");
  await paste(editor(page, "robots.txt"), MINE);
  await urlBox(page).fill("/mine/a");
  await goTo(page, "Compare");
  await card(page, "Old file").getByRole("button", { name: "Use the file from “Test”" }).click();
  await expect(page.getByText("changes for 1 of 1 URL")).toBeVisible();
});

test("the shared list comes back in any view that shows it", async ({ page }) => {
  await open(page, "test");
  await urlBox(page).fill("/mine");
  await goTo(page, "Compare");
  await click(page, "Load an example");
  await click(page, "Hide this message");
  await goTo(page, "Test");
  await click(page, "Undo");
  await expect(urlBox(page)).toHaveValue("/mine");
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
});

test("what was undone is not redone over a newer file", async ({ page }) => {
  await open(page, "test");
  for (const name of ["# a", "# b", "# c"]) {
    if (name === "# c") await click(page, "Undo");
    await upload(page, "robots.txt", name);
    await expect(editor(page, "robots.txt")).toHaveText(name);
  }
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("Back closes a fix's dialog", async ({ page }) => {
  await open(page);
  await goTo(page, "Test");
  await paste(editor(page, "robots.txt"), "User-agent: *\nDisallow: admin/");
  await click(page, "Start it with a slash");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await page.getByLabel("Block all").check();
});
