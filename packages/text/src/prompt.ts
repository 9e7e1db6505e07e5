// An entry of its own, since only the prompt hook and the packet compiler need its tables.

export { classifyPrompt, listCheckKinds, type PromptKind } from "./prompt/classify-prompt.js";
export { isPlainWord } from "./prompt/lexicon.js";
export { pointsBack } from "./prompt/points-back.js";
