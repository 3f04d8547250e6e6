import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', 'shared/testing/**'];

/**
 * @param {string[]} group
 * @param {string} message
 * @returns {import('eslint').Linter.RulesRecord}
 */
function forbid(group, message) {
  return {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ group, message, allowTypeImports: true }] },
    ],
  };
}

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
    files: ['renderer/{components,effects}/**'],
    rules: forbid(
      ['**/shared/games', '**/shared/games/*', '**/session/session', '**/round/actions'],
      'Components and effects see only the view.',
    ),
  },
  {
    files: ['main/**'],
    ignores: TESTS,
    rules: forbid(['**/shared/games', '**/shared/games/*', '**/renderer/**'], 'Main holds no game rules.'),
  },
  {
    files: ['shared/**'],
    ignores: TESTS,
    rules: forbid(['**/main/**', '**/renderer/**', '**/build/**'], 'shared/ stands alone.'),
  },
);
