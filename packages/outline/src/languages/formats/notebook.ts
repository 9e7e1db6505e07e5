import { posix } from "node:path";
import type { Import, IndexedTree, Resolve, ScannedPack } from "../../contract.js";
import { blank } from "../blank.js";
import { createResolver as createPythonResolver } from "../python/resolver.js";
import { scanPython } from "../python/scan.js";

/** A snapshot gives a notebook as its cells, each under `# %%`. One that isn't Python says so, as in `# %% [markdown]`. */
const CELL_START = /^(?=# %%)/m;
/** IPython's commands. `%time` and its like are followed by Python. */
const MAGIC = /^[ \t]*(?:!(?!=)|%(?!time\b|timeit\b)%?[a-z]).*/gm;
const TIMER = /(?<=^[ \t]{0,80})%time(?:it)? +/gm;
const RUN = /^%run +(?:-\w +)*["']?([\w./-]+)/;

export const notebook: ScannedPack = {
  name: "notebook",
  version: "1",
  extensions: { ipynb: "Jupyter" },
  tests: { family: "Python" },
  scan(text) {
    const { definitions, imports } = scanPython(keepPython(text));
    // A notebook's variables are its working values, which a script would keep inside a function.
    const lasting = definitions.filter(
      ({ kind, name }) => kind !== "variable" || /^[A-Z][A-Z\d_]+$/.test(name),
    );
    return { definitions: lasting, imports: [...imports, ...readRunFiles(text)] };
  },
  createResolver,
};

/** With every line in place. */
export function keepPython(text: string): string {
  return blankOtherCells(text).replace(MAGIC, "").replace(TIMER, "");
}

function blankOtherCells(text: string): string {
  return text
    .split(CELL_START)
    .map((cell) => (cell.startsWith("# %% [") ? blank(cell) : cell))
    .join("");
}

function readRunFiles(text: string): Import[] {
  if (!text.includes("%run")) return [];
  return blankOtherCells(text)
    .split("\n")
    .flatMap((content, at) => {
      const path = RUN.exec(content)?.[1];
      return path ? [{ specifier: `./${path}`, line: at + 1 }] : [];
    });
}

async function createResolver(tree: IndexedTree): Promise<Resolve> {
  const resolveModule = await createPythonResolver(tree);
  return (from, imported) => {
    if (!imported.specifier.startsWith("./")) return resolveModule(from, imported);
    const path = posix.join(from, "..", imported.specifier);
    return [path, `${path}.py`, `${path}.ipynb`].filter((each) => tree.has(each)).slice(0, 1);
  };
}
