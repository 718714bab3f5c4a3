// The tests and the benchmarks start Chromium with these options. scripts/lib/tools.sh finds the program.

/** Chrome prepares these parts of its own for each window, which slows every short test. */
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
  // The last flag replaces Playwright's own list, which turns off the partitioned storage that readers have.
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNUSED_FEATURES.join(",")}`],
};
