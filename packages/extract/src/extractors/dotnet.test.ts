import { expect, it } from "vitest";
import { extract } from "./testing.js";

const PROJECTS = {
  "global.json": '{ "sdk": { "version": "9.0.100" } // ours\n}',
  "src/Shop/Shop.csproj": '<Project Sdk="Microsoft.NET.Sdk.Web" />',
  "tests/Shop.Tests/Shop.Tests.csproj": "<Project />",
  "fixtures/Other.csproj": "<Project />",
};
const SLN =
  'Microsoft Visual Studio Solution File\nProject("{A}") = "T", "tests\\Shop.Tests\\Shop.Tests.csproj", "{B}"';
const SLNX = '<Solution><Folder><Project Path="tests/Shop.Tests/Shop.Tests.csproj" /></Folder></Solution>';

it.each([
  ["Shop.sln", SLN],
  ["Shop.slnx", SLNX],
])("reads the projects of %s", async (name, solution) => {
  const { runs, packages, said, commands } = await extract({ ...PROJECTS, [name]: solution });
  expect(packages).toEqual(["src/Shop", "tests/Shop.Tests"]);
  expect(runs).toEqual(["test: dotnet test", "build: dotnet build"]);
  expect(commands[0].narrow).toEqual({ runner: "dotnet", prefix: "dotnet test" });
  expect(said("toolchain")).toEqual([
    "Needs the .NET SDK 9.0.100",
    "Packages are managed with NuGet",
    "Uses ASP.NET Core",
  ]);
});

it("names the solution where dotnet couldn't choose", async () => {
  const { runs } = await extract({ ...PROJECTS, "My Shop.sln": SLN, "Shop.slnx": SLNX });
  expect(runs[0]).toBe("test: dotnet test 'My Shop.sln'");
});
