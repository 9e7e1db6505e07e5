import { matchInOrder } from "@gromit/text/internal";
import { isInBuildFolder } from "../match/compiled-paths.js";

/** One step of a stack trace, or the place that a compiler or a test runner points at. */
export interface Frame {
  readonly path: string;
  readonly line: number;
  readonly name?: string;
  /** What stands before the path on its line. With a space or a bracket in it, the real path starts there. */
  readonly before?: string;
}

/** As much of the text before a place as a path may take up. */
export function sliceBefore(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - MAX_BEFORE_LENGTH), at);
  return before.slice(before.lastIndexOf("\n") + 1);
}

const MAX_BEFORE_LENGTH = 160;

const PATH = String.raw`(?<path>(?<![\w@./+~-])[\w@./+~-]+\.[a-z]{1,5})`;

/** The first row that matches a line decides. `outermostFirst` is for traces that end where things went wrong. */
const FORMATS: readonly { pattern: RegExp; outermostFirst?: true }[] = [
  // Python, IPython in its two styles, and pytest.
  { pattern: /File "(?<path>[^"]+)", line (?<line>\d+)(?:, in (?<name>\w+))?/, outermostFirst: true },
  {
    pattern: /(?<path>(?<!\S)\S+\.py)(?::(?<line>\d+)[:,]?)? in (?:\w+\.)*(?<name>\w+)/,
    outermostFirst: true,
  },
  { pattern: /^(?<path>\S+\.py):(?<line>\d+):/, outermostFirst: true },
  // The JVM names a file by its package.
  {
    pattern: matchInOrder([
      /\bat (?:\S+\/)?(?<package>(?:[a-z_]\w*\.)+)[\w$]+\.(?<name>[\w$<>]+)/,
      / ?\((?<path>\w+\.\w+):(?<line>\d+)\)/,
    ]),
  },
  // .NET, PHP, then Node, Go, Rust, Ruby, sanitizers and compilers.
  { pattern: new RegExp(String.raw`${PATH}(?::line |\(| on line )(?<line>\d+)`) },
  { pattern: new RegExp(String.raw`${PATH}:(?<line>\d+)`) },
];

const NODE_FUNCTION = /^\s*at (?:async |new )?(?:[\w$]+\.)*([\w$]+) [([]/;

/** A frame is looked for in this much of a line. A longer line holds more than a frame. */
const MAX_LINE_LENGTH = 600;

/** The frames in a text, innermost first, and its other lines. */
export function splitFrames(lines: readonly string[]): { frames: Frame[]; rest: string[] } {
  const [frames, reversed, rest]: [Frame[], Frame[], string[]] = [[], [], []];
  for (const line of lines) {
    const text = line.slice(0, MAX_LINE_LENGTH).replaceAll("\\", "/");
    const format = FORMATS.find(({ pattern }) => pattern.test(text));
    const found = format?.pattern.exec(text)?.groups;
    if (!found || line.length > MAX_LINE_LENGTH) rest.push(line);
    if (!found) continue;
    const path = `${found.package?.replaceAll(".", "/") ?? ""}${found.path}`;
    (format?.outermostFirst ? reversed : frames).push({
      path,
      before: sliceBefore(text, Math.max(0, text.indexOf(path))),
      line: Number(found.line ?? 0),
      // In a compiled script the line is of no use, so the function has to tell the place.
      name: found.name ?? (isInBuildFolder(path) ? NODE_FUNCTION.exec(text)?.[1] : undefined),
    });
  }
  return { frames: [...reversed.reverse(), ...frames], rest };
}
