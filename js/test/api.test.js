// The built package under Node.js. The tests in Python compare its verdicts with CPython's, and drive the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** @type {typeof import("../src/api.js")} */
const { ItziError, loadItzi } = await import(new URL("../dist/itzi.js", import.meta.url).href);

/** @type {import("../src/api.js").Progress[]} */
const progress = [];
const itzi = await loadItzi({
  onProgress: (step) => progress.push(step),
  lexicons: [{ id: "zurli", clue: "È uno zurlo", entries: ["zurlipotto"] }],
});

/**
 * @param {Promise<unknown>} promise
 * @param {string} code
 * @param {RegExp} detail
 */
async function refused(promise, code, detail = /./) {
  const error = await promise.catch((error) => error);
  assert.ok(error instanceof ItziError, `no ${code}, but ${JSON.stringify(error)}`);
  assert.equal(error.code, code, error.detail);
  assert.match(error.detail, detail);
  assert.match(error.message, /^[A-Z].*\.$/);
}

/** @param {import("../src/api.js").RoomOptions} options */
async function dealt(options) {
  const room = await itzi.room({ seed: 7, ...options, settings: { bots: 1, ...options.settings } });
  const seat = await room.sit("Anna");
  await room.send(seat, { type: "start" });
  return { room, seat };
}

test("loading reports its stages in order", () => {
  assert.deepEqual([...new Set(progress.map(({ stage }) => stage))], ["download", "start", "ready"]);
  assert.equal(progress.at(-1)?.loaded, progress[0]?.total);
});

test("a verdict is plain data, and a method needs no `this`", async () => {
  const { check } = itzi;
  const verdict = await check("È un animale", "l'elefnate", { letters: "ESPQ", keys: true });
  assert.deepEqual(structuredClone(verdict), verdict);
  assert.deepEqual([verdict.status, verdict.entry, verdict.known_as], ["valid", "elefante", null]);
  assert.ok(verdict.keys?.store.length);
});

test("no text is an error as an answer", async () => {
  for (const answer of ["", "\0", "\ud800", "🐘", '"]\\', "a".repeat(100000)]) {
    assert.notEqual((await itzi.check("animale", answer)).status, "valid");
  }
});

test("clues, cards and hints", async () => {
  const clues = await itzi.clues();
  assert.equal(clues.find(({ id }) => id === "animale")?.text, "È un animale");
  assert.equal(clues.find(({ id }) => id === "zurli")?.text, "È uno zurlo");
  assert.ok((await itzi.clues({ extra: true })).length > clues.length);
  assert.equal((await itzi.clue("Animali")).reading?.clue_id, "animale");
  assert.deepEqual(await itzi.clue(" - "), { text: null, is_known: false, reading: null });
  assert.equal((await itzi.clueHeard(["e un animale."])).text, "È un animale");
  assert.equal((await itzi.hints("animale")).length, 5);
  assert.ok((await itzi.offer()).themes.length > 0);
});

test("a caller's mistake is refused, with its cause", async () => {
  /** @type {any} */
  const loose = itzi;
  await refused(itzi.check("Xqwz", "gatto"), "unknown_clue", /Xqwz/);
  await refused(itzi.check("animale", "gatto", { letters: "G4" }), "bad_request", /'4'/);
  await refused(loose.check("animale"), "bad_request", /answer must be a text/);
  await refused(loose.check("animale", "gatto", "G"), "bad_request", /options must be an object/);
  await refused(loose.check("animale", "gatto", { letters: [1n] }), "bad_request", /not plain data/);
  await refused(loose.checkHeard("animale", [3]), "bad_request", /no text/);
  await refused(itzi.hints("animale", { limit: -1 }), "bad_request", /limit/);
  await refused(loose.judge({ unknownClues: "guess" }), "bad_request", /guess/);
  await refused(loose.room({ settings: { bot: 1 } }), "bad_request", /no setting 'bot'/);
  await refused(itzi.room({ settings: { bots: 99 } }), "bad_settings");
  await refused(loadItzi(/** @type {any} */ ({ lexicon: [] })), "bad_request", /no option "lexicon"/);
});

test("a lexicon's file is read however it was saved", async () => {
  const text = "clue: È una città di Zurlia\r\nentries:\r\n- Zurlì\r\n- Potté\r\n";
  const saved = [text, `\ufeff${text}`, Buffer.from(text, "latin1"), Buffer.from(`\ufeff${text}`, "utf16le")];
  for (const content of [...saved, new TextEncoder().encode(text).buffer]) {
    const judge = await itzi.judge({ builtin: false, lexicons: [{ file: "zurlia.yaml", content }] });
    assert.deepEqual((await judge.hints("zurlia")).sort(), ["Potté", "Zurlì"]);
    assert.equal((await judge.clues()).length, 1);
    await judge.close();
    await refused(judge.clues(), "closed");
  }
});

test("a faulty lexicon is refused, with its place", async () => {
  const withLexicon = (/** @type {any} */ lexicon) => itzi.judge({ lexicons: [lexicon] });
  await refused(withLexicon({ file: "x.yaml", content: "clue: X\nentrys: [a]" }), "bad_lexicon", /^x.yaml:2: .*entrys/);
  await refused(withLexicon({ file: "x.yaml", content: "clue: X\nentries: [a" }), "bad_lexicon", /^x.yaml:\d/);
  await refused(
    withLexicon({ file: "x.yaml", content: new Uint8Array([0, 129, 141, 255, 1]) }),
    "bad_lexicon",
    /x.yaml/,
  );
  await refused(withLexicon({ id: "x", clue: "X", entrys: [] }), "bad_lexicon", /unknown key 'entrys'/);
  await refused(withLexicon({ id: "x", clue: "X", entries: [{ aliases: [] }] }), "bad_lexicon", /'name' is missing/);
  await refused(withLexicon({ id: "x", clue: "X", entries: [3] }), "bad_lexicon", /not text/);
  await refused(withLexicon({ clue: "X" }), "bad_lexicon", /'id' is missing/);
  await refused(withLexicon("clue: X"), "bad_request", /must be an object/);
});

test("a judge's options are its own", async () => {
  const strict = await itzi.judge({ typos: false, unknownClues: "unsure" });
  assert.notEqual((await strict.check("animale", "elefnate")).status, "valid");
  assert.equal((await strict.check("Xqwz", "gatto")).status, "unsure");
  assert.equal((await itzi.check("animale", "elefnate")).status, "valid");
});

test("a room refuses with the server's codes", async () => {
  const { room, seat } = await dealt({});
  await refused(room.sit("Anna"), "name_taken");
  await refused(room.send("s99", { type: "wake" }), "unknown_seat");
  await refused(room.send(seat, /** @type {any} */ ({ type: "pass" })), "bad_request", /needs round/);
  await refused(room.send(seat, { type: "configure", settings: {} }), "game_running");
  await room.close();
  await room.close();
  await refused(room.view(seat), "closed");
});

test("a watched room plays by itself, and gives each event once", async () => {
  let now = 0;
  const { room, seat } = await dealt({ settings: { hand_size: 2, pace: 1 }, clock: () => (now += 0.5) });
  /** @type {number[]} */
  const numbers = [];
  const view = await new Promise((resolve, reject) => {
    /** @param {import("../src/api.js").Update} update */
    const listener = ({ view, events }) => {
      numbers.push(...events.map(({ seq }) => seq));
      if (view.phase === "over") resolve(view);
      else if (view.resting) room.send(seat, { type: "wake" });
    };
    room.watch(seat, listener, reject);
  });
  assert.equal(view.game.winner, "Bot 1");
  assert.deepEqual(numbers, [...Array(view.game.next_event).keys()]);
  await room.close();
});

test("a watch ends when its seat goes", async () => {
  const { room, seat } = await dealt({});
  const ended = new Promise((_, reject) => room.watch(seat, () => {}, reject));
  const checking = refused(ended, "unknown_seat");
  await room.send(seat, { type: "leave" });
  await checking;
});

test("a room that nobody watches catches up at the next call", async () => {
  let now = 0;
  const { room, seat } = await dealt({ settings: { pace: 0 }, clock: () => now });
  now = 61;
  assert.equal((await room.view(seat)).game?.round, 2);
});

test("a save goes on with the time that it had left", async () => {
  const { room, seat } = await dealt({ clock: () => 5, cards: ["Animali", "Xqwz"] });
  const later = await itzi.restoreRoom(await room.save(), { clock: () => 1e6 });
  assert.deepEqual(await later.view(seat), await room.view(seat));
});

test("a save that cannot be opened says why", async () => {
  const save = await (await dealt({ cards: ["È uno zurlo"] })).room.save();
  await refused(itzi.restoreRoom(save.slice(0, -9)), "table_damaged");
  await refused((await itzi.judge()).restoreRoom(save), "lexicon_missing", /zurli/);
});

test("the notices name every Python package in the bundle, and the GPL", () => {
  const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const notices = read("../dist/LICENSES.txt").toLowerCase().replaceAll("_", "-");
  const packages = read("../requirements.txt").match(/^\S+==\S+$/gm) ?? [];
  assert.ok(packages.length > 0);
  const wanted = ["gnu general public license", "mozilla public license", "psf license", "cc by-sa 4.0"];
  for (const text of [...packages.map((line) => `- ${line.replace("==", " ")}:`), ...wanted]) {
    assert.ok(notices.includes(text), text);
  }
});

test("closing stops the rooms' timers, so that the program can end", async () => {
  const { room, seat } = await dealt({ settings: { round_seconds: 3600, pace: 0 } });
  await new Promise((resolve) => room.watch(seat, resolve));
  await itzi.close();
  await refused(itzi.check("animale", "gatto"), "closed");
  await refused(room.view(seat), "closed");
  assert.ok(!process.getActiveResourcesInfo().includes("Timeout"));
});
