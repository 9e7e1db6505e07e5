export { openPermissions } from "./permissions/permissions.js";
