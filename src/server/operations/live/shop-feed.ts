import { PassThrough, type Readable } from 'node:stream';
import type { ShopTopic } from '@shared/api/operations/live';
import { LIMITS } from '@shared/api/rules/limits';
import { msg } from '@shared/words/phrase';
import { isNote, type Announcement } from '@server/platform/db/announcements';
import { Refusal } from '@server/platform/errors/refusal';
import { sendEvent } from './event-stream';
import type { Hearer, Hearing } from './hearing';
import { Pacer } from './pacer';

/**
 * Each message makes every reader fetch again, so messages keep a gap, which widens with the
 * audience. However busy the shop, that is at most 50 readers a second for ordinary changes and 200
 * for products selling out.
 */
const GAPS = {
  products: (readers: number) => Math.max(2000, readers * 20),
  'sold-out': (readers: number) => Math.max(400, readers * 5),
  users: (readers: number) => readers * 20,
  orders: 250,
};

/** A device that reloads may come back before its old line is seen to be dead. */
const STREAMS_PER_DEVICE = 4;

export interface WatchingDevice {
  id: string;
  isStillPaired(): Promise<boolean>;
}

/** Tells anyone that products or staff have changed, and paired devices that orders have. It says no more. */
export class ShopFeed implements Hearer {
  /** With the address that each came from. */
  readonly #visitors = new Map<PassThrough, string>();
  readonly #devices = new Map<PassThrough, WatchingDevice>();
  readonly #products = new Pacer(() => this.#tellAll(['products']));
  /** So that a customer who is made staff sees it at once. */
  readonly #users = new Pacer(() => this.#tellVisitors(['users']));
  readonly #orders = new Pacer(() => this.#tellDevices(['orders']));

  constructor(private readonly hearing: Hearing) {}

  async openForVisitor(address: string): Promise<Readable> {
    await this.hearing.add(this);
    const fromAddress = [...this.#visitors.values()].filter((other) => other === address).length;
    if (this.#visitors.size >= LIMITS.liveVisitors || fromAddress >= LIMITS.liveVisitorsAtAddress) {
      throw new Refusal(
        'too_many_attempts',
        msg('Too many live connections. Try again in a minute.'),
      );
    }
    return join(this.#visitors, address, ['products']);
  }

  /** However many visitors there are, the store's own devices get in. */
  async openForDevice(device: WatchingDevice): Promise<Readable> {
    await this.hearing.add(this);
    const own = [...this.#devices].filter(([, { id }]) => id === device.id);
    for (const [stream] of own.slice(0, 1 - STREAMS_PER_DEVICE)) stream.end();
    return join(this.#devices, device, ['products', 'orders']);
  }

  hear(announcement: Announcement): void {
    if (isNote(announcement) || announcement === 'views' || announcement === 'delivery') return;
    if (announcement === 'customers') return;
    if (announcement === 'orders') this.#orders.ask(GAPS.orders);
    // Revoking a device is logged, so this is the moment to look.
    else if (announcement === 'activity') this.#dropUnpaired();
    else if (announcement === 'users') this.#users.ask(GAPS.users(this.#visitors.size));
    else this.#products.ask(GAPS[announcement](this.#visitors.size + this.#devices.size));
  }

  beat(): void {
    this.#tellAll([]);
    this.#dropUnpaired();
  }

  close(): void {
    for (const stream of [...this.#visitors.keys(), ...this.#devices.keys()]) stream.end();
  }

  #tellAll(topics: ShopTopic[]): void {
    this.#tellVisitors(topics);
    this.#tellDevices(topics);
  }

  #tellVisitors(topics: ShopTopic[]): void {
    for (const stream of this.#visitors.keys()) sendEvent(stream, { type: 'change', topics });
  }

  #tellDevices(topics: ShopTopic[]): void {
    for (const stream of this.#devices.keys()) sendEvent(stream, { type: 'change', topics });
  }

  #dropUnpaired(): void {
    for (const [stream, device] of this.#devices) {
      // A reader whose stream ends opens another, and so learns where it stands.
      device.isStillPaired().then(
        (isPaired) => isPaired || stream.end(),
        () => stream.end(),
      );
    }
  }
}

function join<Reader>(
  readers: Map<PassThrough, Reader>,
  reader: Reader,
  topics: ShopTopic[],
): Readable {
  const stream = new PassThrough();
  readers.set(stream, reader);
  stream.once('close', () => readers.delete(stream));
  sendEvent(stream, { type: 'change', topics });
  return stream;
}
