import { defineConfig } from "@playwright/test";

const port = Number(process.env.TAVL_TEST_PORT ?? 8573);

// The site is tested under a sub-path.
const site = `http://127.0.0.1:${port}/games/tavl/`;

export default defineConfig({
  testDir: "web/tests",
  outputDir: "target/playwright",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test spends much of its time waiting for frames, so three keep two cores busy.
  workers: 3,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: site,
    locale: "en-GB",
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.TAVL_HEADLESS_SHELL ?? process.env.TAVL_CHROMIUM },
  },
  webServer: { command: `node web/tools/serve.js ${port}`, url: site },
});
