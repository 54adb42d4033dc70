// Which exchange is on show, and whether the bout is playing. Tick 0 is the robots' entrance.

const EXCHANGE_MS = 1800;
const READING_MS_PER_EVENT = 450;

export class Player extends EventTarget {
  tick = 0;
  /** The position of the event that a link asked for, until the reader moves on. */
  position = null;
  playing = false;
  speed = 1;
  #timer;

  constructor(replay, round) {
    super();
    Object.assign(this, { replay, round, scene: replay.scene, last: round.ticks });
  }

  get events() {
    return this.round.events.filter(({ tick }) => tick === this.tick);
  }

  /** Both robots as the exchange left them. */
  get robots() {
    return this.round.frames.findLast(({ tick }) => tick <= this.tick).robots;
  }

  /** An event brings its own tick. */
  cue({ tick, event }) {
    const found = this.round.events.find(({ position }) => position === Number(event));
    this.seek(found?.tick ?? (Number(tick) || 0), found?.position);
  }

  seek(tick, position = null) {
    this.playing = false;
    this.#show(tick, position);
  }

  toggle() {
    this.playing = !this.playing;
    if (this.playing) this.#show(this.tick === this.last ? 0 : this.tick + 1, null);
    else this.#changed();
  }

  #show(tick, position) {
    const wanted = Math.max(0, Math.min(tick, this.last));
    const moved = wanted !== this.tick || position !== this.position;
    const stepped = wanted === this.tick + 1;
    Object.assign(this, { tick: wanted, position });
    this.playing &&= wanted < this.last;
    if (moved) this.dispatchEvent(new CustomEvent("moment", { detail: { stepped } }));
    this.#changed();
  }

  #changed() {
    clearTimeout(this.#timer);
    const wait = (EXCHANGE_MS + READING_MS_PER_EVENT * this.events.length) / this.speed;
    if (this.playing) this.#timer = setTimeout(() => this.#show(this.tick + 1, null), wait);
    this.dispatchEvent(new Event("change"));
  }
}
