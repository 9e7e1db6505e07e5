import { createWorkflow, type RunnerProject } from "./runner-project.js";

const PACKAGE = '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n';
const FARE = "pub fn fare() -> u32 { 41 }\n";
const createTest = (call: string) => `#[test]\nfn charges() { assert_eq!(${call}(), 42); }\n`;
const withTests = (attribute = "") =>
  `${FARE}\n#[cfg(test)]\nmod tests {\n${attribute}${createTest("super::fare")}}\n`;
const OUTER_TEST = `use shop::fare::fare;\n${createTest("fare")}`;
const LIBRARY = { "src/lib.rs": "pub mod fare;\n", "src/fare.rs": FARE };
const FEATURES = "[features]\nrail = []\nbus = []\n";

function createProject(
  name: string,
  prints: string,
  {
    manifest = "",
    source = "src/fare.rs",
    test = source,
    files,
  }: { manifest?: string; source?: string; test?: string; files: RunnerProject["files"] },
): RunnerProject {
  const own = { "Cargo.toml": PACKAGE + manifest, [source]: withTests() };
  return {
    name: `cargo: ${name}`,
    needs: ["cargo"],
    source,
    tests: [test],
    prints: [`cargo test ${prints}`],
    files: { ...own, ...files },
  };
}

export const CARGO_PROJECTS: readonly RunnerProject[] = [
  createProject("a module behind a feature", "--lib --features rail -- fare::", {
    manifest: FEATURES,
    files: {
      "src/lib.rs": '#[cfg(feature = "rail")]\npub mod fare;\n',
      ...createWorkflow("steps:\n  - run: cargo test --all-features"),
    },
  }),
  createProject("a test behind a feature", "--lib --features bus -- fare::", {
    manifest: FEATURES,
    files: {
      "src/lib.rs": "pub mod fare;\n",
      "src/fare.rs": withTests('#[cfg(all(feature = "bus", not(feature = "rail")))]\n'),
    },
  }),
  createProject("a file behind a feature", "--test fare --features rail", {
    manifest: FEATURES,
    test: "tests/fare.rs",
    files: { ...LIBRARY, "tests/fare.rs": `#![cfg(feature = "rail")]\n${OUTER_TEST}` },
  }),
  createProject("required features", "--test fare --features rail", {
    manifest: `${FEATURES}[[test]]\nname = "fare"\nrequired-features = ["rail"]\n`,
    test: "tests/fare.rs",
    files: { ...LIBRARY, "tests/fare.rs": OUTER_TEST },
  }),
  createProject("a module that the default features leave out", "--lib --no-default-features -- fare::", {
    manifest: `${FEATURES}default = ["rail"]\n`,
    files: { "src/lib.rs": '#[cfg(not(feature = "rail"))]\npub mod fare;\n' },
  }),
  {
    ...createProject("a flag of its own", "", {
      test: "tests/fare.rs",
      files: { ...LIBRARY, "tests/fare.rs": `#![cfg(shop_unstable)]\n${OUTER_TEST}` },
    }),
    prints: ["RUSTFLAGS='--cfg shop_unstable' cargo test --test fare"],
  },
  createProject("a test in a comment", "-- fare::", {
    files: {
      ...LIBRARY,
      "src/fare.rs": `/// \`\`\`\n/// assert_eq!(shop::fare::fare(), 42);\n/// \`\`\`\n${FARE}#[test]\nfn test_one() {}\n#[test]\nfn test_two() {}\n`,
    },
  }),
  createProject("a path attribute", "--lib -- rates::price::", {
    files: {
      "src/lib.rs": "pub mod rates;\n",
      "src/rates.rs": '// mod fare;\n#[path = "fare.rs"]\npub mod price;\n',
    },
  }),
  createProject("a library with a path of its own", "--lib -- fare::", {
    manifest: '[lib]\npath = "src/core/root.rs"\n',
    source: "src/core/fare.rs",
    files: { "src/core/root.rs": "pub mod fare;\n" },
  }),
  createProject("a program with a path of its own, beside a library", "--bin till -- fare::", {
    manifest: '[[bin]]\nname = "till"\npath = "src/cli/main.rs"\n',
    source: "src/cli/fare.rs",
    files: { "src/lib.rs": "", "src/cli/main.rs": "mod fare;\nfn main() { fare::fare(); }\n" },
  }),
  createProject("a renamed program", "--bin till", {
    manifest: '[[bin]]\nname = "till"\npath = "src/bin/fare.rs"\n',
    source: "src/bin/fare.rs",
    files: { "src/bin/fare.rs": `fn main() { fare(); }\n${withTests()}` },
  }),
  createProject("cases that another test compiles", "--test compile", {
    manifest: '[dev-dependencies]\ntrybuild = "1"\n',
    test: "tests/ui/fare.rs",
    files: {
      ...LIBRARY,
      "tests/compile.rs": '#[test]\nfn ui() { trybuild::TestCases::new().pass("tests/ui/*.rs"); }\n',
      "tests/ui/fare.rs": "use shop::fare::fare;\nfn main() { assert_eq!(fare(), 42); }\n",
    },
  }),
  createProject("tests in an example", "--example fare", {
    source: "examples/fare.rs",
    files: { "src/lib.rs": "", "examples/fare.rs": `fn main() { fare(); }\n${withTests()}` },
  }),
  createProject("a module of one large test", "--test all -- fare::", {
    test: "tests/all/fare.rs",
    files: { ...LIBRARY, "tests/all/main.rs": "mod fare;\n", "tests/all/fare.rs": OUTER_TEST },
  }),
];
