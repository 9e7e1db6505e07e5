import type { RunnerProject } from "./runner-project.js";

type Files = RunnerProject["files"];

/** The first file is the source, and the second its test. */
function createProject(name: string, prints: string, needs: readonly string[], files: Files): RunnerProject {
  const [source = "", test = ""] = Object.keys(files);
  return { name, needs, source, tests: [test], prints: [prints], files };
}

const RUBY = "module Fare\n  def self.total = 41\nend\n";
const MINITEST = {
  "lib/fare.rb": RUBY,
  "test/fare_test.rb":
    'require "minitest/autorun"\nrequire "fare"\n\nclass FareTest < Minitest::Test\n  def test_total = assert_equal(42, Fare.total)\nend\n',
};
const PHP = {
  "src/Fare.php": "<?php\nclass Fare { static function total() { return 41; } }\n",
  "tests/FareTest.php": `<?php\nrequire __DIR__ . "/../src/Fare.php";\n
class FareTest extends PHPUnit\\Framework\\TestCase { function testTotal() { $this->assertSame(42, Fare::total()); } }\n`,
};
const createMix = (tag: string, options: string) => ({
  "lib/fare.ex": "defmodule Fare do\n  def total, do: 41\nend\n",
  "test/fare_test.exs": `defmodule FareTest do\n  use ExUnit.Case\n  ${tag}\n  test "total", do: assert(Fare.total() == 42)\nend\n`,
  "test/test_helper.exs": `ExUnit.start(${options})\n`,
  "mix.exs":
    'defmodule Shop.MixProject do\n  use Mix.Project\n  def project, do: [app: :shop, version: "1.0.0"]\nend\n',
});
const createDart = (dependencies: string) => ({
  "lib/fare.dart": "int total() => 41;\n",
  "test/fare_test.dart":
    "import 'package:shop/fare.dart';\nimport 'package:test/test.dart';\n\nvoid main() => test('total', () => expect(total(), 42));\n",
  "pubspec.yaml": `name: shop\nenvironment:\n  sdk: ^3.0.0\ndev_dependencies:\n  ${dependencies}\n`,
});
const createDotnet = (declares: string, testPackage: string) => ({
  "Shop/Fare.cs": "public static class Fare { public static int Total() => 41; }\n",
  "Shop.Tests/FareTests.cs": `${declares} { [Fact] public void Charges() => Assert.Equal(42, Fare.Total()); }\n`,
  "Shop.Tests/Shop.Tests.csproj": `<Project><ItemGroup><PackageReference Include="${testPackage}" /></ItemGroup></Project>`,
  "Shop/Shop.csproj": "<Project></Project>",
  "Shop.slnx":
    '<Solution><Project Path="Shop/Shop.csproj" /><Project Path="Shop.Tests/Shop.Tests.csproj" /></Solution>',
});
/** No installer that the other runners use has these, or the libraries that they fetch. */
const NOT_RUN = ["a runner that is only checked against its documentation"];

export const OTHER_PROJECTS: readonly RunnerProject[] = [
  createProject("minitest: no manifest", "ruby -Ilib -Itest test/fare_test.rb", ["ruby"], MINITEST),
  createProject("minitest: a Gemfile", "bundle exec ruby -Ilib -Itest test/fare_test.rb", ["bundle"], {
    ...MINITEST,
    Gemfile: 'gem "minitest"\n',
  }),
  createProject("minitest: a task of Rake", "rake test TEST=test/fare_test.rb", ["rake"], {
    ...MINITEST,
    Rakefile: 'require "rake/testtask"\nRake::TestTask.new { |task| task.pattern = "test/**/*_test.rb" }\n',
  }),
  createProject("rspec: a filter by tag", "rspec spec/fare_spec.rb", ["rspec"], {
    "lib/fare.rb": RUBY,
    "spec/fare_spec.rb": 'require "fare"\n\ndescribe(Fare, :slow) { it { expect(Fare.total).to eq 42 } }\n',
    Makefile: "test:\n\trspec --tag ~slow\n",
  }),
  {
    ...createProject("rails: an application", "bin/rails test test/fare_test.rb", ["rails"], {
      ...MINITEST,
      "test/fare_test.rb":
        'require "test_helper"\nrequire "fare"\n\nclass FareTest < ActiveSupport::TestCase\n  test("total") { assert_equal 42, Fare.total }\nend\n',
      "test/test_helper.rb":
        'require_relative "../config/application"\nRails.application.initialize!\nrequire "rails/test_help"\n',
      "config/application.rb":
        'require "rails"\nrequire "action_controller/railtie"\n\nclass Shop < Rails::Application\n  config.root = File.dirname(__dir__)\n  config.eager_load = false\nend\n',
      "bin/rails":
        '#!/usr/bin/env ruby\nAPP_PATH = File.expand_path("../config/application", __dir__)\nrequire "pathname"\nrequire "rails/commands"\n',
      Gemfile: 'gem "railties"\n',
    }),
    prepare: "chmod +x bin/rails",
  },
  createProject(
    "phpunit: a script of Composer",
    "composer test -- tests/FareTest.php",
    ["composer", "phpunit"],
    { ...PHP, "composer.json": { scripts: { test: "phpunit --colors=never" } } },
  ),
  createProject("pest: a dependency", "vendor/bin/pest tests/FareTest.php", NOT_RUN, {
    ...PHP,
    "composer.json": { "require-dev": { "pestphp/pest": "*" } },
  }),
  createProject("artisan: an application", "php artisan test tests/FareTest.php", NOT_RUN, {
    ...PHP,
    artisan: "<?php\n",
    "composer.json": { "require-dev": { "phpunit/phpunit": "*", "nunomaduro/collision": "*" } },
  }),
  createProject("mix: a project", "mix test test/fare_test.exs", ["mix"], createMix("", "")),
  createProject(
    "mix: a tag that the helper excludes",
    "mix test --include slow test/fare_test.exs",
    ["mix"],
    createMix("@moduletag :slow", "exclude: [:slow]"),
  ),
  createProject("dart: a package", "dart test test/fare_test.dart", NOT_RUN, createDart("test: any")),
  createProject(
    "flutter: a package",
    "flutter test test/fare_test.dart",
    NOT_RUN,
    createDart("flutter_test: { sdk: flutter }"),
  ),
  createProject("swift: a package", "swift test --filter FareTests", ["swift"], {
    "Sources/Shop/Fare.swift": "public func total() -> Int { 41 }\n",
    "Tests/ShopTests/FareTests.swift":
      "import XCTest\nimport Shop\n\nfinal class FareTests: XCTestCase {\n  func testTotal() { XCTAssertEqual(total(), 42) }\n}\n",
    "Package.swift": `// swift-tools-version:5.5\nimport PackageDescription\n
let package = Package(name: "Shop", targets: [.target(name: "Shop"), .testTarget(name: "ShopTests", dependencies: ["Shop"])])\n`,
  }),
  createProject("busted: a project", "busted spec/fare_spec.lua", ["busted"], {
    "src/fare.lua": "return { total = function() return 41 end }\n",
    "spec/fare_spec.lua":
      'local fare = require("fare")\nit("totals", function() assert.equal(42, fare.total()) end)\n',
    ".busted": "return {}\n",
  }),
  createProject("bats: no manifest", "bats test/fare.bats", ["bats"], {
    "fare.sh": "total() { echo 41; }\n",
    "test/fare.bats": '@test "total" {\n  source ./fare.sh\n  [ "$(total)" = 42 ]\n}\n',
  }),
  createProject("bazel: a rule that lists the test", "bazel test //shop:charges", NOT_RUN, {
    "shop/fare.cc": "int Total() { return 41; }\n",
    "shop/fare_test.cc": "int Total();\nint main() { return Total() != 42; }\n",
    "shop/BUILD":
      'cc_library(name = "fare", srcs = ["fare.cc"])\n\ncc_test(name = "charges", srcs = ["fare_test.cc"], deps = [":fare"])\n',
    WORKSPACE: "",
  }),
  createProject(
    "dotnet: a class",
    "dotnet test Shop.Tests/Shop.Tests.csproj --filter 'FullyQualifiedName~FareTests'",
    NOT_RUN,
    createDotnet("public class FareTests", "xunit"),
  ),
  createProject(
    "dotnet: an abstract class",
    "dotnet test",
    NOT_RUN,
    createDotnet("public abstract class FareTests", "xunit"),
  ),
  createProject(
    "dotnet: TUnit",
    "dotnet test Shop.Tests/Shop.Tests.csproj",
    NOT_RUN,
    createDotnet("public class FareTests", "TUnit"),
  ),
];
