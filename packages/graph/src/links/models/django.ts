import { getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import {
  type Convention,
  createDefinitionEnd,
  isLineOfSubject,
  type PlacedDefinition,
} from "../convention.js";
import { splitAtFolder } from "../paths.js";
import { type Argument, type Call, findCalls, findKeyword } from "../source/calls.js";
import { findLine, readString } from "../source/source.js";

/** An operation on a model's field, index or constraint calls the model `model_name`. The others call it `name`. */
const ON_A_PART = /(?:Field|Index|Constraint)$/;
const ON_THE_MODEL = /Model|Together$|^AlterOrderWithRespectTo$/;

/** A model, and the operations on it in the migrations of its own app. */
export const djangoMigrations: Convention = {
  listSources(code, subject) {
    const { path } = subject;
    if (!path.endsWith(".py")) return [];
    if (`/${getFolder(path)}`.endsWith("/migrations")) return [path];
    const app = findAppOfModels(path);
    if (app === undefined) return [];
    const classes = code
      .definitionsOf(path)
      .filter(({ kind, start_line }) => kind === "class" && isLineOfSubject(subject, path, start_line));
    const names = classes.map(({ name }) => name);
    return code
      .listFilesWithAny(names)
      .filter((file) => file.startsWith(`${app}migrations/`) && file.endsWith(".py"));
  },

  async readEdges(code, path) {
    const source = await code.readSource(path);
    const app = splitAtFolder(path, "migrations")?.root;
    return findCalls(source, /\bmigrations\.(\w+)\(/g).flatMap((operation) => {
      const argument = findModelArgument(operation);
      const name = readString(argument?.text);
      const model = name && findModel(code, app, name);
      if (!argument || !model) return [];
      const from = { path, line: findLine(source, argument.offset), relation: "migration" };
      return [{ from, to: createDefinitionEnd(model, "model") }];
    });
  },
};

function findAppOfModels(path: string): string | undefined {
  if (`/${path}`.endsWith("/models.py")) return path.slice(0, -"models.py".length);
  return splitAtFolder(path, "models")?.root;
}

function findModelArgument(operation: Call): Argument | undefined {
  const { name, args } = operation;
  if (name === "RenameModel") return findKeyword(operation, "new_name") ?? args[1];
  if (ON_A_PART.test(name)) return findKeyword(operation, "model_name") ?? args[0];
  return ON_THE_MODEL.test(name) ? (findKeyword(operation, "name") ?? args[0]) : undefined;
}

function findModel(code: CodeReader, app: string | undefined, name: string): PlacedDefinition | undefined {
  const files = code
    .listFilesWithAll(name)
    .filter((path) => path.endsWith(".py") && findAppOfModels(path) === app);
  const [model, namesake] = files.flatMap((path) =>
    code
      .definitionsOf(path)
      .filter(
        (found) =>
          found.kind === "class" && found.depth === 0 && found.name.toLowerCase() === name.toLowerCase(),
      )
      .map((definition) => ({ path, definition })),
  );
  return namesake ? undefined : model;
}
