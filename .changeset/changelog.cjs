// A changeset is one line on what changes for users. The usual format adds commit ids, and a list of them for each dependency.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
