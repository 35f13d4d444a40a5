import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pictureFormatOf, SIGNATURE_BYTES } from '../../geometry/picture/format';
import { parseFile } from '../../storage/file';
import type { Parsed } from '../../storage/format';
import { ImportedMap } from '../battles/gallery/ImportedMap';
import { PicturedMap } from '../battles/picture/PicturedMap';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Loading } from '../shell/parts/Loading';
import { go } from '../shell/route';
import { Unreadable } from '../shell/Unreadable';
import { useLoaded } from '../shell/use-loaded';
import { readItem, type Item } from './shelf/kinds';
import './shelf/shelf.css';

/** Null when the browser cannot read it at all, as with a folder or a file that has since been moved. */
async function read(file: File): Promise<Parsed<Item> | 'picture' | null> {
  const start = await file
    .slice(0, SIGNATURE_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (start && pictureFormatOf(new Uint8Array(start))) return 'picture';
  const document = await parseFile(file).catch(() => null);
  return document?.ok ? readItem(document.value) : document;
}

export default function OpenFile({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { t } = useTranslation('shelf');
  const item = useLoaded(() => read(file), [file], onClose);
  if (item === undefined) return <Loading />;
  if (item === 'picture') return <PicturedMap file={file} onClose={onClose} />;
  if (!item?.ok) {
    if (item?.code === 'foreign') return <ImportedMap file={file} onClose={onClose} />;
    return (
      <Dialog title={file.name} onClose={onClose}>
        {item ? <Unreadable failure={item} /> : <p role="alert">{t('unreadable')}</p>}
      </Dialog>
    );
  }
  if ('dialog' in item.value) return item.value.dialog(onClose);
  const { title, untitled, picture, summary, adopt } = item.value;
  const open = async (): Promise<void> => {
    go(...(await adopt()));
    onClose();
  };
  return (
    <Dialog title={title || untitled} onClose={onClose}>
      <div className="game-face">
        {picture}
        {summary}
      </div>
      <Button look="solid" onClick={open}>
        {t('openGame')}
      </Button>
    </Dialog>
  );
}
