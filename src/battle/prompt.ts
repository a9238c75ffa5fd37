import { required } from '../core/errors.js';
import { pieceById } from '../core/pieces.js';
import type { Prompt } from '../core/prompt-facts.js';
import { createRandom, hashSeed } from '../core/random.js';
import { abilitiesOf, longestMove } from './board.js';
import { ableToAdvance } from './combat/advance.js';
import { planAttack, possibleAttacks } from './combat/attack.js';
import type { HouseHooks } from './house/hooks.js';
import { determinize } from './knowledge/determinize.js';
import { Lookups } from './lookups.js';
import type { BattleView } from './model/view.js';
import { ask, type BattlePrompt } from './prompt-messages.js';

type Asked = Prompt<BattlePrompt>;

/** Only a unit that is face up can be attacked, so what is guessed here has no bearing on a combat. */
const lookupsIn = (view: BattleView, hooks?: HouseHooks): Lookups =>
  new Lookups({ ...determinize(view, createRandom(0)), rng: hashSeed(0) }, hooks);

function askMove({ rules, units, moved, toMove, movementSeconds }: BattleView): Asked {
  const allowed = rules.optionalRules['timed-moves']?.seconds;
  const secondsLeft = allowed ? Math.ceil(Number(allowed) - movementSeconds) : null;
  if (secondsLeft !== null && secondsLeft <= 0) return ask('moves-timed-out', {});

  const movers = units
    .filter(({ id, player }) => player === toMove && !moved.includes(id))
    .map(({ type }) => abilitiesOf(rules.card, required(type)))
    .filter((abilities) => longestMove(abilities) > 0);
  if (movers.length === 0) return ask('no-moves', {});
  const strategic = movers.some((abilities) => longestMove(abilities) > abilities.move);
  return ask('move', { unmoved: movers.length, strategic, secondsLeft });
}

function askAttack(view: BattleView, lookups: Lookups): Asked {
  const player = view.toMove;
  const attacks = possibleAttacks(lookups, player).filter(
    (attack) => !('code' in planAttack(lookups, { type: 'attack', player, ...attack })),
  );
  const hexes = [...new Set(attacks.map(({ target }) => target))].sort();
  if (hexes.length === 0) return ask('no-attacks', {});

  const prize = view.units.find(({ type, at }) => type === 'headquarters' && hexes.includes(at));
  return prize
    ? ask('attack-headquarters', { hex: prize.at }, { cells: [prize.at] })
    : ask('attack', { hexes }, { cells: hexes });
}

function askAdvance(view: BattleView, lookups: Lookups): Asked {
  const open = view.vacated.filter((place) => ableToAdvance(lookups, place).length > 0);
  if (open.length === 0) return ask('no-advances', {});

  const hexes = open.map(({ hex }) => hex);
  const pieces = open.flatMap((place) => ableToAdvance(lookups, place));
  const code = view.rules.optionalRules['forced-advance'] ? 'forced-advance' : 'advance';
  return ask(code, { hexes }, { pieces, cells: hexes });
}

/** What a faction that is to act must decide. */
export function prompt(view: BattleView, hooks?: HouseHooks): Asked {
  const decision = required(view.decision);
  switch (decision.kind) {
    case 'buying':
      return ask('buy', { pointsLeft: decision.pointsLeft, bought: view.reserve.length });
    case 'terrain':
      return decision.tilesLeft.length > 0
        ? ask('lay-tile', { tiles: decision.tilesLeft })
        : ask('place-headquarters', {});
    case 'deployment':
      return ask('deploy', { left: view.reserve.length });
    case 'movement':
      return askMove(view);
    case 'make-room': {
      const { id, type, at } = pieceById(view.units, decision.unit);
      return ask('make-room', { unit: id, unitType: type, at }, { pieces: [id], cells: [at] });
    }
    case 'combat':
      return askAttack(view, lookupsIn(view, hooks));
    case 'advance':
      return askAdvance(view, lookupsIn(view, hooks));
  }
}
