import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { seasonOfBattle } from '../../src/fieldofbattle/index.js';
import { renderSeasonOfBattle } from '../../src/tools/render.js';

const { options } = seasonOfBattle.scenarios.napoleonic;
const valuesOf = (svg, name) =>
  [...svg.matchAll(new RegExp(`data-${name}="([^"]*)"`, 'g'))].map(([, value]) => value);

function pictureWhen(changes, isThere) {
  const game = seasonOfBattle.fork(
    orThrow(seasonOfBattle.setup({ ...options, position: {}, ...changes }, 1)),
    1,
  );
  const view = () => seasonOfBattle.view(game.snapshot(), 'red');
  while (!isThere(view())) game.playout(1);
  return renderSeasonOfBattle(view());
}

it('draws every area of the map, with the marker on the front', () => {
  const svg = pictureWhen({}, () => true);
  expect(valuesOf(svg, 'cell')).toHaveLength(21);
  expect(valuesOf(svg, 'front')).toEqual(['frontier']);
});

it('lays out a map that gives no places, and keeps its names as text', () => {
  const map = {
    '<b>': { region: 'centre', links: ['north', 'south'] },
    north: { region: 'home', owner: 'red', home: true, links: [] },
    south: { region: 'home', owner: 'blue', home: true, links: [] },
  };
  const svg = pictureWhen({ map }, () => true);
  expect(valuesOf(svg, 'cell')).toEqual(['&#60;b&#62;', 'north', 'south']);
  expect(svg).not.toMatch(/<b>|NaN/);
});

it('draws a table of another size with its own squares', () => {
  const changes = { battles: 'reported', table: { width: 72, depth: 48 } };
  const svg = pictureWhen(changes, ({ phase }) => phase === 'battle');
  expect(valuesOf(svg, 'cell').filter((id) => /^[A-I]\d$/.test(id))).toHaveLength(54);
});

it('draws the table for a battle that is to be reported, and the battle that is played', () => {
  const table = pictureWhen({ battles: 'reported' }, ({ phase }) => phase === 'battle');
  expect(valuesOf(table, 'cell').filter((id) => /^[A-I]\d$/.test(id))).toHaveLength(45);
  expect(valuesOf(table, 'cell')).toContain('road-1');
  const battle = pictureWhen({}, (view) => view.battle?.phase === 'battle');
  expect(valuesOf(battle, 'piece')).toContain('red-commander');
});
