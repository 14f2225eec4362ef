// The TypeScript types: api.d.ts as it is written, and protocol.d.ts from the server's schema.

/** @import { Output } from "./output.js" */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { JS } from "./paths.js";

/** The names that the package uses, for the types that the schema calls otherwise or leaves unnamed. */
const NAMES = `
export type Clue = Protocol["Clue"];
export type Command = Protocol["Command"];
export type GameEvent = Protocol["GameEvents"][number];
export type Offer = Omit<Protocol["Server"], "voice">;
export type Verdict = VerdictOut;
`;

/**
 * @param {Output} output
 * @param {any} schema
 */
export async function addTypes(output, schema) {
  // pydantic gives every field a title, and each title would become a type of its own.
  for (const model of [schema, ...Object.values(schema.$defs)]) {
    for (const field of Object.values(model.properties ?? {})) {
      delete field.title;
      if (field.$ref) for (const key of ["default", "description"]) delete field[key];
    }
  }
  const generated = await compile(schema, "Protocol", {
    bannerComment: "// Generated from the server's schema by `npm run build`.",
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });
  writeFileSync(join(JS, "src", "protocol.d.ts"), generated + NAMES); // for `npm run check`
  output.add("protocol.d.ts", generated + NAMES);
  output.add("itzi.d.ts", readFileSync(join(JS, "src", "api.d.ts")));
}
