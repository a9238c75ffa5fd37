import { required } from '../../../core/errors.js';
import { bid, rollLeadership } from '../leadership.js';

/** §11.73 An officer who is drawn at random takes a sacked commander's place, or a royal one's blame. */
export const commanderFate = bid<'commander-fate'>((referee, { player, shift }, dieOf) => {
  const { game, dice, emit } = referee;
  const lookups = referee.lookups();
  if (rollLeadership(referee, 'fate', player, [dieOf(player, shift), 'D12']).margin > 0) return;
  const { royal } = lookups.rules.sides[player];
  const commander = required(game.leaders.find((one) => one.player === player && one.isCommander));
  const names = lookups.officersOf(player).flatMap(({ id, die }) => (die === null ? [] : id));
  const drawn = names.length > 0 ? dice.draw(names, player, 'new-commander') : null;
  const officer = game.leaders.find(({ id }) => id === drawn);
  if (!royal) {
    commander.die = officer?.die ?? null;
    emit?.({ type: 'officer-sacked', officer: commander.id });
  }
  if (!officer) return;
  officer.die = null;
  emit?.({ type: royal ? 'officer-sacked' : 'officer-promoted', officer: officer.id });
});
