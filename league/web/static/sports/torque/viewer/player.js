// Where a replay stands, and its playing. Watchers are told of every change.

const STEP_MS = 520;
// How many steps' time each kind of event stays on show, so that it can be read.
const LINGER = { clash: 5, strike: 4, cast: 3.5, hyper: 3, arrive: 2.5, teleport: 3, turn_end: 2.5, turn_start: 1.5, game_end: 7 };

export class Player {
  game = null;
  tick = 0;
  /** The event that a link or a click has picked out of this step's. */
  event = null;
  playing = false;
  speed = 1;
  #watchers = [];
  #timer;
  #opening;
  #onTrouble;

  constructor(replay, onTrouble) {
    this.replay = replay;
    this.#onTrouble = onTrouble;
  }

  get frame() {
    return this.game.frames[this.tick];
  }

  get events() {
    return this.game.events.filter(({ tick }) => tick === this.tick);
  }

  get stepMs() {
    return STEP_MS / this.speed;
  }

  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Of several calls that overlap, the last has its way. `position` is an event's. */
  async open(number, tick = 0, position = null) {
    clearTimeout(this.#timer);
    const opening = (this.#opening = this.replay.round(number));
    const game = await opening.catch(this.#onTrouble);
    if (!game || opening !== this.#opening) return;
    this.game = game;
    const event = game.events.find((each) => each.position === position);
    this.seek(event?.tick ?? tick, event);
  }

  seek(tick, event = null) {
    this.tick = Math.max(0, Math.min(this.game.ticks, tick));
    this.event = event;
    this.#changed();
  }

  step(steps) {
    this.playing = false;
    this.seek(this.tick + steps);
  }

  /** To the start of the next turn, or with -1 of the one before. */
  skip(way) {
    const starts = this.game.events.filter(({ type }) => type === "turn_start").map(({ tick }) => tick);
    this.seek(way > 0 ? starts.find((tick) => tick > this.tick) ?? Infinity : starts.findLast((tick) => tick < this.tick) ?? 0);
  }

  toggle() {
    this.playing = !this.playing;
    if (this.playing) this.#advance();
    else this.#changed();
  }

  #advance() {
    if (this.tick < this.game.ticks) this.seek(this.tick + 1);
    else this.open((this.game.number % this.replay.rounds.length) + 1);
  }

  #changed() {
    clearTimeout(this.#timer);
    if (this.tick === this.game.ticks && this.game.number === this.replay.rounds.length) this.playing = false;
    const linger = Math.max(1, ...this.events.map(({ type }) => LINGER[type] ?? 1));
    if (this.playing) this.#timer = setTimeout(() => this.#advance(), linger * this.stepMs);
    for (const watcher of this.#watchers) watcher();
  }
}
