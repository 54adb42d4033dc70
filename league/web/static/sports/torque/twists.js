// A cube as the engine writes it: 54 characters, the faces U R F D L B, each row by row on the usual net.

export const ORB = "o";
export const FACES = [..."URFDLB"];
/** In three rows of six. Opposite faces stand together, since they count together. */
export const TWISTS = ["", "'", "2"].flatMap((amount) => [..."UDLRFB"].map((face) => face + amount));
const FACE_NAMES = { U: "up", R: "right", F: "front", D: "down", L: "left", B: "back" };
const AMOUNTS = { "": "clockwise", "'": "anticlockwise", 2: "half turn" };

/** For each face seen from outside: the way out, the way right and the way down. */
export const AXES = {
  U: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  R: [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  F: [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  D: [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  L: [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  B: [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
};

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = ([x, y, z], [i, j, k]) => [y * k - z * j, z * i - x * k, x * j - y * i];

/** The sum of some vectors, each given with its multiplier. */
export const blend = (...terms) => [0, 1, 2].map((n) => terms.reduce((sum, [vector, by]) => sum + vector[n] * by, 0));

/** Clockwise, for someone who looks at the face that `axis` points out of. */
export function rotated(vector, axis, quarters) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((quarters * Math.PI) / 2));
  return blend([vector, cos], [cross(vector, axis), sin], [axis, dot(axis, vector) * (1 - cos)]);
}

/** Each facelet's face and middle, on a cube that is 6 units wide. */
export const FACELETS = FACES.flatMap((face) => {
  const [out, right, down] = AXES[face];
  return [-2, 0, 2].flatMap((row) => [-2, 0, 2].map((column) => ({ face, point: blend([out, 3], [right, column], [down, row]) })));
});

export const axisOf = (twist) => AXES[twist[0]][0];
export const quartersOf = (twist) => ({ 2: 2, "'": -1 })[twist[1]] ?? 1;
export const isMovedBy = (twist, { point }) => dot(point, axisOf(twist)) >= 2;
export const inverseOf = (twist) => ({ 2: twist, "'": twist[0] })[twist[1]] ?? `${twist}'`;
export const notation = (twist) => twist.replace("'", "′");
export const inWords = (twist) => `${notation(twist)}, ${FACE_NAMES[twist[0]]} face ${AMOUNTS[twist.slice(1)]}`;

function sourcesOf(twist) {
  return FACELETS.map((facelet, place) => {
    if (!isMovedBy(twist, facelet)) return place;
    const from = rotated(facelet.point, axisOf(twist), -quartersOf(twist)).map(Math.round);
    return FACELETS.findIndex(({ point }) => point.every((value, n) => value === from[n]));
  });
}

const SOURCES = Object.fromEntries(TWISTS.map((twist) => [twist, sourcesOf(twist)]));

export function twisted(cube, twists) {
  return twists.reduce((before, twist) => SOURCES[twist].map((place) => before[place]).join(""), cube);
}

export const orbsByFace = (cube) => FACES.map((_, n) => cube.slice(9 * n, 9 * n + 9).split(ORB).length - 1);

/** The orbs for each reading, where `faces` says what each face is. */
export function readingsOf(cube, faces) {
  const readings = {};
  orbsByFace(cube).forEach((orbs, n) => { readings[faces[n].reading] = (readings[faces[n].reading] ?? 0) + orbs; });
  return readings;
}
