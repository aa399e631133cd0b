// The page shows what the host sends, and tells it what was tapped. It knows no rules.

import { announce, byId } from "./dom.js";
import { learn, prepare } from "./drawings.js";
import { useSigns } from "./guide.js";
import { label, useLabels } from "./labels.js";
import { connect, keepConnected } from "./line.js";
import { recall, remember } from "./memory.js";
import { tell } from "./notices.js";
import { clearFields, countMine, focusSeats, showSeats } from "./seats.js";
import { sendSettings } from "./settings.js";
import { firstDrawingsOf, focusTable, followFilm, followTable, leaveTable } from "./table.js";
import { closeSheets, openRules, openStory, prepareTools, showReaction } from "./tools.js";

/** @import { Message, Seats } from "./messages.js" */

/** Milliseconds. A break that is mended sooner is never mentioned. */
const QUIET_BREAK = 1500;

/** @type {Seats | null} */
let seats = null;
let hasTable = false;
let isChangingSeats = false;
let breakTimer = 0;

/** @param {Message} message */
async function heard(message) {
  if (message.type === "drawings") return learn(message);
  await prepare(message.type === "table" ? firstDrawingsOf(message) : undefined);
  switch (message.type) {
    case "welcome":
      useLabels(message.labels);
      useSigns(message);
      prepareTools(message);
      return forgetBreak();
    case "seats":
      return followSeats(message);
    case "table":
      hasTable = true;
      chooseScreen();
      return followTable(message);
    case "film":
      return followFilm(message);
    case "notice":
      return tell(message.text);
    case "reacted":
      return showReaction(message);
    case "story":
      return openStory(message);
    case "rules":
      return openRules(message);
  }
}

/** @param {Seats} message */
function followSeats(message) {
  if (countMine(message) > countMine(seats)) {
    isChangingSeats = false;
    remember("watching", null);
    clearFields();
  }
  if (message.isGathering && seats && message.heading !== seats.heading) announce(message.heading);
  seats = message;
  hasTable &&= !message.isGathering;
  showSeats(message);
  chooseScreen();
}

function chooseScreen() {
  const hasPlace = countMine(seats) > 0 || recall("watching") === location.pathname;
  if (seats?.isGathering || isChangingSeats || !hasPlace) {
    showScreen("seats");
    focusSeats();
  } else if (hasTable) {
    showScreen("table");
    focusTable();
  }
}

/** @param {"waiting" | "seats" | "table"} name */
function showScreen(name) {
  if (name !== "table") closeSheets();
  for (const id of ["waiting", "seats", "table"]) byId(id).hidden = id !== name;
}

/** @param {string} reason */
function dropped(reason) {
  leaveTable();
  const mention = () => {
    const place = byId("waiting").hidden ? "offline" : "waiting-text";
    byId(place).textContent = reason || label("reconnecting");
  };
  if (reason) mention();
  else breakTimer ||= setTimeout(mention, QUIET_BREAK);
}

function forgetBreak() {
  clearTimeout(breakTimer);
  breakTimer = 0;
  byId("offline").textContent = "";
}

/**
 * @param {string} reason
 * @param {boolean} isInOtherTab
 */
function ended(reason, isInOtherTab) {
  forgetBreak();
  leaveTable();
  showScreen("waiting");
  byId("waiting-text").textContent = isInOtherTab ? label("elsewhere") : reason;
  byId("retry").textContent = label(isInOtherTab ? "playHere" : "tryAgain");
  byId("retry").hidden = false;
}

byId("retry").onclick = () => {
  byId("retry").hidden = true;
  byId("waiting-text").textContent = label("reconnecting");
  connect();
};
byId("change-seats").onclick = byId("take-seat").onclick = () => {
  isChangingSeats = true;
  chooseScreen();
};
byId("leave-seats").onclick = () => {
  isChangingSeats = false;
  if (countMine(seats) === 0) remember("watching", location.pathname);
  chooseScreen();
};

keepConnected({ opened: sendSettings, heard, dropped, ended });
