/**
 * Keeps a rejection out of the console when nobody waits on the promise. Use it only where the element shows the
 * failure itself. Whoever does wait on the promise still gets the rejection.
 * @param {Promise<unknown>} promise
 */
export function markHandled(promise) {
  promise.catch(() => {});
}
