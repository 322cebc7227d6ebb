// The import table of docs/architecture.md.
const CLUB = ['record', 'puzzles', 'tables', 'book', 'links'];
const MAY_IMPORT = {
  engine: [],
  formats: ['engine'],
  solver: ['engine'],
  coach: ['engine'],
  record: ['engine', 'formats'],
  puzzles: ['engine', 'formats', 'record'],
  tables: ['engine', 'formats', 'record', 'puzzles'],
  book: ['engine', 'formats', 'record', 'tables'],
  links: ['engine', 'formats', 'record', 'puzzles', 'tables'],
  play: ['engine', 'formats', 'coach', ...CLUB],
  words: ['engine', 'formats', 'coach', ...CLUB, 'play'],
  layout: ['engine', 'formats', 'coach', ...CLUB, 'play'],
  input: ['engine', 'formats', 'play', 'layout'],
  art: ['engine', 'formats', ...CLUB],
  scene: ['engine', ...CLUB, 'play', 'words', 'layout', 'input', 'art'],
  page: ['engine', 'formats', ...CLUB, 'play', 'words', 'layout', 'input', 'art'],
  screens: ['engine', 'formats', 'coach', ...CLUB, 'play', 'words', 'layout', 'art', 'page'],
  storage: ['engine', 'formats', ...CLUB, 'play'],
  platform: ['engine', 'formats', 'solver', 'coach', ...CLUB, 'play', 'words', 'storage'],
  cli: ['engine', 'formats', 'solver', 'words'],
};
const CONFINED_PACKAGES = {
  scene: 'pixi\\.js|@pixi/ui|gsap',
  screens: 'preact',
  storage: 'idb',
  platform: 'howler',
  words: '@fluent/bundle',
};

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
    forbid('main-imports', { path: '^src/[^/]+\\.ts$' }, { path: '^src/cli/' }),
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
