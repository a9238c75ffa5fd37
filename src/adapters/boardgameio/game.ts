import { isRuleError, orThrow } from '../../core/index.js';
import type { BaseAction, BaseEvent, BaseState, BaseView } from '../../core/index.js';
import type { PromptFacts, Ruleset, Scene, Seed } from '../../core/index.js';
import { refuse } from '../input.js';
import { withScene } from '../scene.js';
import { blindfold } from './bots.js';
import { complain, hostPlugin, isUnguarded, UNGUARDED } from './host.js';
import { Offer, readChoice, type Choice } from './offer.js';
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

/** The message of the refusal that some work throws, if it does. */
function refusalOf(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return error.message;
  }
}

function assemble(ruleset: Ruleset, settings: GameSettings) {
  const offer = new Offer(ruleset, settings);
  const referee = new Referee(ruleset, offer, settings);
  const sizeOf = (choice: Choice) => referee.playersOf(referee.open(choice)).length;
  const sizes = [sizeOf({})];
  for (const scenario of Object.keys(ruleset.scenarios)) {
    refusalOf(() => {
      offer.check({ scenario });
      sizes.push(sizeOf({ scenario }));
    });
  }

  function open(setupData: unknown, numPlayers: number): Table {
    const table = referee.open(readChoice(setupData));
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
    if (isTable(G)) return ruleset.legalActions(referee.stateOf(G), player);
    if (G.view.viewer !== player) return [];
    return ruleset.legalActions(ruleset.determinize(G.view, 0), player);
  }

  function imagine(G: Table | SeatView, playerID: string, seed: Seed): Table {
    const view = isTable(G) ? referee.viewOf(G, playerID) : G.view;
    return { state: ruleset.determinize(view, seed), told: [] };
  }

  return {
    name: settings.name ?? ruleset.id,
    minPlayers: Math.min(...sizes),
    maxPlayers: Math.max(...sizes),
    disableUndo: true,
    events: Object.fromEntries(EVENTS.split(' ').map((name) => [name, false])),
    plugins: [turnPlugin(seatsToAct), hostPlugin],

    validateSetupData(setupData: unknown, numPlayers: number): string | undefined {
      if (isUnguarded(this)) return complain(this).message;
      return refusalOf(() => {
        const choice = readChoice(setupData);
        offer.check(choice);
        offer.checkFit(choice);
        open(choice, numPlayers);
      });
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
    playerView({ G, playerID }: { G: Table; playerID?: string | null }): SeatView {
      if (isUnguarded(this)) return { ...referee.clientsView(G, null), refusal: UNGUARDED };
      return referee.clientsView(G, playerID);
    },
    ai: {
      enumerate(G: Table | SeatView, _ctx: unknown, playerID: string) {
        // A bot calls this as a method of its own.
        blindfold(this, imagine);
        return legalActions(G, Number(playerID)).map((action) => ({ move: MOVE, args: [action] }));
      },
    },
  };
}

/** A ruleset, with the type of its prompts' facts. */
type Prompting<Rules, Facts> = Rules & { promptFacts(view: never): Facts };

/**
 * Makes a boardgame.io game of a ruleset or a toolkit. A server refuses to run its matches without
 * `guardServer`. Bad settings are thrown as a refusal.
 */
export function createGame<
  O,
  S extends BaseState,
  A extends BaseAction,
  V extends BaseView,
  E extends BaseEvent,
  Facts = PromptFacts,
>(
  game:
    | Prompting<Ruleset<O, S, A, V, E>, Facts>
    | { readonly ruleset: Prompting<Ruleset<O, S, A, V, E>, Facts>; scene?(view: V): Scene },
  settings: GameSettings = {},
): BoardgameIoGame<V, E, A, Facts> {
  const ruleset = 'ruleset' in game ? withScene(game) : game;
  return assemble(ruleset, settings) as unknown as BoardgameIoGame<V, E, A, Facts>;
}
