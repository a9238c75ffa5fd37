import { entriesOf } from '../../../core/json.js';
import { PLAYERS, type UnitType } from '../../model/names.js';
import { additionalUnits } from '../../optional/deployment.js';
import { termsOf } from '../../optional/hooks.js';
import { isNuclearPower } from '../../optional/nuclear/nuclear-weapons.js';
import { mayTalk, NO_POWERS, NO_TOKENS } from './arms-and-talks.js';
import type { Idle, Scope } from './scope.js';

/* The optional rules that other options leave with nothing to bear on. */

type Unused = readonly [rules: readonly string[], cause: string];

const INVASION_RULES = [
  'amphibious-units',
  'blocked-invasion',
  'limited-invasion',
  'strict-invasion',
];

/** §11.5, §13, §18.2, §24, §25 */
function* forWantOfUnits(scope: Scope): Iterable<Unused> {
  const { invaders, paratroopers } = scope.lookups.rules.figures;
  const subjects: (readonly [readonly string[], readonly UnitType[], string])[] = [
    [['amphibious-units'], ['amphibious'], 'amphibious units'],
    [['armoured-breakthrough'], ['armoured', 'combined-arms'], 'armour'],
    [['dug-in-infantry'], ['infantry'], 'infantry'],
    [['clear-dz', 'limited-paratroopers'], paratroopers, 'paratroopers'],
    [INVASION_RULES, invaders, 'units that may invade'],
  ];
  for (const [rules, types, name] of subjects) {
    if (!scope.hasAnyOf(types)) yield [rules, `in a game without ${name}`];
  }
  if (!scope.counters.some(({ closeCf, range }) => closeCf ?? range)) {
    yield [['field-artillery'], 'in a game without artillery'];
  }
  if (!scope.hasTerrain('beach')) yield [INVASION_RULES, 'on a map without a beach'];

  // The rules for special units need this one, even for units that come from elsewhere.
  if (!scope.has('additional-units') || scope.has('field-artillery', 'amphibious-units')) return;
  const roles = termsOf(scope.lookups, additionalUnits);
  if (PLAYERS.every((player) => entriesOf(roles[player]).every(([, role]) => role === 'unused'))) {
    yield [['additional-units'], 'while every corps is "unused"'];
  }
}

/** A position may be laid over any rules, whichever units it happens to have. */
function* unusedRules(scope: Scope): Iterable<Unused> {
  if (!scope.options.position) yield* forWantOfUnits(scope);
  if (!PLAYERS.some((player) => isNuclearPower(scope.lookups, player))) {
    yield [['nuclear-pariah', 'alternative-abm', 'solitaire-abm'], NO_POWERS];
    if (!scope.options.position) yield [['count-nuclear-arms'], NO_POWERS];
  }
  if (!scope.options.position && !mayTalk(scope)) {
    yield [['count-nuclear-arms', 'solitaire-peace'], NO_TOKENS];
  }
}

export function* idleRules(scope: Scope): Iterable<Idle> {
  for (const [rules, cause] of unusedRules(scope)) {
    for (const id of rules) if (scope.has(id)) yield [`/optionalRules/${id}`, cause];
  }
}
