// Makes a widget's body match a reply, without disturbing the reader.

import { Idiomorph } from "idiomorph";
import { FIELDS, kindOf, nameOf, placeOf, samePlace, setsValue } from "./controls.js";

const STATEFUL = "input, textarea, select";

/** `unanswered` are the events that the reply knows nothing of. What they typed wins over it. */
export function patch(body, html, unanswered) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const event of unanswered.filter(setsValue)) retype(template.content, event);
  const edited = [...body.querySelectorAll(STATEFUL)].filter(isEdited);
  keepingFocus(body, () =>
    Idiomorph.morph(body, [...template.content.childNodes], {
      morphStyle: "innerHTML",
      restoreFocus: false,
      callbacks: { beforeNodeMorphed: (old, fresh) => needsMorphing(old, fresh, edited) },
    }),
  );
}

function retype(content, { kind, name, value, at }) {
  const named = [...content.querySelectorAll(FIELDS)].filter((each) => nameOf(each) === name && kindOf(each) === kind);
  const group = named.find((each) => samePlace(placeOf(each), at))?.name;
  for (const control of named.filter((each) => each.name === group)) {
    const here = samePlace(placeOf(control), at);
    if (control.type === "radio") control.defaultChecked = here && control.value === value;
    else if (!here) continue;
    else if (control.type === "checkbox") control.defaultChecked = control.value === value;
    else if (control.options) for (const option of control.options) option.defaultSelected = option.value === value;
    else control.defaultValue = value;
  }
}

/** Whether a control holds something other than its markup says. */
function isEdited(control) {
  if (control.options) return [...control.options].some((option) => option.selected !== option.defaultSelected);
  return control.value !== control.defaultValue || control.checked !== control.defaultChecked;
}

function needsMorphing(old, fresh, edited) {
  if (old.localName === "details") {
    fresh.open = old.dataset.open === fresh.dataset.open ? old.open : fresh.dataset.open === "yes";
  }
  // Most of a reply is as it was.
  return edited.some((control) => old.contains(control)) || !old.isEqualNode(fresh);
}

/** Which control this is, even when another element has come to stand for it. */
function identity(control) {
  const chosen = control.localName === "button" || control.type === "radio";
  const parts = [control.localName, control.name, chosen && control.value, placeOf(control)];
  return control.id || (control.name ? JSON.stringify(parts) : null);
}

function keepingFocus(body, change) {
  const focused = document.activeElement;
  if (!body.contains(focused)) return change();
  const sought = identity(focused);
  const { value, selectionStart, selectionEnd, selectionDirection } = focused;
  change();
  let control = document.activeElement;
  if (sought && identity(control) !== sought) {
    control = [...body.querySelectorAll("[id], [name]")].find((other) => identity(other) === sought);
    control?.focus({ preventScroll: true });
  }
  if (control && typeof selectionStart === "number" && (control !== focused || control.value !== value)) {
    const end = control.value.length;
    if (selectionStart === value.length) control.setSelectionRange(end, end);
    else control.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
  }
}
