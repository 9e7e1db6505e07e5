// As much of English as Rails' and Laravel's table and route names commonly need.

const IRREGULAR = [
  ["person", "people"],
  ["child", "children"],
  ["man", "men"],
  ["status", "statuses"],
  ["alias", "aliases"],
  ["analysis", "analyses"],
  ["quiz", "quizzes"],
  ["movie", "movies"],
  ["cookie", "cookies"],
  ["cache", "caches"],
  ["shelf", "shelves"],
  ["series", "series"],
  ["news", "news"],
  ["information", "information"],
  ["equipment", "equipment"],
] as const;

export function pluralize(name: string): string {
  const last = name.slice(name.lastIndexOf("_") + 1);
  const irregular = IRREGULAR.find(([singular]) => singular === last);
  if (irregular) return name.slice(0, -last.length) + irregular[1];
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  if (/(?:ss|x|ch|sh)$/.test(name)) return `${name}es`;
  return name.endsWith("s") ? name : `${name}s`;
}

export function singularize(name: string): string {
  const last = name.slice(name.lastIndexOf("_") + 1);
  const irregular = IRREGULAR.find((forms) => forms.some((form) => form === last));
  if (irregular) return name.slice(0, -last.length) + irregular[0];
  if (name.endsWith("ies")) return `${name.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh)es$/.test(name)) return name.slice(0, -2);
  return name.replace(/(?<!s)s$/, "");
}

export function toSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

/** A form in which `get_user`, `getUser` and `GetUser` are equal. */
export function foldName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}
