// What to do next, in one line.

import { other } from "../scores.js";

function forKnight({ view, teams, side }) {
  const [own, enemy] = [teams[side], teams[other(side)]];
  if (own.hyper === "choosing") return "Hyper mode! Choose Offender or Protector before you twist.";
  if (own.struck) return "Your strike has locked the cube. End your turn, after any last spell.";
  if (!own.arrived && own.hyper === "offender") return "As an Offender you need no chase. Press Teleport.";
  if (!own.arrived && own.position === enemy.position) return "You are level with the enemy. Press Arrive.";
  if (view.seats[`${side}1`].twists_left === 0 && !(own.arrived && own.attack > enemy.defence)) return "Your twists are used up. Try a spell, or end your turn.";
  if (!own.arrived) return `Twist until your position is ${enemy.position}, where the enemy stands.`;
  if (own.attack <= enemy.defence) return `You need more attack than ${enemy.defence}. Twist for it, or get Attack Up from your wizard.`;
  return `You can strike for ${own.attack - enemy.defence}. Twists or a spell first could make it more.`;
}

function forWizard({ view, teams, side }) {
  const free = Object.entries(teams[side].channels).filter(([, channel]) => !channel.carried);
  const aimed = free.find(([, channel]) => channel.on_target);
  const strike = view.seats[`${side}1`].person ? "" : " Any strike comes as you end the turn.";
  if (!free.length) return `Both channels are spent.${strike || " End your turn when you are done."}`;
  if (aimed) return `The ${aimed[0]} is on your knight: pick a spell and cast.${strike}`;
  return `Twist until the ${free.map(([name]) => name).join(" or ")} aims at your knight, on ${teams[side].position}.${strike}`;
}

export function promptFor(table) {
  const { state: { status, phase, names }, view, seat, side } = table;
  if (status === "stopped") return "A ruling has stopped play, and the clock with it.";
  if (status === "over") return "Play is over.";
  const awaited = (flag) => Object.entries(view.seats)
    .filter(([key, each]) => key[0] === phase.side && each.person && !each[flag]).map(([, { name }]) => name).join(" and ");
  if (phase.kind === "waiting") {
    if (!table.able("ready").length) return `Waiting for ${awaited("ready")} to be ready. The turn starts by itself at 0:00.`;
    const left = view.limits.silent_turns - view.teams[side].silent_turns;
    if (left < view.limits.silent_turns) return `Press Ready. After ${left} more silent turn${left === 1 ? "" : "s"}, your team loses.`;
    return `${names[side]} to play. Press Ready, or the turn starts by itself at 0:00.`;
  }
  if (phase.side !== side) return `It is the turn of ${names[phase.side]}.${seat ? " Your cube is locked, but you can plan." : ""}`;
  if (view.seats[seat].passed) return `You have passed. The turn ends when ${awaited("passed")} has too.`;
  return table.role === "knight" ? forKnight(table) : forWizard(table);
}
