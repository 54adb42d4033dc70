// A card for each robot, with its condition and gauges. Pressing one chooses the robot.

import { penFor } from "../canvas/brush.js";
import { paintLikeness } from "../canvas/robot.js";
import { conditionsOf, inBrief } from "../conditions.js";
import { copyOf, part, whenChanged, write } from "../dom.js";
import { showGauges } from "../gauges.js";

const LIKENESS_PX = 56;

function card(root, player, id) {
  const { name, side, slot } = player.replay.scene.robots[id];
  const button = part(root, `squad-${side}`).appendChild(copyOf(root, "robot-card"));
  button.dataset.robot = id;
  write(part(button, "slot"), slot);
  write(part(button, "name"), name);
  button.addEventListener("click", () => {
    player.chooseRobot(player.robot === id && !player.event ? null : id);
    root.querySelector("[data-why]").scrollIntoView({ block: "nearest" });
  });

  const looks = () => {
    const { armour, weapon, disabled, overheated } = player.frame.robots[id];
    return [...Object.values(armour), weapon, disabled, overheated];
  };
  const showLikeness = whenChanged(looks, () => {
    paintLikeness(penFor(button.querySelector("canvas"), LIKENESS_PX, LIKENESS_PX), LIKENESS_PX, player, id);
  });
  return () => {
    const [condition] = conditionsOf(player, id);
    button.dataset.condition = condition.key;
    button.setAttribute("aria-pressed", player.robot === id);
    write(part(button, "condition"), inBrief(condition));
    showGauges(button, player, id);
    showLikeness();
  };
}

export function squads(root, player) {
  const { teams, scene } = player.replay;
  for (const [side, { name }] of Object.entries(teams)) write(part(root, `squad-name-${side}`), name);
  const cards = Object.keys(scene.robots).map((id) => card(root, player, id));
  return whenChanged(() => [player.frame, player.robot], () => cards.forEach((show) => show()));
}
