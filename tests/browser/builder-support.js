/** Opens the builder, and gives it a snippet to edit. */
export async function paste(page, site, text) {
  await page.goto(`${site.game}builder.html`);
  await page.getByText("More", { exact: true }).click();
  await page.getByText("Edit something").click();
  await page.getByLabel("A snippet, a link").fill(text);
  await page.getByRole("button", { name: "Open it" }).click();
}
