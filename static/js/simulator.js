// The workspace: sends each action once and in order, and keeps the panels in step with the chat.
import { request } from "./http.js";
import { readGrounds } from "./simulator_grounds.js";

const TRIES = 3;
const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const shownRanking = () => all("#ranking li").map((row) => row.dataset.id);
const problem = find("#act-problem");
let queue = Promise.resolve();
let ranking = shownRanking();
let finishing = false;
let scaleChoice = {};

async function deliver(body) {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const response = await request(find("#workspace").dataset.actions, { body, background: false }).catch(() => null);
    if (response?.ok) return "";
    if (response && response.status < 500) return (await response.json()).detail ?? problem.dataset.offline;
  }
  return problem.dataset.offline;
}

function act(action) {
  const body = { ...action, client_id: crypto.randomUUID() };
  queue = queue.then(async () => {
    problem.textContent = await deliver(body);
    problem.hidden = !problem.textContent;
  });
}

function rank(values) {
  ranking = values;
  act({ kind: "rank", values });
}

document.addEventListener("click", ({ target, detail }) => {
  if (detail > 1) return; // the second half of a double click
  const button = target.closest("[data-act]");
  if (button) act({ kind: button.dataset.act, target: button.dataset.target });
  const edit = target.closest("[data-rank]");
  if (!edit) return;
  const { id } = edit.closest("li").dataset;
  const others = ranking.filter((one) => one !== id);
  rank(edit.dataset.rank === "up" ? others.toSpliced(Math.max(0, ranking.indexOf(id) - 1), 0, id) : others);
});

function send(form) {
  const given = new FormData(form);
  act({ kind: form.dataset.actForm, target: given.get("target"), values: given.getAll("values"), cited: given.getAll("cited"), text: given.get("text") ?? "" });
}

// If the words change a tick that the student has not yet seen, they look before they finish.
async function finish(form) {
  const ticks = () => String(new FormData(form).getAll("cited"));
  const seen = ticks();
  await readGrounds();
  if (ticks() !== seen) return find("#grounds-read").scrollIntoView({ block: "center" });
  finishing = true;
  send(form);
}

find("#workspace").addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "add-diagnosis") {
    rank([...new Set([...ranking, form.elements.diagnosis.value])]);
    form.reset();
  } else if (form.dataset.actForm === "finish") finish(form);
  else if (form.dataset.actForm) send(form);
  else return;
  event.preventDefault();
});

find("#find-order").addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const button of all("#pane-orders .sim-items button")) {
    button.hidden = !`${button.textContent} ${button.dataset.target}`.toLowerCase().includes(wanted);
  }
});

function chooseRegion({ target, type, key }) {
  if (!target.dataset.region || (type === "keydown" && key !== "Enter" && key !== " ")) return;
  const region = target.ariaPressed === "true" ? "" : target.dataset.region;
  for (const part of all("[data-region]")) part.ariaPressed = part.dataset.region === region;
  for (const button of all("#pane-examine .sim-items button")) button.hidden = region && button.dataset.in !== region;
  const note = find("#region-chosen");
  note.textContent = region ? `${target.ariaLabel}: ${note.dataset.one}` : note.dataset.all;
}
for (const type of ["click", "keydown"]) find(".sim-body").addEventListener(type, chooseRegion);

// The Finish form outlasts a pause or a reload. Signing out clears every key that starts with "draft:".
const finishForm = find("#pane-finish");
const draftKey = `draft:${find("#workspace").dataset.actions}`;
const draft = new URLSearchParams(sessionStorage.getItem(draftKey) ?? "");
for (const field of finishForm.querySelectorAll("[name]")) {
  if (!draft.has(field.name)) continue;
  if (field.matches("[type=checkbox], [type=radio]")) field.checked = draft.getAll(field.name).includes(field.value);
  else field.value = draft.get(field.name);
  if (field.checked) field.closest("details")?.setAttribute("open", "");
}
finishForm.addEventListener("input", () => sessionStorage.setItem(draftKey, new URLSearchParams(new FormData(finishForm))));

const refresh = () => htmx.trigger("#refresher", "refresh");
find("[data-bs-target='#pane-reasoning']")?.addEventListener("shown.bs.tab", refresh);
find("#pane-reasoning")?.addEventListener("change", ({ target }) => {
  scaleChoice = Object.fromEntries(new FormData(target.form));
  refresh();
});
find("#refresher").addEventListener("htmx:configRequest", ({ detail }) => {
  if (find("#pane-reasoning.active")) Object.assign(detail.parameters, { reasoning: 1, ...scaleChoice });
});

function reflect() {
  const { done, debrief, last, unread } = find("#monitor").dataset;
  if (debrief) sessionStorage.removeItem(draftKey);
  if (debrief && finishing) location.assign(debrief);
  for (const button of all(".sim-items button")) button.classList.toggle("is-done", done.split(" ").includes(button.dataset.target));
  for (const count of all(".sim-count")) count.textContent = Number(unread) || "";
  find("#latest").textContent = last;
  ranking = shownRanking();
}
find("#refresher").addEventListener("htmx:afterRequest", reflect);
reflect();
