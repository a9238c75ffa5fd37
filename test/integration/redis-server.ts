import { once } from 'node:events';
import { createServer } from 'node:net';
import { until } from '../cli/sandbox.js';

export const PASSWORD = 'open-sesame';

export const urlAt = (port, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Starts Redis on a free port of the loopback, with a sandbox's `launch`. */
export async function startRedis(launch) {
  const probe = createServer();
  const port = await listening(probe);
  await once(probe.close(), 'close');
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  const server = launch('redis-server', [...flags, '--requirepass', PASSWORD]);
  await until(() => server.output.stdout.includes('Ready to accept'));
  return { server, url: urlAt(port) };
}
