import { useState, type ReactNode } from 'react';
import { Button, Icon } from '../../kit/Button';
import { lazyDialog } from '../../shell/parts';
import type { Play } from '../play/play';
import { say } from '../words';

const PictureDialog = lazyDialog(() => import('./PictureDialog'));

export function PictureButton({ play }: { play: Play }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (play.map.countries.length === 0) return null;
  return (
    <>
      <Button look="outline" className="picture-button" onClick={() => setOpen(true)}>
        <Icon icon="picture" />
        <span>{say('picture.open')}</span>
      </Button>
      {isOpen && <PictureDialog view={play.view} onClose={() => setOpen(false)} />}
    </>
  );
}
