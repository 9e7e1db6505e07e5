// A definition as its outline lists it, joined to its declaration among its file's bindings.

import type { LocatedDefinition } from "@gromit/fact/contract";
import type { Declaration, Definition } from "@gromit/fact/internal";
import { qualifyName } from "@gromit/fact/internal/uses";
import { countBefore, indexBy } from "@gromit/text/internal";
import type { BindableCode, BoundFile } from "../binding/code.js";
import { identifySymbol, toDeclared } from "../binding/declarations.js";
import { type Declared, isTypeScope } from "../binding/values.js";
import { type IndexedOutline, indexOutline } from "./indexed-outline.js";

export interface Subject extends LocatedDefinition {
  /** Absent if the file has no bindings, or they lack it. */
  readonly declared?: Declared;
  /** The other definitions of the same thing. */
  readonly otherParts?: readonly Subject[];
}

const NO_SUBJECTS = new Set(["alias", "narrowing", "extension"]);

export function locate({
  path,
  name,
  owner,
  kind,
  start_line,
  end_line,
}: LocatedDefinition): LocatedDefinition {
  return { path, name, owner, kind, start_line, end_line };
}

/** Equal for the definitions of one thing. */
export function identifySubject({ declared, path, name, start_line }: Subject): string {
  return declared ? identifySymbol(declared) : `${path}\n${name}\nline ${start_line}`;
}

/** A file's definitions of a name, in order of line: those of its outline, and fields and signatures too. */
function listSubjects(
  { path, file, outline }: { path: string; file?: BoundFile; outline: IndexedOutline },
  name: string,
): Subject[] {
  const unmatched = (file?.getName(name).declarations ?? [])
    .filter(({ kind }) => !NO_SUBJECTS.has(kind))
    .sort((left, right) => left.line - right.line);
  // `void value(int value)` declares its name twice on one line.
  const isParameter = ({ kind, scope, line }: Declaration) =>
    kind === "variable" &&
    file?.getScope(scope).kind === "function" &&
    unmatched.some((other) => other.line === line && other.kind !== kind);
  const subjects: Subject[] = [];
  for (const definition of outline.listNamed(name)) {
    if (file && definition.kind === "impl") continue;
    const { kind, start_line, end_line } = definition;
    const place = unmatched.findIndex(
      (each) => start_line <= each.line && each.line <= end_line && !isParameter(each),
    );
    const [declared] = file && place !== -1 ? toDeclared(file, name, unmatched.splice(place, 1)) : [];
    const owner = (declared && findOwnerName(declared)) ?? outline.findEnclosing(definition)?.name ?? null;
    subjects.push({ path, name, owner, kind, start_line, end_line, declared });
  }
  const beyondOutline = file
    ? toDeclared(
        file,
        name,
        unmatched.filter((each) => isNotable(file, each)),
      )
    : [];
  return [...subjects, ...beyondOutline.map(describeDeclared)].sort(
    (left, right) => left.start_line - right.start_line,
  );
}

/** Locals, and the keys of a literal, are nothing that another file could ask about. */
function isNotable(file: BoundFile, { kind, scope, isImplicit }: Declaration): boolean {
  const home = file.getScope(scope);
  if (isImplicit || kind === "type-parameter") return false;
  if (home.kind === "object") return kind === "function";
  if (isTypeScope(home)) return home.name !== undefined;
  return home.kind === "namespace" || home.kind === "extension";
}

function findOwnerName({ file, declaration }: Declared): string | undefined {
  const home = file.getScope(declaration.scope);
  return isTypeScope(home) || home.kind === "extension" || home.kind === "object" ? home.name : undefined;
}

function describeDeclared(declared: Declared): Subject {
  const { file, name, declaration } = declared;
  const { line, endLine = line } = declaration;
  const owner = findOwnerName(declared) ?? null;
  return {
    path: file.path,
    name,
    owner,
    kind: nameKind(declaration, owner),
    start_line: line,
    end_line: endLine,
    declared,
  };
}

function nameKind({ kind }: Declaration, owner: string | null): string {
  if (kind === "variable") return owner === null ? "variable" : "field";
  if (kind === "type" || kind === "type-alias") return "type";
  if (kind === "namespace") return kind;
  return owner === null ? "function" : "method";
}

/** Finds subjects, and keeps them, since each use in a file asks what it is in. */
export function createSubjectFinder(code: BindableCode) {
  const outlines = new Map<string, IndexedOutline>();
  const subjectsByName = new Map<string, Subject[]>();

  function openOutline(path: string): IndexedOutline {
    const outline = outlines.get(path) ?? indexOutline(code.definitionsOf(path));
    outlines.set(path, outline);
    return outline;
  }

  async function findNamed(path: string, name: string): Promise<Subject[]> {
    const key = `${path}\n${name}`;
    const subjects =
      subjectsByName.get(key) ??
      listSubjects({ path, file: await code.openBindings(path), outline: openOutline(path) }, name);
    subjectsByName.set(key, subjects);
    return subjects;
  }

  async function findOutlined(path: string, { name, start_line }: Definition): Promise<Subject | undefined> {
    const named = await findNamed(path, name);
    const subject = named[countBefore(named, start_line, (each) => each.start_line)];
    return subject?.start_line === start_line ? subject : undefined;
  }

  /** The innermost definition that holds a line. A schema's field counts as a part of its type. */
  function findHolder(path: string, line: number): Definition | undefined {
    const outline = openOutline(path);
    const holder = outline.findAround(line);
    const outer = holder && code.findFormat(path) && outline.findEnclosing(holder);
    const isPart = outer && code.findFormat(path)?.isDetail({ kind: holder.kind, owner: outer.name });
    return isPart && outer.kind !== holder.kind ? outer : holder;
  }

  async function findAround(path: string, line: number): Promise<Subject | undefined> {
    const holder = findHolder(path, line);
    return holder && findOutlined(path, holder);
  }

  return {
    getOutline: code.definitionsOf,
    findNamed,
    findOutlined,
    findAround,

    isOutlined: (path: string, name: string) => openOutline(path).listNamed(name).length > 0,

    /** The qualified name of the definition around a line. */
    async nameAround(path: string, line: number): Promise<string | null> {
      const holder = findHolder(path, line);
      if (!holder) return null;
      // Looking its name up would read whatever else has that word, and the outline may tell as much.
      const subject = (await code.openBindings(path))?.dialect.hasOwnersAround
        ? { name: holder.name, owner: openOutline(path).findEnclosing(holder)?.name ?? null }
        : await findOutlined(path, holder);
      return subject ? qualifyName(subject) : null;
    },

    async findDeclared({ file, name, declaration }: Declared): Promise<Subject | undefined> {
      return (await findNamed(file.path, name)).find(({ declared }) => declared?.declaration === declaration);
    },
  };
}

export type SubjectFinder = ReturnType<typeof createSubjectFinder>;

/** One subject for each thing. Of a signature and its body, or a getter and its setter, the fullest stands for all. */
export function mergeSubjects(subjects: readonly Subject[]): Subject[] {
  return [...indexBy(subjects, (subject) => [identifySubject(subject)]).values()].map((parts) => {
    const isFuller = (part: Subject, other: Subject) =>
      part.declared?.declaration.kind !== "variable" && measure(part) > measure(other);
    const fullest = parts.reduce((chosen, part) => (isFuller(part, chosen) ? part : chosen));
    // Each later `self.x = …` is a use.
    const otherParts = parts.filter((part) => part !== fullest && !part.declared?.declaration.isAssignment);
    return otherParts.length > 0 ? { ...fullest, otherParts } : fullest;
  });
}

const measure = ({ start_line, end_line }: Subject) => end_line - start_line;
