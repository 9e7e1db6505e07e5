// How a cell's own declarations and those of the team file add up. The team's last word holds, unless the
// cell has a form of its own that the file has never had.
import { shortHash } from "@gromit/fact/internal/plain";
import { addCommand } from "../commands/declare-command.js";
import type { DeclaredCommand, Rule } from "../contract.js";
import { ruleId } from "../rules.js";

/** The team's rules, and then the cell's others. */
export function mergeTeamRules(own: readonly Rule[], team: readonly Rule[]): readonly Rule[] {
  if (team.length === 0) return own;
  return [...new Map([...team, ...listUnsharedRules(own, team)].map((rule) => [rule.id, rule])).values()];
}

export function listUnsharedRules(own: readonly Rule[], team: readonly Rule[]): Rule[] {
  const sharedIds = new Set(team.map(({ id }) => id));
  const sharedForms = new Set(team.map(hashRuleText));
  // An id comes from a rule's first words. If those are unedited here, it is the file that has been corrected.
  const isOutdated = (rule: Rule) =>
    sharedIds.has(rule.id) && rule.id === ruleId(rule, new Set()) && !rule.overrides && !rule.defines;
  return own.filter((rule) => !sharedForms.has(hashRuleText(rule)) && !isOutdated(rule));
}

/** Equal for rules that say the same, whatever their ids. */
export function hashRuleText({ summary, scope, overrides = [], defines = "" }: Rule): string {
  return shortHash([summary, scope, overrides, defines]);
}

export function mergeTeamCommands(
  own: readonly DeclaredCommand[],
  team: readonly DeclaredCommand[],
): DeclaredCommand[] {
  const ownById = new Map(own.map((command) => [command.id, command]));
  const merged = [...team, ...listUnsharedCommands(own, team)].reduce(addCommand, []);
  // What a person declared here needs none of the checks that the file's commands get.
  return merged.map((command) => ownById.get(command.id) ?? command);
}

export function listUnsharedCommands(
  own: readonly DeclaredCommand[],
  team: readonly DeclaredCommand[],
): DeclaredCommand[] {
  const inForce = team.reduce(addCommand, []);
  const has = (commands: readonly DeclaredCommand[], id: string) => commands.some((each) => each.id === id);
  // One that was declared against the file's last word stays, even if the file once had it.
  const isOutdated = ({ id, overrules = [] }: DeclaredCommand) =>
    has(team, id) && !overrules.some((overruled) => has(inForce, overruled));
  return own.filter((command) => !has(inForce, command.id) && !isOutdated(command));
}
