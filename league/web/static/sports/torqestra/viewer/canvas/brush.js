// The arena's palette, and the few marks that every layer makes.

export const NIGHT = "#0a0f1c";
export const CHALK = "#f3f6fc";
export const STEEL = "#dbe3f2";
export const AMBER = "#ffb020";
export const RED = "#ff6b5e";
export const GREEN = "#6fe09a";
export const CYAN = "#7fd6ff";
export const TURN = 2 * Math.PI;

// A finer canvas costs a phone more to fill than the eye gains.
const DENSEST = 2;

let family;

export function setFont(pen, size) {
  family ??= getComputedStyle(document.documentElement).getPropertyValue("--display");
  pen.font = `700 ${size}px ${family}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/** Runs `draw` with some of the pen's settings changed, and puts them all back. */
export function using(pen, settings, draw) {
  pen.save();
  Object.assign(pen, settings);
  pen.beginPath();
  draw();
  pen.restore();
}

export function disc(pen, { x, y }, radius, fillStyle, globalAlpha = 1) {
  using(pen, { fillStyle, globalAlpha }, () => {
    pen.arc(x, y, radius, 0, TURN);
    pen.fill();
  });
}

/** `share` of a circle, clockwise from the top. */
export function ring(pen, { x, y }, radius, { dash = [], share = 1, ...settings }) {
  using(pen, settings, () => {
    pen.setLineDash(dash);
    pen.arc(x, y, radius, -TURN / 4, TURN * (share - 0.25));
    pen.stroke();
  });
}

export function line(pen, from, to, { dash = [], ...settings }) {
  using(pen, { lineCap: "round", ...settings }, () => {
    pen.setLineDash(dash);
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
  });
}

/** Text on a small plate, centred on a point. */
export function chip(pen, { x, y }, text, { size, fill, ink = NIGHT, edge = NIGHT, globalAlpha = 1 }) {
  using(pen, { globalAlpha, fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 }, () => {
    setFont(pen, size);
    const width = pen.measureText(text).width + size * 0.8;
    pen.roundRect(x - width / 2, y - size * 0.7, width, size * 1.4, 4);
    pen.fill();
    pen.stroke();
    pen.fillStyle = ink;
    pen.fillText(text, x, y + size * 0.06);
  });
}

/** The point so far from another, at an angle clockwise from the right. */
export function along({ x, y }, angle, distance) {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

export const angleOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** Gives the canvas as many pixels as the screen can use, and its pen the page's units. */
export function penFor(canvas, width, height, options) {
  const density = Math.min(devicePixelRatio, DENSEST);
  const pixels = [width, height].map((size) => Math.round(size * density));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext("2d", options);
  pen.setTransform(pixels[0] / width, 0, 0, pixels[1] / height, 0, 0);
  return pen;
}
