import type { FileRole } from "@gromit/fact/contract";
import { matchAny, matchInOrder } from "@gromit/text/internal";
import type { LanguageNames } from "../contract.js";
import { detectLanguage } from "./languages.js";

const folder = (names: string) => new RegExp(`(?:^|/)(?:${names})/`, "i");
const file = (names: string) => new RegExp(`(?:^|/)(?:${names})$`);
/** Below `src`, a name such as `example` or `docs` is part of the product. */
const outerFolder = (names: string) => new RegExp(`^(?:(?!src/)[^/]+/)*(?:${names})/`, "i");

/** The first row that matches decides. */
const ROLES: readonly (readonly [FileRole, RegExp])[] = [
  ["vendored", folder("node_modules|_?vendor|vendored|third[-_]?party|site-packages|\\.yarn")],
  [
    "generated",
    file("[^/]*\\.lockb?|package-lock\\.json|npm-shrinkwrap\\.json|pnpm-lock\\.yaml|go(?:\\.work)?\\.sum"),
  ],
  [
    "generated",
    /\.(?:min\.(?:js|css)|(?:js|css)\.map|pb\.(?:go|cc|h)|generated\.\w+)$|_pb2(?:_grpc)?\.pyi?$/,
  ],
  ["generated", file("(?:gradlew|mvnw)(?:\\.bat|\\.cmd)?|[^/]*\\.(?:Designer|g)\\.cs")],
  // C and C++ libraries are often offered as one file, pasted together from their sources.
  ["generated", /^dist\/|(?:^|\/)(?:__generated__|single_include)\/|amalgamat\w{1,255}\.[ch](?:pp)?$/],
  ["test", /[._-](?:test|spec)s?(?:-d)?\.(?:[cm]?[jt]sx?|go|py|rb|rs|exs|dart|c|cc|cpp)$|\.snap$/],
  [
    "test",
    file(
      "test_[^/]*\\.(?:py|rb|c|cc|cpp)|conftest\\.py|tests\\.(?:py|rs)|\\w+Tests?\\.(?:java|kt|cs|php|swift)",
    ),
  ],
  [
    "test",
    folder("tests?|__tests?\\w*__|__mocks__|testdata|fixtures?|e2e|[^/]+[._-]tests|[^/]+\\.(?:test|specs)"),
  ],
  // Gradle's source sets, and .NET's test projects.
  ["test", /(?:^|\/)(?:src\/(?:[a-z]\w*Test|testFixtures)|[^/]+\.\w*Tests)\//],
  ["test", /^(?=.*\.(?:rb|[jt]s)$)(?:.*\/)?specs?\//],
  [
    "example",
    outerFolder(
      "_?examples?|samples?|demos?|playgrounds?|bench|benches|benchmarks?|fuzz|fuzzing|template-[^/]+",
    ),
  ],
  ["docs", /^(?:docs?|documentation|website)\//i],
  [
    "config",
    file(
      "[^/]+\\.config(?:\\.\\w+)?\\.[cm]?[jt]s|\\.\\w+rc\\.[cm]?js|Gruntfile\\.js|gulpfile\\.js|setup\\.py|noxfile\\.py|[^/]+\\.gradle\\.kts",
    ),
  ],
  ["config", /(?:^|\/)(?:requirements|constraints)[^/]*(?:\/[^/]+)?\.txt$|^\.[^/]+\/(?!.*\.mdc?$)/],
];

const GENERATED_MARK =
  // bounded input: only a file's first HEADER_LENGTH characters are searched.
  matchInOrder(
    [
      /^\W{1,8}/,
      matchAny([
        /Code generated .* DO NOT EDIT/,
        /@generated\b/,
        /.*\b(?:auto-?)?generated\b.*\bdo not (?:edit|modify)/,
      ]),
    ],
    "im",
  );
const HEADER_LENGTH = 600;
/** C and C++ share `.h`. */
const ONLY_CPP = /^[ \t]*(?:namespace(?: \w+)? *\{|template ?<|class \w[^;\n]{0,1000}[{:])/m;

/** A file's language and role, from its path and, if it is text, its content. */
export function classify(
  path: string,
  text = "",
  languages?: LanguageNames,
): { language: string; role: FileRole } {
  const named = languages?.identify(path, text);
  const usual = named ? { language: named.language, role: "source" as const } : detectLanguage(path);
  const roleByPath = ROLES.find(([, pattern]) => pattern.test(path))?.[0] ?? usual.role;
  const isTest = named?.isTest && roleByPath !== "vendored" && roleByPath !== "generated";
  const role = isTest ? "test" : roleByPath;
  const isGenerated = role === "source" && GENERATED_MARK.test(text.slice(0, HEADER_LENGTH));
  const isCppHeader = usual.language === "C" && path.endsWith(".h") && ONLY_CPP.test(text);
  return { language: isCppHeader ? "C++" : usual.language, role: isGenerated ? "generated" : role };
}
