// The canvas: its size, the glide from one shot to another, and choosing things in it.

import { part } from "../dom.js";
import { stillness } from "../player.js";
import { penFor } from "./brush.js";
import { shotBetween, shotFor, viewOf } from "./camera.js";
import { paint } from "./paint.js";

const GLIDE_MS = 400;
const SLACK_PX = { mouse: 4, touch: 16 };

export function stage(root, player) {
  const canvas = part(root, "arena");
  let { clientWidth: width, clientHeight: height } = canvas;
  let targets = [];
  let shot, subject, glide, nextDraw;

  function draw() {
    cancelAnimationFrame(nextDraw);
    if (!width || !height) return;
    const still = stillness.matches;
    const picture = player.round.picture(player.time);
    const wanted = shotFor(player, picture, width, height);
    const newSubject = `${player.camera} ${player.hit?.position}`;
    if (shot && newSubject !== subject && !still) glide = { from: shot, start: performance.now() };
    subject = newSubject;
    const progress = glide ? (performance.now() - glide.start) / GLIDE_MS : 1;
    shot = progress < 1 ? shotBetween(glide.from, wanted, progress) : wanted;
    const pen = penFor(canvas, width, height, { alpha: false });
    targets = paint(pen, viewOf(shot, width, height), player, picture, still);
    if (progress < 1 && (!player.playing || player.atEnd)) nextDraw = requestAnimationFrame(draw);
  }

  function targetAt({ offsetX, offsetY, pointerType }) {
    const distance = ({ x, y }) => Math.hypot(x - offsetX, y - offsetY);
    const slack = SLACK_PX[pointerType] ?? SLACK_PX.touch;
    return targets.filter((each) => distance(each) <= each.reach + slack).sort((a, b) => distance(a) - distance(b))[0];
  }

  // A compact viewer has nowhere to explain a choice.
  const explains = Boolean(root.querySelector("[data-why]"));
  canvas.addEventListener("click", (click) => {
    const target = explains && targetAt(click);
    if (target?.event) player.chooseEvent(target.event);
    else if (target) player.chooseRobot(target.robot);
    else if (player.event) player.clearChoice();
    else player.toggle();
  });
  canvas.addEventListener("pointermove", (move) => {
    canvas.classList.toggle("choosable", explains && Boolean(targetAt(move)));
  });
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    draw();
  }).observe(canvas);
  return draw;
}
