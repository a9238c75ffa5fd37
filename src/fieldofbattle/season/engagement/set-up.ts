import type { Draft } from 'immer';
import { totalOf } from '../../../core/dice/ladder.js';
import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { tabulate } from '../../../core/json.js';
import { enemyOf, PLAYERS, sidesFrom, type Player } from '../../model/names.js';
import type { GameDraft, Procedure, Survey, Umpire } from '../model/game.js';
import type { Engagement } from '../model/pieces.js';
import type { CampaignTables } from '../model/tables.js';
import { bid, bothBid, rolling, rollLeadership } from '../orders.js';
import { checkChoice } from '../refusals.js';

export const engagementIn = (game: GameDraft): Draft<Engagement> =>
  required(game.engagement, 'a battle');

/** §11.61 One column of the set-up table, at a roll difference. */
export const benefit = (
  { rules }: Survey,
  column: keyof CampaignTables['setUp'],
  difference: number,
): number => required(rules.tables.setUp[column][difference - 1]);

/** §11.6 Red calls for the commanders' roll. An army whose units are all absent has them back for it. */
export const engagement: Procedure<'engagement'> = {
  toAct: () => ['red'],
  orders: {
    roll: rolling<'engagement'>(({ game }, _player, survey) => {
      const empty = PLAYERS.filter((player) => survey.present(player).length === 0);
      for (const unit of game.units) if (empty.includes(unit.player)) unit.absent = false;
      game.stack.pop();
      game.stack.push({ kind: 'set-up-roll', ...bothBid() });
    }),
  },
};

/** §11.61 The sides that have a group off the table, by the total on which the rolls were tied. */
function latecomers(tie: number | null, attacker: Player): Player[] {
  if (tie === null) return [];
  if (tie <= 3) return [enemyOf(attacker)];
  return tie <= 7 ? sidesFrom(attacker) : [attacker];
}

/** §11.61 The higher roll attacks, and the difference says what each side gains. */
export const setUpRoll = bid<'set-up-roll'>((umpire, { player }, dieOf) => {
  const { game } = umpire;
  const survey = umpire.survey();
  const dice = [dieOf(player), dieOf(enemyOf(player))] as const;
  const first = rollLeadership(umpire, 'set-up', player, dice);
  const tie = first.margin === 0 ? totalOf(first.die, first.face) : null;
  const { margin } = tie === null ? first : rollLeadership(umpire, 'set-up', player, dice, true);
  const attacker = margin > 0 ? player : enemyOf(player);
  const difference = Math.abs(margin);
  const gained = (column: keyof CampaignTables['setUp']) => benefit(survey, column, difference);

  const sides = tabulate(PLAYERS, (side) => ({
    strength: null,
    squaresDue: gained(side === attacker ? 'attackerSquares' : 'defenderSquares'),
    squares: [],
    offBoard: null,
    orients: false,
    operationalInitiative: false,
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
  umpire.emit?.({ type: 'sides-taken', attacker, difference });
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
    { kind: 'terrain-works', player: enemyOf(attacker), ...works, defined: [] },
    { kind: 'orientation' },
    { kind: 'battlefield' },
    { kind: 'operational-initiative' },
    { kind: 'off-board', players: latecomers(tie, attacker) },
  );
});

/** §11.61 A group that is drawn at random begins a secret D10 of segments away. */
export const offBoard: Procedure<'off-board'> = {
  toAct: (_survey, { players }) => players.slice(0, 1),
  orders: {
    roll: rolling<'off-board'>(({ game, dice, emit }, player, survey, { players }) => {
      const groups = survey.leading(player).map(({ id }) => id);
      const command = dice.draw(groups, player, 'off-board-group');
      const segments = dice.roll({ sides: 10, player, purpose: 'off-board-distance' });
      players.shift();
      engagementIn(game).sides[player].offBoard = { command, segments, at: null, placed: false };
      emit?.({ type: 'group-off-board', player, command });
      emit?.({ type: 'distance-rolled', player, segments });
    }),
  },
};

function usesOf(survey: Survey, player: Player) {
  const { orients, operationalInitiative } = survey.engagement.sides[player];
  return [
    ...(orients ? [] : ['orientation' as const]),
    'squares' as const,
    ...(operationalInitiative ? [] : ['initiative' as const]),
  ];
}

/** §11.5 Each Operational Initiative card is spent on one of three things, the attacker's first. */
export const operationalInitiative: Procedure<'operational-initiative'> = {
  toAct: (survey) =>
    sidesFrom(survey.engagement.attacker)
      .filter((player) => survey.state.nations[player].initiatives.length > 0)
      .slice(0, 1),
  orders: {
    'spend-initiative': {
      candidates: (survey, player) => [
        menu(usesOf(survey, player), (on) => ({ type: 'spend-initiative', player, on })),
      ],
      check: (survey, { player, on }) => checkChoice('§11.5', on, usesOf(survey, player)),
      effect({ game, emit }, { player, on }) {
        const squares = game.nations[player].initiatives.shift() ?? 0;
        const side = engagementIn(game).sides[player];
        if (on === 'orientation') side.orients = true;
        if (on === 'squares') side.squaresDue += squares;
        if (on === 'initiative') side.operationalInitiative = true;
        emit?.({ type: 'initiative-spent', player, on });
      },
    },
  },
};

/** §11.64 An army's strength in tenths of a unit. */
function tenthsOf(survey: Survey, player: Player): number {
  const { attacker, difference } = survey.engagement;
  const bonus = player === attacker ? benefit(survey, 'strengthPercent', difference) : 0;
  const percent = survey.state.nations[player].supply + bonus;
  return Math.max(10, Math.floor((survey.present(player).length * (100 + percent) + 5) / 10));
}

const unreckoned = (survey: Survey): Player | undefined =>
  PLAYERS.find((player) => survey.engagement.sides[player].strength === null);

function setStrength({ game, emit }: Umpire, player: Player, units: number) {
  engagementIn(game).sides[player].strength = units;
  emit?.({ type: 'strength-set', player, strength: units });
}

/** §11.64 A D10 at or under the tenths rounds them up to a unit. */
export const strength: Procedure<'strength'> = {
  toAct(survey) {
    const player = unreckoned(survey);
    return player && tenthsOf(survey, player) % 10 > 0 ? [player] : [];
  },
  orders: {
    roll: rolling<'strength'>((umpire, player, survey) => {
      const tenths = tenthsOf(survey, player);
      const extra = umpire.dice.pool([{ sides: 10, player, purpose: 'strength' }], (face) =>
        Number(face <= tenths % 10),
      );
      setStrength(umpire, player, Math.floor(tenths / 10) + extra);
    }),
  },
  resolve(umpire) {
    const survey = umpire.survey();
    const player = unreckoned(survey);
    if (player) setStrength(umpire, player, tenthsOf(survey, player) / 10);
    else umpire.game.stack.pop();
  },
};
