import { useEffect, type ReactNode } from 'react';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { openFile, useOpenedFile } from '../shell/open-file';
import { lazyDialog, prefetchPart } from '../shell/parts';

const OpenFile = lazyDialog(() => import('./OpenFile'));

/** A file dropped or pasted anywhere opens in a dialog over the page, so that a game in progress is left as it is. */
export function FileDrop(): ReactNode {
  const { file, count, isExpected } = useOpenedFile();
  useEffect(() => {
    if (isExpected) void prefetchPart(() => import('./OpenFile'));
  }, [isExpected]);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const dropped = event.type === 'drop' && event.dataTransfer.files[0];
      if (dropped) openFile(dropped);
    };
    const onPaste = ({ defaultPrevented, clipboardData, target }: ClipboardEvent): void => {
      const isTyping = target instanceof Element && target.closest('input, textarea, [contenteditable]');
      const pasted = !defaultPrevented && !isTyping && clipboardData?.files[0];
      if (pasted) openFile(pasted);
    };
    const stop = new AbortController();
    window.addEventListener('dragover', onDrag, stop);
    window.addEventListener('drop', onDrag, stop);
    window.addEventListener('paste', onPaste, stop);
    window.addEventListener('hashchange', close, stop);
    return () => stop.abort();
  }, []);
  return (
    file && (
      <ErrorBoundary key={count}>
        <OpenFile file={file} onClose={close} />
      </ErrorBoundary>
    )
  );
}

function close(): void {
  useOpenedFile.setState({ file: null });
}
