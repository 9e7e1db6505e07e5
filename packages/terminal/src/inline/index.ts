// For a view that scrolls with the terminal. It loads neither Ink nor React.
export { drawEditor } from "../editor/draw-editor.js";
export { TextEditor } from "../editor/text-editor.js";
export { type Key, nameChord } from "../keyboard/key.js";
export { withKeyboard } from "../keyboard/keyboard.js";
export { Dialogs, dialogLines } from "../screen/dialogs.js";
export { diffLines, paint, plain } from "../screen/paint.js";
export { cutRow, wrapIndented } from "../text/rows.js";
export { InlineScreen, type Size } from "./inline-screen.js";
