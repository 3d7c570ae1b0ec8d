import type { Printout } from '@shared/desktop/bridge';
import { formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import {
  banknotesOf,
  COMMAND_NAMES,
  commandCode,
  type CommandName,
  type ScanCommand,
} from '@renderer/entities/scanning/command-codes';
import { barsOf } from './layout/bar-patterns';
import type { PaperId } from '@renderer/entities/paper/paper-kinds';
import { Barcode } from './layout/barcode';
import { toDocument } from '@renderer/entities/paper/to-document';

type Entry = [label: string, command: ScanCommand];

const named = (...names: CommandName[]): Entry[] =>
  names.map((name) => [say(COMMAND_NAMES[name]), { name }]);

/** The sheet that lies beside the till, for a scanner to press the counter's buttons. */
export function toCommandSheet(paper: PaperId, currency: string): Printout {
  const groups: Record<string, Entry[]> = {
    [t('Finish a sale')]: named('CASH', 'CARD', 'RECEIPT'),
    [t('Cash received: scan each note, then Pay in cash. With none, the cash is exact')]:
      banknotesOf(currency).map((number) => [
        formatMoney(number, currency),
        { name: 'NOTE', number },
      ]),
    [t('Correct a sale')]: named('BACK', 'ANYWAY', 'CLEAR'),
    [t('When several products share a code')]: [1, 2, 3].map((number) => [
      t('Choice {number}', { number }),
      { name: 'PICK', number },
    ]),
    [t('Kiosk orders')]: named('READY', 'HAND'),
  };
  const sheet = (
    <section className="commands">
      <h1>{t('Counter barcodes')}</h1>
      {Object.entries(groups).map(([heading, entries]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          {entries.map(([label, command]) => (
            <article key={label}>
              <strong>{label}</strong>
              <Barcode bars={barsOf(commandCode(command), 60)} heightMm={11} />
            </article>
          ))}
        </div>
      ))}
    </section>
  );
  return toDocument(t('Counter barcodes'), paper, [{ view: sheet }]);
}
