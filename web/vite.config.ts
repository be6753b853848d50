import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses work from any host and any sub-path.
  base: "./",
  // Older targets would turn `light-dark()` into variables that the theme switch does not reach.
  build: {
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    chunkSizeWarningLimit: 700,
  },
});
