// Asks before an editor with unsaved changes is left. The server marks those in its verdict.

const editor = document.querySelector("[data-editor]");
let sending = false;

editor.addEventListener("submit", () => { sending = true; });
addEventListener("pageshow", () => { sending = false; });
addEventListener("beforeunload", (event) => {
  if (!sending && editor.querySelector("[data-unsaved]")) event.preventDefault();
});
