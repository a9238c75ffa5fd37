import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { dieSize } from '../core/dice/ladder.js';
import { inWords } from '../core/english.js';
import { orThrow } from '../core/errors.js';
import type { Provenance } from '../core/ruleset.js';
import type { ModifiedDie, OpposingDie } from './arithmetic/fighters.js';
import { assessFire, assessMelee, assessRally } from './calculator/calculator.js';
import { scale } from './calculator/situations.js';
import type { FieldOfBattleOptions } from './setup/options.js';
import { aspect, periodId, type PeriodId } from './model/names.js';
import { optionsCodec } from './setup/options.js';
import { openBattle, provenanceOf } from './setup/setup.js';
import { basisOf } from './setup/sides.js';
import { chancesBy, chancesOf, type CombatOdds } from '../odds/chances.js';
import { question } from '../odds/question.js';
import { fieldsBut, flag, may, needs, orRefuseTerm } from '../odds/terms.js';

/* These pass their terms on to the calculator, which checks them. */

/** A question names its own troops, so its tables are not held against the scenario's. */
export function battleProvenance(options: object): readonly Provenance[] {
  const battle = orThrow(decode(optionsCodec, options, 'invalid-options'));
  return openBattle(battle, basisOf(battle)).rules.provenance;
}

const period = may("The period. By default the scenario's.", periodId);

const tableScale = may("What every distance is multiplied by. By default the scenario's.", scale);

const troops = (whose: string) => needs(`The ${whose}'s type of troops, such as infantry.`, c.text);

const UNIT_FIELDS =
  'army, formation, combatDie, defenseDie, integrity, status, place, cover, height, maneuverDisorder, inSquare, advantage, modifier, reason';

const more = (role: string, fields: string) =>
  may(`As in ${role}.combatDie=D12: ${UNIT_FIELDS}, ${fields}.`, fieldsBut('type', role));

const zone = may('The zone of the enemy that it comes from.', aspect, 'front');

function dataOf(options: Pick<FieldOfBattleOptions, 'period' | 'tables'>, asked?: PeriodId) {
  return { period: asked ?? options.period, tables: options.tables };
}

const scaleOf = (options: Pick<FieldOfBattleOptions, 'scale'>, asked?: number) =>
  asked ?? options.scale;

function notesOn(data: ReturnType<typeof dataOf>, ...parts: object[]) {
  return provenanceOf(
    data,
    parts.flatMap((part) => ('army' in part ? String(part.army) : [])),
  );
}

/** A die with its modifiers, such as `D8 (range: Down 1)`. */
export function dieText({ die, modifiers }: Pick<ModifiedDie, 'die' | 'modifiers'>): string {
  const shifts = modifiers.map(
    ({ name, shift, reason }) =>
      `${reason ?? inWords(name)}: ${shift < 0 ? 'Down' : 'Up'} ${Math.abs(shift)}`,
  );
  return shifts.length > 0 ? `${die} (${shifts.join(', ')})` : die;
}

const againstText = ({ against, againstModifiers = [] }: OpposingDie): string =>
  dieText({ die: against, modifiers: againstModifiers });

const EFFECTS = {
  none: 'The target stands',
  disordered: 'The target is disordered',
  'falls-back': 'The target falls back in disorder',
  routs: 'The target routs',
  destroyed: 'The target is destroyed',
};

/** §5.15 */
export const fire = question({
  about: 'One unit fires at another.',
  example: 'firer=infantry firer.firstShot target=infantry target.cover=2 range=4',
  terms: {
    firer: troops('firer'),
    target: troops('target'),
    range: needs('In inches, as measured on the table.', c.number(0, 1000)),
    aspect: zone,
    'firer.*': more('firer', 'weapon, firstShot'),
    'target.*': more('target', 'spareHits'),
    scale: tableScale,
    period,
  },
  answer(terms, options): CombatOdds {
    const data = dataOf(options, terms.period);
    const firer = { type: terms.firer, ...terms['firer.*'] };
    const target = { type: terms.target, ...terms['target.*'] };
    const shot = orRefuseTerm(
      assessFire({
        ...data,
        scale: scaleOf(options, terms.scale),
        firer,
        target,
        range: terms.range,
        aspect: terms.aspect,
      }),
    );
    return {
      working: [`The firer throws ${dieText(shot)} against ${againstText(shot)}.`],
      results: chancesBy(shot.odds, ({ effect }) => EFFECTS[effect]),
      details: {
        Hits: chancesBy(shot.odds, ({ hits }) => hits),
        'Unit Integrity lost': chancesBy(shot.odds, ({ integrityLost }) => integrityLost),
        'Inches that it is driven back': chancesBy(shot.odds, ({ distance }) => distance),
      },
      provenance: notesOn(data, firer, target),
    };
  },
});

/** §5.24 */
export const melee = question({
  about: 'A melee, fought to its end.',
  example: 'attacker=heavy-cavalry attacker.combatDie=D12 defender=infantry aspect=flank',
  terms: {
    attacker: troops('attacker'),
    defender: troops('defender'),
    aspect: zone,
    supported: flag('A second unit supports the attacker.'),
    'attacker.*': more('attacker', 'spears'),
    'defender.*': more('defender', 'spears'),
    scale: tableScale,
    period,
  },
  answer(terms, options): CombatOdds {
    const data = dataOf(options, terms.period);
    const attacker = { type: terms.attacker, ...terms['attacker.*'] };
    const defender = { type: terms.defender, ...terms['defender.*'] };
    const fight = orRefuseTerm(
      assessMelee({
        ...data,
        scale: scaleOf(options, terms.scale),
        attacker,
        defender,
        aspect: terms.aspect,
        supported: terms.supported,
      }),
    );
    return {
      working: [
        `In the first round the attacker throws ${dieText(fight.attacker)}.`,
        `The defender throws ${dieText(fight.defender)}.`,
      ],
      results: chancesBy(
        fight.odds,
        ({ loser, effect }) =>
          `The ${loser} loses, and ${effect === 'destroyed' ? 'is destroyed' : inWords(effect)}`,
      ),
      details: {
        Loser: chancesBy(fight.odds, ({ loser }) => loser),
        'Unit Integrity that the loser loses': chancesBy(
          fight.odds,
          ({ integrityLost }) => integrityLost,
        ),
        'Inches that the loser is driven back': chancesBy(fight.odds, ({ effect, distance }) =>
          effect === 'falls-back' || effect === 'routs' ? distance : 0,
        ),
      },
      provenance: notesOn(data, attacker, defender),
    };
  },
});

/** §6.1 */
export const rally = question({
  about: 'An officer tries to rally a unit.',
  example: 'leadershipDie=D10 rally.enemy=near rally.integrityLost=2',
  terms: {
    leadershipDie: needs("The officer's Leadership Die.", dieSize),
    'rally.*': may(
      'As in rally.enemy=near: enemy, integrityLost, daring, routing, inTown, mounted, footSupported, noMoralePoints, advantage, enemyAdvantage, modifier, reason, enemyModifier, enemyReason.',
      c.jsonObject,
    ),
    period,
  },
  answer(terms, options): CombatOdds {
    const data = dataOf(options, terms.period);
    const attempt = orRefuseTerm(
      assessRally({ ...data, leadershipDie: terms.leadershipDie, ...terms['rally.*'] }),
    );
    return {
      working: [`The officer throws ${dieText(attempt)} against ${againstText(attempt)}.`],
      results: chancesBy(attempt.odds, ({ rallied }) =>
        rallied ? 'The unit rallies' : 'It does not rally',
      ),
      details: {
        'Unit Integrity regained': chancesBy(
          attempt.odds,
          ({ integrityChange }) => integrityChange,
        ),
        ...(attempt.risk > 0 && { 'The officer': chancesOf({ Falls: attempt.risk }, 'Survives') }),
      },
      provenance: notesOn(data),
    };
  },
});
