// Replies that the build has worked out for questions with options, to show until Python is up. Nothing is marked here:
// they are looked up, and the same events still go to the engine. See priorwise.widgets.prepared.

import { readProgress, writeProgress } from "../store.js";
import { element } from "./elements.js";

export class Prepared {
  #given;

  constructor(json) {
    this.#given = JSON.parse(json);
  }

  /** They hold for a first visit. A course platform has to be told a score, which only the engine can give. */
  holds(kept) {
    const { progress, course } = readProgress();
    const { keys } = this.#given;
    return keys.length === 0 || (!course && keys.every((key) => progress[key] === kept[key]));
  }

  /** The `latest` reply for each question, by its row, and each event that is `answered`, with its reply if any. */
  follow(events) {
    const latest = new Map();
    const answered = new Map();
    for (const [row, { steps }] of Object.entries(this.#given.questions)) {
      let [step, chosen] = [steps[0], ""];
      for (const event of events.filter(({ at }) => at?.row === +row)) {
        if (event.name === "text") {
          chosen = event.value;
          answered.set(event, null);
        } else if (event.name === "check" || event.name === "show") {
          const reply = step?.[event.name === "check" ? chosen : event.name];
          step = steps[reply?.next];
          if (!reply) break;
          latest.set(+row, reply);
          answered.set(event, reply);
        }
      }
    }
    return { latest, answered };
  }

  /** The body's HTML, with these replies in the places of their questions. */
  html(body, latest) {
    const copy = element("template", { innerHTML: body.innerHTML }).content;
    for (const [row, reply] of latest) {
      const { id, bits } = this.#given.questions[row];
      const html = reply.html.map((place) => bits[place]).join("");
      if (!id) return html;
      copy.getElementById(id).replaceWith(element("template", { innerHTML: html }).content);
    }
    return element("div", {}, copy).innerHTML;
  }

  /** Stores the marks, in case the reader leaves before Python is up, and gives the entries that it stored. */
  keep(latest, writer) {
    const { keys, words } = this.#given;
    if (keys.length === 0 || ![...latest.values()].some(({ word }) => word)) return {};
    const [best, ...blanks] = words;
    const progress = { [keys[0]]: [best, ...blanks.map((blank, row) => latest.get(row)?.word || blank)].join(" ") };
    writeProgress({ progress }, writer);
    return progress;
  }
}
