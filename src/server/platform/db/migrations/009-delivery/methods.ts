import type { ColumnTypes } from '../column-types';

const METHOD = `'0a0000000000000000000001'`;
const ZONE = `'0a0000000000000000000002'`;

/** As JSON, which is how a setting is stored. */
const setting = (name: string, byDefault: string): string =>
  `coalesce((select value from settings where name = '${name}'), '${byDefault}')`;

/** The flat price for the whole world becomes the first method. */
export const addDeliveryMethods = ({ text, int }: ColumnTypes): string[] => [
  `create table delivery_zones (
    id ${text} primary key,
    terms ${text} not null,
    is_implied ${int} not null
  )`,
  `create table delivery_methods (
    id ${text} primary key,
    zone_id ${text} references delivery_zones (id),
    terms ${text} not null,
    is_sample ${int} not null
  )`,
  `create index delivery_methods_by_zone on delivery_methods (zone_id)`,
  `insert into delivery_zones values (${ZONE},
    '{"name":"","countries":[],"regions":[],"postcodes":[],"isElsewhere":false,"tax":null}', 1)`,
  `insert into delivery_methods values (${METHOD}, ${ZONE},
    '{"name":"","kind":"ship","rates":[{"upToGrams":null,"upToValue":null,"price":'
    || ${setting('shippingPrice', '10')} || '}],"freeAbove":' || ${setting('freeShippingAbove', '200')}
    || ',"minimumOrder":null,"time":"","instructions":"","schedule":null,"allowsPayOnDelivery":false,"isOffered":true}',
    0)`,
  `delete from settings where name in ('shippingPrice', 'freeShippingAbove')`,
  `update orders set delivery_method_id = ${METHOD}, delivery_zone_id = ${ZONE}
    where fulfilment_status in ('open', 'ready') and delivery_kind = 'ship'`,
];
