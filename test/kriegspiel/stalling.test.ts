import { describe, expect, it } from 'vitest';
import { createRandom, overlayOptions } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { game, unitsOf } from './positions.js';

const UNITS = unitsOf({
  R1: 'J9',
  R5: 'BB15',
  R4: 'H11',
  R6: { pool: 'eliminated' },
  B1: 'K12',
  B14: 'I9',
  B17: 'FF4',
});

/** A scenario's rules, with a few units near the border. */
function skirmishIn(name, turnLimit) {
  const deploying = kriegspiel.optionalRules.filter(({ id }) => /deployment|challenge/.test(id));
  return game(
    overlayOptions(kriegspiel.scenarios[name].options, {
      optionalRules: Object.fromEntries(deploying.map(({ id }) => [id, false])),
      figures: { defeatBelow: { red: 0, blue: 0 } },
      position: { units: UNITS },
      turnLimit,
    }),
  );
}

const movesOn = ({ type }) => type === 'end-phase' || type === 'pass';

/** The result when both factions take what they prefer whenever they can, or `null` if play drags on. */
function resultOf(state, isPreferred) {
  const simulation = kriegspiel.fork(state, 1);
  const random = createRandom(1);
  for (let taken = 0; taken < 600 && !simulation.result(); taken++) {
    const actions = simulation.legalActions(simulation.toAct()[0]);
    const preferred = actions.filter(isPreferred);
    simulation.play(random.pick(preferred.length > 0 ? preferred : actions));
  }
  return simulation.result();
}

describe.each(Object.keys(kriegspiel.scenarios))('under the rules of %s', (name) => {
  it('§4 factions that never end a phase of their own accord run out of things to do', () => {
    expect(resultOf(skirmishIn(name, 4), (action) => !movesOn(action))).not.toBeNull();
  });

  it('§12 factions that stand still come to the last turn', () => {
    expect(resultOf(skirmishIn(name, 12), movesOn)).not.toBeNull();
  });
});
