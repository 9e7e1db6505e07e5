import { Text, useStdout } from "ink";
import { useEffect, useReducer } from "react";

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
