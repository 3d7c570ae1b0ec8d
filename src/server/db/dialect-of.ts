import { SqliteIntrospector } from 'kysely';
import type { Database, Reader } from './database';

export const dialectOf = (db: Reader): Database['dialect'] =>
  db.introspection instanceof SqliteIntrospector ? 'sqlite' : 'postgres';
