import { expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/index.js';
import options from '../../soak/options/siege.js';
import { foresee, startsOf, unitIn, walk } from '../walks.js';
import { assault, attack, besiegers, destinations, fighting, move, moving } from './positions.js';

/** What became of a man, read from the outcome alone. */
function fateIn({ view, state }, man) {
  if (!man) return { fate: null, retreats: [] };
  if (view.retreating) return { fate: 'retreats', retreats: destinations(state, man.id) };
  const at = unitIn(view, man.id)?.at;
  if (at)
    return at === man.at ? { fate: 'holds', retreats: [] } : { fate: 'retreats', retreats: [at] };
  return {
    fate: view.result?.reason === 'de-fender-seized' ? 'seized' : 'eliminated',
    retreats: [],
  };
}

it('§6 §7 §8 under any options, a preview has the odds and the results of the outcomes', () => {
  const fates = new Set();
  for (const start of startsOf(
    siege,
    options.filter(({ position }) => position),
    12,
  )) {
    for (const { state, action } of walk(siege, start, 30)) {
      if (!action.target) continue;
      const { before, preview, outcomes } = foresee(siege, state, action);
      const man = before.units.find(
        ({ at, player }) => at === action.target && player !== action.player,
      );
      const changes = ({ view }) =>
        view.retreating ||
        `${view.breaches}` !== `${before.breaches}` ||
        (man && unitIn(view, man.id)?.at !== man.at);
      const success = outcomes.find(changes);
      fates.add(preview.fate);
      expect(success?.probability ?? 0).toBeCloseTo(
        preview.fate === 'holds' ? 0 : preview.probability,
        9,
      );
      if (!success) continue;
      expect({ fate: preview.fate, retreats: preview.retreats.toSorted() }).toEqual(
        fateIn(success, man),
      );
      if (action.type !== 'assault') continue;
      expect(success.view.breaches.filter((at) => !before.breaches.includes(at))).toEqual(
        preview.breaks ?? [action.target],
      );
    }
  }
  expect([...fates]).toEqual(expect.arrayContaining([null, 'retreats', 'eliminated']));
});

it.each([
  [fighting({ a1: 'F5', d1: 'G5' }), attack('a1', 'G5'), 'retreats to G4, H5 or G6'],
  [fighting({ a1: 'D4', d1: 'D3' }), attack('a1', 'D3'), 'has no retreat, and is killed'],
  [fighting({ a1: 'G3', lord: 'G2', d1: 'G1', d2: 'H2' }), attack('a1', 'G2'), 'holds his square'],
  [fighting(besiegers('G8 H8 G9 H9')), assault('ram-1', 'G7'), 'breaks the gate in G7 and H7'],
  [fighting(besiegers('A6 B6')), assault('ladder-1', 'C6'), 'opens the square'],
  [
    moving({ d1: 'E7' }, { toMove: 'defender', breaches: ['D7'] }),
    move('d1', 'D7'),
    'closes the stormed square',
  ],
])('§6 §8 preview %# says in words what a success does', (state, action, words) => {
  expect(foresee(siege, state, action).text).toContain(words);
});
