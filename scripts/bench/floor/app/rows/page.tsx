import Sqlite from "better-sqlite3";
import { connection } from "next/server";
import type { ReactNode } from "react";

const ROWS = 20;

const db = new Sqlite(":memory:").exec("CREATE TABLE rows (id INTEGER PRIMARY KEY, name TEXT)");
for (let row = 1; row <= ROWS; row++) db.prepare("INSERT INTO rows (name) VALUES (?)").run(`Row ${row}`);
const all = db.prepare<[], { id: number; name: string }>("SELECT id, name FROM rows");

/** The least that this stack can do for a page: read 20 rows, and list them. */
export default async function Rows(): Promise<ReactNode> {
  await connection();
  return (
    <ul>
      {all.all().map(({ id, name }) => (
        <li key={id}>{name}</li>
      ))}
    </ul>
  );
}
