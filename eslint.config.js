import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// What is left of a regular expression without its escapes, classes, group names and the scheme of a URL.
const literalText = source => source.replace(/\\[pP]\{.*?\}|\\u\w{4}|\\.|\[(?:\\.|[^\]])*\]|\(\?<\w+>|https\?/g, ' ');
// Parts of the names of Android's classes. They are allowed only in a pattern that heeds case.
const classNames = /\b(?:SeekBar|Slider|Check|Switch|Toggle|Radio|Image|Action|Button)\b/g;

/** Refuses a regular expression that spells out a word. */
const noWords = {
  create(context) {
    const check = (node, source) => {
      const [word] = /\p{L}{2,}/u.exec(literalText(source)) ?? [];
      if (word) context.report({ node, message: `"${word}" is a word that is matched on. Put it in data/words.` });
    };
    const checkTemplate = node => check(node, node.quasis.map(({ value }) => value.raw).join(' '));
    return {
      'Literal[regex]': node => {
        const { pattern, flags } = node.regex;
        check(node, flags.includes('i') ? pattern : pattern.replace(classNames, ''));
      },
      'NewExpression[callee.name="RegExp"] > Literal:first-child': node => check(node, String(node.value)),
      'NewExpression[callee.name="RegExp"] > TemplateLiteral, TaggedTemplateExpression > TemplateLiteral':
        checkTemplate,
    };
  },
};

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'bench/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/guide/**/*.ts', 'src/guard/goal-grants.ts'],
    // The readers match the syntax of other tools' files.
    ignores: ['src/guide/library/readers/**'],
    plugins: { fillip: { rules: { 'no-words': noWords } } },
    rules: { 'fillip/no-words': 'error' },
  },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
);
