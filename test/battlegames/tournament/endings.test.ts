import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import {
  act,
  challenge,
  choice,
  course,
  jousters,
  knight,
  melee,
  morning,
  refusal,
  ROLL,
  seen,
  start,
  step,
  win,
} from './positions.js';

const LAST_BLOW = { type: 'attack', player: 'red', unit: 'r1', target: 'C5' };
const COURTESY = { optionalRules: { 'courtesy-joust': true } };
const FOUR = { players: 4 };
const RED_WINS = { winners: ['red'], reason: 'last-team-standing' };

const resign = (state, player) => act(state, { type: 'resign', player });

describe('the end of the melee', () => {
  it('§3 the last team in the lists wins, and a lone survivor is the champion', () => {
    const { state, events } = step(melee(['r1 C4', 'b C5']), LAST_BLOW, [6, 1]);
    expect(seen(state)).toMatchObject({ result: RED_WINS, champion: 'r1' });
    expect(events.map(tournament.describe)).toContain('R1 is the supreme champion.');
    expect(tournament.metrics(state)).toMatchObject({ redLosses: 0, blueLosses: 1, margin: 1 });
  });

  it('§3 an attacker can lose the game by his own attack', () => {
    expect(act(melee(['r1 C4', 'b C5']), LAST_BLOW, [1, 6]).result.winners).toEqual(['blue']);
  });

  it('§3 among four, the others play on when one has lost his last knight', () => {
    const state = act(melee(['r1 C4', 'b C5', 'g A2'], {}, FOUR), LAST_BLOW, [1, 6]);
    expect(seen(state)).toMatchObject({ result: null, toAct: ['blue'] });
  });

  it('§3 the turn limit draws the game, in the melee or in a joust that never ends', () => {
    const drawn = { winners: [], reason: 'turn-limit' };
    const state = melee(['r A2', 'b J11'], { toMove: 'blue', first: 'red' }, { turnLimit: 1 });
    expect(act(state, { type: 'end-phase', player: 'blue' }).result).toEqual(drawn);
    expect(
      course(morning('knock-out', {}, { turnLimit: 1 }), ['helm', 'helm'], [1, 2]).state.result,
    ).toEqual(drawn);
  });
});

describe('the courtesy joust', () => {
  const won = (options) =>
    act(melee(['r1 C4', 'R2 A2', 'r3 A4', 'b C5'], {}, options), LAST_BLOW, [6, 1]);

  it('§3 without the optional rule, several survivors share the honours', () => {
    expect(seen(won({}))).toMatchObject({ result: RED_WINS, champion: null });
  });

  it('§3 the survivors joust until one is supreme champion, and gain no prowess', () => {
    let state = won(COURTESY);
    expect(seen(state)).toMatchObject({ phase: 'courtesy', result: null, toAct: ['red'] });
    state = win(act(state, challenge(state, 'r1', 'R2')), 'r1');
    expect(refusal(state, challenge(state, 'r3', 'R2'))).toBe('already-jousted');
    state = win(act(state, challenge(state, 'r3', 'r1')), 'r3');
    expect(seen(state)).toMatchObject({ result: RED_WINS, champion: 'r3' });
    expect(knight(state, 'r3').prowess).toBe(1);
  });

  it('§3 a champion who wins his title in the last turn is named', () => {
    const options = { ...COURTESY, turnLimit: 1 };
    const state = act(melee(['r1 C4', 'R2 A2', 'b C5'], {}, options), LAST_BLOW, [6, 1]);
    const { events } = course(act(state, challenge(state, 'r1', 'R2')), ['body', 'sweep'], [6, 1]);
    expect(events).toContainEqual({ type: 'champion-named', unit: 'r1' });
  });

  it('§3 neither declining, resigning nor the turn limit can cost the win', () => {
    const state = won({ ...COURTESY, turnLimit: 1 });
    const jousting = act(state, challenge(state, 'r1', 'R2'));
    expect(act(state, { type: 'pass', player: 'red' }).result).toEqual(RED_WINS);
    expect(resign(jousting, 'red').result).toEqual(RED_WINS);
    expect(course(jousting, ['helm', 'helm'], [1, 2]).state.result).toEqual(RED_WINS);
  });
});

describe('a resignation', () => {
  it('§3 between two gives the other the game', () => {
    expect(resign(start(), 'red').result).toEqual({ winners: ['blue'], reason: 'resignation' });
  });

  it('§3 among four withdraws two knights, and the last player left wins', () => {
    const state = resign(start(FOUR), 'red');
    expect(seen(state)).toMatchObject({ result: null, contenders: ['blue', 'green', 'yellow'] });
    expect(seen(state).units).toHaveLength(6);
    expect(refusal(state, { type: 'resign', player: 'red' })).toBe('out-of-the-game');
    expect(['yellow', 'blue'].reduce(resign, state).result.winners).toEqual(['green']);
  });

  it('§5 of one of two tied throwers lets the other begin', () => {
    const tied = act(start(FOUR), ROLL, [6, 1, 6, 1]);
    expect(seen(resign(tied, 'red'), 'green').decision).toEqual({ kind: 'challenge' });
  });

  it('§5 of the holder opens the challenge afresh', () => {
    const before = morning('challenge', {}, FOUR);
    const state = resign(
      win(act(before, challenge(before, 'france', 'england')), 'england'),
      'yellow',
    );
    expect(tournament.legalActions(state, 'red')).toEqual(
      ['hungary', 'portugal'].map((id) => challenge(state, 'flanders', id)),
    );
  });

  it('§5 of the whole far side lets the first challenge go to any knight', () => {
    const state = ['green', 'yellow'].reduce(resign, morning('challenge', {}, FOUR));
    expect(tournament.legalActions(state, 'red')).toHaveLength(2 * 3);
  });

  it('§7 of a jouster gives the opponent a bye, without prowess', () => {
    const before = morning('knock-out', {}, FOUR);
    let state = resign(act(before, choice(before, 'flanders', 'helm')), 'yellow');
    expect(knight(state, 'flanders')).toMatchObject({ type: 'mounted', at: 'C2', prowess: 1 });
    state = ['castile', 'hungary'].reduce(win, state);
    expect(jousters(state)).toEqual(['flanders', 'castile']);
  });

  it('§6 of a bystander leaves a joust and its markers alone', () => {
    const before = morning('knock-out', {}, FOUR);
    const state = act(before, choice(before, 'flanders', 'helm'));
    expect(seen(resign(state, 'blue'), 'red').joust).toEqual(seen(state, 'red').joust);
  });

  it('§8 of the player to move passes play on', () => {
    expect(tournament.toAct(resign(melee(['r A2', 'b C4', 'g E6'], {}, FOUR), 'red'))).toEqual([
      'blue',
    ]);
  });

  it('§3 at any moment leaves a sound game that the others finish', () => {
    for (let actions = 0; actions < 100; actions++) {
      const { state } = tournament.playout(start({ ...FOUR, turnLimit: 50 }), actions, actions);
      const player = tournament.players(state)[actions % 4];
      if (state.result || refusal(state, { type: 'resign', player })) continue;
      const after = resign(state, player);
      const end = tournament.playout(after, 1).state;
      expect([after, end].flatMap(tournament.violations)).toEqual([]);
      expect(end.result.winners).not.toContain(player);
    }
  });
});
