import type { Random } from '../../core/random.js';
import { isTroop, lossesOf, mayAlsoHave, troopsOf } from '../armies.js';
import { PLAYERS, type Player, type TroopType } from '../model/names.js';
import type { BattleView } from '../model/view.js';

type Suspect = BattleView['faceDown'][number];

/** A suspect's possible types in random order, with those that the army has more of sooner. */
function likelyOrder(
  view: BattleView,
  player: Player,
  { couldBe }: Suspect,
  random: Random,
): Set<TroopType> {
  const army = view.rules.armies?.[player];
  const pool = army ? troopsOf(army).filter((type) => couldBe.includes(type)) : couldBe;
  return new Set(random.shuffled(pool));
}

/** Gives each suspect a type such that the whole is an army which the faction could have. */
function guessArmy(
  view: BattleView,
  player: Player,
  suspects: readonly Suspect[],
  random: Random,
): TroopType[] {
  const seen = view.units.filter((unit) => unit.player === player).map(({ type }) => type);
  const known = [...seen, ...lossesOf(view, player)].filter(isTroop);
  const guesses: TroopType[] = [];
  // Whether the rest can be guessed depends on how many of each type are taken, not on by whom.
  const deadEnds = new Set<string>();

  function extend(): boolean {
    const suspect = suspects[guesses.length];
    if (!suspect) return true;
    if (deadEnds.size > 0 && deadEnds.has(guesses.toSorted().join())) return false;
    for (const type of likelyOrder(view, player, suspect, random)) {
      if (!mayAlsoHave(view, player, [...known, ...guesses], type)) continue;
      guesses.push(type);
      if (extend()) return true;
      guesses.pop();
    }
    deadEnds.add(guesses.toSorted().join());
    return false;
  }

  if (!extend()) throw new Error(`No army of ${player}'s agrees with this view.`);
  return guesses;
}

/** §4.4 A type for each unit that the viewer sees only the back of, by its id. */
export function guessTypes(view: BattleView, random: Random): Map<string, TroopType | undefined> {
  const guesses = new Map<string, TroopType | undefined>();
  if (view.faceDown.length === 0) return guesses;
  for (const player of PLAYERS) {
    const hidden = new Set(
      view.units.filter((unit) => unit.player === player && !unit.type).map(({ id }) => id),
    );
    if (hidden.size === 0) continue;
    const suspects = random
      .shuffled(view.faceDown.filter(({ unit }) => hidden.has(unit)))
      .sort((a, b) => a.couldBe.length - b.couldBe.length);
    const types = guessArmy(view, player, suspects, random);
    suspects.forEach(({ unit }, index) => guesses.set(unit, types[index]));
  }
  return guesses;
}
