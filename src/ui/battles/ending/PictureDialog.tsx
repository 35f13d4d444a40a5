import { t } from 'i18next';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Table } from '../../../game/match/table';
import type { BattlesView } from '../../../host/battles/view';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download, safeName } from '../../shell/download';
import { currentLocale } from '../../shell/i18n';
import { useSavedGame } from '../../shell/saved-game';
import { looksOf } from '../board/looks';
import { MapPicture } from '../board/MapPicture';
import { pngOf } from '../board/export-picture';
import { say } from '../words';
import { timeEnded } from './day-played';
import { MAP_WIDTH, paintSheet } from './paint-sheet';
import { verdictInWords } from './result';
import './picture.css';

/** A lesson's picture names pencils only, whatever its seats were called. */
function tableShown({ setup: { table, lesson } }: BattlesView): Table {
  return lesson
    ? { ...table, teamNames: undefined, seats: table.seats.map((seat) => ({ ...seat, name: '' })) }
    : table;
}

async function dayPlayed(id: string | undefined): Promise<string> {
  const time = await timeEnded(id);
  return new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'long' }).format(time);
}

/** Shows the finished sheet as a picture. It is made before Share is pressed, since Safari shares only straight after a tap. */
export default function PictureDialog({ view, onClose }: { view: BattlesView; onClose(): void }): ReactNode {
  const { setup, state, map } = view;
  const table = tableShown(view);
  const saved = useSavedGame();
  const picture = useRef<SVGSVGElement>(null);
  const [made, setMade] = useState<{ file: File; url: string } | null>(null);
  const [problem, setProblem] = useState<'notMade' | 'notShared' | null>(null);

  const make = useEffectEvent(async (): Promise<File> => {
    const game = t('front.title');
    const title = (!setup.lesson && saved?.title) || game;
    const [mapPicture, date] = [picture.current!, await dayPlayed(saved?.id)];
    const png = await pngOf(await paintSheet({ state, table, mapPicture, title, date }));
    return new File([png], safeName(`${title}, ${date}.png`), { type: png.type });
  });
  useEffect(() => {
    const making = make().then((file) => ({ file, url: URL.createObjectURL(file) }));
    making.then(setMade, () => setProblem('notMade'));
    return () =>
      void making.then(
        ({ url }) => URL.revokeObjectURL(url),
        () => undefined,
      );
  }, []);

  const files = made ? [made.file] : [];
  const mayShare = made !== null && 'canShare' in navigator && navigator.canShare({ files });
  const share = (): unknown =>
    navigator
      .share?.({ files })
      .catch(({ name }: Error) => setProblem(name === 'AbortError' ? null : 'notShared'));
  return (
    <Dialog title={say('picture.title')} className="sheet-picture" onClose={onClose}>
      <div hidden>
        <MapPicture
          ref={picture}
          looks={looksOf(map, state.holdings, table)}
          lanes={map.seaLanes}
          width={MAP_WIDTH}
          hasCoast
          hasKey
        />
      </div>
      <div className="sheet-preview">
        {made ? (
          <img src={made.url} alt={verdictInWords(state, table)} />
        ) : (
          !problem && <p className="hand">{t('missing.loading')}</p>
        )}
      </div>
      {problem && <Alert>{say(`picture.${problem}`)}</Alert>}
      <div className="row">
        {mayShare && (
          <Button look="solid" onClick={share}>
            {say('picture.share')}
          </Button>
        )}
        <Button
          look={mayShare ? 'outline' : 'solid'}
          disabled={!made}
          onClick={() => download(made!.file.name, made!.file)}
        >
          {say('picture.save')}
        </Button>
      </div>
    </Dialog>
  );
}
