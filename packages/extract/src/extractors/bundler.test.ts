import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("reads a gem, and doesn't take what it is tested against for its framework", async () => {
  const { runs, said, commands } = await extract({
    Gemfile: "gemspec\ngem 'rspec'\ngem 'rails'\n# gem 'rubocop'",
    "shop.gemspec":
      "s.name = 'shop'\ns.summary = \"Sells things.\"\ns.required_ruby_version = '>= 3.1'\ns.executables = %w[shop]",
  });
  expect(runs).toEqual(["build: gem build shop.gemspec", "test: bundle exec rspec"]);
  expect(commands[1].narrow).toEqual({ runner: "rspec", prefix: "bundle exec rspec" });
  expect([...said("purpose"), ...said("toolchain"), ...said("component")]).toEqual([
    "Sells things.",
    "Needs Ruby >= 3.1",
    "Packages are managed with Bundler",
    "The program `shop` starts at `bin/shop`",
  ]);
});

it("reads a Rails application", async () => {
  const { runs, said } = await extract({
    Gemfile: 'gem "rails"\ngem "rubocop-rails-omakase"',
    "bin/rails": "",
    "test/test_helper.rb": "",
  });
  expect(runs).toEqual(["test: bin/rails test", "lint: bundle exec rubocop"]);
  expect(said("toolchain")).toContain("Uses Rails");
});
