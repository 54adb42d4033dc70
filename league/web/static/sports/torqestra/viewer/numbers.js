export const clamp = (value, lowest, highest) => Math.min(highest, Math.max(lowest, value));

export const mix = (from, to, share) => from + (to - from) * share;

export const radians = (degrees) => (degrees * Math.PI) / 180;

/** Drops the dust that subtracting decimals leaves, and nothing that the engine can hold. */
export const exact = (value) => Number(value.toFixed(4));

/** A part of the whole that may itself be nothing. */
export const shareOf = (value, whole) => (whole ? value / whole : 0);
