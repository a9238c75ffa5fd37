import { readFile, realpath } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { refuseFile } from './files.js';

/** Node does not tell what a module imports. A match in a comment only adds a file to the digest. */
const IMPORT = /\b(?:from|import|require)[\s(]*['"`]([^'"`\n]+)['"`]/g;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|json)$/;
const THIS_PACKAGE = fileURLToPath(new URL('.', import.meta.url));

/** The user's file that an import names. An installed package may differ by platform, so is none. */
function importedFile(importer: string, specifier: string): string | null {
  try {
    const request = specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
    const file = createRequire(importer).resolve(request);
    const isInstalled = /[\\/]node_modules[\\/]/.test(file) || file.startsWith(THIS_PACKAGE);
    return SOURCE_FILE.test(file) && (specifier.startsWith('.') || !isInstalled) ? file : null;
  } catch {
    return null;
  }
}

/** The texts of a module and of the user's files that it imports at any depth. A refusal is thrown. */
export async function moduleTexts(path: string, typed: string): Promise<Map<string, string>> {
  const entry = await realpath(path).catch((error) => refuseFile('read', typed, error));
  const texts = new Map([[entry, '']]);
  for (const file of texts.keys()) {
    const name = file === entry ? typed : file;
    const text = await readFile(file, 'utf8').catch((error) => refuseFile('read', name, error));
    texts.set(file, text.replaceAll('\r\n', '\n'));
    for (const [, specifier = ''] of text.matchAll(IMPORT)) {
      const imported = importedFile(file, specifier);
      if (imported && !texts.has(imported)) texts.set(imported, '');
    }
  }
  return texts;
}
