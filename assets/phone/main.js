// The frame round a page: who this is, whose move it is, the tabs, and the cover.

/** @import { Message, Page, Screen } from "./page.d.ts" */
import { drawButton, drawPanel, drawPicture } from "./blocks.js";
import { el, fill } from "./dom.js";
import { Line } from "./line.js";
import * as outbox from "./outbox.js";

const REFUSAL_STAYS = 4000;
const DOUBLE_TAP = { within: 350, pixels: 20 };
const [head, status, trouble, main, foot] = ["head", "status", "trouble", "main", "foot"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @type {Screen | null} */
let screen = null;
/** @type {Record<string, string>} */
let words = { lost: "Connection lost. Trying again…" };
/** @type {"" | "lost" | "elsewhere"} */
let dropped = "";
let refusal = "";
let refusalTimer = 0;
let lastTap = { id: "", at: -Infinity, x: 0, y: 0 };
/** Kept in the tab's history, so that a reload neither loses the place nor uncovers a secret. */
const place = { tab: "", covered: false, ...history.state };

/** @type {Map<string, number>} How far down each tab was left. The first always opens at the move that is due. */
const scrolled = new Map();

const line = new Line(hear, (why) => {
  dropped = why;
  outbox.hold();
  if (why === "elsewhere") outbox.heardUpTo(Number.MAX_SAFE_INTEGER);
  draw();
});

/** @param {Message} message */
function hear(message) {
  if (message.type === "welcome") {
    words = message.words;
    document.documentElement.lang = message.language;
    outbox.resume(message.heard);
  } else if (message.type === "screen") {
    show(message);
  } else if (message.type === "heard") {
    outbox.heardUpTo(message.serial);
  } else if (message.type === "refused" && !outbox.isRepeat(message.serial)) {
    refusal = message.why;
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => {
      refusal = "";
      draw();
    }, REFUSAL_STAYS);
    draw();
  }
}

/** @param {Screen} fresh */
function show(fresh) {
  const before = screen?.page;
  const [wasLit, waiting] = [litBox(), labelsOf(".button:disabled")];
  screen = fresh;
  dropped = "";
  draw();
  if (litBox() !== wasLit) bringIntoSight(litBox());
  // The last pick of a form wakes its button, which may be below the edge of the screen.
  if (before?.move === fresh.page.move) {
    const buttons = [...main.querySelectorAll(".button:enabled")];
    bringIntoSight(buttons.find((button) => waiting.includes(button.textContent)));
  }
  outbox.open((message) => line.send(message));
  const [first] = fresh.page.tabs;
  if (openTab(fresh.page) === first && before?.tabs[0].panels[0]?.title !== first.panels[0]?.title) {
    if (!(document.activeElement instanceof HTMLTextAreaElement)) main.scrollTo(0, 0);
  }
}

function litBox() {
  return main.querySelector(".box.lit");
}

/** @param {string} selector */
function labelsOf(selector) {
  return [...main.querySelectorAll(selector)].map((each) => each.textContent);
}

/** @param {Element | null | undefined} element */
function bringIntoSight(element) {
  if (!(document.activeElement instanceof HTMLTextAreaElement)) element?.scrollIntoView({ block: "nearest" });
}

/**
 * The second half of a double tap never reaches a button that has only just come under the thumb.
 * @param {string} id
 * @param {MouseEvent} event
 */
function tap(id, { clientX: x, clientY: y, detail }) {
  const at = performance.now();
  const isSoon = at - lastTap.at < DOUBLE_TAP.within;
  const isNear = detail > 0 && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isSoon && isNear && id !== lastTap.id) return;
  lastTap = { id, at, x, y };
  outbox.tapped(id, screen?.page.move ?? 0);
}

/** @param {Page} page */
function openTab(page) {
  return page.tabs.find((tab) => tab.id === place.tab) ?? page.tabs[0];
}

function draw() {
  const again = dropped === "elsewhere" && el("button", { type: "button", "data-do": "reopen" }, words.elsewhere);
  fill(trouble, again || (dropped ? words.lost : refusal));
  document.body.classList.toggle("dropped", Boolean(dropped));
  main.inert = foot.inert = Boolean(dropped);
  if (!screen) return;
  const { name, portrait, page, secret } = screen;
  const covered = secret && place.covered;
  fill(head, drawPicture(portrait), el("h1", {}, name), secret && drawCoverButton(covered));
  status.className = page.calling ? "calling" : "";
  const toMoves = page.calling && el("button", { type: "button", "data-tab": page.tabs[0].id }, page.status);
  fill(status, toMoves || page.status);
  fill(main, ...(covered ? [drawCover()] : openTab(page).panels.map(drawPanel)));
  fill(
    foot,
    !covered && page.slip && el("aside", { "aria-live": "polite" }, drawPanel(page.slip)),
    page.onward && drawButton(page.onward),
    !covered && page.tabs.length > 1 && drawTabs(page),
  );
}

/** @param {boolean} covered */
function drawCoverButton(covered) {
  const icon = drawPicture({ src: `/art/icons/${covered ? "eye" : "eye-shut"}.svg` });
  const label = covered ? words.uncover : words.cover;
  return el("button", { type: "button", class: "button plain", "data-do": "cover" }, icon, label);
}

function drawCover() {
  const sign = el("span", {}, drawPicture({ src: "/art/icons/eye-shut.svg" }), words.covered);
  return el("button", { type: "button", class: "cover", "data-do": "cover" }, sign);
}

/** @param {Page} page */
function drawTabs(page) {
  const buttons = page.tabs.map((tab, index) => {
    const current = tab === openTab(page);
    const marked = page.calling && !index && !current ? "calling" : null;
    const attributes = { type: "button", class: marked, "data-tab": tab.id, "aria-current": current };
    return el("button", attributes, drawPicture(tab.icon), tab.name);
  });
  return el("nav", {}, ...buttons);
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  const { tap: id, tab, do: deed } = button.dataset;
  if (id) {
    tap(id, event);
  } else if (deed === "reopen") {
    line.open();
  } else {
    const left = screen && openTab(screen.page);
    if (left && left !== screen?.page.tabs[0] && !place.covered) scrolled.set(left.id, main.scrollTop);
    Object.assign(place, tab ? { tab } : { covered: !place.covered });
    history.replaceState(place, "");
    draw();
    main.scrollTo(0, tab === left?.id ? 0 : (scrolled.get(place.tab) ?? 0));
    bringIntoSight(litBox());
  }
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement)) return;
  // A phone's keyboard can run past the limit while it composes a word.
  outbox.typed(target.dataset.key ?? "", target.value.slice(0, target.maxLength));
});
document.addEventListener("focusout", outbox.flush);

line.open();
