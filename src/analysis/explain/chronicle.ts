import { memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import type { Entry, Match } from '../../core/match/match.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Toolkit } from '../../toolkit.js';
import { addCount } from '../games.js';
import { digestOf } from '../modules.js';
import { deedOf, type Deed } from './deeds.js';
import { standingsIn } from './lead.js';
import { Lulls } from './lulls.js';
import { isSamePlace, placeOf, surfaceOf, terrainOf } from './places.js';
import { onBoard, positionOf, type Position } from './position.js';
import { Roster } from './roster.js';
import { LONGEST_TRACE, LOOKS, type Look, type SideStory, type Story } from './story.js';
import { Timeline, type Moment } from './timeline.js';

/** What is gathered of a game once its set-up is over. */
class Play {
  readonly timeline = new Timeline();
  /** How many positions were counted on each surface. */
  private readonly counted = new Map<string, number>();
  private readonly stands = new Map<string, Map<string, number>>();

  constructor(readonly opening: Position) {}

  add(position: Position, length: number): void {
    if (!this.timeline.add(position, length)) return;
    addCount(this.counted, surfaceOf(position.scene));
    for (const { player, at } of onBoard(position)) {
      const place = placeOf(position.scene, at);
      const own = this.stands.get(player) ?? new Map<string, number>();
      if (place !== null) addCount(own, place);
      this.stands.set(player, own);
    }
  }

  /** The mean number of a player's pieces in each place. */
  standsOf(player: string): SideStory['stands'] {
    const means = Array.from(this.stands.get(player) ?? [], ([place, count]) => {
      const surface = place.slice(0, place.indexOf(':'));
      return [place, count / required(this.counted.get(surface))] as const;
    });
    return Object.fromEntries(means);
  }
}

function countsOf(places: readonly (string | null | undefined)[]): SideStory['dies'] {
  const counts = new Map<string, number>();
  for (const place of places) if (place) addCount(counts, place);
  return Object.fromEntries(counts);
}

/** Watches one game, position by position, and tells its story. It only reads. */
export class Chronicle {
  readonly roster: Roster;
  private readonly players: readonly string[];
  private readonly lulls: Lulls;
  private readonly movers = new Set<string>();
  /** The types of action that have been seen to move a piece that had not just fought. */
  private readonly freeMoves = new Set<string>();
  private position: Position;
  private play: Play;
  /** The set-up is over once a move or an attack is on offer. */
  private hasBegun = false;
  private canMove = false;

  constructor(
    private readonly toolkit: Toolkit,
    { start }: Match,
  ) {
    this.players = toolkit.ruleset.players(start);
    this.position = positionOf(toolkit, start);
    this.play = new Play(this.position);
    this.roster = new Roster(this.players);
    this.roster.muster(this.position);
    this.lulls = new Lulls(this.position);
  }

  get timeline(): Timeline {
    return this.play.timeline;
  }

  /** A retreat or an advance after combat is not a move of the player's own accord, and a charge always is. */
  private isFreeMove({ type }: BaseAction, deed: Deed, after: Position): boolean {
    const { isMove, isAttack, actors } = deed;
    if (!isMove || isAttack) return isMove;
    const moved = actors.filter(({ id, at }) => !isSamePlace(at, after.pieces.get(id)?.at ?? null));
    const isFresh = moved.some((actor) => !this.roster.hasFought(actor, this.position.turn));
    if (isFresh) this.freeMoves.add(type);
    return moved.length > 0 && this.freeMoves.has(type);
  }

  private follow({ action, rolls }: Entry, after: Position, length: number): void {
    const { roster, lulls, position: before } = this;
    const deed = deedOf(before, action);
    const fights = roster.fights.length;
    if (this.isFreeMove(action, deed, after)) this.movers.add(action.player);
    roster.engage(before, deed, rolls.length > 0);
    const isDeadly = roster.bury(before, deed, after, length);
    roster.muster(after);
    if (isDeadly || roster.fights.length > fights) lulls.stir();
    if (after.turn !== before.turn) lulls.endTurn(before.turn, after);
    this.position = after;
  }

  private catchUp({ log, state, length }: Match): void {
    if (log) this.follow(log.entry, positionOf(this.toolkit, state, this.position), length);
  }

  private survey(actions: readonly BaseAction[]): void {
    const { position } = this;
    const kinds = actions.filter(({ type }, index) => type !== actions[index - 1]?.type);
    const deeds = kinds.map((action) => deedOf(position, action));
    const moves = kinds.filter((_, index) => deeds[index]?.isMove);
    this.canMove = moves.length > 0;
    if (this.roster.fights.length === 0) for (const { type } of moves) this.freeMoves.add(type);
    if (this.hasBegun || !(this.canMove || deeds.some(({ isAttack }) => isAttack))) return;
    this.hasBegun = true;
    this.play = new Play(position);
  }

  /** Takes the game at each of its decisions in turn, with the legal actions. */
  see(match: Match, actions: readonly BaseAction[]): void {
    this.catchUp(match);
    if (!this.canMove) this.survey(actions);
    this.play.add(this.position, match.length);
  }

  private judgements({ length }: Match): Pick<Story, 'looks' | 'trace'> {
    const { toolkit, roster, players, timeline } = this;
    const lookAt = memoized((moment: Moment): Look => {
      const losses = roster.lossesAfter(moment.length);
      return { turn: moment.turn, standings: standingsIn(toolkit, moment.state, losses), losses };
    });
    const standings = players.map(() => 0);
    const end = { turn: this.position.turn, standings, losses: roster.lossesAfter(length) };
    const steps = timeline.steps(LOOKS).map(lookAt);
    const all = [...new Set(timeline.steps(LONGEST_TRACE))].map(lookAt);
    return {
      looks: Array.from({ length: LOOKS + 1 }, (_, step) => steps[step] ?? end),
      trace: all.map((look) => ({ turn: look.turn, standings: look.standings })),
    };
  }

  private sideOf(player: string, seat: number): SideStory {
    const { roster, play } = this;
    const lives = roster.lives.filter((life) => life.seat === seat);
    const isMobile = this.canMove || Boolean(play.opening.scene.moves?.length);
    return {
      units: roster.unitsOf(seat),
      stands: play.standsOf(player),
      fights: countsOf(roster.fights.map((fight) => (fight.seat === seat ? fight.place : null))),
      dies: countsOf(lives.map(({ death }) => death?.place)),
      neverMoved: isMobile && lives.length > 0 && !this.movers.has(player),
    };
  }

  /** Takes the game at its end. */
  finish(match: Match): Story {
    this.catchUp(match);
    const { scene } = this.play.opening;
    return {
      sides: this.players.map((player, seat) => this.sideOf(player, seat)),
      ...this.judgements(match),
      lull: this.lulls.longest,
      terrain: digestOf(terrainOf(scene)),
      marks: scene.cells.filter(({ mark }) => mark).map(({ id }) => id),
    };
  }
}
