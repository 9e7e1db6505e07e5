export type TomlTable = Readonly<Record<string, unknown>>;

/** The names that lead to a table: `["tool", "ruff"]` for `[tool.ruff]`. */
export type TomlKey = readonly string[];
