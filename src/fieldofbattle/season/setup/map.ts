import type { Point } from '../../../core/plane.js';
import { unknownName } from '../../../core/codec/names.js';
import { entriesInOrder } from '../../../core/key-order.js';
import type { Flaw } from '../../../core/option-errors.js';
import { PLAYERS } from '../../model/names.js';
import { CAMPAIGN_MAP } from '../data/map.js';
import { MOST_AREAS, type Area, type CampaignMap } from '../model/tables.js';

const USUAL_AREAS = Object.keys(CAMPAIGN_MAP);

export const areasOf = (map: CampaignMap): [string, Area][] =>
  entriesInOrder<string, Area>(map, USUAL_AREAS);

export const centreOf = (map: CampaignMap): string | undefined =>
  areasOf(map).find(([, { region }]) => region === 'centre')?.[0];

/** A map with each link at both of its ends. */
export function linkedBothWays(map: CampaignMap): CampaignMap {
  const areas = areasOf(map);
  return Object.fromEntries(
    areas.map(([name, area]) => {
      const linked = areas.filter(
        ([other, { links }]) => links.includes(name) || area.links.includes(other),
      );
      return [name, { ...area, links: linked.map(([other]) => other) }];
    }),
  );
}

/** The steps from one area to each that can be reached, on a map that is linked both ways. */
export function stepsFrom(map: CampaignMap, start: string): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [name, count] of steps) {
    for (const next of map[name]?.links ?? []) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** §11.3 What keeps a map from being played on. */
export function* flawsOf(map: CampaignMap): Iterable<Flaw> {
  const areas = areasOf(map);
  const names = Object.keys(map);
  if (areas.length > MOST_AREAS) {
    yield ['', `expected at most ${MOST_AREAS} areas.`];
    return;
  }
  for (const [name, { region, owner, home, links }] of areas) {
    const stray = links.find((link) => !names.includes(link));
    if (name.length === 0) yield ['', 'an area needs a name.'];
    if (stray !== undefined) yield [`/${name}/links`, unknownName('area', stray, names)];
    if (links.includes(name)) yield [`/${name}/links`, 'an area cannot be linked to itself.'];
    if ((region === 'centre') !== (owner === undefined)) {
      yield [`/${name}/owner`, 'expected one for every area but the centre.'];
    }
    if (home && region !== 'home') {
      yield [`/${name}/home`, 'a home area lies in the region "home".'];
    }
  }
  if (areas.filter(([, { region }]) => region === 'centre').length !== 1) {
    yield ['', 'expected one area in the region "centre".'];
  }
  for (const player of PLAYERS) {
    if (areas.filter(([, { home, owner }]) => home && owner === player).length !== 1) {
      yield ['', `expected one home area for ${player}.`];
    }
  }
  const reached = stepsFrom(linkedBothWays(map), centreOf(map) ?? '');
  const island = names.find((name) => !reached.has(name));
  if (island !== undefined) yield [`/${island}`, 'no links lead to it from the centre.'];
}

/** Where each area lies: as the map says, or else in columns by its steps from red's home. */
export function spotsOf(map: CampaignMap): Map<string, Point> {
  const areas = areasOf(map);
  const [redHome = ''] = areas.find(([, { home, owner }]) => home && owner === 'red') ?? [];
  const steps = stepsFrom(map, redHome);
  const isDrawn = areas.every(([, area]) => area.at);
  const inColumn = (name: string): Point => {
    const column = areas.filter(([other]) => steps.get(other) === steps.get(name));
    const row = column.findIndex(([other]) => other === name);
    return { x: steps.get(name) ?? 0, y: row - (column.length - 1) / 2 };
  };
  return new Map(areas.map(([name, { at }]) => [name, (isDrawn && at) || inColumn(name)]));
}
