import { inlineCode } from "@gromit/text/internal";

/** The markup that a component loads from beside itself, under its own name. */
export function findTemplate(component: string, imports: readonly string[]): string | undefined {
  const template = component.replace(/\.\w+$/, ".html");
  return imports.includes(template) ? template : undefined;
}

export function describeTemplate(component: string): string {
  return `is the template of ${inlineCode(component)}`;
}
