import { create } from 'zustand';

/** The file that is being opened, which the app shows in a dialog over any page. `count` tells a second try from the first. */
export const useOpenedFile = create<{ file: File | null; count: number; isExpected?: boolean }>(() => ({
  file: null,
  count: 0,
}));

/** Has the dialog fetched while a file is being chosen. */
export const expectFile = (): void => useOpenedFile.setState({ isExpected: true });

export function openFile(file: File): void {
  useOpenedFile.setState(({ count }) => ({ file, count: count + 1 }));
}
