// The package's public face. api.d.ts has its types, and docs/javascript.md is its manual.

import { checkedOptions } from "./arguments.js";
import { Bridge } from "./bridge.js";
import { downloaded, startHost } from "./hosts.js";
import { JUDGE_OPTIONS, makeJudge } from "./judge.js";

export { ItziError } from "./errors.js";

/** @type {typeof import("./api.js").loadItzi} */
export async function loadItzi(options = {}) {
  checkedOptions(options, { ...JUDGE_OPTIONS, onProgress: "a function", cache: "an object" });
  const { onProgress, cache, ...judgeOptions } = options;
  const bridge = new Bridge(await startHost((progress) => onProgress?.(progress), cache));
  try {
    const judge = await makeJudge(bridge, judgeOptions);
    onProgress?.(downloaded("ready"));
    return { ...judge, judge: (options = {}) => makeJudge(bridge, options), close: async () => bridge.stop() };
  } catch (error) {
    bridge.stop();
    throw error;
  }
}
