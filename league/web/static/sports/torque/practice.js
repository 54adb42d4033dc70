// A cube to try twists on, in the rulebook.

import { Cube } from "./cube.js";
import { element, part, write } from "./dom.js";
import { TWISTS, inWords, notation, readingsOf, twisted } from "./twists.js";

const root = document.querySelector("[data-practice]");
const { faces, cube: start } = JSON.parse(root.querySelector("script").textContent);
const drawing = new Cube(faces, start);

function tell() {
  const { move, attack, defence, rage } = readingsOf(drawing.cube, faces);
  write(part(root, "readings"), `It reads position ${move}, attack ${attack}, defence ${defence} and rage ${rage}.`);
}

part(root, "twists").append(...TWISTS.map((twist) => {
  const button = Object.assign(element("button", "", notation(twist)), { ariaLabel: inWords(twist) });
  button.addEventListener("click", () => {
    drawing.show(twisted(drawing.cube, [twist]), [twist]);
    tell();
  });
  return button;
}));
part(root, "holder").append(drawing.element);
tell();
root.hidden = false;
