// The colours that the teams wear in the arena: their own, unless too dark to see or too much alike.

const CHANGE_KITS = ["#ff8a3d", "#4fc3ff"];
// Light enough to stand out from the floor, and to carry black lettering.
const DARKEST_LUMINANCE = 0.2;
const LEAST_DIFFERENCE = 165;

const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const colourOf = (channels) => `#${channels.map((each) => Math.round(each).toString(16).padStart(2, "0")).join("")}`;

function luminance(channels) {
  const [red, green, blue] = channels.map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function visible(channels) {
  if (luminance(channels) >= DARKEST_LUMINANCE) return channels;
  // Mostly by scaling, which keeps the hue vivid where adding white would wash it out.
  return visible(channels.map((each) => Math.min(255, each * 1.04 + 1.5)));
}

/** Weighted as the eye weighs the channels. */
function difference(one, other) {
  return Math.hypot(...[2, 4, 3].map((weight, index) => Math.sqrt(weight) * (one[index] - other[index])));
}

export function kitsFor(colourA, colourB) {
  const [a, b, ...changes] = [colourA, colourB, ...CHANGE_KITS].map((colour) => visible(channelsOf(colour)));
  const [leastAlike] = changes.sort((one, other) => difference(a, other) - difference(a, one));
  return { A: colourOf(a), B: colourOf(difference(a, b) < LEAST_DIFFERENCE ? leastAlike : b) };
}
