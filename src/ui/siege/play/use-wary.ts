import { useEffect, useState } from 'react';

/** Milliseconds in which a finger that was on its way to Skip still arrives. */
const REACTION_TIME = 700;

/** True just after a show, when Shoot or Rematch has taken the place of its button. Neither can be taken back. */
export function useWary(isShowing: boolean): boolean {
  const [hasShown, setHasShown] = useState(false);
  if (isShowing && !hasShown) setHasShown(true);
  useEffect(() => {
    if (isShowing) return;
    const timer = setTimeout(() => setHasShown(false), REACTION_TIME);
    return () => clearTimeout(timer);
  }, [isShowing]);
  return hasShown && !isShowing;
}
