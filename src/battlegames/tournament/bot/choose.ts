import { heuristicOf } from '../../../bots/heuristic.js';
import { best, ofType } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import type { TournamentAction } from '../model/actions.js';
import type { TournamentView } from '../model/view.js';
import { tournament } from '../ruleset.js';
import { firstOrder } from './melee.js';
import { chooseMarker } from './targets.js';
import type { Weights } from './weights.js';

/** Sends the best knight against the weakest. Among equals it makes no difference, so it draws lots. */
function chooseChallenge(
  view: TournamentView,
  actions: readonly TournamentAction[],
  random: Random,
) {
  const prowessOf = (id: string) => view.units.find((unit) => unit.id === id)?.prowess ?? 0;
  const challenges = random.shuffled(ofType(actions, 'challenge'));
  return best(challenges, ({ unit, opponent }) => prowessOf(unit) - prowessOf(opponent));
}

function choose(
  weights: Weights,
  view: TournamentView,
  actions: readonly TournamentAction[],
  random: Random,
): TournamentAction {
  const first = required(actions[0], 'a legal action');
  if (first.type === 'choose-target') {
    const own = ofType(actions, 'choose-target').filter(({ unit }) => unit === first.unit);
    const wanted = chooseMarker(view, first.unit, random);
    // If a house rule forbids that marker, a fixed second choice could be foreseen.
    return own.find(({ marker }) => marker === wanted) ?? random.pick(own);
  }
  if (view.decision?.kind === 'melee') {
    const order = firstOrder(tournament.determinize(view, 0), weights, actions, random);
    return order ?? required(ofType(actions, 'end-phase')[0], 'a legal action');
  }
  return chooseChallenge(view, actions, random) ?? first;
}

/** Mixes its markers as game theory says, and plays the melee for the best exchange of blows. */
export const tournamentBot = (weights: Weights) =>
  heuristicOf<TournamentView, TournamentAction>((view, actions, random) =>
    choose(weights, view, actions, random),
  );
