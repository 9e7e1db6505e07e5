import { compileUnseen, keepNewEntries } from "@gromit/fact/internal/plain";
import type { Packet } from "@gromit/memory/contract";
import { decodeText, splitLines } from "@gromit/text/internal";
import type { AgentOptions, Permissions } from "../contract.js";
import { createExclusion, hashOfBytes, readBytes } from "../tools/project-files.js";
import type { SeenFiles } from "../tools/seen-files.js";
import type { RuleDelivery } from "./rules.js";

/** The others are too unlikely to be edited, and bring their rules if they are opened. */
const MAX_FILES_WITH_RULES = 2;

interface Options {
  readonly seen: SeenFiles;
  readonly ruleDelivery: RuleDelivery;
  /** All that the model has been told, and still has. */
  readHistory(): string;
}

interface Request {
  readonly budget: number;
  readonly files?: readonly string[];
  readonly isUnasked?: boolean;
  readonly signal?: AbortSignal;
}

export interface GivenPacket {
  readonly packet: Packet;
  readonly text: string;
  readonly hasNewCode: boolean;
  readonly isTrimmed: boolean;
  /** The files whose rules must follow it, since it leaves rule files out. */
  readonly rulesFor: readonly string[];
}

export type Packets = ReturnType<typeof createPackets>;

/** Packets for one conversation, each without what that already has. */
export function createPackets(
  project: AgentOptions & { readonly permissions: Permissions },
  { seen, ruleDelivery, readHistory }: Options,
) {
  const read = (path: string) => readBytes(project, path).catch(() => undefined);

  /** Lines count only while their file is as the model saw it. */
  async function listSeenLines() {
    const files = seen.toSaved().filter(({ ranges = [] }) => ranges.length > 0);
    const hashes = await Promise.all(files.map(async ({ path }) => hashOfBytes(await read(path))));
    return files
      .filter(({ hash }, at) => hash === hashes[at])
      .map(({ path, ranges = [] }) => ({ path, ranges }));
  }

  return {
    async compile(task: string, { budget, files, isUnasked, signal }: Request): Promise<GivenPacket> {
      // Once some rule files have been given, the others come one by one.
      const hasRules = ruleDelivery.listGiven().length > 0;
      const without = hasRules ? (["task", "conventions"] as const) : (["task"] as const);
      const exclude = createExclusion(project);
      const compiled = await compileUnseen(
        (change) => project.memory.brief(task, { budget, files, without, exclude, signal, ...change }),
        { seen: await listSeenLines(), isUnasked },
      );

      const history = readHistory();
      const isNew = (text: string) => !history.includes(text);
      const sections = compiled.packet.sections
        .map((section) => keepNewEntries(section, isNew))
        .filter(({ content }) => content !== "" && isNew(content));
      const packet = { ...compiled.packet, sections };
      const likeliest = packet.files.slice(0, MAX_FILES_WITH_RULES).map(({ path }) => path);
      return { ...compiled, packet, text: project.renderPacket(packet), rulesFor: hasRules ? likeliest : [] };
    },

    /** Takes note of what a packet has shown, given its text as the model got that. */
    async noteDelivery(packet: Packet, text: string): Promise<void> {
      await ruleDelivery.notice(packet, text);
      const delivered = new Set(text.split("\n"));
      for (const { path, ranges } of packet.files.filter((file) => file.ranges.length > 0)) {
        const bytes = await read(path);
        const lines = splitLines((bytes && decodeText(bytes)?.text) ?? "");
        const isInRange = (number: number) => ranges.some(([start, end]) => start <= number && number <= end);
        // A packet leaves out the blank lines around its excerpts.
        const intactLines = lines.flatMap((line, at) =>
          line.trim() === "" || (isInRange(at + 1) && delivered.has(line)) ? at + 1 : [],
        );
        seen.noteSighting(path, { hash: hashOfBytes(bytes), lineCount: lines.length, intactLines, ranges });
      }
    },
  };
}
