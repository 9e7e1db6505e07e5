export type { Key } from "../keyboard/key.js";
export { withKeyboard } from "../keyboard/keyboard.js";
export { dialogLines } from "./dialogs.js";
export { drawUntil } from "./draw.js";
export { Lines, useRedraw, useSize } from "./hooks.js";
export { EMPTY_LINE, editLine, type Line, readLine, showLine } from "./line-editor.js";
export { diffLines, paint, plain, wrap } from "./paint.js";
export { ScreenState } from "./screen-state.js";
