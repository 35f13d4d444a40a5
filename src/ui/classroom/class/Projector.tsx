import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { href } from '../../shell/route';

interface Props {
  /** The class's id, or null for a lesson without one. */
  id: string | null;
  title: string;
  subtitle?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** A page that takes the whole width of the wall. */
export function Projector({ id, title, subtitle, actions, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="squared projector stack">
      <div className="row">
        <div className="projector-title">
          <h1>{title}</h1>
          {subtitle}
        </div>
        {actions}
        <a className="button" href={id ? href('class', id) : href('teachers')}>
          {t('kit.back')}
        </a>
      </div>
      {children}
    </main>
  );
}
