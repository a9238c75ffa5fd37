import { unfrozen } from '../../core/json.js';
import { firerOf, type Firer } from '../fire/line-of-fire.js';
import { distanceTo } from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import { playedIn } from '../metrics.js';
import type { Lookups } from '../model/game.js';
import type { HouseHooks } from '../model/house-hooks.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { copyOf } from '../model/relocated.js';
import type { Battlefield, FieldOfBattleView } from '../model/state.js';
import { lookupsOf } from '../optional/catalogue.js';
import type { Body } from '../table/bodies.js';
import { knownFighterOf, type KnownFighter } from './fighters.js';
import { USUAL_STYLE, type Style, type Weights } from './style.js';
import { tempoOf, type Tempo } from './tempo.js';

/** After so many cards the bot has thrown off all caution, so that two of them cannot stand and stare. */
const RECKLESS_CARDS = 130;

/** A battle that is being fought needs no hurrying: each morale point lost takes back so many cards. */
const CARDS_A_LOSS = 1.5;

function impatienceIn({ state }: Lookups): number {
  const { armies, turn, rules } = state;
  const lost = armies.red.morale.lost + armies.blue.morale.lost;
  const idle = (playedIn(state).cards - CARDS_A_LOSS * lost) / RECKLESS_CARDS;
  return Math.min(1, Math.max(idle, (turn - 1) / rules.turnLimit));
}

/** A view as the rules read it. V8 is slow to spread a view, and to go through its frozen lists. */
const battlefieldIn = (view: FieldOfBattleView): Battlefield => ({
  rules: view.rules,
  turn: view.turn,
  played: view.played,
  phase: view.phase,
  units: unfrozen(view.units),
  offTable: view.offTable,
  officers: unfrozen(view.officers),
  armies: view.armies,
  card: view.card,
  reloads: view.reloads,
  spareHits: unfrozen(view.spareHits),
  incidents: view.incidents,
  gaps: unfrozen(view.gaps),
  squares: unfrozen(view.squares),
  stack: unfrozen(view.pending),
  result: view.result,
});

/** What one side makes of its view, for one decision. */
export class Outlook {
  readonly lookups: Lookups;
  readonly weights: Weights;
  readonly friends: Body[] = [];
  readonly enemies: Body[] = [];
  /** From 0 at the start to 1. */
  readonly impatience: number;
  /** §2.5 Its own Army Morale Points. */
  readonly morale: number;
  private readonly fighters = new Map<Unit, KnownFighter>();
  private readonly firers = new Map<Unit, Firer | null>();
  private readonly tempos: Partial<Record<Player, Tempo>> = {};

  constructor(
    readonly view: FieldOfBattleView,
    readonly player: Player,
    house?: HouseHooks,
    readonly style: Style = USUAL_STYLE,
  ) {
    this.lookups = lookupsOf(battlefieldIn(view), house);
    this.weights = style.weights;
    this.impatience = impatienceIn(this.lookups);
    this.morale = view.moralePoints[player] ?? 0;
    for (const body of this.lookups.bodies) {
      (body.unit.player === player ? this.friends : this.enemies).push(body);
    }
  }

  /** §2.5 The enemy's Army Morale Points, which are about one for each unit until it shows them. */
  get enemyMorale(): number {
    const { armies, moralePoints, offTable } = this.view;
    const enemy = opponentOf(this.player);
    const { lost, gained, atLeast } = armies[enemy].morale;
    const size = this.enemies.length + offTable.filter((one) => one.player === enemy).length;
    return moralePoints[enemy] ?? Math.max(size, atLeast) + gained - lost;
  }

  /** A unit as the tables see it. It need not stand where the real one does. */
  fighter(unit: Unit): KnownFighter {
    let fighter = this.fighters.get(unit);
    if (!fighter) this.fighters.set(unit, (fighter = knownFighterOf(this.lookups, unit)));
    return fighter;
  }

  /** A unit as a firer once it is loaded, unless it could not fire even then. */
  firer(unit: Unit): Firer | null {
    if (unit.weapon === null) return null;
    let firer = this.firers.get(unit);
    if (firer === undefined) {
      const loaded = unit.fireMarkers > 0 ? Object.assign(copyOf(unit), { fireMarkers: 0 }) : unit;
      this.firers.set(unit, (firer = firerOf(this.lookups, loaded)));
    }
    return firer;
  }

  tempo(player: Player): Tempo {
    return (this.tempos[player] ??= tempoOf(this.view, player));
  }

  /** How far a point is from the nearest enemy that is not routing, in the inches of the rules. */
  clearance(point: Point): number {
    let least = Infinity;
    for (const { unit, box } of this.enemies) {
      if (unit.status !== 'routed') least = Math.min(least, distanceTo(box, point));
    }
    return least / this.view.rules.scale;
  }
}
