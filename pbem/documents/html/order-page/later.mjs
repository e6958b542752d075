// Work that waits until a tap has been answered on the screen, and is done a little at a time.

/** @type {(() => void)[]} */
let waiting = [];
let isRunning = false;

const SLICE_MILLISECONDS = 15;

function runSome() {
  const until = performance.now() + SLICE_MILLISECONDS;
  while (waiting.length && performance.now() < until)
    waiting.shift()?.();
  isRunning = waiting.length > 0;
  if (isRunning)
    setTimeout(runSome);
  else
    byId("panel").setAttribute("aria-busy", "false");
}

/** @param {() => void} job */
export function later(job) {
  waiting.push(job);
  byId("panel").setAttribute("aria-busy", "true");
  if (!isRunning)
    requestAnimationFrame(() => setTimeout(runSome));
  isRunning = true;
}

/** For when the page is drawn afresh. */
export function dropWaitingJobs() {
  waiting = [];
}
