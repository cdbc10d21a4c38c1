// Loads Python's parts by script tags, which work from a folder and in a sandbox. There is no time limit: a slow line
// is not a broken one.

import { script } from "../site.js";
import { Fault } from "./faults.js";

/** In the order that the worker needs them. */
const PIECES = Object.entries(PYTHON_PARTS).flatMap(([part, files]) =>
  files.map((file, index) => ({ part, file, last: index === files.length - 1 })),
);

/** By file name. Kept, so that Python can restart with no network, or after a new version has replaced the files. */
const arrived = new Map();
let attempt = 0;

export const downloaded = () => arrived.size / PIECES.length;

/** Asks for all that is missing at once, and yields the pieces in order. */
export async function* download(onProgress) {
  const texts = PIECES.map(({ file }) => arrived.get(file) ?? load(file, onProgress));
  attempt += 1;
  const failure = new Promise((_, reject) => Promise.all(texts).catch(reject));
  for (const [index, { part, last }] of PIECES.entries()) {
    yield { part, last, text: await Promise.race([failure, texts[index]]) };
  }
}

export function forgetDownload() {
  arrived.clear();
}

function load(file, onProgress) {
  return new Promise((resolve, reject) => {
    const tag = document.createElement("script");
    // The browser's cache may hold the very copy that failed.
    tag.src = new URL(attempt ? `${file}?again=${Date.now()}` : file, script);
    tag.onerror = () => {
      tag.remove();
      reject(new Fault("missing", file));
    };
    tag.onload = () => {
      tag.remove();
      if (!tag.piece) return reject(new Fault("damaged", file));
      arrived.set(file, tag.piece);
      onProgress();
      resolve(tag.piece);
    };
    document.head.append(tag);
  });
}
