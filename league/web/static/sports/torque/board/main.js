// Starts the board once the server has said how the game stands.

import { part, write } from "../dom.js";
import { Connection } from "./connection.js";
import { DESK } from "./desk.js";
import { drag } from "./drag.js";
import { guide } from "./guide.js";
import { keys } from "./keys.js";
import { OVERVIEW } from "./overview.js";
import { pad } from "./pad.js";
import { Table } from "./table.js";

const root = document.querySelector(".torque-board");
const connection = new Connection(root.dataset);
const table = new Table(connection);
let [wasOnline, wasWaiting] = [true, null];

function fail(reason) {
  write(part(root, "failure"), reason);
  root.dataset.state = "failed";
}

function start() {
  table.update();
  root.dataset.state = "ready";
  for (const panel of table.seat ? [...OVERVIEW, ...DESK, pad, drag, keys, guide] : OVERVIEW) table.watch(panel(root, table));
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (isReload && table.seat && !table.notice) table.say("You are back. The server kept your game, and its clock ran on.");
}

connection.addEventListener("state", () => {
  if (!connection.state) return fail("The game cannot be reached. Trying again…");
  if (!table.state) start();
  else if (table.state !== connection.state || wasOnline !== connection.online || wasWaiting !== connection.waiting) table.update();
  if (connection.online && !wasOnline && !table.notice) table.say("Connected again, and up to date.");
  [wasOnline, wasWaiting] = [connection.online, connection.waiting];
});
connection.addEventListener("refusal", ({ detail }) => table.refused(detail));
connection.addEventListener("lost", ({ detail }) => fail(detail));
connection.run();
