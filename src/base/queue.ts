export type Queue = <Value>(work: () => Value | Promise<Value>) => Promise<Value>;

/** Each piece of work starts when the one before has ended, however that went. */
export function queue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
