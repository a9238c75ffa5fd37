import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';

/** How long a command has to end by itself, once its input is closed. */
export const PARTING_MILLISECONDS = 500;

/**
 * Runs the command `$1` beside a guard, which waits for the end of descriptor 3 and then kills the
 * whole group. The system closes that descriptor however our thread or process ends, SIGKILL included.
 */
const GUARDED = `
( (read _ <&3; sleep ${PARTING_MILLISECONDS / 1000}; kill -s KILL 0) >/dev/null 2>&1 & )
exec /bin/sh -c "$1" 3<&-`;

/** Launchers put our own command line in these, and it may hold the seed or a server's password. */
const TELLTALES =
  /^(npm_lifecycle_script|npm_config_(argv|call|seed)|npm_package_scripts_.*|SUDO_COMMAND)$/;

const isWindows = process.platform === 'win32';

/** Starts a command in the shell, as a group of processes that cannot outlive this thread. */
export function startCommand(command: string): ChildProcessWithoutNullStreams {
  const kept = Object.entries(process.env).filter(([name]) => !TELLTALES.test(name));
  // Python holds back what it prints to a pipe, which would look like a hang.
  const python = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };
  const env = { ...python, ...Object.fromEntries(kept), SANDTABLE_BOT: '1' };
  if (isWindows) return spawn(command, { env, shell: true, windowsHide: true });
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  return spawn('/bin/sh', ['-c', GUARDED, 'sh', command], {
    env,
    detached: true,
    stdio: [...stdio],
  });
}

/** Kills a command and all that it has started. */
export function killCommand({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawn('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

/** Whether an exit status is the shell's for a program that is not there, or may not be run. */
export function isNotFound(status: number | null): boolean {
  return isWindows ? status === 9009 : status === 126 || status === 127;
}
