/** Refusals are values with codes, so that each front end can put them in its own words. */
export type Outcome<Value, Code extends string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly code: Code };

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code): { ok: false; code: Code } {
  return { ok: false, code };
}

/** For callers that only make legal moves: a refusal there is a bug. */
export function accepted<Value>(outcome: Outcome<Value, string>): Value {
  if (!outcome.ok) throw new Error(`Refused: ${outcome.code}`);
  return outcome.value;
}
