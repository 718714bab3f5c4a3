// Renders the tunes and the sounds with no browser.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support.js";
import { SAMPLE_RATE, render } from "../../www/feel/instruments.js";
import { Music, TUNES } from "../../www/feel/music.js";
import { USUAL_SCALE, notesOf } from "../../www/feel/sounds.js";
import { barCount, barOf } from "../../www/feel/tune.js";

const tunes = TUNES.map((name) => JSON.parse(readFileSync(`www/tunes/${name}.json`, "utf8")));
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const decibelsOf = (samples) =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** Plays a tune through, and on into its first two bars again. */
function play(tune, mood) {
  const notes = [];
  let [start, loopAt] = [0, 0];
  for (let index = 0; index < barCount(tune) + 2; index++) {
    if (index === barCount(tune)) loopAt = start;
    const bar = barOf(tune, index % barCount(tune), mood);
    notes.push(...bar.notes.map((note) => ({ ...note, at: note.at + start })));
    start += bar.seconds;
  }
  return { notes, loopAt, samples: render(notes).subarray(0, start * SAMPLE_RATE) };
}

test("each tune is over a minute long at any level, has bass and drums, and neither clips nor falls silent", () => {
  expect(readdirSync("www/tunes").sort()).toEqual(TUNES.map((name) => `${name}.json`).sort());
  for (const tune of tunes) {
    const [slow, fast] = [play(tune, { level: 1 }), play(tune, { level: 99, isInDanger: true })];
    expect(fast.loopAt).toBeGreaterThan(60);
    expect(slow.loopAt).toBeGreaterThan(1.3 * fast.loopAt);
    expect(slow.notes.map(({ voice }) => voice)).toEqual(expect.arrayContaining(["bass", "drum", "stick"]));
    expect(Math.max(peakOf(slow.samples), peakOf(fast.samples))).toBeLessThan(1);
    const around = (tenth) =>
      slow.samples.subarray((slow.loopAt + tenth / 10) * SAMPLE_RATE).subarray(0, SAMPLE_RATE / 10);
    for (let tenth = -10; tenth < 10; tenth++) expect(decibelsOf(around(tenth))).toBeGreaterThan(-40);
  }
});

test("the tunes are equally loud, within a decibel", () => {
  const levels = tunes.map((tune) => decibelsOf(play(tune, { level: 1 }).samples));
  expect(Math.max(...levels) - Math.min(...levels), String(levels)).toBeLessThan(1);
});

test("a greater feat sounds greater, and each has a sound of its own", () => {
  const sound = (reward) => render(notesOf({ name: "lock", reward: { rows: 1, combo: 0, ...reward } }, USUAL_SCALE));
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
  const ladder = [
    {},
    { rows: 2 },
    { rows: 2, spin: "full" },
    { rows: 4 },
    { rows: 4, backToBack: true },
    { rows: 4, backToBack: true, allClear: true },
  ];
  const energies = ladder.map(sound).map(energy);
  expect(energies).toEqual(energies.toSorted((first, second) => first - second));
  expect(new Set([...energies, energy(sound({ combo: 1 })), energy(sound({ spin: "mini" }))]).size).toBe(8);
});

test("a tune that fails to load does not silence the one that was chosen after it", async () => {
  const bars = [];
  const channel = { gain: {}, disconnect() {} };
  const speaker = { now: 0, channel: () => channel, bufferOf: (samples) => samples, play: (bar) => bars.push(bar) };
  const loads = [];
  const music = new Music(speaker, () => new Promise((resolve, reject) => loads.push({ resolve, reject })));
  for (const tune of TUNES.slice(0, 2)) music.follow({ music: 50, level: 1, tune });
  loads[0].reject("The tune is offline.");
  loads[1].resolve(tunes[1]);
  await new Promise(setImmediate);
  music.stop();
  expect(music.tune).toBe(tunes[1]);
  expect(bars).toHaveLength(1);
});
