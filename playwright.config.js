import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./scripts/site/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A stall of one second pauses a game by design, and a busy machine can cause one. A retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 900, height: 700 }, locale: "en-US", actionTimeout: 15_000 },
});
