import * as c from '../../core/codec/index.js';
import { tableRoll } from '../../core/combat/rolls.js';
import { required } from '../../core/errors.js';
import { refuseOption } from '../../core/option-errors.js';
import { secondHand } from '../data/figures.js';
import type { Referee } from '../model/game.js';
import { month, MONTHS, weather as kind } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { climateCodec } from '../model/tables.js';
import { remove } from '../units.js';
import { optionalRule } from './hooks.js';
import { removeLogistics } from './supply/lines.js';

const codec = c.object({
  /** `random` is the sum of two dice. */
  start: c.oneOf('month', [...MONTHS, 'random']),
  /** Table 5: the weather for each face of a die. Months that are left out are clear. */
  table: c.record(month, c.array(kind, 1, 100)),
  effects: climateCodec,
});

// prettier-ignore
const defaults: c.TypeOf<typeof codec> = {
  start: 'september',
  table: {
    november: ['clear', 'clear', 'clear', 'clear', 'mud',  'mud'],
    december: ['clear', 'clear', 'mud',   'mud',   'snow', 'snow'],
    january:  ['clear', 'snow',  'snow',  'snow',  'snow', 'snow'],
    february: ['clear', 'clear', 'mud',   'snow',  'snow', 'snow'],
    march:    ['clear', 'clear', 'clear', 'mud',   'mud',  'snow'],
  },
  effects: {
    clear: { slows: 0, mountains: 'open',   isWinter: false },
    mud:   { slows: 2, mountains: 'closed', isWinter: false },
    snow:  { slows: 2, mountains: 'sealed', isWinter: true, road: 3 },
  },
};

export const monthAfter = (from: (typeof MONTHS)[number], months: number) =>
  required(MONTHS[(MONTHS.indexOf(from) + months) % 12]);

/** Whatever stands on thawed sea falls through the ice. So it does on a river that `figures` bar it from. */
function thaw(referee: Referee): void {
  const lookups = referee.lookups();
  const { board, rules } = lookups;
  const isBarred = ({ type, at }: Unit) =>
    rules.figures.prohibited[board.surface[lookups.cell(at)] ?? 'clear']?.includes(type);
  const units = lookups.state.units.filter((unit) => lookups.isAtSea(unit) || isBarred(unit));
  const logistics = lookups.state.logistics.filter((unit) => lookups.isAtSea(unit));
  for (const { id } of units) remove(referee, id, 'thaw');
  for (const { id } of logistics) removeLogistics(referee, id, 'thaw');
}

/** Each turn is a month, and winter months may bring mud or snow. */
export const weather = optionalRule({
  id: 'weather',
  title: 'Weather',
  section: '§14',
  parameters: { codec, defaults },
  hooks: ({ start, table, effects }) => ({
    amend(rules) {
      rules.climate = effects;
      rules.provenance.push(
        secondHand('/optionalRules/weather/table', 'The rows of Table 5 for a 5 and a 6 are lost.'),
      );
    },

    muster(game) {
      if (start !== 'random') game.month = monthAfter(start, game.turn - 1);
      else if (game.phase !== 'map' && game.phase !== 'deployment') {
        refuseOption('/optionalRules/weather/start', 'a position needs a month that is known.');
      }
    },

    atStartOfTurn(referee) {
      const { game, dice } = referee;
      const die = { sides: 6, player: null, purpose: 'starting-month' };
      game.month = game.month
        ? monthAfter(game.month, game.turn > 1 ? 1 : 0)
        : monthAfter('january', dice.pool([die, die]) - 1);
      const faces = table[game.month];
      const weatherDie = { player: game.first, purpose: 'weather' };
      game.weather = faces ? tableRoll(weatherDie, faces)(dice) : 'clear';
      thaw(referee);
    },
  }),
});
