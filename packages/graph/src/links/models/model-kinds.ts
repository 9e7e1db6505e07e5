import { posix } from "node:path";
import { getFileName, getFolder, isWithin } from "@gromit/text/internal";
import { getBareName } from "@gromit/text/internal/source";
import type { CodeReader } from "../code-reader.js";
import { holdsLine } from "../convention.js";
import { readTableNameMethods } from "../names/go.js";
import { pluralize, toSnakeCase } from "../names/inflect.js";
import { findFolderWith, getExtension, isTest, splitAtFolder } from "../paths.js";
import { findBlocks, readLines } from "../source/blocks.js";
import { findLine, findMatches, type Source } from "../source/source.js";

export interface Model {
  readonly name: string;
  readonly line: number;
  /** The names that its table may have. */
  readonly tables: readonly string[];
}

/** How one framework's models get their tables. */
export interface ModelKind {
  isModelFile(path: string): boolean;
  /** Where a file is named after its class, the word with which a model names another table than its own. */
  readonly tableSetting?: string;
  /** Whether a file of statements is about this model's database, and not another application's. */
  ownsStatements(code: CodeReader, modelPath: string, path: string): boolean;
  readModels(code: CodeReader, source: Source): Model[];
}

const rails: ModelKind = {
  tableSetting: "table_name",
  isModelFile: (path) => path.endsWith(".rb") && splitAtFolder(path, "app/models") !== undefined,
  ownsStatements: (_code, model, path) => path.startsWith(`${splitAtFolder(model, "app/models")?.root}db/`),
  readModels: (code, source) =>
    listClasses(code, source).flatMap(({ name, line, body }) => {
      const table = /\bself\.table_name = [:"']([\w.]+)/.exec(body)?.[1];
      if (table) return [{ name, line, tables: [getBareName(table)] }];
      const isRecord = /^.*< (?:::)?(?:ApplicationRecord|ActiveRecord::Base)\b/.test(body);
      if (!isRecord || body.includes("abstract_class")) return [];
      // A class in a namespace usually has its prefix, and the bare name may be another model's.
      const namespace = getFolder(splitAtFolder(source.path, "app/models")?.rest ?? "");
      const prefix = namespace === "." ? "" : `${namespace.replaceAll("/", "_")}_`;
      return [{ name, line, tables: [prefix + nameTable(name)] }];
    }),
};

const laravel: ModelKind = {
  tableSetting: "table",
  isModelFile: (path) =>
    path.endsWith(".php") && !/\.blade\.php$|(?:^|\/)database\//.test(path) && !isTest(path),
  ownsStatements(code, model, path) {
    const root = findFolderWith(code, model, ["composer.json", "artisan"]) ?? ".";
    return path.startsWith(root === "." ? "database/" : `${root}/database/`);
  },
  readModels: (code, source) =>
    listClasses(code, source).flatMap(({ name, line, body }) => {
      const table = /\bprotected \$table = ["']([\w.]+)["']/.exec(body)?.[1];
      if (table) return [{ name, line, tables: [getBareName(table)] }];
      const parent = /\bextends ([\w\\]+)/.exec(body)?.[1] ?? "";
      const isInModels = parent !== "" && source.path.includes("/Models/");
      const isModel = isInModels || /(?:Model|Authenticatable|Eloquent)$/.test(parent);
      if (!isModel || /\babstract class\b|\$table =/.test(body)) return [];
      return [{ name, line, tables: [nameTable(name)] }];
    }),
};

const prisma: ModelKind = {
  isModelFile: (path) => path.endsWith(".prisma"),
  ownsStatements(_code, model, path) {
    // A schema of several files may keep them in a folder beside the migrations.
    const folders = [getFolder(model), getFolder(model).replace(/\/(?:schema|models)$/, "")];
    return (
      path.endsWith(".sql") && folders.some((folder) => isWithin(path, posix.join(folder, "migrations")))
    );
  },
  readModels: (code, source) =>
    code
      .definitionsOf(source.path)
      .filter(({ kind }) => kind === "model")
      .map(({ name, start_line, end_line }) => {
        const mapped = /@@map\((?:name: )?"([^"\n]+)"/.exec(readLines(source, start_line, end_line))?.[1];
        return { name, line: start_line, tables: [mapped ?? name] };
      }),
};

const GO_DATABASE_MARK = /\b(?:db|gorm|bun|pg|xorm|boil):"|\bgorm\.Model\b/;
/** Where a struct with no such mark is taken for a row. Elsewhere a namesake is likelier a request or a reply. */
const GO_MODEL_FOLDERS = ["model", "models", "store", "entity", "entities", "db", "database", "sqlc"];

const go: ModelKind = {
  isModelFile: (path) => path.endsWith(".go") && !/(?:_test|\.pb)\.go$/.test(path),
  ownsStatements(code, model, path) {
    const root = findFolderWith(code, model, ["go.mod"]) ?? ".";
    const isInModule = isWithin(path, root) && (findFolderWith(code, path, ["go.mod"]) ?? ".") === root;
    return getExtension(path) === "sql" && isInModule;
  },
  readModels(_code, source) {
    const namedTables = readTableNameMethods(source);
    const isInModelFolder = GO_MODEL_FOLDERS.includes(getFileName(getFolder(source.path)));
    return findBlocks(source, /^(type) (\w+) struct \{/gm).flatMap(
      ({ name, start_line: line, open, close }) => {
        const body = source.code.slice(open, close);
        const table = namedTables.get(name) ?? /\bbun:"table:([\w.]+)/.exec(body)?.[1];
        if (table) return [{ name, line, tables: [getBareName(table)] }];
        const isModel = GO_DATABASE_MARK.test(body) || (isInModelFolder && /^[A-Z]/.test(name));
        return isModel ? [{ name, line, tables: [nameTable(name), toSnakeCase(name)] }] : [];
      },
    );
  },
};

const ecto: ModelKind = {
  isModelFile: (path) => path.endsWith(".ex") && !isTest(path),
  ownsStatements(code, model, path) {
    const root = findFolderWith(code, model, ["mix.exs"]) ?? ".";
    return isWithin(path, posix.join(root, "priv"));
  },
  readModels: (code, source) =>
    findMatches(source, /(?<![\w.])(?:typed_)?schema[ (]"(\w+)"/g).flatMap(({ 1: table = "", index }) => {
      const line = findLine(source, index);
      const module = code
        .definitionsOf(source.path)
        .findLast((each) => each.kind === "module" && holdsLine(each, line));
      return module ? [{ name: module.name, line: module.start_line, tables: [table] }] : [];
    }),
};

export const MODEL_KINDS = [rails, laravel, prisma, go, ecto];

function nameTable(className: string): string {
  return pluralize(toSnakeCase(className));
}

function listClasses(code: CodeReader, source: Source): { name: string; line: number; body: string }[] {
  const classes = code.definitionsOf(source.path).filter(({ kind }) => kind === "class");
  return classes.map(({ name, start_line, end_line }) => ({
    name,
    line: start_line,
    body: readLines(source, start_line, end_line),
  }));
}
