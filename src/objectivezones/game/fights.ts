import { topFrame } from '../../core/engine/moment.js';
import { required } from '../../core/errors.js';
import {
  fightAssessment,
  fightResult,
  volleysOf,
  type Battalion,
  type FightFacts,
  type Party,
} from '../arithmetic/sector-fight.js';
import { volleysRoll } from '../arithmetic/volleys.js';
import type { FrameOf, FrameRules } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { catalogue } from '../optional.js';
import { aftermathOfFight } from './aftermath.js';
import { settleZone } from './control.js';
import type { Lookups } from './lookups.js';
import { inflict } from './losses.js';
import { loseCastings, sendOutside } from './units.js';

type Fights = FrameOf<'fights'>;

/** The side that does not control the next sector, if both sides have troops in it. */
function attackerOf(lookups: Lookups, { zone, sectors: [next] }: Fights): Player | undefined {
  if (!next) return undefined;
  const unit = lookups.state.units.find((one) => one.sector === next.sector && one.zone === zone);
  return unit && lookups.isEngaged(unit)
    ? opponentOf(required(lookups.zone(zone).control[next.sector - 1]))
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
      const garrison = place === 'garrison';
      battalions.push({ grade, castings, garrison, fresh: fresh.includes(id) });
    }
    garrisonSections += sections;
  }
  for (const { sections } of supports) supportSections += sections;
  return { battalions, supportSections, garrisonSections };
}

/** The next sector's fight: who is in it, and the facts that its dice come from. */
export function fightIn(lookups: Lookups, frame: Fights, attacker: Player) {
  const { zone, breached } = frame;
  const { sector, engaged, supports, fresh = [] } = required(frame.sectors[0]);
  const troopsOf = (player: Player) =>
    lookups.unitsIn(zone, player).filter((unit) => unit.sector === sector);
  const gunsOf = (player: Player) =>
    supports.map((id) => lookups.unit(id)).filter((unit) => unit.player === player);
  const [attackers, defenders] = [troopsOf(attacker), troopsOf(opponentOf(attacker))];
  const facts: FightFacts = {
    zone: lookups.site(zone),
    attackers: partyOf(attackers, gunsOf(attacker), fresh),
    defenders: partyOf(defenders, gunsOf(opponentOf(attacker)), fresh),
    engaged,
    breached,
    repulses: catalogue.hooks(lookups.rules.optionalRules).repulses.length > 0,
  };
  return { zone, sector, attacker, attackers, defenders, facts };
}

/** Assault C, Assault D: the sectors are fought in order. The side that comes off worse checks morale. */
export const fights: FrameRules<'fights'> = {
  toAct(lookups, frame) {
    const attacker = attackerOf(lookups, frame);
    return attacker ? [attacker] : [];
  },
  actions: {
    roll: {
      effect(game, { player }, referee, frame) {
        const { before: lookups, dice, emit } = referee;
        const { tables } = lookups.rules;
        const plain = topFrame(lookups.state) as Fights;
        const { zone, sector, attackers, defenders, facts } = fightIn(lookups, plain, player);
        const enemy = opponentOf(player);
        const hits = volleysRoll(volleysOf(tables, facts, facts.attackers), player, 'melee')(dice);
        const answer = volleysRoll(volleysOf(tables, facts, facts.defenders), enemy, 'melee')(dice);
        const result = fightResult(tables, facts, hits, answer);
        frame.sectors.shift();
        emit?.({ type: 'sector-fought', zone, sector, attacker: player, ...result });

        const beaten = (hits > answer ? defenders : attackers).map(({ id }) => id);
        if (result.outcome === 'repulsed') game.stack.push({ kind: 'repulse', units: beaten });
        else if (result.outcome === 'engaged' && hits !== answer) {
          game.stack.push({ kind: 'morale', units: beaten });
        }
        inflict(game, player, answer, 'melee', attackers);
        if (result.outcome !== 'shattered') return inflict(game, enemy, hits, 'melee', defenders);
        for (const { id } of defenders) loseCastings(referee, id, Infinity, 'shattered');
      },
      preview(lookups, { player }, frame) {
        const { facts, ...melee } = fightIn(lookups, frame, player);
        const assessment = fightAssessment(lookups.rules.tables, facts);
        const aftermath = aftermathOfFight(lookups, melee, assessment.odds);
        const { zone, sector } = melee;
        return { kind: 'sector-fight', zone, sector, ...assessment, aftermath };
      },
    },
  },
  resolve(game, referee, { zone, sectors }) {
    if (sectors.shift()) return;
    game.stack.pop();
    settleZone(referee, zone);
  },
};

export const repulse: FrameRules<'repulse'> = {
  resolve(game, referee, { units }) {
    game.stack.pop();
    for (const id of units) sendOutside(referee, id, 'repulse');
  },
};
