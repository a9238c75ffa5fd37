import { describe, expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  game,
  legal,
  moving,
  officer,
  ONE_SEGMENT,
  pass,
  position,
  rectangle,
  refusal,
  roll,
  rules,
  step,
  turnCard,
  TWO_SEGMENTS,
  unit,
  view,
} from '../positions.js';
import {
  APART,
  army,
  battle,
  count,
  diceOf,
  fire,
  IN_CONTACT,
  IN_RANGE,
  pending,
  rallyOf,
  rated,
} from './fixtures.js';

/** Red has just turned the card of an optional rule. */
const upon = (card, units, settings = {}) =>
  turnCard(position(units, { ...rules(card), ...settings }), card);

const frontOf = (state, id = 'R1') => unit(state, id).at.y;
const UNANSWERED = { ...IN_RANGE, B1: at(36, 26, { fireMarkers: 1 }) };
const ZULUS = { period: 'anglo-zulu-war', red: { list: 'zulus' }, blue: { list: 'britain' } };
const warriors = (x, y) => at(x, y, { type: 'zulu-warriors' });

describe('Incident and Special Event cards', () => {
  it('§7.2 the card is free, and goes into the decks of the sides that are named', () => {
    const state = position(APART, { optionalRules: { ammunition: { players: ['red'] } } });
    expect(['red', 'blue'].map((side) => count(army(state, side).deck, 'ammunition'))).toEqual([
      1, 0,
    ]);
    expect(pending(turnCard(state, 'ammunition')).points).toBe(5);
  });

  it('§7.2 it comes back each turn, unless it is to appear only once', () => {
    const nextTurn = (once) =>
      roll(
        pass(
          turnCard(
            turnCard(
              position(APART, { points: 1, optionalRules: { ammunition: { once } } }),
              'ammunition',
            ),
            'infantry-fire',
          ),
        ),
        [4, 4],
      );
    expect(
      [false, true].map((once) => count(army(nextTurn(once), 'red').unturned, 'ammunition')),
    ).toEqual([1, 0]);
    expect(view(nextTurn(false)).incidents).toEqual([]);
  });
});

describe('incidents', () => {
  it('§7.2 Ammunition: an odd roll under an odd roll silences the firer until the turn ends', () => {
    const state = turnCard(
      fire(upon('ammunition', UNANSWERED, { points: 1 }), [3, 5]),
      'infantry-fire',
    );
    const shot = { type: 'fire', unit: 'R1', target: 'B1' };
    expect(refusal(state, shot).code).toBe('no-ammunition');
    const next = act(roll(roll(pass(state), [4, 4]), [5, 4]), {
      type: 'choose-order',
      first: true,
    });
    expect(refusal(next, shot)).toBeUndefined();
  });

  it('§7.2 Ammunition: no other roll does, nor any before the card', () => {
    const isOut = (state, faces) => unit(fire(state, faces), 'R1').outOfAmmunition;
    expect(
      [
        [2, 5],
        [3, 4],
        [3, 3],
        [5, 3],
      ].some((faces) => isOut(upon('ammunition', UNANSWERED), faces)),
    ).toBe(false);
    expect(isOut(position(UNANSWERED, rules('ammunition')), [3, 5])).toBe(false);
  });

  it('§7.2 Ragged Fire: the firer has two markers, and each Fire card takes one', () => {
    const state = fire(upon('ragged-fire', UNANSWERED), [1, 3]);
    expect(
      [state, turnCard(state, 'infantry-fire')].map((one) => unit(one, 'R1').fireMarkers),
    ).toEqual([2, 1]);
  });

  it('§7.2 one D20 makes a leader timid on 1-5, a coward on 6-7 and rash on 16-20', () => {
    const state = game(rated(battle(rules('rash-advance'))));
    const shown = [5, 6, 7, 8, 15, 16].map(
      (face) => officer(roll(state, [face]), 'red-commander').temperament,
    );
    expect(shown).toEqual(['timid', 'coward', 'coward', 'steady', 'steady', 'rash']);
  });

  const led = (card, temperament, units = APART) =>
    upon(card, units, { red: { officers: { R: { temperament } } } });

  it('§7.2 Rash Advance: the group goes ahead by the sum of the dice, and its leader falls on a 1', () => {
    const after = (face) => moving(led('rash-advance', 'rash'), [1, 5, face]);
    expect([frontOf(after(2)), officer(after(2), 'R').lost, decision(after(2))]).toEqual([
      30,
      false,
      'move-card',
    ]);
    expect([frontOf(after(1)), officer(after(1), 'R').lost]).toEqual([30, true]);
  });

  it('§7.2 Rash Advance: contact brings a melee at once', () => {
    const state = moving(led('rash-advance', 'rash', UNANSWERED), [3, 5, 9, 2, 2]);
    expect([frontOf(state), decision(state)]).toEqual([26, 'melee']);
  });

  it('§7.2 Rash Advance: it takes a rash leader, who may be the commander', () => {
    const state = moving(
      upon('rash-advance', APART, { red: { commander: { temperament: 'rash' } } }),
      [3, 5],
    );
    expect([frontOf(state), frontOf(act(state, { type: 'commander-roll' }, [3, 5, 9]))]).toEqual([
      36, 28,
    ]);
  });

  it('§7.2 Timid Advance: the group has one segment at half speed, even on a 1', () => {
    const state = act(moving(led('timid-advance', 'timid'), [1, 3]), {
      type: 'advance',
      unit: 'R1',
      way: 'ahead',
    });
    expect([frontOf(state), legal(state, 'advance')]).toEqual([32, []]);
  });

  it('§7.2 Cowardly Retreat: the group goes back at full speed', () => {
    expect(unit(moving(led('cowardly-retreat', 'coward'), [3, 5]), 'R1')).toMatchObject({
      at: { y: 44 },
      facing: 0,
    });
  });

  it('§7.2 Stand Off: two odd rolls and no loss part both units by the difference', () => {
    const state = turnCard(
      upon('stand-off', { ...IN_CONTACT, B1: at(36, 30, { fireMarkers: 1 }) }),
      'melee',
    );
    const after = (faces) => act(state, { type: 'melee', unit: 'R1', target: 'B1' }, faces);
    expect([frontOf(after([5, 3])), frontOf(after([5, 3]), 'B1'), decision(after([5, 3]))]).toEqual(
      [32, 28, 'melee-card'],
    );
    expect(decision(after([4, 3]))).toBe('melee');
    expect([frontOf(after([7, 3])), unit(after([7, 3]), 'B1').integrity]).toEqual([30, 3]);
  });
});

describe('special events', () => {
  it('§7.2 Advance: a group goes one segment ahead unless its officer beats a D6', () => {
    expect(
      [
        [4, 4],
        [5, 4],
      ].map((faces) => frontOf(roll(upon('advance', APART), faces))),
    ).toEqual([28, 36]);
  });

  it('§7.2 Advance: groups of guns, in towns or in works do not roll', () => {
    const terrain = [
      { kind: 'town', id: 'mill', at: { x: 10, y: 36 }, width: 6, depth: 6, class: 2 },
      { kind: 'works', id: 'redoubt', class: 2, outline: rectangle(30, 34, 12, 6) },
    ];
    const units = {
      ...APART,
      R2: { town: 'mill', command: 'RR' },
      R3: at(60, 36, { type: 'medium-artillery', formation: 'limbered', command: 'RRR' }),
    };
    expect(decision(upon('advance', units, { terrain }))).toBe('cards');
  });

  it('§7.2 Withdraw: a group goes a full segment back as it stands, unless its officer beats a D6', () => {
    expect(unit(roll(upon('withdraw', APART), [4, 4]), 'R1')).toMatchObject({
      at: { y: 44 },
      facing: 0,
      status: 'ordered',
    });
    expect(frontOf(roll(upon('withdraw', APART), [5, 4]))).toBe(36);
  });

  it('§7.2 Fanatic Action: each native unit makes for the nearest enemy, on its Defense Die Up 3', () => {
    const units = { R1: warriors(36, 40), R2: at(10, 40), B1: at(36, 10, { fireMarkers: 1 }) };
    const report = step(upon('fanatic-action', units, ZULUS), { type: 'roll' }, TWO_SEGMENTS);
    expect([diceOf(report), frontOf(report.state), decision(report.state)]).toEqual([
      ['D12', 'D6'],
      20,
      'cards',
    ]);
  });

  it('§7.2 Fanatic Action: those that see no enemy stay', () => {
    const terrain = [{ kind: 'hill', id: 'hill', class: 1, outline: rectangle(10, 22, 52, 4) }];
    expect(
      decision(upon('fanatic-action', { ...APART, R1: warriors(36, 40) }, { ...ZULUS, terrain })),
    ).toBe('cards');
  });

  it('§7.2 Resolve: a unit that rolls under the enemy’s Defense Die gives way by the difference, disordered', () => {
    expect(unit(roll(upon('resolve', IN_RANGE), [2, 5]), 'R1')).toMatchObject({
      at: { y: 33 },
      status: 'disordered',
    });
    expect(unit(roll(upon('resolve', IN_RANGE), [5, 5]), 'R1')).toMatchObject({
      at: { y: 30 },
      status: 'ordered',
    });
  });

  it('§7.2 Resolve: an enemy is felt at as many inches as its Defense Die has sides', () => {
    const from = (quality) =>
      decision(upon('resolve', { R1: at(36, 30), B1: at(36, 22, { quality }) }));
    expect([from('regular'), from('crack')]).toEqual(['cards', 'event']);
  });

  it('§7.2 Sneaky Heathens: the colonial power’s card gives its enemy a move, and then play resumes', () => {
    const state = upon(
      'sneaky-heathens',
      { ...APART, R1: warriors(36, 36) },
      { ...ZULUS, toMove: 'blue' },
    );
    expect(army(state, 'red').deck).not.toContain('sneaky-heathens');
    expect(legal(state, 'activate')).toEqual([{ type: 'activate', player: 'red', command: 'R' }]);
    expect(pending(pass(state))).toMatchObject({ player: 'blue', points: 5 });
  });

  it('§7.2 Sniper: any enemy officer but the commander falls on a 1', () => {
    const state = upon('sniper', APART);
    expect(refusal(state, { type: 'snipe', officer: 'blue-commander' }).code).toBe(
      'unknown-officer',
    );
    expect(
      [1, 2].map((face) => officer(act(state, { type: 'snipe', officer: 'B' }, [face]), 'B').lost),
    ).toEqual([true, false]);
  });

  it('§7.2 Wildcard: it stands for any card that the army’s deck has, at no cost', () => {
    const state = upon('wildcard', APART);
    expect(refusal(state, { type: 'choose-card', card: 'rapid-fire' }).code).toBe('not-a-choice');
    const chosen = act(state, { type: 'choose-card', card: 'move' });
    expect([
      decision(chosen),
      pending(pass(chosen)).points,
      count(army(chosen, 'red').unturned, 'move'),
    ]).toEqual(['move-card', 5, 3]);
  });
});

describe('Uncontrolled Charge', () => {
  const units = {
    R1: at(36, 36, { combatDie: 'D12' }),
    R2: at(10, 36, { type: 'medium-artillery' }),
    B1: at(36, 22, { fireMarkers: 1 }),
  };
  const begun = () => step(upon('uncontrolled-charge', units), { type: 'roll' }, ONE_SEGMENT);

  it('§7.2 horse and foot go at an enemy in sight, rolling their Combat Die to move', () => {
    expect([diceOf(begun()), frontOf(begun().state), decision(begun().state)]).toEqual([
      ['D12', 'D6'],
      28,
      'cards',
    ]);
  });

  it('§7.2 they go on with each Move card, apart from their group, and fight on contact', () => {
    const state = moving(begun().state);
    expect(refusal(state, { type: 'advance', unit: 'R1', way: 'back' })).toBeDefined();
    const fought = roll(pass(pass(state)), [...ONE_SEGMENT, 4, 2]);
    expect(unit(fought, 'R1')).toMatchObject({ at: { y: 22 }, charging: false });
    expect(unit(fought, 'B1').integrity).toBe(3);
  });

  it('§7.0 a unit whose charge ends on a Move card does not move again on it', () => {
    const state = roll(pass(turnCard(begun().state, 'move')), [...ONE_SEGMENT, 5, 2]);
    expect([unit(state, 'R1').charging, decision(state)]).toEqual([false, 'cards']);
  });

  it('§7.2 they cannot maneuver until a rally has ended the charge', () => {
    const state = turnCard(begun().state, 'leadership');
    const form = { type: 'form', unit: 'R1', formation: 'square' };
    expect(refusal(state, form).rule).toBe('§7.2');
    expect(unit(act(act(state, rallyOf('R1'), [5, 4]), form), 'R1')).toMatchObject({
      charging: false,
      formation: 'square',
    });
  });
});

describe('other optional rules', () => {
  it('§4.22 woods may disorder the cavalry that enter them, but not infantry', () => {
    const terrain = [{ kind: 'woods', id: 'wood', class: 2, outline: rectangle(20, 20, 32, 16) }];
    const others = { ...APART, B2: at(10, 10, { type: 'light-cavalry' }) };
    const after = (type, settings) =>
      unit(
        act(moving(position({ ...others, R1: at(36, 36, { type }) }, { terrain, ...settings })), {
          type: 'move',
          unit: 'R1',
          forward: 2,
        }),
        'R1',
      ).status;
    const on = rules('woods-disorder');
    expect([after('light-cavalry', on), after('infantry', on), after('light-cavalry', {})]).toEqual(
      ['disordered', 'ordered', 'ordered'],
    );
  });

  it('§10.0 throwing spears are Up 1 in one round of the game', () => {
    const units = { R1: warriors(36, 30), B1: at(36, 30, { fireMarkers: 1 }) };
    const round = (settings, faces) =>
      step(
        turnCard(position(units, { ...ZULUS, ...settings }), 'melee'),
        { type: 'melee', unit: 'R1', target: 'B1' },
        faces,
      );
    const thrown = round(rules('throwing-spears'), [3, 4]);
    expect([diceOf(round({}, [4, 4]))[0], diceOf(thrown)[0]]).toEqual(['D12', 'D12+1']);
    expect(diceOf(step(thrown.state, { type: 'roll' }, [4, 4]))[0]).toBe('D10');
  });
});
