// The few elements that the page makes for itself.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (label, onclick, kind = "") =>
  element("button", { type: "button", className: `pw-button ${kind}`.trim(), onclick }, label);
