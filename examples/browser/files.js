// What a user's game gets for `node:fs`. `bundling.js` has put the file's contents in place of its URL.

export function readFileSync(file, options) {
  if (file?.base64 === undefined) {
    throw new Error(
      `A page cannot read ${file}. Name it as new URL('./FILE', import.meta.url), in full.`,
    );
  }
  const bytes = Uint8Array.from(atob(file.base64), (sign) => sign.charCodeAt(0));
  const decoded = (encoding) => new TextDecoder(encoding).decode(bytes);
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding ? decoded(encoding) : Object.assign(bytes, { toString: decoded });
}

export const readFile = async (file, options) => readFileSync(file, options);

export default { readFile, readFileSync };
