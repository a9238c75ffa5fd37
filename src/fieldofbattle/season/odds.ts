import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { overlayOptions, type Patch } from '../../core/codec/patch.js';
import { dieSize } from '../../core/dice/ladder.js';
import { orThrow, required } from '../../core/errors.js';
import type { Provenance } from '../../core/ruleset.js';
import { chancesBy, chancesOf, type CombatOdds } from '../../odds/chances.js';
import { question } from '../../odds/question.js';
import { flag, may, needs, refuseQuestion } from '../../odds/terms.js';
import { opponentOf, player } from '../model/names.js';
import { dieText } from '../odds.js';
import { cardKind, season, weather } from './model/names.js';
import { seasonOfBattle } from './ruleset.js';
import { campaignOptionsCodec, type SeasonOfBattleOptions } from './setup/options.js';
import { openCampaign } from './setup/setup.js';

/** A question of combat names its own troops, so its tables are not held against the rosters. */
export function campaignProvenance(options: object): readonly Provenance[] {
  const campaign = orThrow(decode(campaignOptionsCodec, options, 'invalid-options'));
  return openCampaign(campaign).rules.provenance;
}

function campaignAt(options: object, changes: Patch<SeasonOfBattleOptions>) {
  // No question surveys the map or lays out a battle, so a position could refuse those tables as idle.
  const { battlefields: _battlefields, campaignTables, ...rest } = options as SeasonOfBattleOptions;
  const {
    mapCards: _values,
    densityCards: _densities,
    terrainClasses: _classes,
    ...tables
  } = campaignTables ?? {};
  const changed = overlayOptions<SeasonOfBattleOptions>(
    { ...rest, campaignTables: tables },
    changes,
  );
  return orThrow(seasonOfBattle.setup(changed, 1));
}

/** §11.5 */
export const card = question({
  about: 'A commander rolls for a campaign card.',
  example: 'card=supply die=D10 against=D8 weather=bad',
  terms: {
    card: needs('The kind of card.', cardKind),
    die: needs("The commander's Leadership Die, with any Up 1 that he has bought.", dieSize),
    against: needs('The Opposition Die.', dieSize),
    enemyCard: flag("The card is of the enemy's colour."),
    player: may('His side.', player, 'red'),
    front: may('The area of the engagement marker. By default the centre.', c.text),
    to: may(
      'Where a Move card would take the marker. By default the first area next to it.',
      c.text,
    ),
    season: may('The season.', season, 'spring'),
    weather: may('The weather.', weather, 'good'),
  },
  answer(terms, options): CombatOdds {
    const { player: side, front, against } = terms;
    const start = campaignAt(options, {
      armies: { [side]: { commander: { die: terms.die } } },
      position: {
        front,
        season: terms.season,
        weather: terms.weather,
        toMove: side,
        unturned: [`${terms.enemyCard ? opponentOf(side) : side}-${terms.card}`],
        nations: { [opponentOf(side)]: { opposition: [against] } },
      },
    });
    const state = orThrow(seasonOfBattle.apply(start, { type: 'turn-card', player: side }));
    if (terms.to !== undefined && terms.card !== 'move') {
      refuseQuestion('only a Move card has one.', 'to');
    }
    const to =
      terms.card === 'move' ? (terms.to ?? state.rules.map[state.front]?.links[0]) : undefined;
    const view = seasonOfBattle.view(state, side);
    const preview = orThrow(seasonOfBattle.preview(view, { type: 'attempt', player: side, to }));
    if (preview.kind !== 'attempt') throw new Error('Expected the preview of an attempt.');
    return {
      working: [
        `The marker is in ${state.front}${to === undefined ? '' : `, and would move to ${to}`}.`,
        `The commander throws ${dieText(preview)} against ${against}.`,
      ],
      results: chancesOf({ 'He wins the card': required(preview.odds[0]).probability }, 'He fails'),
    };
  },
});

/** §11.61 */
export const engagement = question({
  about: 'The commanders roll to see who attacks in a battle, and with what advantage.',
  example: 'red=D12 blue=D8',
  terms: {
    red: needs("Red's Leadership Die, with any Up 1 that it has bought.", dieSize),
    blue: needs("Blue's, likewise.", dieSize),
  },
  answer({ red, blue }, options): CombatOdds {
    // A side with one point of National Morale cannot buy an Up 1, so the roll follows at once.
    const state = campaignAt(options, {
      armies: {
        red: { commander: { die: red }, nationalMorale: 1 },
        blue: { commander: { die: blue }, nationalMorale: 1 },
      },
      position: { toMove: 'red', unturned: [] },
    });
    const rolls = orThrow(seasonOfBattle.outcomes(state, { type: 'roll', player: 'red' })).map(
      ({ probability, state: next }) => ({ probability, ...required(next.engagement) }),
    );
    return {
      working: [`Red throws ${red} against ${blue}. A tie is thrown again.`],
      results: chancesBy(rolls, ({ attacker }) => `${attacker === 'red' ? 'Red' : 'Blue'} attacks`),
      details: { 'Roll difference': chancesBy(rolls, ({ difference }) => difference) },
    };
  },
});
