import { describe, expect, it } from 'vitest';
import { addressOf } from '../../../src/adapters/queue/address.js';
import { startWorker } from '../../../src/adapters/queue/index.js';

describe('the URL of Redis', () => {
  it.each(['rediss://', 'REDISS://', 'Rediss://', ' \trediss://', 'redi\nss://'])(
    'asks for TLS with %j',
    (scheme) => {
      expect(addressOf(`${scheme}:secret@db.example:6380/2\r\n`)).toEqual({
        place: 'db.example:6380',
        options: {
          host: 'db.example',
          port: 6380,
          username: '',
          password: 'secret',
          db: 2,
          tls: { servername: 'db.example' },
        },
      });
    },
  );

  it.each([
    ['redis://a%40b:p%25%2F%3F%23@host', { username: 'a@b', password: 'p%/?#', port: 6379 }],
    ['redis://:two words:@é+@host/', { password: 'two words:@é+', host: 'host' }],
    ['rediss://[::1]:7000/3', { host: '::1', port: 7000, db: 3, tls: {} }],
    ['REDIS://host?db=4&family=6', { db: 4, family: 6 }],
  ])('loses nothing of %s', (url, options) => {
    expect(addressOf(url).options).toMatchObject(options);
  });

  it.each([
    ['secret', /percent-encoded/],
    ['user:secret@host:6379', /starts with redis/],
    ['https://:secret@host', /starts with redis/],
    ['redis+tls://:secret@host', /starts with redis/],
    ['redis://', /percent-encoded/],
    ['redis://:secret/@', /percent-encoded/],
    ['redis://secret:12/3@host', /percent-encoded/],
    ['redis://secret:12?3@host', /percent-encoded/],
    ['redis://secret:12#3@host', /percent-encoded/],
    ['redis://:secret%@host', /percent-encoded/],
    ['redis://secret@host', /colon before the password/],
    ['redis://:secret@host?ssl=true', /For TLS/],
    ['rediss://:secret@host?tls=', /no query but/],
    ['redis://host?password=secret', /no query but/],
    ['redis://host/secret', /number for the database/],
    ['redis://host/1?db=2', /one number for the database/],
  ])('is refused, and not repeated, if it is %s', (url, cause) => {
    expect(() => addressOf(url)).toThrow(cause);
    expect(() => addressOf(url)).not.toThrow(/secret/);
  });

  it('has no default', async () => {
    for (const url of [undefined, '']) {
      expect((await startWorker(url)).left.message).toMatch(/Expected a Redis URL/);
    }
  });
});
