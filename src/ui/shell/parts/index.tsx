import type { ComponentType } from 'react';
import { loadWords } from '../i18n';
import { go } from '../route';
import { useLoaded } from '../use-loaded';
import { Loading } from './Loading';
import { withRetry } from './retry';

type Load<Module> = (signal?: AbortSignal) => Promise<Module>;

/** A part comes with the words, so that no screen has to wait for any once it is shown. */
async function withWords<Module>(load: Load<Module>, signal?: AbortSignal): Promise<Module> {
  const [module] = await Promise.all([load(signal), loadWords()]);
  return module;
}

/** `loadPart(() => import('./x'))`. If it does not come the person is told, and it rejects only once they give up. */
export function loadPart<Module>(load: Load<Module>, signal?: AbortSignal): Promise<Module> {
  return withRetry(() => withWords(load, signal), signal);
}

/** Fetches what nobody has asked for yet, so a failure is left for whoever does. */
export function prefetchPart<Module>(load: Load<Module>): Promise<Module | undefined> {
  return withWords(load).catch(() => undefined);
}

function lazyComponent<Props extends object>(
  load: Load<{ default: ComponentType<Props> }>,
  onGivenUp: (props: Props) => void,
): ComponentType<Props> {
  let known: { default: ComponentType<Props> } | undefined;
  return function Lazy(props) {
    const loaded = useLoaded(
      async (signal) => (known ??= await withWords(load, signal)),
      [],
      () => onGivenUp(props),
    );
    const Part = (loaded ?? known)?.default;
    return Part ? <Part {...props} /> : <Loading />;
  };
}

/** A dialog, or what fills one, that is fetched when it opens. Giving up on it closes it. */
export function lazyDialog<Props extends object>(
  load: Load<{ default: ComponentType<Props> }>,
): ComponentType<Props & { onClose(): void }> {
  return lazyComponent<Props & { onClose(): void }>(load as never, ({ onClose }) => onClose());
}

/** A whole screen that is fetched when it is shown. Giving up on it leads to the front page. */
export function lazyPage<Props extends object>(
  load: Load<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazyComponent(load, () => go());
}
