import AxeBuilder from "@axe-core/playwright";
import { expect } from "./support.js";

export async function expectNoViolations(page, screen) {
  await page.evaluate(() =>
    document
      .querySelector("chagok-game")
      .shadowRoot.getAnimations()
      .forEach((animation) => animation.finish()),
  );
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120) + node.failureSummary)}`),
      screen,
    )
    .toEqual([]);
}
