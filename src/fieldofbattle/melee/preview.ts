import type { Draft } from 'immer';
import { copyJson } from '../../core/json.js';
import { merged } from '../arithmetic/fighters.js';
import { opposite, type MeleeResult } from '../arithmetic/melee.js';
import { assessmentOf, endingsOf, type Ending } from '../arithmetic/melee-odds.js';
import type { FrameOf, Lookups } from '../model/game.js';
import type { MeleeOutcome, MeleePreview } from '../model/previews.js';
import { inchesGoneBy, integrityLostBy, rehearse, retreatOf } from '../rehearsal.js';
import { meleeFactsOf } from './facts.js';
import { settleRound } from './rounds.js';

type Melee = FrameOf<'melee'>;

/** How far the support went, if that is not as far as the attacker. */
function supportOf(
  before: Lookups,
  after: Lookups,
  { support }: Melee,
  wanted: number,
  led: number,
) {
  const gone = support === null ? led : inchesGoneBy(before.unit(support), after, wanted);
  return gone === led ? {} : { supportDistance: gone };
}

function decided(before: Lookups, after: Lookups, melee: Melee, result: MeleeResult): MeleeOutcome {
  const loser = before.unit(melee[result.loser].unit);
  const winner = before.unit(melee[opposite(result.loser)].unit);
  const outcome = { ...result, ...retreatOf(loser, after, result, 'holds') };
  const integrityLost = integrityLostBy(winner, after);
  return {
    ...outcome,
    ...(result.loser === 'attacker' &&
      supportOf(before, after, melee, result.distance, outcome.distance)),
    ...(integrityLost > 0 && { pursuit: { integrityLost, destroyed: !after.find(winner.id) } }),
  };
}

function stoodOff(before: Lookups, after: Lookups, melee: Melee, { roll }: Ending): MeleeOutcome {
  const wanted = Math.abs(roll.margin);
  const distance = inchesGoneBy(before.unit(melee.attacker.unit), after, wanted);
  return {
    loser: null,
    integrityLost: 0,
    effect: 'stand-off',
    distance,
    wonEven: false,
    winnerDisordered: false,
    defenderDistance: inchesGoneBy(before.unit(melee.defender.unit), after, wanted),
    ...supportOf(before, after, melee, wanted, distance),
  };
}

/** §5.26 The odds of a whole melee, with each of its endings played out on the table. */
export function meleePreview(lookups: Lookups, melee: Melee): MeleePreview {
  const { sheet } = lookups.rules;
  const facts = meleeFactsOf(lookups, melee);
  const breaksOff = (roll: Ending['roll']) =>
    lookups.hooks.afterRound.some(({ follows }) => follows(lookups, roll));
  const outcomesOf = (ending: Ending) =>
    rehearse(lookups, (referee) => {
      const frame: Draft<Melee> = copyJson(melee);
      referee.game.stack.push(frame);
      settleRound(referee, frame, ending.facts, ending.roll);
    }).map(({ value: after, probability }) => {
      const { result, chance } = ending;
      const outcome = result
        ? decided(lookups, after, melee, result)
        : stoodOff(lookups, after, melee, ending);
      return [outcome, chance * probability] as const;
    });
  return {
    kind: 'melee',
    ...assessmentOf(sheet, facts, () =>
      merged(endingsOf(sheet, facts, breaksOff).flatMap(outcomesOf)),
    ),
  };
}
