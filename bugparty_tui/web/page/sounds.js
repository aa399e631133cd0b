// A few soft tunes, made on the spot. A browser stays silent until the first tap or key.

import { isOn } from "./settings.js";
import { onRemembered } from "./storage.js";
import { onGesture } from "./touch.js";

const MIDDLE_C = 261.63;
const LOUDNESS = 0.12;
const ATTACK_SECONDS = 0.012;

/**
 * Notes are semitones above middle C. `gap` is the seconds between them, and each lasts `ring`.
 * @type {Record<string, {notes: number[], gap: number, ring: number}>}
 */
const TUNES = {
  whirr: { notes: [19, 16, 19, 16, 14, 12, 9], gap: 0.075, ring: 0.06 },
  flip: { notes: [7, 14], gap: 0.06, ring: 0.12 },
  hop: { notes: [12], gap: 0, ring: 0.12 },
  flutter: { notes: [12, 14, 16], gap: 0.05, ring: 0.1 },
  chime: { notes: [16, 19, 24], gap: 0.09, ring: 0.5 },
  sigh: { notes: [7, 4], gap: 0.18, ring: 0.35 },
  patter: { notes: [0, 2, 0, 2], gap: 0.07, ring: 0.07 },
  cheer: { notes: [12, 16, 19, 24], gap: 0.1, ring: 0.45 },
  fanfare: { notes: [7, 12, 16, 19, 16, 19, 24], gap: 0.16, ring: 0.7 },
  turn: { notes: [12, 19], gap: 0.13, ring: 0.5 },
  reaction: { notes: [21, 24], gap: 0.07, ring: 0.25 },
};

/** @type {AudioContext | undefined} */
let context;
let hasHadGesture = false;

/** @param {string} name */
export function playTune(name) {
  if (context?.state !== "running") return;
  const { notes, gap, ring } = TUNES[name];
  for (const [number, note] of notes.entries()) {
    const start = context.currentTime + number * gap;
    const tone = new OscillatorNode(context, { frequency: MIDDLE_C * 2 ** (note / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + ATTACK_SECONDS);
    volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

function wake() {
  if (isOn("muted") || !window.AudioContext) return;
  // Otherwise the silent switch of an iPad or iPhone mutes the tunes, though Sound is on.
  if ("audioSession" in navigator) Object(navigator.audioSession).type = "playback";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Turning Sound off also ends the tune that is ringing. */
function followSwitch() {
  if (isOn("muted")) {
    context?.close();
    context = undefined;
  } else if (hasHadGesture) {
    wake();
  }
}

onGesture(() => {
  hasHadGesture = true;
  wake();
});
onRemembered(followSwitch);
