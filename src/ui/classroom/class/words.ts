import i18next from 'i18next';
import { playersAt, type Pairing, type Pupils, type TableResult } from '../../../classroom/class';

export function namesAmong(pupils: Pupils, names: readonly string[]): string {
  return pupils.map((pupil) => names[pupil]).join(', ');
}

export function sideNames(pairing: Pairing, names: readonly string[]): [string, string] {
  const [red, blue] = playersAt(pairing);
  return [namesAmong(red, names), namesAmong(blue, names)];
}

export function verdictText(winner: TableResult['winner']): string {
  return i18next.t(
    winner === null ? 'class:result.draw' : winner === 0 ? 'class:result.red' : 'class:result.blue',
  );
}
