import { required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import type { OffTableUnit, Officer } from '../model/pieces.js';
import type { Profile } from '../model/rules.js';
import type { FieldOfBattleView } from '../model/state.js';

/* §1.5 A secret flank march shows the enemy only its officer, until it reaches the table. */

/** §2.6 A group is guessed to have from two to five units. */
const SIZES = [2, 3, 4, 5];

export const isUnseen = ({ arrival }: Officer): boolean =>
  arrival?.secret === true && !arrival.arrived;

/** The units off the table that a viewer knows of. */
export function offTableSeen(
  { offTable, officers }: Pick<FieldOfBattleView, 'offTable' | 'officers'>,
  viewer: string | null,
): readonly OffTableUnit[] {
  const unseen = officers.filter((one) => isUnseen(one) && one.player !== viewer);
  if (unseen.length === 0) return offTable;
  return offTable.filter(({ command }) => !unseen.some(({ id }) => id === command));
}

/** The troops of a secret group are guessed to be like those that its army has shown. */
function likelyTypes({ units, offTable, rules }: FieldOfBattleView, { player }: Officer): string[] {
  const marching = entriesOf<string, Profile>(rules.sides[player].troops)
    .filter(([, { traits }]) => !traits.includes('gunboat'))
    .map(([type]) => type);
  const shown = [...units, ...offTable]
    .filter((unit) => unit.player === player && marching.includes(unit.type))
    .map(({ type }) => type);
  return shown.length > 0 ? shown : Object.keys(rules.sides[player].troops).sort();
}

function guessGroup(
  view: FieldOfBattleView,
  officer: Officer,
  random: Random,
  taken: Set<string>,
): OffTableUnit[] {
  const { id: command, player } = officer;
  const { sides, charts } = view.rules;
  const types = likelyTypes(view, officer);
  const isUnrated = view.pending.some(
    (frame) => frame.kind === 'ratings' && !frame.final && frame.officers.includes(command),
  );
  return Array.from({ length: random.pick(SIZES) }, () => {
    const type = random.pick(types);
    const { weapon = null, integrity } = required(sides[player].troops[type]);
    let number = 1;
    while (taken.has(`unseen-${number}`)) number++;
    taken.add(`unseen-${number}`);
    return {
      id: `unseen-${number}`,
      player,
      command,
      type,
      weapon,
      quality: 'regular',
      combatDie: isUnrated ? null : random.pick(['D8', 'D10', 'D12'] as const),
      defenseDie: charts.defenseDice.regular,
      integrity,
      fullIntegrity: integrity,
      fate: 'reserve',
    };
  });
}

/** The units off the table, with a guess at each group that the view leaves out. */
export function guessOffTable(view: FieldOfBattleView, random: Random): readonly OffTableUnit[] {
  const { units, offTable, officers, viewer } = view;
  const unseen = officers.filter((one) => isUnseen(one) && one.player !== viewer);
  if (unseen.length === 0) return offTable;
  const taken = new Set([...units, ...offTable, ...officers].map(({ id }) => id));
  return [...offTable, ...unseen.flatMap((officer) => guessGroup(view, officer, random, taken))];
}
