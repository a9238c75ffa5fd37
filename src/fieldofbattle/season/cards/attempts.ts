import { everyOpposed, type DieSize, type OpposedRoll } from '../../../core/dice/ladder.js';
import { itsPlayer, menu, only } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { isEven, Tally, type ModifiedDie } from '../../arithmetic/fighters.js';
import { opponentOf, type Player } from '../../model/names.js';
import { bid, oneBids, rollLeadership } from '../leadership.js';
import type { Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { DENSITIES, type CampaignCard, type CardKind } from '../model/names.js';
import { pass } from '../orders.js';
import { checkChoice, refuse } from '../refusals.js';

type Trial = Pick<Pending<'card-bid'>, 'card' | 'to'>;

export const kindOf = (card: CampaignCard): CardKind =>
  card.slice(card.indexOf('-') + 1) as CardKind;

/** §11.5 The commander's die for a card. */
function dieFor(survey: Survey, player: Player, { card, to }: Trial): ModifiedDie {
  const { front, weather } = survey.state;
  const kind = kindOf(card);
  const tally = new Tally({ 'enemy-card': -1 });
  tally.count('enemy-card', !card.startsWith(player));
  if (to !== null) {
    const [from, goal] = [front, to].map((area) => DENSITIES.indexOf(survey.densityOf(area))) as [
      number,
      number,
    ];
    tally.add('density', Math.sign(from - goal));
  }
  if (kind === 'supply') tally.add('region', survey.termsFor(player).supply);
  if (weather === 'bad' && (kind === 'move' || kind === 'supply')) {
    tally.add('weather', survey.climate[kind]);
  }
  return tally.applyTo(survey.dieOf(player));
}

/** §11.41 The dice that a side can oppose with. An empty pool still has a D4. */
function oppositionOf({ state }: Survey, player: Player): DieSize[] {
  const { opposition } = state.nations[player];
  return opposition.length > 0 ? [...new Set(opposition)] : ['D4'];
}

function succeeds(
  survey: Survey,
  player: Player,
  card: CampaignCard,
  { margin }: OpposedRoll,
): boolean {
  return (
    margin > 0 || (margin === 0 && kindOf(card) === 'supply' && survey.termsFor(player).winsTies)
  );
}

const isCompulsory = (card: CampaignCard): boolean =>
  kindOf(card) === 'supply' || kindOf(card) === 'initiative';

export const attempt: Procedure<'attempt'> = {
  toAct: itsPlayer,
  orders: {
    attempt: {
      candidates: (survey, player, { card }) =>
        kindOf(card) === 'move'
          ? [menu(survey.area.links, (to) => ({ type: 'attempt', player, to }))]
          : only({ type: 'attempt', player }),
      check(survey, { to }, { card }) {
        if ((kindOf(card) === 'move') !== (to !== undefined)) {
          return refuse('needs-destination', '§11.5');
        }
        return to === undefined ? null : checkChoice('§11.3', to, survey.area.links);
      },
      effect({ game }, { player, to = null }, _survey, { card }) {
        game.stack.pop();
        game.stack.push({ kind: 'card-bid', ...oneBids(player), card, to });
      },
      preview(survey, { player, to = null }, { card }) {
        const modified = dieFor(survey, player, { card, to });
        const odds = oppositionOf(survey, opponentOf(player)).map((against) => {
          const rolls = everyOpposed(modified.die, against);
          return {
            against,
            probability:
              rolls.filter((roll) => succeeds(survey, player, card, roll)).length / rolls.length,
          };
        });
        const move = to !== null && { move: { from: survey.state.front, to } };
        return { kind: 'attempt', ...modified, odds, ...move };
      },
    },
    pass: {
      ...pass,
      check: (_survey, _action, { card }) =>
        isCompulsory(card) ? refuse('must-attempt', '§11.5') : null,
    },
  },
};

export const cardBid = bid<'card-bid'>((umpire, { player, card, to }, dieOf) => {
  const { shift } = dieFor(umpire.survey(), player, { card, to });
  umpire.game.stack.push({
    kind: 'opposition',
    player: opponentOf(player),
    card,
    to,
    die: dieOf(player, shift),
  });
});

export function moveFront({ game, emit }: Umpire, player: Player, to: string): void {
  game.front = to;
  emit?.({ type: 'front-moved', player, to });
}

/** §11.5 What a card does for the side that has won it. */
const REWARDS: Record<
  Exclude<CardKind, 'supply'>,
  (umpire: Umpire, player: Player, to: string | null, face: number) => void
> = {
  battle({ game }, player, _to, face) {
    if (isEven(face)) game.nations[player].holdsBattle = true;
    else game.stack.push({ kind: 'battle-card', player });
  },
  move: (umpire, player, to) => moveFront(umpire, player, required(to)),
  plan: ({ game }, player) => void game.stack.push({ kind: 'plan', player, moved: [] }),
  initiative: ({ game }, player, _to, face) =>
    void game.nations[player].initiatives.push(isEven(face) ? 2 : 1),
};

/** §11.41 The other side picks a die from its pool, and the card is rolled for. */
export const opposition: Procedure<'opposition'> = {
  toAct: itsPlayer,
  orders: {
    oppose: {
      candidates: (survey, player) => [
        menu(oppositionOf(survey, player), (die) => ({ type: 'oppose', player, die })),
      ],
      check: (survey, { player, die }) => checkChoice('§11.41', die, oppositionOf(survey, player)),
      effect(umpire, action, survey, { card, to, die }) {
        const { game } = umpire;
        const player = opponentOf(action.player);
        const kind = kindOf(card);
        const roll = rollLeadership(umpire, 'card', player, [die, action.die]);
        const won = succeeds(survey, player, card, roll);
        const { opposition: pool } = game.nations[action.player];
        if (pool.length > 0) pool.splice(pool.indexOf(action.die), 1);
        game.stack.pop();
        umpire.emit?.({ type: 'card-decided', player, card, won });
        if (kind === 'supply') {
          game.nations[player].supply += survey.rules.tables.supplyPercent * (won ? 1 : -1);
        } else if (won) REWARDS[kind](umpire, player, to, roll.face);
      },
    },
  },
};
