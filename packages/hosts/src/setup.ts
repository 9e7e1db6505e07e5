// An entry of its own, so that a hook loads no parser for settings.

export { runDoctor } from "./doctor/run-doctor.js";
export { createServerEntry, type ServerEntry } from "./setup/entries.js";
export { installSetup } from "./setup/install-setup.js";
export { openSetup } from "./setup/open-setup.js";
