import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const LABELS = '/^((aria-)?label|(sub)?title|heading|hint|explanation|subject|done|empty|placeholder|alt|what)$/';
const TEXT = 'Literal[value=/[a-z]{2}/]';

/** Where text for people stands in the console, and what a sentence looks like wherever it stands. */
const TEXT_FOR_PEOPLE = [
  'JSXText[value=/[a-z]{2}|[А-я]/]',
  `JSXElement > JSXExpressionContainer > ${TEXT}`,
  `JSXElement > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > ${TEXT}`,
  `:matches(JSXAttribute[name.name=${LABELS}], Property[key.name=${LABELS}]) > ${TEXT}.value`,
  `Property[key.name='options'] Property > ${TEXT}.value[value!=/\\d/]`,
  `CallExpression[callee.name=/Column$|^(choice|typed|company)$/] > ${TEXT}:first-child`,
  `JSXOpeningElement[name.name='Facts'] ArrayExpression > ArrayExpression > ${TEXT}`,
  'Literal[value=/[A-Z][a-z]+,? [A-Za-z]|[a-z]+ [a-z]+ [a-z]|\\d [a-z]{3}|[А-я]+ [А-я]/]',
  'TemplateElement[value.raw=/[A-Z][a-z]+:? | [a-z]{2,} [a-z]|[А-я]+ [А-я]/]',
];

export default defineConfig(
  { ignores: ['dist', '.rewards', '.rewards-shadow', 'src/store/generated', '**/*.generated.d.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.js', '**/*.cjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  { files: ['test/**/*.ts'], extends: [typescript.configs.strict] },
  {
    files: ['test/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'bench/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowBoolean: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/app/settings/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only src/app/settings reads the environment.' },
      ],
    },
  },
  {
    // The import rules cannot see what is done with a client that is passed around.
    files: ['src/**/*.ts'],
    ignores: ['src/gateways/kafka/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.property.name=/^(admin|consumer|producer)$/], Identifier[name='withAdmin']",
          message: 'Only src/gateways/kafka calls kafkajs.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/gateways/files/temporary-file.ts', 'src/**/devstack/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'node:os', importNames: ['tmpdir'], message: 'Use openTemporaryFile: a crash leaves nothing of it.' },
      ],
    },
  },
  {
    files: ['src/**/console/**/*.{ts,tsx}'],
    // The patterns of stored-text.ts are the service's English, which it rewords.
    ignores: ['src/api/**', '**/*.words.ts', 'src/console/words/stored-text.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: TEXT_FOR_PEOPLE.join(), message: 'Text for people goes into a .words.ts file, in both languages.' },
      ],
    },
  },
  {
    files: ['src/workflows/**', 'src/**/domain/**'],
    rules: { 'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }] },
  },
);
