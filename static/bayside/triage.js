// The triage form by keyboard. Where a key leads never depends on whether the server has answered,
// and a live update never moves the focus or replaces a field.
"use strict";

const byId = (id) => document.getElementById(id);
const inForm = (selector) => [...byId("triage").querySelectorAll(selector)];
const update = () => htmx.trigger("#triage", "change");
const STOPS = "textarea, input[type=text], input[type=search], input[type=radio], #proposals, #save";

// Moves past the current field or row, skipping the tick boxes that are seldom needed.
function advance(from) {
  const stops = inForm(STOPS).filter((stop) => stop.checkVisibility());
  const isSameGroup = (one, other) => one === other || (one.name && one.name === other?.name);
  const next = stops.find(
    (stop) => !isSameGroup(stop, from) && from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  (stops.find((stop) => isSameGroup(stop, next) && stop.checked) ?? next)?.focus();
}

function noToTheRest() {
  for (const no of inForm('#rows-danger .row:not(.proposed, .affirmed):has([value=""]:checked) [value=no]')) no.checked = true;
  update();
}

// Enter in the search takes the best match for what is typed, which may still be on its way.
let awaitedSearch = null;
function takeBestMatch() {
  const matches = byId("matches").firstElementChild;
  if (awaitedSearch !== byId("search").value || awaitedSearch !== matches.dataset.search) return;
  awaitedSearch = null;
  matches.querySelector("input:not(:checked)")?.click();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (!target.closest("#triage") || event.altKey || event.isComposing) return;
  if (key === "Enter" && isCommand) {
    byId("save").click();
  } else if (isCommand) {
    return;
  } else if (key === "Enter" && target.id === "search" && target.value) {
    awaitedSearch = target.value;
    takeBestMatch();
  } else if (key === "Enter" && !event.shiftKey && target.matches("input, #id_complaint, #proposals")) {
    // 120/80 fills both pressures.
    const diastolic = byId("id_diastolic_mmhg");
    const both = target.name === "systolic_mmhg" && target.value.includes("/");
    if (both) [target.value, diastolic.value] = target.value.split(/\/(.*)/);
    if (both) noteTimes();
    advance(both && diastolic.value ? diastolic : target);
  } else if (target.id === "proposals" && /^\d$/.test(key)) {
    return advance(target); // The digit begins the first vital sign.
  } else if (target.closest(".row") && /^[yn]$/i.test(key)) {
    target.closest(".row").querySelector(`[value=${key.toLowerCase() === "y" ? "yes" : "no"}]`)?.click();
    advance(target);
  } else if (target.closest("#danger-signs") && /^r$/i.test(key)) {
    noToTheRest();
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("click", ({ target }) => target.closest("#none-of-these") && noToTheRest());

// One finding can stand as a tick, a proposal and a row. They must agree before the form is sent.
document.addEventListener("change", ({ target }) => {
  const isTick = target.name === "ticked";
  if (!isTick && !target.name?.startsWith("finding-")) return;
  const code = isTick ? target.value : target.name.slice("finding-".length);
  const yes = isTick ? target.checked : target.value === "yes";
  // A tick says that the nurse picked this complaint, so a row's yes does not make one.
  if (isTick || !yes) for (const tick of inForm(`[name=ticked][value=${code}]`)) tick.checked = yes;
  if (isTick) for (const answer of inForm(`[name=finding-${code}][value="${yes ? "yes" : ""}"]`)) answer.checked = true;
  if (target.value === "no") for (const proposal of inForm(`#proposal-${code}`)) proposal.checked = false;
  if (target.closest("#matches")) {
    byId("search").value = "";
    if (document.activeElement === target) byId("search").focus();
  }
}, true);

// Rows are never replaced, so they are marked here. A no given before the words were read is cleared.
function markRows() {
  const { proposed = "", affirmed = "" } = byId("row-marks").dataset;
  for (const row of inForm(".row")) {
    const isIn = (codes) => codes.split(" ").includes(row.id.slice("ask-".length));
    row.classList.toggle("proposed", isIn(proposed));
    row.classList.toggle("affirmed", isIn(affirmed));
    if (isIn(proposed) && row.querySelector("[value=no]:checked")) row.querySelector('[value=""]').checked = true;
  }
}

// A box shows a ticked proposal without being posted, so that it goes when the words do.
// A click leaves it ticked, since the nurse may have been reaching for it as the words were read.
const MIRROR = ".ticks [aria-disabled]";
function mirrorProposals() {
  const codes = byId("row-marks").dataset.mirrored.split(" ");
  for (const box of inForm(`[name=ticked]:not(:checked), ${MIRROR}`)) {
    box.checked = codes.includes(box.value);
    box.ariaDisabled = box.checked ? "true" : null;
    box.name = box.checked ? "" : "ticked";
  }
}
document.addEventListener("click", (event) => event.target.matches(MIRROR) && event.preventDefault());

// Each reading keeps the time at which it was typed, on the server's clock.
const clockError = Date.now() - Date.parse(byId("live").dataset.now);
function noteTimes() {
  const typed = new FormData(byId("triage"));
  const stamps = JSON.parse(typed.get("typed_at") || "{}");
  const words = (text) => (text ?? "").trim().split(/\s+/).join(" ");
  for (const name of byId("live").dataset.timed.split(" ")) {
    const text = words(typed.get(name));
    if (!text) delete stamps[name];
    else if (text !== words(stamps[name]?.[0])) stamps[name] = [text, new Date(Date.now() - clockError)];
  }
  byId("id_typed_at").value = JSON.stringify(stamps);
}
for (const name of ["input", "change"]) {
  document.addEventListener(name, ({ target }) => target.closest("#triage") && noteTimes(), true);
}

// A live update never overtakes a save, and one still on its way is dropped.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (event.target.id === "triage") htmx.trigger("#live", "htmx:abort");
  if (event.target.id === "live" && byId("triage").classList.contains("htmx-request")) event.preventDefault();
});

// Replacing a part that has not changed could swallow a tap on it.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const markup = (part) => part.innerHTML.replaceAll(' checked=""', "").trim();
  const { target, fragment } = detail;
  if (target.matches("#proposals, #matches")) detail.shouldSwap = markup(target) !== markup(fragment);
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.id !== "live" || !detail.successful) return;
  markRows();
  mirrorProposals();
  takeBestMatch();
});
