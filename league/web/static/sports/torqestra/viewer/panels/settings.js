// The choice of round, speed and camera, and what else only the full viewer has round its scrubber.

import { element, part, whenChanged, write } from "../dom.js";
import { SPEEDS } from "../player.js";

function roundButton(listed, player) {
  const name = player.replay.roundName(listed);
  const button = element("button", "viewer-icon", name.replace("Round ", "").replace("Overtime ", "OT"));
  button.ariaLabel = button.title = name;
  button.addEventListener("click", () => player.openRound(listed.number));
  return button;
}

export function settings(root, player) {
  const { replay } = player;
  const [speed, camera, fullscreen] = ["speed", "camera", "fullscreen"].map((name) => part(root, name));
  const rounds = replay.rounds.map((listed) => roundButton(listed, player));
  part(root, "rounds").append(...rounds);

  speed.append(...SPEEDS.map((each) => new Option(`${each}×`, each)));
  speed.addEventListener("change", () => player.setSpeed(Number(speed.value)));
  camera.append(...Object.keys(replay.scene.robots).map((id) => new Option(`Follow ${replay.nameOf(id)}`, id)));
  camera.addEventListener("change", () => player.setCamera(camera.value));
  fullscreen.hidden = !document.fullscreenEnabled;
  fullscreen.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else root.requestFullscreen();
  });

  // Apart from the tick, since setting a list's value would disturb someone who has it open.
  const showChoices = whenChanged(() => [player.round, player.speed, player.camera], () => {
    rounds.forEach((button, index) => button.setAttribute("aria-pressed", index + 1 === player.round.number));
    speed.value = player.speed;
    camera.value = player.camera;
    part(root, "log").search = `round=${player.round.number}`;
  });
  const tick = part(root, "tick");
  return () => {
    showChoices();
    write(tick, `Tick ${player.tick} of ${player.round.ticks}`);
  };
}
