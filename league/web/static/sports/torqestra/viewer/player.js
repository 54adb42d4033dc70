// Where a replay has got to and what is chosen in it. Panels read this, and act only through its methods.

import { clamp } from "./numbers.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const INTERVAL_MS = 2500;
// A tab that comes back from the background carries on from where it was.
const LONGEST_STEP_MS = 250;

export class Player {
  round = null;
  /** In ticks, with a fraction while playing. */
  time = 0;
  playing = false;
  speed = 1;
  event = null;
  robot = null;
  /** `action`, `arena`, or the robot that is followed. */
  camera = stillness.matches ? "arena" : "action";

  #watchers = [];
  #onTrouble;
  #awaitedRound = null;
  #animation;
  #interval;

  constructor(replay, onTrouble) {
    this.replay = replay;
    this.#onTrouble = onTrouble;
  }

  get tick() {
    return Math.floor(this.time);
  }

  get frame() {
    return this.round.frames[this.tick];
  }

  get followed() {
    return this.camera in this.replay.scene.robots ? this.camera : null;
  }

  get hit() {
    return this.event && this.round.hitBehind(this.event);
  }

  get state() {
    if (this.#awaitedRound) return "loading";
    return this.playing ? "playing" : "paused";
  }

  get atEnd() {
    return this.tick === this.round.ticks;
  }

  get hasNextRound() {
    return this.round.number < this.replay.rounds.length;
  }

  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Of several rounds asked for at once, the last wins. */
  async openRound(number) {
    clearTimeout(this.#interval);
    this.#awaitedRound = number;
    this.#changed();
    try {
      const round = await this.replay.round(number);
      if (this.#awaitedRound !== number) return;
      this.#awaitedRound = null;
      this.round = round;
      this.seek(0);
    } catch (error) {
      this.#awaitedRound = null;
      this.pause();
      this.#onTrouble(error);
    }
  }

  play() {
    this.playing = true;
    if (this.atEnd) this.openRound(this.hasNextRound ? this.round.number + 1 : 1);
    else this.seek(this.time);
  }

  pause() {
    this.playing = false;
    this.time = this.tick;
    this.#halt();
    this.#changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(time) {
    this.time = clamp(time, 0, this.round.ticks);
    this.event = null;
    this.#halt();
    if (this.playing) this.#run();
    this.#changed();
  }

  step(ticks) {
    this.playing = false;
    this.seek(this.tick + ticks);
  }

  skip(seconds) {
    this.seek(this.tick + seconds * this.replay.scene.ticks_per_second);
  }

  /** To the next of a round's `hits` or `keyMoments`, or with a direction of -1 to the one before. */
  async jump(kind, direction) {
    const side = (event) => (this.event ? event.position - this.event.position : event.tick - this.tick);
    const events = this.round[kind];
    const found = direction > 0 ? events.find((each) => side(each) > 0) : events.findLast((each) => side(each) < 0);
    if (found) return this.chooseEvent(found);
    const neighbour = this.round.number + direction;
    if (!this.replay.rounds[neighbour - 1]) return this.step(direction * this.round.ticks);
    await this.openRound(neighbour);
    if (this.round.number !== neighbour) return;
    const nearest = this.round[kind].at(direction > 0 ? 0 : -1);
    if (nearest) this.chooseEvent(nearest);
    else this.step(-direction * this.round.ticks);
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#changed();
  }

  chooseEvent(event) {
    this.time = event.tick;
    this.event = event;
    this.pause();
  }

  /** With null, nothing is chosen. */
  chooseRobot(id) {
    this.event = null;
    this.robot = id;
    if (this.followed) this.camera = id ?? this.#freeCamera;
    this.#changed();
  }

  /** The event first, which leaves the robot that was chosen before it. */
  clearChoice() {
    this.chooseRobot(this.event ? this.robot : null);
  }

  follow(id) {
    this.camera = id ?? this.#freeCamera;
    this.chooseRobot(id ?? this.robot);
  }

  setCamera(camera) {
    this.camera = camera;
    if (this.followed) this.chooseRobot(camera);
    else this.#changed();
  }

  get #freeCamera() {
    return stillness.matches ? "arena" : "action";
  }

  #run(before) {
    this.#animation = requestAnimationFrame((now) => {
      const seconds = Math.min(now - (before ?? now), LONGEST_STEP_MS) / 1000;
      this.time = Math.min(this.round.ticks, this.time + seconds * this.speed * this.replay.scene.ticks_per_second);
      if (!this.atEnd) this.#run(now);
      else if (this.hasNextRound && !stillness.matches) this.#interval = setTimeout(() => this.play(), INTERVAL_MS);
      else this.playing = false;
      this.#changed();
    });
  }

  #halt() {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#interval);
  }

  #changed() {
    for (const watcher of this.#watchers) watcher();
  }
}
