import { parsePreferences } from '../../storage/preferences';
import { setMuted } from '../kit/sounds';
import { remembered } from './remembered';

export const usePreferences = remembered('paper-battles', parsePreferences);
export const prefer = usePreferences.setState;

usePreferences.subscribe(({ isMuted }) => setMuted(isMuted));
setMuted(usePreferences.getState().isMuted);
