import { refusal } from '../../src/core/index.js';
import {
  catalogue,
  FULL_STRENGTH,
  opponentOf,
  ORDERS_A_TURN,
  PLAYERS,
  STANCES,
} from './skirmish-model.js';

const d6 = (player, purpose) => ({ sides: 6, player, purpose });

/** Both players' orders, with the first player's on top. */
export function ordersFor(first) {
  return [opponentOf(first), first].map((player) => ({
    kind: 'orders',
    player,
    left: ORDERS_A_TURN,
  }));
}

function changeStrength(game, referee, player, change) {
  const strength = Math.max(0, Math.min(FULL_STRENGTH, game.strength[player] + change));
  if (strength === game.strength[player]) return;
  game.strength[player] = strength;
  referee.emit?.({ type: 'strength-changed', player, strength });
  if (strength === 0) referee.finish([opponentOf(player)], 'rout');
}

function changeCover(game, referee, player, change) {
  game.cover[player] += change;
  referee.emit?.({ type: 'cover-changed', player, cover: game.cover[player] });
}

function volleyOf({ rules }) {
  const hooks = catalogue.hooks(rules.optionalRules);
  const adjusted = (list, usual) => list.reduce((value, hook) => hook(value), usual);
  return {
    dice: adjusted(hooks.volleyDice, rules.table.volley.dice),
    hitOn: adjusted(hooks.hitOn, rules.table.volley.hitOn),
  };
}

/** §2 A lone charge takes the initiative. Otherwise the higher die does, with ties thrown again. */
function initiative({ red, blue }, dice) {
  if (red !== blue) return red === 'charge' ? 'red' : 'blue';
  const [forRed, forBlue] = dice.rollOff(d6('red', 'initiative'), d6('blue', 'initiative'));
  return forRed > forBlue ? 'red' : 'blue';
}

const stances = {
  toAct: (state) => PLAYERS.filter((player) => state.stances[player] === null),
  choices: (_state, player) => STANCES.map((stance) => ({ type: 'choose', player, stance })),
  actions: {
    choose: {
      effect(game, { player, stance }, referee) {
        game.stances[player] = stance;
        referee.emit?.({ type: 'chosen', player, stance });
      },
    },
  },
  resolve(game, referee) {
    const first = initiative(game.stances, referee.dice);
    referee.emit?.({ type: 'revealed', stances: game.stances, first });
    game.stances = { red: null, blue: null };
    game.stack.splice(-1, 1, ...ordersFor(first));
  },
};

/** An action that uses up one order. */
const order = (rules) => ({
  ...rules,
  effect(game, action, referee, frame) {
    frame.left--;
    rules.effect(game, action, referee);
  },
});

const ORDERS = {
  entrench: order({
    effect: (game, { player }, referee) => changeCover(game, referee, player, 1),
  }),
  /** §3 One die: a 5 or 6 wins back a point of strength. */
  rally: order({
    check: (state, { player }) =>
      state.strength[player] < FULL_STRENGTH
        ? null
        : refusal('full-strength', '§3', `${player} has nobody to rally.`, { player }),
    effect(game, { player }, referee) {
      if (referee.dice.roll(d6(player, 'rally')) >= 5) changeStrength(game, referee, player, 1);
    },
  }),
  /** §4 A pool by hits, each of which costs the enemy a point. */
  shoot: order({
    effect(game, { player }, referee) {
      const { dice, hitOn } = volleyOf(referee.read());
      const pool = Array.from({ length: dice }, () => d6(player, 'volley'));
      const hits = referee.dice.pool(pool, (face) => (face >= hitOn ? 1 : 0));
      changeStrength(game, referee, opponentOf(player), -hits);
    },
    preview: (state) => ({ kind: 'volley', ...volleyOf(state) }),
  }),
  /** §5 The enemy reacts before the melee is rolled. */
  strike: order({
    effect(game, { player }) {
      game.stack.push(
        { kind: 'melee', attacker: player, isDodged: false },
        { kind: 'reaction', player: opponentOf(player) },
      );
    },
  }),
  /** §6 A card that is drawn takes effect and leaves the game. */
  draw: order({
    check: ({ deck }) => (deck.length > 0 ? null : refusal('no-cards', '§6', 'No cards are left.')),
    effect(game, { player }, referee) {
      const card = referee.dice.draw(referee.read().deck, player, 'fortune');
      game.deck.splice(game.deck.indexOf(card), 1);
      referee.emit?.({ type: 'drawn', player, card });
      if (card === 'ambush') changeStrength(game, referee, opponentOf(player), -1);
      if (card === 'reinforcements') changeStrength(game, referee, player, 1);
    },
  }),
  'end-phase': { effect: (game) => game.stack.pop() },
};

const REACTIONS = {
  stand: { effect: (game) => game.stack.pop() },
  dodge: {
    check: (state, { player }) =>
      state.cover[player] > 0
        ? null
        : refusal('no-cover', '§5', `${player} has no cover to dodge behind.`, { player }),
    effect(game, { player }, referee) {
      changeCover(game, referee, player, -1);
      game.stack.pop();
      game.stack.at(-1).isDodged = true;
    },
  },
};

const allowedOf = (actions) => (state, player) =>
  Object.keys(actions)
    .map((type) => ({ type, player }))
    .filter((action) => !actions[action.type].check?.(state, action));

export const frames = {
  stances,
  orders: {
    toAct: (_state, { player, left }) => (left > 0 ? [player] : []),
    choices: allowedOf(ORDERS),
    actions: ORDERS,
    resolve: (game) => game.stack.pop(),
  },
  reaction: {
    toAct: (_state, { player }) => [player],
    choices: allowedOf(REACTIONS),
    actions: REACTIONS,
    otherwise: () => refusal('must-react', '§5', 'The strike must be answered first.'),
  },
  /** §5 A pool by sum. A win costs the defender two points. */
  melee: {
    resolve(game, referee, { attacker, isDodged }) {
      const { winOn, dodgedWinOn } = game.rules.table.melee;
      const total = referee.dice.pool([d6(attacker, 'melee'), d6(attacker, 'melee')]);
      game.stack.pop();
      if (total < (isDodged ? dodgedWinOn : winOn)) return;
      changeStrength(game, referee, opponentOf(attacker), -2);
    },
  },
  'end-of-turn': {
    resolve(game, referee) {
      if (game.turn >= game.rules.turnLimit) return referee.finish([], 'turn-limit');
      game.turn++;
      game.stack.push({ kind: 'stances' });
      referee.emit?.({ type: 'turn-began', turn: game.turn });
    },
  },
};
