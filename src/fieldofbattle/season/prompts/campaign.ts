import { required } from '../../../core/errors.js';
import { dieFor } from '../cards/attempts.js';
import { laterSeasons } from '../cards/seasons.js';
import type { Lookups } from '../lookups.js';
import { kindOf } from '../model/names.js';
import { choiceOfSeason } from '../optional.js';
import { carriedDice, unrated, unsurveyed } from '../setup/preparation.js';
import { ask } from './messages.js';
import { offerTo, pieceOf, type Prompts } from './occasion.js';

type Kind =
  | 'survey'
  | 'rosters'
  | 'national-morale'
  | 'season'
  | 'order-roll'
  | 'draw-order'
  | 'campaign-cards'
  | 'held-battle'
  | 'battle-card'
  | 'attempt'
  | 'card-bid'
  | 'opposition'
  | 'plan';

const front = ({ state }: Lookups) => ({ cells: [state.front] });
const destination = (to: string | null) => ({ cells: to === null ? [] : [to] });

/** §11.2 to §11.5 The prompts of a campaign's preparation and of its card play. */
export const CAMPAIGN_PROMPTS: Prompts<Kind> = {
  survey(lookups) {
    const areas = unsurveyed(lookups);
    const area = required(areas[0]);
    const { victoryPoints, density } = required(lookups.state.areas[area]);
    const open = { victoryPoints: victoryPoints === null, density: density === null };
    return ask('survey-area', { area, ...open, left: areas.length }, { cells: [area] });
  },
  rosters(lookups) {
    const { id, die } = required(unrated(lookups));
    const units = lookups.state.units
      .filter(({ command, combatDie }) => command === id && combatDie === null)
      .map((unit) => unit.id);
    const details = { leader: pieceOf(lookups, id), needsDie: die === null, units: units.length };
    return ask('rate-roster', details, { pieces: [id, ...units] });
  },
  'national-morale': (lookups, player) =>
    ask('roll-national-morale', {
      units: lookups.rosterOf(player).length,
      carried: carriedDice(lookups, player),
    }),
  season(lookups) {
    const { turn, front: area } = lookups.state;
    return ask('open-season', { turn, turnLimit: lookups.rules.turnLimit, area }, front(lookups));
  },
  'order-roll': (lookups, player) => ask('buy-for-order', offerTo(lookups, player)),
  'draw-order': (lookups) =>
    ask('choose-card-order', {
      seasons: choiceOfSeason.id in lookups.optionalRules ? laterSeasons(lookups) : [],
    }),
  'campaign-cards'({ state }, player, { afterWeather }) {
    const { holdsBattle } = state.nations[player];
    const left = state.unturned.length;
    return ask('turn-campaign-card', { area: state.front, left, afterWeather, holdsBattle });
  },
  'held-battle': (lookups) =>
    ask('play-held-battle', { area: lookups.state.front }, front(lookups)),
  'battle-card': (lookups) =>
    ask('play-battle-card', { area: lookups.state.front }, front(lookups)),
  attempt(lookups, player, { card }) {
    const trial = { card, die: dieFor(lookups, player, { card, to: null }).die };
    const area = lookups.state.front;
    switch (kindOf(card)) {
      case 'move':
        return ask('try-move', { ...trial, area }, front(lookups));
      case 'battle':
        return ask('try-battle', { ...trial, area }, front(lookups));
      case 'plan':
        return ask('try-plan', trial);
      case 'initiative':
        return ask('try-initiative', trial);
      case 'supply':
        return ask('try-supply', {
          ...trial,
          percent: lookups.rules.tables.supplyPercent,
          winsTies: lookups.termsFor(player).winsTies,
        });
    }
  },
  'card-bid'(lookups, player, { card, to }) {
    const offer = offerTo(lookups, player, dieFor(lookups, player, { card, to }).shift);
    return ask('buy-for-card', { card, to, ...offer }, destination(to));
  },
  opposition({ state }, player, { card, to, die }) {
    const pool = state.nations[player].opposition;
    return ask('choose-opposition', { card, to, die, pool }, destination(to));
  },
  plan: (_lookups, _player, { moved }) =>
    ask(moved.length === 0 ? 'choose-plan' : 'go-on-reorganizing', {}),
};
