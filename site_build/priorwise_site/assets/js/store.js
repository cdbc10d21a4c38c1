// The reader's progress: short texts under keys that only the engine understands.

import { platformStore, storagePrefix } from "./site.js";

/** One key an entry, so that two tabs which change different entries cannot undo each other. */
const browserStore = {
  read() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix));
    return Object.fromEntries(keys.map((key) => [key.slice(storagePrefix.length), localStorage.getItem(key)]));
  },
  write(changes) {
    for (const [key, text] of Object.entries(changes)) {
      if (text === null) localStorage.removeItem(storagePrefix + key);
      else localStorage.setItem(storagePrefix + key, text);
    }
  },
};

/** A platform's store also names a `course`, and is told the reader's standing in it, and their first tries. */
const store = platformStore ?? browserStore;
/** Firefox gives each file in a folder a storage of its own. */
const apart = store === browserStore && location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
const listeners = new Set();

/** Changes that the store refused. They last as long as the page, and are offered again with each later change. */
let unsaved = {};

/** The `progress`, `keeping`, `apart` and `course` of a request. */
export function readProgress() {
  let keeping = Object.keys(unsaved).length === 0;
  let saved = {};
  try {
    saved = store.read();
  } catch {
    keeping = false;
  }
  const entries = Object.entries({ ...saved, ...unsaved }).filter(([, text]) => text !== null);
  return { progress: Object.fromEntries(entries), keeping, apart, course: store.course };
}

/** Tells every listener but the writer, and the writer too if it is no longer right about what is kept. */
export function writeProgress({ progress: changes, standing, interactions }, writer) {
  if (Object.keys(changes).length === 0 && !standing) return;
  const before = readProgress();
  unsaved = { ...unsaved, ...changes };
  try {
    store.write(unsaved, standing, interactions);
    unsaved = {};
  } catch {
    // Denied or full. Widgets say so when they see `keeping`.
  }
  const after = readProgress();
  if (after.keeping !== before.keeping) tell();
  else if (Object.entries(changes).some(([key, text]) => text !== (before.progress[key] ?? null))) tell(writer);
}

export function onProgress(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

function tell(except) {
  for (const listener of listeners) if (listener !== except) listener();
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(storagePrefix)) && tell());
addEventListener("pageshow", ({ persisted }) => persisted && tell());
