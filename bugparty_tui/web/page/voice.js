// Reading aloud, with the browser's own voice. Computer players wait until it has finished.

import { label } from "./labels.js";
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

export const canSpeak = "speechSynthesis" in window;

export function isSpeaking() {
  return saying !== null;
}

/**
 * Say it after whatever is being said.
 * @param {string | null} text
 */
export function speak(text) {
  if (!text || !canSpeak || !isOn("voice") || document.hidden) return;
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
  line.lang = label("language");
  line.rate = RATE;
  line.voice = ownVoice(line.lang);
  line.onend = line.onerror = () => saying === line && carryOn();
  limit = setTimeout(carryOn, LONGEST_START + LONGEST_LETTER * line.text.length);
  speechSynthesis.speak(line);
}

/**
 * One that works on the device is preferred, since the others send the players' names away.
 * Voices can arrive late, so they are looked up for each line.
 * @param {string} language
 */
function ownVoice(language) {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  const regional = voices.find((voice) => voice.lang === navigator.language);
  return voices.find((voice) => voice.default) ?? regional ?? voices[0] ?? null;
}
