// What only this checkout can use is left out of a published manifest.
function beforePacking({ devDependencies: _tools, scripts: _scripts, ...manifest }) {
  for (const entry of Object.values(manifest.exports ?? {})) delete entry["gromit-source"];
  return manifest;
}

module.exports = { hooks: { beforePacking } };
