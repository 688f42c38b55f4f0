import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 4719;

export const browser = { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim() };

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "../../benches", testMatch: "page.mts" },
  ],
  outputDir: "../../target/page-tests",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 45_000 },
  // A plain static host, with the page below its root.
  webServer: {
    command: `python3 -m http.server --bind 127.0.0.1 --directory ../../target ${port}`,
    port,
    stderr: "ignore",
  },
  use: { baseURL: `http://127.0.0.1:${port}/page/`, launchOptions: browser },
});
