// Draws diagrams in short slices of time, so that a page with hundreds of them stays responsive.

import { nextTask } from "../platform/next-task.js";

/** The length of a slice. The browser lays out the whole page after each, so shorter ones would slow a long page. */
const SLICE_MS = 15;

/** @type {(() => void)[]} */
const queue = [];

function requestSlice() {
  nextTask().then(() => runJobsFor(SLICE_MS));
}

/** @param {number} ms */
function runJobsFor(ms) {
  const deadline = performance.now() + ms;
  while (queue.length > 0 && performance.now() < deadline) {
    const job = queue.shift();
    job?.();
  }
  if (queue.length > 0) requestSlice();
}

// A printed page must have all its diagrams.
addEventListener("beforeprint", () => runJobsFor(Infinity));

/**
 * Runs a job after those that already wait. The promise rejects with whatever the job throws.
 * @param {() => void} job
 * @returns {Promise<void>}
 */
export function runInSlice(job) {
  return new Promise((resolve, reject) => {
    if (queue.length === 0) requestSlice();
    queue.push(() => {
      try {
        job();
        resolve();
      } catch (error) {
        reject(error);
      }
    });
  });
}
