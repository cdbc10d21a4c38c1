// Notices when a host's Content-Security-Policy stands in Python's way, in the page or in the worker.

/** A browser may tell of the failure just before it tells of the policy. */
const TELLING_MS = 100;

let blocked = false;

addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  const ours = /^(worker|child|script)-src/.test(effectiveDirective) && /^(data|blob|(wasm-)?eval)\b/.test(blockedURI);
  blocked ||= ours && disposition === "enforce";
});

/** To be asked once Python has failed to start. */
export async function blockedByPolicy() {
  await new Promise((resolve) => setTimeout(resolve, TELLING_MS));
  return blocked;
}
