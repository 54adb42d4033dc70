// Picks, from the scene's explanations, those that a robot's stored state calls for. The gravest is first.

export function conditionsOf({ replay, round, frame }, id) {
  const { conditions, intents } = replay.scene.reasons;
  const state = frame.robots[id];
  const named = (key) => ({ key, ...conditions[key] });
  if (state.disabled) return [named(round.disableOf(id).cause)];

  const found = [];
  if (state.drive === 0) {
    found.push({ ...named("no_drive"), countdown: `out in ${replay.seconds(state.immobilised_ticks_left)} s` });
  }
  if (state.overheated) found.push(named("overheated"));
  // These intents would only repeat the condition, or lag behind it until the pilot next decides.
  const overtaken = state.drive === 0 || (state.overheated && ["cooling", "attacking"].includes(state.intent));
  if (!overtaken) found.push({ key: state.intent, ...intents[state.intent] });
  if (state.weapon === 0) found.push(named("no_weapon"));
  return found;
}

export const inBrief = ({ label, countdown }) => (countdown ? `${label}: ${countdown}` : label);
