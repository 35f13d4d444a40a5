import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PowersRules } from '../../../game/powers/state';
import { Art } from './Art';
import { ruleBook } from './rule-book';

/** Its headings are of the third level, to go under a dialog's or a section's title. */
export function Rules({ rules: house }: { rules: PowersRules }): ReactNode {
  useTranslation('powers-cards');
  return (
    <div className="powers-rules">
      {ruleBook('screen', house).map(({ title, rules }) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul>
            {rules.map(({ art, title, text }) => (
              <li key={title}>
                <Art id={art} />
                <p>
                  <b>{title}</b> {text}
                </p>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
