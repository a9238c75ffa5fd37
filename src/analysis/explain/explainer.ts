import { required } from '../../core/errors.js';
import type { Result } from '../../core/ruleset.js';
import { addCount, scoreOf, type GameRecord } from '../games.js';
import { fixtureOf, type Plan } from '../plan.js';
import { byName } from '../samples.js';
import { StallTally, TypicalGame } from './examples.js';
import type { Example, Explanation, Heat, HeatMap, Lead } from './explanation.js';
import { LeadTally } from './lead-tally.js';
import type { Surface } from './places.js';
import { LAYERS, LOOKS, type Layer, type SideStory, type Story } from './story.js';
import { UnitTally } from './unit-tally.js';

/** The sums of one side. */
class SideTally {
  readonly units = new Map<string, UnitTally>();
  readonly defeats = new Map<string, number>();
  private readonly heat: Readonly<Record<Layer, Map<string, number>>> = {
    stands: new Map(),
    fights: new Map(),
    dies: new Map(),
  };

  constructor(
    private readonly players: readonly string[],
    readonly id: string,
  ) {}

  add(side: SideStory, result: Result): void {
    const score = scoreOf(result, this.id);
    if (score === 0) addCount(this.defeats, result.reason);
    for (const unit of side.units) {
      const tally = this.units.get(unit.type) ?? new UnitTally(this.players, this.id, unit.type);
      tally.add(unit, score);
      this.units.set(unit.type, tally);
    }
    for (const layer of LAYERS) {
      for (const [place, amount] of Object.entries(side[layer])) {
        addCount(this.heat[layer], place, amount);
      }
    }
  }

  heatOn(surface: Surface, games: number): HeatMap['sides'][number] {
    const heatOf = (layer: Layer): Heat => {
      const here = [...this.heat[layer]].filter(([place]) => place.startsWith(`${surface}:`));
      const named = here.map(([place, sum]) => [place.slice(surface.length + 1), sum] as const);
      return byName(named, (sum) => sum / games);
    };
    return {
      id: this.id,
      stands: heatOf('stands'),
      fights: heatOf('fights'),
      dies: heatOf('dies'),
    };
  }
}

/** Adds up the stories of a simulation's games, in their order. Its size does not depend on their number. */
export class Explainer {
  private games = 0;
  private readonly sides: readonly SideTally[];
  private readonly lead: LeadTally;
  private readonly stalls: StallTally;
  private readonly typical: readonly TypicalGame[];
  private readonly marks = new Map<string, number>();
  private terrain?: string;
  private isTerrainVaried = false;

  constructor(
    private readonly plan: Plan,
    private readonly judge: Lead['judge'],
  ) {
    const { players } = plan;
    this.sides = players.map((id) => new SideTally(players, id));
    this.lead = new LeadTally(players);
    this.stalls = new StallTally(players);
    this.typical = [...players, null].map((player) => new TypicalGame(player));
  }

  private exampleOf({ winners, reason, history }: GameRecord, { looks }: Story): Example {
    const { games: game, plan } = this;
    const [{ seed }, turns] = [fixtureOf(plan, game), required(looks[LOOKS]).turn];
    return { game, seed, winners, reason, turns, history, command: null, frames: [] };
  }

  /** Adds the next game. */
  add(record: GameRecord): void {
    const { winners, actions } = record;
    const story = required(record.story, 'the story of a game');
    const example = this.exampleOf(record, story);
    this.games++;
    this.sides.forEach((side, seat) => side.add(required(story.sides[seat]), record));
    const seats = winners.map((id) => this.plan.players.indexOf(id));
    this.lead.add({ looks: story.looks, trace: story.trace, winners: seats });
    this.stalls.add(example, story);
    for (const typical of this.typical) {
      const isIts = typical.player === null ? seats.length === 0 : winners.includes(typical.player);
      if (isIts) typical.add(example, actions);
    }
    for (const id of story.marks) addCount(this.marks, id);
    this.isTerrainVaried ||= (this.terrain ??= story.terrain) !== story.terrain;
  }

  private maps(): HeatMap[] {
    const maps = (['cells', 'table'] as const).map((surface) => {
      const sides = this.sides.map((side) => side.heatOn(surface, this.games));
      return { surface, board: null, sides };
    });
    return maps.filter(({ sides }) => sides.some(({ stands }) => Object.keys(stands).length > 0));
  }

  /** It has no pictures or commands yet. */
  summary(): Explanation {
    const { games, isTerrainVaried } = this;
    const units = this.sides.flatMap((side) => Object.values(byName(side.units, (one) => one)));
    const isPriced = units.some(({ hasCost }) => hasCost);
    return {
      defeats: Object.fromEntries(
        this.sides.map(({ id, defeats }) => [id, byName(defeats, (count) => count)]),
      ),
      units: units.map((unit) => unit.summary(games, isPriced)),
      lead: this.lead.summary(this.judge, games),
      stalls: this.stalls.summary(),
      typical: this.typical.flatMap((typical) => typical.pick()),
      maps: this.maps(),
      isTerrainVaried,
      marks: [...this.marks].filter(([, count]) => count > games / 2).map(([id]) => id),
      boards: [],
    };
  }
}
