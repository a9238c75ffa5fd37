import { capitalised, either, inWords, listed } from '../../core/english.js';
import type { GameRules } from '../../core/kit/design.js';
import { findById } from '../../core/pieces.js';
import { chanceLines, counted, inLines, routeLine } from '../../core/previews.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import type { HexFields, KitGame } from './fields.js';
import { CombatPhase } from './front.js';
import { figuresOf, type Look } from './lookups.js';
import type { MovePreview } from './movement.js';
import type { AttackPreview } from './odds.js';
import { printed } from './scene.js';

type View = KitGame['view'];

/** `Picton (5-3 infantry)`, or just the id without a view. */
function nameOf(id: string, view?: View): string {
  const unit = view && findById([...view.units, ...view.reinforcements, ...view.eliminated], id);
  if (!unit) return id;
  return `${unit.name ?? id} (${printed(figuresOf(view.tables, unit))} ${inWords(unit.type)})`;
}

const namesOf = (ids: readonly string[], view?: View) => listed(ids.map((id) => nameOf(id, view)));

function describeResult(result: string): string {
  if (result === '--') return 'no effect';
  if (result === 'EX') return 'exchange';
  const side = result.startsWith('A') ? 'attacker' : 'defender';
  if (result.endsWith('E')) return `${side} eliminated`;
  return `${side} retreats ${counted(Number(result[2] ?? 1), 'hex', 'hexes')}`;
}

function previewInWords(preview: MovePreview | AttackPreview): string {
  if (preview.kind === 'move') return routeLine(preview);
  const { attack, defence, shift, odds, chances } = preview;
  const side = shift > 0 ? 'defender' : 'attacker';
  const shifted =
    shift === 0 ? '' : `, shifted ${counted(Math.abs(shift), 'column')} for the ${side}`;
  return inLines(
    `${attack} against ${defence}${shifted}: ${odds}.`,
    ...chanceLines(chances, ({ result }) => capitalised(describeResult(result))),
  );
}

/** English for the kit's actions, events and previews. */
export const describe: NonNullable<GameRules<HexFields, KitGame>['describe']> = {
  enter: ({ unit, to }, view) => `Bring on ${nameOf(unit, view)} in ${to}.`,
  move: ({ unit, to }, view) => `Move ${nameOf(unit, view)} to ${to}.`,
  attack: ({ attackers, targets }, view) =>
    `Attack ${listed(targets)} with ${namesOf(attackers, view)}.`,
  commit: ({ unit, targets }, view) =>
    `Commit ${nameOf(unit, view)} to the attack on ${listed(targets)}.`,
  lose: ({ unit }, view) => `Lose ${nameOf(unit, view)} in the exchange.`,
  retreat: ({ unit, to }, view) => `Retreat ${nameOf(unit, view)} to ${to}.`,
  advance: ({ unit, to }, view) => `Advance ${nameOf(unit, view)} into ${to}.`,
  stay: () => 'Advance no further.',
  'end-phase': () => 'End the phase.',
  resign: () => 'Resign.',

  entered: ({ unit, to }, view) => `${nameOf(unit, view)} arrives in ${to}.`,
  moved: ({ unit, from, to }, view) => `${nameOf(unit, view)} moves from ${from} to ${to}.`,
  fought: ({ attackers, defenders, targets, odds, result }, view) =>
    `${namesOf(attackers, view)} ${attackers.length > 1 ? 'attack' : 'attacks'} ` +
    `${namesOf(defenders, view)} in ${listed(targets)} at ${odds}: ${describeResult(result)}.`,
  eliminated: ({ unit, at, cause }, view) =>
    cause === 'no-retreat'
      ? `${nameOf(unit, view)} cannot retreat from ${at}, and is eliminated.`
      : `${nameOf(unit, view)} is eliminated in ${at} (${inWords(cause)}).`,
  retreated: ({ unit, from, to }, view) => `${nameOf(unit, view)} retreats from ${from} to ${to}.`,
  advanced: ({ unit, from, to }, view) => `${nameOf(unit, view)} advances from ${from} into ${to}.`,
  captured: ({ player, hex }) => `The victory hex ${hex} falls to ${player}.`,

  preview: (preview) => previewInWords(preview as MovePreview | AttackPreview),
};

const ask = /* @__PURE__ */ prompter({
  reinforce: () => 'Bring on your reinforcements, or end the phase to hold them back.',
  move: ({ left }: { left: number }) =>
    left > 0
      ? `Move a unit, or end the phase. You have ${counted(left, 'unit')} yet to move.`
      : 'All your units have moved. End the phase.',
  'may-attack': () => 'Make an attack, or end the phase.',
  'no-attacks': () => 'You have no attack to make. End the phase.',
  'must-attack': ({ units }: { units: string }) => `Make an attack. ${units} must still fight.`,
  commit: ({ hexes }: { hexes: string[] }) =>
    `Commit more units to the attack on ${listed(hexes)}, or make it.`,
  lose: ({ owed }: { owed: number }) =>
    `Choose a unit to lose in the exchange. You owe ${counted(owed, 'attack factor')}.`,
  retreat: ({ units, hexes }: { units: string; hexes: number }) =>
    `Retreat ${units} by ${counted(hexes, 'hex', 'hexes')}.`,
  advance: ({ hexes }: { hexes: string[] }) => `Advance into ${either(hexes)}, or stay.`,
});

function combatPrompt(phase: CombatPhase, view: View): Prompt {
  const { begun } = phase.frame;
  if (begun) {
    return ask(
      'commit',
      { hexes: [...begun.targets] },
      { pieces: begun.attackers, cells: begun.targets },
    );
  }
  const pieces = [...phase.front.keys()];
  if (pieces.length > 0) return ask('must-attack', { units: namesOf(pieces, view) }, { pieces });
  const canAttack = phase.targets().some((cells) => phase.ableAgainst(cells).length > 0);
  return ask(canAttack ? 'may-attack' : 'no-attacks', {});
}

/** What a viewer who is to act must decide. In a frame that is not the kit's it names the frame. */
export function promptFor(look: Look, view: View): Prompt | string {
  const frame = view.stack.at(-1);
  switch (frame?.kind) {
    case 'reinforcement':
      return ask('reinforce', {});
    case 'movement': {
      const left = view.units.filter(
        ({ id, player }) => player === frame.player && !frame.moved.includes(id),
      );
      return ask('move', { left: left.length });
    }
    case 'combat':
      return combatPrompt(new CombatPhase(look(view), frame), view);
    case 'losses':
      return ask(
        'lose',
        { owed: frame.owed },
        { pieces: frame.units.filter((id) => findById(view.units, id)) },
      );
    case 'retreat':
      return ask(
        'retreat',
        { units: namesOf(frame.units, view), hexes: frame.hexes },
        { pieces: frame.units },
      );
    case 'advance':
      return ask('advance', { hexes: [...frame.into] }, { cells: frame.into });
    default:
      return `${capitalised(view.viewer ?? '')} to decide: ${inWords(view.phase)}.`;
  }
}
