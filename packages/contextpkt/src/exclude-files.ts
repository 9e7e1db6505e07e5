import type { Precedent } from "@gromit/fact/contract";
import type { CodeSearch, ProjectView } from "./contract.js";

type Exclude = (path: string) => boolean;

/** A declared command is memory, as a rule is, even if an agent may not open the file that it was shared in. */
const isDeclared = ({ category }: { category: string }) => category === "declared";

/** A view of the project without some files: their text, their names, and the facts taken from them. */
export function excludeFiles(view: ProjectView, exclude: Exclude): ProjectView {
  const isShown = (path: string) => !exclude(path);
  const hasShownPath = ({ path }: { path: string }) => isShown(path);

  return {
    ...view,
    ...excludeFacts(view, exclude),
    unsearched: view.unsearched?.filter(hasShownPath),
    file: (path) => (exclude(path) ? undefined : view.file(path)),
    readText: async (path) => (exclude(path) ? undefined : view.readText(path)),
    definitionsOf: (path) => (exclude(path) ? [] : view.definitionsOf(path)),
    importsOf: async (path) => (exclude(path) ? [] : (await view.importsOf(path)).filter(isShown)),
    testsFor: (path) => view.testsFor(path).filter(hasShownPath),
    async skipGuardOf(test) {
      const guard = await view.skipGuardOf?.(test);
      return guard && isShown(guard.path) ? guard : undefined;
    },
    commandsFor: async (work) =>
      (await view.commandsFor(work)).filter((command) => isDeclared(command) || isShown(command.source)),
    notesFor: async (request) =>
      ((await view.notesFor?.(request)) ?? []).filter(({ note }) => note.evidence.every(hasShownPath)),
    search: async (query, options) =>
      excludeFromSearch(await view.search(query, { ...options, exclude }), isShown),
  };
}

function excludeFromSearch(found: CodeSearch, isShown: (path: string) => boolean): CodeSearch {
  const keepShown = <Located extends { readonly path: string }>(items: readonly Located[] = []) =>
    items.filter(({ path }) => isShown(path));
  // A subject may tell of any of its commit's files.
  const keepPrecedent = (precedent?: Precedent) =>
    precedent && [...precedent.paths, ...precedent.gone].every(isShown) ? precedent : undefined;
  return {
    ...found,
    hits: keepShown(found.hits),
    tests: found.tests.filter(isShown),
    exactMatches: keepShown(found.exactMatches),
    listNamedPaths: () => found.listNamedPaths?.().filter(isShown) ?? [],
    listNamedLines: () => keepShown(found.listNamedLines?.()),
    listNamedDefinitions: () => keepShown(found.listNamedDefinitions?.()),
    listFieldOwners: () => keepShown(found.listFieldOwners?.()),
    listChangedWith: (path) => keepShown(found.listChangedWith?.(path)),
    findPrecedent: () => keepPrecedent(found.findPrecedent?.()),
    async findFamily() {
      const family = await found.findFamily?.();
      if (!family || !isShown(family.example)) return undefined;
      const precedent = keepPrecedent(family.precedent);
      return {
        ...family,
        precedent,
        registries: keepShown(family.registries),
        habits: keepShown(family.habits),
      };
    },
  };
}

/** What ties a fact to files. */
interface Origin {
  readonly source: string;
  readonly path?: string;
  readonly paths?: readonly string[];
}

function excludeFacts({ architecture, validation, glossary, risks }: ProjectView, exclude: Exclude) {
  const isShown = ({ source, path = source, paths = [] }: Origin) => ![source, path, ...paths].some(exclude);
  const listShown = (paths: readonly string[]) => paths.filter((path) => !exclude(path));

  return {
    architecture: {
      overview: architecture.overview.filter(isShown),
      modules: architecture.modules
        .filter(isShown)
        .map((module) => ({ ...module, key_files: listShown(module.key_files) })),
      dependencies: architecture.dependencies.filter(({ from, to }) => !exclude(from) && !exclude(to)),
      components: architecture.components.filter(isShown),
      notes: architecture.notes.filter(isShown),
    },
    validation: {
      commands: validation.commands.filter((command) => isDeclared(command) || isShown(command)),
    },
    glossary: { terms: glossary.terms.filter(isShown) },
    risks: { risks: risks.risks.filter(isShown), invariants: risks.invariants.filter(isShown) },
  };
}
