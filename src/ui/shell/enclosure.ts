import type { ReactNode } from 'react';

/** A document that is no game: it is shown in a dialog of its own, and stored only if that dialog offers to. */
export interface Enclosure {
  dialog(onClose: () => void): ReactNode;
}
