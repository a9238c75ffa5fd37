import { describe, expect, it } from 'vitest';
import { bestBlow } from '../../src/battlegames/arsouf/bot/blows.js';
import { Sketch } from '../../src/battlegames/arsouf/bot/sketch.js';
import { WEIGHTS } from '../../src/battlegames/arsouf/bot/weights.js';
import { arsouf } from '../../src/battlegames/index.js';
import { orThrow } from '../../src/core/index.js';
import { createSearch, heuristic, playMatch, probes, random } from '../../src/tools/bots.js';
import { attack, ended, moved, piece, position, seen } from '../battlegames/arsouf/positions.js';

const search = createSearch({ iterations: 10 });

const endOf = (options, bots, seed = 1) => orThrow(playMatch(arsouf, options, seed, bots)).state;

/** Lets a bot play both sides for as long as a view passes a test. */
function playedWhile(start, bot, goesOn) {
  let state = start;
  for (let seed = 0; !arsouf.result(state) && goesOn(seen(state)); seed++) {
    const [player] = arsouf.toAct(state);
    const [view, actions] = [arsouf.view(state, player), arsouf.legalActions(state, player)];
    state = orThrow(arsouf.apply(state, bot.choose({ ruleset: arsouf, view, actions, seed })));
  }
  return state;
}

describe("Arsouf's heuristic", () => {
  it('beats random in at least 90% of games over both seats', () => {
    const winnerOf = (bots, seed) => endOf({}, bots, seed).result.winners[0];
    const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
      winnerOf([heuristic, random], seed) === 'crusaders',
      winnerOf([random, heuristic], seed) === 'moslems',
    ]);
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(9);
  });

  it('reckons with the odds that the rules give, with a charge, leaders and support', () => {
    const foes = ['mamelukes I9', 'horse-archers H9', 'saladin G9', 'skirmishers J9 wounded'];
    const start = position(['templars I6', 'richard H8', ...foes]);
    const sketch = new Sketch(start, WEIGHTS.crusaders);
    const [templars] = sketch.fighters;
    const cell = sketch.board.find('I8');
    const blow = bestBlow(sketch, templars, cell, sketch.strengthAt(templars, cell));

    const state = ended(moved(start, 'I6', 'I8'));
    const preview = orThrow(arsouf.preview(seen(state), attack(state, 'I6', 'I9')));
    expect(preview.attacker).toMatchObject({ charge: 1, leadership: 2 });
    expect(preview.defender.support).toBe(2);
    expect(blow.defender.piece.id).toBe('I9');
    expect(blow.odds).toEqual(preview.odds);
  });

  it.each(Object.entries(arsouf.scenarios))(
    'crosses the ford without a jam in %s',
    (_, { options }) => {
      const state = playedWhile(
        orThrow(arsouf.setup(options, 1)),
        heuristic,
        ({ turn }) => turn < 6,
      );
      const over = seen(state).units.filter(
        ({ player, at }) => player === 'crusaders' && Number(at.slice(1)) < 19,
      );
      expect(over.length).toBeGreaterThanOrEqual(10);
    },
  );

  it('does not jam the gates of Arsouf with its own escort', () => {
    const state = endOf({}, [heuristic, probes['stand-still']]);
    expect(state.result.reason).toBe('arsouf-reached');
    expect(state.turn).toBeLessThanOrEqual(20);
  });

  it('cuts its way through Moslems who wait at the gates', () => {
    expect(endOf({}, [heuristic, probes.block]).result.reason).toBe('arsouf-reached');
  });
});

describe.each([heuristic, search])("Arsouf's crusaders, played by $name", (bot) => {
  it('march in when they are 14 against 3', () => {
    const column = [
      ...['richard D12', 'templars E11', 'hospitallers C11', 'knights D11', 'knights E12'],
      ...['baggage D13', 'baggage D14', 'baggage D15', 'baggage C14'],
      ...['infantry C12', 'infantry C13', 'infantry E13', 'infantry E14', 'infantry D16'],
    ];
    const foes = ['mamelukes H9', 'horse-archers H10', 'skirmishers I9'];
    const options = { position: { turn: 15, units: [...column, ...foes].map(piece) } };
    const state = endOf(options, [bot, heuristic]);
    expect(state.result.reason).toBe('arsouf-reached');
    expect(state.turn).toBeLessThanOrEqual(15 + 16);
  });
});
