// Keeps what the reader did in a widget for when they come back to its page, for as long as the tab is open.

import { script, storagePrefix } from "../site.js";

const KEY = `${storagePrefix}widgets:${location.pathname}`;
const PRACTICE_KEY = `${storagePrefix}practice`;

/** Conversations that an element has let go of, by place. Material's instant navigation leaves this script running. */
const left = new Map([...stored(KEY).filter(wanted), ...stored(PRACTICE_KEY)]);

/** Elements that are in the page, each with a function that gives its place and conversation. */
const present = new Set();

/** Coming back finds everything as it was. A reload resets a lab. */
function wanted() {
  return performance.getEntriesByType("navigation")[0]?.type === "back_forward";
}

/** Practice is found again by any way back, so it is kept apart from whichever page the tab happened to load. */
const isPractice = ([, { request }]) => request.widget === "practice";

function stored(key) {
  try {
    const saved = JSON.parse(sessionStorage.getItem(key));
    // State that one version of the engine wrote is never handed to another.
    return saved.script === script ? saved.conversations : [];
  } catch {
    return [];
  }
}

/** What was last left at this place: a live conversation, or its JSON from before the page was loaded. */
export function recall(place) {
  const found = left.get(place);
  left.delete(place);
  return found;
}

export function remember(placeNow, conversation, signal) {
  const entry = () => [placeNow(), conversation];
  present.add(entry);
  signal.addEventListener("abort", () => {
    present.delete(entry);
    if (conversation.touched) left.set(...entry());
  });
}

function store(key, conversations) {
  try {
    sessionStorage.removeItem(key);
    if (conversations.length) sessionStorage.setItem(key, JSON.stringify({ script, conversations }));
  } catch {
    // Denied or full: the widgets will start afresh.
  }
}

addEventListener("pagehide", () => {
  const conversations = [...left, ...[...present].map((entry) => entry())].filter(([, { touched }]) => touched);
  store(
    KEY,
    conversations.filter((each) => !isPractice(each)),
  );
  store(PRACTICE_KEY, [...new Map([...stored(PRACTICE_KEY), ...conversations.filter(isPractice)])]);
});
