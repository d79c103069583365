// Every tap, and all typing, is kept until the table has it: through new pages, a dead socket or a reload.

const PAUSE = 300;
const NOT_SENT = Number.MAX_SAFE_INTEGER;
const HALF_A_LETTER = /\p{Surrogate}/gu;

/** @typedef {{ move: number, text?: string, serial: number }} Entry */

/** By id, so that tapping again and again at a dead line counts once. @type {Map<string, Entry>} */
const unheard = new Map(restored());
/** @type {((message: object) => void) | null} */
let send = null;
let serial = 0;
let timer = 0;
let latest = { what: "", from: 0, to: 0 };

/** @param {string} id */
export function unheardText(id) {
  return unheard.get(id)?.text;
}

/**
 * @param {string} id
 * @param {number} move
 */
export function tapped(id, move) {
  unheard.delete(id);
  unheard.set(id, { move, serial: NOT_SENT });
  flush();
  const what = `${move} ${id}`;
  latest = { what, from: what === latest.what ? latest.from : serial, to: serial };
}

/**
 * Whether that tap only said again what the one before it had, so that its refusal is no news.
 * @param {number} refused
 */
export function isRepeat(refused) {
  return latest.from < refused && refused <= latest.to;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function typed(id, text) {
  unheard.set(id, { move: 0, text: text.replace(HALF_A_LETTER, ""), serial: NOT_SENT });
  store();
  timer ||= setTimeout(flush, PAUSE);
}

export function flush() {
  clearTimeout(timer);
  timer = 0;
  for (const [id, entry] of unheard) {
    if (!send || entry.serial !== NOT_SENT) continue;
    entry.serial = ++serial;
    send({ type: "tap", id, ...entry });
  }
  store();
}

/** @param {number} heard */
export function heardUpTo(heard) {
  for (const [id, entry] of unheard) if (entry.serial <= heard) unheard.delete(id);
  store();
}

/** Nothing is sent on a new line until the table has said what it heard on the last. */
export function hold() {
  send = null;
}

/** @param {number} heard */
export function resume(heard) {
  hold();
  heardUpTo(heard);
  serial = Math.max(serial, heard);
  for (const entry of unheard.values()) entry.serial = NOT_SENT;
}

/** @param {(message: object) => void} sender */
export function open(sender) {
  if (send) return;
  send = sender;
  flush();
}

function store() {
  try {
    sessionStorage.setItem("unheard", JSON.stringify([...unheard]));
  } catch {
    // With storage blocked, they are kept only until the page is reloaded.
  }
}

/** @returns {[string, Entry][]} */
function restored() {
  try {
    return JSON.parse(sessionStorage.getItem("unheard") ?? "[]");
  } catch {
    return [];
  }
}
