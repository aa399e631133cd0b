// The page shows what the host sends, and tells it what was tapped. It knows no rules.

import { byId } from "./dom.js";
import { learn, prepare } from "./drawings.js";
import { keepFitted } from "./fitting.js";
import { allowed, openGate, setLocked } from "./gate.js";
import { onLanguageChosen } from "./globe.js";
import { useSigns } from "./guide.js";
import { chosenLanguage, currentLanguage, label, useLabels } from "./labels.js";
import { download, showMenu } from "./menu.js";
import { announce, forgetAnnouncements, tell } from "./notices.js";
import { showScreen } from "./screens.js";
import { clearFields, countMine, focusSeats, showSeats } from "./seats.js";
import { sendSettings } from "./settings.js";
import { connect, keepConnected } from "./socket.js";
import { recall, remember } from "./storage.js";
import { firstDrawingsOf, focusTable, followKeyframes, followTable, forgetTable, leaveTable } from "./table.js";
import { openers, openRules, openStory, prepareTools, showReaction, showSwitches } from "./tools.js";

/** @import { Farewell, Message, Seats } from "./messages.js" */

/** Milliseconds. A break that is mended sooner is never mentioned. */
const QUIET_BREAK = 1500;
/** Milliseconds after which a break is more than a moment's trouble. */
const LONG_BREAK = 20000;

/** @type {Seats | null} */
let seats = null;
let hasTable = false;
let isChangingSeats = false;
let breakTimer = 0;
/** Whether the host has said why it has gone. That stays on show until it is back. */
let hasReason = false;
/**
 * What is wrong with the connection, in whichever language is current.
 * @type {(() => string) | null}
 */
let connectionNews = null;

/** @param {Message} message */
async function received(message) {
  if (message.type === "drawings") return learn(message);
  await prepare(message.type === "table" ? firstDrawingsOf(message) : undefined);
  switch (message.type) {
    case "welcome":
      if (message.language !== currentLanguage()) useLanguage(message.language);
      leaveTable(); // An action that is on show may be in another language.
      useSigns(message);
      prepareTools(message);
      return forgetBreak();
    case "menu":
      seats = null;
      hasTable = isChangingSeats = false;
      forgetTable();
      return showMenu(message);
    case "download":
      return download(message);
    case "seats":
      return followSeats(message);
    case "table":
      hasTable = true;
      chooseScreen();
      return followTable(message);
    case "keyframes":
      return followKeyframes(message);
    case "skipped":
      return message.told.forEach(announce);
    case "lock":
      return setLocked(message.isOn);
    case "gate":
      return openGate(message);
    case "allowed":
      return allowed(message.command);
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
  if (countPlayed(message) > countPlayed(seats)) {
    isChangingSeats = false;
    remember("watching", null);
    clearFields();
  }
  if (message.isBeingSetUp && seats && message.heading !== seats.heading) announce(message.heading);
  seats = message;
  hasTable &&= !message.isBeingSetUp;
  document.body.classList.toggle("has-home", message.hasHome);
  showSeats(message);
  chooseScreen();
}

/**
 * The seats that this device plays itself, with no computer standing in.
 * @param {Seats | null} among
 */
function countPlayed(among) {
  return among?.seats.filter((seat) => seat.claim === "mine").length ?? 0;
}

function chooseScreen() {
  const hasPlace = countMine(seats) > 0 || recall("watching") === location.pathname;
  if (seats?.isBeingSetUp || isChangingSeats || !hasPlace) {
    showScreen("seats");
    focusSeats();
  } else if (hasTable) {
    showScreen("table");
    focusTable();
  }
}

/** @param {Farewell | null} farewell */
function dropped(farewell) {
  leaveTable();
  if (farewell) {
    forgetBreak();
    showConnectionNews(() => reasonIn(farewell) ?? label("reconnecting"));
    hasReason = true;
  } else if (!hasReason) {
    breakTimer ||= setTimeout(() => {
      showConnectionNews(() => label("reconnecting"));
      breakTimer = setTimeout(() => showConnectionNews(() => label("notOpen")), LONG_BREAK);
    }, QUIET_BREAK);
  }
}

function forgetBreak() {
  clearTimeout(breakTimer);
  breakTimer = 0;
  hasReason = false;
  showConnectionNews(null);
}

/**
 * @param {Farewell | null} farewell
 * @param {boolean} isInOtherTab
 */
function ended(farewell, isInOtherTab) {
  forgetBreak();
  leaveTable();
  setLocked(false); // There is no table to ask, and no seat to lose.
  showScreen("waiting");
  showConnectionNews(() => reasonIn(farewell) ?? "");
  const retry = byId("retry");
  retry.dataset.label = isInOtherTab ? "playHere" : "tryAgain";
  retry.textContent = label(retry.dataset.label);
  retry.hidden = false;
}

/** @param {Farewell | null} farewell */
function reasonIn(farewell) {
  return farewell?.reasons[currentLanguage()];
}

/** @param {(() => string) | null} news */
function showConnectionNews(news) {
  connectionNews = news;
  byId("waiting-text").textContent = news ? news() : label("connecting");
  byId("offline").textContent = news && byId("waiting").hidden ? news() : "";
}

/**
 * The page's own words change here. The host sends all the others again.
 * @param {string} tag
 */
function useLanguage(tag) {
  leaveTable();
  tell(null);
  forgetAnnouncements();
  useLabels(tag);
  showSwitches();
  showConnectionNews(connectionNews);
}

byId("retry").onclick = () => {
  byId("retry").hidden = true;
  showConnectionNews(() => label("reconnecting"));
  connect();
};
openers.seats = () => {
  isChangingSeats = true;
  chooseScreen();
};
byId("leave-seats").onclick = () => {
  isChangingSeats = false;
  if (countMine(seats) === 0) remember("watching", location.pathname);
  chooseScreen();
};

onLanguageChosen((tag) => tag === currentLanguage() || useLanguage(tag));
useLanguage(chosenLanguage() ?? document.documentElement.lang);
keepFitted();
keepConnected({ opened: sendSettings, received, dropped, ended });
