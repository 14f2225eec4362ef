// The parts of the server's replies that the pages use. This file holds only types, for `npm run check`, and no
// browser loads it. docs/server.md and /v1/openapi.json describe the whole protocol.

/**
 * @typedef {"red" | "yellow" | "green" | "blue"} Color
 * @typedef {"pizza" | "sun" | "star"} Icon
 * @typedef {{icon: Icon, letters: {char: string, color: Color}[]}} Face
 * @typedef {{id: string, faces: Face[]}} LetterCard
 * @typedef {{id: string, clue_id: string, text: string, colors: [Color, Color], icon: Icon}} ClueCard
 * @typedef {{id: string, label: string, description: string}} Variant
 * @typedef {{id: string, label: string, clues: number}} Theme
 * @typedef {{voice: boolean, variants: Variant[], themes: Theme[], most_cards: number, longest_card: number}} ServerInfo
 */

/**
 * How the judge reads a card.
 * @typedef {object} CardReading
 * @property {string} text
 * @property {string} clue_id
 * @property {"whole" | "part" | "letter"} judged
 * @property {string | null} read_as
 * @property {string | null} unchecked
 * @property {string} message
 */

/**
 * @typedef {object} Verdict
 * @property {"valid" | "invalid" | "unsure"} status
 * @property {string} reason
 * @property {string} clue
 * @property {string} clue_text
 * @property {string} answer
 * @property {string | null} letters
 * @property {{store: string[], seek: string[]}} keys What to keep of a ruling on this answer, and what to look for.
 * @property {string[]} [heard] The guesses of the recogniser, for a spoken answer.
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
 * @property {number} round
 * @property {string} message
 * @property {string} [player]
 * @property {string} [play_id]
 * @property {string} [clue_id]
 * @property {string} [clue_text]
 * @property {string | null} [answer]
 * @property {Verdict | null} [verdict]
 * @property {"unsure" | "spoken" | "challenge" | "undecided" | "lone_no"} [cause]
 * @property {boolean} [by_ruling]
 * @property {boolean} [valid]
 * @property {string | null} [by]
 */

/**
 * @typedef {object} GameFields
 * @property {number} round
 * @property {{variant: string, reverse: boolean}} rules
 * @property {{player: string, cards: number, left: boolean}[]} seats
 * @property {string | null} viewer
 * @property {string | null} speaker
 * @property {string | null} winner
 * @property {{card: string, face: number | null, letters: string}[]} options
 * @property {GameEvent | null} ruling
 * @property {string[]} waiting
 * @property {boolean} can_play
 * @property {string} letters
 * @property {number} next_event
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
 * @property {boolean} awaited
 * @property {boolean} released
 */

/**
 * @typedef {{variant: string, reverse: boolean, hints: string, themes: string[]}} KnownSettings
 * @typedef {KnownSettings & Record<string, string | string[] | number | boolean | null>} Settings
 */

/**
 * @typedef {object} RoomView
 * @property {string} seat
 * @property {string | null} host
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} number Counts the games at this table.
 * @property {Seat[]} seats
 * @property {Settings} settings
 * @property {{play_id: string, voters: string[], voted: string[], note: string | null} | null} vote
 * @property {number | null} seconds_left
 * @property {string | null} challengeable
 * @property {number | null} seconds_total
 * @property {boolean} clock_running
 * @property {boolean} resting
 * @property {string | null} obstacle
 * @property {CardReading[]} own_cards
 * @property {CardReading[]} readings
 * @property {{seat: string, text: string, message: string}[]} hints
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
 * @typedef {(command: Command) => Promise<string>} Send Gives why the command failed, or "" if it was carried out.
 * @typedef {{round: number, number: number}} Moment A round, and the number of its game.
 * @typedef {{card: string, face: number | null}} Choice A card of the hand, and its face. In reverse it has no face.
 */

export {};
