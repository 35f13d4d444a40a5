import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const GAMES = ['battles', 'powers', 'siege'];

/** From the ground up. A folder imports from itself and from lower floors, never from a neighbour on its own. */
const FLOORS = [
  ['base'],
  ['geometry'],
  ['game'],
  ['ai'],
  ['host'],
  ['print', 'locales'],
  ['classroom'],
  ['storage'],
  ['server'],
  ['ui/kit'],
  ['ui/shell'],
  GAMES.map((game) => `ui/${game}`),
  ['ui/classroom'],
  ['ui/app'],
  ['cli'],
];

/** What every game shares must know none of them. The host's list of games is the one way in. */
const GAMELESS = /^(game\/match\/|host\/(?!games\.ts)[^/]+$|ui\/(kit|shell)\/)/;

const folderOf = (path) => FLOORS.flat().find((folder) => `${path}/`.startsWith(`${folder}/`));
const floorOf = (folder) => FLOORS.findIndex((folders) => folders.includes(folder));
const gameOf = (path) => GAMES.find((game) => new RegExp(`^(game|ai|host|ui)/${game}(/|$)`).test(path));

/** Why the file at `from` may not import the one at `to`, both given from src/, or undefined if it may. */
function faultBetween(from, to) {
  if (to === '../package.json') return undefined;
  const [here, there] = [folderOf(from), folderOf(to)];
  if (!here || !there) return `${here ? to : from} is on no floor: see scripts/floors.js.`;
  if (here !== there && floorOf(there) >= floorOf(here))
    return `${here} may not import ${there}, which is not below it.`;
  if (here === 'cli' && there.startsWith('ui/')) return 'The command has no screens.';
  const game = gameOf(to);
  if (game && GAMELESS.test(from)) return 'What the games share may not import one of them.';
  if (game && gameOf(from) && gameOf(from) !== game) return 'No game imports another.';
  return undefined;
}

function faultOfPackage(from, name) {
  if (/^(react|konva|zustand)/.test(name) && !from.startsWith('ui/')) return 'Only src/ui draws.';
  if (name.startsWith('node:') && !/^(cli|server)\//.test(from))
    return 'Only the server and the command may need Node.';
  return undefined;
}

/** An ESLint rule that keeps imports, lazy ones and types included, pointing down the floors of src/. */
export const floors = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const inSource = (path) => relative(SOURCE, path).replaceAll(sep, '/');
    const from = inSource(context.filename);
    const check = ({ source: node }) => {
      if (typeof node?.value !== 'string') return;
      const message = node.value.startsWith('.')
        ? faultBetween(from, inSource(resolve(dirname(context.filename), node.value)))
        : faultOfPackage(from, node.value);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};
