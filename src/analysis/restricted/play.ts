import type { Decision } from '../../bots/game-loop.js';
import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { findFields } from '../../learning/codec-values.js';
import type { Toolkit } from '../../toolkit.js';
import { playGame } from '../games.js';
import { titleOf, type Restraint, type RestraintRecord, type Restriction } from './restriction.js';
import { aimOf, restricted } from './variant.js';

/** Watches the decisions of one game. */
interface Witness {
  see(decision: Decision): void;
  report(): RestraintRecord;
}

function surveyor({ ruleset, scene }: Toolkit): Witness {
  const met = new Map<string, Restriction>();
  const meet = (one: Restriction): unknown => met.set(titleOf(one), one);
  return {
    see({ match, actions }) {
      const { player } = required(actions[0]);
      for (const name of new Set(actions.map(({ type }) => type))) {
        meet({ player, kind: 'action', name });
      }
      for (const piece of scene?.(ruleset.view(match.state, player)).pieces ?? []) {
        if (piece.player === player && piece.type) meet({ player, kind: 'unit', name: piece.type });
      }
    },
    report() {
      const actionTypes: string[] = [];
      findFields(ruleset.codecs.action, '', (field, values) => {
        if (field === 'type') actionTypes.push(...values.map(String));
      });
      return { met: [...met.values()], actionTypes };
    },
  };
}

function witnessOf(printed: Toolkit, restriction: Restriction): Witness {
  const isAimedAt = aimOf(printed, restriction);
  const { player } = restriction;
  const seen = { applied: false, overridden: false };
  return {
    see({ match: { ruleset, state }, actions }) {
      if (actions[0]?.player !== player) return;
      seen.applied ||= printed.ruleset.legalActions(state, player).length > actions.length;
      if (seen.overridden) return;
      const view = ruleset.view(state, player);
      seen.overridden = actions.some((action) => isAimedAt(view, action));
    },
    report: () => seen,
  };
}

/** A variant serves all the games of its condition. */
const variantsOf = cachedByIdentity((toolkit: Toolkit) =>
  cachedByIdentity((restriction: Restriction) => restricted(toolkit, restriction)),
);

/** `playGame` for a condition of restricted play. */
export function playingUnder({ restriction }: Restraint): typeof playGame {
  return async (toolkit, options, seed, bots, watch) => {
    const witness = restriction ? witnessOf(toolkit, restriction) : surveyor(toolkit);
    const game = restriction ? variantsOf(toolkit)(restriction) : toolkit;
    const { match, record } = await playGame(game, options, seed, bots, {
      ...watch,
      asking(decision) {
        witness.see(decision);
        watch.asking?.(decision);
      },
    });
    return { match, record: { ...record, restraint: witness.report() } };
  };
}
