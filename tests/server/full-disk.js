// Loaded into the built command. While the file FULL_WHILE is there, SQLite itself refuses to let the database grow.
import { existsSync } from 'node:fs';
import Database from 'libsql';

const { prepare } = Database.prototype;

Database.prototype.prepare = function (text) {
  const statement = prepare.call(this, text);
  const { run } = statement;
  statement.run = (values) => {
    // A limit below the present size means the present size.
    this.exec(`pragma max_page_count = ${existsSync(process.env.FULL_WHILE) ? 1 : 1e6}`);
    return run.call(statement, values);
  };
  return statement;
};
