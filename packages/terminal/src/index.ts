export { COMPLETE } from "./completion.js";
export { refuseMistyped } from "./help.js";
export { askLine, canAsk, confirm, fileOrStdin, textOrStdin } from "./input.js";
export { collect, fromStart, inOption, jsonOption, projectOption, wholeNumber } from "./options.js";
export { print, table, tell, warn } from "./output.js";
export { describeError, newProgram, runProgram } from "./program.js";
export { showProgress } from "./progress.js";
export { loadScreen } from "./screen/load.js";
export { findSibling } from "./sibling.js";
