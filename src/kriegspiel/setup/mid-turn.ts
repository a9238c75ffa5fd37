import { matchName } from '../../core/codec/names.js';
import { refuseOption } from '../../core/option-errors.js';
import { attack, battleOf, stepsOfBattle } from '../combat/declaration.js';
import { unitsInContact } from '../combat/engagement.js';
import type { GameDraft } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { surveyOf } from '../survey.js';
import type { Position } from './options.js';

/* What has happened already in the attacker's half of a position's turn. */

function unitsNamed(game: GameDraft, player: Player, names: readonly string[] = [], path: string) {
  const own = game.units.filter((unit) => unit.player === player);
  const ids = own.map(({ id }) => id);
  return names.map((name) => {
    const id = matchName(name, ids);
    return (
      own.find((unit) => unit.id === id) ??
      refuseOption(`/position/${path}`, `${player} has no unit "${name}" on the map.`)
    );
  });
}

/** §9.1 Declares the battle, as the action `attack` would. */
function joinBattle(game: GameDraft, declared: NonNullable<Position['battle']>): void {
  const { toMove: player, rules } = game;
  const attackers = unitsNamed(game, player, declared.attackers, 'battle/attackers');
  const action = {
    ...declared,
    type: 'attack',
    player,
    attackers: attackers.map(({ id }) => id),
  } as const;
  const survey = surveyOf(game);
  const refusal = attack.check?.(survey, action, { kind: 'combat' });
  if (refusal) refuseOption('/position/battle', refusal.message);
  if (rules.optionalRules['solitaire-combat'] && rules.optionalRules['prisoners-of-war']) {
    refuseOption(
      '/position/battle',
      'it would begin with the roll of §28, so declare it with "attack".',
    );
  }
  const battle = battleOf(survey, action);
  for (const unit of attackers) Object.assign(unit, { engaged: false, activity: 'spent' });
  for (const unit of game.units) unit.engaged &&= !battle.defenders.includes(unit.id);
  Object.assign(game, { battle, stack: [...game.stack, ...stepsOfBattle(survey).reverse()] });
}

/** Takes a position, which is sound and plain data, on to the middle of its phase. */
export function resumeTurn(game: GameDraft, position: Position): void {
  const { toMove, phase } = game;
  const moved = unitsNamed(game, toMove, position.moved, 'moved');
  const spent = unitsNamed(game, toMove, position.spent, 'spent');
  const defended = unitsNamed(game, opponentOf(toMove), position.defended, 'defended');
  for (const unit of moved) unit.activity = 'moved';
  for (const unit of spent) unit.activity = 'spent';

  if (phase !== 'combat' && (position.battle || defended.length > 0)) {
    refuseOption('/position/phase', 'battles are fought in the combat phase.');
  }
  if (phase !== 'combat' || !(position.battle || spent.length + defended.length > 0)) return;
  const fought = new Set([...spent, ...defended].map(({ id }) => id));
  const inContact = unitsInContact(surveyOf(game));
  for (const unit of game.units) unit.engaged = inContact.has(unit) && !fought.has(unit.id);
  game.stack = [{ kind: 'combat' }];
  if (position.battle) joinBattle(game, position.battle);
}
