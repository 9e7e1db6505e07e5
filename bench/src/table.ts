/** Markdown, with the first row as the heading. */
export function table([heading = [], ...rows]: readonly (readonly (string | number)[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function percent(values: readonly (number | boolean)[]): string {
  return ((100 * values.reduce<number>((sum, value) => sum + Number(value), 0)) / values.length).toFixed(1);
}
