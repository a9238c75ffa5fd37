import { orThrow } from '../../../src/core/index.js';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';

/*
 * Each side has ten infantry units: R1 to R5 under `R-first` and R6 to R10 under `R-second`, and blue
 * likewise. In a position every die is a D10, Defense Dice are D6, each area is moderate and worth 6,
 * and each side has 3 National Morale Points a unit. Where both commanders roll, red's face comes first.
 */

/** An army of `size` units in two groups. `units` and `officers` change some of them, by id. */
export function roster(letter, { size = 10, units = {}, officers = {}, ...army } = {}) {
  const all = Array.from({ length: size }, (_, index) => `${letter}${index + 1}`).map((id) => ({
    id,
    type: 'infantry',
    ...units[id],
  }));
  const half = Math.ceil(size / 2);
  const commands = [
    { id: `${letter}-first`, units: all.slice(0, half) },
    { id: `${letter}-second`, units: all.slice(half) },
  ];
  return {
    list: 'france-1807-12',
    commands: commands
      .filter((command) => command.units.length > 0)
      .map((command) => ({ ...command, ...officers[command.id] })),
    ...army,
  };
}

/** Options for a campaign from its very start, with reported battles and open rosters. */
export const campaignOptions = ({ red, blue, ...options } = {}) => ({
  battles: 'reported',
  rosters: 'open',
  armies: { red: roster('R', red), blue: roster('B', blue) },
  ...options,
});

const POSITION_FIELDS =
  'turn year season front absent unturned afterWeather weather nations toMove';

/** Options for a season in which red turns the next card. `settings` mixes options and fields of the position. */
export function positionOptions(settings = {}) {
  const fields = (isWanted) =>
    Object.fromEntries(
      Object.entries(settings).filter(
        ([key]) => POSITION_FIELDS.split(' ').includes(key) === isWanted,
      ),
    );
  return campaignOptions({ ...fields(false), position: { toMove: 'red', ...fields(true) } });
}

export const game = (options, seed = 1) => orThrow(seasonOfBattle.setup(options, seed));
export const position = (settings) => game(positionOptions(settings));

export const view = (state, player = null) => seasonOfBattle.view(state, player);
export const toAct = (state) => seasonOfBattle.toAct(state)[0];
export const decision = (state) => view(state).pending.at(-1).kind;
export const nation = (state, player = 'red') => view(state).nations[player];
export const engagement = (state, player = null) => view(state, player).engagement;
export const unit = (state, id) => view(state).units.find((one) => one.id === id);
export const leader = (state, id) => view(state).leaders.find((one) => one.id === id);

export const legal = (state, type) =>
  seasonOfBattle
    .legalActions(state, toAct(state))
    .filter((action) => !type || action.type === type);

/** An action by whoever is to act, unless it names its player. */
const signed = (state, action) => ({ player: toAct(state), ...action });

/** The refusal of an action, or `undefined` if it is accepted. */
export const refusal = (state, action) => seasonOfBattle.apply(state, signed(state, action)).left;

export const preview = (state, action) =>
  orThrow(seasonOfBattle.preview(view(state, toAct(state)), signed(state, action)));

/** Takes one action with exactly these faces. */
export const once = (state, action, faces = []) =>
  orThrow(seasonOfBattle.step(state, signed(state, action), faces)).state;

function withFirstOf(faces, state, action) {
  for (let count = 0; ; count++) {
    const tried = seasonOfBattle.step(state, signed(state, action), faces.slice(0, count));
    if (tried.left?.code !== 'invalid-faces' || count >= faces.length) return orThrow(tried);
  }
}

/** Takes an action, and declines each Up 1 that is then on offer. Between them they use up `faces`. */
export function step(start, action, faces = []) {
  const taken = withFirstOf(faces, start, action);
  let { state, events, rolls } = taken;
  while (legal(state, 'buy').length > 0) {
    const next = withFirstOf(faces.slice(rolls.length), state, { type: 'pass' });
    [state, events, rolls] = [next.state, [...events, ...next.events], [...rolls, ...next.rolls]];
  }
  if (rolls.length < faces.length) throw new Error(`Only ${rolls.length} dice were thrown.`);
  return { state, events, rolls };
}

export const act = (state, action, faces) => step(state, action, faces).state;
export const roll = (state, faces) => act(state, { type: 'roll' }, faces);
export const pass = (state, faces) => act(state, { type: 'pass' }, faces);

/** A pass where that is allowed, and else the first listed action. */
export const plainAction = (state) => legal(state, 'pass')[0] ?? legal(state)[0];

/** Plays plain actions with the game's own dice, up to a kind of decision or until a test holds. */
export function until(start, goal) {
  const isThere = typeof goal === 'string' ? (state) => decision(state) === goal : goal;
  let state = start;
  for (let taken = 0; !isThere(state); taken++) {
    if (taken > 500 || !toAct(state)) throw new Error(`The campaign never came to ${goal}.`);
    state = orThrow(seasonOfBattle.apply(state, plainAction(state)));
  }
  return state;
}

/** Turns a card. `faces` are for any dice that it throws at once. */
export const turnCard = (state, card, faces = []) =>
  act(state, { type: 'turn-card' }, [view(state).unturned.indexOf(card) + 1, ...faces]);

/** Turns a card and rolls for it, with the commander's face first. */
export function tryFor(state, card, faces, { die = 'D8', ...attempt } = {}) {
  const opposed = act(turnCard(state, card), { type: 'attempt', ...attempt });
  return act(opposed, { type: 'oppose', die }, faces);
}

/** A position in which battle has been forced. */
export const forced = (settings) => position({ unturned: [], ...settings });

/** After the set-up roll. By default red attacks, having won by 1. */
export const engaged = (settings, faces = [6, 5]) => roll(forced(settings), faces);

/** The option that puts the same terrain on every battlefield. */
export const everywhere = (terrain) => ({
  battlefields: Object.fromEntries(Array.from({ length: 54 }, (_, index) => [index + 1, terrain])),
});

/** A battle on bare ground that waits for its report. Each army's strength is its number of units. */
export const awaitingReport = (settings) =>
  until(engaged({ ...everywhere([]), ...settings }), 'report');

/** A report of red's victory, with `left` of its 10 Army Morale Points. */
export const victory = (left, more = {}) => ({
  type: 'report-battle',
  winner: 'red',
  morale: { red: { start: 10, left }, blue: { start: 10, left: 0 } },
  ...more,
});

/** Rolls the checks after a battle. Each has a 6, unless `faces` lists others under its id. */
export function check(start, faces = {}) {
  let state = decision(start) === 'discretion' ? pass(start) : start;
  while (decision(state) === 'checks') {
    const [{ id }] = view(state).pending.at(-1).queue;
    state = roll(state, faces[id] ?? [6]);
  }
  return state;
}

/** A played battle of four units a side on bare ground, before its first unit is placed. */
export const deploying = (settings, faces) =>
  until(
    engaged(
      { battles: 'played', red: { size: 4 }, blue: { size: 4 }, ...everywhere([]), ...settings },
      faces,
    ),
    'battle',
  );

/** Plays plain actions in a battle, up to a kind of decision in it. */
export const untilInBattle = (state, kind) =>
  until(state, (now) => view(now).battle.pending.at(-1).kind === kind);
