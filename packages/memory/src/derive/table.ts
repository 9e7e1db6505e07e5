import { pluginDescriptor } from "../plugins/description.js";
import { commands } from "./commands.js";
import type { SessionDerivation } from "./context.js";
import { exported } from "./export.js";
import { extraction, extractorPaths } from "./extractions.js";
import { inferredFacts } from "./facts.js";
import { citation } from "./findings.js";
import { importTable, testSubjects } from "./graph.js";
import { churn, companions, history } from "./history.js";
import { centralTypes, directories, generatedFiles, languages, mainLanguage, modules } from "./insights.js";
import { architecture, folders, glossary, observedCommands, risks, unplacedFacts } from "./knowledge.js";
import { noteIndex } from "./notes.js";
import {
  cycleCandidates,
  historyRisks,
  hubs,
  loadTimeImports,
  riskFindings,
  topLevelNames,
  untestedFiles,
} from "./risks.js";

const FINDINGS = [languages, directories, modules, riskFindings, generatedFiles, centralTypes];

/** Every derivation that has one result. Each comes after those that it reads. */
export const DERIVATIONS: readonly SessionDerivation<unknown>[] = [
  history,
  churn,
  companions,
  importTable,
  testSubjects,
  mainLanguage,
  historyRisks,
  hubs,
  untestedFiles,
  cycleCandidates,
  ...FINDINGS.flatMap((findings) => [findings.drafts, findings]),
  inferredFacts,
  architecture,
  unplacedFacts,
  folders,
  observedCommands,
  commands,
  glossary,
  risks,
  exported,
];

/** Those that have a result for each plugin, extractor, file, citation or shard of notes. */
export const KEYED_DERIVATIONS: readonly SessionDerivation<unknown>[] = [
  pluginDescriptor,
  extractorPaths,
  extraction,
  topLevelNames,
  loadTimeImports,
  citation,
  noteIndex,
];
