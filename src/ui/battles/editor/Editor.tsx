import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRealMap } from '../../../geometry/map';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { PENCILS } from '../../kit/pencils';
import { ZoomButtons } from '../../kit/sheet/ZoomButtons';
import { Hud } from '../../shell/Hud';
import { useMapViewport } from '../board/MapSheet';
import type { MapEntry } from '../gallery/entry';
import { putDown, redo, startEditing, undo, type Edit } from './editing';
import { EditorList } from './EditorList';
import { EditorSheet } from './EditorSheet';
import { NameField } from './NameField';
import { newsInWords, taskInWords } from './news';
import { Tools } from './Tools';
import { useKeeping } from './use-keeping';
import { useShortcuts } from './use-shortcuts';
import './editor.css';

interface Props {
  entry: MapEntry;
  /** Called before `onClose` if the map was changed, with the kept map that it has become. */
  onEdited(entry: MapEntry): void;
  onClose(): void;
}

/** Fills the screen, over the page that asked for it, so that a form underneath stays as it was filled in. */
export default function Editor({ entry: given, onEdited, onClose }: Props): ReactNode {
  const { t } = useTranslation(['maps', 'common']);
  const [entry] = useState(given);
  const [editing, setEditing] = useState(() => startEditing(entry.map));
  const [reached, setReached] = useState<number | null>(null);
  const { map, tool, chosen, past, future, lines } = editing;
  const edit: Edit = (step) => {
    setReached(null);
    setEditing(step(editing));
  };
  const [viewport, frame] = useMapViewport(entry.map, !isRealMap(entry.map));
  const { isKept, notices, finish } = useKeeping(entry, map, (edited) => {
    if (edited) onEdited(edited);
    onClose();
  });
  const escape = (): void => (putDown(editing) === editing ? finish() : edit(putDown));
  const screen = useRef<HTMLDivElement>(null);
  useShortcuts(screen, edit, escape);
  const [news, isMarked] = newsInWords(editing);
  return (
    <Dialog title={t('editor.title')} className="editor" onCancel={escape}>
      {/* React would pass the submitting of a name on to the form that the editor was opened from. */}
      <div ref={screen} className="game" onSubmit={(event) => event.stopPropagation()}>
        {viewport && (
          <EditorSheet
            editing={editing}
            edit={edit}
            viewport={viewport}
            reached={reached}
            underlay={entry.underlay}
          />
        )}
        <Hud
          pencil={PENCILS[0]}
          frame={frame}
          top={
            <>
              {tool === 'name' && chosen !== null ? (
                <NameField editing={editing} edit={edit} country={chosen} />
              ) : (
                <p className="editor-task" role="status">
                  {taskInWords(editing)}
                </p>
              )}
              <Button look="solid" onClick={finish}>
                {t('editor.done')}
              </Button>
            </>
          }
          beside={<EditorList editing={editing} edit={edit} reached={reached} onReach={setReached} />}
          news={isMarked ? <mark>{news}</mark> : news}
          prompt={<Tools editing={editing} edit={edit} />}
          left={
            <>
              <IconButton
                data-repeats
                icon="undo"
                label={t('common:undo.undo')}
                disabled={past.length + lines.length === 0}
                onClick={() => edit(undo)}
              />
              <IconButton
                data-repeats
                icon="redo"
                label={t('common:undo.redo')}
                disabled={future.length === 0}
                onClick={() => edit(redo)}
              />
              <small className="editor-kept" aria-hidden={!isKept}>
                {t(entry.id ? 'editor.copyKept' : 'editor.kept')}
              </small>
            </>
          }
          right={viewport && <ZoomButtons viewport={viewport} />}
          aside={notices}
        />
      </div>
    </Dialog>
  );
}
