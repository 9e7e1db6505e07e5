import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("reads a workspace and its members", async () => {
  const { runs, packages, said, managers, commands } = await extract({
    "Cargo.toml":
      '[workspace]\nmembers = ["crates/*", "examples/*"]\n[workspace.package]\nrust-version = "1.80"',
    "crates/shop/Cargo.toml":
      '[package]\nname = "shop"\nrust-version.workspace = true\n[dependencies]\naxum = "0.8"',
    "crates/shop/src/main.rs": "",
    "examples/demo/Cargo.toml": '[package]\nname = "demo"\n[dependencies]\nbevy = "1"',
    "fixtures/Cargo.toml": "not toml",
  });
  expect(runs.slice(0, 4)).toEqual([
    "test: cargo test --workspace",
    "lint: cargo clippy --workspace --all-targets",
    "build: cargo build --workspace",
    "test: cargo test in crates/shop",
  ]);
  expect(commands[0]).toMatchObject({ default: true, narrow: { runner: "cargo", prefix: "cargo test" } });
  expect(packages).toEqual(["crates/shop", "examples/demo"]);
  expect(said("toolchain")).toEqual(["Needs Rust 1.80", "Packages are managed with Cargo", "Uses Axum"]);
  expect(said("component")).toEqual(["The program `shop` starts at `crates/shop/src/main.rs`"]);
  expect(managers).toEqual(["cargo"]);
});
