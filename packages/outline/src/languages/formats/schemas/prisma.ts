import type { FormatUse } from "@gromit/fact/internal";
import {
  C_LIKE,
  findCloser,
  findLine,
  maskSource,
  type NamedSpan,
  type Source,
} from "@gromit/text/internal/source";
import { type FormatPack, toDefinitions } from "../format-pack.js";

const BLOCK = /^[ \t]*(model|enum|view|type)[ \t]+(\w+)\s*\{/gm;
/** A member's name, a field's type, and the attributes. A line of the block's own attributes has only those. */
const MEMBER = /^[ \t]*(?:(\w+)(?:[ \t]+(\w+))?|(?=@@))(.*)/gm;
/** A list of fields, with the argument that it is given for. */
const FIELD_LIST = /(?:\b(fields|references): ?|@@\w+\()\[([^[\]]*)\]/g;
const LISTED_FIELD = /(?:^|,)\s*(\w+)(?![\w:])/g;
const TYPE_KINDS = ["model", "enum", "view", "type"];
/** A schema may be a folder of files, which need no imports. */
const PLACES = ["file", "nearest"] as const;

interface Member {
  readonly name?: string;
  readonly type?: string;
  readonly attributes: string;
  readonly offset: number;
}

export const prisma: FormatPack = {
  name: "prisma",
  version: "1",
  extensions: { prisma: "Prisma" },
  scan(text) {
    const source = maskSource(text, C_LIKE);
    const spans = readBlocks(source).flatMap((block) => {
      const kind = block.kind === "enum" ? "value" : "field";
      const members = block.members.flatMap(({ name, offset }) =>
        name ? [{ name, kind, start: offset, end: offset, depth: 1 }] : [],
      );
      return [block, ...members];
    });
    return { definitions: toDefinitions(source, spans), imports: [] };
  },
  format: { readUses, isDetail: ({ kind }) => kind === "field" || kind === "value" },
};

function readBlocks(source: Source): (NamedSpan & { members: Member[] })[] {
  const blocks: (NamedSpan & { members: Member[] })[] = [];
  for (const { 0: head, 1: kind = "", 2: name = "", index: start } of source.mask.matchAll(BLOCK)) {
    if (start <= (blocks.at(-1)?.end ?? -1)) continue;
    const bodyStart = start + head.length;
    const end = findCloser(source, bodyStart - 1);
    const members = [...source.mask.slice(bodyStart, end).matchAll(MEMBER)].map((match) => ({
      name: match[1],
      type: match[2],
      attributes: match[3] ?? "",
      offset: bodyStart + match.index,
    }));
    blocks.push({ name, kind, start, end, depth: 0, members });
  }
  return blocks;
}

function readUses(text: string): FormatUse[] {
  const source = maskSource(text, C_LIKE);
  return readBlocks(source).flatMap((block) =>
    block.members.flatMap((member) => readMemberUses(member, block.name, findLine(source, member.offset))),
  );
}

function readMemberUses({ type, attributes }: Member, model: string, line: number): FormatUse[] {
  const place = { line, kind: "reference", places: PLACES } as const;
  const uses: FormatUse[] = [];
  if (type) uses.push({ ...place, name: type, kind: "type", targetKinds: TYPE_KINDS });
  const value = /@default\((\w+)\)/.exec(attributes)?.[1];
  if (value) uses.push({ ...place, name: value, targetKinds: ["value"], owner: type });
  for (const [, argument, list = ""] of attributes.matchAll(FIELD_LIST)) {
    const owner = argument === "references" ? type : model;
    for (const [, name = ""] of list.matchAll(LISTED_FIELD))
      uses.push({ ...place, name, targetKinds: ["field"], owner });
  }
  return uses;
}
