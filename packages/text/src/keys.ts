// For data whose keys are all field names. Files and `--json` use snake_case, and code uses camelCase.

export const snakeKeys = (value: unknown) =>
  renameKeys(value, (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());

export const camelKeys = (value: unknown) =>
  renameKeys(value, (key) => key.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase()));

function renameKeys(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, rename));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [rename(key), renameKeys(inner, rename)]),
  );
}
