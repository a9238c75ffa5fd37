import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { isPreview } from '../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { BattleAction } from './model/actions.js';
import type { BattleEvent, CombatResult } from './model/events.js';

const VERDICTS: Readonly<Record<CombatResult, string>> = {
  'defender-eliminated': 'the defender falls',
  'no-effect': 'no effect',
  'attackers-eliminated': 'the attackers fall',
};

function sentence(item: BattleAction | BattleEvent): string {
  switch (item.type) {
    case 'buy':
      return `${item.player} buys one ${inWords(item.unitType)} unit`;
    case 'place-tile':
      return `${item.player} lays the ${inWords(item.tile)} tile on ${listed(item.hexes)}`;
    case 'deploy':
      return `${item.player} deploys ${inWords(item.unitType)} in ${item.to}`;
    case 'move':
      return `${item.player} moves ${item.unit} to ${item.to}`;
    case 'attack':
      return `${item.player} attacks ${item.target} with ${listed(item.attackers)}`;
    case 'advance':
      return `${item.player} advances ${item.unit} into ${item.to}`;
    case 'end-phase':
      return `${item.player} ends the phase`;
    case 'call-stalemate':
      return `${item.player} calls stalemate`;
    case 'report-time':
    case 'time-reported':
      return `${item.player} has used ${item.seconds} more seconds`;
    case 'resign':
      return `${item.player} concedes`;

    case 'bought':
      return `${item.player} bought one ${inWords(item.unitType)} unit for ${item.cost} points`;
    case 'tile-placed':
      return `${item.player} laid the ${inWords(item.tile)} tile on ${listed(item.hexes)}`;
    case 'deployed':
      return `${item.player} deployed ${inWords(item.unitType)} in ${item.at}`;
    case 'terrain-revealed':
      return `the terrain is revealed, with headquarters in ${listed([item.headquarters.red, item.headquarters.blue])}`;
    case 'armies-revealed':
      return `the screen is lifted on ${item.units.length} units`;
    case 'phase-began':
      return `turn ${item.turn}: ${item.player}'s ${item.phase} phase begins`;
    case 'moved':
      return `${item.player} moved ${item.unit} from ${item.from} to ${item.path.at(-1) ?? item.from}`;
    case 'sent-back':
      return `${item.player}'s ${item.unit} went back to ${item.to}`;
    case 'revealed':
      return `the ${item.player} unit in ${item.at} is revealed as ${inWords(item.unitType)}`;
    case 'attacked':
      return `${item.player} attacked ${item.target}, ${item.attack} against ${item.defence}: ${VERDICTS[item.result]}`;
    case 'eliminated':
      return `the ${item.player} ${inWords(item.unitType)} in ${item.at} is eliminated`;
    case 'advanced':
      return `${item.player} advanced ${item.unit} from ${item.from} into ${item.to}`;
    case 'stalemate-called':
      return `${item.player} called stalemate: without a loss, turn ${item.drawAfterTurn} is the last`;
    case 'stalemate-lapsed':
      return 'the call of stalemate lapses';
    case 'moves-timed-out':
      return `${item.player}'s time for moves has run out`;
    case 'game-ended':
      return describeResult(item).slice(0, -1);
  }
}

export function describe(
  item: BattleAction | BattleEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  return `${capitalised(sentence(item))}.`;
}
