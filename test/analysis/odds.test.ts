import { describe, expect, it } from 'vitest';
import { actionOdds, odds } from '../../src/analysis/index.js';
import { arsouf } from '../../src/battlegames/index.js';
import { orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';

const ask = (ruleset, question, terms, options = {}) =>
  orThrow(odds({ ruleset, question, terms, options }));
const tableOf = (chances) =>
  Object.fromEntries(chances.map(({ result, probability }) => [result, probability]));
const chanceOf = ({ results }, words) =>
  results.reduce(
    (sum, { result, probability }) => sum + (result.includes(words) ? probability : 0),
    0,
  );
const near = (figure) => expect.closeTo(figure, 12);

/** The share of all the throws of some dice that pass a test, by brute force. */
function share([sides, ...rest], passes, thrown = []) {
  if (sides === undefined) return Number(passes(...thrown));
  let sum = 0;
  for (let face = 1; face <= sides; face++) sum += share(rest, passes, [...thrown, face]);
  return sum / sides;
}

describe('odds', () => {
  it('Arsouf §6, §7: counts a charge, leaders and support', () => {
    const terms = {
      attacker: 'Knights',
      defender: 'horse-archers',
      charge: true,
      attackerLed: true,
    };
    const answer = ask('arsouf', 'attack', {
      ...terms,
      defenderLed: true,
      support: 'mamelukes',
      wounded: true,
    });
    expect(tableOf(answer.results)).toEqual({
      'The defender is killed': near(share([6, 6], (a, d) => a + 3 + 1 + 2 > d + 2 + 2 + 1.5)),
      'The attacker is wounded': near(share([6, 6], (a, d) => a + 6 < d + 5.5)),
    });
    // Saladin in support adds half of his value. In a full ring he leads two of the others.
    const supported = ask('arsouf', 'attack', {
      ...terms,
      support: '4xskirmishers,saladin',
      attackerLed: false,
    });
    expect(chanceOf(supported, 'Neither')).toEqual(
      near(share([6, 6], (a, d) => a + 4 === d + 2 + 5)),
    );
  });

  it('Siege! §6 to §8', () => {
    const assault = { engine: 'ladder-1', weapon: true, contact: 1 };
    expect(chanceOf(ask('siege', 'assault', assault), 'stormed')).toEqual(
      near(share([6], (face) => face + 2 + 2 >= 2 + 3 + 3)),
    );
    const ramming = { engine: 'ram-1', catapult: true, weapon: true };
    expect(chanceOf(ask('siege', 'assault', ramming), 'gate')).toEqual(
      near(share([6], (face) => face + 4 + 1 >= 3 + 3 + 3)),
    );
    expect(chanceOf(ask('siege', 'fight', {}), 'retreats')).toEqual(near(4 / 6));
    expect(chanceOf(ask('siege', 'weapon', { cover: 'ram-1' }), 'retreats')).toEqual(near(3 / 6));
  });

  it('Border Raiders §8, §9', () => {
    const terms = { karl: 'knights,archers', conrad: ['men-at-arms', 'men-at-arms', 'archers'] };
    const karl = (passes) =>
      near(share([6, 6, 6, 6, 6], (a, b, x, y, z) => passes(a + b + 8, x + y + z + 8)));
    const raid = ask('border-raiders', 'fight', terms);
    expect(chanceOf(raid, 'Karl')).toEqual(karl((own, other) => own > other));
    expect(tableOf(raid.details["Karl's score"])[5]).toEqual(near(1 / 36));
    expect(
      chanceOf(ask('border-raiders', 'fight', { ...terms, attacker: 'conrad' }), 'Karl'),
    ).toEqual(karl((own, other) => own >= other));
    expect(chanceOf(ask('border-raiders', 'arrow', {}), 'killed')).toEqual(near(1 / 6));
  });

  it('Tournament §6, §8', () => {
    expect(
      chanceOf(ask('tournament', 'melee', { prowess: 2, squares: 1, teamMate: true }), 'unhorsed'),
    ).toEqual(near(3 / 6));
    const onFoot = ask('tournament', 'melee', {
      attacker: 'on-foot',
      defender: 'on-foot',
      prowess: 3,
      opponent: 2,
    });
    expect(chanceOf(onFoot, 'His opponent')).toEqual(near(21 / 31));
    // A helm at prowess 3 needs 6 squares: a 6 against any other face, or a 1 against a 2.
    expect(
      chanceOf(
        ask('tournament', 'joust', { marker: 'helm', against: 'sweep', prowess: 3 }),
        'His opponent',
      ),
    ).toEqual(near(6 / 30));
  });

  it('Kriegspiel §28: both dice of Table 13, on Table 4', () => {
    // At 1:1, engage 2/6 meets standfast 2/6 for DE, and blitzkrieg 1/6 meets hold 1/6 for A4.
    expect(tableOf(ask('kriegspiel', 'battle', { odds: '3:2' }).results)).toEqual({
      DE: near(4 / 36),
      A4: near(1 / 36),
      'AE/DE': near((2 * 1 + 3 * 3 + 1 * 3) / 36),
      'No losses': near((2 * 3 + 3 * 3 + 1 * 2) / 36),
    });
  });

  it.each(['field-of-battle', 'season-of-battle'])('%s §5, §6', (ruleset) => {
    const shot = ask(ruleset, 'fire', {
      firer: 'infantry',
      target: 'infantry',
      range: 3,
      'target.defenseDie': 'd8',
    });
    expect(tableOf(shot.details.Hits)[0]).toEqual(
      near(share([10, 8], (fire, defence) => fire <= defence)),
    );
    const rally = ask(ruleset, 'rally', { leadershipDie: 'D12' });
    expect(chanceOf(rally, 'rallies')).toEqual(near(share([12, 8], (own, other) => own > other)));
    const fight = (aspect) =>
      chanceOf(
        ask(ruleset, undefined, { attacker: 'infantry', defender: 'infantry', aspect }),
        'The defender',
      );
    expect(fight('flank')).toBeGreaterThan(fight('front'));
  });

  it('Season of Battle §11.5, §11.61', () => {
    const terms = {
      card: 'supply',
      die: 'D12',
      against: 'D6',
      enemyCard: true,
      weather: 'bad',
      player: 'blue',
    };
    expect(chanceOf(ask('season-of-battle', 'card', terms), 'wins')).toEqual(
      near(share([8, 6], (own, other) => own > other)),
    );
    expect(
      chanceOf(ask('season-of-battle', 'engagement', { red: 'D6', blue: 'D4' }), 'Red'),
    ).toEqual(near(14 / 20));
  });

  it('Objective Zones, Assault D and Basic A, E and G', () => {
    const tables = {
      toHit: [4, 4, 4, 4, 4, 4],
      grades: { veteran: { meleeDice: 3 }, raw: { meleeDice: 1 } },
      musketry: { castingsPerDie: 5, toHit: 2 },
      artillery: { dicePerSection: 2, garrisonToHit: 3 },
    };
    const terms = { zone: 'C', attackers: 'veteran:20', defenders: 'raw:12' };
    const options = { tables, optionalRules: { repulse: true } };
    // Each die hits half of the time. Three hits shatter, and a repulse takes none against one.
    expect(tableOf(ask('objective-zones', 'fight', terms, options).results)).toEqual({
      'The defenders are shattered': near(1 / 8),
      'The attackers are repulsed': near(1 / 16),
      'Both sides stay engaged': near(13 / 16),
    });
    expect(
      chanceOf(ask('objective-zones', 'musketry', { castings: 10 }, options), '2 hits'),
    ).toEqual(near(0.09));
    expect(chanceOf(ask('objective-zones', 'guns', {}, options), '0 hits')).toEqual(near(0.36));
    expect(
      chanceOf(ask('objective-zones', 'bombardment', { zone: 'C', dice: 4 }), '0 hits'),
    ).toEqual(near(0.729));
  });

  it.each([
    [
      'arsouf',
      'attack',
      { attacker: 'knights', defender: 'mamelukes' },
      { armies: { crusaders: { knights: { value: 9 } } } },
      'defender is',
      1,
    ],
    ['siege', 'fight', {}, { figures: { winningThrow: 6 } }, 'retreats', 1 / 6],
    ['border-raiders', 'arrow', {}, { figures: { arrowKillsOn: 4 } }, 'killed', 1 / 2],
    [
      'tournament',
      'melee',
      {},
      { figures: { needed: { 'rider-on-rider': 6 } } },
      'unhorsed',
      2 / 6,
    ],
    [
      'kriegspiel',
      'battle',
      { odds: '1:1', tactic: 'blitzkrieg' },
      { combat: { table: { '1:1': { blitzkrieg: { standfast: 'EX' } } } } },
      'EX',
      2 / 6,
    ],
    [
      'field-of-battle',
      'rally',
      { leadershipDie: 'D8', 'rally.enemy': 'near' },
      { tables: { sheet: { rally: { 'enemy-near': 0 } } } },
      'rallies',
      28 / 64,
    ],
  ])('follows a house rule of %s', (ruleset, question, terms, options, words, chance) => {
    expect(chanceOf(ask(ruleset, question, terms, options), words)).toEqual(near(chance));
  });

  it.each([
    ['battle', {}, 'Battle has no dice'],
    [{ ...arsouf, id: 'constructor' }, {}, 'actionOdds'],
    ['arsouf', { attacker: 'knight' }, 'Did you mean "knights"?'],
    ['arsouf', { attacker: 'knights' }, 'Invalid term "defender": it is missing'],
    ['arsouf', { attacker: 'knights', defender: 'infantry' }, 'the moslems have no infantry'],
    ['arsouf', { attacker: 'baggage', defender: 'saladin', charge: true }, 'baggage cannot charge'],
    ['siege', { engine: 'ram-1', target: 'A1' }, 'ram-1 reaches G7, H7'],
    ['tournament', { attacker: 'on-foot', squares: 2 }, 'only a rider can charge'],
    [
      'field-of-battle',
      { firer: 'infantry', target: 'infantry', range: 2, 'firer.cover': 9 },
      'Invalid term "firer.cover"',
    ],
    ['objective-zones', { zone: 'C', attackers: 'veteran' }, 'such as veteran:20'],
    ['siege', 'fight', 'expected an object'],
  ])('refuses case %#', (ruleset, terms, problem) => {
    expect(odds({ ruleset, terms }).left.message).toContain(problem);
  });
});

describe('actionOdds', () => {
  const { siege } = rulesets;
  const units = [
    { id: 'lord', player: 'defender', type: 'leader', at: 'G1' },
    { id: 'guard', player: 'defender', type: 'knight', at: 'G5' },
    { id: 'raider', player: 'attacker', type: 'knight', at: 'H5' },
  ];
  const state = orThrow(siege.setup({ position: { units } }, 1));
  const attack = { type: 'attack', player: 'attacker', unit: 'raider', target: 'g5' };

  it('gives each result with its chance, its changes and an example', () => {
    const { action, always, results } = orThrow(actionOdds(siege, state, attack));
    expect(action).toBe('Attack G5 with raider.');
    expect(always).toEqual(['spent: [] → ["raider"]']);
    expect(results.map(({ probability }) => probability)).toEqual([near(4 / 6), near(2 / 6)]);
    expect(results[0].changes).toContain('toAct: ["attacker"] → ["defender"]');
    expect(results.map(({ example }) => /wins|fails/.exec(example[0])[0])).toEqual([
      'wins',
      'fails',
    ]);
  });

  it('shows only the part of a list that changes', () => {
    const spent = orThrow(
      siege.setup(
        {
          position: { units: [...units, { ...units[2], id: 'first', at: 'I5' }], spent: ['first'] },
        },
        1,
      ),
    );
    expect(orThrow(actionOdds(siege, spent, attack)).always).toEqual(['spent: […] → ["raider",…]']);
  });

  it("passes on the ruleset's refusal", () => {
    expect(actionOdds(siege, state, { ...attack, target: 'G1' }).left.code).toBe('not-adjacent');
    expect(actionOdds(siege, state, null).left.code).toBe('invalid-action');
  });
});

it("gives an answer that is the caller's to change", () => {
  const rally = () => ask('field-of-battle', 'rally', { leadershipDie: 'D8' });
  const [note] = rally().provenance;
  const before = { ...note };
  note.note = '';
  expect(rally().provenance[0]).toEqual(before);
});
