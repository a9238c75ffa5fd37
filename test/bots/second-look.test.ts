import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { createSearch } from '../../src/tools/bots.js';
import { ambush } from './small-games.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const bot = { name: 'first', choose: ({ actions }) => actions[0] };
const byScore = ({ score }) => 0.5 + score / 100;
const isOver = ({ toAct }) => toAct.includes('red');

/** The road that a search takes. Its plan ends when blue is to strike, and its second look after the blow. */
function road(look, { seed = 1, iterations = 60, options = {}, evaluate = byScore } = {}) {
  const state = orThrow(ambush.setup(options, 1));
  const [view, actions] = [ambush.view(state, 'red'), ambush.legalActions(state, 'red')];
  const guide = { bot, evaluate, planning: { secondLook: look && { isOver, ...look } } };
  return createSearch({ iterations, guide }).choose({ ruleset: ambush, view, actions, seed }).road;
}

const timesWild = (look, settings) =>
  SEEDS.filter((seed) => road(look, { ...settings, seed }) === 'wild').length;

describe('a second look at the best plans', () => {
  it.each(SEEDS)('sees the reply, through common guesses and dice (seed %i)', (seed) => {
    expect(road(undefined, { seed })).toBe('high');
    expect(road({ share: 0.5, samples: 2 }, { seed })).toBe('low');
  });

  it('keeps the first choice unless another gains more than the margin', () => {
    expect([road({ margin: 0.02 }), road({ margin: 0.005 })]).toEqual(['high', 'low']);
  });

  it('holds to the bot’s own plan if it is told to', () => {
    const options = { danger: { low: 0, high: 2 } };
    expect(road({}, { options })).toBe('high');
    expect(road({ trustsBot: true }, { options })).toBe('low');
  });

  it('finds a gain under noise more surely with a larger budget', () => {
    const options = { lure: { low: 1, wild: 0 }, danger: { low: 3, wild: 0 } };
    expect(timesWild({}, { options, iterations: 16 })).toBeLessThan(6);
    expect(timesWild({}, { options, iterations: 400 })).toBeGreaterThan(6);
  });

  it('is not swayed by one sample, unless the guide asks for only one', () => {
    expect(road({ share: 0.5 }, { iterations: 7 })).toBe('high');
    expect(road({ share: 0.5, samples: 1 }, { iterations: 7 })).toBe('low');
  });

  it('compares no more plans than it has finalists', () => {
    const options = { lure: { a: 1, b: 3, c: 2 }, danger: { a: 9, b: 9, c: 0 } };
    expect([2, 3].map((finalists) => road({ finalists }, { options }))).toEqual(['b', 'c']);
  });

  it('screens as many entrants as the budget allows', () => {
    const roads = [...'abcdefghijkl'];
    const lure = Object.fromEntries(roads.map((name, place) => [name, -place]));
    const danger = Object.fromEntries(roads.map((name, place) => [name, -2 * place]));
    const choice = (iterations) =>
      road({ share: 0.5, finalists: 2, entrants: 10 }, { iterations, options: { lure, danger } });
    expect([28, 200].map(choice)).toEqual(['d', 'j']);
  });

  it('judges the horizon by its own evaluation, if it has one', () => {
    expect(road({ evaluate: (state) => Number(state.road === 'high') })).toBe('high');
  });

  it('counts each action and each position judged, and stops short of a horizon that never comes', () => {
    let judged = 0;
    const evaluate = (state) => byScore(state) + 0 * judged++;
    road({ share: 0.5 }, { iterations: 42, evaluate });
    // Three plans are tried, and each sample then costs a blow and a judgement.
    expect(judged).toBe(3 + Math.floor((42 - 3) / 2));
    expect(road({ isOver: undefined })).toBe('high');
  });

  it('is refused the whole budget', () => {
    expect(() => road({ share: 1 })).toThrow('/guide/planning/secondLook/share');
  });
});
