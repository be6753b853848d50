import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses work from any host and any sub-path.
  base: "./",
  build: { modulePreload: false, chunkSizeWarningLimit: 700 },
});
