// The public types of the package. `npm run build` generates protocol.d.ts from the server's schema.

import type { Checked, Clue, Command, FoundClue, GameEvent, Offer, RoomView, SettingsIn, Update } from "./protocol.js";

export type * from "./protocol.js";

/** Starts the judge. It takes a few seconds, so do it once and keep the result. */
export function loadItzi(options?: LoadOptions): Promise<Itzi>;

/** What every promise of this package rejects with. Its `message` is for a player, in Italian. */
export class ItziError extends Error {
  /** Stable, and the same as the server's: "unknown_clue", "not_host" and so on. */
  readonly code: string;
  /** For a programmer, in English. */
  readonly detail: string;
  constructor(code: string, message: string, detail: string);
}

export interface LoadOptions extends JudgeOptions {
  onProgress?: (progress: Progress) => void;
  /** In a browser, the large files are read from this cache, and put there once they have arrived whole. */
  cache?: FileCache;
}

/** What is used of a browser's `Cache`. */
export interface FileCache {
  match(url: string): Promise<Response | undefined>;
  put(url: string, response: Response): Promise<void>;
}

export interface Progress {
  /** The files arrive, then Python starts, then the judge is ready. */
  stage: "download" | "start" | "ready";
  /** How many of the files' bytes have arrived. */
  loaded: number;
  total: number;
}

export interface JudgeOptions {
  /** Your own lexicons, which are laid over the shipped ones. */
  lexicons?: readonly (Lexicon | LexiconFile)[];
  /** With false, only your own clues are offered. */
  builtin?: boolean;
  /** With false, a slip of the fingers is not mended. */
  typos?: boolean;
  /** With true, neither is a sound-alike or a wrong accent. */
  strictSpelling?: boolean;
  /** With "unsure", a clue that has no lexicon is no error: its answers are judged on their letter. */
  unknownClues?: "error" | "unsure";
}

/** A lexicon's YAML file. Its name gives the default id, and errors quote it. */
export interface LexiconFile {
  file: string;
  content: string | Uint8Array | ArrayBuffer;
}

/** The keys of a lexicon's file. These are the usual ones, and docs/formats.md has the rest. */
export interface Lexicon {
  id: string;
  clue?: string;
  extends?: string;
  includes?: readonly string[];
  wordings?: readonly string[];
  familiar?: readonly Entry[];
  entries?: readonly Entry[];
  disputed?: readonly Entry[];
  wrong?: readonly Entry[];
  remove?: readonly Entry[];
  [key: string]: string | readonly Entry[] | undefined;
}

export type Entry =
  string | { name: string; aliases?: string[]; forms?: string[]; feminine?: string[]; inflect?: string; kind?: string };

export interface CheckOptions {
  /** The answer must start with one of these, as in "ESPQ". */
  letters?: string | null;
  /** Judge a clue that has no lexicon on its letter alone, instead of rejecting with "unknown_clue". */
  anyClue?: boolean;
  /** Add the `keys` under which to remember a table's ruling on this answer. */
  keys?: boolean;
}

export interface Judge {
  /** The verdict on a typed answer. The clue is given by its id or in any wording. */
  check(clue: string, answer: string, options?: CheckOptions): Promise<Checked>;
  /** The verdict on a spoken answer, from a recogniser's guesses, the best first. */
  checkHeard(clue: string, heard: readonly string[], options?: CheckOptions): Promise<Checked>;
  /** How the judge reads a card. A card that it does not know is no error. */
  clue(text: string): Promise<FoundClue>;
  /** The same for a card that was read out, from a recogniser's guesses. */
  clueHeard(heard: readonly string[]): Promise<FoundClue>;
  /** The clues that may be dealt: the main ones and your own. `extra` adds the lists for other games' cards. */
  clues(options?: { extra?: boolean }): Promise<Clue[]>;
  /** Right answers, the most familiar first. There are five at most, unless `limit` says otherwise. */
  hints(clue: string, options?: { letters?: string | null; limit?: number }): Promise<string[]>;
  /** The variants and themes that a lobby may offer. */
  offer(): Promise<Offer>;
  /** A new room, with no seats yet. */
  room(options?: RoomOptions): Promise<Room>;
  /** The room that `room.save()` saved. Its clocks go on with the time that they had left. */
  restoreRoom(save: string, options?: Pick<RoomOptions, "clock">): Promise<Room>;
  /** Frees this judge. Its rooms go on. */
  close(): Promise<void>;
}

export interface Itzi extends Judge {
  /** Another judge, with other lexicons or options. It needs no new start. */
  judge(options?: JudgeOptions): Promise<Judge>;
  /** Stops Python, and with it every judge and room. */
  close(): Promise<void>;
}

export interface RoomOptions {
  settings?: SettingsIn;
  /** The same seed gives the same deals. */
  seed?: number | string;
  /** The host's own cards: a text with one on each line, or an array. */
  cards?: string | readonly string[];
  /** Gives the time in seconds. It is for tests, and the default is the computer's clock. */
  clock?: () => number;
}

export interface Room {
  /** Takes a seat, and gives its id. The first to sit down is the host. */
  sit(name: string): Promise<string>;
  /** Carries out a seat's command, and gives the events that it caused. */
  send(seat: string, command: Command): Promise<GameEvent[]>;
  /** What a seat sees now. With null, it is what an onlooker sees. */
  view(seat: string | null): Promise<RoomView>;
  /** The view, and the events after those that `seen` names: the last view's `number` and `game.next_event`. */
  update(seat: string | null, seen?: { number?: number; since?: number }): Promise<Update>;
  /**
   * Calls the listener now and after every change, with each event of a game once, until the function that it gives
   * is called. If the seat is no longer at the table, `onError` is called instead, and the watch ends.
   */
  watch(seat: string | null, listener: (update: Update) => void, onError?: (error: ItziError) => void): () => void;
  /** Someone who is away keeps their seat. While everyone is, the clocks stand still. */
  setPresent(seat: string, present: boolean): Promise<GameEvent[]>;
  /** The whole room as text, every hand included. */
  save(): Promise<string>;
  /** Stops the clocks and frees the room. */
  close(): Promise<void>;
}
