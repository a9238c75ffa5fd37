import type { Flaw } from '../../../core/option-errors.js';
import { PLAYERS, type Player } from '../../model/names.js';
import type { CommandOptions, FieldOfBattleOptions } from '../options.js';
import { unitsOf, type Census } from './census.js';

/** §7.2 The incidents that turn on each temperament. A steady leader is spared the roll of any. */
const INCIDENTS_OF = {
  rash: ['rash-advance'],
  timid: ['timid-advance'],
  coward: ['cowardly-retreat'],
  steady: ['rash-advance', 'timid-advance', 'cowardly-retreat'],
};

const idleWith = (other: string): string => `it would have no effect together with ${other}.`;

function* idleOfficer(
  { has }: Census,
  officer: Omit<Partial<CommandOptions>, 'units'>,
  path: string,
): Iterable<Flaw> {
  const { temperament, lost } = officer;
  if (temperament && !INCIDENTS_OF[temperament].some(has)) {
    const needed = INCIDENTS_OF[temperament].join('" or "');
    yield [`${path}/temperament`, `it needs the optional rule "${needed}".`];
  }
  for (const key of ['temperament', 'atRisk'] as const) {
    if (lost && officer[key]) yield [`${path}/${key}`, idleWith('"lost"')];
  }
}

function* idleCommand(census: Census, command: CommandOptions, path: string): Iterable<Flaw> {
  const isGone = command.units.every(({ fate }) => fate);
  yield* idleOfficer(census, command, path);
  // §6.2 Only a commander's die outlives him.
  if (command.lost && command.die) yield [`${path}/die`, idleWith('"lost"')];
  if (command.arrival && isGone) yield [`${path}/arrival`, 'the group has no unit left.'];
}

function* idleUnits({ forces, charts, period }: Census, player: Player): Iterable<Flaw> {
  const { fire, melee } = period.sheet;
  const hindersManeuver = [fire, melee].some((table) => table.circumstances['maneuver-disorder']);
  for (const { troops, options, path } of forces[player].recruits) {
    const { quality, combatDie, defenseDie } = options;
    if (quality && combatDie && defenseDie && defenseDie !== charts.defenseDice[quality]) {
      yield [`${path}/quality`, idleWith('both "combatDie" and "defenseDie"')];
    }
    if (options.fate && options.integrity) yield [`${path}/integrity`, idleWith('"fate"')];
    if (options.maneuverDisorder && !hindersManeuver) {
      yield [`${path}/maneuverDisorder`, "this period's playsheet has no modifier for it."];
    }
    if (troops.weapon === null && options.outOfAmmunition) {
      yield [`${path}/outOfAmmunition`, `"${troops.type}" has no weapon to fire.`];
    }
  }
}

/** A position rolls for nothing, and a campaign for every new commander. */
function* idleRolls({ armies, kind, isCampaign }: Census, player: Player): Iterable<Flaw> {
  const { leadership, commander, strength, moralePoints } = armies[player];
  const path = `/armies/${player}`;
  if (leadership?.commander && !isCampaign && (commander?.die ?? kind === 'position')) {
    const cause = commander?.die ? 'a "die" for the commander' : '"position"';
    yield [`${path}/leadership/commander`, idleWith(cause)];
  }
  if (strength !== undefined && moralePoints !== undefined) {
    yield [`${path}/strength`, idleWith('"moralePoints"')];
  }
}

/** What the armies say of their units and officers that no rule would read. */
export function* idleArmies(census: Census): Iterable<Flaw> {
  for (const player of PLAYERS) {
    const { commander = {}, commands } = census.armies[player];
    yield* idleRolls(census, player);
    yield* idleOfficer(census, commander, `/armies/${player}/commander`);
    for (const [index, command] of commands.entries()) {
      yield* idleCommand(census, command, `/armies/${player}/commands/${index}`);
    }
    yield* idleUnits(census, player);
  }
}

/** §11.63 The terms of deployment need units to deploy. */
export function* idleDeployment(census: Census, options: FieldOfBattleOptions): Iterable<Flaw> {
  const deploying = PLAYERS.filter((player) =>
    unitsOf(census, player).some(({ troops, options: { at, town } }) => {
      const group = options.armies[player].commands.find(({ id }) => id === troops.command);
      return !at && town === undefined && !group?.arrival;
    }),
  );
  if (options.deploysFirst && deploying.length < PLAYERS.length) {
    yield ['/deploysFirst', 'it needs both sides to have units to deploy.'];
  }
  if (options.deploymentSquare && deploying.length === 0) {
    yield ['/deploymentSquare', 'neither side has a unit to deploy.'];
  }
  for (const player of PLAYERS) {
    const { zones, commands } = options.armies[player];
    // §11.61 The enemy expects a group that marches to the field to come on in these zones.
    const marches = commands.some(({ arrival }) => arrival?.by === 'segments');
    if (zones && !marches && !deploying.includes(player)) {
      yield [`/armies/${player}/zones`, `${player} has no unit to deploy.`];
    }
  }
}
