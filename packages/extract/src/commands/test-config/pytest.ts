import { getTexts } from "@gromit/text/internal";
import { parseIni } from "../../formats/ini.js";
import { parseToml } from "../../formats/toml.js";
import type { ProjectFiles } from "../project-files.js";
import type { TestConfig } from "./test-config.js";

/** In the order that it looks for them. */
const PLACES = [
  { file: "pytest.toml", parse: parseToml, keys: ["pytest"] },
  { file: "pytest.ini", parse: parseIni, keys: ["pytest"] },
  { file: "pyproject.toml", parse: parseToml, keys: ["tool", "pytest", "ini_options"] },
  { file: "pyproject.toml", parse: parseToml, keys: ["tool", "pytest"] },
  { file: "tox.ini", parse: parseIni, keys: ["pytest"] },
  { file: "setup.cfg", parse: parseIni, keys: ["tool:pytest"] },
];

/** A file that is named is always collected, but `addopts` may still deselect its tests, or ask for coverage. */
export async function readPytestConfig(_: unknown, cwd: string, files: ProjectFiles): Promise<TestConfig> {
  for (const { file, parse, keys } of PLACES) {
    const options = ` ${getTexts(await files.readFirst(cwd, [file], parse), ...keys, "addopts").join(" ")} `;
    if (options.trim() === "") continue;
    const cleared = ["-m", "-k"].filter(
      (option) => options.includes(` ${option}`) || options.includes(`\n${option}`),
    );
    return {
      filters: cleared.length > 0,
      added: [
        ...cleared.flatMap((option) => [option, "''"]),
        ...(/\s--cov[\s=]/.test(options) ? ["--no-cov"] : []),
      ],
    };
  }
  return {};
}
