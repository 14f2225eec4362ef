// A referee for Node.js, over a pipe: node examples/stream_client.mjs "È un animale" leone tavolo
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

function openReferee(command = "itzi") {
  const child = spawn(command, ["check", "--stream"], { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = []; // replies come in the order of the questions
  createInterface({ input: child.stdout }).on("line", (line) => {
    const reply = JSON.parse(line);
    const { resolve, reject } = waiting.shift();
    if (reply.status === "error") reject(new Error(reply.message));
    else resolve(reply);
  });
  const failAll = (error) => waiting.splice(0).forEach(({ reject }) => reject(error));
  child.on("error", failAll).on("close", () => failAll(new Error("the referee has stopped")));
  child.stdin.on("error", failAll);
  return {
    check: (clue, answer, letters) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        child.stdin.write(JSON.stringify({ clue, answer, letters }) + "\n");
      }),
    close: () => child.stdin.end(),
  };
}

const [clue, ...answers] = process.argv.slice(2);
const referee = openReferee();
for (const answer of answers) {
  console.log(await referee.check(clue, answer).then((v) => `${v.status}: ${v.message}`, (e) => `error: ${e.message}`));
}
referee.close();
