/** Names the first character that is not plain ASCII, which may be invisible or look like another. */
export function codePointNote(text: string): string {
  const code = /[^ -~]/u.exec(text)?.[0].codePointAt(0);
  if (code === undefined) return '';
  const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  return `it has the character ${name}${code === 0xa0 ? ', a no-break space' : ''}.`;
}
