// The line to the server. It has one request out at a time, so orders arrive as they were given, and a
// state can never include an order that is still counted as waiting.

const POLL_MS = 600;
const UNSEEN_POLL_MS = 2000;
const RETRY_MS = 1000;
const PATIENCE_MS = 8000;

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A browser may refuse to store anything, and the game must go on. */
export function stored(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(name, JSON.stringify(value));
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

/** Sends "state" on any news, "refusal" with its `detail`, and "lost" if the game is out of reach for good. */
export class Connection extends EventTarget {
  state = null;
  online = true;
  /** When the phase ends, by this device's clock. */
  deadline = 0;
  /** Commands that the server has not answered. They outlast a reload, and their IDs make a repeat harmless. */
  waiting;
  #addresses;
  #clockIsStale = false;
  #wake = () => {};

  constructor({ source, commands, key }) {
    super();
    this.#addresses = { source, commands, key };
    this.waiting = stored("sessionStorage", `torque:${key}`) ?? [];
    document.addEventListener("visibilitychange", () => {
      this.#clockIsStale = true;
      this.#wake();
    });
  }

  give(seat, order) {
    // What follows a Ready is for the phase that the Ready will open, which has no number yet.
    const isEarly = order.type !== "ready" && this.waiting.some((each) => each.order.type === "ready");
    this.#keep([...this.waiting, { seat, order, id: newId(), phase: isEarly ? null : this.state.phase.number }]);
    this.#wake();
  }

  async run() {
    while (this.state?.status !== "over") {
      let rest;
      try {
        rest = await (this.waiting.length ? this.#send() : this.#poll());
        this.online = true;
      } catch (error) {
        if (error.cause === "gone") return this.#tell("lost", error.message);
        [this.online, this.#clockIsStale, rest] = [false, true, RETRY_MS];
      }
      this.#tell("state");
      if (rest) await this.#rest(rest);
    }
  }

  async #poll() {
    const since = this.state && !this.#clockIsStale ? `?since=${this.state.sequence}` : "";
    const { reply, body } = await this.#ask(this.#addresses.source + since);
    if (!reply.ok) throw new Error(body.detail, { cause: reply.status === 429 ? "busy" : "gone" });
    if (body) this.#take(body);
    return this.waiting.length ? 0 : document.hidden ? UNSEEN_POLL_MS : POLL_MS;
  }

  async #send() {
    const [command] = this.waiting;
    const { reply, body } = await this.#ask(this.#addresses.commands, { method: "POST", body: JSON.stringify(command) });
    if (reply.status === 429) return RETRY_MS;
    const state = reply.ok ? body : body.state;
    if (state) this.#take(state);
    let left = this.waiting.slice(1);
    if (!reply.ok && body.reason !== "repeated") {
      // They were given in the belief that this one would be carried out.
      const dropped = left.filter(({ seat, order }) => seat[0] === command.seat[0] && order.type !== "resign");
      left = left.filter((each) => !dropped.includes(each));
      this.#tell("refusal", body.detail + (dropped.length ? " What you ordered after it was not sent." : ""));
    }
    if (left[0]) left[0].phase ??= this.state?.phase.number ?? command.phase;
    this.#keep(left);
    return 0;
  }

  async #ask(url, options) {
    const { key } = this.#addresses;
    const headers = { Accept: "application/json", "Content-Type": "application/json", ...(key && { "Seat-Key": key }) };
    const reply = await fetch(url, { headers, credentials: "omit", signal: AbortSignal.timeout(PATIENCE_MS), ...options });
    if (reply.status >= 500) throw new Error(`The server replied ${reply.status}.`);
    return { reply, body: reply.status === 204 ? null : await reply.json() };
  }

  #take(state) {
    [this.state, this.deadline, this.#clockIsStale] = [state, Date.now() + state.remaining_ms, false];
  }

  #keep(commands) {
    this.waiting = commands;
    stored("sessionStorage", `torque:${this.#addresses.key}`, commands);
  }

  #rest(ms) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
