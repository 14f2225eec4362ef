// A referee for Node.js, over a pipe: node examples/stream_client.mjs "È un animale" leone tavolo
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** @typedef {{status: string, message: string}} Verdict */

/** Starts `itzi check --stream`, which answers each line of JSON with one line of JSON. */
function openReferee() {
  const child = spawn("itzi", ["check", "--stream"], { stdio: ["pipe", "pipe", "inherit"] });

  /** @type {{resolve: (verdict: Verdict) => void, reject: (error: Error) => void}[]} */
  const waiting = []; // the replies come in the order of the questions
  createInterface({ input: child.stdout }).on("line", (line) => {
    const reply = JSON.parse(line);
    const question = waiting.shift();
    if (reply.status === "error") question?.reject(new Error(reply.message));
    else question?.resolve(reply);
  });

  /** @param {Error} error */
  function failAll(error) {
    for (const question of waiting.splice(0)) question.reject(error);
  }
  child.on("error", failAll);
  child.on("close", () => failAll(new Error("the referee has stopped")));
  child.stdin.on("error", failAll);

  return {
    /**
     * @param {string} clue
     * @param {string} answer
     * @param {string} [letters]
     * @returns {Promise<Verdict>}
     */
    check(clue, answer, letters) {
      return new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        child.stdin.write(JSON.stringify({ clue, answer, letters }) + "\n");
      });
    },
    close() {
      child.stdin.end();
    },
  };
}

const [clue = "", ...answers] = process.argv.slice(2);
const referee = openReferee();
for (const answer of answers) {
  try {
    const verdict = await referee.check(clue, answer);
    console.log(`${verdict.status}: ${verdict.message}`);
  } catch (error) {
    console.log(`error: ${error instanceof Error ? error.message : error}`);
  }
}
referee.close();
