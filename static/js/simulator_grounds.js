// Ticks the findings that written reasoning names. Only ticks are marked, so the student sees them first.
import { request } from "./http.js";

const PAUSE_MS = 700;
const form = document.querySelector("#pane-finish");
const { text: words, offered } = form.elements;
const note = document.querySelector("#grounds-read");
const tickedByWords = new Set();
let reading = Promise.resolve();
let timer;

const box = (id) => form.querySelector(`[name=cited][value="${CSS.escape(id)}"]`);

function show(findings) {
  for (const line of note.querySelectorAll("[data-present]")) {
    const listed = findings.filter((one) => String(one.present) === line.dataset.present);
    line.hidden = !listed.length;
    line.querySelector("b").textContent = listed.map((one) => one.label).join("; ");
  }
  note.querySelector("[data-none]").hidden = findings.length > 0 || !words.value.trim();
}

// A finding is offered once, so one that the student unticks stays unticked.
function tick(findings) {
  const named = findings.filter((one) => box(one.id)).map((one) => one.id);
  const fresh = named.filter((id) => !offered.value.split(" ").includes(id) && !box(id).checked);
  const gone = [...tickedByWords].filter((id) => !named.includes(id));
  for (const id of gone) {
    box(id).checked = false;
    tickedByWords.delete(id);
  }
  for (const id of fresh) {
    box(id).checked = true;
    tickedByWords.add(id);
  }
  offered.value = named.join(" ");
  form.dispatchEvent(new Event("input")); // saves the draft
}

async function read() {
  const text = words.value;
  const response = text.trim() && (await request(note.dataset.url, { body: { text } }));
  if (response && !response.ok) return;
  const findings = response ? (await response.json()).findings : [];
  show(findings);
  tick(findings);
}

// If the words cannot be read, the student's own ticks stand.
export function readGrounds() {
  clearTimeout(timer);
  reading = reading.then(read).catch(() => {});
  return reading;
}

words.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(readGrounds, PAUSE_MS);
});
form.addEventListener("change", ({ target }) => tickedByWords.delete(target.value));
