// What has been typed stays as typed until the table has it, whatever arrives meanwhile.

const PAUSE = 300;

/** @type {Map<string, { text: string, serial: number }>} */
const unheard = new Map();
let timer = 0;

/** @typedef {(id: string, text: string) => number} Send Returns the tap's serial, or Infinity if it was not sent. */

/** @param {string} id */
export function unheardText(id) {
  return unheard.get(id)?.text;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {Send} send
 */
export function typed(id, text, send) {
  unheard.set(id, { text, serial: Infinity });
  timer ||= setTimeout(() => sendTyping(send), PAUSE);
}

/** @param {Send} send */
export function sendTyping(send) {
  clearTimeout(timer);
  timer = 0;
  for (const [id, entry] of unheard) if (entry.serial === Infinity) entry.serial = send(id, entry.text);
}

/** @param {number} serial */
export function heardUpTo(serial) {
  for (const [id, entry] of unheard) if (entry.serial <= serial) unheard.delete(id);
}

export function markUnsent() {
  for (const entry of unheard.values()) entry.serial = Infinity;
}
