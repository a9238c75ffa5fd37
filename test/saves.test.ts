import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadMatch, orThrow, play, saveMatch } from '../src/core/index.js';
import { fieldOfBattle, seasonOfBattle } from '../src/fieldofbattle/index.js';
import { objectiveZones } from '../src/objectivezones/index.js';

const open = (ruleset) =>
  orThrow(
    loadMatch(
      ruleset,
      readFileSync(new URL(`fixtures/${ruleset.id}.json`, import.meta.url), 'utf8'),
    ),
  );

describe('a save from the first release', () => {
  it('of Field of Battle opens under fire, with the morale points kept secret', () => {
    const { state } = open(fieldOfBattle);
    const redStart = (viewer) => fieldOfBattle.view(state, viewer).armies.red.morale.start;
    expect(fieldOfBattle.view(state, null)).toMatchObject({ phase: 'battle', toAct: ['blue'] });
    expect(redStart('blue')).toBeNull();
    expect(redStart('red')).toBeGreaterThan(0);
  });

  it('of Season of Battle opens in the middle of a battle', () => {
    const { battle } = seasonOfBattle.view(open(seasonOfBattle).state, null);
    expect(battle).toMatchObject({ phase: 'battle', toAct: ['blue'] });
  });

  it('of Objective Zones opens in the middle of an allocation, which stays secret', () => {
    const { state } = open(objectiveZones);
    const picks = (viewer) => objectiveZones.view(state, viewer).decision.picks.attacker;
    expect(picks('attacker')).toEqual([{ unit: 'A2', sector: 2 }]);
    expect(picks('defender')).toEqual([]);
  });

  it.each([fieldOfBattle, seasonOfBattle, objectiveZones].map((each) => [each.id, each]))(
    'of %s plays on, saves again, and ends',
    (_, ruleset) => {
      let match = open(ruleset);
      for (let taken = 0; taken < 10; taken++) {
        const [player] = ruleset.toAct(match.state);
        match = orThrow(play(match, ruleset.legalActions(match.state, player)[0]));
      }
      expect(orThrow(loadMatch(ruleset, saveMatch(match))).state).toEqual(match.state);
      const { state } = ruleset.playout(match.state, 1);
      expect(ruleset.result(state)).not.toBeNull();
      expect(ruleset.violations(state)).toEqual([]);
    },
  );
});
