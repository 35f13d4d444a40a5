import { createHash, randomBytes, randomInt } from 'node:crypto';

export const newKey = (): string => randomBytes(18).toString('base64url');

/** Keys are random and long, so a plain hash is as safe as a slow one. */
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** A game's chance: 128 bits that no player can work out from a hand. */
export const newDeal = (): string => randomBytes(16).toString('hex');

export const newSeed = (): number => randomInt(2 ** 31);

export const secureRandom = (): number => randomInt(2 ** 47) / 2 ** 47;
