// The types of what the host sends. web/showing/messages.py explains the fields, and puts "Web"
// before some of the names. Only the type checker reads this file.

/**
 * @typedef {number | string | null} Choice
 * @typedef {{type: string} & Record<string, unknown>} Request
 * @typedef {[drawing: string, x: number, y: number, width: number, height: number,
 *   layer: number, turn: number]} Piece
 * @typedef {{width: number, height: number, ground: string, pieces: Record<string, Piece>}} Picture
 * @typedef {{at: number, ground: string, put: Record<string, Piece>, drop: string[]}} Keyframe
 * @typedef {{shapes: string, viewBox: number[], parts: string[], colours: Record<string, string>,
 *   isMirrored: boolean}} Variant
 * @typedef {{label: string, request: Request, icon: string | null, drawing: string | null}} Button
 * @typedef {{choice: Choice, number: number | null, label: string, x: number, y: number,
 *   width: number}} Target
 * @typedef {{name: string, portrait: string, ground: string, colour: string | null,
 *   sign: string | null, status: string, note: string, inTurn: boolean, isWinner: boolean,
 *   holding: string | null, holdingLabel: string, mark: string | null}} Card
 * @typedef {{drawing: string, label: string}} Mark
 * @typedef {{askers: string[], icon: string, about: string[]}} QuestionPicture
 * @typedef {[text: string, inEffect: boolean]} Passage
 * @typedef {{board: Picture, cards: Card[], description: string[], story: Passage[],
 *   marks: Mark[]}} Overview
 * @typedef {{text: string, spoken: string | null, tone: string, portrait: string | null,
 *   sign: string | null, buttons: Button[]}} Prompt
 * @typedef {{pointAt: Choice[], isUrgent: boolean, lesson: string | null,
 *   taught: string[]}} Guidance
 * @typedef {{at: number, text: string | null, tune: string | null}} Cue
 * @typedef {{told: string[], seconds: number[], cues: Cue[], prompt: Prompt,
 *   opening: Picture | null}} Action
 * @typedef {{name: string, portrait: string, colour: string | null, claim: string, status: string,
 *   isMine: boolean, request: Request | null, giveUp: Button | null,
 *   standIn: Button | null}} Seat
 * @typedef {{name: string, label: string, isInBar: boolean, isOffered: boolean}} Tool
 * @typedef {{caption: string, spoken: string, request: Request, picture: Picture | null,
 *   faces: string[], isPicked: boolean | null}} Tile
 */

/**
 * @typedef {{type: "drawings", shapes: Record<string, string>,
 *   variants: Record<string, Variant>}} Drawings
 * @typedef {{type: "welcome", language: string, reactions: Button[], hand: string,
 *   notThat: string}} Welcome
 * @typedef {{type: "seats", title: string, heading: string, cover: Picture, seats: Seat[],
 *   isBeingSetUp: boolean, faces: Button[], start: Button | null, hasHome: boolean}} Seats
 * @typedef {{type: "menu", kind: string, heading: string, picture: Picture | null, tiles: Tile[],
 *   others: Tile[], earlier: Button | null, later: Button | null, buttons: Button[]}} Menu
 * @typedef {{type: "download", name: string, data: string}} Download
 * @typedef {{type: "table", game: string, revision: number, overview: Overview, targets: Target[],
 *   prompt: Prompt, question: QuestionPicture | null, tools: Tool[], guidance: Guidance,
 *   action: Action | null, notice: string | null}} Table
 * @typedef {{type: "keyframes", revision: number, keyframes: Keyframe[]}} Keyframes
 * @typedef {{type: "skipped", told: string[]}} Skipped
 * @typedef {{type: "lock", isOn: boolean}} Lock
 * @typedef {{type: "gate", heading: string, words: string[]}} Gate
 * @typedef {{type: "allowed", command: string}} Allowed
 * @typedef {{type: "notice", text: string}} Notice
 * @typedef {{type: "reacted", text: string, drawing: string, portrait: string | null}} Reacted
 * @typedef {{type: "story", passages: Passage[]}} Story
 * @typedef {{type: "rules", lessons: {text: string, picture: Picture}[]}} Rules
 * @typedef {{type: "farewell", reasons: Record<string, string>}} Farewell
 * @typedef {{type: "pong"}} Pong
 * @typedef {Drawings | Welcome | Seats | Table | Keyframes | Notice | Reacted | Story | Rules
 *   | Skipped | Lock | Gate | Allowed | Farewell | Pong | Menu | Download} Message
 */

export {};
