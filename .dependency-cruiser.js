// From the top down. A folder imports only from rows below its own.
const rows = [
  ['cli'],
  ['daemon', 'simulator'],
  ['explorers', 'replay', 'finetune', 'video'],
  ['session', 'export'],
  ['guide'],
  ['fill'],
  ['prompts', 'model', 'device', 'store'],
  ['context'],
  ['screen', 'testcase'],
  ['support', 'client'],
];

const layering = rows.flatMap((row, depth) =>
  row.map(folder => ({
    name: `${folder}-imports-only-from-below`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...rows.slice(depth + 1).flat()].join('|')})/` },
  })),
);

export default {
  forbidden: [
    ...layering,
    {
      name: 'every-folder-has-a-row',
      severity: 'error',
      from: { pathNot: `^src/(${rows.flat().join('|')})/` },
      to: {},
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-dev-dependencies', severity: 'error', from: {}, to: { dependencyTypes: ['npm-dev'] } },
  ],
  options: { includeOnly: '^(src|node_modules)/', doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
