import type { FactDraft } from "@gromit/fact/contract";

/** A fact whose kind is given by the extractor that gathers it. */
export type Finding = Omit<FactDraft, "kind">;
