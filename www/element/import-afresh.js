/**
 * Imports a file that has failed to load before. A browser remembers that failure, so the address must be a new one.
 * @param {string} file
 */
export const importAfresh = (file) => import(/* @vite-ignore */ /* webpackIgnore: true */ `${file}?${Date.now()}`);
