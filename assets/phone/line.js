// The socket to the table. It assumes that the phone sleeps, and that a socket may die without a word.

/** @import { Message } from "./page.d.ts" */

const OPENED_ELSEWHERE = 4000;
const HEARTBEAT = 3000;
const RETRY = 1000;

export class Line {
  /** @type {WebSocket | null} */
  socket = null;
  token = stored();
  answered = true;
  timer = 0;

  /**
   * @param {(message: Message) => void} hear
   * @param {(why: "lost" | "elsewhere") => void} drop
   */
  constructor(hear, drop) {
    this.hear = hear;
    this.drop = drop;
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("online", () => this.open());
  }

  open() {
    this.abandon();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.answered = false;
    this.timer = setTimeout(() => this.beat(), HEARTBEAT);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: stored() || this.token }));
    socket.onclose = ({ code }) => this.lose(code === OPENED_ELSEWHERE ? "elsewhere" : "lost");
    socket.onmessage = ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      this.answered = true;
      if (message.type === "welcome") this.keep(message.token);
      this.hear(message);
    };
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  beat() {
    if (!this.answered) return this.lose("lost");
    this.answered = false;
    this.send({ type: "ping" });
    this.timer = setTimeout(() => this.beat(), HEARTBEAT);
  }

  /** @param {"lost" | "elsewhere"} why */
  lose(why) {
    this.abandon();
    // Two tabs would otherwise take the seat from each other for ever.
    if (why === "lost") this.timer = setTimeout(() => document.hidden || this.open(), RETRY);
    this.drop(why);
  }

  abandon() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {string} token */
  keep(token) {
    this.token = token;
    try {
      localStorage.setItem("token", token);
    } catch {
      // With storage blocked, the seat is kept only until the page is reloaded.
    }
  }
}

function stored() {
  try {
    return localStorage.getItem("token") ?? "";
  } catch {
    return "";
  }
}
