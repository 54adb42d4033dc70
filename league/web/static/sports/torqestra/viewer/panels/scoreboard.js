import { element, part, whenChanged, write } from "../dom.js";

/** Overtime has a score of its own, and leaves the match's as it was. */
function matchScore({ replay, round, frame }, side) {
  if (round.overtime) return replay.score[side];
  const earlier = replay.rounds.slice(0, round.number - 1);
  return earlier.reduce((sum, { score }) => sum + score[side], frame.score[side]);
}

export function scoreboard(root, player) {
  const { replay } = player;
  const board = part(root, "scoreboard");
  const pips = {};
  for (const [side, team] of Object.entries(replay.teams)) {
    const end = board.querySelector(`[data-side="${side}"]`);
    write(part(end, "name"), team.name);
    write(part(end, "code"), team.code);
    // The lab's teams are not clubs, and have no crest.
    if (team.id) end.prepend(Object.assign(new Image(), { alt: "", src: root.dataset.crest.replace("/0/", `/${team.id}/`) }));
  }
  for (const [id, { side }] of Object.entries(replay.scene.robots)) {
    pips[id] = part(board, `pips-${side}`).appendChild(element("i"));
  }

  return whenChanged(() => [player.frame], () => {
    const { round, frame } = player;
    for (const side of Object.keys(replay.teams)) write(part(board, `score-${side}`), matchScore(player, side));
    for (const [id, pip] of Object.entries(pips)) pip.classList.toggle("out", frame.robots[id].disabled);
    write(part(board, "clock"), replay.clock(frame.tick));
    write(part(board, "round-name"), replay.roundName(round));
    write(part(board, "round-score"), `${frame.score.A}–${frame.score.B}`);
  });
}
