import * as c from '../../core/codec/index.js';
import { matchName, unknownName } from '../../core/codec/names.js';
import { orThrow, required } from '../../core/errors.js';
import { squareCodec } from '../../core/grid.js';
import { chancesOf, itemised, type CombatOdds } from '../../odds/chances.js';
import { question } from '../../odds/question.js';
import { flag, may, needs, refuseQuestion } from '../../odds/terms.js';
import { castleOf } from './board/castle.js';
import { throwToWin } from './combat/fighting.js';
import { prospectOf } from './combat/retreat.js';
import type { Prospect } from './model/game.js';
import { WEAPONS } from './model/names.js';
import type { SiegeState } from './model/state.js';
import { siege } from './ruleset.js';
import { positioned } from './setup/position.js';

const BEATEN = 'retreats, or is killed if he cannot';

function engineNamed({ rules }: SiegeState, typed: string, term: string) {
  const { engines } = castleOf(rules);
  const ids = engines.map(({ id }) => id);
  const name = matchName(typed, ids);
  return (
    engines.find(({ id }) => id === name) ??
    refuseQuestion(`${unknownName('engine', typed, [])} This board has ${ids.join(', ')}.`, term)
  );
}

function weaponOf({ rules }: SiegeState, term?: string) {
  const weapon = WEAPONS.find((kind) => rules.figures.weapons[kind] > 0);
  return weapon ?? refuseQuestion('this game has no weapon pieces.', term);
}

function oneThrow({ needs: face, probability }: Prospect, success: string, ...working: string[]) {
  return {
    working: [...working, `It takes a throw of ${face} or more on one die.`],
    results: chancesOf({ [success]: probability }, 'Nothing happens'),
  };
}

/** §6 */
export const assault = question({
  about: 'An engine attacks a wall or a gate.',
  example: 'engine=tower-1 catapult weapon',
  terms: {
    engine: needs('Its id, such as tower-1, ladder-1 or ram-1.', c.text),
    target: may('The square that it attacks. By default the first in its reach.', squareCodec),
    catapult: flag("The engine's catapult is manned."),
    contact: may('The besiegers inside who are in contact with the defender.', c.integer(0, 4), 0),
    weapon: flag('The defender stands on a weapon piece.'),
    undefended: flag('No defender is in the square.'),
  },
  answer(terms, options): CombatOdds {
    const start = orThrow(siege.setup(options, 1));
    const { grid, contactsOf, square } = castleOf(start.rules);
    const engine = engineNamed(start, terms.engine, 'engine');
    const reach = engine.targets.map(grid.label);
    const { target = required(reach[0], 'a target') } = terms;
    const cell = engine.targets[reach.indexOf(target)];
    if (cell === undefined) refuseQuestion(`${engine.id} reaches ${reach.join(', ')}.`, 'target');
    const catapults = terms.catapult ? engine.catapults.slice(0, 1) : [];
    if (terms.catapult && catapults.length === 0) {
      refuseQuestion(`${engine.id} has none.`, 'catapult');
    }
    const beside = contactsOf(cell).flatMap(({ to, gate }) => (gate ? [] : to));
    if (terms.contact > beside.length) {
      refuseQuestion(`at most ${beside.length} can be in contact with ${target}.`, 'contact');
    }

    const knight = (player: 'attacker' | 'defender', at: number) =>
      ({ id: `${at}`, player, type: 'knight', at: grid.label(at) }) as const;
    const besiegers = [...engine.cells, ...catapults, ...beside.slice(0, terms.contact)];
    const units = [
      ...besiegers.map((at) => knight('attacker', at)),
      ...(terms.undefended ? [] : [knight('defender', cell)]),
    ];
    const weapons = terms.weapon ? [{ weapon: weaponOf(start, 'weapon'), at: target }] : [];
    const view = siege.view(positioned(start.rules, { units, weapons }), 'attacker');
    const action = { type: 'assault', player: 'attacker', engine: engine.id, target } as const;
    const preview = orThrow(siege.preview(view, action));
    if (preview.kind !== 'assault') throw new Error('Expected the preview of an assault.');
    const opened = square(cell).terrain === 'wall' ? 'The wall is stormed' : 'The gate is broken';
    return oneThrow(
      preview,
      terms.undefended ? opened : `${opened}, and the defender ${BEATEN}`,
      `${engine.id} attacks ${target} with ${itemised(preview.attack)}, against ${itemised(preview.defence)}.`,
      `It must be ahead by ${start.rules.figures.assaultMargin}.`,
    );
  },
});

/** §8 */
export const fight = question({
  about: 'One man attacks another, hand to hand.',
  example: '',
  terms: {},
  answer(_terms, options): CombatOdds {
    const state = { ...orThrow(siege.setup(options, 1)), weapons: [] };
    // Without a weapon piece, the squares make no difference.
    const prospect = prospectOf(state, throwToWin(state, 0, 0), undefined, null);
    return oneThrow(prospect, `The enemy ${BEATEN}`, 'Only the attacker throws.');
  },
});

/** §7 */
export const weapon = question({
  about: 'A man on a wall uses a weapon piece on a man below.',
  example: 'cover=tower-1',
  terms: { cover: may('The engine that the man below is in, if any.', c.text) },
  answer({ cover }, options): CombatOdds {
    const start = orThrow(siege.setup(options, 1));
    const { walls, below, engineAt } = castleOf(start.rules);
    const engine = cover === undefined ? undefined : engineNamed(start, cover, 'cover');
    const [from, target] =
      walls
        .flatMap((wall) => below(wall).map((foot) => [wall, foot] as const))
        .find(([, foot]) => engineAt(foot) === engine) ??
      refuseQuestion('no wall commands such a square.', 'cover');
    const state = { ...start, weapons: [{ weapon: weaponOf(start), at: from }] };
    return oneThrow(
      prospectOf(state, throwToWin(state, from, target), undefined, null),
      `The man below ${BEATEN}`,
      start.rules.weaponAttacks === 'fight' || !engine
        ? 'It is thrown like a fight hand to hand.'
        : `The weapon adds ${start.rules.figures.weaponValue}, against a man in ${engine.id}. It is never easier than a fight hand to hand.`,
    );
  },
});
