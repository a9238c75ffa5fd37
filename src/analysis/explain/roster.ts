import { required } from '../../core/errors.js';
import type { ScenePiece } from '../../core/scene.js';
import type { Deed } from './deeds.js';
import { placeOf } from './places.js';
import type { Owned, Position } from './position.js';
import type { UnitStory } from './story.js';

/** How a piece was lost. */
interface Death {
  /** The number of actions that had been taken. */
  readonly length: number;
  readonly at: ScenePiece['at'];
  readonly place: string | null;
  readonly killers: readonly Life[];
}

/** A piece, from taking the field to being lost. One that is replaced begins another life. */
export interface Life {
  readonly seat: number;
  /** As it took the field. */
  readonly type: string;
  readonly cost: number;
  /** Where it last stood. */
  at: ScenePiece['at'];
  /** Its latest fight. */
  fight?: { readonly turn: number; readonly foes: readonly Life[] };
  death?: Death;
}

/** Follows the pieces of one game: who takes the field, who fights whom, and who is lost. */
export class Roster {
  readonly lives: Life[] = [];
  /** Where each piece stood in each of its fights. */
  readonly fights: { readonly seat: number; readonly place: string | null }[] = [];
  private readonly latest = new Map<string, Life>();
  private standingFights = new Set<string>();

  constructor(private readonly players: readonly string[]) {}

  private livesOf(pieces: readonly Owned[]): Life[] {
    return pieces.flatMap(({ id }) => this.latest.get(id) ?? []);
  }

  private oppose(lives: readonly Life[], { turn, scene }: Position, isNew: boolean): void {
    for (const life of lives) {
      const foes = lives.filter(({ seat }) => seat !== life.seat);
      if (foes.length > 0) life.fight = { turn, foes };
      if (isNew) this.fights.push({ seat: life.seat, place: placeOf(scene, life.at) });
    }
  }

  /** Whether a piece has fought in this turn. */
  hasFought({ id }: Owned, turn: number): boolean {
    return this.latest.get(id)?.fight?.turn === turn;
  }

  /** Notes the fights that a scene lists. Each counts once, but any roll may be its outcome. */
  private noteStandingFights(position: Position, isRolled: boolean): void {
    const { fights = [] } = position.scene;
    const keys = fights.map((ids) => `${position.turn} ${ids.join()}`);
    fights.forEach((ids, index) => {
      const isNew = !this.standingFights.has(required(keys[index]));
      const pieces = ids.flatMap((id) => position.pieces.get(id) ?? []);
      if (isNew || isRolled) this.oppose(this.livesOf(pieces), position, isNew);
    });
    this.standingFights = new Set(keys);
  }

  /** Notes who fights in an action, from the position before it. */
  engage(before: Position, { isAttack, actors, targets }: Deed, isRolled: boolean): void {
    this.noteStandingFights(before, isRolled && !isAttack);
    if (isAttack) this.oppose(this.livesOf([...actors, ...targets]), before, true);
  }

  /** Notes the pieces that have taken the field, and where all stand. */
  muster({ pieces, lost }: Position): void {
    for (const { id, player, type, at, figures } of pieces.values()) {
      if (lost?.has(id)) continue;
      const known = this.latest.get(id);
      // Without a list of losses, a piece that shows up again was only away.
      if (known && !lost) known.death = undefined;
      if (at === null) continue;
      if (known && !known.death) {
        known.at = at;
        continue;
      }
      const seat = this.players.indexOf(player);
      const life = { seat, type: type || 'unknown', cost: figures.cost ?? 0, at };
      this.lives.push(life);
      this.latest.set(id, life);
    }
  }

  /** A piece that falls with no attack declared, as to a capturing move, falls to the pieces that acted. */
  private killersOf(life: Life, before: Position, deed: Deed): readonly Life[] {
    const movers = this.livesOf(deed.actors).filter(({ seat }) => seat !== life.seat);
    if (deed.isMove && !deed.isAttack && movers.length > 0 && life.fight?.turn !== before.turn) {
      this.oppose([life, ...movers], before, true);
    }
    return life.fight?.turn === before.turn ? life.fight.foes : [];
  }

  /** Notes the pieces that an action has cost, and says whether there were any. */
  bury(before: Position, deed: Deed, { pieces, lost }: Position, length: number): boolean {
    let isAny = false;
    for (const [id, life] of this.latest) {
      if (life.death || !(lost ? lost.has(id) : !pieces.has(id))) continue;
      const killers = this.killersOf(life, before, deed);
      life.death = { length, at: life.at, place: placeOf(before.scene, life.at), killers };
      isAny = true;
    }
    return isAny;
  }

  /** How many pieces each seat had lost after so many actions. */
  lossesAfter(length: number): number[] {
    const fallen = this.lives.filter(({ death }) => death && death.length <= length);
    return this.players.map((_, seat) => fallen.filter((life) => life.seat === seat).length);
  }

  /** One seat's pieces by type. A kill is shared equally among the killers. */
  unitsOf(seat: number): UnitStory[] {
    const own = this.lives.filter((life) => life.seat === seat);
    return [...new Set(own.map(({ type }) => type))].map((type) => {
      const isOfType = (life: Life) => life.seat === seat && life.type === type;
      const lives = own.filter(isOfType);
      const victims = this.lives.flatMap(({ death, ...victim }) => {
        const part = death?.killers.filter(isOfType).length;
        return part ? { ...victim, count: part / death.killers.length } : [];
      });
      return {
        type,
        fielded: lives.length,
        lost: lives.filter(({ death }) => death).length,
        cost: lives.reduce((sum, { cost }) => sum + cost, 0),
        costKilled: victims.reduce((sum, { cost, count }) => sum + cost * count, 0),
        kills: victims.map((victim) => ({
          seat: victim.seat,
          type: victim.type,
          count: victim.count,
        })),
      };
    });
  }
}
