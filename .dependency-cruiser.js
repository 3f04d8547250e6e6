/** The layers of the code. Each folder of `shared/` imports only those before it, and no files import in a circle. */
const LAYERS = [
  'basics',
  'words',
  'rules',
  'round',
  'records',
  'coach',
  'session',
  'view',
  'i18n',
  'desktop',
];

/**
 * @param {string} name
 * @param {string} from
 * @param {import('dependency-cruiser').IToRestriction} to
 * @returns {import('dependency-cruiser').IForbiddenRuleType}
 */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to };
}

const VALUES = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    forbid('no-cycle', '.', { circular: true }),
    ...LAYERS.map((layer, index) =>
      forbid(`${layer}-imports-only-earlier-layers`, `^shared/${layer}/`, {
        path: '^(shared|main|renderer|build)/',
        pathNot: `^shared/(${LAYERS.slice(0, index + 1).join('|')})/`,
      }),
    ),
    forbid('main-plays-no-games', '^main/', {
      path: '^(renderer/|shared/(rules/(play|mechanics)|round/(round|actions)|coach/))',
      ...VALUES,
    }),
    forbid('components-see-only-the-view', '^renderer/(components|effects)/', {
      path: '^shared/(rules/(play|mechanics)|round/(round|actions)|words/lexicon|session/(update|navigation))',
      ...VALUES,
    }),
  ],
  options: {
    exclude: '\\.test\\.ts$|^shared/testing/|node_modules',
    tsPreCompilationDeps: 'specify',
  },
};
