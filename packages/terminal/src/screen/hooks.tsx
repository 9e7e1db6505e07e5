import { Text, useInput, useStdout } from "ink";
import { useEffect, useReducer } from "react";
import type { Key } from "./line-editor.js";

const NAMES = {
  return: "enter",
  escape: "escape",
  tab: "tab",
  backspace: "backspace",
  // Most terminals send this for the backspace key.
  delete: "backspace",
  upArrow: "up",
  downArrow: "down",
  leftArrow: "left",
  rightArrow: "right",
  pageUp: "page-up",
  pageDown: "page-down",
  home: "home",
  end: "end",
} as const;

export function useKeys(onKey: (key: Key) => void): void {
  useInput((input, key) => {
    const [, name] = Object.entries(NAMES).find(([flag]) => key[flag as keyof typeof NAMES]) ?? [];
    if (name || key.ctrl) return onKey({ name: name ?? `ctrl-${input}` });
    // Fast typing arrives in one piece with its Enter, and a paste with line breaks within it.
    const text = input.replace(/[\r\n]$/, "").replace(/\r\n?/g, "\n");
    if (text !== "") onKey({ name: text, text });
    if (/[\r\n]$/.test(input) && !text.includes("\n")) onKey({ name: "enter" });
  });
}

/** Draws again whenever `subscribe` says so. */
export function useRedraw(subscribe: (listener: () => void) => () => void): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // Something may have changed since the first drawing.
    redraw();
    return subscribe(redraw);
  }, [subscribe]);
}

export function useSize(): { columns: number; rows: number } {
  const { stdout } = useStdout();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    stdout.on("resize", redraw);
    return () => void stdout.off("resize", redraw);
  }, [stdout]);
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
}

/** Each on one row. They must have been through `plain` or `paint`. */
export function Lines({ lines }: { lines: readonly string[] }) {
  return [...lines.entries()].map(([row, line]) => (
    <Text key={row} wrap="truncate">
      {line || " "}
    </Text>
  ));
}
