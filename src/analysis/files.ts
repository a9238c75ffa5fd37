import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { throwRefusal } from '../core/errors.js';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
};

function refuse(verb: 'read' | 'write', path: string, reason: string): never {
  const message = `Cannot ${verb} ${path}: ${reason}.`;
  return throwRefusal({ code: 'file-failed', message, details: { path, reason } });
}

/** Throws the refusal to write a file. */
export function refuseWriting(path: string, reason: string): never {
  return refuse('write', path, reason);
}

/** Throws the system's error about a file as a refusal. Any other error is thrown on. */
export function refuseFile(verb: 'read' | 'write', path: string, error: unknown): never {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  const missing = `there is no such ${verb === 'read' ? 'file' : 'folder'}`;
  return refuse(verb, path, code === 'ENOENT' ? missing : (REASONS[code] ?? message));
}

/** Writes a file whole or not at all, even if the process is killed. A refusal is thrown. */
export async function writeWhole(path: string, text: string): Promise<void> {
  // The library writes once, and would swap in as much as a full disk took. This writes all or fails.
  const options = { tmpfileCreated: (draft: string) => writeFileSync(draft, text) };
  await writeFileAtomic(path, '', options).catch((error: unknown) =>
    refuseFile('write', path, error),
  );
}
