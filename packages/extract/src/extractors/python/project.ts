import { posix } from "node:path";
import { getFolder, getTable, getTexts, listFilesBelow } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles } from "../../commands/project-files.js";
import type { ExtractContext, Extractor } from "../../contract.js";
import { type Found, readCode } from "../../formats/code.js";
import { parseIni } from "../../formats/ini.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import { parseToml } from "../../formats/toml.js";
import { frameworkFacts } from "../frameworks.js";
import { citeKey, packageManagerFact } from "../manifest-facts.js";
import { readMembers } from "../members.js";
import { ownFiles } from "../own-files.js";
import { fromSetupPy, identity } from "./identity.js";
import { chooseManager, PYTHON_MANAGER_INPUTS } from "./manager.js";
import { declaredRequirements, toPackageName } from "./requirements.js";
import { listTestCommands, TEST_FILES } from "./test-commands.js";
import { LINTER_FILES, listLintCommands } from "./tools.js";

const MARKERS = [
  "pyproject.toml",
  "setup.cfg",
  "setup.py",
  "requirements.txt",
  "requirements-dev.txt",
  "requirements-test.txt",
  "dev-requirements.txt",
  "Pipfile",
  "pytest.ini",
  "manage.py",
];
const REQUIREMENTS = /^(?:(?=[\w-]*requirements)[\w.-]+|requirements\/[^/]+)\.(?:txt|in)$/;
const FOR_RUNNING = /(?:^|\/)(?:requirements|base|common|prod\w*)\.\w+$/;

export const pythonExtractor: Extractor = {
  name: "python",
  version: "4",
  inputs: [
    ...PYTHON_MANAGER_INPUTS,
    `**/{tox.ini,${[...MARKERS, ...TEST_FILES, ...LINTER_FILES].join(",")}}`,
    "**/{*requirements*,requirements/*}.{txt,in}",
  ],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const manifests = await readMembers(context, {
      name: "pyproject.toml",
      parse: parseToml,
      membersOf: ({ value }) => ({
        include: [...getTexts(value, "tool", "uv", "workspace", "members"), ...hatchMembers(value)],
        exclude: getTexts(value, "tool", "uv", "workspace", "exclude"),
      }),
    });
    const own = new Set(ownFiles(context.repo, ...MARKERS).map(getFolder));
    const facts = manifests.flatMap((manifest) =>
      own.has(getFolder(manifest.path)) ? [] : identity(manifest),
    );
    const dependencies: Found[] = [];
    for (const cwd of own) {
      const manifest = manifests.find(({ path }) => getFolder(path) === cwd);
      const found = await readProject(cwd, manifest, { ...context, project });
      facts.push(...found.facts);
      for (const dependency of found.dependencies) dependencies.push(dependency);
    }
    return [...facts, ...frameworkFacts("python", dependencies)];
  },
};

function hatchMembers(manifest: unknown): string[] {
  return Object.values(getTable(manifest, "tool", "hatch", "envs")).flatMap((each) =>
    getTexts(each, "workspace", "members"),
  );
}

async function readProject(
  cwd: string,
  pyproject: Parsed | undefined,
  context: ExtractContext & { project: ProjectFiles },
) {
  const { repo, project } = context;
  const findFile = (names: readonly string[]) =>
    names
      .filter((name) => project.has(cwd, name))
      .map((name) => ({ path: posix.join(cwd, name), start_line: 1 }))[0];
  const setupCfg =
    findFile(["setup.cfg"]) && (await readParsed(context, posix.join(cwd, "setup.cfg"), parseIni));
  const toxIni = findFile(["tox.ini"]) && (await readParsed({ repo }, posix.join(cwd, "tox.ini"), parseIni));
  const setupPy = findFile(["setup.py"]) && (await readCode(repo, posix.join(cwd, "setup.py"), "#"));
  const settings = [pyproject, setupCfg, toxIni].flatMap((file) => file ?? []);

  const listed: Found[] = [];
  for (const { path } of listFilesBelow(repo, cwd).filter((file) =>
    REQUIREMENTS.test(posix.relative(cwd, file.path)),
  ))
    for (const line of (await readCode(repo, path, "#")).findAll(/^[ \t]*\w.*/m))
      listed.push(toPackageName(line));
  const declared = settings.map(declaredRequirements);
  const requirements = [...declared.flatMap(({ all }) => all), ...listed];

  const manager = chooseManager(cwd, pyproject?.value, project);
  const stated = [
    pyproject && identity(pyproject),
    setupCfg && identity(setupCfg),
    setupPy && fromSetupPy(setupPy),
  ];
  const named = stated.find((facts) => facts?.some(({ kind }) => kind === "package"));
  // Settings for a linter don't make a Python project.
  const marker = named?.[0]?.evidence[0] ?? requirements[0]?.evidence ?? findFile(["setup.py", "Pipfile"]);
  const backend = pyproject?.value["build-system"]
    ? citeKey(pyproject, "build-system")
    : findFile(["setup.py"]);
  const isPackage = getTable(pyproject?.value, "tool", "poetry")["package-mode"] !== false;
  // Without a backend, uv installs only the dependencies.
  const isInstalled = isPackage && (backend !== undefined || (named !== undefined && manager.name !== "uv"));
  const python = {
    cwd,
    manager,
    settings,
    requirements,
    findFile,
    isInstalled,
  };
  return {
    facts: [
      ...(named ?? []),
      ...(marker ? packageManagerFact(manager.name, marker) : []),
      ...(await listTestCommands(python, project)),
      ...listLintCommands(python),
      ...(backend && isPackage ? defaultCommand("build", manager.build, backend) : []),
    ],
    dependencies: [
      ...declared.flatMap(({ runtime }) => runtime),
      ...listed.filter(({ evidence }) => FOR_RUNNING.test(evidence.path)),
    ],
  };
}
