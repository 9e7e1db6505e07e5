// Reads a file by its indentation alone, which is enough to tell what stands around a test in any language.

class Line {
  readonly number: number;
  /** Without its indentation. */
  readonly text: string;
  /** That of the line after it. */
  nextText = "";

  constructor(number: number, text: string) {
    this.number = number;
    this.text = text;
  }

  /** The same, with nothing inside its strings. */
  get code(): string {
    return this.text.replace(STRING, '""');
  }
}

export interface Block {
  /** Its decorators or attributes, then the line that opens it. */
  readonly head: readonly Line[];
  readonly parent?: Block;
  readonly children: Block[];
}

const DECORATOR = /^(?:@|#\[)/;
/** Such an annotation has its declaration on the same line. */
const OPENS_BODY = /[{}]$/;
/** Comments, blank lines, and the brackets of a block that another line opens. */
const OPENS_NOTHING = /^(?:\{$|[)\]}*]|\/\*|\/\/(?!go:build)|#(?!!?\[)|$)/;
const STRING = /"[^"]{0,300}"|'[^']{0,300}'|`[^`]{0,300}`/g;
const MAX_DEPTH = 12;
const MAX_DECORATORS = 30;
const MAX_LINE_LENGTH = 300;

/** Every block in the order of its lines, after one that stands for the file. */
export function readBlocks(text: string, longString?: RegExp): Block[] {
  const file: Block = { head: [], children: [] };
  const blocks = [file];
  const open: { block: Block; indent: number }[] = [];
  let decorators: { lines: Line[]; indent: number } | undefined;

  const withoutLongStrings = longString ? text.replace(longString, emptyLongString) : text;
  let previous = new Line(0, "");
  for (const written of withoutLongStrings.split("\n")) {
    const unindented = written.trimStart();
    const line = new Line(previous.number + 1, unindented.trimEnd().slice(0, MAX_LINE_LENGTH));
    previous.nextText = line.text;
    previous = line;
    const indent = written.length - unindented.length;
    const isArgument = decorators !== undefined && indent > decorators.indent;
    if (isArgument || OPENS_NOTHING.test(line.text)) continue;
    if (DECORATOR.test(line.text) && !OPENS_BODY.test(line.text)) {
      decorators = { lines: [...(decorators?.lines.slice(-MAX_DECORATORS) ?? []), line], indent };
      continue;
    }

    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1)?.block ?? file;
    const block = { head: decorators ? [...decorators.lines, line] : [line], parent, children: [] };
    decorators = undefined;
    parent.children.push(block);
    blocks.push(block);
    if (open.length < MAX_DEPTH) open.push({ block, indent });
  }
  return blocks;
}

/** Most lines don't match even with their strings, and needn't be emptied of them. */
export function headMatches({ head }: Block, pattern: RegExp | undefined): boolean {
  return pattern !== undefined && head.some((line) => pattern.test(line.text) && pattern.test(line.code));
}

/** A block and all that is inside it. */
export function listWithInner(block: Block): Block[] {
  return [block, ...block.children.flatMap(listWithInner)];
}

/** Keeps its line breaks. The bracket shows that what follows it on its last line opens no block. */
function emptyLongString(string: string): string {
  return string.includes("\n") ? `""${string.replace(/.+/g, "")})` : string;
}
