import { expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  awaitingReport,
  deploying,
  engaged,
  everywhere,
  once,
  position,
  turnCard,
  until,
  victory,
} from './campaigns.js';

const STATES = {
  cards: position(),
  report: until(engaged(everywhere([]), [5, 5, 6, 5]), 'report'),
  battle: deploying(),
  opposition: act(turnCard(position(), 'red-move'), { type: 'attempt', to: 'red-ford' }),
  classes: until(engaged(), 'terrain-classes'),
  fate: once(awaitingReport(), victory(9)),
};

it.each(Object.keys(STATES))('a campaign at its %s is sound', (name) => {
  expect(seasonOfBattle.violations(STATES[name])).toEqual([]);
});

it.each([
  ['the map is unsound', 'cards', ({ rules }) => rules.map.frontier.links.push('nowhere')],
  ['the areas are not those of the map', 'cards', ({ areas }) => delete areas['red-port']],
  ['the marker is not on the map', 'cards', (state) => (state.front = 'nowhere')],
  ['the optional rules do not fit', 'cards', ({ rules }) => (rules.optionalRules = { fog: {} })],
  ['the optional rules do not fit', 'cards', ({ rules }) => (rules.battleRules = { fog: {} })],
  ['an area has no cards', 'cards', ({ areas }) => (areas.frontier.density = null)],
  ['have the same id', 'cards', ({ units }) => (units[1].id = 'R1')],
  ['red does not have one commander', 'cards', ({ leaders }) => leaders.shift()],
  ['red has no army list', 'cards', ({ rules }) => (rules.sides.red.list = 'atlantis')],
  ['red has no National Morale', 'cards', ({ nations }) => (nations.red.nationalMorale = null)],
  ['R1 is in no command group', 'cards', ({ units }) => (units[0].command = 'B-first')],
  ['R1 is of no known type', 'cards', ({ units }) => (units[0].type = 'tank')],
  ['R1 is of no known type', 'cards', ({ units }) => (units[0].weapon = 'bazooka')],
  ['R1 has not been rated', 'cards', ({ units }) => (units[0].combatDie = null)],
  ['R-first has not been rated', 'cards', ({ leaders }) => (leaders[1].die = null)],
  ['more cards to turn than the deck', 'cards', ({ unturned }) => unturned.push('weather')],
  ['no season to go on with', 'cards', ({ stack }) => stack.shift()],
  ['does not fit what is pending', 'report', (state) => (state.engagement = null)],
  ['does not fit what is pending', 'battle', (state) => (state.battle = null)],
  ['marked twice', 'report', ({ engagement }) => engagement.sides.red.squares.push('A1')],
  ['nowhere to arrive', 'report', ({ engagement }) => (engagement.sides.red.offBoard.at = null)],
  [
    'nowhere to arrive',
    'report',
    ({ engagement }) => (engagement.sides.red.offBoard.segments = null),
  ],
  ['whole squares', 'cards', ({ rules }) => (rules.deploymentSquare = 7)],
  ['cannot keep rosters secret', 'battle', ({ rules }) => (rules.rosters = 'secret')],
  ['one way only', 'cards', ({ rules }) => rules.map.frontier.links.pop()],
  ['red has no units', 'cards', ({ units }) => units.splice(0, 10)],
  ['no battle could be fought', 'cards', ({ rules }) => delete rules.periodData.ratings.infantry],
  ['cannot come after "entries"', 'cards', ({ stack }) => stack.push({ kind: 'entries' })],
  ['no place in the phase', 'cards', (state) => (state.phase = 'battle')],
  ['nothing is pending', 'fate', ({ stack }) => stack.splice(1)],
  ['a Weather card', 'opposition', ({ stack }) => (stack.at(-1).card = 'weather')],
  ['cannot lead there', 'opposition', ({ stack }) => (stack.at(-1).to = 'red-port')],
  ['no commander to try', 'fate', ({ leaders }) => (leaders[3].die = null)],
  [
    'to roll twice',
    'cards',
    ({ stack }) => (stack[1] = { kind: 'national-morale', players: ['red', 'red'] }),
  ],
  ['brings no unit', 'report', ({ units }) => units.forEach((unit) => (unit.absent = true))],
  ['the set-up does not fit', 'report', ({ engagement }) => (engagement.deploysFirst = null)],
  ['no class to roll for', 'classes', ({ engagement }) => (engagement.terrain = [])],
  ['marked too soon', 'classes', ({ engagement }) => engagement.sides.red.squares.push('C3')],
  ['off the table', 'report', ({ engagement }) => engagement.sides.red.squares.push('K9')],
  [
    'is no group',
    'report',
    ({ engagement }) => (engagement.sides.red.offBoard.command = 'B-first'),
  ],
  ['not those of the rosters', 'battle', ({ units }) => (units[0].absent = true)],
  ['R1', 'battle', ({ battle }) => (battle.offTable[0].command = 'nobody')],
])('"%s" is found in a broken campaign at its %s, which cannot be loaded', (words, name, harm) => {
  const state = JSON.parse(JSON.stringify(STATES[name]));
  harm(state);
  expect(seasonOfBattle.violations(state).join('\n')).toContain(words);
  expect(seasonOfBattle.codecs.state.decode(state)._tag).toBe('Left');
});
