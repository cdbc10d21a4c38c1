// Runs first on each page of a SCORM package, and keeps the reader inside the launch page, where their work counts.

{
  const root = new URL("../../", document.currentScript.src);

  // A page opened in a tab of its own would look like the course, and report nothing. The launch page says so.
  if (parent === window) {
    const place = (location.pathname + location.hash).slice(root.pathname.length);
    location.replace(new URL(`launch.html#${place}`, document.currentScript.src));
  }

  // Another site, such as the published course, must not take this one's place, nor learn the platform's address.
  const sendAway = ({ target }) => {
    const link = target.closest?.("a[href^='http']");
    if (link && !link.href.startsWith(root.href)) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  };
  addEventListener("pointerdown", sendAway, true);
  addEventListener("click", sendAway, true);
}
