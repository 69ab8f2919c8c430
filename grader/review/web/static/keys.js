// A key presses the control that names it in data-key, so every page also works without this script.
"use strict";

let sent = false;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const focused = event.target;
  if (focused.matches("input, select")) {
    if (event.key === "Escape" || (event.key === "Enter" && focused.name === "note")) focused.blur();
    return;
  }
  if (event.key === "j" || event.key === "k") return moveInList(focused, event.key === "j" ? 1 : -1);
  if (event.key === "Enter" && focused !== document.body) return;
  if (event.key !== "?" && document.querySelector(":popover-open")) return;

  const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key);
  if (!control) return;
  event.preventDefault();
  // A key that is held down must not decide items that nobody has seen.
  if (event.repeat || sent) return;
  if (control.matches("input")) control.focus();
  else control.click();
});

function moveInList(focused, step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  rows[Math.min(Math.max(rows.indexOf(focused) + step, 0), rows.length - 1)]?.focus();
}

document.addEventListener("click", (event) => {
  const toggle = event.target.closest("[data-toggle]");
  if (!toggle) return;
  toggle.setAttribute("aria-pressed", document.body.classList.toggle(toggle.dataset.toggle));
  toggle.blur();
});

document.addEventListener("submit", () => (sent = true));
window.addEventListener("pageshow", () => (sent = false));

// Nobody has read an item yet in its first moment, so a second press or click that was meant for the last does nothing.
const UNREAD_MILLISECONDS = 400;
const answers = document.querySelectorAll("#answer button:not([hidden])");
for (const button of answers) button.disabled = true;
setTimeout(() => answers.forEach((button) => (button.disabled = false)), UNREAD_MILLISECONDS);

// A note stays with its item until that is decided, wherever the reviewer goes meanwhile.
const note = document.querySelector("[data-draft]");
if (note) {
  note.value ||= localStorage.getItem(note.dataset.draft) ?? "";
  const keep = () => localStorage.setItem(note.dataset.draft, note.value);
  if (note.value) keep();
  note.addEventListener("input", keep);
  note.form.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("[data-keeps-draft]")) localStorage.removeItem(note.dataset.draft);
  });
}
