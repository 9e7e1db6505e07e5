import type { Extractor } from "../contract.js";
import { bundlerExtractor } from "./bundler.js";
import { cBuildsExtractor } from "./c-builds.js";
import { cargoExtractor } from "./cargo.js";
import { githubActionsExtractor } from "./ci/github-actions.js";
import { gitlabCiExtractor } from "./ci/gitlab-ci.js";
import { cmakeExtractor } from "./cmake.js";
import { composeExtractor } from "./compose.js";
import { composerExtractor } from "./composer.js";
import { contributorDocsExtractor } from "./contributor-docs.js";
import { dockerfileExtractor } from "./dockerfile.js";
import { dotnetExtractor } from "./dotnet.js";
import { goModExtractor } from "./go-mod.js";
import { gradleExtractor } from "./jvm/gradle.js";
import { mavenExtractor } from "./jvm/maven.js";
import { sbtExtractor } from "./jvm/sbt.js";
import { mixExtractor } from "./mix.js";
import { nxExtractor } from "./node/nx.js";
import { packageJsonExtractor } from "./node/package-json.js";
import { pubspecExtractor } from "./pubspec.js";
import { pythonExtractor } from "./python/project.js";
import { readmeExtractor } from "./readme.js";
import { rockspecExtractor } from "./rockspec.js";
import { swiftPackageExtractor } from "./swift-package.js";
import { syntaxCheckExtractor } from "./syntax-check.js";
import { tasksExtractor } from "./tasks.js";
import { usualCommandsExtractor } from "./usual-commands.js";

/**
 * Where two say the same thing, the earlier is quoted. A package.json beside another
 * ecosystem's manifest is mostly for assets or docs, so it comes after those.
 */
export const BUILT_IN_EXTRACTORS: readonly Extractor[] = [
  goModExtractor,
  mavenExtractor,
  gradleExtractor,
  dotnetExtractor,
  composerExtractor,
  bundlerExtractor,
  pythonExtractor,
  cargoExtractor,
  sbtExtractor,
  mixExtractor,
  pubspecExtractor,
  swiftPackageExtractor,
  rockspecExtractor,
  packageJsonExtractor,
  nxExtractor,
  cmakeExtractor,
  cBuildsExtractor,
  usualCommandsExtractor,
  readmeExtractor,
  tasksExtractor,
  contributorDocsExtractor,
  githubActionsExtractor,
  gitlabCiExtractor,
  dockerfileExtractor,
  composeExtractor,
  syntaxCheckExtractor,
];
