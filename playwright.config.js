import { defineConfig } from "@playwright/test";
import { LINK_LAUNCH } from "./scripts/site/network.js";
import { LAUNCH } from "./scripts/site/chromium.js";

// An edge that is painted again in part may differ by a shade, and some tests compare screenshots exactly.
const launchOptions = { ...LAUNCH, args: [...LAUNCH.args, "--disable-partial-raster"] };

/** Only `scripts/test --all` runs these. */
const NEED_OTHER_SOFTWARE = ["engines.spec.js", "real-hosts.spec.js", "comment-hosts.spec.js"];

/** It runs this too, in a network namespace with no way out. */
const NEED_ISOLATION = ["by-link.spec.js", "relays.spec.js"];

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "chromium", testIgnore: [...NEED_OTHER_SOFTWARE, ...NEED_ISOLATION] },
    { name: "other-software", testMatch: NEED_OTHER_SOFTWARE },
    { name: "isolated", testMatch: NEED_ISOLATION, use: { launchOptions: LINK_LAUNCH } },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions, viewport: { width: 900, height: 700 }, locale: "en-US", actionTimeout: 15_000 },
});
