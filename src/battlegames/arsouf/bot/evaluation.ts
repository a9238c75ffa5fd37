import { scoring } from '../../../bots/index.js';
import { boardOf, cellOf } from '../board.js';
import { troopOf } from '../lookups.js';
import type { ArsoufState, ArsoufView } from '../model.js';
import { enemyOf, PLAYERS, type Player } from '../tables.js';
import { bestBlow, strike, strikeInPlace, type Blow } from './blows.js';
import type { Column } from './column.js';
import { Errands } from './errands.js';
import { Sketch, type Fighter } from './sketch.js';
import { Threats } from './threats.js';
import { WEIGHTS } from './weights.js';

/** The share of the enemy's next attacks that counts, since they can be answered in turn. */
const REPLY = 0.7;

/** The lead that is taken for three chances in four. */
const CLEAR_LEAD = 100;

/** What is lost with a piece of the train that has only just the time to reach Arsouf. */
const LATENESS = 60;

/** How much of the march a piece of baggage can make in a turn. */
const BEST_PACE = 1.5;

/** The share of the column's pull that every crusader feels. */
const ONWARD = 0.5;

const strongestFirst = (army: readonly Fighter[]): Fighter[] =>
  army.filter(({ piece }) => !piece.wounded).sort((a, b) => b.strength - a.strength);

/** Has each piece of a side move to its best attack, one to a cell. */
function reply(sketch: Sketch, side: Player): void {
  const threats = new Threats(sketch, side);
  const fronts = new Set<number>();
  for (const { at } of sketch.armyOf(enemyOf(side))) {
    for (const cell of sketch.ways.around(at)) {
      if ((sketch.occupants[cell]?.side ?? side) === side) fronts.add(cell);
    }
  }
  for (const attacker of strongestFirst(sketch.armyOf(side))) {
    let best: Blow | undefined;
    for (const cell of threats.reachOf(attacker)) {
      if (!fronts.has(cell)) continue;
      const blow = bestBlow(sketch, attacker, cell, threats.strengthAt(attacker, cell));
      if (blow && blow.gain > (best?.gain ?? 0)) best = blow;
    }
    if (!best) continue;
    strike(best);
    fronts.delete(best.from);
  }
}

/** What the crusaders on the board are expected to be worth, less the Moslems. */
function balanceOf({ fighters, weights }: Sketch): number {
  return scoring.total(fighters, ({ side, worth, fit, hurt }) => {
    const expected = worth * (fit + hurt * (1 - weights.wound));
    return side === 'crusaders' ? expected : -expected;
  });
}

/** §3 What it costs the crusaders that the turns are running out, with their train still on the road. */
function latenessOf({ state, ways }: Sketch, { train }: Column): number {
  const turnsLeft = state.rules.turnLimit - state.turn + 1;
  return scoring.total(train, ({ at }) => {
    const share = Math.min(2, ways.march(at) / BEST_PACE / turnsLeft);
    return LATENESS * share * share;
  });
}

/** What the crusaders have in Arsouf, less what the road ahead costs them. */
function progressOf(sketch: Sketch, errands: Errands): number {
  const arrived = sketch.offBoard.filter(({ fate }) => fate === 'arrived');
  const inTown = scoring.total(
    arrived,
    (piece) => sketch.worthOf(piece) + errands.arrivalOf(piece),
  );
  return inTown - latenessOf(sketch, errands.column);
}

/** How well a side's pieces are placed, fights apart. */
function placesOf(sketch: Sketch, errands: Errands, side: Player): number {
  const pull = side === 'crusaders' ? ONWARD * errands.column.pull : 0;
  return scoring.total(
    sketch.armyOf(side),
    (fighter) => errands.of(fighter)(fighter.at) - pull * sketch.ways.march(fighter.at),
  );
}

/** The balance once the side to move has attacked, and the other has replied. */
function outlookOf(sketch: Sketch): number {
  const { toMove, turn } = sketch.state;
  for (const attacker of strongestFirst(sketch.armyOf(toMove))) {
    if (attacker.piece.attackedOn !== turn) strikeInPlace(sketch, attacker);
  }
  const afterAttacks = balanceOf(sketch);
  reply(sketch, enemyOf(toMove));
  return afterAttacks + REPLY * (balanceOf(sketch) - afterAttacks);
}

/** How well a player stands, by both armies, the fights in prospect, the march and its time. */
export function evaluateArsouf(state: ArsoufState, player: string): number {
  const side = player === 'crusaders' ? player : 'moslems';
  const sketch = new Sketch(state, WEIGHTS[side]);
  const errands = new Errands(sketch);
  const places = placesOf(sketch, errands, side);
  const lead = progressOf(sketch, errands) + outlookOf(sketch);
  return scoring.standing((side === 'crusaders' ? lead : -lead) + places, CLEAR_LEAD);
}

/** Whether the armies are too far apart for a fight to come of this move or the reply. */
export function areApart(view: ArsoufView): boolean {
  const { rules, units } = view;
  const board = boardOf(rules.board);
  const [crusaders = [], moslems = []] = PLAYERS.map((side) =>
    units
      .filter(({ player }) => player === side)
      .map((unit) => ({ cell: cellOf(board, unit.at), move: troopOf(rules, unit).move })),
  );
  return crusaders.every((one) =>
    moslems.every((other) => board.distance(one.cell, other.cell) > one.move + other.move + 1),
  );
}
