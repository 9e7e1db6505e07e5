import type { PermissionMode } from "@gromit/agent";
import { paint } from "@gromit/terminal/inline";
import type { Conversation } from "../conversation.js";

const SEPARATOR = " · ";
const GAUGE_CELLS = 5;
/** The agent compacts at 70%. */
const NEARLY_FULL = 0.6;

type Style = Parameters<typeof paint>[0];
type Status = Pick<Conversation, "agent" | "mode" | "isIncognito" | "model" | "context">;

interface Part {
  readonly text: string;
  readonly style: Style;
}

const MODE_STYLES: Readonly<Record<PermissionMode, Style>> = {
  default: "dim",
  accept_edits: "green",
  auto: "green",
  plan: "cyan",
  deny: "yellow",
  bypass: "red",
};

/** The mode, the context, the tokens and the model, on as many rows as they need. */
export function drawStatus({ agent, mode, isIncognito, model, context }: Status, width: number): string[] {
  const { input = 0, output = 0 } = agent?.session.usage ?? {};
  const parts: Part[] = [];
  if (isIncognito) parts.push({ text: "incognito", style: "magenta" });
  parts.push({ text: mode, style: MODE_STYLES[mode] });
  if (context) parts.push(formatGauge(context));
  parts.push({ text: `${formatCount(input)} tokens in, ${formatCount(output)} out`, style: "dim" });
  if (model) parts.push({ text: model, style: "dim" });
  return packRows(parts, width).map((row) =>
    row.map(({ text, style }) => paint(style, text)).join(paint("dim", SEPARATOR)),
  );
}

function formatGauge({ tokens, size }: { tokens: number; size: number }): Part {
  const share = Math.min(1, tokens / size);
  const bar = "▰".repeat(Math.round(share * GAUGE_CELLS)).padEnd(GAUGE_CELLS, "▱");
  return {
    text: `${bar} ${Math.round(share * 100)}% of ${formatCount(size)}`,
    style: share >= NEARLY_FULL ? "yellow" : "dim",
  };
}

/** "950", "8.2k", "200k", "1M". */
function formatCount(count: number): string {
  if (count < 1000) return String(count);
  const [scaled, unit] = count < 999_500 ? [count / 1000, "k"] : [count / 1_000_000, "M"];
  return `${Number(scaled.toFixed(scaled < 10 ? 1 : 0))}${unit}`;
}

function packRows(parts: readonly Part[], width: number): Part[][] {
  const rows: Part[][] = [];
  for (const part of parts) {
    const row = rows.at(-1);
    const fits = row && [...row, part].map(({ text }) => text).join(SEPARATOR).length <= width;
    if (fits) row.push(part);
    else rows.push([part]);
  }
  return rows;
}
