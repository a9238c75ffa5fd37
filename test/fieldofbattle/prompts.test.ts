import { expect, it } from 'vitest';
import { battleDefinition } from '../../src/fieldofbattle/definition.js';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { fire, guns, horse } from './combat/fights.js';
import { DECISIONS, walks } from './decisions.js';
import { act, at, decision, pass, position, toAct, turnCard, view } from './positions.js';

const seen = (state) => view(state, toAct(state));
const textOf = (state) => fieldOfBattle.prompt(seen(state));
const factsOf = (state) => fieldOfBattle.promptFacts(seen(state));

it('every kind of decision has a prompt of its own', () => {
  const states = Object.values(DECISIONS).map((reach) => reach());
  const kinds = Object.entries(battleDefinition.frames).filter(([, rules]) => rules.toAct);
  expect(new Set(states.map(decision))).toEqual(new Set(kinds.map(([kind]) => kind)));
  expect(states.map((state) => factsOf(state).code)).toEqual(Object.keys(DECISIONS));
  expect(new Set(states.map(textOf)).size).toBe(states.length);
});

it.each(
  Object.entries({
    'deploy-group':
      'Place a unit in your deployment zone: the rest of its group must follow. You have 3 units in 2 groups left to place.',
    'roll-initiative':
      "Roll for initiative, Red's D10 against Blue's D10. Each side gets the difference in points, and a tie ends the turn.",
    'move-group': `Red's group "R" has 3 segments, and may maneuver and make immediate melees. Your commander may roll again for it before it acts, and passing gives up what is left of the move of 1 unit.`,
    'opportunity-fire': `1 unit of yours may fire at Red's infantry no. 1 at a point of the next 2" of its move. A unit that fires cannot fire again until a card reloads it, and passing holds your fire.`,
    'follow-up': `Red's infantry no. 1 has won the melee, and may follow up by as much as 2". Passing leaves it as it stands.`,
    'advantage-movement': `Red's group "R" rolls for movement: 1 segment, 2 if it wins by 3 and 3 if it wins by 6, but none on a 1. Tactical Advantage makes your D6 a D8 against a D10, and costs one of your 2 cards.`,
  }),
)('the prompt "%s" says what is at stake', (code, text) => {
  expect(textOf(DECISIONS[code]())).toBe(text);
});

it('a prompt has its facts as data, and marks the pieces in hand', () => {
  const infantry = (id, player) => ({ id, player, type: 'infantry', label: '1' });
  expect(factsOf(DECISIONS['roll-melee']())).toEqual({
    code: 'roll-melee',
    details: {
      unit: infantry('R1', 'red'),
      target: infantry('B1', 'blue'),
      round: 2,
      hits: 0,
      targetHits: 2,
      die: 'D10',
      against: 'D10',
    },
    about: { pieces: ['R1', 'B1'], cells: [] },
  });
});

/** The dice of the next roll, after an answer to the offer of Tactical Advantage. */
function thrown(state, type) {
  const player = toAct(state);
  const { rolls } = fieldOfBattle.step(state, { type, player }).right;
  return rolls.find((roll) => roll.player === player).sides;
}

const offers = Object.keys(DECISIONS).filter((code) => code.startsWith('advantage-'));

it.each(offers)('§7.1 "%s" names the dice that would be thrown', (code) => {
  const state = DECISIONS[code]();
  const { die, raised } = factsOf(state).details.dice;
  const sides = [die, raised].map((name) => parseInt(name.slice(1)));
  expect(raised).not.toBe(die);
  expect([thrown(state, 'pass'), thrown(state, 'play-advantage')]).toEqual(sides);
});

it('§5.11 against its own stray fire, a side is offered a better Defense Die', () => {
  const R1 = guns(50, 20, { facing: 270, combatDie: 'D8' });
  const start = position({ R1, R2: at(36, 21), B1: horse(36, 21) }, { advantages: { red: 1 } });
  const { dice } = factsOf(pass(act(start, fire()), [1, 1])).details;
  expect(dice).toEqual({ die: 'D6', raised: 'D8', against: 'D12+1' });
});

it("§6.1 the enemy's secret morale does not count as none in the offer against its rally", () => {
  const units = { R1: at(36, 40, { status: 'disordered' }), B1: at(36, 5) };
  const card = turnCard(position(units, { advantages: { blue: 1 } }), 'leadership');
  const state = act(card, { type: 'rally', unit: 'R1', officer: 'R' });
  expect(factsOf(state).details.dice).toEqual({ die: 'D8', raised: 'D10', against: 'D10' });
});

it('in random battles every decision has a known prompt, which marks pieces of the scene', () => {
  for (const { state, player } of walks(5, 8, 80)) {
    const shown = view(state, player);
    const { code, about } = fieldOfBattle.promptFacts(shown);
    const pieces = fieldOfBattle.scene(shown).pieces.map(({ id }) => id);
    expect(Object.keys(DECISIONS)).toContain(code);
    expect(about.pieces.filter((id) => !pieces.includes(id))).toEqual([]);
  }
});

it('§8.0 the goal has the turn limit in force', () => {
  const state = position({ R1: at(36, 40), B1: at(36, 5) }, { turnLimit: 3 });
  expect(fieldOfBattle.goal(view(state))).toMatch(/^Drive the enemy .* end of turn 3\.$/);
});
