import type { LinkSubject } from "../../contract/links.js";
import type { CodeReader } from "../code-reader.js";
import { type Convention, type Edge, isLineOfSubject } from "../convention.js";
import { foldName, singularize } from "../names/inflect.js";
import { getExtension, getStem } from "../paths.js";
import type { Model, ModelKind } from "./model-kinds.js";
import { readTableStatements } from "./table-statements.js";

/** A model, and the statements on its table in migrations and schemas. */
export function createTableConvention(kind: ModelKind): Convention {
  return {
    async listSources(code, subject) {
      const { path } = subject;
      if (kind.isModelFile(path)) return [path];
      if (!mayHoldStatements(path)) return [];
      const statements = readTableStatements(await code.readSource(path));
      const own = statements.filter(({ line }) => isLineOfSubject(subject, path, line));
      return [...new Set(own.map(({ table }) => table))]
        .flatMap((table) => listPossibleModels(code, kind, table))
        .filter((model) => kind.isModelFile(model) && kind.ownsStatements(code, model, path));
    },

    async readEdges(code, path, subject) {
      const edges: Edge[] = [];
      for (const model of kind.readModels(code, await code.readSource(path))) {
        if (path === subject.path && !isLineOfSubject(subject, path, model.line)) continue;
        const files = listStatementFiles(code, path, model, subject);
        for (const file of files.filter((candidate) => kind.ownsStatements(code, path, candidate)))
          edges.push(...(await readModelEdges(code, path, model, file)));
      }
      return edges;
    },
  };
}

function mayHoldStatements(path: string): boolean {
  const extension = getExtension(path);
  if (extension === "exs") return path.includes("migrations/");
  return extension === "sql" || (["rb", "php"].includes(extension) && /(?:^|\/)(?:db|database)\//.test(path));
}

function listPossibleModels(code: CodeReader, { tableSetting }: ModelKind, table: string): readonly string[] {
  // A namespace may have given the table a prefix.
  const parts = singularize(table.toLowerCase()).split("_");
  const classNames = [foldName(table), ...parts.map((_, index) => parts.slice(index).join(""))].filter(
    Boolean,
  );
  if (!tableSetting) return code.listFilesWithAny([table, ...classNames]);
  const named = code
    .listFilesWithAny(classNames)
    .filter((path) => classNames.includes(foldName(getStem(path))));
  return [...named, ...code.listFilesWithAll(table, tableSetting)];
}

function listStatementFiles(
  code: CodeReader,
  path: string,
  model: Model,
  subject: LinkSubject,
): readonly string[] {
  return path === subject.path
    ? code.listFilesWithAny(model.tables).filter(mayHoldStatements)
    : [subject.path];
}

async function readModelEdges(code: CodeReader, path: string, model: Model, file: string): Promise<Edge[]> {
  const tables = model.tables.map((table) => table.toLowerCase());
  const isSchema = !/migrat/i.test(file) || /(?:^|\/)(?:schema|structure|latest)\.\w+$/i.test(file);
  return readTableStatements(await code.readSource(file))
    .filter(({ table }) => tables.includes(table.toLowerCase()))
    .map(({ line }) => ({
      from: { path, line: model.line, relation: "model", name: model.name },
      to: { path: file, line, relation: isSchema ? "schema" : "migration" },
    }));
}
