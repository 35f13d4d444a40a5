export function encode(text: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const page = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()), { stream: true });
  return Uint8Array.from([...text], (letter) => page.indexOf(letter));
}
