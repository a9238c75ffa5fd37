import * as c from '../../core/codec/index.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, raised, roll, type Advantages } from '../contests.js';
import type { EventTest, FrameRules, Hooks, Lookups, Referee, SpecialCard } from '../model/game.js';
import { player as playerCodec, PLAYERS, type Card, type Player } from '../model/names.js';
import { optionalRule } from './rule.js';

/* §7.2 Each incident and special event is an optional rule, which puts its card into the decks. */

const termsCodec = c.object({ players: c.array(playerCodec, 1, 2), once: c.boolean });

export function specialCard<const Id extends Card>(
  id: Id,
  title: string,
  effects: Pick<SpecialCard, 'play' | 'test' | 'imperialOnly'> & Partial<Omit<Hooks, 'card'>>,
) {
  const { play, test, imperialOnly, ...hooks } = effects;
  const defaults: c.TypeOf<typeof termsCodec> = { players: PLAYERS, once: false };
  return optionalRule({
    id,
    title,
    section: '§7.2',
    parameters: { codec: termsCodec, defaults },
    hooks: (terms) => ({ ...hooks, card: { card: id, ...terms, play, test, imperialOnly } }),
  });
}

export const INCIDENTS = [
  'ammunition',
  'ragged-fire',
  'rash-advance',
  'timid-advance',
  'stand-off',
  'cowardly-retreat',
] as const satisfies readonly Card[];

/** An incident waits, from its card to the end of the turn, for the dice of either side to bring it on. */
export function incident<const Id extends (typeof INCIDENTS)[number]>(
  id: Id,
  title: string,
  hooks: Partial<Omit<Hooks, 'card'>>,
) {
  const play = ({ game }: Referee) => {
    if (!game.incidents.includes(id)) game.incidents.push(id);
  };
  return specialCard(id, title, { ...hooks, play });
}

/** Has some groups or units roll for a special event, one after another. `place` is on the stack. */
export function beginTests(
  { game }: Referee,
  side: Player,
  card: Card,
  subjects: readonly { id: string }[],
  place = game.stack.length,
): void {
  const ids = subjects.map(({ id }) => id);
  game.stack.splice(place, 0, { kind: 'event', player: side, card, subjects: ids });
}

const testOf = (lookups: Lookups, card: Card): EventTest =>
  required(
    lookups.hooks.card.find((special) => special.card === card)?.test,
    'the test of the event',
  );

export const event: FrameRules<'event'> = {
  toAct: (lookups, { player, card, subjects: [next] }) =>
    next !== undefined && testOf(lookups, card).dice(lookups, next) ? [player] : [],
  actions: {
    roll: {
      effect(game, { player }, _referee, { card, subjects }) {
        const subject = required(subjects.shift());
        game.stack.push({ kind: 'event-roll', ...contestOf(player), card, subject });
      },
    },
  },
  resolve(game, _referee, { subjects }) {
    if (subjects.shift() === undefined) game.stack.pop();
  },
};

/** The dice of a group or unit that has to roll for a special event. */
export const eventDice = (lookups: Lookups, card: Card, subject: string, played: Advantages) =>
  raised(required(testOf(lookups, card).dice(lookups, subject)), played);

export const eventRoll = contest<'event-roll'>((referee, { player, card, subject }, played) => {
  const test = testOf(referee.before, card);
  const pair = eventDice(referee.before, card, subject, played);
  test.settle(referee, subject, roll(referee, 'event', player, subject, pair));
});
