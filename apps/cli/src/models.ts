// What a command loads when it asks a model.
export { openModel } from "@gromit/models";
