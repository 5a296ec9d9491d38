// From the top down. A folder imports only from rows below its own.
const rows = [
  ['cli'],
  ['daemon', 'simulator'],
  ['explorers', 'replay', 'finetune', 'video'],
  ['session', 'export'],
  ['derive'],
  ['journal'],
  ['policy', 'guard', 'rank'],
  ['guide'],
  ['fill'],
  ['prompts', 'model', 'device', 'store'],
  ['context'],
  ['screen', 'testcase'],
  ['support', 'client'],
];

// The same inside src/guide. All of its folders may import its logic.ts and similarity.ts.
const guideRows = [
  ['walk', 'offers'],
  ['plan', 'consult', 'usages'],
  ['library', 'concretize', 'labels'],
  ['abstraction'],
  ['goal', 'matching'],
  ['lexical'],
];

const layering = (root, rows, shared = []) =>
  rows.flatMap((row, depth) =>
    row.map(folder => ({
      name: `${folder}-imports-only-from-below`,
      severity: 'error',
      from: { path: `^${root}/${folder}/` },
      to: {
        path: `^${root}/`,
        pathNot: [`^${root}/(${[folder, ...rows.slice(depth + 1).flat()].join('|')})/`, ...shared],
      },
    })),
  );

// It runs in a browser, and is bundled with what it imports.
const page = '^src/daemon/inspector/page/';

export default {
  forbidden: [
    ...layering('src', rows),
    ...layering('src/guide', guideRows, ['^src/guide/(logic|similarity)\\.ts$']),
    {
      name: 'every-folder-of-guide-has-a-row',
      severity: 'error',
      from: { path: '^src/guide/[^/]+/', pathNot: `^src/guide/(${guideRows.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'every-folder-has-a-row',
      severity: 'error',
      from: { pathNot: `^src/(${rows.flat().join('|')})/` },
      to: {},
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-dev-dependencies', severity: 'error', from: { pathNot: page }, to: { dependencyTypes: ['npm-dev'] } },
    {
      name: 'the-page-knows-only-its-model',
      severity: 'error',
      from: { path: page },
      to: { path: '^src/', pathNot: [page, '^src/daemon/inspector/model'] },
    },
  ],
  options: { includeOnly: '^(src|node_modules)/', doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
