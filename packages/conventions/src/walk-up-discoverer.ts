import { GromitError } from "@gromit/errors";
import { cutText, fence, getDepth, getFileName, getFolder, inlineCode } from "@gromit/text/internal";
import type { ConventionFile, Injections, RuleSource, WalkUpOptions } from "./contract.js";
import { createRuleWalker } from "./discover.js";
import { InjectionCache } from "./injection-cache.js";
import { RuleFileReader } from "./rule-file-reader.js";
import { DEFAULT_CONVENTION_FILES, OVERRIDE } from "./vendors/sources.js";

const FILE_TOOL = /read|write|edit|replace|view|create/i;
const PATH_KEYS = ["file_path", "filePath", "path", "notebook_path"];

/** Gives an agent each convention file once, when it first touches a file below it. */
export class WalkUpDiscoverer {
  readonly cache: Injections;
  readonly #reader: RuleFileReader;
  readonly #warn: WalkUpOptions["warn"];
  readonly #maxBytes: { file: number; total: number };
  #pending: ConventionFile[] = [];

  constructor(options: WalkUpOptions = {}) {
    const { fileNames = DEFAULT_CONVENTION_FILES, maxFileKB = 32, maxTotalKB = 128 } = options;
    if (!(maxFileKB > 0 && maxTotalKB > 0)) {
      throw new GromitError("INVALID_ARGUMENT", "maxFileKB and maxTotalKB must be above 0.", {
        remedy: "Give a size, or leave them out.",
      });
    }
    this.cache = options.cache ?? new InjectionCache();
    this.#reader = new RuleFileReader(options, fileNames.flatMap(createSources));
    this.#warn = options.warn;
    this.#maxBytes = { file: Math.min(maxFileKB, maxTotalKB) * 1024, total: maxTotalKB * 1024 };
  }

  /** The files not yet delivered, nearest first, which then count as delivered. Any that don't fit wait for the next call. */
  discover(path: string): ConventionFile[] {
    return this.#take([path]);
  }

  /** Collects the files for a tool call that read or wrote one. Other calls are ignored. */
  handlePostTool({ tool, input }: { tool: string; input?: unknown }): void {
    if (!FILE_TOOL.test(tool)) return;
    const fields: Record<string, unknown> = Object(input);
    this.#pending.push(
      ...this.#take(PATH_KEYS.map((key) => fields[key]).filter((path) => typeof path === "string")),
    );
  }

  /** What has been collected, as Markdown, and only once. Empty if there is nothing. */
  flushPending(): string {
    const text = this.#pending.map(
      ({ path, content }) => `From ${inlineCode(path)}:\n\n${fence(content, "text")}`,
    );
    this.#pending = [];
    return text.join("\n\n");
  }

  /** The agent's context was summarised, so every file is due again. That includes any not yet flushed. */
  handleCompact(): void {
    this.cache.clear();
    this.#pending = [];
  }

  #take(paths: readonly string[]): ConventionFile[] {
    const taken: ConventionFile[] = [];
    let room = this.#maxBytes.total;
    for (const { path, hash, content: whole } of paths.flatMap(
      (each) => createRuleWalker(this.#reader, this.#warn)(each).rules,
    )) {
      const content = cutToBytes(whole, this.#maxBytes.file);
      if (Buffer.byteLength(content) > room || !this.cache.mark(path, hash)) continue;
      room -= Buffer.byteLength(content);
      taken.push({ path, content, level: getDepth(getFolder(path)), fileName: getFileName(path) });
    }
    return taken;
  }
}

function createSources(name: string, priority: number): RuleSource[] {
  const source = { name, priority, isDir: false };
  return name === "AGENTS.md"
    ? [
        { ...source, name: OVERRIDE },
        { ...source, replacedBy: [OVERRIDE] },
      ]
    : [source];
}

const CUT = "\n[cut: the file goes on]";

function cutToBytes(text: string, most: number): string {
  if (Buffer.byteLength(text) <= most) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, most - CUT.length)));
  return cutText(text, read) + CUT;
}
