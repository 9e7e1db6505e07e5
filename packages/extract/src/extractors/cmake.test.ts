import { expect, it } from "vitest";
import { extract } from "./testing.js";

it("configures, builds and tests with the option that turns tests on", async () => {
  const { runs, said } = await extract({
    "CMakeLists.txt":
      'cmake_minimum_required(VERSION 3.20...3.30)\n# project(old)\nPROJECT(shop\n  DESCRIPTION "Sells (some) things.")\noption(SHOP_BUILD_TESTS "" OFF)\nenable_testing()',
  });
  expect(runs).toEqual([
    "test: cmake -S . -B build -DSHOP_BUILD_TESTS=ON && cmake --build build && ctest --test-dir build --output-on-failure",
    "build: cmake -S . -B build && cmake --build build",
  ]);
  expect([...said("purpose"), ...said("toolchain")]).toEqual(["Sells (some) things.", "Needs CMake 3.20"]);
});

it("knows the usual commands of Automake", async () => {
  expect((await extract({ "Makefile.am": "TESTS = a" })).runs).toEqual([
    "test: autoreconf -i && ./configure && make check",
    "build: autoreconf -i && ./configure && make",
  ]);
});
