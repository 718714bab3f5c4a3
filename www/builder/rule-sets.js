// The built-in rule files, as far as painting needs them. They are bundled, so none can fail to load.

import classic from "../rules/classic.json" with { type: "json" };
import consoleRules from "../rules/console.json" with { type: "json" };
import modern from "../rules/modern.json" with { type: "json" };
import retro from "../rules/retro.json" with { type: "json" };

/** A position may stand this far above the board. */
const ROWS_ABOVE = 3;

export const RULE_SETS = Object.fromEntries(
  [classic, consoleRules, modern, retro].map(({ name, board, blocks }) => [
    name,
    { columns: board.columns, maxRows: board.rows + ROWS_ABOVE, letters: ["X", ...Object.keys(blocks)] },
  ]),
);
