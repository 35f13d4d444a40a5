import { FIRST_EDITION } from './1';
import { SECOND_EDITION } from './2';

/**
 * Oldest first. A log replays only with the cards that it was played with, so a released edition never changes:
 * other cards or figures go into a new folder, which is added to the end of this list.
 */
export const EDITION_DATA: readonly { readonly deck: unknown; readonly packs: unknown }[] = [FIRST_EDITION, SECOND_EDITION];
