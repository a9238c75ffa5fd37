import type { RedisOptions } from 'ioredis';
import { isIP } from 'node:net';
import { refuseQueue } from './refusal.js';

/** Where a server is, and how to be let in. */
export interface Address {
  readonly options: RedisOptions;
  /** The host and port. Messages give this, and never the URL, which may hold a password. */
  readonly place: string;
}

/** No part of the URL is quoted, since any part of a malformed one may be the password. */
const refuse = (problem: string): never =>
  refuseQueue(`Expected a Redis URL such as redis://:password@host:6379/0, ${problem}.`);

const UNENCODED = 'with any / ? # or % in the password percent-encoded';

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return refuse(UNENCODED);
  }
}

/** A setting that is not understood is refused, since it may be one that asks for TLS. */
function settingsOf({ pathname, searchParams }: URL): RedisOptions {
  const inPath = /^\/?$/.test(pathname) ? [] : [['db', pathname.slice(1)] as const];
  const settings: { db?: number; family?: number } = {};
  for (const [key, value] of [...inPath, ...searchParams]) {
    if (key !== 'db' && key !== 'family') {
      return refuse(
        'with no query but `db` and `family`. For TLS, start it with rediss:// instead',
      );
    }
    if (!/^\d+$/.test(value) || (settings[key] ?? Number(value)) !== Number(value)) {
      return refuse(`with one number for the ${key === 'db' ? 'database' : 'family'}`);
    }
    settings[key] = Number(value);
  }
  return settings;
}

/** Reads a `redis:` or `rediss:` URL. The client is never shown it, to read in a way of its own. */
export function addressOf(text: string): Address {
  if (!URL.canParse(text)) return refuse(UNENCODED);
  const url = new URL(text);
  if (!/^rediss?:$/.test(url.protocol)) return refuse('which starts with redis:// or rediss://');
  // A stray `/`, `?` or `#` in a password would make a part of it pass for the host.
  if (!url.hostname || url.hash || (url.pathname + url.search).includes('@')) refuse(UNENCODED);
  // Some clients take a lone name for the password, and others drop it.
  if (url.username && !url.password) refuse('with a colon before the password');
  const host = url.hostname.replace(/^\[(.*)\]$/, '$1');
  const options = {
    host,
    port: Number(url.port || 6379),
    username: decoded(url.username),
    password: decoded(url.password),
    ...settingsOf(url),
    ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
  };
  return { options, place: url.host };
}
