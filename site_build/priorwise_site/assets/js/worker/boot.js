// Starts Pyodide from memory. It makes no request of its own.

import { bytes } from "./parts.js";

const NOWHERE = "memory://python/";

/** The engine, which can `add` a part of itself and `answer` a request. */
export async function boot() {
  const [{ loadPyodide }, glue, wasm, library, engine] = await Promise.all([
    bytes("loader").then(importModule),
    bytes("glue").then(importModule),
    bytes("wasm").then(compile),
    bytes("library"),
    bytes("engine"),
  ]);
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide is handed the module that is already compiled. It would only log a failure here, and wait for ever.
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
    loadPyodide({
      indexURL: NOWHERE,
      stdLibURL: `${NOWHERE}library.zip`,
      createPyodideModule: glue.default,
      lockFileContents: { info: PYODIDE_BUILD, packages: {} },
    }).then(resolve, reject);
  });
  pyodide.pyimport("sitecustomize").started();
  const parts = pyodide.pyimport("engine_parts");
  function add(part) {
    pyodide.FS.writeFile("/part", part);
    parts.add("/part");
  }
  add(engine);
  pyodide.pyimport("priorwise.entry");
  return { add, answer: parts.answer };
}

/** WebKit cannot import a blob here; Firefox can import from data:, but starts twice as slowly. */
function importModule(source) {
  const type = "text/javascript";
  return import(URL.createObjectURL(new Blob([source], { type }))).catch(
    () => import(`data:${type};charset=utf-8,${encodeURIComponent(new TextDecoder().decode(source))}`),
  );
}

function compile(wasm) {
  return WebAssembly.compile(wasm).catch((error) => {
    throw Object.assign(error, { fault: "unsupported" });
  });
}
