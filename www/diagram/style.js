// A diagram's styles. They are in a script because they share their heights with the loader's placeholder.

import { BUTTONS_PX, COMMENT_PX } from "./size.js";

export const DIAGRAM_STYLE = `
:host([data-playing]) {
  display: block;
}

.figure {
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

  button {
    visibility: hidden;
  }
}`;
