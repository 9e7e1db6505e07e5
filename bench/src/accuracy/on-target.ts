import type { Packet } from "@gromit/memory";
import { markFencedLines } from "@gromit/text/internal";

/** An excerpt's heading, or a line of a list that starts with a file. */
const START = /^### (?<heading>.+):\d+-\d+$|^- `(?<listed>[^`:]+)/;

/** The share of the code section's tokens that are from some files. A section with no excerpt scores 0. */
export async function measureOnTarget(
  packet: Packet,
  targets: readonly string[],
  countTokens: (text: string) => Promise<number>,
): Promise<number> {
  const code = packet.sections.find(({ name }) => name === "code");
  if (!code || packet.files.every(({ ranges }) => ranges.length === 0)) return 0;

  const onTarget: string[] = [];
  let path: string | undefined;
  for (const { line, kind } of markFencedLines(code.content.split("\n"))) {
    const start = kind === "text" ? START.exec(line)?.groups : undefined;
    path = start?.heading ?? start?.listed ?? path;
    if (path !== undefined && targets.includes(path)) onTarget.push(line);
    if (kind === "closing-fence" || start?.listed) path = undefined;
  }
  return Math.min(1, (await countTokens(onTarget.join("\n"))) / code.token_estimate);
}
