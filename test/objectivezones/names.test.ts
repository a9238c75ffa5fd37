import { expect, it } from 'vitest';
import { orThrow, playAs, startMatch } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { renderObjectiveZones } from '../../src/objectivezones/picture.js';
import { decisionsOf } from '../walks.js';
import {
  allocated,
  battery,
  CHARGING,
  combat,
  fight,
  fire,
  firing,
  INSIDE,
  preview,
  view,
} from './positions.js';

it('with a view, a unit goes by its number or its name, even once it has fallen', () => {
  const start = combat('B', { A1: CHARGING, militia: INSIDE });
  const { state, events } = fight(allocated(start, { A1: 1, militia: 1 }), 3, 1);
  expect(events.map((event) => objectiveZones.describe(event, view(state)))).toEqual(
    expect.arrayContaining([
      'In sector 1 of Z, the attack scores 3 hits and takes 1: the defenders are shattered.',
      'The defender\'s battalion "militia" is removed from play.',
      "The attacker's battalion 1 loses 1 casting in the melee.",
    ]),
  );
});

it('a shot, and the hover text of its firer, are in the same words', () => {
  const seen = view(firing('B', { A1: battery(2), D1: INSIDE }, 'attacker'));
  expect(objectiveZones.describe(fire('A1'), seen)).toBe("The attacker's battery 1 fires at Z.");
  expect(renderObjectiveZones(seen)).toContain(
    's battery 1 is trained, and has 4 of its 4 castings. It has 2 firing sections.</title>',
  );
});

it.each(Object.entries(objectiveZones.scenarios))(
  'in %s no id is shown, no two actions read alike, and a seat may take each',
  (_name, { options }) => {
    let match = orThrow(startMatch(objectiveZones, options, 1));
    for (const decision of decisionsOf(objectiveZones, match.state, 1, 120)) {
      const { state, player, actions, action, step } = decision;
      const seen = view(state, player);
      const texts = actions.map((other) => objectiveZones.describe(other, seen));
      expect(new Set(texts).size).toBe(actions.length);
      texts.push(
        objectiveZones.prompt(seen),
        objectiveZones.describe(preview(state, action), seen),
      );
      texts.push(...step.events.map((event) => objectiveZones.describe(event, view(step.state))));
      expect(texts.join('\n')).not.toMatch(/\b[AD]\d|\w-\w|undefined|\ba unit (is|has)/);
      match = orThrow(playAs(match, player, action));
    }
  },
);
