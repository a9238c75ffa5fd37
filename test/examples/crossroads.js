// Crossroads: two small forces race for three villages. It shows that a game written for 1.0 still runs.
import { codec as c, defineGame, oddsColumn, refusal } from 'sandtable';
import * as hex from 'sandtable/hex';

const PLAYERS = ['red', 'blue'];
const VILLAGES = ['0402', '0404', '0406'];
const WOODS = ['0203', '0305', '0503', '0605'];
const MOVEMENT_POINTS = 3;

// By odds and die: the attackers retreat, nothing, the defender retreats or is eliminated.
const RESULTS = {
  '1:2': ['AR', 'AR', 'AR', 'AR', '--', 'DR'],
  '1:1': ['AR', 'AR', '--', 'DR', 'DR', 'DR'],
  '2:1': ['AR', '--', 'DR', 'DR', 'DR', 'DE'],
  '3:1': ['--', 'DR', 'DR', 'DE', 'DE', 'DE'],
};

const board = hex.createBoard({
  grid: { orientation: 'flat', shifted: 'odd' },
  labelling: hex.numericLabels,
  offsets: hex.rectangle(7, 7),
});

const player = c.oneOf('player', PLAYERS);
const label = c.oneOf('hex', board.cells.map(board.label));
const units = c.array(c.object({ id: c.text, player, strength: c.integer(1), at: label }));
const phase = { player, done: c.array(c.text) };

const force = (player, hexes) =>
  hexes.map((at, index) => ({ id: `${player}-${index + 1}`, player, strength: 4 - index, at }));
const ARMIES = [
  ...force('red', ['0104', '0102', '0106']),
  ...force('blue', ['0604', '0702', '0706']),
];

const cellOf = (unit) => board.find(unit.at);
const unitAt = (state, at) => state.units.find((unit) => unit.at === at);
const named = (state, id) => state.units.find((unit) => unit.id === id);
const enemiesOf = (state, player) => state.units.filter((unit) => unit.player !== player);
const zoneAgainst = (state, player) =>
  hex.zoneOfControl(board, enemiesOf(state, player).map(cellOf));
const ready = (state, { player, done }) =>
  state.units.filter((unit) => unit.player === player && !done.includes(unit.id));

/** §1 Woods cost two points. A unit stops in an enemy zone of control, and ends in an empty hex. */
function destinations(state, unit) {
  const cost = (_from, to) => (WOODS.includes(board.label(to)) ? 2 : 1);
  const zone = zoneAgainst(state, unit.player);
  const walk = hex.withinZone({ budget: MOVEMENT_POINTS, cost }, zone, cellOf(unit));
  const reached = board.reachable(cellOf(unit), walk).map(({ cell }) => board.label(cell));
  return reached.filter((at) => !unitAt(state, at));
}

const move = {
  candidates: (state, _player, frame) =>
    ready(state, frame).flatMap((unit) =>
      destinations(state, unit).map((to) => ({ unit: unit.id, to })),
    ),
  check(state, { unit: id, to }, frame) {
    const unit = ready(state, frame).find((own) => own.id === id);
    if (!unit) return refusal('not-ready', '§1', `You have no ${id} that has yet to move.`);
    if (destinations(state, unit).includes(to)) return null;
    return refusal('out-of-reach', '§1', `${id} cannot reach ${to}.`);
  },
  effect(game, { unit, to }, referee, frame) {
    named(game, unit).at = to;
    frame.done.push(unit);
    referee.emit?.({ type: 'moved', unit, to });
  },
};

/** §2 Every unit next to the target that has not fought joins in. Cover shifts the odds a column. */
function combatAt(state, target, frame) {
  const attackers = ready(state, frame).filter((unit) =>
    board.areAdjacent(cellOf(unit), board.find(target)),
  );
  const attack = attackers.reduce((sum, unit) => sum + unit.strength, 0);
  const shift = [...WOODS, ...VILLAGES].includes(target) ? -1 : 0;
  const odds = oddsColumn(Object.keys(RESULTS), attack, unitAt(state, target).strength, shift);
  return { kind: 'attack', attackers: attackers.map(({ id }) => id), odds, results: RESULTS[odds] };
}

const attack = {
  candidates: (state, player) => enemiesOf(state, player).map(({ at }) => ({ target: at })),
  check(state, { player, target }, frame) {
    const isEnemy = enemiesOf(state, player).some(({ at }) => at === target);
    if (!isEnemy) return refusal('no-enemy', '§2', `There is no enemy in ${target}.`);
    if (combatAt(state, target, frame).attackers.length > 0) return null;
    return refusal('no-attackers', '§2', `No unit that has yet to fight is next to ${target}.`);
  },
  preview: (state, { target }, frame) => combatAt(state, target, frame),
  effect(game, { player, target }, referee, frame) {
    const { attackers, odds, results } = combatAt(referee.read(), target, frame);
    const result = results[referee.dice.roll({ sides: 6, player, purpose: 'combat' }) - 1];
    referee.emit?.({ type: 'fought', target, odds, result });
    frame.done.push(...attackers);
    const defender = unitAt(game, target).id;
    if (result === 'DE') eliminate(game, defender, referee);
    if (result === 'DR') game.stack.push({ kind: 'retreat', unit: defender });
    if (result === 'AR') game.stack.push(...attackers.map((unit) => ({ kind: 'retreat', unit })));
  },
};

function eliminate(game, id, referee) {
  game.units.splice(game.units.indexOf(named(game, id)), 1);
  referee.emit?.({ type: 'eliminated', unit: id });
  const sides = new Set(game.units.map((unit) => unit.player));
  if (sides.size === 1) referee.finish([...sides], 'annihilation');
}

/** §3 A unit retreats one hex, clear of other units and enemy zones, or else is eliminated. */
function refuges(state, { unit: id }) {
  const unit = named(state, id);
  const zone = zoneAgainst(state, unit.player);
  const clear = board.neighbours(cellOf(unit)).filter((cell) => !zone[cell]);
  return clear.map(board.label).filter((at) => !unitAt(state, at));
}

const retreat = {
  candidates: (state, _player, frame) => refuges(state, frame).map((to) => ({ to })),
  check(state, { to }, frame) {
    if (refuges(state, frame).includes(to)) return null;
    return refusal('no-refuge', '§3', `${frame.unit} cannot retreat to ${to}.`);
  },
  effect(game, { to }, referee) {
    const { unit } = game.stack.pop();
    named(game, unit).at = to;
    referee.emit?.({ type: 'moved', unit, to });
  },
};

const endPhase = { effect: (game) => game.stack.pop() };

export default defineGame({
  id: 'crossroads',
  title: 'Crossroads',
  players: PLAYERS,
  turnLimit: 4,
  scenarios: { meeting: { description: 'Three units a side.', options: { units: ARMIES } } },
  fields: {
    options: { units },
    state: { units },
    frames: { movement: phase, combat: phase, retreat: { unit: c.text } },
    actions: {
      move: { unit: c.text, to: label },
      attack: { target: label },
      retreat: { to: label },
      'end-phase': {},
    },
    events: {
      moved: { unit: c.text, to: label },
      fought: { target: label, odds: c.text, result: c.text },
      eliminated: { unit: c.text },
    },
  },
  setup: ({ units }) => ({ units }),
  sequence: () =>
    PLAYERS.flatMap((player) => ['movement', 'combat'].map((kind) => ({ kind, player, done: [] }))),
  frames: {
    movement: { actions: { move, 'end-phase': endPhase } },
    combat: { actions: { attack, 'end-phase': endPhase } },
    retreat: {
      toAct: (state, frame) =>
        refuges(state, frame).length > 0 ? [named(state, frame.unit).player] : [],
      actions: { retreat },
      resolve: (game, referee) => eliminate(game, game.stack.pop().unit, referee),
    },
  },
  /** §4 After the last turn, a unit scores one point, or two in a village. */
  winners({ units }) {
    const worth = (unit) => (VILLAGES.includes(unit.at) ? 2 : 1) * (unit.player === 'red' ? 1 : -1);
    const lead = units.reduce((sum, unit) => sum + worth(unit), 0);
    return lead === 0 ? [] : [lead > 0 ? 'red' : 'blue'];
  },
  violations: (state) =>
    state.units
      .filter((unit) => unitAt(state, unit.at) !== unit || named(state, unit.id) !== unit)
      .map((unit) => `${unit.id} shares its hex or its id.`),
});
