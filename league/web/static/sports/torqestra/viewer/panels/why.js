// The explanation panel: the chosen event's headline, over an account of its hit or of its robot.

import { part, whenChanged, write } from "../dom.js";
import { headlineOf } from "../headlines.js";
import { explainHit } from "./why-hit.js";
import { robotExplainer } from "./why-robot.js";

/** The robot that an event is about, if it is about one. */
function robotOf({ replay, event, robot }) {
  if (!event) return robot;
  const { robots } = replay.scene;
  const concerned = event.type === "fire" ? [event.actor] : [event.target, event.actor, event.after.robots?.[0]];
  return concerned.find((id) => id in robots) ?? null;
}

export function why(root, player) {
  const panel = root.querySelector("[data-why]");
  const [hint, headline, hitPart, robotPart, close] =
    ["hint", "headline", "hit", "robot", "close"].map((name) => part(panel, name));
  const explainRobot = robotExplainer(robotPart, player);
  let robot = null;
  close.addEventListener("click", () => {
    player.clearChoice();
    panel.focus({ preventScroll: true });
  });

  const showChoice = whenChanged(() => [player.event, player.robot], () => {
    const { replay, event, hit } = player;
    // A knockout is about the robot, which offers the hit as well.
    const showsHit = hit && event.type !== "disable";
    robot = showsHit ? null : robotOf(player);
    headline.hidden = !event;
    hitPart.hidden = !showsHit;
    robotPart.hidden = !robot;
    close.hidden = !event && !robot;
    hint.hidden = Boolean(showsHit || robot);
    if (event) {
      const { tag, words, side } = headlineOf(event, replay);
      headline.dataset.side = side;
      write(part(headline, "tag"), tag);
      write(part(headline, "when"), `${replay.clock(event.tick)}, tick ${event.tick}`);
      part(headline, "words").replaceChildren(words);
    }
    if (showsHit) explainHit(hitPart, player, hit);
    if (robot) explainRobot(robot);
    panel.scrollTop = 0;
    // Spoken once for each choice. The panel itself changes too often to be a live region.
    const ofRobot = robot ? [part(robotPart, "name"), part(robotPart, "reasons")] : [];
    const spoken = [event && headline, showsHit && hitPart, ...ofRobot].filter(Boolean);
    write(part(root, "announcer"), spoken.map((each) => each.innerText).join(" "));
  });
  return whenChanged(() => [player.event, player.robot, player.frame, player.camera], () => {
    showChoice();
    if (robot) explainRobot(robot);
  });
}
