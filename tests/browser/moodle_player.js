// Stands in for Moodle's SCORM 1.2 player and its server. scorm-again checks each call against the standard.

/** What the server holds, by element. */
window.server = {};
/** While this is true the server answers with an error, as in an outage. */
window.failing = false;

window.launch = (address, core = {}, { interactions = true } = {}) => {
  const { server } = window;
  const standard = new window.Scorm12API({ logLevel: 5 });
  const answers = Object.keys(server).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name));
  standard.loadFromJSON({ core, interactions: answers.map((name) => ({ id: server[name] })) });
  const values = { "cmi.core.lesson_status": "not attempted", ...server };
  const sent = { ...values };
  const isKnown = (name) => interactions || !name.startsWith("cmi.interactions");

  /** A value is marked as sent before the request. With no network, a beacon is queued and success is reported. */
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    if (window.failing) return "false";
    if (navigator.onLine) Object.assign(server, Object.fromEntries(changed));
    return "true";
  };

  window.finished = false;
  window.refused = [];
  window.API = {
    LMSInitialize: (text) => standard.LMSInitialize(text),
    LMSGetValue: (name) => (isKnown(name) ? (values[name] ?? standard.LMSGetValue(name)) : ""),
    LMSSetValue(name, value) {
      const taken = isKnown(name) && standard.LMSSetValue(name, value) === "true";
      // A score is kept as a number, so another spelling of it is no change.
      if (taken) values[name] = name.startsWith("cmi.core.score") ? String(Number(value)) : value;
      else window.refused.push([name, value]);
      return String(taken);
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      window.finished = true;
      return commit();
    },
  };
  document.body.append(Object.assign(document.createElement("iframe"), { src: address, width: 1200, height: 700 }));
};
