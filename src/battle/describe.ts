import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { counted, isPreview } from '../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { BattleAction } from './model/actions.js';
import type { BattleEvent, CombatResult } from './model/events.js';
import { opponentOf } from './model/names.js';
import type { BattleView } from './model/view.js';
import { nameOf, nounOf, oneOf, ownerOf, placedName } from './naming.js';

const VERDICTS: Readonly<Record<CombatResult, string>> = {
  'defender-eliminated': 'the defender falls',
  'no-effect': 'no effect',
  'attackers-eliminated': 'the attackers fall',
};

/** What is said of pieces, by a reader who has a view. An event's places are its own, as the view may be later. */
function withNames(item: BattleAction | BattleEvent, view: BattleView): string | null {
  switch (item.type) {
    case 'move': {
      const via = item.path?.slice(0, -1) ?? [];
      const way = via.length > 0 ? ` by way of ${listed(via)}` : '';
      return `${placedName(item.unit, view)} moves to ${item.to}${way}`;
    }
    case 'attack': {
      const attackers = listed(item.attackers.map((id) => placedName(id, view)));
      const enemy = view.units.find(
        ({ at, player }) => at === item.target && player !== item.player,
      );
      const verb = item.attackers.length > 1 ? 'attack' : 'attacks';
      return `${attackers} ${verb} ${enemy ? placedName(enemy.id, view) : item.target}`;
    }
    case 'advance':
      return `${placedName(item.unit, view)} advances into ${item.to}`;

    case 'moved':
      return `${nameOf(item, view)} moved from ${item.from} to ${item.path.at(-1) ?? item.from}`;
    case 'sent-back':
      return `${nameOf(item, view)} went back to ${item.to}, as time ran out`;
    case 'attacked': {
      const { player, target, attack, defence, result } = item;
      const attackers = listed(item.attackers.map((unit) => nameOf({ player, unit }, view)));
      const defender = nameOf({ player: opponentOf(player), unit: item.defender }, view);
      return `${attackers} attacked ${defender} in ${target}, ${attack} against ${defence}: ${VERDICTS[result]}`;
    }
    case 'eliminated':
      return `${ownerOf(item.player)} ${nounOf(item.unitType)} in ${item.at} is eliminated`;
    case 'advanced':
      return `${nameOf(item, view)} advanced from ${item.from} into ${item.to}`;
    default:
      return null;
  }
}

function sentence(item: BattleAction | BattleEvent): string {
  switch (item.type) {
    case 'buy':
      return `${item.player} buys one ${inWords(item.unitType)} unit`;
    case 'place-tile':
      return `${item.player} lays the ${inWords(item.tile)} tile on ${listed(item.hexes)}`;
    case 'deploy':
      return `${item.player} deploys ${oneOf(item.unitType)} in ${item.to}`;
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
      return `${item.player} deployed ${oneOf(item.unitType)} in ${item.at}`;
    case 'terrain-revealed':
      return `the terrain is revealed, with headquarters in ${listed([item.headquarters.red, item.headquarters.blue])}`;
    case 'armies-revealed':
      return `both armies are revealed, with ${counted(item.units.length, 'unit')} on the board`;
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
      return `the ${item.player} ${nounOf(item.unitType)} in ${item.at} is eliminated`;
    case 'advanced':
      return `${item.player} advanced ${item.unit} from ${item.from} into ${item.to}`;
    case 'stalemate-called':
      return `${item.player} called stalemate: the game is drawn after turn ${item.drawAfterTurn}, unless a unit is eliminated`;
    case 'stalemate-lapsed':
      return 'the call of stalemate lapses';
    case 'moves-timed-out':
      return `${item.player}'s time for moves has run out`;
    case 'game-ended':
      return describeResult(item).slice(0, -1);
  }
}

/** An action, an event or a preview in English. With a view, pieces go by their names and not their ids. */
export function describe(
  item: BattleAction | BattleEvent | Parameters<typeof describePreview>[0],
  view?: BattleView,
): string {
  if (isPreview(item)) return describePreview(item, view);
  return `${capitalised((view && withNames(item, view)) ?? sentence(item))}.`;
}
