import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getTable, getText } from "@gromit/text/internal";
import type { Code } from "../../formats/code.js";
import type { Parsed } from "../../formats/parsed.js";
import { citeKey, packageFacts, programFact, toolchainFact } from "../manifest-facts.js";

/** What a pyproject.toml or a setup.cfg says of its package. Nothing if it names none. */
export function identity(manifest: Parsed): FactDraft[] {
  const tables =
    getFileName(manifest.path) === "setup.cfg"
      ? [["metadata"], ["options"]]
      : [["project"], ["tool", "poetry"]];
  const [name, description, python] = [
    [["name"]],
    [["description"]],
    [["requires-python"], ["python_requires"], ["dependencies", "python"]],
  ].map((choices) =>
    tables
      .flatMap((table) => choices.map((keys) => [...table, ...keys]))
      .map((keys) => ({ text: getText(manifest.value, ...keys), at: citeKey(manifest, ...keys) }))
      .find(({ text }) => text && !/^(?:file|attr):/.test(text)),
  );
  if (!name?.text) return [];
  return [
    ...packageFacts({ name: name.text, description: description?.text }, [
      name.at,
      description?.at ?? name.at,
    ]),
    ...(python ? toolchainFact(`Needs Python ${python.text}`, python.at) : []),
    ...tables.flatMap((table) =>
      Object.entries(getTable(manifest.value, ...table, "scripts")).flatMap(([program, target]) =>
        typeof target === "string"
          ? [programFact(program, target, citeKey(manifest, ...table, "scripts", program))]
          : [],
      ),
    ),
    ...[
      ...(getText(manifest.value, "options.entry_points", "console_scripts") ?? "").matchAll(
        /(?<!\S)(\S+?)\s*=\s*(\S+)/g,
      ),
    ].map(([, program = "", target = ""]) =>
      programFact(program, target, citeKey(manifest, "options.entry_points", "console_scripts")),
    ),
  ];
}

export function fromSetupPy(code: Code): FactDraft[] {
  const argument = (key: string) =>
    code.find(new RegExp(`(?:^[ \\t]+|\\bsetup\\(|, )${key}\\s*=\\s*["']([^"'\\n]+)["']`, "m"));
  const [name, python] = [argument("name"), argument("python_requires")];
  if (!name) return [];
  return [
    ...packageFacts({ name: name.text, description: argument("description")?.text }, [name.evidence]),
    ...(python ? toolchainFact(`Needs Python ${python.text}`, python.evidence) : []),
  ];
}
