// Twisting by dragging an outer row of the cube, with a mouse or a finger.

import { part } from "../dom.js";
import { AXES, FACELETS, FACES, axisOf, cross, dot, isMovedBy } from "../twists.js";

const LEAST_PX = 14;

/** The twist that carries a facelet the way that it was dragged. A middle row cannot be twisted. */
function twistFor(corner, facelet, [x, y]) {
  if (Math.hypot(x, y) < LEAST_PX) return null;
  const [out] = AXES[facelet.face];
  const ways = FACES.filter((face) => dot(axisOf(face), out) === 0).map((face) => {
    const [wayX, wayY] = corner.project(cross(out, axisOf(face)));
    return { face, along: (x * wayX + y * wayY) / Math.hypot(wayX, wayY) };
  });
  const best = Math.max(...ways.map(({ along }) => Math.abs(along)));
  const way = ways.find(({ face, along }) => Math.abs(along) === best && isMovedBy(face, facelet));
  return way ? way.face + (way.along > 0 ? "" : "'") : null;
}

export function drag(root, table) {
  const holder = part(root, "own");
  let held = null;
  const twistAt = ({ clientX, clientY }) => twistFor(held.corner, held.facelet, [clientX - held.x, clientY - held.y]);

  // Only a touch that starts on the cube itself is kept from scrolling the page.
  holder.addEventListener("touchstart", (touch) => touch.target.closest("[data-way]") && touch.preventDefault(), { passive: false });
  holder.addEventListener("pointerdown", ({ target, button, pointerId, clientX: x, clientY: y }) => {
    const view = target.closest("[data-way]");
    if (!view || button !== 0) return;
    // The nearest sticker, so that the gaps between them can be dragged too.
    const distance = (sticker) => {
      const box = sticker.getBoundingClientRect();
      return box.width ? Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) : Infinity;
    };
    const sticker = target.closest(".sticker") ?? [...view.querySelectorAll(".sticker")].sort((a, b) => distance(a) - distance(b))[0];
    const cube = table.drawings[table.seat];
    held = { seat: table.seat, cube, corner: cube.corners.get(Number(view.dataset.way)), facelet: FACELETS[sticker.dataset.place], x, y };
    holder.setPointerCapture(pointerId);
  });
  holder.addEventListener("pointermove", (move) => held?.cube.preview(twistAt(move)));
  for (const ending of ["pointerup", "pointercancel"]) {
    holder.addEventListener(ending, (release) => {
      const twist = held?.seat === table.seat && ending === "pointerup" && twistAt(release);
      held?.cube.preview(null);
      held = null;
      if (twist) table.twist(twist);
    });
  }
  return () => holder.classList.toggle("free", !table.objection({ type: "twist" }));
}
