export { dialogLines } from "./dialogs.js";
export { Lines, useKeys, useRedraw, useSize } from "./hooks.js";
export { EMPTY_LINE, editLine, type Key, type Line, showLine } from "./line-editor.js";
export { diffLines, paint, plain, wrap } from "./paint.js";
export { ScreenState } from "./screen-state.js";
