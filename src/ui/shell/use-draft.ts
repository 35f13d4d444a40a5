import { useState } from 'react';

type Change<Value> = Value | ((old: Value) => Value);

/** A move in the making: state that is forgotten as soon as the match moves on from `moment`, which only rises. */
export function useDraft<Value>(moment: number, blank: Value): [Value, (change: Change<Value>) => void] {
  const [kept, keep] = useState({ moment, value: blank });
  const valueIn = (draft: typeof kept): Value => (draft.moment === moment ? draft.value : blank);
  const change = (next: Change<Value>): void =>
    keep((old) =>
      // An answer that comes after the match has moved on must not touch the new draft.
      old.moment > moment ? old : { moment, value: next instanceof Function ? next(valueIn(old)) : next },
    );
  return [valueIn(kept), change];
}
