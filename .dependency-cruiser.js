// From the top down. A folder imports only from rows below its own.
const rows = [
  ['cli'],
  ['daemon', 'mcp', 'simulator'],
  ['explorers', 'replay', 'finetune', 'video'],
  ['session', 'export'],
  ['derive', 'diff'],
  ['journal'],
  ['policy'],
  ['guard', 'rank'],
  ['guide'],
  ['fill'],
  ['prompts', 'model', 'device', 'store', 'inbox'],
  ['context'],
  ['screen', 'testcase'],
  ['support', 'client'],
];

// The same inside the large folders. A row names folders, and the files that those import. A file that no row names
// is above them all.
const innerRows = {
  cli: [
    ['groups'],
    ['commands'],
    ['generate', 'library'],
    ['app-data', 'daemon-link', 'stored-sessions'],
    ['serving'],
    ['demo-run'],
    ['replay-settings'],
    ['runtime'],
    ['similarity'],
    ['config', 'explain', 'interruption', 'progress', 'steps', 'summary'],
    ['options', 'output', 'terminal', 'test-files'],
  ],
  daemon: [
    ['thread'],
    ['inspector', 'droidbot'],
    ['api', 'operations'],
    ['access', 'body'],
    ['fill-response', 'problems', 'session-schemas'],
    ['request-limits', 'schemas'],
  ],
  simulator: [
    ['adbd'],
    ['phone'],
    ['commands'],
    ['monkey', 'appium'],
    ['shell'],
    ['android', 'data-app'],
    ['app'],
    ['bytes', 'faults', 'streams', 'view'],
  ],
  explorers: [['ape', 'fastbot', 'monkey', 'droidbot', 'auto'], ['rounds'], ['explorer']],
  finetune: [['inputs'], ['extract'], ['findings'], ['pair', 'typing']],
  video: [['frame', 'touches'], ['video-file'], ['picture', 'programs']],
  policy: [
    ['goal', 'explore', 'obstacle', 'account'],
    ['form'],
    ['awaiting', 'findings', 'policy', 'tone', 'waits'],
    ['action'],
  ],
  rank: [['model', 'person', 'weights'], ['ranker']],
  guard: [['harm'], ['history'], ['reading', 'risks']],
  guide: [
    ['plan', 'usages', 'offers'],
    ['library', 'concretize', 'labels'],
    ['abstraction'],
    ['goal', 'matching'],
    ['lexical'],
    ['logic', 'similarity'],
  ],
  fill: [
    ['variants'],
    ['filler'],
    ['model-values'],
    ['model-prompt'],
    ['prompt-label'],
    ['form-rules'],
    ['declared', 'memory', 'recall', 'relations'],
    ['values', 'user-values', 'decision', 'history'],
    ['phones', 'messages', 'redactor'],
    ['constraints', 'masking'],
  ],
  device: [
    ['typing', 'bundle'],
    ['suggestions'],
    ['backends'],
    ['commands'],
    ['transport'],
    ['waiting'],
    ['deadlines', 'errors'],
  ],
  context: [
    ['flow', 'selectors'],
    ['screen-context'],
    ['forms'],
    ['fields', 'app-context'],
    ['layout'],
    ['language'],
    ['kinds'],
  ],
};

// It declares the `Device` interface, which every folder of src/device implements a part of.
const deviceInterface = '^src/device/device\\.ts$';

const anyOf = (root, names) => `^${root}/(${names.join('|')})[/.]`;

const layering = (root, rows) => [
  ...rows.flatMap((row, depth) =>
    row.map(name => ({
      name: `${root}/${name}-imports-only-from-below`,
      severity: 'error',
      from: { path: anyOf(root, [name]) },
      to: {
        path: `^${root}/`,
        pathNot: [anyOf(root, [name, ...rows.slice(depth + 1).flat()]), ...(root === 'src' ? [] : [deviceInterface])],
      },
    })),
  ),
  {
    name: `every-folder-of-${root}-has-a-row`,
    severity: 'error',
    from: { path: `^${root}/[^/]+/`, pathNot: anyOf(root, rows.flat()) },
    to: {},
  },
];

// It runs in a browser, and is bundled with what it imports.
const page = '^src/daemon/inspector/page/';

export default {
  forbidden: [
    ...layering('src', rows),
    ...Object.entries(innerRows).flatMap(([folder, rows]) => layering(`src/${folder}`, rows)),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    // The client is the one part that is not bundled, so an install would lack a development package that it imported.
    {
      name: 'no-dev-dependencies',
      severity: 'error',
      from: { path: '^src/client/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
    {
      name: 'the-page-knows-only-its-model',
      severity: 'error',
      from: { path: page },
      to: { path: '^src/', pathNot: [page, '^src/daemon/inspector/model'] },
    },
  ],
  options: { includeOnly: '^(src|node_modules)/', doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
