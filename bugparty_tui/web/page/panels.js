// What stands round the board: the prompt, the players' cards and the story.

import { buttonFor } from "./buttons.js";
import { byId, fill, icon, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { label } from "./labels.js";

/** @import { Card, Mark, Passage, Prompt, QuestionPicture } from "./messages.js" */

/** Milliseconds in which a new question takes no key or click, which may be meant for the game. */
const TIME_TO_NOTICE = 500;
const MOST_ROOMY_CARDS = 4;

/** @param {Prompt} prompt */
export function showPrompt(prompt) {
  const { portrait, sign, buttons, tone } = prompt;
  byId("prompt").className = tone;
  byId("prompt-text").textContent = prompt.text;
  fill(byId("prompt-portrait"), portrait, () => (portrait ? [drawn(portrait)] : []));
  fill(byId("prompt-buttons"), prompt, () => {
    const made = buttons.map((button) => buttonFor(button, "big"));
    if (tone === "question") made.forEach(holdBack);
    return made.length || !sign ? made : [drawn(sign, "sign")];
  });
}

/** @param {HTMLButtonElement} button */
function holdBack(button) {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), TIME_TO_NOTICE);
}

/** @param {QuestionPicture | null} question */
export function showQuestion(question) {
  fill(byId("question"), question, () => {
    if (!question) return [];
    const about = question.about.map((drawing) => drawn(drawing));
    return [...question.askers.map((face) => drawn(face)), make("div", "", icon(question.icon), ...about)];
  });
}

/** @param {Mark[]} marks */
export function showMarks(marks) {
  fill(byId("marks"), marks, () => marks.map((one) => make("li", "", drawn(one.drawing), one.label)));
}

/** @param {Card[]} cards */
export function showCards(cards) {
  byId("cards").classList.toggle("crowded", cards.length > MOST_ROOMY_CARDS);
  fill(byId("cards"), cards, () => cards.map(cardOf));
}

/** @param {Card} card */
function cardOf(card) {
  const holding = card.holding ? make("span", "holding", drawn(card.holding)) : null;
  holding?.setAttribute("role", "img");
  holding?.setAttribute("aria-label", card.holdingLabel);
  const element = make(
    "li",
    "card",
    make("span", "portrait", drawn(card.portrait), card.sign && drawn(card.sign, "crown")),
    make("bdi", "name", card.name),
    make("span", "unseen", card.status),
    card.note ? make("span", "note", card.note) : null,
    holding,
    card.mark && drawn(card.mark, "mark"),
  );
  element.classList.toggle("empty-handed", !holding);
  element.classList.toggle("in-turn", card.inTurn);
  element.classList.toggle("winner", card.isWinner);
  element.style.backgroundColor = card.ground;
  if (card.colour) element.style.borderColor = card.colour;
  return element;
}

/**
 * @param {HTMLElement} list
 * @param {Passage[]} passages
 */
export function showStory(list, passages) {
  fill(list, passages, () =>
    passages.map(([text, inEffect]) =>
      inEffect
        ? make("li", "", text)
        : make("li", "", make("span", "unseen", `${label("takenBack")} `), make("s", "", text)),
    ),
  );
}

/** @param {string[]} lines */
export function describeBoard(lines) {
  fill(byId("description"), lines, () => lines.map((line) => make("li", "", line)));
}
