/** The other end of a connection, without its socket. */
export interface Caller {
  readonly id: string;
  readonly address: string;
  emit(name: string, notice: unknown): void;
  /** A device dials again by itself, and joins afresh. */
  hangUp(): void;
}
