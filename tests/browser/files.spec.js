import { download, expect, fixture, test } from "./support.js";

const RULES = JSON.stringify({ extends: "modern", name: "좁은 판" }, null, 2).replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(text, "utf16le");

const SAVED_AS = {
  "UTF-8 with a mark": Buffer.from(`\ufeff${RULES}`),
  "UTF-16, little-endian": utf16(`\ufeff${RULES}`),
  "UTF-16, big-endian": utf16(`\ufeff${RULES}`).swap16(),
  "UTF-8 with padding at its end": Buffer.from(`${RULES}\x1a\0\0`),
};

const NOT_TEXT = {
  "UTF-16 without a mark": utf16('{"extends":"modern"}'),
  "EUC-KR": Buffer.from('{"extends":"modern","name":"\xb0\xa1"}', "latin1"),
};

test("a file opens as editors save it, and any other encoding gets its sentence", async ({ site, game }) => {
  await game.open(site);
  for (const [encoding, bytes] of Object.entries(SAVED_AS)) {
    await game.chooseFile("rules.json", bytes);
    await expect(game.text("The rules “좁은 판” are ready to play."), encoding).toBeVisible();
    await game.menu("Dismiss");
  }
  for (const [encoding, bytes] of Object.entries(NOT_TEXT)) {
    await game.chooseFile("rules.json", bytes);
    await expect(game.text("Save it as UTF-8."), encoding).toBeVisible();
    await game.menu("Dismiss");
  }
});

test("a rule file at an address is read the same way", async ({ site, game }) => {
  site.files.set("/wide.json", SAVED_AS["UTF-16, big-endian"]);
  site.files.set("/korean.json", NOT_TEXT["EUC-KR"]);
  expect((await (await game.open(site, { rules: "/wide.json" })).state()).rules).toBe("좁은 판");
  await expect(game.open(site, { rules: "/korean.json" })).rejects.toThrow("Save it as UTF-8.");
});

test("a backup keeps a replacement character that a player typed", async ({ page, site, game }) => {
  await game.open(site);
  await game.chooseFile("backup.json", fixture("v1/backup.json").replaceAll("민아 🎮", "Mina \ufffd"));
  await expect(game.text("Imported.")).toBeVisible();
  await game.menu("Game", "My games", "Backup");
  expect(String(await download(page, () => game.menu("Export")))).toContain("Mina \ufffd");
});
