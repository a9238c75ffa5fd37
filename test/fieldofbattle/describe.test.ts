import { expect, it } from 'vitest';
import { playAs, startMatch } from '../../src/core/index.js';
import { fieldOfBattle, fieldOfBattleToolkit } from '../../src/fieldofbattle/index.js';
import { DECISIONS, walks } from './decisions.js';
import { at, game, position, positionOptions, preview, view } from './positions.js';

const { describe } = fieldOfBattle;
const napoleonic = view(game(fieldOfBattle.scenarios.napoleonic.options), 'red');

it('with a view, pieces are named by their side, their type and what the picture calls them', () => {
  const shot = { type: 'fire', player: 'red', unit: 'R5', target: 'B2' };
  expect(describe(shot)).toBe('R5 fires at B2.');
  expect(describe(shot, napoleonic)).toBe(
    "Red's medium artillery no. 5 fires at Blue's infantry no. 2.",
  );
  const rolled = { type: 'activated', command: 'R-left', segments: 2, wonEven: false };
  expect(describe(rolled, napoleonic)).toBe(`Red's group "left" has 2 segments.`);
  const fall = { type: 'officer-lost', officer: 'blue-commander', cause: 'contact' };
  expect(describe(fall, napoleonic)).toBe("Blue's commander is ridden down.");
});

it('a unit that is gone keeps its name, and one that the view lacks goes by its id', () => {
  const later = view(position({ R1: at(36, 40), R2: { fate: 'destroyed' }, B1: at(36, 5) }));
  const loss = (unit) =>
    describe({ type: 'removed', player: 'red', unit, fate: 'destroyed' }, later);
  expect(loss('R2')).toBe("Red's infantry no. 2 is destroyed.");
  expect(loss('R7')).toBe('R7 is destroyed.');
});

it('units whose ids differ only in how they give the side are told apart', () => {
  const seen = view(position({ R1: at(36, 40), 'red-1': at(20, 40), B1: at(36, 5) }));
  const names = ['R1', 'red-1'].map((unit) =>
    describe({ type: 'form-square', player: 'red', unit }, seen),
  );
  expect(new Set(names).size).toBe(2);
});

it('a pass says what it gives up', () => {
  const passing = (code) => {
    const [player] = fieldOfBattle.toAct(DECISIONS[code]());
    return describe({ type: 'pass', player }, view(DECISIONS[code](), player));
  };
  expect(['opportunity-fire', 'fight-on', 'seize-lull', 'advantage-lull'].map(passing)).toEqual([
    'Blue holds its fire.',
    'Red fights on.',
    'Blue turns no card.',
    'Red keeps its Tactical Advantage.',
  ]);
});

it("a move's preview says where it ends and whom it meets", () => {
  const state = position(
    { R1: at(36, 30), B1: at(36, 26) },
    { card: 'move', group: { command: 'R', segments: 1 } },
  );
  const charge = preview(state, { type: 'charge', unit: 'R1', target: 'B1' });
  expect(describe(charge, view(state, 'red')).split('\n')).toEqual([
    'It moves 4" in 1 segment.',
    'It ends at (36, 26).',
    "It comes into contact with Blue's infantry no. 1.",
  ]);
});

it('in random battles no sentence has an id, and no two legal actions read alike', () => {
  let count = 0;
  for (const { state, player, actions, action, step } of walks(7, 8, 60)) {
    const seen = view(state, player);
    const ids = new Set([...seen.units, ...seen.offTable, ...seen.officers].map(({ id }) => id));
    const choices = count++ % 8 === 0 ? actions.slice(0, 300) : [action];
    const texts = choices.map((one) => describe(one, seen));
    expect(new Set(texts).size).toBe(texts.length);
    const later = view(step.state, player);
    const events = step.events.filter(({ secretOf = player }) => secretOf === player);
    texts.push(...events.map((event) => describe(event, later)), fieldOfBattle.prompt(seen));
    texts.push(describe(fieldOfBattle.preview(seen, action).right, seen));
    const words = texts.join(' ').match(/[\w-]+/g);
    expect(words.filter((word) => ids.has(word) || /undefined|null|NaN/.test(word))).toEqual([]);
  }
});

it('a seat may take what is listed, and a measurement that is not', () => {
  const options = positionOptions(
    { R1: at(36, 40), B1: at(36, 5) },
    { card: 'move', group: { command: 'R', segments: 1, wonEven: true } },
  );
  const match = startMatch(fieldOfBattle, options, 1).right;
  const measured = [
    { type: 'move', player: 'red', unit: 'R1', forward: 2.25, right: 0.5 },
    { type: 'turn', player: 'red', unit: 'R1', facing: 17, pivot: 'left' },
    { type: 'move-officer', player: 'red', officer: 'R', to: { x: 30, y: 44 } },
  ];
  for (const action of [...fieldOfBattle.legalActions(match.state, 'red'), ...measured]) {
    expect(playAs(match, 'red', action).left).toBeUndefined();
  }
});

it('a seat may take every action of a random battle', () => {
  let [match, battle] = [];
  for (const { options, player, action } of walks(3, 3, 40)) {
    if (options !== battle)
      [match, battle] = [startMatch(fieldOfBattle, options, 1).right, options];
    const played = playAs(match, player, action);
    expect(played.left).toBeUndefined();
    match = played.right;
  }
});

it('hover text is in whole sentences, and no unit has a fill that a mark could show through', () => {
  const svg = fieldOfBattleToolkit
    .render(napoleonic)
    .replaceAll('&#34;', '"')
    .replaceAll('&#39;', "'");
  const [skirmisher] = /<g data-piece="R1".*?<rect [^>]*>/s.exec(svg);
  expect(skirmisher).toContain(
    `<title>Red's light infantry no. 1, of Red's group "left": crack, in skirmish order, in good order. Unit Integrity 4 of 4. Combat Die not yet rated, Defense Die D8.</title>`,
  );
  expect(skirmisher).not.toContain('opacity');
  expect(svg).toContain('<title>Cork wood: Class II woods</title>');
});
