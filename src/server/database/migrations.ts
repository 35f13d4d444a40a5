import { Migrator, type Kysely, type Migration } from 'kysely';
import { Refused } from '../refusal';

export interface Tables {
  /** `day` is that of the last change, counted from 1970. */
  rooms: { code: string; day: number };
  /** `body` is JSON. Revision 0 opens the room, and each later one is an event of its host. */
  events: { room: string; revision: number; body: string };
}

/** Run in the order of their names. One that has been released is never changed. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('day', 'integer', (column) => column.notNull())
        .execute();
      await schema.createIndex('rooms_by_day').ifNotExists().on('rooms').column('day').execute();
      await schema
        .createTable('events')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('events_in_order', ['room', 'revision'])
        .execute();
    },
  },
};

/** Servers that start together wait for each other. A database that a later release has migrated is left as it is. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  throw /previously executed migration .+ is missing/.test(String(error))
    ? new Refused('unavailable', "Rooms are off: the server's database is from a later release.")
    : error;
}
