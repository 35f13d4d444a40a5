/** Text that was copied from a terminal still has the codes that coloured it. */
export function withoutColourCodes(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m/gu, '');
}
