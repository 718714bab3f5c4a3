import { execFileSync } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";

const where = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export function startFirefox(preferences = {}) {
  const options = new firefox.Options().addArguments("-headless").setBinary(where("firefox-esr"));
  for (const [name, value] of Object.entries(preferences)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder(where("geckodriver"));
  return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
}

/** Runs a function of the page's game through WebDriver, once the game is ready. */
export const inGame = (driver, script, ...values) =>
  driver.executeScript(
    `return customElements.whenDefined("chagok-game").then(async () => { const game = document.querySelector("chagok-game"); await game.ready; return (${script})(game, ...arguments); })`,
    ...values,
  );
