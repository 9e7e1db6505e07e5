import { bazel } from "./bazel.js";
import { cargo } from "./cargo/cargo.js";
import { dotnet } from "./dotnet.js";
import { go } from "./go.js";
import { JAVASCRIPT_RUNNERS } from "./javascript.js";
import { gradle } from "./jvm/gradle.js";
import { maven } from "./jvm/maven.js";
import { sbt } from "./jvm/sbt.js";
import { mix } from "./mix.js";
import { locateByPath } from "./paths.js";
import { PYTHON_RUNNERS } from "./python.js";
import { RUBY_RUNNERS } from "./ruby.js";
import type { Runner } from "./runner.js";
import { swift } from "./swift.js";

/** Before version 10 it runs only the first file that it is given. Pest and `artisan test` are built on it. */
const phpunit: Runner = {
  files: /\.php$/,
  usualNames: /Test\.php$/,
  locate: (test) =>
    /^abstract class /m.test(test.text) ? undefined : { ...locateByPath(test), isAlone: true },
};

/** Flutter's too. What is in `integration_test` needs a device. */
const dart: Runner = {
  files: /^(?!.*\bintegration_test\/).*\.dart$/,
  usualNames: /_test\.dart$/,
  locate: locateByPath,
};

export const RUNNERS: Readonly<Record<string, Runner>> = {
  ...JAVASCRIPT_RUNNERS,
  ...PYTHON_RUNNERS,
  ...RUBY_RUNNERS,
  bats: { files: /\.bats$/, usualNames: /\.bats$/, locate: locateByPath },
  bazel,
  busted: { files: /\.lua$/, usualNames: /_spec\.lua$/, locate: locateByPath },
  cargo,
  dart,
  dotnet,
  go,
  gradle,
  maven,
  mix,
  phpunit,
  sbt,
  swift,
};
