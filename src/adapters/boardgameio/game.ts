import { isRuleError, orThrow } from '../../core/index.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../../core/index.js';
import { refuse } from '../input.js';
import { turnPlugin, type MoveContext } from './plugin.js';
import { isTable, Referee, type Table } from './referee.js';
import { MOVE } from './shapes.js';
import type { BoardgameIoGame, GameOver, GameSettings, SeatView } from './shapes.js';

const EVENTS = 'endGame endPhase endStage endTurn pass setActivePlayers setPhase setStage';

function gameOver(ruleset: Ruleset, state: BaseState): GameOver | undefined {
  const result = ruleset.result(state);
  if (!result) return undefined;
  const [winner, ...others] = result.winners;
  if (winner === undefined) return { ...result, draw: true };
  if (others.length > 0) return result;
  return { ...result, winner: String(ruleset.players(state).indexOf(winner)) };
}

function assemble(ruleset: Ruleset, settings: GameSettings) {
  const referee = new Referee(ruleset, settings);
  const sizes = [
    undefined,
    ...Object.keys(ruleset.scenarios).map((scenario) => ({ scenario })),
  ].map((setupData) => referee.playersOf(referee.open(setupData)).length);

  function open(setupData: unknown, numPlayers: number): Table {
    const table = referee.open(setupData);
    const players = referee.playersOf(table);
    if (players.length === numPlayers) return table;
    const message = `numPlayers must be ${players.length} (${players.join(', ')}), not ${numPlayers}.`;
    return orThrow(refuse('invalid-setup-data', message));
  }

  function seatsToAct(table: Table): number[] {
    const players = referee.playersOf(table);
    return ruleset.toAct(referee.stateOf(table)).map((player) => players.indexOf(player));
  }

  function legalActions(G: Table | SeatView, seat: number): readonly BaseAction[] {
    const player = (isTable(G) ? referee.playersOf(G) : G.players)[seat];
    if (player === undefined) return [];
    if (isTable(G)) return referee.legalActions(referee.stateOf(G), player);
    if (G.view.viewer !== player) return [];
    return ruleset.legalActions(ruleset.determinize(G.view, 0), player);
  }

  return {
    name: settings.name ?? ruleset.id,
    minPlayers: Math.min(...sizes),
    maxPlayers: Math.max(...sizes),
    disableUndo: true,
    events: Object.fromEntries(EVENTS.split(' ').map((name) => [name, false])),
    plugins: [turnPlugin(seatsToAct)],

    validateSetupData(setupData: unknown, numPlayers: number): string | undefined {
      try {
        open(setupData, numPlayers);
        return undefined;
      } catch (error) {
        if (!isRuleError(error)) throw error;
        return error.message;
      }
    },
    setup: ({ ctx }: { ctx: { numPlayers: number } }, setupData: unknown) =>
      open(setupData, ctx.numPlayers),
    moves: {
      [MOVE]: {
        move: ({ table, playerID }: MoveContext, action: unknown) =>
          referee.act(table, playerID, action),
        client: false,
        redact: true,
        // Counted moves would show in `ctx`.
        noLimit: true,
        // Players who choose at the same time send moves that cross.
        ignoreStaleStateID: true,
      },
    },
    endIf: ({ G }: { G: Table }) => gameOver(ruleset, referee.stateOf(G)),
    playerView: ({ G, playerID }: { G: Table; playerID?: string | null }) =>
      referee.seatView(G, playerID),
    ai: {
      enumerate: (G: Table | SeatView, _ctx: unknown, playerID: string) =>
        legalActions(G, Number(playerID)).map((action) => ({ move: MOVE, args: [action] })),
    },
  };
}

/**
 * Makes a boardgame.io game of a ruleset. A server that runs it needs `guardServer` too. Bad settings
 * are thrown as a refusal.
 */
export function createGame<
  O,
  S extends BaseState,
  A extends BaseAction,
  V extends BaseView,
  E extends BaseEvent,
>(ruleset: Ruleset<O, S, A, V, E>, settings: GameSettings = {}): BoardgameIoGame<V, E> {
  return assemble(ruleset, settings) as unknown as BoardgameIoGame<V, E>;
}
