// What the loader fetches when an element comes near.

export { GameMount } from "./game-mount.js";
