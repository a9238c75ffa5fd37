import type { Draft } from 'immer';
import { totalOf } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { opponentOf, PLAYERS, sidesFrom, type Player } from '../../model/names.js';
import { bid, bothBid, rollLeadership } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules, GameDraft } from '../model/game.js';
import type { Engagement } from '../model/pieces.js';
import type { CampaignTables } from '../model/tables.js';
import { rolling } from '../steps.js';

export const engagementIn = (game: GameDraft): Draft<Engagement> =>
  required(game.engagement, 'a battle');

/** §11.61 One column of the set-up table, at a roll difference. */
export const benefit = (
  { rules }: Lookups,
  column: keyof CampaignTables['setUp'],
  difference: number,
): number => required(rules.tables.setUp[column][difference - 1]);

/** §11.6 Red calls for the commanders' roll. An army whose units are all absent has them back for it. */
export const engagement: FrameRules<'engagement'> = {
  toAct: () => ['red'],
  actions: {
    roll: rolling<'engagement'>(({ game }, _player, lookups) => {
      const empty = PLAYERS.filter((player) => lookups.present(player).length === 0);
      for (const unit of game.units) if (empty.includes(unit.player)) unit.absent = false;
      game.stack.pop();
      game.stack.push({ kind: 'set-up-roll', ...bothBid() });
    }),
  },
};

/** §11.61 The sides that have a group off the table, by the total on which the rolls were tied. */
function latecomers(tie: number | null, attacker: Player): Player[] {
  if (tie === null) return [];
  if (tie <= 3) return [opponentOf(attacker)];
  return tie <= 7 ? sidesFrom(attacker) : [attacker];
}

/** §11.61 The higher roll attacks, and the difference says what each side gains. */
export const setUpRoll = bid<'set-up-roll'>((referee, { player }, dieOf) => {
  const { game } = referee;
  const lookups = referee.lookups();
  const dice = [dieOf(player), dieOf(opponentOf(player))] as const;
  const first = rollLeadership(referee, 'set-up', player, dice);
  const tie = first.margin === 0 ? totalOf(first.die, first.face) : null;
  const { margin } = tie === null ? first : rollLeadership(referee, 'set-up', player, dice, true);
  const attacker = margin > 0 ? player : opponentOf(player);
  const difference = Math.abs(margin);
  const gained = (column: keyof CampaignTables['setUp']) => benefit(lookups, column, difference);

  const sides = tabulate(PLAYERS, (side) => ({
    strength: null,
    squaresDue: gained(side === attacker ? 'attackerSquares' : 'defenderSquares'),
    squares: [],
    offBoard: null,
    orients: false,
    operationalInitiatives: 0,
  }));
  game.engagement = {
    attacker,
    difference,
    drawn: [],
    battlefield: null,
    terrain: [],
    south: null,
    deploysFirst: null,
    sides,
  };
  referee.emit?.({ type: 'sides-taken', attacker, difference });
  const works = {
    earthworks: gained('earthworks'),
    removals: gained('removals'),
    definitions: gained('definitions'),
  };
  game.stack.push(
    { kind: 'take-field' },
    { kind: 'entries' },
    { kind: 'squares-roll', ...bothBid() },
    { kind: 'strength' },
    { kind: 'terrain-works', player: opponentOf(attacker), ...works, defined: [] },
    { kind: 'orientation' },
    { kind: 'battlefield' },
    { kind: 'operational-initiative' },
    { kind: 'off-board', players: latecomers(tie, attacker) },
  );
});
