// The websocket. It finds the host again by itself after sleep, a lost network or a restart.

import { chosenLanguage } from "./labels.js";
import { deviceSecret, keepSecret } from "./storage.js";

/** @import { Farewell, Message, Request } from "./messages.js" */

const FOR_GOOD = 4001;
const OTHER_TAB = 4002;
const TRY_LATER = 4003;
const PUT_AWAY = 4004;
const MOST_LANGUAGES = 20;
const UPGRADE_REQUIRED = 426;
const FAILURES_BEFORE_ASKING = 2;

// In milliseconds.
const FIRST_WAIT = 250;
const LONGEST_WAIT = 3000;
const WAIT_WHEN_REFUSED = 5000;
const BETWEEN_PINGS = 15000;
const PATIENCE = 5000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: Message) => Promise<void>} received The next message waits for it.
 * @property {(farewell: Farewell | null) => void} dropped It is being tried again.
 * @property {(farewell: Farewell | null, isInOtherTab: boolean) => void} ended
 */

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
let hasEnded = false;
let hasEverOpened = false;
let failures = 0;
let wait = FIRST_WAIT;
let retry = 0;
let deadline = 0;
let inOrder = Promise.resolve();

/** @param {Listener} given */
export function keepConnected(given) {
  listener = given;
  addEventListener("online", check);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => socket && check(), BETWEEN_PINGS);
  connect();
}

export function connect() {
  clearTimeout(retry);
  hangUp();
  hasEnded = false;
  const url = new URL("socket", location.href);
  url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const languages = [chosenLanguage() ?? [], navigator.languages].flat().slice(0, MOST_LANGUAGES);
  url.searchParams.set("languages", languages.join(","));
  /** @type {Farewell | null} */
  let farewell = null;
  const opened = (socket = new WebSocket(url));
  expectAnswer(2 * PATIENCE);
  opened.onopen = () => {
    opened.send(JSON.stringify({ hello: deviceSecret() }));
    if (!hasEverOpened) keepSecret();
    hasEverOpened = true;
    listener.opened();
  };
  opened.onmessage = (event) => {
    stopExpecting();
    /** @type {Message} */
    const message = JSON.parse(event.data);
    if (message.type === "farewell") farewell = message;
    else next(() => listener.received(message));
    if (!farewell) wait = FIRST_WAIT;
  };
  opened.onclose = (event) => closed(event.code, farewell);
}

/**
 * Nothing is kept for later: by then the game may have moved on.
 * @param {Request} request
 */
export function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(request));
  if (request.type === "play" || request.type === "ping") expectAnswer(PATIENCE);
}

/** After sleep a socket can look open and lead nowhere. */
function check() {
  if (socket) send({ type: "ping" });
  else if (!hasEnded) connect();
}

/**
 * @param {number} code
 * @param {Farewell | null} farewell
 */
function closed(code, farewell) {
  hangUp();
  hasEnded = code === FOR_GOOD || code === OTHER_TAB;
  if (hasEnded) {
    next(() => listener.ended(farewell, code === OTHER_TAB));
    return;
  }
  next(() => listener.dropped([TRY_LATER, PUT_AWAY].includes(code) ? farewell : null));
  retry = setTimeout(connect, code === TRY_LATER ? WAIT_WHEN_REFUSED : wait);
  wait = Math.min(2 * wait, LONGEST_WAIT);
  if (!hasEverOpened && ++failures >= FAILURES_BEFORE_ASKING) askWhy().catch(() => {});
}

/** If a plain request reaches the host where no websocket does, the host says what is wrong. */
async function askWhy() {
  const reply = await fetch("socket");
  if (reply.status !== UPGRADE_REQUIRED) return;
  /** @type {Farewell} */
  const farewell = await reply.json();
  if (!hasEverOpened) next(() => listener.dropped(farewell));
}

function hangUp() {
  stopExpecting();
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/** @param {number} within */
function expectAnswer(within) {
  deadline ||= setTimeout(() => closed(0, null), within);
}

function stopExpecting() {
  clearTimeout(deadline);
  deadline = 0;
}

/** @param {() => void | Promise<void>} step */
function next(step) {
  inOrder = inOrder.then(step).catch(console.error);
}
