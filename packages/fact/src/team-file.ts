/** From a repository's root: the rules, commands and notes that a team shares. Gromit never writes it. */
export const TEAM_FILE = ".gromit/memory.yaml";
