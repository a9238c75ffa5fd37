import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { createGame } from '../../../src/adapters/boardgameio/index.js';
import { battle } from '../../../src/battle/index.js';
import { tournament } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { positionOptions } from '../../battle/positions.js';

const { InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

const withRules = (optionalRules) => ({ options: { optionalRules } });
const { position } = positionOptions({ hidden: 'red infantry 0602', foe: 'blue armoured 0609' });
const redsView = (options) => battle.view(orThrow(battle.setup(options, 0)), 'red');

/** What the lobby makes of a client's choice: the refusal, or red's first view. */
function created(settings, setupData) {
  const game = createGame(battle, settings);
  return (
    game.validateSetupData(setupData, 2) ??
    game.playerView({ G: InitializeGame({ game, setupData }).G, playerID: '0' }).view
  );
}

describe('a client of the lobby', () => {
  it('may choose the scenario, and turn optional rules on and off', () => {
    const choice = withRules({ 'Forced-Advance': true, stalemate: false, 'buying-armies': {} });
    const { optionalRules, ...rest } = battle.scenarios['fog-of-war'].options;
    const rules = { 'forced-advance': true, stalemate: false, 'buying-armies': true };
    expect(created({}, { scenario: 'fog-of-war', ...choice })).toEqual(
      redsView({ ...rest, optionalRules: { ...optionalRules, ...rules } }),
    );
  });

  it.each([
    [{ position }, '/position'],
    [{ card: { units: {} } }, '/card'],
    [{ turnLimit: 1 }, '/turnLimit'],
    [{ optionalRules: null }, '/optionalRules'],
    [{ OptionalRules: { stalemate: { turns: 1 } } }, '/OptionalRules'],
    [{ optionalRules: { ' Stalemate': { turns: 1 } } }, '/optionalRules/stalemate'],
  ])('may not set %j unless the host allows it', (options, path) => {
    expect(created({}, { options })).toMatch(new RegExp(`option ${path}\\. .*allowedOptions`));
  });

  it('may set what the host lists, and nothing beside it', () => {
    const settings = { allowedOptions: ['/turnLimit', '/optionalRules/stalemate/turns', '/car'] };
    const options = { turnLimit: 4, optionalRules: { stalemate: { turns: 2 } } };
    expect(created(settings, { options })).toEqual(redsView(options));
    expect(created(settings, { options: { card: {} } })).toContain('/card.');
    expect(created(settings, withRules({ stalemate: { turn: 2 } }))).toContain('stalemate/turn.');
    expect(created({ allowedOptions: 'all' }, { options: { position } })).toEqual(
      redsView({ position }),
    );
  });

  it('chooses the number of players only by the scenario', () => {
    const game = createGame(tournament);
    expect(game.validateSetupData({ scenario: 'four-players' }, 4)).toBeUndefined();
    expect(game.validateSetupData({ options: { players: 4 } }, 4)).toContain('/players');
    expect(game.validateSetupData({}, 4)).toContain('numPlayers must be 2');
    expect(createGame(tournament, { defaults: { options: { players: 4 } } })).toMatchObject({
      minPlayers: 4,
      maxPlayers: 4,
    });
  });
});

describe("the host's defaults", () => {
  const options = { turnLimit: 9, optionalRules: { stalemate: { turns: 3 }, 'fog-of-war': false } };
  const defaults = { scenario: 'napoleonic', options };

  it.each([undefined, null, {}, { options: {} }, withRules({ STALEMATE: true })])(
    'hold for the choice %j',
    (setupData) => {
      expect(created({ defaults }, setupData)).toEqual(
        redsView({ period: 'napoleonic', ...options }),
      );
    },
  );

  it('hold in another scenario', () => {
    expect(created({ defaults }, { scenario: 'basic' })).toEqual(redsView(options));
  });

  it.each([
    [{ Stalemate: false }, '"stalemate" on'],
    [{ stalemate: null }, '"stalemate" on'],
    [{ 'fog-of-war': true }, '"fog-of-war" off'],
  ])('yield to %j only if the host allows it', (rules, message) => {
    expect(created({ defaults }, withRules(rules))).toContain(message);
    const allowedOptions = ['/optionalRules'];
    expect(created({ defaults, allowedOptions }, withRules(rules))).toHaveProperty('viewer');
  });

  it('keep the scenario and rules that hide a position', () => {
    const settings = { defaults: { scenario: 'fog-of-war', options: { position } } };
    expect(created(settings, { scenario: 'Fog-of-War' })).toEqual(created(settings));
    expect(created(settings, { scenario: 'modern' })).toContain('for the scenario "fog-of-war"');
    expect(created(settings, withRules({ 'fog-of-war': false }))).toContain('"fog-of-war" on');
  });

  it('are not quoted in a refusal', () => {
    const settings = { defaults: { options: { position } }, allowedOptions: ['/period'] };
    expect(created(settings, { options: { period: 'napoleonic' } })).toBe(
      "This choice does not suit the host's position.",
    );
    expect(created(settings, { options: { period: 'x' } })).toContain('/period');
  });
});
