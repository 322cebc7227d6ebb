// The import table of docs/architecture.md.
const CORE = ['engine', 'formats'];
const CLUB = ['record', 'puzzles', 'tables', 'book', 'links'];
// The views know a description of the table, and neither the state nor any activity.
const MAY_IMPORT = {
  engine: [],
  formats: ['engine'],
  chances: ['engine'],
  solver: ['engine', 'chances'],
  coach: ['engine'],
  vision: ['engine'],
  record: CORE,
  puzzles: [...CORE, 'record'],
  tables: [...CORE, 'record', 'puzzles'],
  book: [...CORE, 'record', 'puzzles', 'tables'],
  links: [...CORE, 'record', 'puzzles', 'tables'],
  words: [...CORE, 'record', 'tables'],
  contract: [...CORE, 'coach', 'vision', 'record', 'tables', 'book'],
  activities: [...CORE, 'coach', 'vision', ...CLUB, 'words', 'contract'],
  app: [...CORE, 'coach', ...CLUB, 'words', 'contract', 'activities'],
  layout: [...CORE, 'coach', 'contract'],
  input: [...CORE, 'contract', 'layout'],
  art: [...CORE, 'tables', 'book', 'contract'],
  scene: ['engine', 'words', 'contract', 'layout', 'input', 'art'],
  page: [...CORE, 'words', 'contract', 'layout', 'input', 'art'],
  screens: [
    ...CORE,
    'coach',
    'vision',
    ...CLUB,
    'words',
    'contract',
    'activities',
    'app',
    'layout',
    'art',
    'page',
  ],
  storage: [...CORE, ...CLUB, 'contract', 'activities', 'app'],
  sync: [...CORE, 'record', 'book', 'contract', 'storage'],
  circles: [...CORE, ...CLUB, 'contract', 'storage', 'sync'],
  platform: [
    ...CORE,
    'solver',
    'coach',
    'vision',
    ...CLUB,
    'words',
    'contract',
    'activities',
    'app',
    'storage',
    'sync',
    'circles',
  ],
  relay: ['formats'],
  cli: [...CORE, 'solver', 'words', 'relay'],
};
const CONFINED_PACKAGES = {
  scene: 'pixi\\.js|@pixi/ui|gsap',
  screens: 'preact',
  storage: 'idb',
  '(sync|circles)': '@noble/\\w+',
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
    forbid(
      'activities-stand-apart',
      { path: '^src/activities/([^/]+)/' },
      { path: '^src/activities/[^/]+/', pathNot: '^src/activities/($1|hand|coaching)/' },
    ),
    forbid('engine-stands-alone', { path: '^src/engine/' }, { pathNot: '^src/engine/' }),
    forbid('main-imports', { path: '^src/[^/]+\\.ts$' }, { path: '^src/(cli|relay)/' }),
    forbid('node-in-the-command-only', { pathNot: '^src/(cli|relay)/' }, { dependencyTypes: ['core'] }),
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
