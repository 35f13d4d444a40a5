import { lackedBy, MDN, POLYFILLS } from './oldest.js';

const { builtins } = MDN.javascript;
const WASM = MDN.webassembly.api;
const OWNERS = { ...MDN.api, ...WASM, ...builtins.Intl, ...builtins, WebAssembly: WASM };

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const memberOf = (owner, name, isStatic) =>
  (isStatic ? own(own(OWNERS, owner), `${name}_static`) : undefined) ?? own(own(OWNERS, owner), name);

/** Which browsers lack a global: '' if none does, and undefined if no browser has such a thing. */
export function globalLackedBy(name) {
  const feature = own(builtins, name) ?? own(MDN.api, name) ?? own(MDN.api.Window, name);
  return feature && lackedBy(feature);
}

/** Likewise for a member of a class or a namespace, after the polyfills. */
export function memberLackedBy(owner, name, isStatic) {
  const family = /^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(owner) ? 'TypedArray' : owner;
  const feature = memberOf(owner, name, isStatic) ?? memberOf(family, name, isStatic);
  return feature && (`${family}.${name}` in POLYFILLS ? '' : lackedBy(feature));
}

/** Every member of every class that the oldest browsers have, and whether it is too new for them, polyfilled or not. */
export function allMembers() {
  return Object.entries(OWNERS)
    .filter(([, owner]) => owner.__compat && !lackedBy(owner))
    .flatMap(([owner, members]) =>
      Object.entries(members)
        .filter(([key]) => /^[a-zA-Z\d]+(_static)?$/.test(key) && key !== owner)
        .map(([key, feature]) => ({
          owner,
          name: key.replace('_static', ''),
          isStatic: key.endsWith('_static'),
          lacking: lackedBy(feature),
        })),
    );
}

/** Globals that are too new for the oldest browsers. */
export function newGlobals() {
  return [builtins, MDN.api, MDN.api.Window].flatMap(Object.keys).filter(globalLackedBy);
}
