import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, type Page } from '@playwright/test';
import type { Product, ProductUpdate } from '@shared/api/catalogue/products';
import type { UserInfo } from '@shared/api/people/users';
import type { Order } from '@shared/api/sales/orders';
import { suspectDamage } from '@server/platform/db/sqlite/inspect-sqlite';
import { apiClient, bodyOf } from '../server/api-client';
import { runCommand } from '../server/run-command';
import type { Host } from './hosts';

export const PASSWORD = 'correct horse';
export const ADDRESS = {
  fullName: 'Ann Lee',
  address: '1 Mill Lane',
  city: 'Leeds',
  postalCode: 'LS1 4AB',
  country: 'England',
};

/** One test's shop. It is filled through the API, and looked at through its window. */
export class RunningShop {
  /** Whatever the page threw, or logged as an error or a warning. */
  readonly errors: string[] = [];
  owner!: UserInfo;

  constructor(
    public host: Host,
    private readonly dataDir: string,
  ) {
    this.collectErrors();
  }

  get page(): Page {
    return this.host.page;
  }

  api(user: UserInfo | null = this.owner) {
    return apiClient(this.host.serverUrl, user?.token);
  }

  async setUp(): Promise<void> {
    const admin = { name: 'Olive Owner', email: 'olive@example.com', password: PASSWORD };
    const setup = { token: this.host.setupToken, shop: { name: 'Corner Shop' }, admin };
    this.owner = await bodyOf(this.api(null).post('/api/setup', setup));
  }

  /** Loads a route afresh, as from a bookmark. */
  async goto(route: string): Promise<void> {
    const loaded = this.page.waitForEvent('load');
    // In one step, so that the page cannot go elsewhere in between.
    await this.page.evaluate((address) => {
      history.replaceState(null, '', address);
      location.reload();
    }, `/#${route}`);
    await loaded;
  }

  async gotoAs(user: UserInfo, route: string): Promise<void> {
    await this.host.storeUser(user);
    // Until it is left, the page may hear from the server and store its own user again.
    if (!this.host.app) {
      await this.page.evaluate((info) => {
        addEventListener('pagehide', () => localStorage.setItem('userInfo', info));
      }, JSON.stringify(user));
    }
    await this.goto(route);
  }

  async expectRoute(route: string): Promise<void> {
    await expect(this.page).toHaveURL(`${this.host.appUrl}#${route}`);
  }

  async restart(): Promise<void> {
    this.host = await this.host.restart();
    this.collectErrors();
  }

  /** Carries on in another window of the same app. */
  follow(page: Page): void {
    this.host.page = page;
    this.collectErrors();
  }

  async addProduct(name: string, fields: ProductUpdate = {}): Promise<Product> {
    const { _id } = await bodyOf(this.api().post('/api/products', {}));
    return this.changeProduct({ _id }, { name, price: 20, countInStock: 10, ...fields });
  }

  changeProduct({ _id }: Pick<Product, '_id'>, fields: ProductUpdate): Promise<Product> {
    return bodyOf(this.api().put(`/api/products/${_id}`, fields));
  }

  addCustomer(name = 'Ann'): Promise<UserInfo> {
    const email = `${name.split(' ')[0]?.toLowerCase()}@example.com`;
    return bodyOf(this.api(null).post('/api/users/signup', { name, email, password: PASSWORD }));
  }

  async addOrder(customer: UserInfo, { _id }: Product, quantity = 1): Promise<Order> {
    const order = { orderItems: [{ _id, quantity }], shippingAddress: ADDRESS };
    return (await bodyOf(this.api(customer).post('/api/orders', order))).order;
  }

  /** As if everyone had signed in that long ago. */
  ageSessions(minutes: number): void {
    this.change('update sessions set signed_in_at = signed_in_at - ?', minutes * 60_000);
  }

  numberNextOrder(number: number): void {
    this.change("update counters set value = ? where name = 'order_number'", number - 1);
  }

  /** As a restore on a new computer leaves it: devices on hold, and secrets of an unknown key. */
  arriveOnNewComputer(): void {
    this.change('update devices set is_confirmed = ?', 0);
    const otherKey = "json_set(value, '$[0].keyId', ?, '$[0].tag', '')";
    this.change(`update settings set value = ${otherKey} where name like 'sealed.%'`, 0);
  }

  noteDamage(): void {
    suspectDamage(this.dataDir, 'database disk image is malformed');
  }

  /** Runs `shopdesk import` beside the open shop. */
  async importCatalogue(): Promise<void> {
    const file = `${import.meta.dirname}/../../fixtures/clothes.csv`;
    const location = { dataDir: this.dataDir, databaseUrl: undefined };
    expect(await runCommand(location, ['import', file])).toMatchObject({ exitCode: 0 });
  }

  /**
   * Requests to the path reach the server, but the page sees the connection fail, until the
   * returned function is called. Playwright's own routing does not see the desktop's scheme.
   */
  async loseAnswers(path: string): Promise<() => Promise<void>> {
    const restore = await this.page.evaluateHandle((lostPath) => {
      const { send } = XMLHttpRequest.prototype;
      XMLHttpRequest.prototype.send = function (body) {
        this.addEventListener('load', () => {
          const isLost = new URL(this.responseURL).pathname === lostPath;
          if (isLost) this.dispatchEvent(new ProgressEvent('error'));
        });
        send.call(this, body);
      };
      return () => void (XMLHttpRequest.prototype.send = send);
    }, path);
    return () => restore.evaluate((run) => run());
  }

  private change(statement: string, value: number): void {
    const database = new DatabaseSync(join(this.dataDir, 'shop.sqlite'), { timeout: 5000 });
    database.prepare(statement).run(value);
    database.close();
  }

  private collectErrors(): void {
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => {
      // The browser logs each refusal by the API, and those are part of what is tested.
      const isRefusal =
        message.text().startsWith('Failed to load resource') &&
        message.location().url.includes('/api/');
      const isFault = ['error', 'warning'].includes(message.type());
      if (isFault && !isRefusal) this.errors.push(message.text());
    });
  }
}
