import { z } from 'zod';
import type { Bridge, BridgeCall, Notice } from '@shared/bridge';
import { payLinkPath } from '@shared/links';
import { id, requiredText, text } from '@shared/schemas/fields';
import { emailSchema, userInfoSchema } from '@shared/schemas/users';
import type { ServerAddress } from '../server/server-messages';
import type { SupervisedServer } from '../server/supervise-server';
import type { SessionVault } from '../session-vault';
import type { Printer } from '../window/paper-window';
import { choosePicture, type ShowOpenDialog } from './choose-picture';
import { saveFile, type ShowSaveDialog } from './save-file';
import { fetchTrackingLink } from './tracking-link';

type Answer<Name extends BridgeCall> = Awaited<ReturnType<Bridge[Name]>>;

/** Main's half of the bridge. Arguments come from the page, so they are unknown until checked. */
export type BridgeCalls = {
  [Name in BridgeCall]: (args: unknown[]) => Promise<Answer<Name>>;
};

export interface BridgeDependencies {
  server: Pick<SupervisedServer, 'current' | 'status'>;
  vault: SessionVault;
  showOpenDialog: ShowOpenDialog;
  showSaveDialog: ShowSaveDialog;
  printer: Printer;
  notify: (notice: Notice) => void;
  openExternal: (url: string) => Promise<void>;
}

const NO_ARGUMENTS = z.tuple([]);
const payLinkSchema = z.strictObject({ orderId: id, token: requiredText(1024) });
const fileSchema = z.strictObject({ name: requiredText(), bytes: z.instanceof(Uint8Array) });
const millimetres = z.number().min(10).max(1000);
const printoutSchema = z.strictObject({
  title: requiredText(200),
  html: z.string(),
  page: z.strictObject({ width: millimetres, height: millimetres }),
});
const noticeSchema = z.strictObject({
  title: requiredText(1024),
  body: text(4096),
  route: requiredText(1024).regex(/^\/(?!\/)[^\\]*$/),
});

export function createBridgeCalls(dependencies: BridgeDependencies): BridgeCalls {
  const { server, vault, showOpenDialog, showSaveDialog, printer, notify, openExternal } =
    dependencies;

  async function runningServer(): Promise<ServerAddress> {
    const running = await server.current();
    if (!running) throw new Error('The shop is not running. Try again in a moment.');
    return running;
  }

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
      const { url } = await runningServer();
      await openExternal(new URL(payLinkPath(orderId, token), url).href);
    }),
    openTrackingLink: checked(z.tuple([id]), async (orderId) => {
      const { url } = await runningServer();
      await openExternal(await fetchTrackingLink(url, orderId, vault.load().user?.token));
    }),
    // Encoded, or "?bcc=" in a customer's address would fill in other fields of the message.
    writeEmail: checked(z.tuple([emailSchema]), (address) =>
      openExternal(`mailto:${address.split('@').map(encodeURIComponent).join('@')}`),
    ),
    getSetupToken: checked(NO_ARGUMENTS, async () => (await runningServer()).setupToken),
    getServerStatus: checked(NO_ARGUMENTS, () => server.status()),
  };
}

function checked<Args extends unknown[], Result>(
  schema: z.ZodType<Args>,
  answer: (...args: Args) => Result | Promise<Result>,
): (args: unknown[]) => Promise<Result> {
  return async (args) => {
    const parsed = schema.safeParse(args);
    if (!parsed.success) throw new Error('The arguments of this call are not valid.');
    return answer(...parsed.data);
  };
}
