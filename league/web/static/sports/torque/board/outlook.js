// The figures that a cube would give, worked out here so that a twist shows before the server has judged it.

import { readingsOf, twisted } from "../twists.js";

/** A knight's position, attack and defence with every bonus, if its cube were `cube`. */
export function stanceWith(view, side, cube) {
  const [team, { faces, readings: judged }] = [view.teams[side], view.seats[`${side}1`]];
  const readings = readingsOf(cube, faces);
  const gain = (reading, hyperSet, halved) => readings[reading] - judged[reading]
    + (team.hyper === hyperSet ? Math.floor(readings[halved] / 2) - Math.floor(judged[halved] / 2) : 0);
  return {
    position: readings.move,
    attack: team.attack + gain("attack", "offender", "defence"),
    defence: team.defence + gain("defence", "protector", "attack"),
  };
}

/** Each seat's cube and each team's figures, once the waiting twists are made. */
export function outlookOf(view, waiting) {
  const cubes = Object.fromEntries(Object.entries(view.seats).map(([seat, { cube }]) => {
    const own = waiting.filter((each) => each.seat === seat && each.order.type === "twist");
    return [seat, twisted(cube, own.map(({ order }) => order.twist))];
  }));
  const teams = Object.entries(view.teams).map(([side, team]) => [side, { ...team, ...stanceWith(view, side, cubes[`${side}1`]) }]);
  return { cubes, teams: Object.fromEntries(teams) };
}
