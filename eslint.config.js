import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', 'shared/testing/**'];

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'screenshots'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.{ts,svelte}'],
    ignores: TESTS,
    languageOptions: {
      parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      ...ts.configs.recommendedTypeCheckedOnly.at(-1)?.rules,
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // ESLint cannot see the types that flow into a template. svelte-check does.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  {
    files: ['shared/i18n/fr/**'],
    rules: {
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[value=/ [:;?!»]|« /], TemplateElement[value.raw=/ [:;?!»]|« /]',
          message: 'French takes a no-break space before : ; ? ! and inside « ».',
        },
      ],
    },
  },
);
