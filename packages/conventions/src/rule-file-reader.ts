import { createHash } from "node:crypto";
import { join, posix, resolve } from "node:path";
import { pathWithin, toForwardSlashes } from "@gromit/text/internal";
import { withoutComments } from "./body/markdown.js";
import type { ReadingOptions, RuleSource, SkippedRule } from "./contract.js";
import { findFirstLink, findIgnoredProblem } from "./files/ignored-files.js";
import { type Listed, listFolder, listSources } from "./files/list-sources.js";
import { realPlace } from "./files/places.js";
import { readText } from "./files/read-text.js";
import { type Header, splitHeader } from "./header/header.js";
import type { GlobalRules } from "./vendors/global-sources.js";

/** A rule file as it is written, before it is asked which files it applies to. */
export interface RuleDocument {
  readonly path: string;
  readonly real: string;
  readonly source: RuleSource;
  readonly local: boolean;
  /** The folder that it is for, from the root. */
  readonly owner: string;
  /** All of the file. */
  readonly text: string;
  readonly header?: Header;
  readonly headerSource: string;
  readonly body: string;
  /** Of the body. */
  readonly hash: string;
}

export interface Unused extends SkippedRule {
  /** It couldn't be read, as opposed to being left out by design. */
  readonly isFault?: boolean;
}

const EXCLUDED = "it is excluded";

export const hashText = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Reads the rule files of a project and of its user. */
export class RuleFileReader {
  readonly root: string;
  readonly #realRoot: string;
  readonly #sources: readonly RuleSource[];
  readonly #global?: GlobalRules;
  readonly #options: ReadingOptions;
  /** As each folder was last listed. */
  readonly #rulePathsByOwner = new Map<string, ReadonlySet<string>>();

  constructor(options: ReadingOptions, sources: readonly RuleSource[], global?: GlobalRules) {
    this.root = resolve(options.root ?? ".");
    this.#realRoot = realPlace(this.root);
    this.#sources = sources;
    this.#global = global;
    this.#options = options;
  }

  /** In order of priority, and then of path. */
  readFolder(owner: string): (RuleDocument | Unused)[] {
    const listed = listSources(join(this.root, owner), this.#sources, this.#realRoot);
    this.#rulePathsByOwner.set(owner, new Set(listed.map(({ path }) => posix.join(owner, path))));
    return listed.map((each) => {
      const path = posix.join(owner, each.path);
      const rival = listed.find(({ source }) => each.source.replacedBy?.includes(source.name));
      if (rival) return { path, reason: `${posix.join(owner, rival.source.name)} takes its place` };
      return this.#open(join(this.root, path), { ...each, path }, { owner, local: true });
    });
  }

  readGlobal(): (RuleDocument | Unused)[] {
    return (this.#global?.folders ?? []).flatMap(({ location, source }) =>
      listFolder(location, source).map((each) =>
        this.#open(
          location + each.path,
          { ...each, path: this.#fromHome(location + each.path) },
          { owner: ".", local: false },
        ),
      ),
    );
  }

  /** The user's own files may lead anywhere. A project's can't ask them first, so they may not. */
  read(location: string, { local }: { local: boolean }, { hasHeader = /\.mdc?$/i.test(location) } = {}) {
    const read = readText(location, local ? this.#realRoot : undefined);
    if ("problem" in read) return read;
    if (this.#isExcluded(location) || this.#isExcluded(read.real)) return { problem: EXCLUDED };
    const { redact = (text) => text, warn } = this.#options;
    const path = this.nameOf(read.real);
    if (read.isLossy)
      warn?.({
        code: "FILE_ENCODING",
        message: `${path} is not valid UTF-8 or UTF-16, so some of its characters were replaced.`,
        path,
      });
    const split = hasHeader ? splitHeader(read.text) : { header: undefined, source: "", body: read.text };
    const body = redact(withoutComments(split.body), toForwardSlashes(read.real))
      .replace(/^(?:[ \t]*\n)+/, "")
      .trimEnd();
    return { ...read, header: split.header, headerSource: split.source, body, hash: hashText(body) };
  }

  /** Why a file may not bring in another for the rules of the folder `owner`. `from` may be a link. */
  checkReference({ from, to, owner }: { from: string; to: string; owner: string }): string | undefined {
    const { isIgnored } = this.#options;
    const fromPath = pathWithin(this.#realRoot, from);
    const toPath = pathWithin(this.#realRoot, to);
    if (!isIgnored || fromPath === undefined || toPath === undefined) return undefined;
    // `CLAUDE.md` often imports `AGENTS.md`, which is read whether git ignores it or not.
    if (this.#rulePathsByOwner.get(owner)?.has(toPath)) return undefined;
    return findIgnoredProblem({ from: fromPath, to: toPath }, isIgnored);
  }

  nameOf(real: string): string {
    return pathWithin(this.#realRoot, real) ?? this.#fromHome(real);
  }

  /** Only the user's own rules can import from their home, so the others needn't know where it is. */
  expand(path: string): string {
    return this.#global && path.startsWith("~/") ? join(this.#global.home, path.slice(2)) : path;
  }

  #isExcluded(location: string): boolean {
    const path = pathWithin(this.root, location) ?? pathWithin(this.#realRoot, location) ?? location;
    return this.#options.exclude?.(path) ?? false;
  }

  #checkLink(path: string, { real, owner }: Pick<RuleDocument, "real" | "owner">): string | undefined {
    const link = real === join(this.#realRoot, path) ? undefined : findFirstLink(this.root, path);
    return link && this.checkReference({ from: join(this.#realRoot, link), to: real, owner });
  }

  #fromHome(location: string): string {
    const path = this.#global && pathWithin(this.#global.home, location);
    return path ? `~/${path}` : location;
  }

  #open(
    location: string,
    { path, source, problem }: Listed,
    place: Pick<RuleDocument, "owner" | "local">,
  ): RuleDocument | Unused {
    const read = problem
      ? { problem }
      : this.read(location, place, { hasHeader: source.dialect !== undefined });
    if ("problem" in read) return { path, reason: read.problem, isFault: read.problem !== EXCLUDED };
    const linkProblem = place.local && this.#checkLink(path, { real: read.real, owner: place.owner });
    if (linkProblem) return { path, reason: `it is a link, and ${linkProblem}`, isFault: true };
    return read.body === "" ? { path, reason: "it has no text" } : { ...read, ...place, path, source };
  }
}
