import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Parsed } from '../../../storage/format';
import { parseLink } from '../../../storage/link';
import { Page } from '../../shell/Page';
import { Loading } from '../../shell/parts/Loading';
import { useRetried } from '../../shell/parts/use-retried';
import { goInstead, type ScreenProps } from '../../shell/route';
import { Unreadable } from '../../shell/Unreadable';
import { readItem, type Item } from './kinds';

/** A game takes the link's place in the history, so that a reload comes back to the game as it then stands. */
async function follow(payload: string, signal: AbortSignal): Promise<Parsed<Item>> {
  const document = parseLink(payload);
  const item = document.ok ? await readItem(document.value) : document;
  if (item.ok && 'adopt' in item.value) {
    const route = await item.value.adopt();
    if (!signal.aborted) goInstead(...route);
  }
  return item;
}

export default function OpenLink({ path: [payload = ''] }: ScreenProps): ReactNode {
  const { t } = useTranslation(['common', 'shelf']);
  const [item, gap] = useRetried((signal) => follow(payload, signal), [payload]);
  // A dialog that leads on to another page also closes, which must not undo the move.
  const leave = (): void => {
    if (location.hash.startsWith('#/open/')) goInstead();
  };
  if (item && !item.ok) {
    return (
      <Page title={t('open.title')}>
        <Unreadable failure={item} />
      </Page>
    );
  }
  return (
    <Page title={t('front.title')}>
      {!item && (gap || <Loading />)}
      {item && 'dialog' in item.value && item.value.dialog(leave)}
    </Page>
  );
}
