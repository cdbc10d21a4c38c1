// The worker: takes the pieces of Python, says when it has started, then answers one request at a time.

import { boot } from "./boot.js";
import { receive } from "./parts.js";

let handle;

function report(fault, error) {
  postMessage({ fault, detail: String(error?.message ?? error) });
}

self.onmessage = ({ data: { piece, request } }) => {
  if (piece) return receive(piece);
  try {
    postMessage({ reply: handle(request) });
  } catch (error) {
    // After anything but an ordinary Python exception, the interpreter cannot be trusted.
    report(error?.name === "PythonError" && error.type !== "MemoryError" ? "engine" : "stopped", error);
  }
};

boot().then(
  (entry) => {
    handle = entry;
    postMessage({});
  },
  (error) => report(error?.fault ?? "start", error),
);
