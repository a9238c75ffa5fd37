// The least game that has a scene: each side rides along a road, and the first at its end wins.
import { codec as c, defineGame, refusal } from 'sandtable';

const PLAYERS = ['north', 'south'];
const nextOf = ({ steps }, player) => ({ rider: player, goal: `${player}-${steps[player] + 1}` });

export const sceneOf = ({ steps }, terrain = 'clear') => ({
  cells: PLAYERS.flatMap((player, y) =>
    [0, 1, 2, 3].map((x) => ({ id: `${player}-${x}`, at: { x, y }, terrain })),
  ),
  pieces: PLAYERS.map((player) => {
    const step = steps[player];
    return { id: player, player, type: 'cavalry', at: `${player}-${step}`, figures: { step } };
  }),
  fields: [
    { name: 'rider', kind: 'piece' },
    { name: 'goal', kind: 'cell' },
  ],
});

const ride = {
  candidates: (state, player) => [nextOf(state, player)],
  check(state, { player, rider, goal }) {
    const isNext = rider === player && goal === nextOf(state, player).goal;
    return isNext ? null : refusal('too-far', '§1', 'Ride one square.');
  },
  effect(game, { player }, referee) {
    game.stack.pop();
    if (++game.steps[player] === 3) referee.finish([player], 'arrival');
  },
};

export const raceWith = (members) =>
  defineGame({
    id: 'race',
    title: 'Race',
    players: PLAYERS,
    turnLimit: 9,
    scenarios: {},
    fields: {
      options: {},
      state: { steps: c.object({ north: c.integer(0), south: c.integer(0) }) },
      frames: { riding: { player: c.oneOf('player', PLAYERS) } },
      actions: { ride: { rider: c.text, goal: c.text } },
      events: {},
    },
    setup: () => ({ steps: { north: 0, south: 0 } }),
    sequence: () => PLAYERS.map((player) => ({ kind: 'riding', player })),
    frames: { riding: { actions: { ride } } },
    ...members,
  });

export default raceWith({ scene: sceneOf });
