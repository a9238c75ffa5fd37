import { expect, it } from 'vitest';
import { odds } from '../../../src/analysis/index.js';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import options from '../../soak/options/border-raiders.js';
import { foresee, startsOf, unitIn, walk } from '../walks.js';
import { after, band, by, END, herd, legal, move, raid, seen } from './positions.js';

const SIDES = ['karl', 'conrad'];

/** Throws a fight for each pair of totals, with the chance of that pair. */
function throwsOf(state, action, counts) {
  const sums = (dice) =>
    Array.from({ length: dice }).reduce(
      (ways) => ways.flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face])),
      [[]],
    );
  const byTotal = (dice) => {
    const groups = new Map();
    for (const faces of sums(dice)) {
      const total = faces.reduce((sum, face) => sum + face);
      groups.set(total, { faces, chance: (groups.get(total)?.chance ?? 0) + 6 ** -dice });
    }
    return [...groups.values()];
  };
  const [first, second] = counts.map(byTotal);
  return first.flatMap((own) =>
    second.map((other) => ({
      chance: own.chance * other.chance,
      ...orThrow(borderRaiders.step(state, action, [...own.faces, ...other.faces])),
    })),
  );
}

/** The spaces to which the losers went or may go, once the first victims on offer are killed. */
function retreatsAfter({ state, events }) {
  const taken = events.find(({ type }) => type === 'retreated');
  if (taken) return [taken.to];
  const kind = seen(state).result ? null : seen(state).aftermath?.kind;
  if (kind === 'casualties')
    return retreatsAfter(orThrow(borderRaiders.step(state, legal(state)[0])));
  return kind === 'retreat' ? legal(state).map(({ to }) => to) : [];
}

function checkFight(state, action) {
  const { preview, chanceOf } = foresee(borderRaiders, state, action);
  const order = action.player === 'karl' ? SIDES : SIDES.toReversed();
  const throws = throwsOf(
    state,
    action,
    order.map((side) => preview.fight[side].units.length),
  );
  const share = (holds) =>
    throws.reduce((sum, { chance, events }) => sum + (holds(events[0]) ? chance : 0), 0);
  for (const side of SIDES) {
    const { wins, scores, wipedOut, units, isHemmedIn } = preview.fight[side];
    expect(wins).toBeCloseTo(
      share(({ loser }) => loser !== side),
      9,
    );
    for (const { score, probability } of scores) {
      expect(probability).toBeCloseTo(
        share(({ tallies }) => tallies[side].score === score),
        9,
      );
    }
    if (!isHemmedIn)
      expect(wipedOut).toBeCloseTo(
        chanceOf((view) => units.every((id) => !unitIn(view, id))),
        9,
      );
  }
  for (const thrown of throws.filter((_, index) => index % 5 === 0)) {
    expect(preview.fight[thrown.events[0].loser].retreats).toEqual(
      expect.arrayContaining(retreatsAfter(thrown)),
    );
  }
}

it('§8 §9 under any options, a preview has the odds and the results of the outcomes', () => {
  const checked = { attack: 0, fire: 0 };
  for (const start of startsOf(
    borderRaiders,
    options.filter(({ position }) => position),
    14,
  )) {
    for (const { state, action } of walk(borderRaiders, start, 50)) {
      if (!action.target || checked[action.type]++ > 12) continue;
      if (action.type === 'attack') checkFight(state, action);
      else {
        const { before, preview, chanceOf } = foresee(borderRaiders, state, action);
        const hits = (view) => view.aftermath || view.units.length < before.units.length;
        expect(preview.probability).toBeCloseTo(chanceOf(hits), 9);
      }
    }
  }
  expect(Math.min(checked.attack, checked.fire)).toBeGreaterThan(5);
});

it('§8 a preview says where the losers go, and that raiders with no way out are killed', () => {
  const state = raid(['kk A7', 'cm1 A7', 'cm2 A6', 'cm3 B7'], { phase: 'combat' });
  const { preview, text } = foresee(
    borderRaiders,
    state,
    by(state, { type: 'attack', target: 'A7' }),
  );
  expect(preview.fight.karl).toMatchObject({ retreats: [], isHemmedIn: true });
  expect(text).toContain('If Karl loses, his men have no retreat and are killed.');
  expect(text).toContain('If Conrad loses, his survivors retreat to A3 or E7.');
});

it('§7 a preview says when a move dooms a field, and when a drive takes an animal', () => {
  const field = raid(['km1 F6', 'km2 E6']);
  expect(foresee(borderRaiders, field, by(field, move('km2', 'F6'))).text).toContain(
    'destroy the field',
  );
  expect(seen(after(field, move('km2', 'F6'), END)).destroyed).toEqual(['F6']);
  expect(
    foresee(borderRaiders, field, by(field, move('km2', 'F5'))).preview.destroys,
  ).toBeUndefined();
  const drove = raid(band('km', 2, 'H3'), { animals: [{ id: 'flock-1', at: 'H3' }] });
  const { preview, outcomes } = foresee(
    borderRaiders,
    drove,
    by(drove, herd('flock-1', ['km1', 'km2'], 'I3')),
  );
  expect([preview.takes, outcomes[0].view.plunder.flocks]).toEqual(['flock-1', 1]);
});

it('§5 the calculator takes no more men than a space holds', () => {
  const terms = { karl: '5xarchers', conrad: 'knights' };
  expect(odds({ ruleset: 'border-raiders', terms }).left.message).toContain('holds only 4');
});
