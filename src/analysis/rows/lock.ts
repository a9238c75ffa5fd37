import { access, constants, open, realpath, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { refuseRows } from './row.js';

/** One run's hold on a rows file. */
export interface Lock {
  /** Where the file is, or will be, with every link followed. */
  readonly place: string;
  release(): Promise<void>;
}

async function placeOf(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  return realpath(path).catch(() => join(folder, basename(path)));
}

/** Its version is pinned, because 1.6.0 crashes Node 20 as it loads. */
const LIBRARY = 'fs-native-extensions';

function tryLock(descriptor: number): boolean {
  try {
    const library = createRequire(import.meta.url)(LIBRARY) as { tryLock: typeof tryLock };
    return library.tryLock(descriptor);
  } catch (error) {
    // Windows reports a held lock so. Any other error is from a system that has no locks to give,
    // where a run relies on seeing that its file has been changed under it.
    return (error as NodeJS.ErrnoException).code !== 'EBUSY';
  }
}

/**
 * Takes a rows file for one run. The lock is the operating system's, so it lasts exactly as long as
 * its process does, however that ends. It is on an empty file beside the rows, since their own file
 * is swapped for another at each new column. A refusal is thrown, and so are the system's errors.
 */
export async function lockRows(path: string): Promise<Lock> {
  const place = await placeOf(path);
  // A finished run can be read from a folder in which no run can write.
  const isReadOnly = await access(dirname(place), constants.W_OK).catch(() => true);
  if (isReadOnly) return { place, release: () => Promise.resolve() };

  const name = `${place}.sandtable-lock`;
  const handle = await open(name, 'a');
  if (!tryLock(handle.fd)) {
    await handle.close();
    refuseRows(path, 'is in use by another run. Wait for it, stop it, or choose another name.');
  }
  const [held, named] = [await handle.stat(), await stat(name).catch(() => null)];
  if (held.ino !== named?.ino) {
    // A run that was just ending has removed the file that was opened.
    await handle.close();
    return lockRows(path);
  }
  const release = async (): Promise<void> => {
    // If the file has to stay, it bars nobody.
    await rm(name).catch(() => undefined);
    await handle.close();
  };
  return { place, release };
}
