import { invalid } from '../../core/codec/codec.js';
import { matchName, unknownName } from '../../core/codec/names.js';
import { throwRefusal } from '../../core/errors.js';
import type { GameRecord } from '../games.js';
import type { Plan } from '../plan.js';
import { Rounds } from '../rounds.js';
import type { Stop } from '../summary.js';
import { titleOf, type Restriction } from './restriction.js';

/** What a few games show that could be restricted. */
export interface Repertoire {
  readonly met: readonly Restriction[];
  readonly actionTypes: readonly string[];
}

/** Gathers the repertoire from the games of a survey. */
export class Surveying extends Rounds<Repertoire> {
  private readonly met = new Map<string, Restriction>();
  private actionTypes: readonly string[] = [];

  protected add([record]: readonly GameRecord[]): null {
    for (const one of record?.restraint?.met ?? []) this.met.set(titleOf(one), one);
    this.actionTypes = record?.restraint?.actionTypes ?? [];
    return null;
  }

  protected sumUp(stopped: Stop): Repertoire {
    if (stopped === 'interrupted') {
      const message = 'The run was interrupted before any restriction was tried.';
      throwRefusal({ code: 'interrupted', message });
    }
    return { met: [...this.met.values()], actionTypes: this.actionTypes };
  }
}

/** The restrictions that a user names. */
export interface Wanted {
  readonly actions?: readonly string[];
  readonly units?: readonly string[];
}

const refuse = (path: string, problem: string): never =>
  throwRefusal(invalid('invalid-experiment', path, problem));

/** The players to restrict. A refusal is thrown if a name is wrong, or if units are named in a game with no scene. */
export function sidesOf(
  plan: Plan,
  { player, units }: Wanted & { readonly player?: string },
): readonly string[] {
  if (units && !plan.hasScene) {
    refuse(
      '/units',
      `units are known by the scene, and the ruleset "${plan.ruleset.id}" has none.`,
    );
  }
  if (player === undefined) return plan.players;
  return [
    matchName(player, plan.players) ??
      refuse('/player', unknownName('player', player, plan.players)),
  ];
}

/** A name restricts each side that met it. An action that none met may still be one of the game's, and rare. */
function named(
  kind: Restriction['kind'],
  typed: string,
  sides: readonly string[],
  { met, actionTypes }: Repertoire,
): Restriction[] {
  const own = met.filter((one) => one.kind === kind);
  const known = [
    ...new Set([...own.map(({ name }) => name), ...(kind === 'action' ? actionTypes : [])]),
  ];
  const what = sides.length === 1 && kind === 'unit' ? `unit of ${sides[0]}` : kind;
  const name = matchName(typed, known) ?? refuse(`/${kind}s`, unknownName(what, typed, known));
  const found = own.filter((one) => one.name === name);
  return found.length > 0 ? found : sides.map((player) => ({ player, kind, name }));
}

/** Those that are named, or else all that the survey met. A refusal is thrown. */
export function restrictionsOf(
  { actions, units }: Wanted,
  sides: readonly string[],
  { met, actionTypes }: Repertoire,
): Restriction[] {
  const own = { met: met.filter(({ player }) => sides.includes(player)), actionTypes };
  const all =
    actions || units
      ? [
          ...(actions ?? []).flatMap((name) => named('action', name, sides, own)),
          ...(units ?? []).flatMap((name) => named('unit', name, sides, own)),
        ]
      : own.met;
  if (all.length === 0) {
    refuse('/player', 'that player never has a decision, so there is nothing to restrict.');
  }
  return [...new Map(all.map((one) => [titleOf(one), one])).values()];
}
