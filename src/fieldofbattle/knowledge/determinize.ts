import { tabulate } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import { moralePointsFor } from '../arithmetic/ratings.js';
import type { Point } from '../geometry/points.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { Army, Arrival, Officer } from '../model/pieces.js';
import type { Battlefield, FieldOfBattleView } from '../model/state.js';
import { strengthOf } from '../setup/strength.js';
import { middleOfEdge, outerSidesOf } from '../setup/zones.js';
import { guessOffTable } from './secret-groups.js';

const D12 = Array.from({ length: 12 }, (_, index) => index + 1);

const EDGES = ['north', 'east', 'south', 'west'] as const;

/** §11.61 No group is guessed to be farther off than this. */
const FARTHEST = 10;

/** A roll on the morale table that agrees with what the army has been seen to survive. */
function guessArmy(view: FieldOfBattleView, player: Player, random: Random): Army {
  const { armies, rules } = view;
  const army = armies[player];
  const { start, rolled, atLeast } = army.morale;
  if (start !== null || !rolled) return army;
  const strength = strengthOf(view, player);
  const possible = D12.map((face) => moralePointsFor(rules.charts, strength, face)).filter(
    (points) => points >= atLeast,
  );
  return {
    ...army,
    morale: { ...army.morale, start: possible.length > 0 ? random.pick(possible) : atLeast },
  };
}

/** §11.61 A group that marches to the field comes on in its side's zones. Others may come anywhere. */
function entriesFor({ rules }: FieldOfBattleView, player: Player, by: Arrival['by']): Point[] {
  const { table, sides } = rules;
  const inZones = by === 'segments' ? outerSidesOf(table, sides[player].zones) : [];
  if (inZones.length > 0) return inZones;
  const edges = EDGES.filter((edge) => edge !== sides[opponentOf(player)].edge);
  return edges.map((edge) => middleOfEdge(table, edge));
}

function guessOfficer(view: FieldOfBattleView, officer: Officer, random: Random): Officer {
  const { arrival, player } = officer;
  if (!arrival || arrival.at) return officer;
  const { by, progress } = arrival;
  const at = random.pick(entriesFor(view, player, by));
  const needs = by === 'event' ? 0 : progress + 1 + random.below(Math.max(1, FARTHEST - progress));
  return { ...officer, arrival: { ...arrival, needs, at } };
}

export function determinize(view: FieldOfBattleView, random: Random): Battlefield {
  const {
    viewer: _viewer,
    toAct: _toAct,
    decision: _decision,
    moralePoints: _points,
    pending,
    ...table
  } = view;
  const offTable = guessOffTable(view, random);
  const filled = { ...view, offTable };
  return {
    ...table,
    offTable,
    armies: tabulate(PLAYERS, (player) => guessArmy(filled, player, random)),
    officers: view.officers.map((officer) => guessOfficer(view, officer, random)),
    stack: pending,
  };
}
