import { Malformed, type Parse } from "./parsed.js";

/** As Python's configparser reads it: sections of text values, which continue on lines indented further. */
export const parseIni: Parse = async (text) => {
  const sections = new Map<string, Map<string, string>>();
  const lines = new Map<string, number>();
  let section: string | undefined;
  let open: { key: string; indent: number } | undefined;

  for (const [index, raw] of text.split("\n").entries()) {
    const line = raw.replace(/\s#\s.*/, "").trim();
    if (line === "" || /^[#;]/.test(line)) continue;
    const indent = raw.search(/\S/);
    const values = sections.get(section ?? "");
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, value = ""] = /^([^=:[][^=:]*)[=:](.*)/.exec(line) ?? [];

    if (open && indent > open.indent) {
      values?.set(open.key, `${values.get(open.key)}\n${line}`.trim());
    } else if (header) {
      section = header;
      open = undefined;
      sections.set(header, sections.get(header) ?? new Map());
      lines.set(header, index + 1);
    } else if (values && key) {
      open = { key: key.trim(), indent };
      values.set(open.key, value.trim());
      lines.set(`${section}\n${open.key}`, index + 1);
    } else {
      throw new Malformed(index + 1, values ? "expected a key and a value" : "expected a [section]");
    }
  }
  return {
    value: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])),
    lineOf: (...keys) => lines.get(keys.join("\n")) ?? lines.get(String(keys[0])) ?? 1,
  };
};
