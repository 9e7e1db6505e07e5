import { getTable, getTexts, getValue, type Table } from "@gromit/text/internal";

const EXPRESSION = /\$\{\{\s*matrix\.([\w.-]+)\s*(?:\|\|\s*'([^']*)'\s*)?\}\}/g;
const ENTERS_FOLDER = /(?:\bcd|-C|--prefix|--dir) \S{0,200}\$\{\{[^{}]{0,200}\}\}/g;
/** GitHub's own limit. */
const MAX_COMBINATIONS = 256;

/**
 * Functions that fill in a job's matrix: one for its first combination, and one more for each other folder
 * that it runs in. Any other expression stays, and so does one of a computed matrix.
 */
export function createMatrixFillers(job: unknown): ((text: string) => string)[] {
  const combinations = listCombinations(getValue(job, "strategy", "matrix"));
  if (!combinations) return [(text) => text];
  const steps = Object.values(getTable(job, "steps"));
  const folders = [
    ...getTexts(
      [getTable(job, "defaults", "run"), ...steps].map((each) => getValue(each, "working-directory")),
    ),
    ...steps.flatMap((step) => getTexts(step, "run").flatMap((script) => script.match(ENTERS_FOLDER) ?? [])),
  ].join("\n");
  const fillers = combinations.map((combination) => (text: string) => fillIn(text, combination));
  const firstByFolder = new Map(fillers.toReversed().map((fill) => [fill(folders), fill]));
  return fillers.filter((fill) => firstByFolder.get(fill(folders)) === fill);
}

function listCombinations(matrix: unknown): Table[] | undefined {
  const { include = [], exclude = [], ...axes } = getTable(matrix);
  if (typeof matrix !== "object" || !Array.isArray(include) || !Array.isArray(exclude)) return undefined;
  if (Object.keys(axes).length === 0)
    return include.length > 0 ? include.slice(0, MAX_COMBINATIONS).map((entry) => getTable(entry)) : [{}];

  let product: Table[] = [{}];
  for (const [name, values] of Object.entries(axes))
    product = product
      .flatMap((each) =>
        [values]
          .flat()
          .slice(0, MAX_COMBINATIONS)
          .map((value) => ({ ...each, [name]: value })),
      )
      .slice(0, MAX_COMBINATIONS);
  const agrees = (combination: Table, entry: unknown) =>
    Object.entries(getTable(entry)).every(
      ([name, value]) =>
        !Object.hasOwn(combination, name) || JSON.stringify(combination[name]) === JSON.stringify(value),
    );
  const kept = product.filter((each) => !exclude.some((entry) => agrees(each, entry)));
  // An entry adds to the combinations that it doesn't contradict, and is one of its own if there is none.
  const extended = kept.map((each) =>
    Object.assign({}, ...include.filter((entry) => agrees(each, entry)), each),
  );
  return [
    ...extended,
    ...include.filter((entry) => !kept.some((each) => agrees(each, entry))).slice(0, MAX_COMBINATIONS),
  ];
}

function fillIn(text: string, combination: Table): string {
  return text.replace(EXPRESSION, (expression, keys: string, otherwise?: string) => {
    const value = getValue(combination, ...keys.split("."));
    // YAML has made 3.1 of 3.10, so a fraction can't be trusted.
    const isPlain = typeof value !== "object" && (typeof value !== "number" || Number.isInteger(value));
    return isPlain ? String(value || (otherwise ?? value ?? "")) : expression;
  });
}
