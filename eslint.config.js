import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const RULEBOOKS = ['battle', 'kriegspiel', 'fieldofbattle', 'battlegames', 'objectivezones'];

/** A folder of `src` imports only from itself and from the layers before its own. */
const LAYERS = [
  ['core'],
  ['hex'],
  ['bots', 'render', 'tiled', 'schema'],
  ['odds'],
  ['toolkit'],
  [...RULEBOOKS, 'learning'],
  ['games'],
  ['tools'],
  ['analysis', 'testing'],
  ['adapters'],
  ['cli'],
];

/** These run in a browser too, and give the same results in every JavaScript engine. */
const PORTABLE = LAYERS.slice(0, -3).flat();

const INEXACT_MATH = 'sin cos tan asin acos atan atan2 pow exp log log2 log10 cbrt hypot random';
const HOST_GLOBALS = 'process Buffer require globalThis window Date performance setTimeout crypto';

function layerRules(folder, layer) {
  const barred = LAYERS.slice(layer)
    .flat()
    .filter((other) => other !== folder);
  const isPortable = PORTABLE.includes(folder);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${barred.join('|')})/`,
      message: 'Imports run one way, and no rulebook imports another.',
    },
  ];
  if (isPortable) {
    patterns.push({
      regex: `^(node:.*|${builtinModules.join('|')})$`,
      message: 'This code must run in a browser.',
    });
  }
  const portableRules = {
    'no-restricted-globals': ['error', ...HOST_GLOBALS.split(' ')],
    'no-restricted-properties': [
      'error',
      ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: 'BinaryExpression[operator="**"]', message: 'Powers differ between engines.' },
      { selector: 'Program > VariableDeclaration[kind="let"]', message: 'No global state.' },
    ],
  };
  return {
    files: [`src/${folder}/**`, `src/${folder}.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }], ...(isPortable && portableRules) },
  };
}

/** Arsouf is written as a user's game would be, which shows that the package exports enough. */
function publicOnly(files, toSrc) {
  const barrels = '((core|hex|bots|render|odds)/index|toolkit)\\.js$';
  const message = 'Arsouf uses only its own files and what the package exports.';
  const outside = `(\\.\\./){${toSrc - 1}}(?!\\.\\./${barrels})`;
  const patterns = [
    { regex: `^${outside}`, message },
    { regex: '^(?!\\.|immer$)', message },
    { regex: '^immer$', allowTypeImports: true, message },
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'build', 'coverage', 'docs/api'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { ignores: ['src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      // An interface gives a codec's type a name that tooltips and declarations keep.
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Nothing that is passed around as a function uses `this`.
      '@typescript-eslint/unbound-method': 'off',
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
    },
  },
  LAYERS.flatMap((folders, layer) => folders.map((folder) => layerRules(folder, layer))),
  publicOnly('src/battlegames/arsouf/*.ts', 2),
  publicOnly('src/battlegames/arsouf/*/*.ts', 3),
);
