// The default format starts each line with a commit's hash, and lists every dependency once for each changeset.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replace(/\n(?=.)/g, "\n  ")}`,
  // All packages share one version, so this would be the same list in each.
  getDependencyReleaseLine: async () => "",
};
