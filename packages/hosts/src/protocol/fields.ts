export type Fields = Readonly<Record<string, unknown>>;

/** A payload has whatever shape its host's release gives it, so nothing in one is taken on trust. */
export function asFields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function asTexts(value: unknown): string[] {
  return [value].flat().flatMap((each) => asText(each) ?? []);
}
