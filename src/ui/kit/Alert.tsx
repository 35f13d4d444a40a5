import type { ReactNode } from 'react';

/** What went wrong, in the warning colour. A screen reader says it at once. */
export function Alert({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="problem">
      {children}
    </p>
  );
}
