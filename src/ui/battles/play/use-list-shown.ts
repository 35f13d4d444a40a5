import { useEffect, useState } from 'react';
import { usePreferences } from '../../shell/preferences';

/**
 * Whether the list of countries is in sight, and a way to say that the keyboard has reached it. It then stays until
 * something else is clicked, since the map makes room for it and should not jump with every Tab.
 */
export function useListShown(): [boolean, () => void] {
  const isPinned = usePreferences((preferences) => preferences.showsList);
  const [isReached, setReached] = useState(false);
  useEffect(() => {
    // A key clicks with no count of clicks.
    const leave = ({ detail }: MouseEvent): void => {
      if (detail > 0 && !document.activeElement?.closest('.country-list')) setReached(false);
    };
    window.addEventListener('click', leave);
    return () => window.removeEventListener('click', leave);
  }, []);
  return [isPinned || isReached, () => setReached(true)];
}
