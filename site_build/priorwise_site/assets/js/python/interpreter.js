// One worker with Python in it, from its start to its end.

import { download, forgetDownload } from "./download.js";
import { Fault } from "./faults.js";

// Taken now, because on file:// Material's search replaces the global with an imitation.
const NativeWorker = window.Worker;

// A blob: address would fail in Chromium on file:// and in a sandbox.
const WORKER_ADDRESS = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;

const START_LIMIT_MS = 90_000;

export class Interpreter {
  #worker;
  #waiting = null;
  #timer = 0;
  ready = false;
  ended = false;

  async start(onProgress) {
    try {
      if (!window.WebAssembly || !window.DecompressionStream) throw new Error("No WebAssembly or DecompressionStream");
      this.#worker = new (NativeWorker ?? Worker)(WORKER_ADDRESS, { type: "module" });
    } catch (error) {
      this.ended = true;
      throw new Fault("unsupported", error.message);
    }
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Fault(this.ready ? "stopped" : "unsupported", event.message));
    };
    const started = this.#expect();
    this.#feed(onProgress).catch((fault) => this.end(fault));
    await started;
    this.ready = true;
  }

  /** The engine's reply. A busy worker cannot be interrupted, so one that overruns is ended. */
  ask(request, limitMs) {
    const reply = this.#expect();
    this.#timer = setTimeout(() => this.end(new Fault("stopped")), limitMs);
    this.#worker.postMessage({ request });
    return reply;
  }

  end(fault) {
    if (this.ended) return;
    this.ended = true;
    this.ready = false;
    this.#worker.terminate();
    clearTimeout(this.#timer);
    this.#waiting?.reject(fault);
  }

  async #feed(onProgress) {
    for await (const piece of download(onProgress)) this.#worker.postMessage({ piece });
    // Pyodide can fail to start without ever saying so.
    if (!this.ended) this.#timer = setTimeout(() => this.end(new Fault("start")), START_LIMIT_MS);
  }

  #expect() {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #hear({ reply, fault, detail }) {
    clearTimeout(this.#timer);
    if (fault === "damaged") forgetDownload();
    if (!fault) this.#waiting.resolve(reply);
    else if (fault === "engine") this.#waiting.reject(new Fault(fault, detail));
    else this.end(new Fault(fault, detail));
  }
}
