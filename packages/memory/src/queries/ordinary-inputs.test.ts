import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { renderPacket } from "../index.js";
import { openRepo } from "../uses/testing.js";

it("finds the tests that reach a file without importing it, and offers no helper", async () => {
  const { memory } = await openRepo({
    "src/index.ts": 'export * from "./money";',
    "src/money/index.ts":
      'export * from "./rounding";\nexport { split as share } from "./parts";\nexport * from "./rates";',
    "src/money/rounding.ts": "export const toPence = () => 1;",
    "src/money/parts.ts": "export const split = () => 1;",
    "src/money/rates.ts": "export const vat = 1;",
    "test/prices.test.ts": 'import { toPence } from "../src";\nload("fixtures/tariff.json");',
    "test/bills.test.ts": 'import { share } from "../src/money";',
    "test/fixtures/tariff.json": "{}",
    "test/__snapshots__/bills.test.ts.snap": "exports[`a`] = `1`;",
    "src/Stepper.tsx": "export function Stepper() {}",
    "src/Stepper.cy.tsx": "it('mounts', () => {});",
    "src/clock.js": "exports.now = () => 1;",
    "src/__mocks__/clock.js": "exports.now = () => 0;",
    "src/timer.test.js": 'jest.mock("./clock");',
    "hive/__init__.py": "from ._length import to_metres\nfrom .scale import Scale",
    "hive/_length.py": "def to_metres(): ...",
    "hive/scale.py": "class Scale: ...",
    "hive/smoker.py": "class Smoker: ...",
    "tests/__init__.py": "",
    "tests/conftest.py": `import pytest\nfrom hive import Scale\n@pytest.fixture(name="device")\ndef make(): return Scale()
@pytest.fixture\ndef frame(): return 1`,
    "tests/field/conftest.py": "import pytest\n@pytest.fixture\ndef station(device): ...",
    "tests/field/test_visit.py": "def test_visit(station): ...",
    "tests/test_harvest.py": "def test_yield(device): ...",
    "tests/test_public.py": "from hive import to_metres\ndef test_feet(frame): ...",
    "tests/test_utils.py": "from hive.smoker import Smoker\ndef light(): ...",
    "tests/test_calm.py": "from .test_utils import light\ndef test_calm(): ...",
    "loans/views.py": "def renew(request): ...",
    "loans/tests/__init__.py": "",
    "loans/tests/test_renew.py": "def test_it(client): ...",
    "app/PageController.php": "<?php class PageController {}",
    "tests/Feature/PageTest.php": "<?php class PageTest {}",
    "tests/Unit/PageTest.php": "<?php class PageTest {}",
    "cart/cart_test.go": "package cart",
    "cart/testdata/one.golden": "1",
  });
  const expected = {
    "src/money/rounding.ts": ["test/prices.test.ts"],
    "src/money/parts.ts": ["test/bills.test.ts"],
    "src/money/rates.ts": [],
    "test/fixtures/tariff.json": ["test/prices.test.ts"],
    "test/__snapshots__/bills.test.ts.snap": ["test/bills.test.ts"],
    "src/Stepper.tsx": ["src/Stepper.cy.tsx"],
    "src/__mocks__/clock.js": ["src/timer.test.js"],
    "src/clock.js": [],
    "hive/_length.py": ["tests/test_public.py"],
    "hive/scale.py": ["tests/field/test_visit.py", "tests/test_harvest.py"],
    "hive/smoker.py": ["tests/test_calm.py"],
    "tests/field/conftest.py": ["tests/field/test_visit.py"],
    "loans/views.py": ["loans/tests/test_renew.py"],
    "app/PageController.php": ["tests/Feature/PageTest.php"],
    "cart/testdata/one.golden": ["cart/cart_test.go"],
  };
  const found = {};
  for (const path of Object.keys(expected)) found[path] = (await memory.show(path)).tests.toSorted();
  expect(found).toEqual(expected);
});

it("follows imports through links, as files come and links move", async () => {
  const { memory, root, write } = await openRepo({
    "common/units.ts": "export const a = 1;",
    "other/units.ts": "export const a = 2;",
    "web/map.ts": 'import "./shared/units";\nimport "./shared";\nimport "./loop/a";',
  });
  const listImports = async () => (await memory.show("web/map.ts")).imports;
  symlinkSync("../common", join(root, "web/shared"));
  symlinkSync("loop", join(root, "web/loop"));
  expect(await listImports()).toEqual(["common/units.ts"]);
  write({ "common/index.ts": "" });
  expect(await listImports()).toEqual(["common/index.ts", "common/units.ts"]);
  rmSync(join(root, "web/shared"));
  symlinkSync("../other/", join(root, "web/shared"));
  expect(await listImports()).toEqual(["other/units.ts"]);
});

it("takes a compiled script's frame for its source, and a library's for none of ours", async () => {
  const { memory } = await openRepo({
    "src/index.ts": "export const one = 1;",
    "src/jobs/index.ts": "export const two = 2;",
    "src/lib/mail.tsx": "export const three = 3;",
    "packages/api/src/index.ts": "export const four = 4;",
  });
  const expected = {
    "/srv/dist/jobs/index.js": "src/jobs/index.ts",
    "file:///srv/build/src/index.mjs": "src/index.ts",
    "C:\\app\\out\\cjs\\lib\\mail.js": "src/lib/mail.tsx",
    "/srv/packages/api/lib/index.js": "packages/api/src/index.ts",
    "/srv/node_modules/pg/dist/index.js": undefined,
  };
  for (const [frame, source] of Object.entries(expected)) {
    const { files } = await memory.find(`TypeError: boom\n    at run (${frame}:40:18)`);
    expect([frame, files.find(({ reasons }) => reasons.includes("in the trace"))?.path]).toEqual([
      frame,
      source,
    ]);
  }
});

it("quotes what a task cites in the files beside its spec, and nothing that is hidden", async () => {
  const { memory } = await openRepo({
    ".aiderignore": "private/\nkit/plan.md",
    "private/pricing.py": "def export_discount(): return 'negotiated'",
    "kiro/tasks.md": "- [ ] 1. Fix export_discount\n  - _Requirements: 1.2, 2.1-2.2_\n- [ ] 2. Other\n",
    "kiro/requirements.md": [1, 2]
      .map(
        (n) =>
          `### Requirement ${n}\n\n#### Acceptance Criteria\n\n1. SHALL a${n}\n2. SHALL b${n}\n3. SHALL c${n}\n`,
      )
      .join("\n"),
    "kit/tasks.md": "- [ ] T001 [US2] Do FR-002 and D-1\n",
    "kit/spec.md":
      "### User Story 1 - A\n\nMUST a1\n\n### User Story 2 - B\n\nMUST a2\n\n## Needs\n\n- **FR-001**: MUST b1\n- **FR-002**: MUST b2\n",
    "kit/plan.md": "- D-1: MUST c1\n",
  });
  const build = async (spec, task) => renderPacket(await memory.context("task", { spec, task }));
  const kiro = await build("kiro/tasks.md", "1");
  expect(kiro.match(/(?<=SHALL )\w+/g)).toEqual(["b1", "a2", "b2"]);
  expect(kiro).not.toMatch(/negotiated|pricing/);
  expect((await build("kit/tasks.md", "T001")).match(/(?<=MUST )\w+/g)).toEqual(["a2", "b2"]);
});
