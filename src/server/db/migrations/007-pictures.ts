import type { ColumnTypes } from './column-types';

export function createGalleries({ text, int, bytes }: ColumnTypes): string[] {
  return [
    `alter table families add column images ${text} not null default '[]'`,

    `create table picture_sources (
      family_id ${text} not null references families (id) on delete cascade,
      key ${text} not null,
      source ${text} not null,
      position ${int} not null,
      product_ids ${text} not null,
      status ${text} not null,
      image ${text},
      attempts ${int} not null default 0,
      due_at ${int},
      problem ${text},
      primary key (family_id, key)
    )`,
    `create index picture_sources_by_key on picture_sources (key)`,
    `create index picture_sources_by_status on picture_sources (status, due_at)`,
    `create index picture_sources_troubled on picture_sources (status) where problem is not null`,
    `create index picture_sources_by_copy on picture_sources (image) where image is not null`,

    `create table unused_pictures (id ${text} primary key not null, since ${int} not null)`,

    `create table import_jobs (
      id ${text} primary key not null,
      author_id ${text} not null unique references users (id) on delete cascade,
      file_name ${text} not null,
      file_size ${int} not null,
      status ${text} not null,
      choices ${text} not null,
      run_id ${text},
      alive_until ${int},
      progress ${text},
      outcome ${text},
      problem ${text},
      expires_at ${int} not null
    )`,
    `create table import_parts (
      job_id ${text} not null references import_jobs (id) on delete cascade,
      position ${int} not null,
      bytes ${bytes} not null,
      primary key (job_id, position)
    )`,
  ];
}
