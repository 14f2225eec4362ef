// The parts of the server's replies that the pages use. This file holds only types, for `npm run check`, and no
// browser loads it. docs/server.md and /v1/openapi.json describe the whole protocol.

/**
 * @typedef {"red" | "yellow" | "green" | "blue"} Color
 * @typedef {"pizza" | "sun" | "star"} Icon
 * @typedef {{icon: Icon, letters: {char: string, color: Color}[]}} Face
 * @typedef {{id: string, faces: Face[]}} LetterCard
 * @typedef {{id: string, text: string, colors: [Color, Color], icon: Icon}} ClueCard
 * @typedef {{id: string, label: string, description: string}} Variant
 * @typedef {{voice: boolean, variants: Variant[]}} ServerInfo
 */

/**
 * @typedef {object} Verdict
 * @property {"valid" | "invalid" | "unsure"} status
 * @property {string} reason
 * @property {string} answer
 * @property {string | null} initial
 * @property {string | null} entry
 * @property {string | null} match
 * @property {string} message
 */

/**
 * Only an event about a play has the optional fields.
 * @typedef {object} GameEvent
 * @property {string} type
 * @property {number} seq
 * @property {string} message
 * @property {string} [player]
 * @property {string} [play_id]
 * @property {string} [clue_text]
 * @property {string | null} [answer]
 * @property {Verdict | null} [verdict]
 * @property {"unsure" | "spoken" | "challenge"} [cause]
 */

/**
 * @typedef {object} GameFields
 * @property {number} round
 * @property {{variant: string, reverse: boolean}} rules
 * @property {{player: string, cards: number}[]} seats
 * @property {string | null} speaker
 * @property {string | null} winner
 * @property {{card: string, face: number | null, letters: string}[]} options
 * @property {GameEvent | null} ruling
 * @property {string[]} waiting
 * @property {boolean} can_play
 *
 * @typedef {GameFields & {reverse: false, table: ClueCard | null, hand: LetterCard[]}} ForwardView
 * @typedef {GameFields & {reverse: true, table: Face | null, hand: ClueCard[]}} ReverseView
 * @typedef {ForwardView | ReverseView} GameView
 */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} present
 * @property {boolean} dealt
 * @property {boolean} passed
 * @property {boolean} ready
 */

/**
 * @typedef {{variant: string, reverse: boolean, round_seconds: number, vote_seconds: number}} KnownSettings
 * @typedef {KnownSettings & Record<string, string | number | boolean | null>} Settings
 */

/**
 * @typedef {object} RoomView
 * @property {string} seat
 * @property {string | null} host
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} number Counts the games at this table.
 * @property {Seat[]} seats
 * @property {Settings} settings
 * @property {{play_id: string, voters: string[], voted: string[]} | null} vote
 * @property {number | null} seconds_left
 * @property {string | null} challengeable
 * @property {{message: string}[]} hints
 * @property {number | null} hints_left
 * @property {GameView | null} game
 */

/**
 * A play has an `answer`, which is null for a word that was only spoken, or else a `clip`.
 * @typedef {object} Play
 * @property {number} round
 * @property {number} number
 * @property {string | null} [answer]
 * @property {Blob} [clip]
 * @property {string} [card]
 * @property {number | null} [face]
 * @property {string} [play_id]
 *
 * @typedef {{type: string} & Record<string, unknown>} Command
 * @typedef {(command: Command) => void} Send
 */

export {};
