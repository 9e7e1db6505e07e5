// An entry of its own, so that a hook loads no parser for settings.
export { openSetup } from "./setup/open-setup.js";
