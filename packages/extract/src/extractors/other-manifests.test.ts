import { expect, it } from "vitest";
import { extract } from "./testing.js";

it.each([
  [
    {
      "mix.exs":
        '[app: :shop, description: "Sells.", elixir: "~> 1.17"]\n# {:oban, "1"}\n[{:phoenix, "~> 1.7"}, {:credo, "1"}]',
      ".formatter.exs": "[]",
    },
    ["Needs Elixir ~> 1.17", "Packages are managed with Mix", "Uses Phoenix"],
    ["test: mix test", "lint: mix credo", "lint: mix format --check-formatted", "build: mix compile"],
  ],
  [
    {
      "pubspec.yaml":
        "name: shop\ndescription: Sells.\ndependencies:\n  flutter: { sdk: flutter }\ndev_dependencies:\n  test:\n",
      ".fvmrc": "{}",
    },
    ["Packages are managed with pub", "Uses Flutter"],
    ["test: fvm flutter test", "lint: fvm flutter analyze"],
  ],
  [
    { "build.sbt": 'name := "shop"\ndescription := "Sells."\nscalaVersion := "3.3.1"\n' },
    ["Targets Scala 3.3.1", "Packages are managed with sbt"],
    ["test: sbt test", "build: sbt compile"],
  ],
  [
    {
      "shop-1.0-1.rockspec":
        'package = "shop"\ndescription = { summary = "Sells." }\ntest = { type = "busted" }\n',
    },
    ["Packages are managed with LuaRocks"],
    ["test: busted"],
  ],
])("reads %j", async (files, toolchain, commands) => {
  const { said, runs } = await extract(files);
  expect([...said("package"), ...said("purpose")]).toEqual(["The root is the package shop", "Sells."]);
  expect(said("toolchain")).toEqual(toolchain);
  expect(runs).toEqual(commands);
});

it("offers no `swift test` for a package that builds only for a phone", async () => {
  const manifest = (platform) => ({
    "Package.swift": `Package(name: "Shop", platforms: [.${platform}(.v13)], targets: [.testTarget(name: "T")])`,
  });
  expect((await extract(manifest("macOS"))).runs).toEqual(["test: swift test", "build: swift build"]);
  expect((await extract(manifest("iOS"))).runs).toEqual([]);
});

it("checks Terraform's form once, from its outermost folder", async () => {
  const { runs } = await extract({ "infra/main.tf": "", "infra/modules/db/main.tf": "" });
  expect(runs).toEqual(["lint: terraform fmt -check -recursive in infra"]);
});

it("tests the members of a workspace that its root doesn't list, or doesn't hold", async () => {
  const cargo = { "Cargo.toml": '[package]\nname = "a"\n[workspace]\n[dependencies]\nb = { path = "b" }' };
  expect((await extract(cargo)).runs[0]).toBe("test: cargo test --workspace");
  const { commands } = await extract({
    "go.mod": "module a",
    "b/go.mod": "module b",
    "go.work": "use (\n.\n./b\n)",
  });
  const [best] = commands.filter(({ kind }) => kind === "test").sort((left, right) => right.rank - left.rank);
  expect(best.run).toBe("go test ./... ./b/...");
});

it("gives an Nx project the target that a plugin infers, and none that serves", async () => {
  const { runs } = await extract({
    "package.json": {},
    "nx.json": { plugins: [{ plugin: "@nx/jest/plugin", options: { targetName: "unit" } }] },
    "libs/a/project.json": { name: "fares", targets: { serve: { executor: "@nx/js:node" } } },
    "libs/a/jest.config.ts": "",
  });
  expect(runs).toEqual(["test: npm exec --no -- nx run fares:unit in libs/a"]);
});
