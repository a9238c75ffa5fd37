import * as c from '../../core/codec/index.js';
import { entriesOf, tabulate } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import type { Frame } from '../model/frames.js';
import type { Lookups } from '../model/game.js';
import { designation, PLAYERS } from '../model/names.js';
import type { OffBoardUnit } from '../model/pieces.js';
import { obstacleAt } from '../movement/entry.js';
import { refuse } from '../refusals.js';
import { unitsOfCorps } from '../setup/levy.js';
import { onBoard } from '../units.js';
import { optionalRule } from './hooks.js';
import { WHO_IS_FIRST } from './map-challenge.js';

const corpsCodec = c.each(PLAYERS, c.array(designation));
const firstTwoCorps: c.TypeOf<typeof corpsCodec> = { red: ['I', 'II'], blue: ['A', 'B'] };

/** Each faction starts with certain corps, and keeps the others in reserve. */
export const fixedDeployment = optionalRule({
  id: 'fixed-deployment',
  title: 'Fixed deployment',
  section: '§11.1',
  excludes: ['full-deployment'],
  parameters: { codec: corpsCodec, defaults: firstTwoCorps },
  hooks: (corps) => ({
    levy(levy, player, orderOfBattle) {
      const path = `/optionalRules/fixed-deployment/${player}`;
      const fixed = unitsOfCorps(orderOfBattle, player, corps[player], path);
      levy.required = [...new Set([...levy.required, ...fixed])];
      levy.reserve = [...levy.choice, ...levy.reserve].filter((id) => !fixed.includes(id));
      levy.eliminated = levy.eliminated.filter((id) => !fixed.includes(id));
      Object.assign(levy, { choice: [], picks: 0 });
    },
  }),
});

/** Every unit starts on the map, and no reinforcements come. */
export const fullDeployment = optionalRule({
  id: 'full-deployment',
  title: 'Full deployment',
  section: '§11.2',
  hooks: () => ({
    amend({ figures }) {
      figures.reinforcements.perTurn = 0;
    },
    levy(levy) {
      levy.required.push(...levy.choice, ...levy.reserve);
      Object.assign(levy, { choice: [], picks: 0, reserve: [] });
    },
  }),
});

const deployingOpenly = (change: Partial<Frame<'deployment'>>) => (steps: Frame[]) =>
  steps.map((step) => (step.kind === 'deployment' ? { ...step, ...change } : step));

/** One faction deploys in the open, and then the other. */
export const deploymentChallenge = optionalRule({
  id: 'deployment-challenge',
  title: 'Deployment challenge',
  section: '§11.3',
  parameters: WHO_IS_FIRST,
  hooks: ({ first }) => ({
    opening: deployingOpenly({ manner: 'in-turn', next: first === 'random' ? null : first }),
  }),
});

/** Units are placed in the open, one at a time, by whichever faction a coin picks. */
export const solitaireDeployment = optionalRule({
  id: 'solitaire-deployment',
  title: 'Solitaire set-up',
  section: '§27',
  excludes: ['deployment-challenge'],
  hooks: () => ({ opening: deployingOpenly({ manner: 'at-random' }) }),
});

/** The open cells near the rest of a unit's corps. There are none for the first of a corps. */
function cellsByCorps(lookups: Lookups, unit: OffBoardUnit, limit: number): number[] {
  return lookups.once(`corps ${unit.id}`, () => {
    const { board } = lookups;
    const fellows = lookups
      .unitsOf(unit.player)
      .filter(({ corps }) => corps === unit.corps)
      .map(({ at }) => lookups.cell(at));
    return board.homeland[unit.player].filter(
      (cell) =>
        fellows.some((other) => board.distance(cell, other) <= limit) &&
        !obstacleAt(lookups, onBoard(unit, board.label(cell)), cell),
    );
  });
}

/** Each unit is placed near one of its corps that is placed already, wherever there is room. */
export const corpsDeployment = optionalRule({
  id: 'corps-deployment',
  title: 'Corps deployment',
  section: '§11.4',
  parameters: { codec: c.object({ hexes: c.integer(1, 1000) }), defaults: { hexes: 4 } },
  hooks: ({ hexes: limit }) => ({
    checkDeployment(lookups, unit, cell) {
      const near = cellsByCorps(lookups, unit, limit);
      if (near.length === 0 || near.includes(cell)) return null;
      const hex = lookups.board.label(cell);
      return refuse('far-from-corps', '§11.4', { unit: unit.id, hex, limit });
    },
  }),
});

const rolesCodec = c.each(
  PLAYERS,
  c.record(designation, c.oneOf('role', ['initial', 'reinforcements', 'replacements', 'unused'])),
);

const allInReserve: c.TypeOf<typeof rolesCodec> = {
  red: tabulate(['IV', 'V', 'VI', 'VII', 'VIII', 'IX'], () => 'reinforcements'),
  blue: tabulate(['D', 'E', 'F', 'G', 'H', 'I'], () => 'reinforcements'),
};

const LISTS = {
  initial: 'required',
  reinforcements: 'reserve',
  replacements: 'eliminated',
} as const;

/** The further corps of §A start on the map, in reserve or in the dead pool, or stay out. */
export const additionalUnits = optionalRule({
  id: 'additional-units',
  title: 'Additional units',
  section: '§11.5',
  parameters: { codec: rolesCodec, defaults: allInReserve },
  hooks: (roles) => ({
    amend({ optionalRules }) {
      const canReturn = optionalRules['replacement-factors'] ?? optionalRules['replacement-units'];
      const idle = PLAYERS.find((player) => Object.values(roles[player]).includes('replacements'));
      if (idle && !canReturn) {
        refuseOption(`/optionalRules/additional-units/${idle}`, 'replacements need a rule of §16.');
      }
    },
    levy(levy, player, orderOfBattle) {
      for (const [corps, role] of entriesOf(roles[player])) {
        if (role === 'unused') continue;
        const path = `/optionalRules/additional-units/${player}/${corps}`;
        const units = unitsOfCorps(orderOfBattle, player, [corps], path);
        if (units.some((id) => levy.choice.includes(id))) {
          refuseOption(path, 'that corps is in the game already.');
        }
        levy[LISTS[role]].push(...units);
      }
    },
  }),
});
