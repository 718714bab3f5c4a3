/**
 * Imports a file under a new query, since a browser remembers a failed import and would not try that URL again.
 * @param {string} file
 */
export const importAfresh = (file) => import(/* @vite-ignore */ /* webpackIgnore: true */ `${file}?${Date.now()}`);
