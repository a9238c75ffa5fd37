import { describe, expect, it } from 'vitest';
import { matchFrom, playAs } from '../../../src/core/index.js';
import { fieldOfBattle, seasonOfBattle as ruleset } from '../../../src/fieldofbattle/index.js';
import { campaignFrameVariants } from '../../../src/fieldofbattle/season/model/frames.js';
import { BATTLE_MESSAGES } from '../../../src/fieldofbattle/season/prompts/battle-messages.js';
import { CAMPAIGN_MESSAGES } from '../../../src/fieldofbattle/season/prompts/campaign-messages.js';
import { decisionsOf } from '../../walks.js';
import {
  act,
  awaitingReport,
  check,
  deploying,
  engaged,
  everywhere,
  forced,
  game,
  legal,
  once,
  position,
  preview,
  step,
  toAct,
  tryFor,
  turnCard,
  until,
  victory,
  view,
} from './campaigns.js';

const own = (state) => view(state, toAct(state));
const promptAt = (state) => ruleset.prompt(own(state));
const RAW = /\b[RB]\d+\b|\b(R|B|red|blue|hill|woods|town)-[a-z0-9]|undefined|null|NaN/;
const withoutSquares = (text) => text.replace(/(square|deploy in) [A-Z]\d+/, '');

const scenario = (name, more) => game({ ...ruleset.scenarios[name].options, ...more });
const spent = { victory: 'home-area', blue: { nationalMorale: 10 } };

const walks = [
  [scenario('napoleonic', { battles: 'reported' }), 450],
  [scenario('english-civil-war', { battles: 'reported' }), 300],
  [deploying(), 120],
  [engaged({ nations: { red: { initiatives: [2], supply: 5 } } }, [5, 5, 6, 5]), 60],
  [position({ nations: { red: { holdsBattle: true } } }), 1],
  [turnCard(position({ nations: { red: { holdsBattle: true } } }), 'weather', [10]), 1],
  [tryFor(position(), 'red-battle', [9, 1]), 1],
  [act(tryFor(position(), 'red-plan', [9, 1]), { type: 'form-group', unit: 'R2' }), 8],
  [tryFor(position(), 'red-plan', [9, 1]), 1],
  ...['move', 'battle', 'plan', 'supply', 'initiative'].map((kind) => [
    turnCard(position(), `blue-${kind}`),
    3,
  ]),
  [once(awaitingReport(), victory(9, { eliminated: ['B1'], routed: ['B2'] })), 40],
  [check(act(awaitingReport(spent), victory(1))), 1],
];
const moments = walks.flatMap(([start, length]) => [...decisionsOf(ruleset, start, 2, length)]);

describe('prompts', () => {
  const asked = moments.map(({ state, player }) => {
    const seen = view(state, player);
    return { seen, message: ruleset.prompt(seen), ...ruleset.promptFacts(seen) };
  });
  const campaign = asked.filter(({ seen }) => !seen.battle);

  it('every kind of decision has codes and wording of its own', () => {
    const kinds = new Set(asked.map(({ seen }) => seen.decision.kind));
    const unasked = Object.keys(campaignFrameVariants).filter((kind) => !kinds.has(kind));
    expect(unasked).toEqual(['take-field', 'end-of-season']);
    expect([...new Set(campaign.map(({ code }) => code))].sort()).toEqual(
      Object.keys({ ...CAMPAIGN_MESSAGES, ...BATTLE_MESSAGES }).sort(),
    );
    for (const key of ['code', 'message']) {
      const kindOf = new Map(campaign.map((one) => [one[key], one.seen.decision.kind]));
      expect(campaign.filter((one) => kindOf.get(one[key]) !== one.seen.decision.kind)).toEqual([]);
    }
  });

  it('have no raw id, and mark only what the scene has', () => {
    for (const { seen, message, about } of campaign) {
      const { pieces, cells } = ruleset.scene(seen);
      expect(message).not.toMatch(RAW);
      expect(pieces.map(({ id }) => id)).toEqual(expect.arrayContaining(about.pieces));
      expect(cells.map(({ id }) => id)).toEqual(expect.arrayContaining(about.cells));
    }
  });

  it("in a played battle are the battle's own", () => {
    const inBattle = asked.filter(({ seen }) => seen.battle);
    expect(inBattle.length).toBeGreaterThan(50);
    for (const { seen, message, code } of inBattle) {
      expect(message).toBe(fieldOfBattle.prompt(seen.battle));
      expect({ ...CAMPAIGN_MESSAGES, ...BATTLE_MESSAGES }).not.toHaveProperty(code);
    }
  });

  it('§11.3 an Up 1 has its price, and the die with and without it', () => {
    const state = once(turnCard(position(), 'blue-move'), { type: 'attempt', to: 'blue-ford' });
    expect(promptAt(state)).toBe(
      'Your commander is about to roll for the blue Move card, to move the armies to Blue Ford. ' +
        'Buy an Up 1 to throw a D10, for 4 to 7 of your 30 National Morale Points, or pass and throw a D8.',
    );
  });

  it('§1.1 an Up 1 that could not lift the die off a D4 says so', () => {
    const start = position({ red: { commander: { die: 'D4' } } });
    const state = once(turnCard(start, 'blue-plan'), { type: 'attempt' });
    expect(promptAt(state)).toContain('you throw a D4 whether you buy it or pass.');
  });

  it('§11.64 a strength says what rounds it up', () => {
    expect(promptAt(until(engaged({ nations: { red: { supply: 5 } } }), 'strength'))).toBe(
      'Your Army Morale Points will be rolled for a strength of 10.5 units. ' +
        'Roll a D10: 5 or less rounds that up to 11, and more rounds it down.',
    );
  });

  it('a reported battle is for the umpire to report', () => {
    expect(promptAt(awaitingReport())).toBe(
      "Waiting for the umpire's report of the battle in Frontier, where red attacks. " +
        "It is fought on the table, and the report gives the winner, each army's morale and the losses.",
    );
  });

  it('§11.8 a check has its faces, with any points and modifier', () => {
    const destroyed = act(awaitingReport(), victory(0, { eliminated: ['B3'] }));
    expect(promptAt(destroyed)).toBe(
      "Roll a D12 for Blue's infantry no. 3, which was destroyed. " +
        'On 1 to 2 it is struck off the roster, and on 3 to 4 it declines and misses the next battle.',
    );
    const won = act(awaitingReport({ optionalRules: { 'winners-improve': true } }), victory(2));
    expect(promptAt(act(won, { type: 'recognize', unit: 'R1', points: 2 }))).toBe(
      "Roll a D12 for Red's infantry no. 1, which stayed on the field. On 9 to 12 it improves.",
    );
  });
});

it('the goal follows the options', () => {
  expect(ruleset.goal(view(position({ victory: 'home-area', turnLimit: 4 })))).toBe(
    "Win the campaign by winning a battle in the enemy's home area. " +
      'A side whose last unit is struck off its roster loses. ' +
      'The campaign is drawn if nobody has won after 4 seasons.',
  );
  expect(ruleset.goal(view(position({ victory: 'national-morale' })))).not.toContain('home');
});

describe('descriptions with a view', () => {
  it('have no raw id, and tell all legal actions apart', () => {
    for (const { state, player, actions, step: taken } of moments) {
      const [before, after] = [view(state, player), view(taken.state, player)];
      const texts = actions.map((action) => ruleset.describe(action, before));
      const news = taken.events.map((event) => ruleset.describe(event, after));
      expect(new Set(texts).size).toBe(texts.length);
      expect([...texts, ...news].filter((text) => RAW.test(withoutSquares(text)))).toEqual([]);
    }
  });

  it("name a battle's units when it is over, and a unit that is struck off", () => {
    const start = act(awaitingReport(), victory(0, { eliminated: ['B3'] }));
    const { state, events } = step(start, { type: 'roll' }, [1]);
    const removal = { type: 'removed', player: 'red', unit: 'R4', fate: 'destroyed' };
    expect([...events, removal].map((event) => ruleset.describe(event, view(state)))).toEqual([
      "Blue's infantry no. 3 is struck off the roster.",
      "Red's infantry no. 4 is destroyed.",
    ]);
  });

  it('say what a roll or a pass is for', () => {
    const texts = (state) => legal(state).map((action) => ruleset.describe(action, own(state)));
    expect(texts(forced())).toEqual(['Red calls for the roll to see who attacks.']);
    expect(texts(tryFor(position(), 'red-battle', [9, 1]))).toContain(
      'Red discards the Battle card.',
    );
  });

  it('§11.41 give the odds of each Opposition Die', () => {
    const state = act(turnCard(position(), 'red-plan'), { type: 'attempt' });
    expect(ruleset.describe(preview(state, { type: 'oppose', die: 'D4' }), own(state))).toBe(
      'The enemy commander throws a D10 against this D4.\nHe wins the card: 75%.',
    );
  });
});

describe('a seat', () => {
  const matchAt = (state) => matchFrom(ruleset, state);

  it('may take any action but a report', () => {
    for (const { state, player, action } of moments.filter((_, index) => index % 3 === 0)) {
      const refused = playAs(matchAt(state), player, action).left?.code;
      expect(refused).toBe(action.type === 'report-battle' ? 'host-only' : undefined);
    }
  });

  it('may dig and come on at points that are not listed', () => {
    const digging = until(engaged(everywhere([])), 'terrain-works');
    const entering = until(engaged(everywhere([]), [5, 5, 6, 5]), 'entries');
    for (const state of [digging, entering]) {
      const listed = legal(state).find(({ at }) => at);
      const action = { ...listed, at: { ...listed.at, x: listed.at.x + 1.5 } };
      expect(playAs(matchAt(state), action.player, action).left).toBeUndefined();
    }
  });
});
