import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("reads go.mod", async () => {
  const { runs, said } = await extract({
    "go.mod": "// ours\nmodule example.com/m\n\ngo 1.22\n",
    "cmd/m/main.go": "package main\nfunc main() {}",
    "fixtures/go.mod": "module other",
  });
  expect(runs).toEqual(["test: go test ./...", "lint: go vet ./...", "build: go build ./..."]);
  expect([...said("package"), ...said("toolchain"), ...said("component")]).toEqual([
    "The root is the package example.com/m",
    "Needs Go 1.22",
    "Packages are managed with Go modules",
    "A program starts at `cmd/m/main.go`",
  ]);
});

it("checks a workspace's modules from a root that is no module", async () => {
  const { runs, packages, said } = await extract({
    "go.work": "go 1.23\nuse (\n\t./api // ours\n\t// ./old\n\t./examples/demo\n)",
    "api/go.mod":
      "module m/api\nrequire (\n\tgithub.com/spf13/cobra v1.8.0\n\tgorm.io/gorm v1.0.0 // indirect\n)",
    "examples/demo/go.mod": "module m/demo",
  });
  expect(runs[0]).toBe("test: go test ./api/... ./examples/demo/...");
  expect(packages).toEqual(["api", "examples/demo"]);
  expect(said("toolchain")).toEqual(["Needs Go 1.23", "Packages are managed with Go modules", "Uses Cobra"]);
});
