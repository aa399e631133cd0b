// Showing one action. It runs by the clock, so a slow device shows it roughly and never for longer.

/** @import { Action, Cue, Keyframe, Picture } from "./messages.js" */
/** @import { PictureView } from "./picture.js" */

/** Milliseconds. If the keyframes take longer to come, the action is shown without them. */
const LONGEST_WAIT = 700;

/**
 * @typedef {object} AnimationListener
 * @property {(cue: Cue) => void} cue
 * @property {(events: number) => void} reach So many events have been shown.
 * @property {() => void} end
 */

export class ActionAnimation {
  /**
   * @param {PictureView} view
   * @param {Action} action
   * @param {Picture} opening
   * @param {Picture} closing
   * @param {AnimationListener} listener
   */
  constructor(view, action, opening, closing, listener) {
    this.view = view;
    this.action = action;
    this.closing = closing;
    this.listener = listener;
    this.frames = [{ at: 0, picture: opening }];
    this.cuesToCome = [...action.cues];
    this.frame = 0;
    this.timer = setTimeout(listener.end, LONGEST_WAIT);
    view.show(opening);
  }

  /** @param {Keyframe[]} keyframes */
  play(keyframes) {
    if (this.frames.length > 1) return;
    let { picture } = this.frames[0];
    for (const { at, ground, put, drop } of keyframes) {
      picture = { ...picture, ground, pieces: { ...picture.pieces, ...put } };
      for (const key of drop) delete picture.pieces[key];
      this.frames.push({ at, picture });
    }
    const { seconds } = this.action;
    this.frames.push({ at: seconds.length, picture: this.closing });
    const started = performance.now();
    const draw = () => {
      this.showAt(eventsAfter((performance.now() - started) / 1000, seconds));
      this.frame = requestAnimationFrame(draw);
    };
    draw();
    // A hidden tab gets no frames, so a timer ends the action.
    clearTimeout(this.timer);
    const end = () => {
      this.showAt(seconds.length);
      this.listener.end();
    };
    this.timer = setTimeout(end, 1000 * seconds.reduce((sum, each) => sum + each));
  }

  stop() {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
  }

  /** @param {number} at In events. */
  showAt(at) {
    const ahead = this.frames.findIndex((frame) => frame.at > at);
    if (ahead > 0) {
      const [from, to] = this.frames.slice(ahead - 1);
      this.view.show(from.picture, to.picture, (at - from.at) / (to.at - from.at));
    }
    const due = this.cuesToCome.filter((cue) => cue.at <= at);
    this.cuesToCome.splice(0, due.length);
    due.forEach(this.listener.cue);
    this.listener.reach(Math.floor(at));
  }
}

/**
 * @param {number} elapsed
 * @param {number[]} seconds Of each event.
 */
function eventsAfter(elapsed, seconds) {
  for (const [number, length] of seconds.entries()) {
    if (elapsed < length) return number + elapsed / length;
    elapsed -= length;
  }
  return seconds.length;
}
