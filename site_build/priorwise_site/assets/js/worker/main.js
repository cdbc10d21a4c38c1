// The worker: takes the pieces of Python, says when it has started, then answers one request at a time.
// More parts of the engine may come before any request.

import { blockedByPolicy } from "../policy.js";
import { boot } from "./boot.js";
import { bytes, receive } from "./parts.js";

let engine;
const newParts = [];

function report(fault, error) {
  postMessage({ fault: error?.fault ?? fault, detail: String(error?.message ?? error) });
}

self.onmessage = async ({ data: { piece, request } }) => {
  if (piece) {
    if (engine && piece.last) newParts.push(piece.part);
    return receive(piece);
  }
  try {
    while (newParts.length) engine.add(await bytes(newParts.shift()));
    postMessage({ reply: engine.answer(request) });
  } catch (error) {
    // After anything but an ordinary Python exception, the interpreter cannot be trusted.
    report(error?.name === "PythonError" && error.type !== "MemoryError" ? "engine" : "stopped", error);
  }
};

boot().then(
  (started) => {
    engine = started;
    postMessage({});
  },
  async (error) => ((await blockedByPolicy()) ? report("policy", String(error)) : report("start", error)),
);
