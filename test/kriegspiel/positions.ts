import { createRandom, orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';

/*
 * A hex touches n ± 1 in its own column, n and n + 1 in the next, and n and n − 1 in the one before:
 * E10 touches E9, E11, F10, F11, D10 and D9.
 */

const POSITION_FIELDS =
  'toMove first phase turn weather logistics stocks control captured moved spent defended battle';

/** Units written as `{ R1: 'E9' }`, or with further fields as `{ R1: { at: 'E9', cf: 2 } }`. */
export function unitsOf(units) {
  return Object.entries(units).map(([id, rest]) =>
    typeof rest === 'string' ? { id, at: rest } : { id, ...rest },
  );
}

/**
 * Options for a position on the printed map, in which no faction is too weak to play on. `settings`
 * mixes options and fields of the position.
 */
export function positionOptions(units, settings = {}) {
  const fields = (isWanted) =>
    Object.fromEntries(
      Object.entries(settings).filter(
        ([key]) => POSITION_FIELDS.split(' ').includes(key) === isWanted,
      ),
    );
  return {
    figures: { defeatBelow: { red: 0, blue: 0 } },
    ...fields(false),
    position: { units: unitsOf(units), ...fields(true) },
  };
}

export const game = (options = {}, seed = 1) => orThrow(kriegspiel.setup(options, seed));
export const onPrintedMap = (units, settings) => game(positionOptions(units, settings));

/** A position in which red's half has its cities (D4, E4 and E5; H11; G17) and what is given. */
export function position(units, { terrain = {}, roads = [], rivers = [], ...settings } = {}) {
  const bare = { beach: [], woods: [], mountain: [], river: [], sea: [] };
  const red = { terrain: { ...bare, ...terrain }, roads, rivers };
  return onPrintedMap(units, { maps: { red }, ...settings });
}

export const combat = (units, settings = {}) => position(units, { phase: 'combat', ...settings });

/** The options that turn on some optional rules with their default parameters. */
export const rules = (...ids) => ({
  optionalRules: Object.fromEntries(ids.map((id) => [id, true])),
});

/** The options that turn on one optional rule with some parameters. */
export const rule = (id, parameters) => ({ optionalRules: { [id]: parameters } });

const ownerOf = (unit) => (unit.startsWith('B') ? 'blue' : 'red');
export const opponentOf = (player) => (player === 'red' ? 'blue' : 'red');
const sending = (type) => (unit, to) => ({ type, player: ownerOf(unit), unit, to });

export const deploy = sending('deploy');
export const move = sending('move');
export const drop = sending('drop');
export const reinforce = sending('reinforce');
export const advance = sending('advance');
export const walk = (unit, ...path) => ({ ...move(unit, path.at(-1)), path });
export const invade = (unit, to, via) => ({ ...sending('invade')(unit, to), ...(via && { via }) });
export const retreat = (unit, to) => ({
  type: 'retreat',
  player: opponentOf(ownerOf(unit)),
  unit,
  to,
});
export const lose = (unit) => ({ type: 'lose', player: ownerOf(unit), unit });
export const endPhase = (player = 'red') => ({ type: 'end-phase', player });
export const pass = (player = 'red') => ({ type: 'pass', player });
export const roll = (player = 'red') => ({ type: 'roll', player });
export const forceRetreat = (player = 'red') => ({ type: 'force-retreat', player });
export const choose = (player, tactic) => ({ type: 'choose-tactic', player, tactic });
export const attack = (attackers, targets) => ({
  type: 'attack',
  player: ownerOf(attackers[0]),
  attackers,
  targets,
});

/** The three actions of a battle. */
export function battle(attackers, targets, offence, defence) {
  const player = ownerOf(attackers[0]);
  return [attack(attackers, targets), choose(player, offence), choose(opponentOf(player), defence)];
}

export function after(state, ...actions) {
  return actions.flat().reduce((last, action) => orThrow(kriegspiel.apply(last, action)), state);
}

export const stepOf = (state, action, faces) => orThrow(kriegspiel.step(state, action, faces));

/** The events of some actions, taken one after the other. */
export function eventsOf(state, ...actions) {
  let current = state;
  return actions.flat().flatMap((action) => {
    const step = stepOf(current, action);
    current = step.state;
    return step.events;
  });
}

export const seen = (state, player = null) => kriegspiel.view(state, player);
export const decisionOf = (state) => seen(state).pending.at(-1).kind;
export const hexOf = (state, id) => seen(state).units.find((unit) => unit.id === id)?.at;
export const survivors = (state) => seen(state).units.map(({ id }) => id);

export const inPool = (state, pool) =>
  seen(state)
    .offBoard.filter((unit) => unit.pool === pool)
    .map(({ id }) => id);

/** Ends the attacker's half of the turn, in which nobody is engaged. `faces` begin the next turn. */
export function endHalf(state, faces) {
  const { toMove, phase } = seen(state);
  const inCombat = phase === 'combat' ? state : after(state, endPhase(toMove));
  return stepOf(inCombat, endPhase(toMove), faces).state;
}

/** Ends what is left of the turn. Unless `faces` say otherwise, red goes first in the next. */
export function endTurn(state, faces = [1]) {
  const { toMove, first } = seen(state);
  return endHalf(toMove === first ? endHalf(state) : state, faces);
}

/** The result once the turn is over, or `null`. */
export function verdict(state) {
  const { toMove, first } = seen(state);
  return kriegspiel.result(endHalf(toMove === first ? endHalf(state) : state));
}

/** Places all of a faction's starting units at random, and stops short of ending its deployment. */
export function deployAll(state, player, seed = 1) {
  const simulation = kriegspiel.fork(state, seed);
  const random = createRandom(seed);
  for (;;) {
    const places = simulation.legalActions(player).filter(({ type }) => type === 'deploy');
    if (places.length === 0) return simulation.snapshot();
    simulation.play(random.pick(places));
  }
}

export const previewOf = (state, action) =>
  orThrow(kriegspiel.preview(seen(state, action.player), action));

/** Why an action is refused, or `undefined` if it is not. */
export const refusalOf = (state, action) => kriegspiel.apply(state, action).left;
export const codeOf = (state, action) => refusalOf(state, action)?.code;
export const setupRefusal = (options) => kriegspiel.setup(options, 1).left;

/** The legal actions of one type, of whoever is to act. */
export const listed = (state, type) =>
  kriegspiel
    .toAct(state)
    .flatMap((player) => kriegspiel.legalActions(state, player))
    .filter((action) => action.type === type);

export const destinations = (state, id, type = 'move') =>
  listed(state, type)
    .filter(({ unit }) => unit === id)
    .map(({ to }) => to)
    .sort();

/** The battles on offer, each written as `'R1+R2 E10+E11'`. */
export const battlesOffered = (state) =>
  listed(state, 'attack')
    .map(
      ({ attackers, targets }) =>
        `${attackers.toSorted().join('+')} ${targets.toSorted().join('+')}`,
    )
    .sort();
