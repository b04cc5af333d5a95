import { defineConfig } from "@playwright/test";
import { launchOptions, TARGET } from "./tools/chromium";

export default defineConfig({
  testDir: "tests",
  outputDir: `${TARGET}/web-tests/results`,
  globalSetup: "./tests/prepare.ts",
  // Films play in real time, and need the processor.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: launchOptions(), serviceWorkers: "block", actionTimeout: 30_000 },
  projects: [
    { name: "phone", use: { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true }, grep: /@sizes/ },
    { name: "laptop", use: { viewport: { width: 1280, height: 720 } } },
  ],
});
