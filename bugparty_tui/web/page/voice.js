// Reading aloud, with the browser's own voice. Computer players wait until it has finished.

import { currentLanguage } from "./labels.js";
import { send } from "./line.js";
import { isOn } from "./settings.js";

const RATE = 0.95;
// Some voices never say that they have finished. These milliseconds bound the wait.
const LONGEST_START = 2000;
const LONGEST_LETTER = 130;

/** @type {string[]} */
let lines = [];
/** @type {SpeechSynthesisUtterance | null} */
let saying = null;
let limit = 0;
let isReported = false;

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
  if (!text || !isOn("voice") || document.hidden || !hasVoice()) return;
  lines.push(text);
  if (!saying) carryOn();
}

export function hush() {
  lines = [];
  if (!saying) return;
  carryOn();
  speechSynthesis.cancel();
}

function carryOn() {
  clearTimeout(limit);
  const text = lines.shift();
  const line = (saying = text ? new SpeechSynthesisUtterance(text) : null);
  if (isReported !== isSpeaking()) {
    isReported = isSpeaking();
    send({ type: "speaking", isSpeaking: isReported });
  }
  if (!line) return;
  line.voice = bestVoice();
  line.lang = line.voice ? plain(line.voice.lang) : currentLanguage();
  line.rate = RATE;
  line.onend = line.onerror = () => saying === line && carryOn();
  limit = setTimeout(carryOn, LONGEST_START + LONGEST_LETTER * line.text.length);
  speechSynthesis.speak(line);
}

/**
 * Only one of the page's language will do: left to itself, a browser would read with any.
 * One that works on the device is preferred, since the others send the players' names away.
 * Voices can arrive late, so they are looked up for each line.
 */
function bestVoice() {
  const wanted = currentLanguage();
  const able = allVoices().filter((voice) => stemOf(voice.lang) === stemOf(wanted));
  const local = able.filter((voice) => voice.localService);
  const voices = local.length ? local : able;
  const regions = [wanted, ...navigator.languages].map(plain);
  const regional = voices.find((voice) => regions.includes(plain(voice.lang)));
  return voices.find((voice) => voice.default) ?? regional ?? voices[0] ?? null;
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

allVoices(); // Some browsers start to look for them only when first asked.
