import { appliesTo } from "@gromit/fact/internal/drafts";
import { getFolder, inlineCode, plural } from "@gromit/text/internal";
import type { Check } from "./check.js";

/** Tools that keep a listing of the public API, and fail when the code departs from it. */
const BASELINES = [
  {
    glob: "**/api/**/*.api",
    listing: /^(?<module>(?:.*\/)?)api\/(?:\w+\/)?[^/]+\.api$/,
    sources: "src/{main,*Main}/**",
    remedy: (build: string) =>
      `run ${inlineCode(`./gradlew ${/abiValidation/.test(build) ? "updateLegacyAbi" : "apiDump"}`)}`,
    uses: /binary.?compatibility.?validator|apiValidation|abiValidation/i,
  },
  {
    glob: "**/PublicAPI.Unshipped.txt",
    listing: /^(?=.*PublicAPI\.Unshipped\.txt$)(?<module>(?:(?!\.?PublicAPI\b)[^/]+\/)*)/,
    sources: "**/*.cs",
    remedy: () => "list it there",
  },
  {
    glob: "**/etc/*.api.md",
    listing: /^(?<module>(?:.*\/)?)etc\/[^/]+\.api\.md$/,
    sources: "src/**",
    remedy: () => "run `api-extractor run --local`",
  },
];
const BUILD_FILES = ["build.gradle.kts", "build.gradle", "gradle/libs.versions.toml"];

export const apiBaselines: Check = {
  inputs: [...BASELINES.map(({ glob }) => glob), ...BUILD_FILES],

  async find({ repo }) {
    const build = (await Promise.all(BUILD_FILES.map((path) => repo.readText(path)))).join("\n");
    const paths = repo.files
      .filter(({ role, skipped }) => role !== "vendored" && role !== "test" && !skipped)
      .map(({ path }) => path);
    return BASELINES.flatMap(({ listing, sources, remedy, uses }) => {
      const listings = paths
        .filter((path) => listing.test(path))
        .sort((left, right) => getFolder(left).length - getFolder(right).length);
      const [first] = listings;
      if (!first || uses?.test(build) === false) return [];
      const others = listings.length > 1 ? ` and ${plural(listings.length - 1, "similar file")}` : "";
      return {
        content: `The public API is checked against ${inlineCode(first)}${others}: after changing it, ${remedy(build)}`,
        evidence: [{ path: first, start_line: 1 }],
        ...appliesTo({ globs: listings.map((path) => `${listing.exec(path)?.groups?.module}${sources}`) }),
      };
    });
  },
};
