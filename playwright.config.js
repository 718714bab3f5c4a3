import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./scripts/site/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: { width: 900, height: 700 }, locale: "en-US", actionTimeout: 15_000 },
});
