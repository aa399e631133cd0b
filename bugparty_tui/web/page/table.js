// Following the table: an action is shown first, and then how the game stands.

import { ActionAnimation } from "./animation.js";
import { boardView, fitBoard, offerChoices } from "./board.js";
import { byId, isFocusLost } from "./dom.js";
import { prepareGradually } from "./drawings.js";
import { guide, point } from "./guide.js";
import { announce, isBeingTold, tell } from "./notices.js";
import { describeBoard, showCards, showMarks, showPrompt, showQuestion, showStory } from "./panels.js";
import { noteTaught } from "./settings.js";
import { playTune } from "./sounds.js";
import { offerTools } from "./tools.js";
import { hush, speak } from "./voice.js";

/** @import { Action, Cue, Keyframes, Picture, Table } from "./messages.js" */

/** @type {Table | null} */
let latest = null;
/**
 * The table that was last shown in full, with no animation running.
 * @type {Table | null}
 */
let shown = null;
/** @type {ActionAnimation | null} */
let animation = null;
/** @type {string | null} */
let noticeToCome = null;
/** @type {string | null} */
let lesson = null;

/**
 * All that an action's first frame needs. Without an animation there is no such list.
 * @param {Table} table
 */
export function firstDrawingsOf({ action }) {
  if (!action?.opening || !shown) return undefined;
  const { portrait, sign, buttons } = action.prompt;
  const pieces = Object.values(action.opening.pieces).map(([drawing]) => drawing);
  return [...pieces, portrait, sign, ...buttons.map((button) => button.drawing)];
}

/** @param {Table} table */
export function followTable(table) {
  const hasMovedOn = table.revision !== latest?.revision;
  const hasNewShape = table.overview.board.width !== latest?.overview.board.width;
  latest = table;
  // A move is told as it comes, since the next may cut its animation short.
  if (table.action) announce(table.action.told.join(" "));
  noticeToCome = table.notice ?? noticeToCome;
  if (animation && !hasMovedOn && !hasNewShape) return;
  stopAnimation();
  fitBoard(table.overview.board);
  if (hasMovedOn) moveOn();
  const { action } = table;
  if (action?.opening && shown) {
    animate(table, action, action.opening);
  } else {
    if (action) soundAtOnce(action, action.cues);
    showOverview();
  }
}

/** @param {Keyframes} message */
export function followKeyframes(message) {
  if (message.revision === latest?.revision) animation?.play(message.keyframes);
}

/** There is no table to show, or no way to reach it. */
export function leaveTable() {
  if (animation) showOverview();
  hush();
  guide(null);
}

/** The next table is of another game, so nothing of this one may be carried over. */
export function forgetTable() {
  if (!latest) return;
  leaveTable();
  latest = shown = noticeToCome = lesson = null;
  delete byId("table").dataset.revision;
}

/** Give the keyboard what is most likely wanted, unless it is somewhere else. */
export function focusTable() {
  const prompt = byId("prompt");
  if (byId("table").hidden || !(isFocusLost() || document.activeElement === prompt)) return;
  const wanted = "#prompt.mine button, #prompt.mine ~ #room #targets button";
  const button = /** @type {HTMLElement | null} */ (document.querySelector(wanted));
  (button ?? prompt).focus({ preventScroll: true });
}

/** A lesson stays up through other people's moves. Nothing else does. */
function moveOn() {
  hush();
  if (!isBeingTold(lesson)) tell(null);
}

/**
 * @param {Table} table
 * @param {Action} action
 * @param {Picture} opening
 */
function animate(table, action, opening) {
  byId("table").setAttribute("aria-busy", "true");
  offerChoices(null);
  guide(null);
  showPrompt(action.prompt);
  showQuestion(null);
  focusTable();
  const earlier = table.overview.story.slice(1);
  animation = new ActionAnimation(boardView, action, opening, table.overview.board, {
    cue({ text, tune }) {
      speak(text);
      if (tune) playTune(tune);
    },
    reach(events) {
      const told = action.told.slice(0, events).join(" ");
      showStory(byId("latest"), told ? [[told, true], ...earlier] : earlier);
    },
    end() {
      soundAtOnce(action, animation?.cuesToCome ?? []);
      showOverview();
    },
  });
  // The other drawings are made after this frame, while the keyframes are on their way.
  requestAnimationFrame(() => setTimeout(prepareGradually));
}

/**
 * @param {Action} action
 * @param {Cue[]} missed The cues that no animation has reached.
 */
function soundAtOnce(action, missed) {
  if (missed.length === 0) return;
  action.told.forEach(speak);
  const tune = missed.flatMap((cue) => cue.tune ?? []).pop();
  if (tune) playTune(tune);
}

function showOverview() {
  stopAnimation();
  if (!latest) return;
  const [before, table] = [shown, latest];
  const { overview, prompt, guidance } = table;
  const hasMovedOn = table.revision !== before?.revision;
  shown = table;
  boardView.show(overview.board);
  offerChoices(table);
  showPrompt(prompt);
  showQuestion(table.question);
  showCards(overview.cards);
  showMarks(overview.marks);
  showStory(byId("latest"), overview.story);
  describeBoard(overview.description);
  offerTools(table);
  guide(guidance, [table.revision, overview.board.width]);
  if (noticeToCome && guidance.isUrgent) point(true);
  byId("table").dataset.revision = `${table.revision}`;
  focusTable();

  if (hasMovedOn || prompt.text !== before?.prompt.text) {
    announce(prompt.text);
    speak(prompt.spoken);
  }
  if (prompt.tone !== "waiting" && before && before.prompt.tone !== prompt.tone) playTune("turn");
  const isNewLesson = guidance.lesson && (hasMovedOn || guidance.lesson !== lesson);
  if (isNewLesson) lesson = guidance.lesson;
  if (noticeToCome || isNewLesson) tell(noticeToCome ?? lesson);
  else if (guidance.taught.length) tell(null);
  noticeToCome = null;
  noteTaught(table.game, guidance.taught);
}

function stopAnimation() {
  animation?.stop();
  animation = null;
  byId("table").removeAttribute("aria-busy");
}

byId("prompt").addEventListener("click", (tap) => {
  if (!(tap.target instanceof Element && tap.target.closest("button"))) point();
});
