// The programs that only read. Where an option could write, run a program or read a file that isn't named,
// the harmless options are listed, and any other makes the command an ordinary one.

/** Options by how they take a value. Each list is parted by spaces. */
export interface OptionGroup {
  readonly flags?: string;
  /** The value is attached, or else it is the next word. */
  readonly valued?: string;
  /** The value may be left out, so it is always attached, as in `-U3` and `--color=never`. */
  readonly attached?: string;
}

/** What an option does to the files whose text is shown. */
export type OptionRole =
  | "none"
  /** Chooses which files or commits are read. */
  | "selects"
  /** The same, but which commits a count then lets through depends on how they are shown. */
  | "filters"
  /** Limits how many commits are shown. */
  | "counts"
  /** Makes git show the text of changes. */
  | "patch"
  /** The same, for merges too. */
  | "mergePatch"
  /** Makes git search the text of changes. */
  | "pickaxe"
  /** Shows names or totals in the place of text. */
  | "summary"
  /** Gives the pattern, so that the first operand is a path. */
  | "pattern"
  /** The same, from a file. */
  | "patternFile"
  | "recursive";

export interface Program {
  /** `search` is a pattern and then paths. */
  readonly operands: "text" | "paths" | "search";
  /** Without them, every option is harmless. `-<n>` stands for such as `-20`. */
  readonly options?: Readonly<Partial<Record<OptionRole, OptionGroup>>>;
  /** It can show files that it isn't given by name. */
  readonly findsFiles?: boolean;
}

const GIT_DIFF_OPTIONS = {
  none: {
    flags: "--no-color --no-ext-diff --no-textconv --exit-code --full-index --no-prefix -z",
    attached: "--color --abbrev",
  },
  patch: {
    flags: `-p -u --patch --patch-with-stat --check -w -b -W --ignore-all-space --ignore-space-change
      --ignore-space-at-eol --ignore-blank-lines --ignore-cr-at-eol --function-context --minimal --patience
      --histogram`,
    attached: "-U --unified --word-diff --color-words --color-moved",
  },
  filters: { valued: "--diff-filter" },
  mergePatch: { flags: "-m -c --cc" },
  pickaxe: { valued: "-S -G", flags: "--pickaxe-regex" },
  summary: {
    flags: "-s --no-patch --quiet --name-only --name-status --numstat --shortstat --summary --raw",
    attached: "--stat --dirstat",
  },
} satisfies Program["options"];

const GIT_RENAMES = "-M -C --find-renames --find-copies";

const GIT_COMMIT_OPTIONS = {
  ...GIT_DIFF_OPTIONS,
  none: {
    flags: `${GIT_DIFF_OPTIONS.none.flags} --oneline --abbrev-commit --no-abbrev-commit --no-decorate
      --relative-date --left-right --no-notes --source`,
    attached: `${GIT_DIFF_OPTIONS.none.attached} --format --pretty --decorate`,
    valued: "--date",
  },
  counts: { flags: "-<n>", valued: "-n --max-count --skip" },
} satisfies Program["options"];

export const READ_ONLY_PROGRAMS: Readonly<Record<string, Program>> = {
  basename: { operands: "text" },
  dirname: { operands: "text" },
  echo: { operands: "text" },
  pwd: { operands: "text" },
  tr: { operands: "text" },
  true: { operands: "text" },

  cat: { operands: "paths" },
  cut: { operands: "paths" },
  head: { operands: "paths" },
  ls: { operands: "paths" },
  stat: { operands: "paths" },
  tail: { operands: "paths" },
  which: { operands: "paths" },
  "git ls-files": { operands: "paths" },
  "git rev-parse": { operands: "paths" },

  wc: {
    operands: "paths",
    options: { none: { flags: "-c -l -m -w -L --bytes --chars --lines --words --max-line-length" } },
  },

  sort: {
    operands: "paths",
    options: {
      none: {
        flags: `-b -c -C -d -f -g -h -i -m -M -n -r -s -u -V -z --ignore-case --human-numeric-sort --merge
          --numeric-sort --general-numeric-sort --reverse --stable --unique --version-sort --zero-terminated`,
        valued: "-k -t --key --field-separator",
      },
    },
  },

  find: {
    operands: "paths",
    options: {
      none: {
        flags: `-a -and -o -or -not -print -print0 -ls -prune -quit -depth -empty -executable -readable
          -writable -true -false -xdev`,
        valued: `-name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -type -maxdepth
          -mindepth -size -perm -user -group -mtime -mmin -atime -amin -ctime -cmin -newer -newermt -printf`,
      },
    },
  },

  grep: {
    operands: "search",
    findsFiles: true,
    options: {
      none: {
        flags: `-<n> -a -b -c -E -F -G -h -H -i -I -l -L -n -o -P -q -s -v -w -x -z --count --extended-regexp
          --fixed-strings --perl-regexp --ignore-case --invert-match --word-regexp --line-regexp --line-number
          --files-with-matches --files-without-match --only-matching --quiet --silent --no-messages --text
          --with-filename --no-filename --null --line-buffered`,
        valued: "-A -B -C -m --after-context --before-context --max-count --binary-files",
        attached: "--color --colour --context",
      },
      selects: { valued: "--include --exclude --exclude-dir" },
      pattern: { valued: "-e --regexp" },
      patternFile: { valued: "-f --file" },
      recursive: { flags: "-r -R --recursive --dereference-recursive" },
    },
  },

  rg: {
    operands: "search",
    findsFiles: true,
    options: {
      none: {
        flags: `-0 -a -b -c -F -H -i -I -l -n -N -o -p -P -q -s -S -U -v -w -x --case-sensitive --smart-case
          --ignore-case --fixed-strings --word-regexp --line-regexp --invert-match --multiline --pcre2 --text
          --multiline-dotall --count --count-matches --files-with-matches --files-without-match --line-number
          --no-line-number --column --only-matching --heading --no-heading --with-filename --no-filename --json
          --vimgrep --pretty --trim --stats --quiet --null --no-messages --max-columns-preview`,
        valued: `-A -B -C -m -M -r --after-context --before-context --context --max-count --max-columns
          --replace --color --sort --sortr`,
      },
      selects: {
        flags: "-. -u --hidden --unrestricted --no-ignore --no-ignore-vcs",
        valued: "-g -t -T --glob --iglob --type --type-not --max-depth --max-filesize",
      },
      pattern: { valued: "-e --regexp" },
      summary: { flags: "--files" },
    },
  },

  "git status": {
    operands: "paths",
    findsFiles: true,
    options: {
      none: {
        flags: "-s -b -z --short --long --branch --show-stash --renames --no-renames",
        attached: "-u --untracked-files --porcelain --ignored --ignore-submodules",
      },
    },
  },

  "git blame": {
    operands: "paths",
    options: {
      none: {
        flags: "-b -c -e -f -l -n -p -s -t -w --porcelain --line-porcelain --show-email --show-name --root",
        valued: "-L --date --since",
        attached: "-M -C --abbrev",
      },
    },
  },

  "git diff": {
    operands: "paths",
    findsFiles: true,
    options: {
      ...GIT_DIFF_OPTIONS,
      selects: { flags: "--cached --staged --merge-base --no-renames -R", attached: GIT_RENAMES },
    },
  },

  "git show": {
    operands: "paths",
    findsFiles: true,
    options: {
      ...GIT_COMMIT_OPTIONS,
      selects: { flags: "--first-parent --no-renames", attached: GIT_RENAMES },
    },
  },

  "git log": {
    operands: "paths",
    findsFiles: true,
    options: {
      ...GIT_COMMIT_OPTIONS,
      filters: { ...GIT_DIFF_OPTIONS.filters, flags: "--follow --graph --parents" },
      selects: {
        flags: `--all --first-parent --merges --no-merges --reverse --topo-order --date-order
          --full-history --ancestry-path --simplify-by-decoration --all-match --invert-grep -i -E -F
          --regexp-ignore-case --no-renames`,
        valued: "--author --committer --grep --since --after --until --before",
        attached: `${GIT_RENAMES} --branches --tags --remotes`,
      },
    },
  },
};
