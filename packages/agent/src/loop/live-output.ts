import { stripVTControlCharacters } from "node:util";

const PAUSE_MS = 100;
/** No screen shows more at once, and the result has it all. */
const MAX_LENGTH = 16_000;

/**
 * Hands on a running command's output in whole lines, a few times a second. `clean` must keep lines in place.
 * Once some of it `mustBeWithheld`, no more is handed on.
 */
export function createLiveOutput(
  clean: (text: string) => string,
  onLines: (text: string) => void,
  mustBeWithheld = (_text: string) => false,
) {
  let isWithheld = false;
  /** A key spans lines, so those that were handed on are cleaned again with the new ones. */
  let earlier = "";
  let waiting = "";
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    timer = undefined;
    // A progress bar ends its lines with a carriage return.
    const text = waiting.replace(/\r\n|\r(?=[^\n])/g, "\n");
    const end = text.lastIndexOf("\n") + 1;
    waiting = text.slice(end);
    if (end === 0 || isWithheld) return;
    const fresh = keepEnd(stripVTControlCharacters(text.slice(0, end)), 2 * MAX_LENGTH);
    isWithheld = mustBeWithheld(earlier + fresh);
    if (isWithheld) return;
    const earlierLines = earlier.split("\n").length - 1;
    const cleaned = clean(earlier + fresh)
      .split("\n")
      .slice(earlierLines)
      .join("\n");
    earlier = keepEnd(earlier + fresh, MAX_LENGTH);
    onLines(keepEnd(cleaned, MAX_LENGTH));
  }

  return {
    add(text: string): void {
      waiting += text;
      if (waiting.length > 8 * MAX_LENGTH) waiting = keepEnd(waiting, 4 * MAX_LENGTH);
      timer ??= setTimeout(flush, PAUSE_MS);
    },
    stop: () => clearTimeout(timer),
  };
}

/** In whole lines, since half of a secret wouldn't be recognised as one. */
function keepEnd(text: string, most: number): string {
  return text.length <= most ? text : text.slice(-most).replace(/^[^\n]*\n?/, "");
}
