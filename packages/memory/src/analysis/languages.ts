import {
  createLanguageTable,
  createOutliner,
  type LanguagePack,
  type LanguageTable,
  type Outliner,
} from "@gromit/outline";

/** The language packs of one session. */
export interface Languages {
  /** Those beside the built-in ones. */
  readonly added: readonly LanguagePack[];
  readonly table: LanguageTable;
  /** Changes whenever any file could get another outline, or other edges. */
  readonly version: string;
  /** Whether an added pack outlines this file. A worker thread has only the built-in ones. */
  isAdded(path: string): boolean;
  /** Its version is part of the file's key, so a change to an added pack has no built-in language parsed again. */
  pickOutliner(path: string): Outliner;
}

/** `usual` outlines every file that no added pack has. */
export function combineLanguages(usual: Outliner, added: readonly LanguagePack[]): Languages {
  const table = createLanguageTable({ languages: added });
  const forAdded = createOutliner({ languages: added });

  function isAdded(path: string): boolean {
    const pack = added.length > 0 && table.findPack(path);
    return pack ? added.includes(pack) : false;
  }

  return {
    added,
    table,
    version: `${usual.version} ${forAdded.version}`,
    isAdded,
    pickOutliner: (path) => (isAdded(path) ? forAdded : usual),
  };
}
