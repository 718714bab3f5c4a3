// The options with which the tests and the benchmarks start Chromium. scripts/lib/tools.sh finds the program.

/** Features that Chrome prepares for each window, which slows every short test. */
const UNUSED_FEATURES = [
  "Translate",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "OptimizationHints",
  "MediaRouter",
];

export const LAUNCH = {
  executablePath: process.env.CHAGOK_CHROMIUM,
  // The last flag replaces Playwright's own list, which would turn off the storage partitioning that real browsers
  // have.
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNUSED_FEATURES.join(",")}`],
};
