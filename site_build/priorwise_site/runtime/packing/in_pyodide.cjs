// Runs one packing step inside Pyodide. The step reads /given and writes into /out.
// Files are copied in and out, not mounted, because Windows paths do not mount.

const fs = require("node:fs");
const path = require("node:path");
const { loadPyodide } = require("pyodide");

async function main(step, library, out) {
  const given = await require("node:stream/consumers").buffer(process.stdin);
  // Without the columns of each instruction, bytecode is smaller, and a traceback still has its lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL: library, env });
  const { FS } = pyodide;
  FS.mkdir("/out");
  FS.mkdir("packing");
  FS.writeFile("/given", given);
  for (const name of fs.readdirSync(__dirname).filter((name) => name.endsWith(".py"))) {
    FS.writeFile(`packing/${name}`, fs.readFileSync(path.join(__dirname, name)));
  }
  pyodide.pyimport(`packing.${step}`);
  for (const name of FS.readdir("/out").filter((name) => !name.startsWith("."))) {
    fs.writeFileSync(path.join(out, name), FS.readFile(`/out/${name}`));
  }
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
