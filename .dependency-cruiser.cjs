// The import table of docs/architecture.md.
const MAY_IMPORT = {
  engine: [],
  solver: ['engine'],
  club: ['engine'],
  play: ['engine', 'club'],
  present: ['engine', 'club', 'play'],
  art: ['engine', 'club'],
  scene: ['engine', 'play', 'present', 'art'],
  page: ['engine', 'club', 'play', 'present', 'art'],
  services: ['engine', 'solver', 'club', 'play'],
  cli: ['engine', 'solver'],
};
const CONFINED_PACKAGES = { scene: 'pixi\\.js|@pixi/ui|gsap', services: 'howler|idb' };

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
      ),
    ),
    ...Object.entries(CONFINED_PACKAGES).map(([folder, packages]) =>
      forbid(`${folder}-packages`, { pathNot: `^src/${folder}/` }, { path: `node_modules/(${packages})/` }),
    ),
    forbid('engine-stands-alone', { path: '^src/engine/' }, { pathNot: '^src/engine/' }),
    forbid('main-imports', { path: '^src/main\\.ts$' }, { path: '^src/cli/' }),
    forbid('node-in-cli-only', { pathNot: '^src/cli/' }, { dependencyTypes: ['core'] }),
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
