import type { Citation, CommandKind, FactDraft } from "@gromit/fact/contract";
import { getValue } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import type { Found } from "../../formats/code.js";
import type { Parsed } from "../../formats/parsed.js";
import { citeKey } from "../manifest-facts.js";
import type { Manager } from "./manager.js";

interface Tool {
  readonly name: string;
  readonly kind: CommandKind;
  /** Files that only it reads. */
  readonly files: readonly string[];
  run(settings: unknown): string;
}

/** Best first within each kind. */
const TOOLS: readonly Tool[] = [
  {
    name: "pytest",
    kind: "test",
    files: [
      "pytest.ini",
      ".pytest.ini",
      "pytest.toml",
      "conftest.py",
      "tests/conftest.py",
      "test/conftest.py",
    ],
    run: () => "pytest",
  },
  { name: "manage.py", kind: "test", files: ["manage.py"], run: () => "python manage.py test" },
  {
    name: "ruff",
    kind: "lint",
    files: ["ruff.toml", ".ruff.toml"],
    // With `fix = true` in its settings, a plain `ruff check` rewrites files. Those in its own files aren't read.
    run: (settings) => `ruff check${!settings || getValue(settings, "fix") ? " --no-fix" : ""}`,
  },
  { name: "flake8", kind: "lint", files: [".flake8"], run: () => "flake8" },
  {
    name: "mypy",
    kind: "lint",
    files: ["mypy.ini", ".mypy.ini"],
    run: (settings) => (getValue(settings, "files") ? "mypy" : "mypy ."),
  },
];

export const TOOL_FILES = TOOLS.flatMap(({ files }) => files);

export interface PythonProject {
  readonly cwd: string;
  readonly manager: Manager;
  /** Its pyproject.toml, setup.cfg and tox.ini. */
  readonly settings: readonly Parsed[];
  readonly requirements: readonly Found[];
  fileOf(names: readonly string[]): Citation | undefined;
}

/** The usual command of each tool that the project configures or requires. */
export function toolCommands({ cwd, manager, settings, requirements, fileOf }: PythonProject): FactDraft[] {
  return TOOLS.flatMap(({ name, kind, files, run: runWith }, at) => {
    const [section] = settings.flatMap((file) =>
      (file.path.endsWith(".toml") ? [["tool", name]] : [[name], [`tool:${name}`]]).flatMap((keys) => {
        const value = getValue(file.value, ...keys);
        return value ? [{ value, evidence: citeKey(file, ...keys) }] : [];
      }),
    );
    const ownFile = fileOf(files);
    const evidence = section?.evidence ?? ownFile ?? requirements.find(({ text }) => text === name)?.evidence;
    if (!evidence) return [];
    const run = manager.run + runWith(section?.value ?? (ownFile ? undefined : {}));
    const narrow = name === "pytest" ? { runner: name, prefix: run } : undefined;
    return defaultCommand(kind, run, evidence, { name, cwd, narrow, bonus: -at / 2 });
  });
}
