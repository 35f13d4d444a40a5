import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { onLocalChange, readLocal, writeLocal } from '../../storage/local';

/**
 * A store that outlasts a reload where the browser allows it, and otherwise lasts until the page is closed.
 * `parse` is given whatever was stored, or null.
 */
export function remembered<Value>(
  key: string,
  parse: (data: unknown) => Value,
  make: (value: Value) => unknown = (value) => value,
): UseBoundStore<StoreApi<Value>> {
  const store = create<Value>(() => parse(readLocal(key)));
  let isFollowing = false;
  store.subscribe((value) => isFollowing || writeLocal(key, make(value)));
  // Without this, the tab would later write over what another has added.
  onLocalChange(key, () => {
    isFollowing = true;
    store.setState(parse(readLocal(key)));
    isFollowing = false;
  });
  return store;
}
