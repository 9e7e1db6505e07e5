// Work trees as the disk shows them, for a hook, which can't afford to start git.
export { countTrackedFiles, findGitDir, workTreeAround } from "./work-tree/find-work-tree.js";
export { listSuperprojects, prefixPath } from "./work-tree/superprojects.js";
