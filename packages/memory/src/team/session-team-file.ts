import type { Session } from "../derive/context.js";
import type { TeamFile } from "./team-file.js";

const read = ({ worktree }: Session) => worktree.parts.readTeamFile(worktree.repo.root);

/** One query's rules, commands and notes all come from the same bytes. */
export const getTeamFile = (session: Session): Promise<TeamFile> => session.once(read);
