import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { either } from '../../src/core/english.js';
import { caughtUp, history, orThrow, seatView } from '../../src/core/index.js';
import { assessFire } from '../../src/fieldofbattle/index.js';
import { nameOf } from '../../src/fieldofbattle/words/names.js';
import { matchOf, played, stepsOf } from './games.js';

const viewOf = ({ ruleset, state }, player = null) => ruleset.view(state, player);

function stepWith(start, type, length) {
  for (const step of stepsOf(start, length)) if (step.action.type === type) return step;
  throw new Error(`No ${type} came up.`);
}

describe('a campaign', () => {
  const start = matchOf('season-of-battle', undefined, { battles: 'reported' });
  const { ruleset } = start;
  const { before, action, after } = stepWith(start, 'report-battle', 200);

  it.each(['red', 'blue', null])("tells %s that the umpire's report is awaited", (seat) => {
    const { prompt, promptFacts } = orThrow(seatView(before, seat));
    expect(prompt).toMatch(/^Waiting for the umpire's report of the battle in /);
    expect(promptFacts.code).toBe('await-report');
  });

  it('logs a concession, and no other defeat as one', () => {
    const ending = (match) =>
      ruleset.describe(
        history(match)
          .at(-1)
          .events.find(({ type }) => type === 'battle-ended'),
      );
    const { player } = action;
    const morale = { ...action.morale, [player]: { ...action.morale[player], left: 2 } };
    expect(ending(played(before, { ...action, morale }))).toContain(`, as ${player} concedes.`);
    expect(ending(after)).not.toContain('concedes');
  });

  it('says what is on each battlefield that is offered', () => {
    const choice = stepWith(start, 'choose-battlefield', 200);
    const view = viewOf(choice.before, choice.action.player);
    const [, name] = /chooses (battlefield \d+ \(.+\))\.$/.exec(
      ruleset.describe(choice.action, view),
    );
    expect(ruleset.prompt(view)).toContain(name);
    const hills = viewOf(choice.after).engagement.terrain.filter(
      ({ kind, level = 1 }) => kind === 'hill' && level === 1,
    );
    expect(Number(/(\d+) hill/.exec(name)?.[1] ?? 0)).toBe(hills.length);
  });
});

it("Kriegspiel's counter offers and deals have their terms", () => {
  const rules = [
    'peace-negotiations',
    'replacement-factors',
    'ground-support-and-cap',
    'unlimited-asf',
    'nuclear-weapons',
    'supply-cities',
  ];
  const optionalRules = Object.fromEntries(rules.map((id) => [id, true]));
  const start = matchOf('kriegspiel', undefined, { optionalRules });
  const { ruleset } = start;
  const { before, action } = stepWith(start, 'counter-offer', 300);
  const view = viewOf(before, action.player);
  expect(ruleset.describe({ ...action, counter: 'd' }, view)).toContain(
    'In answer to a nuclear ban: no deal.',
  );
  const talks = {
    type: 'talks-ended',
    player: 'red',
    offer: 'nuclear-ban',
    stronger: 'red',
    deal: 2,
  };
  expect(ruleset.describe({ ...talks, counter: 'a' }, view)).toContain(
    "Peace deal 2: red withdraws from the enemy's nation; blue destroys its nuclear weapons.",
  );
  expect(ruleset.describe({ ...talks, counter: 'd' }, view)).toContain('There is no deal.');
  const deals = [{ id: 2, terms: [{ player: 'red', duty: 'no-attacks', until: null }] }];
  expect(ruleset.describe({ type: 'break-deal', player: 'red', deal: 2 }, { ...view, deals })).toBe(
    'Red breaks peace deal 2. Its terms: red makes no attacks.',
  );
});

it('names and lists are grammatical', () => {
  const deploy = { type: 'deploy', player: 'red', unitType: 'armoured', to: '0604' };
  expect(battle.describe(deploy)).toBe('Red deploys an armoured unit in 0604.');
  expect(nameOf({ player: 'red', type: 'gallopers', label: '6' })).toBe(
    "Red's unit of gallopers no. 6",
  );
  expect([either(['M6']), either(['M6', 'L7', 'O8'])]).toEqual(['M6', 'M6, L7 or O8']);
});

it('a shot that is out of range is refused with the range and the reach', () => {
  const unit = { type: 'infantry', combatDie: 'D10' };
  const { message, details } = assessFire({ firer: unit, target: unit, range: 9, scale: 0.5 }).left;
  expect(details).toMatchObject({ range: 9, least: 0, reach: 3 });
  expect(message).toBe('The target is 9" away, and the range of the firer is up to 3".');
});

it('a lean view is a view again after `caughtUp`', () => {
  const match = matchOf('battle');
  const held = caughtUp(null, orThrow(seatView(match, 'red', null, { lean: true })));
  const lean = orThrow(seatView(match, 'red', held.cursor, { lean: true }));
  expect([lean.view, caughtUp(held, lean).view].map((view) => battle.codecs.view.is(view))).toEqual(
    [false, true],
  );
});
