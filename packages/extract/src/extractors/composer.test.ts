import { expect, it } from "vitest";
import { extract } from "./testing.js";

it.each([
  [{ "require-dev": { "phpunit/phpunit": "*" } }, "vendor/bin/phpunit"],
  [{ "require-dev": { "symfony/phpunit-bridge": "*" } }, "vendor/bin/simple-phpunit"],
  [
    { "require-dev": { "phpunit/phpunit": "*", "pestphp/pest": "*" }, config: { "bin-dir": "tools/" } },
    "tools/pest",
  ],
])("finds the program that runs the tests of %j", async (manifest, prefix) => {
  const { commands } = await extract({ "composer.json": manifest });
  expect(commands).toMatchObject([{ run: prefix, narrow: { runner: "phpunit", prefix } }]);
});

it("reads the toolchain", async () => {
  const { said } = await extract({
    "composer.json": { require: { php: "^8.2", "laravel/framework": "^12" } },
  });
  expect(said("toolchain")).toEqual(["Needs PHP ^8.2", "Packages are managed with Composer", "Uses Laravel"]);
});
