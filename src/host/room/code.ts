import { pick, type Random } from '../../base/random';

/** No two of these look alike, in print or in handwriting, and with no vowels they spell no word. */
const ALPHABET = [...'CDFHJKMNPQRTVWX34679'];
export const CODE_LENGTH = 6;

/** Cyrillic letters that a Russian keyboard gives for ours. */
const LOOKALIKES: Record<string, string> = { С: 'C', Н: 'H', К: 'K', М: 'M', Р: 'P', Т: 'T', Х: 'X' };

export function makeCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(random, ALPHABET)).join('');
}

/** A code as somebody typed it, or null if it cannot be one. */
export function parseCode(typed: string): string | null {
  const letters = [...typed.toUpperCase().replace(/[\s-]/g, '')].map(
    (letter) => LOOKALIKES[letter] ?? letter,
  );
  return letters.length === CODE_LENGTH && letters.every((letter) => ALPHABET.includes(letter))
    ? letters.join('')
    : null;
}
