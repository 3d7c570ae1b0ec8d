import { z } from 'zod';
import type { BackupBridge } from '@shared/api/operations/backup-terms';
import { emailSchema, userInfoSchema } from '@shared/api/people/users';
import { id, requiredText, text } from '@shared/api/rules/fields';
import { shopSchema } from '@shared/api/store/settings';
import type { Bridge, BridgeCall, Notice, WindowFacts } from '@shared/desktop/bridge';
import type { ComputerBridge } from '@shared/desktop/computer-bridge';
import { payLinkPath } from '@shared/text/links';
import { t } from '@shared/words/say';
import { localeSchema } from '../profile/preferences';
import type { SessionVault } from '../profile/session-vault';
import { callShop } from '../shop/call-shop';
import type { ShopLink } from '../shop/shop-link';
import { checked, NO_ARGUMENTS, printoutSchema, type CallsOf } from '../window/calls/checked-call';
import type { Printer } from '../window/printing/paper-window';
import { choosePicture, type ShowOpenDialog } from './choose-picture';
import { saveFile, type ShowSaveDialog } from './save-file';
import { fetchTrackingLink } from './tracking-link';

export type BridgeCalls = CallsOf<Pick<Bridge, Exclude<BridgeCall, keyof ComputerBridge>>>;

export interface BridgeDependencies {
  shop: ShopLink;
  vault: SessionVault;
  showOpenDialog: ShowOpenDialog;
  showSaveDialog: ShowSaveDialog;
  printer: Printer;
  backups: BackupBridge;
  notify: (notice: Notice) => void;
  followWindow: (facts: WindowFacts) => Promise<void>;
  openExternal: (url: string) => Promise<void>;
}

const payLinkSchema = z.strictObject({ orderId: id, token: requiredText(1024) });
const fileSchema = z.strictObject({ name: requiredText(), bytes: z.instanceof(Uint8Array) });
const noticeSchema = z.strictObject({
  title: requiredText(1024),
  body: text(4096),
  route: requiredText(1024).regex(/^\/(?!\/)[^\\]*$/),
});

const factsSchema = z.strictObject({
  locale: localeSchema,
  role: userInfoSchema.shape.role.nullable(),
  sellsOn: shopSchema.shape.sellsOn
    .extend({ van: z.boolean(), pickup: z.boolean(), invoices: z.boolean() })
    .nullable(),
});

export function createBridgeCalls(dependencies: BridgeDependencies): BridgeCalls {
  const { shop, vault, showOpenDialog, showSaveDialog, printer, backups, notify, openExternal } =
    dependencies;

  return {
    loadSession: checked(NO_ARGUMENTS, () => vault.load()),
    saveSession: checked(z.tuple([userInfoSchema.nullable()]), (user) => vault.save(user)),
    choosePicture: checked(NO_ARGUMENTS, () => choosePicture(showOpenDialog)),
    saveFile: checked(z.tuple([fileSchema]), ({ name, bytes }) =>
      saveFile(showSaveDialog, name, () => bytes),
    ),
    print: checked(z.tuple([printoutSchema]), (printout) => printer.print(printout)),
    savePdf: checked(z.tuple([printoutSchema]), (printout) =>
      saveFile(showSaveDialog, `${printout.title}.pdf`, () => printer.toPdf(printout)),
    ),
    notify: checked(z.tuple([noticeSchema]), notify),
    // The page names an order, never an address, so it cannot make the system open anything else.
    openPayLink: checked(z.tuple([payLinkSchema]), async ({ orderId, token }) => {
      await openExternal(new URL(payLinkPath(orderId, token), await shop.webAddress()).href);
    }),
    openTrackingLink: checked(z.tuple([id, requiredText()]), async (orderId, number) => {
      await openExternal(
        await fetchTrackingLink(shop.send, { orderId, number }, vault.load().user?.token),
      );
    }),
    // Encoded, or "?bcc=" in a customer's address would fill in other fields of the message.
    writeEmail: checked(z.tuple([emailSchema]), (address) =>
      openExternal(`mailto:${address.split('@').map(encodeURIComponent).join('@')}`),
    ),
    saveBackup: checked(NO_ARGUMENTS, () => backups.saveBackup()),
    restoreBackup: checked(z.tuple([requiredText().nullable()]), (name) =>
      backups.restoreBackup(name),
    ),
    chooseSecondFolder: checked(NO_ARGUMENTS, () => backups.chooseSecondFolder()),
    // The token also chooses the backups' second folder, which a page may do only through the dialog.
    getSetupToken: checked(NO_ARGUMENTS, async () => {
      const answer = await callShop(shop.send, {
        method: 'GET',
        path: '/api/shop',
        token: undefined,
      });
      if (!shopSchema.parse(answer).needsSetup) throw new Error(t('This shop is already set up.'));
      return shop.setupToken();
    }),
    getServerStatus: checked(NO_ARGUMENTS, () => shop.status()),
    describeWindow: checked(z.tuple([factsSchema]), dependencies.followWindow),
  };
}
