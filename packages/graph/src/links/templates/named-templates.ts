import { matchReferences, type TemplateReference } from "@gromit/text/internal/source";
import type { CodeReader } from "../code-reader.js";
import { type Convention, isLineOfSubject } from "../convention.js";
import { findLine, type Source } from "../source/source.js";

export { matchReferences, type TemplateReference };

/** How one framework's code and templates name other templates. */
export interface TemplateEngine {
  /** Whether a file is of a kind that names templates. */
  isSource(path: string): boolean;
  /** For a template, texts such that a reference to it holds all the words of one. None for any other file. */
  listSearchTexts(path: string): readonly string[];
  readReferences(source: Source): TemplateReference[];
  resolve(code: CodeReader, from: string, name: string): readonly string[];
}

export function createTemplateConvention(engine: TemplateEngine): Convention {
  return {
    listSources(code, { path }) {
      const mentioning = code.listFilesWithAny(engine.listSearchTexts(path));
      return [path, ...mentioning].filter(engine.isSource);
    },

    async readEdges(code, path, subject) {
      const source = await code.readSource(path);
      const relation = engine.listSearchTexts(path).length === 0 ? "view" : "template";
      return engine.readReferences(source).flatMap(({ name, offset }) => {
        const line = findLine(source, offset);
        if (path === subject.path && !isLineOfSubject(subject, path, line)) return [];
        return engine.resolve(code, path, name).map((template) => ({
          from: { path, line, relation },
          to: { path: template, line: 1, relation: "template" },
        }));
      });
    },
  };
}
