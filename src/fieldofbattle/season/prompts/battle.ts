import { required } from '../../../core/errors.js';
import { opponentOf } from '../../model/names.js';
import { verdictsOn } from '../aftermath/checks.js';
import { scoutingShift } from '../engagement/positions.js';
import { benefit } from '../engagement/set-up.js';
import { tenthsOf } from '../engagement/strength.js';
import { undrawn } from '../engagement/terrain.js';
import type { Lookups } from '../lookups.js';
import type { Verdict } from '../model/names.js';
import { sketchOf } from '../words/names.js';
import { ask } from './messages.js';
import { offerTo, pieceOf, type Prompts } from './occasion.js';

type Kind =
  | 'engagement'
  | 'set-up-roll'
  | 'off-board'
  | 'operational-initiative'
  | 'battlefield'
  | 'orientation'
  | 'terrain-classes'
  | 'terrain-works'
  | 'strength'
  | 'squares-roll'
  | 'squares-order'
  | 'squares'
  | 'deployment-order'
  | 'entries'
  | 'report'
  | 'commander-fate'
  | 'discretion'
  | 'checks'
  | 'shift-front';

const front = ({ state }: Lookups) => ({ cells: [state.front] });

/** The runs of faces that change something, from the verdict of each face. */
const bandsOf = (verdicts: readonly Verdict[]) =>
  [...new Set(verdicts)]
    .filter((verdict) => verdict !== 'unchanged')
    .map((verdict) => ({
      verdict,
      from: verdicts.indexOf(verdict) + 1,
      to: verdicts.lastIndexOf(verdict) + 1,
    }));

/** §11.6 to §11.9 The prompts of a battle's set-up, of its report and of what follows it. */
export const BATTLE_PROMPTS: Prompts<Kind> = {
  engagement(lookups) {
    const { front: area, areas } = lookups.state;
    const victoryPoints = required(areas[area]?.victoryPoints);
    return ask('open-engagement', { area, victoryPoints }, front(lookups));
  },
  'set-up-roll'(lookups, player) {
    const details = { area: lookups.state.front, ...offerTo(lookups, player) };
    return ask('buy-for-attack', details, front(lookups));
  },
  'off-board': () => ask('roll-off-board', {}),
  'operational-initiative'({ state, engagement }, player) {
    const { initiatives } = state.nations[player];
    return ask('spend-operational-initiative', {
      cards: initiatives.length,
      squares: required(initiatives[0]),
      mayOrient: !engagement.sides[player].orients,
    });
  },
  battlefield(lookups) {
    const { drawn, difference } = lookups.engagement;
    const area = lookups.state.front;
    if (undrawn(lookups).length === 0) {
      const sketches = drawn.map((number) => sketchOf(lookups.rules, number));
      return ask('choose-battlefield', { area, drawn: sketches }, front(lookups));
    }
    const total = benefit(lookups, 'battlefields', difference);
    const details = { density: lookups.densityOf(area), drawn: drawn.length, total };
    return ask('draw-battlefield', details, front(lookups));
  },
  orientation: ({ engagement }) =>
    ask('choose-edge', { battlefield: required(engagement.battlefield) }),
  'terrain-classes'(_lookups, _player, { features }) {
    const feature = required(features[0]);
    return ask('roll-terrain-class', { feature, left: features.length }, { cells: [feature] });
  },
  'terrain-works': (_lookups, _player, { earthworks, removals, definitions }) =>
    ask('prepare-ground', { earthworks, removals, definitions }),
  strength(lookups, player) {
    const tenths = tenthsOf(lookups, player);
    return ask('round-strength', { units: Math.floor(tenths / 10), tenths: tenths % 10 });
  },
  'squares-roll': (lookups, player) =>
    ask('buy-for-squares', offerTo(lookups, player, scoutingShift(lookups, player))),
  'squares-order': ({ engagement: { sides } }, player) =>
    ask('choose-squares-order', {
      own: sides[player].squaresDue,
      enemy: sides[opponentOf(player)].squaresDue,
    }),
  squares: ({ engagement }, player) =>
    ask('mark-square', { left: engagement.sides[player].squaresDue }),
  'deployment-order': () => ask('choose-deployment-order', {}),
  entries(lookups, player) {
    const { command, segments } = required(lookups.engagement.sides[player].offBoard);
    const details = { officer: pieceOf(lookups, command), segments: required(segments) };
    return ask('choose-entry', details, { pieces: [command] });
  },
  report: ({ state, engagement }) =>
    ask('await-report', { area: state.front, attacker: engagement.attacker }),

  'commander-fate'(lookups, player, { shift }) {
    const { royal } = lookups.rules.sides[player];
    const details = { ...offerTo(lookups, player, shift), against: 'D12', royal } as const;
    return ask('buy-for-fate', details, { pieces: [lookups.commanderOf(player).id] });
  },
  discretion: (_lookups, _player, { points }) => ask('assign-points', { points }),
  checks(lookups, player, { queue }) {
    const next = required(queue[0]);
    const piece = pieceOf(lookups, next.id);
    const bands = bandsOf(verdictsOn(lookups, player, next));
    const about = { pieces: [next.id] };
    return next.fate === null
      ? ask('check-leader', { leader: piece, bands }, about)
      : ask('check-unit', { unit: piece, fate: next.fate, bands }, about);
  },
  'shift-front': (lookups) => ask('press-on', { area: lookups.state.front }, front(lookups)),
};
