// Reading aloud, with the browser's own voice. Computer players wait until it has finished.

import { currentLanguage } from "./labels.js";
import { isOn } from "./settings.js";
import { send } from "./socket.js";
import { onRemembered } from "./storage.js";
import { onGesture } from "./touch.js";

const RATE = 0.95;
// Some voices never start, and some never say that they have finished. These are milliseconds.
const LONGEST_START = 4000;
const LONGEST_PAUSES = 2000;
const LONGEST_LETTER = 130;
/** Apple's joke and robot voices, which it lists before the good ones. */
const ODD_VOICE = /^com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;

/** @type {string[]} */
let lines = [];
/** @type {SpeechSynthesisUtterance | null} */
let saying = null;
let limit = 0;
let isReported = false;
/** Safari ignores every line until one has been started within a tap. */
let isAllowed = false;
/** Whether the voice said so when it last finished. The table waits for no other kind. */
let tellsOfEnding = true;
/**
 * The latest line that was ignored. The next tap says it.
 * @type {string | null}
 */
let unheard = null;

export function hasVoice() {
  return bestVoice() !== null;
}

export function isSpeaking() {
  return saying !== null;
}

/**
 * Say it after whatever is being said.
 * @param {string | null} text
 */
export function speak(text) {
  if (!text || !isWanted() || !hasVoice()) return;
  unheard = null;
  lines.push(text);
  if (!saying) carryOn();
}

export function hush() {
  lines = [];
  unheard = null;
  if (saying) skipLine();
}

function isWanted() {
  return isOn("voice") && !isOn("muted") && !document.hidden;
}

function carryOn() {
  clearTimeout(limit);
  const text = lines.shift();
  const line = (saying = text ? utteranceOf(text) : null);
  if (!line) return report(false);
  line.onstart = () => saying === line && started(line.text);
  line.onend = () => saying === line && ended();
  line.onerror = () => saying === line && neverStarted();
  limit = setTimeout(neverStarted, LONGEST_START);
  speechSynthesis.speak(line);
}

/** @param {string} text */
function started(text) {
  isAllowed = true;
  report(tellsOfEnding);
  clearTimeout(limit);
  limit = setTimeout(neverEnded, LONGEST_PAUSES + LONGEST_LETTER * text.length);
}

function ended() {
  isAllowed = tellsOfEnding = true;
  carryOn();
}

function neverStarted() {
  const latest = lines.pop() ?? saying?.text ?? null;
  hush();
  isAllowed = false;
  unheard = latest;
}

function neverEnded() {
  tellsOfEnding = false;
  skipLine();
}

/** A browser starts no line while another is stuck. */
function skipLine() {
  saying = null;
  speechSynthesis.cancel();
  carryOn();
}

/** @param {boolean} isToBeWaitedFor */
function report(isToBeWaitedFor) {
  if (isReported === isToBeWaitedFor) return;
  isReported = isToBeWaitedFor;
  send({ type: "speaking", isSpeaking: isReported });
}

/** Called within a tap. With nothing to say, a silent line does as well. */
function askToSpeak() {
  if (isAllowed || !isWanted() || !hasVoice()) return;
  if (speechSynthesis.speaking || speechSynthesis.pending) return;
  const ignored = saying?.text ?? unheard;
  if (ignored) {
    lines.unshift(ignored);
    unheard = null;
    return carryOn();
  }
  const silence = utteranceOf(" ");
  silence.volume = 0;
  silence.onend = () => (isAllowed = true);
  speechSynthesis.speak(silence);
}

/** @param {string} text */
function utteranceOf(text) {
  const line = new SpeechSynthesisUtterance(text);
  line.voice = bestVoice();
  line.lang = line.voice ? plain(line.voice.lang) : currentLanguage();
  line.rate = RATE;
  return line;
}

/**
 * Only one of the page's language will do: left to itself, a browser would read with any.
 * Voices can arrive late, so they are looked up for each line.
 */
function bestVoice() {
  const wanted = currentLanguage();
  const regions = [wanted, ...navigator.languages].map(plain);
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The weightiest first. */
  const preferences = [
    (voice) => voice.localService, // The others send the players' names away.
    (voice) => !ODD_VOICE.test(voice.voiceURI),
    (voice) => voice.default, // In Safari all are, which leaves the choice to the region.
    ...regions.map((region) => (/** @type {{lang: string}} */ { lang }) => plain(lang) === region),
  ];
  let voices = allVoices().filter((voice) => stemOf(voice.lang) === stemOf(wanted));
  for (const isPreferred of preferences) {
    if (voices.some(isPreferred)) voices = voices.filter(isPreferred);
  }
  return voices[0] ?? null;
}

function allVoices() {
  return window.speechSynthesis?.getVoices() ?? [];
}

/** @param {string} tag Android writes "de_DE" for "de-DE". */
function plain(tag) {
  return tag.toLowerCase().replaceAll("_", "-");
}

/** @param {string} tag */
function stemOf(tag) {
  return plain(tag).split("-")[0];
}

function hushIfUnwanted() {
  if (!isWanted()) hush();
}

onGesture(askToSpeak);
onRemembered(hushIfUnwanted);
document.addEventListener("visibilitychange", hushIfUnwanted);
allVoices(); // Some browsers start to look for them only when first asked.
