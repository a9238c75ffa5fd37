import { chanceOf } from '../../../core/combat/odds.js';
import { rollOpposed, type DieSize, type OpposedRoll } from '../../../core/dice/ladder.js';
import { itsPlayer } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { isEven, Tally, type ModifiedDie } from '../../arithmetic/fighters.js';
import { opponentOf, sidesFrom, type Player } from '../../model/names.js';
import { bid, oneBids, rollLeadership } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { FrameOf, FrameRules, Referee } from '../model/game.js';
import { DENSITIES, kindOf, type CampaignCard, type CardKind } from '../model/names.js';
import { checkChoice, refuse } from '../refusals.js';
import { pass } from '../steps.js';

type Trial = Pick<FrameOf<'card-bid'>, 'card' | 'to'>;

/** §11.5 The commander's die for a card. */
export function dieFor(lookups: Lookups, player: Player, { card, to }: Trial): ModifiedDie {
  const { front, weather } = lookups.state;
  const kind = kindOf(card);
  const tally = new Tally({ 'enemy-card': -1 });
  tally.count('enemy-card', !card.startsWith(player));
  if (to !== null) {
    const rankOf = (area: string) => DENSITIES.indexOf(lookups.densityOf(area));
    tally.add('density', Math.sign(rankOf(front) - rankOf(to)));
  }
  if (kind === 'supply') tally.add('region', lookups.termsFor(player).supply);
  if (weather === 'bad' && (kind === 'move' || kind === 'supply')) {
    tally.add('weather', lookups.climate[kind]);
  }
  return tally.applyTo(lookups.dieOf(player));
}

/** §11.41 The dice that a side can oppose with. An empty pool still has a D4. */
function oppositionOf({ state }: Lookups, player: Player): DieSize[] {
  const { opposition } = state.nations[player];
  return opposition.length > 0 ? [...new Set(opposition)] : ['D4'];
}

function succeeds(
  lookups: Lookups,
  player: Player,
  card: CampaignCard,
  { margin }: OpposedRoll,
): boolean {
  return (
    margin > 0 || (margin === 0 && kindOf(card) === 'supply' && lookups.termsFor(player).winsTies)
  );
}

const isCompulsory = (card: CampaignCard): boolean =>
  kindOf(card) === 'supply' || kindOf(card) === 'initiative';

function chanceFor(
  lookups: Lookups,
  player: Player,
  card: CampaignCard,
  pair: readonly [DieSize, DieSize],
): number {
  return chanceOf(
    (dice) => rollOpposed(dice, 'card', sidesFrom(player), pair),
    (roll) => succeeds(lookups, player, card, roll),
  );
}

export const attempt: FrameRules<'attempt'> = {
  toAct: itsPlayer,
  actions: {
    attempt: {
      candidates: (lookups, _player, { card }) =>
        kindOf(card) === 'move' ? lookups.area.links.map((to) => ({ to })) : [{}],
      check(lookups, { to }, { card }) {
        if ((kindOf(card) === 'move') !== (to !== undefined)) {
          return refuse('needs-destination', '§11.5');
        }
        return to === undefined ? null : checkChoice('§11.3', to, lookups.area.links);
      },
      effect(game, { player, to = null }, _referee, { card }) {
        game.stack.pop();
        game.stack.push({ kind: 'card-bid', ...oneBids(player), card, to });
      },
      preview(lookups, { player, to = null }, { card }) {
        const modified = dieFor(lookups, player, { card, to });
        const odds = oppositionOf(lookups, opponentOf(player)).map((against) => ({
          against,
          probability: chanceFor(lookups, player, card, [modified.die, against]),
        }));
        const move = to !== null && { move: { from: lookups.state.front, to } };
        return { kind: 'attempt', ...modified, odds, ...move };
      },
    },
    pass: {
      ...pass,
      check: (_lookups, _action, { card }) =>
        isCompulsory(card) ? refuse('must-attempt', '§11.5') : null,
    },
  },
};

export const cardBid = bid<'card-bid'>((referee, { player, card, to }, dieOf) => {
  const { shift } = dieFor(referee.lookups(), player, { card, to });
  const die = dieOf(player, shift);
  referee.game.stack.push({ kind: 'opposition', player: opponentOf(player), card, to, die });
});

export function moveFront({ game, emit }: Referee, player: Player, to: string): void {
  game.front = to;
  emit?.({ type: 'front-moved', player, to });
}

/** §11.5 What a card does for the side that has won it. */
const REWARDS: Record<
  Exclude<CardKind, 'supply'>,
  (referee: Referee, player: Player, to: string | null, face: number) => void
> = {
  battle({ game }, player, _to, face) {
    if (isEven(face)) game.nations[player].holdsBattle = true;
    else game.stack.push({ kind: 'battle-card', player });
  },
  move: (referee, player, to) => moveFront(referee, player, required(to)),
  plan: ({ game }, player) => void game.stack.push({ kind: 'plan', player, moved: [] }),
  initiative: ({ game }, player, _to, face) =>
    void game.nations[player].initiatives.push(isEven(face) ? 2 : 1),
};

/** §11.41 The other side picks a die from its pool, and the card is rolled for. */
export const opposition: FrameRules<'opposition'> = {
  toAct: itsPlayer,
  actions: {
    oppose: {
      candidates: (lookups, player) => oppositionOf(lookups, player).map((die) => ({ die })),
      check: (lookups, { player, die }) =>
        checkChoice('§11.41', die, oppositionOf(lookups, player)),
      effect(game, action, referee, { card, to, die }) {
        const lookups = referee.before;
        const player = opponentOf(action.player);
        const kind = kindOf(card);
        const roll = rollLeadership(referee, 'card', player, [die, action.die]);
        const won = succeeds(lookups, player, card, roll);
        const { opposition: pool } = game.nations[action.player];
        if (pool.length > 0) pool.splice(pool.indexOf(action.die), 1);
        game.stack.pop();
        referee.emit?.({ type: 'card-decided', player, card, won });
        if (kind === 'supply') {
          game.nations[player].supply += lookups.rules.tables.supplyPercent * (won ? 1 : -1);
        } else if (won) REWARDS[kind](referee, player, to, roll.face);
      },
      preview(lookups, { player, die: against }, { card, die }) {
        const probability = chanceFor(lookups, opponentOf(player), card, [die, against]);
        return { kind: 'opposition', die, against, probability };
      },
    },
  },
};
