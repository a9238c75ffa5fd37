import { isRight } from 'fp-ts/lib/Either.js';
import { access, constants, mkdtemp, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { refuseFile, refuseWriting, writeWhole } from '../analysis/files.js';
import { LIMITS } from '../core/limits.js';
import { savedRuleset } from '../core/match/save.js';
import { decodeText } from '../core/text.js';
import { readBytes } from './json-files.js';

/** A kind of file that the command writes, and how to know one by its content. */
export interface FileKind {
  readonly name: string;
  holds(bytes: Uint8Array): boolean;
}

const opensWith = (opening: RegExp) => (bytes: Uint8Array) => {
  const text = decodeText(bytes);
  return isRight(text) && opening.test(text.right);
};

export const SAVE: FileKind = {
  name: 'a saved game',
  holds: (bytes) => isRight(savedRuleset(bytes)),
};

export const PICTURE: FileKind = {
  name: 'an SVG picture',
  holds: opensWith(/^\s*(?:<[?!][^>]*>\s*)*<svg[\s/>]/),
};

/** Any other page of HTML is someone's own work. */
export const REPORT: FileKind = {
  name: 'a Sandtable report',
  holds: opensWith(
    /^<!doctype html>\s<html lang="en"><head>[^]{0,200}content="default-src 'none'; style-src 'unsafe-inline'(?:; img-src data:)?">\s<style>\sbody \{ margin: 0 auto;/,
  ),
};

/** Throws a refusal unless a file can be written, and would replace nothing but one of its kind. */
export async function checkWritable(path: string, kind: FileKind): Promise<void> {
  const refuse = (error: unknown): never => refuseFile('write', path, error);
  const earlier = await stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? null : refuse(error),
  );
  await access(dirname(path), constants.W_OK).catch(refuse);
  if (earlier === null) return;
  if (earlier.isDirectory()) refuseWriting(path, 'it is a folder');
  if (!earlier.isFile()) refuseWriting(path, 'it is not an ordinary file');
  await access(path, constants.W_OK).catch(refuse);
  if (earlier.size > 0 && !kind.holds(await readBytes(path, LIMITS.saveBytes))) {
    refuseWriting(path, `it exists, and is not ${kind.name}. Choose another name, or delete it`);
  }
}

/** Writes a file whole. It checks again, since one may have come during the work. A refusal is thrown. */
export async function writeOutput(path: string, kind: FileKind, text: string): Promise<void> {
  await checkWritable(path, kind);
  await writeWhole(path, text);
}

/** Keeps a file that could not go to `path` in a new temporary folder. Gives its place. */
export async function writeElsewhere(path: string, text: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sandtable-')).catch((error: unknown) =>
    refuseFile('write', tmpdir(), error),
  );
  const place = join(folder, basename(path));
  await writeWhole(place, text);
  return place;
}
