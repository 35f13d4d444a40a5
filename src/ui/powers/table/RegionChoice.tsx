import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { editionOf } from '../../../game/powers/editions';
import type { PowersView } from '../../../game/powers/view';
import { RegionFace } from '../cards/CardFace';
import { nationCharacter, nationName, regionName } from '../cards/words';
import { regionsWanted } from './draft';

interface Props {
  view: PowersView;
  chosen: readonly string[];
  onChange(regions: string[]): void;
}

export function RegionChoice({ view, chosen, onChange }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { nation, unchosen } = view.players[view.mover]!;
  const { regions } = editionOf(view);
  // One too many lets go of the earliest.
  const toggle = (id: string): void =>
    onChange(
      chosen.includes(id)
        ? chosen.filter((each) => each !== id)
        : [...chosen, id].slice(-regionsWanted(view.stage)),
    );
  return (
    <div className="pw-choice">
      <h2>{nationName(nation)}</h2>
      <p>{nationCharacter(nation)}</p>
      <div className="pw-spread">
        {unchosen.map((id) => (
          <button
            key={id}
            type="button"
            className="pw-held"
            aria-label={t('region.card', { ...regions.get(id), region: regionName(id) })}
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <RegionFace region={regions.get(id)!} />
          </button>
        ))}
      </div>
    </div>
  );
}
