import type { Definition } from "@gromit/fact/contract";
import type { CodeSearch, ProjectView } from "../contract.js";

const MAX_OWNERS = 6;
const NOT_A_TYPE = /^(?:function|method|impl|enum|variable|constant)$/;

/** A type that a task adds a field to. */
export interface FieldOwner {
  readonly path: string;
  readonly definition: Definition;
  /** At most this many files have its name. */
  readonly holders: number;
}

export function findFieldOwners(view: ProjectView, search: CodeSearch): FieldOwner[] {
  const owners = (search.listFieldOwners?.() ?? []).flatMap(({ path, name, holders }) => {
    const definition = view.definitionsOf(path).find((each) => each.name === name && hasFields(each));
    return definition ? [{ path, definition, holders }] : [];
  });
  return owners.slice(0, MAX_OWNERS);
}

/** A schema may be a value, as zod's are. */
function hasFields({ name, kind }: Definition): boolean {
  return !NOT_A_TYPE.test(kind) || name.endsWith("Schema");
}
