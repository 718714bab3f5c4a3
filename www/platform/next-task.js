/**
 * Resolves in a new task. Uses a message, since a timer would be delayed, most of all in a background tab.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
