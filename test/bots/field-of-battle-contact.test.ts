import { expect, it } from 'vitest';
import { heuristic } from '../../src/tools/bots.js';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { horse, melee, onMeleeCard, shifts } from '../fieldofbattle/combat/fights.js';
import { at, legal, preview, unopposed, view } from '../fieldofbattle/positions.js';

it('§5.25 the heuristic bot obliques onto a flank on a Melee card', () => {
  const state = onMeleeCard({ R1: horse(30, 19, { facing: 270 }), B1: at(22, 18) });
  const decision = { view: view(state, 'red'), actions: legal(state), seed: 1 };
  const charge = heuristic.choose({ ruleset: fieldOfBattle, ...decision });
  expect(shifts(preview(unopposed(state, charge), melee()).attacker).flank).toBe(1);
});
