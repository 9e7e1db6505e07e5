import { locateByPath } from "./paths.js";
import type { Runner } from "./runner.js";

const files = /\.rb$/;
const usualNames = /_test\.rb$|(?:^|\/)test_(?!helper)[^/]+\.rb$/;
const HELPERS = ["test/test_helper.rb", "test/helper.rb"];
const STARTS_TESTS = /\brequire[ (]["'](?:\w+\/autorun|test[/-]unit)["']/;

export const RUBY_RUNNERS: Readonly<Record<string, Runner>> = {
  rspec: { files, usualNames: /_spec\.rb$/, locate: locateByPath },
  rails: {
    files,
    usualNames: /_test\.rb$/,
    locate: (test) => ({ ...locateByPath(test), isOutsideWhole: test.path.startsWith("test/system/") }),
  },
  /** A `Rake::TestTask`, which keeps the load path and the set-up that the Rakefile gives it. */
  rake: { files, usualNames, locate: ({ path }) => ({ names: [`TEST=${path}`], isAlone: true }) },
  minitest: {
    files,
    usualNames,
    // Unless something starts them, Ruby only defines the tests.
    async locate(test) {
      const texts = [test.text, ...(await Promise.all(HELPERS.map(test.readText)))];
      return texts.some((text) => STARTS_TESTS.test(text ?? ""))
        ? { ...locateByPath(test), isAlone: true }
        : undefined;
    },
  },
};
