import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { hashSeed } from '../../core/random.js';
import { routine } from '../agenda.js';
import { openingControl } from '../cities.js';
import { theatreOf } from '../map/theatre.js';
import type { Frame } from '../model/frames.js';
import type { GameDraft, LookUp } from '../model/game.js';
import { PLAYERS } from '../model/names.js';
import { STOCKS, type Faction } from '../model/pieces.js';
import type { KriegspielState } from '../model/state.js';
import type { Join, KriegspielRules } from '../model/tables.js';
import { catalogue, lookupsOf } from '../optional/catalogue.js';
import type { Refusal } from '../refusals.js';
import { violations } from '../violations/violations.js';
import { agree } from './agreement.js';
import { roomToDeploy, unitsToDeploy } from './deployment.js';
import { refuseIdleOptions } from './idle/idle.js';
import { Scope } from './idle/scope.js';
import { refuseMissingSites } from './maps.js';
import { resumeTurn } from './mid-turn.js';
import type { KriegspielOptions } from './options.js';
import { phaseOf, setOut } from './position.js';

const newFaction = (): Faction => ({
  stocks: tabulate(STOCKS, () => 0),
  sites: { camp: null, rocket: null, icbm: null },
  builtOn: { rocket: 1, icbm: 1 },
  logisticsMade: 0,
});

function blankGame(rules: KriegspielRules, join: Join, turn: number): KriegspielState {
  const basic: Frame[] = [
    { kind: 'deployment', manner: 'secret', pending: [...PLAYERS], next: null },
    routine('reveal'),
  ];
  const steps = catalogue
    .hooks(rules.optionalRules)
    .opening.reduce((frames, change) => change(frames), basic);
  return {
    rng: hashSeed(0), // The engine puts the game's own generator in its place.
    result: null,
    rules,
    join,
    turn,
    phase: steps[0]?.kind === 'choose-edge' ? 'map' : 'deployment',
    first: 'red',
    toMove: 'red',
    month: null,
    weather: 'clear',
    units: [],
    offBoard: [],
    logistics: [],
    factions: tabulate(PLAYERS, newFaction),
    captured: [],
    depots: [],
    strikes: [],
    weaponsUsed: 0,
    deals: [],
    talksHeld: 0,
    battle: null,
    stack: steps.toReversed(),
    control: openingControl(theatreOf(rules.maps, join)),
  };
}

/** Each starting unit needs a hex that any of them could take, so that no deployment can get stuck. */
function refuseCrowding(state: KriegspielState): void {
  const lookups = lookupsOf(state);
  for (const player of PLAYERS) {
    const room = roomToDeploy(lookups, player);
    const count = unitsToDeploy(lookups, player);
    if (room < count) {
      refuseOption(`/maps/${player}`, `it has ${room} open hexes for ${count} starting units.`);
    }
  }
}

function openingState(options: KriegspielOptions, lookUp: LookUp): KriegspielState {
  const { position } = options;
  const { rules, join, counters, tables } = agree(options);
  const game = blankGame(rules, join, position?.turn ?? 1) as GameDraft;
  if (game.turn > rules.turnLimit) {
    refuseOption('/position/turn', `it is past the turn limit of ${rules.turnLimit}.`);
  }
  if (position) game.phase = phaseOf(position);
  for (const muster of catalogue.hooks(rules.optionalRules).muster) muster(game, lookupsOf(game));
  if (position) setOut(game, position, counters);
  else game.offBoard = counters;

  refuseMissingSites(lookupsOf(game), options);
  if (!position) refuseCrowding(game);
  const [violation] = violations(lookUp(game));
  if (violation !== undefined) refuseOption(position ? '/position' : '', violation);
  if (position) resumeTurn(game, position, lookUp);
  if (!options.allowUnused) refuseIdleOptions(new Scope(options, tables, lookupsOf(game)));
  return game;
}

/** §2 */
export function setup(
  options: KriegspielOptions,
  lookUp: LookUp,
): Either<Refusal, KriegspielState> {
  return catchRefusal(() => openingState(options, lookUp));
}
