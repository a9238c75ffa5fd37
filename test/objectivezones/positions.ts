import { orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';

/*
 * Units whose ids begin with A are the attacker's and the rest the defender's. A unit is a trained
 * battalion of 12 castings unless it says otherwise: 5 melee dice that hit on 0 to 2, and morale 6.
 * Dice are given as the book's digits, 0 to 9.
 */

export const ownerOf = (id) => (id.startsWith('A') ? 'attacker' : 'defender');

export const battery = (sections, more = {}) => ({
  arm: 'artillery',
  sections,
  castings: 4,
  ...more,
});
export const cavalry = (more = {}) => ({ arm: 'cavalry', ...more });

export const INSIDE = { zone: 'Z' };
export const IN_TRANSIT = { zone: 'Z', as: 'in-transit' };
export const CHARGING = { charging: 'Z' };
export const inSector = (sector, more = {}) => ({ zone: 'Z', sector, ...more });

/** `zones` is a list, or the class or the fields of one zone, Z. `settings` mixes options with the position's. */
export function options(zones, units, { turn, phase, toMove, ...settings } = {}) {
  const fields = typeof zones === 'string' ? { class: zones } : zones;
  return {
    zones: Array.isArray(zones) ? zones : [{ id: 'Z', ...fields }],
    // The reserve keeps the game going, and never arrives.
    units: Object.entries({ ...units, 'A-reserve': { readyOn: 99 } }).map(([id, unit]) => ({
      id,
      player: ownerOf(id),
      castings: 12,
      ...unit,
    })),
    position: { turn, phase, toMove },
    holdFor: 20,
    ...settings,
  };
}

export const game = (given, seed = 1) => orThrow(objectiveZones.setup(given, seed));
export const position = (zones, units, settings) => game(options(zones, units, settings));

const inPhase = (phase) => (zones, units, toMove, settings) =>
  position(zones, units, { phase, toMove, ...settings });
export const moving = inPhase('movement');
export const firing = inPhase('initial-fire');
export const combat = (zones, units, settings) =>
  position(zones, units, { phase: 'combat', ...settings });

export const view = (state, player = null) => objectiveZones.view(state, player);
export const unit = (state, id) => view(state).units.find((one) => one.id === id);
export const zone = (state, id = 'Z') => view(state).zones.find((one) => one.id === id);
export const toAct = (state) => objectiveZones.toAct(state);
export const decision = (state) => view(state).pending.at(-1).kind;

const by = (type, id, fields = {}) => ({ type, player: ownerOf(id), unit: id, ...fields });
export const charge = (id, target = 'Z') => by('charge', id, { zone: target });
export const move = (id, to) => by('move', id, { to });
export const garrison = (id, to = 'Z') => by('move', id, { to, as: 'garrison' });
export const withdraw = (id) => by('withdraw', id);
export const fire = (id, target = 'Z') => by('fire', id, { target });
export const allocate = (id, sector) => by('allocate', id, { sector });
export const takeLoss = (id) => by('take-loss', id);
export const end = (player) => ({ type: 'end-phase', player });
export const roll = (state) => ({ type: 'roll', player: toAct(state)[0] });

export const step = (state, action, digits = []) =>
  orThrow(
    objectiveZones.step(
      state,
      action,
      digits.map((digit) => digit + 1),
    ),
  );
export const act = (state, action, digits) => step(state, action, digits).state;
export const after = (state, ...actions) =>
  actions.reduce((now, action) => act(now, action), state);

/** The code and the rule of a refusal, or `undefined` if the action is accepted. */
export function refusal(state, action) {
  const error = objectiveZones.apply(state, action).left;
  return error && `${error.code} ${error.rule}`;
}

export const preview = (state, action) =>
  orThrow(objectiveZones.preview(view(state, action.player), action));

/** The sectors that a unit may be given now. */
export const sectorsFor = (state, id) =>
  objectiveZones
    .legalActions(state, ownerOf(id))
    .filter((action) => action.type === 'allocate' && action.unit === id)
    .map(({ sector }) => sector);

/** Gives units their sectors in order, and ends both sides' allocation. */
export function allocated(state, picks = {}) {
  const given = after(state, ...Object.entries(picks).map(([id, sector]) => allocate(id, sector)));
  return decision(given) === 'allocation' ? after(given, ...toAct(given).map(end)) : given;
}

/** So many dice, of which so many hit whatever the number. */
export const hits = (count, dice) =>
  Array.from({ length: dice }, (_, die) => (die < count ? 0 : 9));

/** Fights the next sector, with the hits of each side and the digits of any morale checks. */
export function fight(state, attackerHits, defenderHits, morale = []) {
  const { attackers, defenders } = preview(state, roll(state));
  const diceOf = (volleys) => volleys.reduce((sum, { dice }) => sum + dice, 0);
  const digits = [
    ...hits(attackerHits, diceOf(attackers)),
    ...hits(defenderHits, diceOf(defenders)),
  ];
  return step(state, roll(state), [...digits, ...morale]);
}

/** Passes, with melees that hurt nobody, until a side is to act in a phase of a turn. */
export function until(state, turn, phase, player) {
  let now = state;
  while (view(now).turn !== turn || view(now).phase !== phase || !toAct(now).includes(player)) {
    now = decision(now) === 'fights' ? fight(now, 0, 0).state : act(now, end(toAct(now)[0]));
  }
  return now;
}

export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);
