import { battle } from '../../src/battle/index.js';
import { createRandom, orThrow } from '../../src/core/index.js';

/** Units written as `{ gun: 'red artillery 0605' }`, in the form that `position` takes. */
export function unitsOf(units) {
  return Object.entries(units).map(([id, text]) => {
    const [player, type, at] = text.split(' ');
    return { id, player, type, at };
  });
}

/** Options for a position on clear terrain. `settings` mixes options and fields of the position. */
export function positionOptions(units, settings = {}) {
  const { phase, toMove, turn, moved, spent, defended, vacated, eliminated, ...options } = settings;
  const progress = { phase, toMove, turn, moved, spent, defended, vacated, eliminated };
  const given = Object.entries(progress).filter(([, value]) => value !== undefined);
  return {
    terrain: {},
    ...options,
    position: { units: unitsOf(units), ...Object.fromEntries(given) },
  };
}

export const game = (options = {}) => orThrow(battle.setup(options, 1));
export const position = (units, settings = {}) => game(positionOptions(units, settings));
export const combat = (units, settings = {}) => position(units, { phase: 'combat', ...settings });

/** The options that turn on some optional rules with their default parameters. */
export const rules = (...ids) => ({
  optionalRules: Object.fromEntries(ids.map((id) => [id, true])),
});

export const move = (unit, to, player = 'red') => ({ type: 'move', player, unit, to });
export const walk = (unit, ...path) => ({ ...move(unit, path.at(-1)), path });
export const advance = (unit, to, player = 'red') => ({ type: 'advance', player, unit, to });
export const endPhase = (player = 'red') => ({ type: 'end-phase', player });
export const buy = (unitType, player = 'red') => ({ type: 'buy', player, unitType });
export const deploy = (unitType, to, player = 'red') => ({ type: 'deploy', player, unitType, to });
export const lay = (tile, hexes, player = 'red') => ({ type: 'place-tile', player, tile, hexes });
export const reportTime = (seconds, player = 'red') => ({ type: 'report-time', player, seconds });
export const callStalemate = (player = 'red') => ({ type: 'call-stalemate', player });
export const attack = (attackers, target, player = 'red') => ({
  type: 'attack',
  player,
  attackers,
  target,
});

/** A legal half of the board for red under Faction defined. */
export const RED_TILES = [
  lay('large-hill', ['0202', '0203', '0302', '0303']),
  lay('woods', ['0802', '0803', '0902']),
  lay('small-hill', ['0405', '0406']),
  lay('town', ['0605', '0606']),
];

export function after(state, ...actions) {
  return actions.reduce((current, action) => orThrow(battle.apply(current, action)), state);
}

/** Ends phases until the other faction is to move, `halves` times over. */
export function pass(state, halves = 1) {
  let current = state;
  for (let half = 0; half < halves; half++) {
    const [player] = battle.toAct(current);
    while (battle.toAct(current)[0] === player) current = after(current, endPhase(player));
  }
  return current;
}

/** Takes random legal actions for a faction, or for both, while it is to act in this phase. */
export function finishPhase(state, player, seed = 1) {
  const random = createRandom(seed);
  const { phase } = seen(state);
  let current = state;
  for (;;) {
    const actor = battle.toAct(current).find((other) => other === (player ?? other));
    if (!actor || seen(current).phase !== phase) return current;
    current = after(current, random.pick(battle.legalActions(current, actor)));
  }
}

export const seen = (state, player = null) => battle.view(state, player);
export const hexOf = (state, id) => seen(state).units.find((unit) => unit.id === id)?.at;
export const survivors = (state) => seen(state).units.map(({ id }) => id);
export const eventsOf = (state, action) => orThrow(battle.step(state, action)).events;

export const previewOf = (state, action) =>
  orThrow(battle.preview(seen(state, action.player), action));

/** Why an action is refused, or `undefined` if it is not. */
export const refusalOf = (state, action) => battle.apply(state, action).left;
export const codeOf = (state, action) => refusalOf(state, action)?.code;
export const setupRefusal = (options) => battle.setup(options, 1).left;

export const listed = (state, type, player = 'red') =>
  battle.legalActions(state, player).filter((action) => action.type === type);

export const destinations = (state, id) =>
  listed(state, 'move')
    .filter(({ unit }) => unit === id)
    .map(({ to }) => to)
    .sort();
