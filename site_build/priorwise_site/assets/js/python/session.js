// The Python that all of a page's widgets share. It outlives Material's instant navigation, and is replaced if it stops.

import { Interpreter } from "./interpreter.js";

// The engine refuses work that would take a laptop more than a second. The second limit is for a very slow phone.
const FIRST_LIMIT_MS = 10_000;
const SECOND_LIMIT_MS = 40_000;

/** Sends "change" as Python loads, starts and restarts. */
export const python = new EventTarget();

let interpreter = null;
let starting = null;
let queue = Promise.resolve();

const changed = () => python.dispatchEvent(new Event("change"));

export const running = () => Boolean(interpreter?.ready);

/** Starts Python unless it is running or on its way. */
export function start() {
  if (!interpreter || interpreter.ended) {
    interpreter = new Interpreter();
    starting = interpreter.start(changed).then(changed);
    starting.catch(() => {}); // Each widget hears of a fault in its turn.
    changed();
  }
  return starting;
}

/** Gives up on a start that is getting nowhere, and begins again with the pieces that have arrived. */
export function abandonStart() {
  if (!running()) interpreter?.end(ABANDONED);
}

const ABANDONED = Symbol("abandoned");
const started = () => start().catch((fault) => (fault === ABANDONED ? started() : Promise.reject(fault)));

/**
 * Runs `task(ask)` once Python is up and every earlier task has finished.
 * So a request can be written at the last moment, from progress that no other widget is about to change.
 */
export async function takeTurn(task) {
  await started();
  const turn = queue.then(() => task(ask));
  queue = turn.catch(() => {});
  return turn;
}

/** The engine keeps nothing between requests, so a new Python can be asked the same again, and nothing counts twice. */
async function ask(request) {
  const message = JSON.stringify(request);
  const attempt = async (limitMs) => {
    await started();
    return JSON.parse(await interpreter.ask(message, limitMs));
  };
  return attempt(FIRST_LIMIT_MS).catch((fault) => {
    if (fault.kind !== "stopped") throw fault;
    return attempt(SECOND_LIMIT_MS);
  });
}
