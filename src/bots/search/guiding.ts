import type { BaseState, BaseView, Ruleset } from '../../core/ruleset.js';
import { standing } from '../scoring.js';

/** A guide's `defers` that leaves every decision to its bot but those of some kinds. */
export const searching =
  (...kinds: string[]) =>
  ({ decision }: BaseView): boolean =>
    !kinds.includes(decision?.kind ?? '');

/** A guide's `defers` that leaves deployment to its bot. */
export const isSettingUp = ({ phase }: BaseView): boolean => phase === 'deployment';

/** A guide's `evaluate` from a game's metrics: the player's merit, less that of the best of the others. */
export function byMetrics<State extends BaseState>(
  ruleset: Pick<Ruleset<unknown, State>, 'metrics' | 'players'>,
  clearLead: number,
  meritOf: (figure: (name: string) => number, player: string) => number,
): (state: State, player: string) => number {
  return (state, player) => {
    const figures = ruleset.metrics(state);
    const merit = (side: string) => meritOf((name) => figures[name] ?? 0, side);
    const others = ruleset.players(state).filter((other) => other !== player);
    return standing(merit(player) - Math.max(...others.map(merit)), clearLead);
  };
}
