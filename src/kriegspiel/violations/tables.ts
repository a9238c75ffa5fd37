import { isLeft } from 'fp-ts/lib/Either.js';
import type { Draft } from 'immer';
import { cachedByIdentity } from '../../core/cache.js';
import { catchRefusal } from '../../core/errors.js';
import { canonicalJson, copyJson, entriesOf } from '../../core/json.js';
import { UNAMENDED } from '../data/figures.js';
import { isJoinable, mapFlaws } from '../map/theatre.js';
import type { Lookups } from '../model/game.js';
import { PLAYERS, WEAPONS } from '../model/names.js';
import type { Stock } from '../model/pieces.js';
import type { KriegspielRules } from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';

/** The tables that optional rules set must be as those rules would set them. */
function* amendmentFlaws(rules: KriegspielRules): Iterable<string> {
  const figures = copyJson(rules.figures);
  const again: KriegspielRules = { ...rules, ...UNAMENDED, figures, provenance: [] };
  const amended = catchRefusal(() => {
    for (const amend of catalogue.hooks(rules.optionalRules).amend) {
      amend(again as Draft<KriegspielRules>);
    }
  });
  if (isLeft(amended)) yield amended.left.message;
  for (const table of [...Object.keys(UNAMENDED), 'combat'] as (keyof KriegspielRules)[]) {
    if (canonicalJson(again[table]) !== canonicalJson(rules[table])) {
      yield `"${table}" does not agree with the optional rules.`;
    }
  }
}

const flawsOfRules = cachedByIdentity((rules: KriegspielRules): string[] => [
  ...[...mapFlaws(rules.maps)].map(([, problem]) => problem),
  ...(catalogue.isResolved(rules.optionalRules)
    ? amendmentFlaws(rules)
    : ['the optional rules are not a valid choice.']),
]);

export function* soundTables({ rules, state: { join, weather, turn } }: Lookups): Iterable<string> {
  yield* flawsOfRules(rules);
  if (!isJoinable(join)) yield 'a long edge is joined to a short one.';
  if (weather !== 'clear' && !rules.climate) {
    yield `there is ${weather} without the rule "weather".`;
  }
  if (turn > rules.turnLimit) yield `turn ${turn} is past the turn limit.`;
}

/** The optional rule that gives a use to each stock. */
const RULE_OF_STOCK: Readonly<Record<Exclude<Stock, 'reinforcements'>, string>> = {
  replacementUnits: 'replacement-units',
  replacementFactors: 'replacement-factors',
  airFactors: 'ground-support-and-cap',
  airMarkers: 'ground-support',
  abmPoints: 'alternative-abm',
  logistics: 'logistic-units',
  grantedLogistics: 'logistic-units',
  rocket: 'nuclear-weapons',
  icbm: 'nuclear-weapons',
  peaceTokens: 'peace-negotiations',
};

/** Nothing is in the game whose optional rule is not. */
export function* underTheirRules({ rules, state }: Lookups): Iterable<string> {
  const factions = PLAYERS.map((player) => state.factions[player]);
  const things: (readonly [thing: string, isThere: boolean, rule: string])[] = [
    ['logistic units', state.logistics.length > 0, 'logistic-units'],
    ['strikes', state.strikes.length > 0 || state.weaponsUsed > 0, 'nuclear-weapons'],
    [
      'launch sites',
      factions.some(({ sites }) => WEAPONS.some((weapon) => sites[weapon])),
      'nuclear-weapons',
    ],
    ['camps', factions.some(({ sites }) => sites.camp), 'prisoners-of-war'],
    ['peace deals', state.deals.length > 0, 'peace-negotiations'],
    ...entriesOf(RULE_OF_STOCK).map(
      ([stock, rule]) =>
        [`stocks of "${stock}"`, factions.some(({ stocks }) => stocks[stock] > 0), rule] as const,
    ),
  ];
  for (const [thing, isThere, rule] of things) {
    if (isThere && !rules.optionalRules[rule]) {
      yield `there are ${thing} without the rule "${rule}".`;
    }
  }
}
