import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

export const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
/** A name that only the tests' browser resolves, and to loopback. */
export const PLAIN_HOST = "shop.test";
const port = process.env.BOTRULES_WEB_PORT ?? "41730";
const page = process.env.BOTRULES_PAGE ?? "dist";
// From a sub-path that the build does not know of.
const baseURL = `http://127.0.0.1:${port}/some/folder/`;

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL,
    locale: "en-GB",
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium") },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /some/folder/ --outDir "${page}"`,
    url: baseURL,
    env: { __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: PLAIN_HOST },
  },
});
