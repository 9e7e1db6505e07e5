import type { CodeReader } from "../code-reader.js";
import { createDefinitionEnd, type End } from "../convention.js";

/** The methods of a controller that handle some actions. If it inherits them all, its class stands for them. */
export function findActionEnds(code: CodeReader, path: string, actions: readonly string[]): End[] {
  const definitions = code.definitionsOf(path);
  const methods = definitions.filter(({ kind, name }) => kind === "method" && actions.includes(name));
  const classes = definitions.filter(({ kind }) => kind === "class").slice(0, actions.length > 0 ? 1 : 0);
  const handlers = methods.length > 0 ? methods : classes;
  return handlers.map((definition) => createDefinitionEnd({ path, definition }, "handler"));
}

export function selectActions(
  all: readonly string[],
  only: readonly string[] | undefined,
  except: readonly string[] | undefined,
): string[] {
  return all.filter((action) => (only?.includes(action) ?? true) && !except?.includes(action));
}
