import { only } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import {
  fightAssessment,
  fightResult,
  volleysOf,
  type Battalion,
  type FightFacts,
  type Party,
} from '../arithmetic/sector-fight.js';
import { throwVolleys } from '../arithmetic/volleys.js';
import type { Pending, Procedure, Survey } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { catalogue } from '../optional.js';
import { aftermathOfFight } from './aftermath.js';
import { settleZone } from './control.js';
import { inflict } from './losses.js';
import { loseCastings, sendOutside } from './units.js';

type Fights = Pending<'fights'>;

/** The side that does not control the next sector, if both sides have troops in it. */
function attackerOf(survey: Survey, { zone, sectors: [next] }: Fights): Player | undefined {
  if (!next) return undefined;
  const unit = survey.state.units.find((one) => one.sector === next.sector && one.zone === zone);
  return unit && survey.isEngaged(unit)
    ? opponentOf(required(survey.zone(zone).control[next.sector - 1]))
    : undefined;
}

function partyOf(
  units: readonly Unit[],
  supports: readonly Unit[],
  fresh: readonly string[],
): Party {
  const battalions: Battalion[] = [];
  let [supportSections, garrisonSections] = [0, 0];
  for (const { id, arm, grade, castings, place, sections } of units) {
    if (arm === 'infantry') {
      battalions.push({
        grade,
        castings,
        garrison: place === 'garrison',
        fresh: fresh.includes(id),
      });
    }
    garrisonSections += sections;
  }
  for (const { sections } of supports) supportSections += sections;
  return { battalions, supportSections, garrisonSections };
}

function fightIn(survey: Survey, frame: Fights, attacker: Player) {
  const { zone, breached } = frame;
  const { sector, engaged, supports, fresh = [] } = required(frame.sectors[0]);
  const troopsOf = (player: Player) =>
    survey.unitsIn(zone, player).filter((unit) => unit.sector === sector);
  const gunsOf = (player: Player) =>
    supports.map((id) => survey.unit(id)).filter((unit) => unit.player === player);
  const [attackers, defenders] = [troopsOf(attacker), troopsOf(opponentOf(attacker))];
  const facts: FightFacts = {
    zone: survey.plan(zone),
    attackers: partyOf(attackers, gunsOf(attacker), fresh),
    defenders: partyOf(defenders, gunsOf(opponentOf(attacker)), fresh),
    engaged,
    breached,
    repulses: catalogue.hooks(survey.rules.optionalRules).repulses.length > 0,
  };
  return { sector, attackers, defenders, facts };
}

/** Assault C, Assault D: the sectors are fought in order. The side that comes off worse checks morale. */
export const fights: Procedure<'fights'> = {
  toAct(survey, frame) {
    const attacker = attackerOf(survey, frame);
    return attacker ? [attacker] : [];
  },
  orders: {
    roll: {
      candidates: (_survey, player) => only({ type: 'roll', player }),
      effect(umpire, { player }, survey, frame) {
        const { game, dice } = umpire;
        const { tables } = survey.rules;
        const { sector, attackers, defenders, facts } = fightIn(survey, frame, player);
        const enemy = opponentOf(player);
        const hits = throwVolleys(dice, volleysOf(tables, facts, facts.attackers), player, 'melee');
        const answer = throwVolleys(
          dice,
          volleysOf(tables, facts, facts.defenders),
          enemy,
          'melee',
        );
        const result = fightResult(tables, facts, hits, answer);
        frame.sectors.shift();
        umpire.emit?.({
          type: 'sector-fought',
          zone: frame.zone,
          sector,
          attacker: player,
          ...result,
        });

        const beaten = (hits > answer ? defenders : attackers).map(({ id }) => id);
        if (result.outcome === 'repulsed') game.stack.push({ kind: 'repulse', units: beaten });
        else if (result.outcome === 'engaged' && hits !== answer) {
          game.stack.push({ kind: 'morale', units: beaten });
        }
        inflict(game, player, answer, 'melee', attackers);
        if (result.outcome !== 'shattered') return inflict(game, enemy, hits, 'melee', defenders);
        for (const { id } of defenders) loseCastings(umpire, id, Infinity, 'shattered');
      },
      preview(survey, { player }, frame) {
        const { zone } = frame;
        const { facts, ...melee } = fightIn(survey, frame, player);
        const assessment = fightAssessment(survey.rules.tables, facts);
        const aftermath = aftermathOfFight(
          survey,
          { zone, attacker: player, ...melee },
          assessment.odds,
        );
        return { kind: 'sector-fight', zone, sector: melee.sector, ...assessment, aftermath };
      },
    },
  },
  resolve(umpire, { zone, sectors }) {
    if (sectors.shift()) return;
    umpire.game.stack.pop();
    settleZone(umpire, zone);
  },
};

export const repulse: Procedure<'repulse'> = {
  resolve(umpire, { units }) {
    umpire.game.stack.pop();
    for (const id of units) sendOutside(umpire, id, 'repulse');
  },
};
