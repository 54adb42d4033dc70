// Shows the controls that apply to what is chosen, and asks before an editor with unsaved changes is left.

const editor = document.querySelector("[data-editor]");
let sending = false;

// As on the server, a control that does not apply counts as empty for those after it.
function valueOf(name) {
  const applies = !editor.querySelector(`[name="${name}"]`)?.closest(".control").hidden;
  return applies ? editor.elements[name]?.value.trim() : "";
}

function showWhatApplies() {
  for (const control of editor.querySelectorAll("[data-only-if]")) {
    const conditions = JSON.parse(control.dataset.onlyIf).filter(([name]) => editor.elements[name]);
    if (conditions.length) control.hidden = !conditions.every(([name, values]) => values.includes(valueOf(name)));
  }
  for (const note of editor.querySelectorAll("[data-effects]")) {
    note.textContent = JSON.parse(note.dataset.effects)[note.closest(".control").querySelector("select").value] ?? "";
  }
  for (const section of editor.querySelectorAll("[data-section]")) {
    section.hidden = !section.querySelector(".control:not([hidden])");
  }
}

editor.addEventListener("input", showWhatApplies);
editor.addEventListener("submit", () => { sending = true; });
addEventListener("pageshow", () => {
  sending = false;
  showWhatApplies();
});
// The server marks unsaved changes in its verdict.
addEventListener("beforeunload", (event) => {
  if (!sending && editor.querySelector("[data-unsaved]")) event.preventDefault();
});
