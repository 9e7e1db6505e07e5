// What a hook needs to tell whose cell is whose. It loads no schema library.
export {
  describeGitDir,
  isCellOfRepo,
  isGone,
  isMissing,
  isSameGitDir,
  isSameProject,
} from "./attach/identity.js";
export { findWorkspaceHolder } from "./attach/placement.js";
