import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { ErrorBoundary } from '../shell/ErrorBoundary';

const OpenFile = lazy(() => import('./OpenFile'));

const useOpened = create<{ file: File | null; count: number }>(() => ({ file: null, count: 0 }));

export function openFile(file: File): void {
  useOpened.setState(({ count }) => ({ file, count: count + 1 }));
}

/** A file dropped anywhere opens in a dialog over the page, so that a game in progress is left as it is. */
export function FileDrop(): ReactNode {
  const { file, count } = useOpened();
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const dropped = event.type === 'drop' && event.dataTransfer.files[0];
      if (dropped) openFile(dropped);
    };
    const stop = new AbortController();
    window.addEventListener('dragover', onDrag, stop);
    window.addEventListener('drop', onDrag, stop);
    window.addEventListener('hashchange', close, stop);
    return () => stop.abort();
  }, []);
  return (
    file && (
      <ErrorBoundary key={count}>
        <Suspense>
          <OpenFile file={file} onClose={close} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}

function close(): void {
  useOpened.setState({ file: null });
}
