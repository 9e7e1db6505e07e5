// The import rules of docs/architecture.md.

/** Anyone may import these. */
const LEAVES = "errors|text|files|fact|patch|toml";
/** Heavy to install, so a sibling declares the narrow port that it needs instead. */
const HEAVY = "outline|search|repo|models";
/** As pure as a leaf, for the packages above it. */
const KERNEL = "plan";
/** Lowest first. */
const LAYERS = [
  LEAVES,
  "workspace|projectcell|artifact|artifact-sqlite|doctrine|provenance",
  "outline|graph|search|repo|extract|insights|proof|conventions|plugins|infer",
  "guide|contextpkt",
  "memory",
  "mcp|hosts|models|process|plan|router",
  "plan-server|plan-host|agent",
  "terminal",
];

/** A long one is in parts, in a folder beside it. */
const CONTRACT = "/src/contract[./]";
const TESTS = "\\.test\\.ts$|^packages/testing/|/testing\\.ts$";
const below = { path: "^packages/(?!memory/)([^/]+)/", pathNot: TESTS };

const rules = [
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-unresolved", from: {}, to: { couldNotResolve: true } },
  {
    name: "only-memory-and-apps-wire",
    comment: "Take a sibling's types from its contract, and have the implementation handed in.",
    from: { ...below, path: "^packages/(?!memory/|artifact-sqlite/)([^/]+)/" },
    to: { path: "^packages/", pathNot: `^packages/($1|${LEAVES}|${KERNEL})/|/src/contract\\.ts$` },
  },
  {
    name: "a-backend-builds-only-on-artifact",
    from: { path: "^packages/artifact-sqlite/", pathNot: TESTS },
    to: {
      path: "^packages/",
      pathNot: `^packages/(artifact|artifact-sqlite|${LEAVES})/|/src/contract\\.ts$`,
    },
  },
  {
    name: "nothing-of-ours-loads-sqlite",
    comment: "It is a native module, for tools that ask for it.",
    from: { pathNot: `^packages/artifact-sqlite/|${TESTS}` },
    to: { path: "^packages/artifact-sqlite/" },
  },
  {
    name: "ports-for-heavy-siblings",
    comment: "The agent is of no use without `models`, so it takes that contract as it is.",
    from: { ...below, path: "^packages/(?!memory/|agent/)([^/]+)/" },
    to: { path: `^packages/(${HEAVY})/`, pathNot: "^packages/$1/" },
  },
  {
    name: "contracts-import-contracts",
    from: { path: CONTRACT },
    to: { pathNot: `${CONTRACT}|/node_modules/zod/` },
  },
  {
    name: "public-entries-only",
    from: { path: "^((?:packages|apps)/[^/]+)/" },
    to: { path: "^(packages|apps)/", pathNot: "^$1/", dependencyTypes: ["local"] },
  },
  {
    name: "declared-dependencies-only",
    from: { pathNot: TESTS },
    to: { dependencyTypes: ["npm-no-pkg", "npm-unknown"] },
  },
  { name: "no-test-code-in-sources", from: { pathNot: TESTS }, to: { path: TESTS } },
  {
    name: "few-places-start-programs",
    from: {
      path: "^packages/",
      pathNot: `${TESTS}|^packages/repo/src/git/run-git\\.ts$|^packages/(process|terminal)/`,
    },
    to: { path: "^(node:)?child_process$" },
  },
  // This also keeps any package that is not listed, such as a model provider's, out of memory.
  ...LAYERS.map((layer, at) => ({
    name: `layer-${at}-imports-nothing-above`,
    from: { path: `^packages/(${layer})/`, pathNot: TESTS },
    to: { path: "^(packages|apps)/", pathNot: `^packages/(${LAYERS.slice(0, at + 1).join("|")})/` },
  })),
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages|apps)/[^/]+/(dist/|node_modules/|tsup\\.)" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["gromit-source", "import", "node", "default"],
    },
  },
};
