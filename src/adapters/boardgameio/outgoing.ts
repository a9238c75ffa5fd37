/** A socket.io message: the name of its event, and its arguments. */
export type Packet = [event: string, ...args: unknown[]];

interface State {
  readonly G: unknown;
  readonly ctx: unknown;
}

interface Operation {
  readonly path: string;
}

const numbered = (state: State, _stateID: number) => ({ ...state, _stateID });
const textOf = ({ G, ctx }: State): string => JSON.stringify([G, ctx]);

/**
 * Filters what one client is sent about a match. boardgame.io tells everyone of every move, which
 * counts the secret ones, such as how many units were bought. So a client is sent no log and no
 * message that changes nothing for it, and its state ids count only what it has been sent.
 */
export function discreetSender(): (packet: Packet) => Packet | null {
  let sent = 0;
  let latest = '';

  return (packet) => {
    const [event, matchID, ...args] = packet;
    switch (event) {
      case 'sync': {
        const info = args[0] as { state: State };
        [sent, latest] = [0, textOf(info.state)];
        const state = numbered(info.state, sent);
        return [event, matchID, { ...info, state, initialState: state, log: [] }];
      }
      case 'update': {
        const state = args[0] as State;
        const text = textOf(state);
        if (text === latest) return null;
        latest = text;
        return [event, matchID, numbered(state, ++sent), []];
      }
      case 'patch': {
        const changes = (args[2] as Operation[]).filter(({ path }) => /^\/(G|ctx)\b/.test(path));
        if (changes.length === 0) return null;
        const renumber = { op: 'replace', path: '/_stateID', value: ++sent };
        return [event, matchID, sent - 1, sent, [...changes, renumber], []];
      }
      default:
        return packet;
    }
  };
}
