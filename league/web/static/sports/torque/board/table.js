// The game as this page has it: the server's state, the seat in hand, and the orders that a player can give.

import { Cube } from "../cube.js";
import { capitalised } from "../dom.js";
import { SEATS } from "../scores.js";
import { inverseOf } from "../twists.js";
import { outlookOf } from "./outlook.js";

const NOTICE_MS = 5000;

const sentence = (reason) => `${capitalised(reason)}.`;

export class Table {
  /** The seat in hand. A spectator has none. */
  seat = null;
  /** Every event that this page has seen, oldest first. */
  events = [];
  drawings = {};
  notice = null;
  #made = {};
  #warned = false;
  #watchers = [];
  #fading;

  constructor(connection) {
    this.connection = connection;
  }

  get view() {
    return this.state.view;
  }

  get side() {
    return this.seat?.[0];
  }

  get role() {
    return this.view.seats[this.seat].role;
  }

  /** The seats that this page plays in the team of the seat in hand. */
  get ownSeats() {
    return this.state.seats.filter((seat) => seat[0] === this.side);
  }

  get lastTwist() {
    return this.#made[this.seat]?.at(-1);
  }

  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Takes in whatever the server has said. */
  update() {
    const [was, { state }] = [this.state, this.connection];
    const fresh = state.view.events.filter(({ number }) => number > (this.events.at(-1)?.number ?? 0));
    this.state = state;
    this.events.push(...fresh);
    if (was?.phase.number !== state.phase.number) {
      [this.#made, this.#warned] = [{}, false];
      if (!this.notice?.isRefusal) this.notice = null;
      this.seat = state.seats.find((seat) => seat[0] === state.phase.side && (seat[0] !== this.side || seat[1] === "1")) ?? this.seat ?? state.seats[0] ?? null;
    } else {
      const news = fresh.filter(({ type }) => ["cast", "strike"].includes(type));
      const wizard = `${this.side}2`;
      const hasTried = fresh.some(({ actor }) => actor === wizard) && !state.view.seats[wizard].person;
      if (news.length) this.say(news.map((event) => event.sentence).join(" "));
      else if (hasTried) this.say("Your wizard twisted, but could cast nothing. It aims best at a middling position.", { isRefusal: true });
    }
    this.#redraw((seat) => fresh.filter(({ type, actor }) => type === "twist" && actor === seat).map(({ cause }) => cause));
  }

  say(text, { isRefusal = false } = {}) {
    clearTimeout(this.#fading);
    this.notice = text ? { text, isRefusal } : null;
    if (text) this.#fading = setTimeout(() => this.say(null), NOTICE_MS);
    this.#tell();
  }

  /** The server has refused an order, so the twists that this page remembers may not all have been made. */
  refused(reason) {
    this.#made = {};
    this.say(reason, { isRefusal: true });
  }

  take(seat) {
    this.seat = seat;
    this.#tell();
  }

  /** Why the seat in hand may not give an order, by the server's last word. Null if it may. */
  objection(order) {
    const { may } = this.view.seats[this.seat];
    const { hyper, spells } = this.view.teams[this.side];
    const spell = spells.find((each) => each.spell === order.spell);
    const verdict = order.type === "cast" ? spell.levels[order.level - 1].channels[order.channel] : spell?.ask ?? may[order.type];
    if (this.state.status === "stopped") return "A ruling has stopped play.";
    if (order.type !== "ready" && may.ready.allowed) return "Press Ready first.";
    if (!verdict) return "Only the knight can do that.";
    // The rules would settle it as Protector, which nobody should get by a slip of the finger.
    if (hyper === "choosing" && may.hyper?.allowed && ["twist", "strike"].includes(order.type)) return "Choose a hyper set first.";
    return verdict.allowed ? null : sentence(verdict.reason);
  }

  order(order) {
    const objection = this.#isForTheServer(order) ? null : this.objection(order);
    if (objection) {
      this.say(objection, { isRefusal: true });
      return false;
    }
    [this.notice, this.#warned] = [null, false];
    this.connection.give(this.seat, order);
    this.#redraw((seat) => (seat === this.seat && order.twist ? [order.twist] : []));
    return true;
  }

  twist(twist) {
    if (!this.order({ type: "twist", twist })) return;
    (this.#made[this.seat] ??= []).push(twist);
    this.#tell();
  }

  twistBack() {
    if (!this.lastTwist) return this.say("There is no twist to take back.", { isRefusal: true });
    if (this.order({ type: "twist", twist: inverseOf(this.lastTwist) })) this.#made[this.seat].pop();
    this.#tell();
  }

  /** The seats that could now be made ready, or pass. */
  able(type) {
    const isOpen = this.state.status === "playing" && !this.#isWaiting(type);
    return this.ownSeats.filter((seat) => isOpen && this.view.seats[seat].may[type].allowed);
  }

  /** A Ready or a pass is for all of this page's seats in the team. */
  orderAll(type) {
    const seats = this.able(type);
    if (this.#isWaiting(type)) return;
    if (!seats.length) return this.say(this.objection({ type }), { isRefusal: true });
    const canStrike = seats.some((seat) => this.view.seats[seat].may.strike?.allowed) && !this.#isWaiting("strike");
    if (type === "pass" && canStrike && !this.#warned) {
      this.#warned = true;
      return this.say("Your knight can still strike. End the turn again if you mean it.", { isRefusal: true });
    }
    for (const seat of seats) this.connection.give(seat, { type });
    this.say(null);
  }

  /** Whether a waiting order may outdate the last word on this one. Nothing may overtake a hyper choice. */
  #isForTheServer({ type }) {
    const { hyper, rage } = this.view.teams[this.side];
    if (this.#isWaiting("hyper")) return true;
    if (hyper === "choosing") return false;
    if (this.#isWaiting("ready")) return hyper !== null || rage < this.view.limits.rage;
    return type !== "twist" && this.connection.waiting.length > 0;
  }

  #isWaiting(type) {
    return this.connection.waiting.some(({ order }) => order.type === type);
  }

  #redraw(twistsOf) {
    Object.assign(this, outlookOf(this.view, this.connection.waiting));
    for (const seat of SEATS) {
      this.drawings[seat] ??= new Cube(this.view.seats[seat].faces, this.cubes[seat]);
      this.drawings[seat].twistMs = this.state.seats.includes(seat) ? 200 : 650;
      this.drawings[seat].show(this.cubes[seat], twistsOf(seat));
    }
    this.#tell();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
