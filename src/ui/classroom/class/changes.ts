import { create } from 'zustand';

/** Goes up whenever any tab has changed a class. */
export const useChanges = create<number>(() => 0);

const noteChange = (): void => useChanges.setState((changes) => changes + 1);

const channel = new BroadcastChannel('paper-battles-classes');
channel.addEventListener('message', noteChange);
// A tablet freezes a tab that is out of sight, and it may then miss a message.
document.addEventListener('visibilitychange', noteChange);

/** Lets every tab know of a write once it is done. */
export async function announced<Value>(write: Promise<Value>): Promise<Value> {
  const written = await write;
  channel.postMessage(null);
  noteChange();
  return written;
}
