/** The JSON Schema of one document of `.gromit/memory.yaml`. */
export async function loadTeamFileSchema(): Promise<Record<string, unknown>> {
  return (await import("@gromit/doctrine/team-file")).describeTeamFile();
}
