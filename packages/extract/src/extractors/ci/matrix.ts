import { getTable, getValue, type Table } from "@gromit/text/internal";

const EXPRESSION = /\$\{\{\s*matrix\.([\w.-]+)\s*(?:\|\|\s*'([^']*)'\s*)?\}\}/g;

/** Fills in the matrix's first combination. Any other expression stays, and so does one of a computed matrix. */
export function createMatrixFiller(matrix: unknown): (text: string) => string {
  const { include = [], exclude: _, ...axes } = getTable(matrix);
  if (typeof matrix !== "object" || !Array.isArray(include)) return (text) => text;
  const first: Table = Object.fromEntries(
    Object.entries(axes).map(([name, values]) => [name, Array.isArray(values) ? values[0] : values]),
  );
  // An entry adds to the combinations that it doesn't contradict. With no axes, each is a combination.
  const fitting = include.filter((entry) =>
    Object.entries(getTable(entry)).every(
      ([name, value]) => !Object.hasOwn(first, name) || first[name] === value,
    ),
  );
  const combination = Object.assign(
    {},
    ...(Object.keys(first).length > 0 ? fitting : fitting.slice(0, 1)),
    first,
  );

  return (text) =>
    text.replace(EXPRESSION, (expression, keys: string, otherwise?: string) => {
      const value = getValue(combination, ...keys.split("."));
      // YAML has made 3.1 of 3.10, so a fraction can't be trusted.
      const isPlain = typeof value !== "object" && (typeof value !== "number" || Number.isInteger(value));
      return isPlain ? String(value || (otherwise ?? value ?? "")) : expression;
    });
}
