// A diagram's styles. They are in a script because they share their heights with the loader's placeholder.

import { BUTTONS_PX, COMMENT_PX } from "./size.js";

export const DIAGRAM_STYLE = `
:host([data-playing]) {
  display: block;
}

.figure {
  position: relative;
  max-width: 100%;
  font: 13px/18px var(--chagok-font, system-ui, sans-serif);
  text-align: left;
  white-space: normal;
  direction: ltr;
  break-inside: avoid;
}

svg {
  display: block;
  width: 100%;
  touch-action: manipulation;
}

svg[tabindex] {
  cursor: pointer;
  user-select: none;
  -webkit-user-select: none;
}

.well {
  fill: var(--chagok-board, var(--well, color-mix(in srgb, currentcolor 7%, transparent)));
}

.light {
  --well: #fcf9f2;
}

/* Dark Reader takes a dark fill for ink and makes it light, but leaves a dark background dark. */
@media screen {
  .dark svg {
    --well: transparent;

    border-radius: 4px;
    background: var(--chagok-board, #0f1119);
  }
}

.buttons {
  display: flex;
  align-items: center;
  height: ${BUTTONS_PX}px;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}

.buttons,
.comment {
  contain: inline-size;
}

button {
  flex: none;
  min-width: ${BUTTONS_PX}px;
  height: ${BUTTONS_PX}px;
  padding: 0 4px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 700;
  cursor: pointer;
  touch-action: manipulation;
}

.turn {
  font-size: 20px;
}

.try {
  margin-left: auto;
  text-decoration-line: underline;
  text-decoration-style: dashed;
  text-decoration-color: var(--chagok-accent, #d9552b);
  text-decoration-thickness: 2px;
  text-underline-offset: 5px;
}

.comment {
  display: grid;
  overflow-wrap: anywhere;
  word-break: keep-all;
}

.comment > * {
  grid-area: 1 / 1;
}

.comment [aria-hidden] {
  visibility: hidden;
}

.comment[tabindex] {
  height: ${COMMENT_PX}px;
  overflow: auto;
}

.figure.explains,
.figure:has(> .explains) {
  font-family: var(--chagok-font, inherit);
  font-size: 14px;
  line-height: 20px;
}

.light svg.explains {
  border-radius: 4px;
  background: var(--chagok-board, #fcf9f2);
  color: #2a2620;
}

@media screen {
  .dark svg.explains {
    color: #f0ebdf;
  }
}

.figure.explains {
  width: var(--width);
}

/* On a phone on its side, the buttons stay in sight, and the tables go beside the picture where there is room. */
@media screen and (max-height: 480px) and (min-width: 560px) {
  .figure.explains svg.explains {
    max-height: calc(100svh - 100px);
  }

  .figure.explains:has(.tables) {
    display: flex;
    flex-wrap: wrap;
    column-gap: 20px;
    width: calc(2 * var(--width) + 20px);

    > * {
      flex: 1 1 260px;
      max-width: var(--width);
    }
  }
}

.moves {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  margin: 6px 0 4px;
}

.moves button {
  flex: 1 0 auto;
  min-width: 30px;
  max-width: 72px;
  height: 40px;
  padding: 0;
  background: color-mix(in srgb, currentcolor 9%, transparent);
  font-size: 13px;
  font-weight: 500;
}

.moves .reset {
  padding: 0 5px;
}

.figure .moves svg {
  width: 22px;
  margin: auto;
  background: none;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.8;
}

.said {
  display: grid;
  min-height: 24px;
  contain: inline-size;
  word-break: keep-all;
}

.said > *,
.said::after {
  grid-area: 1 / 1;
}

.said::after {
  content: attr(data-longest);
  visibility: hidden;
}

.said.long {
  min-height: 44px;
}

.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

.tables {
  min-height: calc(var(--lines) * 30px);
  margin-top: 4px;
  contain: inline-size;
  font-variant-numeric: tabular-nums;
}

.line {
  display: flex;
  align-items: center;
  gap: 8px;
  box-sizing: border-box;
  width: 100%;
  height: auto;
  min-height: 30px;
  padding: 0 6px;
  border-top: 1px dashed color-mix(in srgb, currentcolor 25%, transparent);
  border-radius: 0;
  font-weight: 400;
  text-align: left;
  word-break: keep-all;
}

.line > :first-child {
  flex: 1;
}

.line b {
  display: inline-block;
  width: 18px;
  margin-right: 3px;
  border-radius: 50%;
  background: color-mix(in srgb, currentcolor 14%, transparent);
  font-size: 11px;
  line-height: 18px;
  text-align: center;
}

.line[aria-pressed="true"] {
  background: color-mix(in srgb, currentcolor 8%, transparent);
  box-shadow: inset 3px 0 var(--chagok-accent, #e0532a);
}

.total {
  font-weight: 700;
}

.blocked > :last-child {
  color: color-mix(in srgb, #f03a10 60%, currentcolor);
}

.fits > :last-child {
  color: color-mix(in srgb, #12a150 55%, currentcolor);
}

.bar {
  width: calc(var(--share) * 44px);
  height: 5px;
  margin-right: calc((1 - var(--share)) * 44px);
  border-radius: 3px;
  background: var(--chagok-accent, #e0532a);
}

.bar + span {
  min-width: 3.8em;
  text-align: right;
}

chagok-game {
  max-width: 720px;
  height: min(var(--tall, 520px), 100svh - ${BUTTONS_PX}px);
}

@media (pointer: fine) {
  chagok-game:is([target], [goal]) {
    --tall: 380px;
  }
}

@media print {
  .figure .well {
    fill: #fcf9f2;
  }

  button:not(.line) {
    visibility: hidden;
  }
}`;
