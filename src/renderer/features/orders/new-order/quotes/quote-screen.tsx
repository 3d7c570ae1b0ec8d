import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import { wordLine } from '@shared/catalogue/word-line';
import { formatDay, formatList, formatMoney, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { Page } from '@renderer/entities/shop/page';
import { rich } from '@renderer/lib/language/rich';
import { orderRoute } from '@renderer/lib/navigation/route-to';
import { BackLink } from '@renderer/ui/controls/back-link';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { draftOfQuote, useOrderDraft, type DraftHandle } from '../draft';
import { OrderForm } from '../form/order-form';
import { PlaceButton } from '../placing/place-button';
import { PrintQuoteButton } from './print-quote-button';
import { QUOTES_ROUTE, useDeleteQuote, useQuote } from './quotes-api';
import { SaveQuoteButton } from './save-quote-button';

export default function QuoteScreen(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryView query={useQuote(id)}>
      {(quote) => <QuotePage key={quote._id} quote={quote} />}
    </QueryView>
  );
}

function QuotePage({ quote }: { quote: SavedQuote }): ReactNode {
  const { number, status, order, prices } = quote;
  const handle = useOrderDraft(draftOfQuote(quote));
  const day = formatDay(quote.validUntil);
  const actions = (
    <>
      {handle.isChanged && !order && (
        <Button onClick={handle.discard}>{t('Discard changes')}</Button>
      )}
      <PrintQuoteButton quote={quote} isChanged={handle.isChanged && !order} />
      {!order && <DeleteButton quote={quote} onDeleted={handle.discard} />}
    </>
  );
  return (
    <Page
      title={t('Quote {number}', { number })}
      subtitle={t('Valid until {day}. Last saved by {name}.', { day, name: quote.authorName })}
      above={<BackLink to={QUOTES_ROUTE} />}
      actions={actions}
    >
      {status === 'expired' && (
        <Alert
          type="warning"
          role="note"
          showIcon
          title={t("This quote for {total} has expired, so it is shown at today's prices.", {
            total: formatMoney(prices.totalPrice, prices.currency),
          })}
        />
      )}
      {order && (
        <Alert
          type="success"
          role="note"
          showIcon
          title={rich('This quote has become <link>order #{number}</link>.', {
            number: order.number,
            link: (text) => <Link to={orderRoute(order._id)}>{text}</Link>,
          })}
        />
      )}
      {!order && handle.draft.quote?.revision !== quote.revision && (
        <ChangedMeanwhile quote={quote} handle={handle} />
      )}
      {/* Our own order may be announced before it is answered, and its dialog must stay until then. */}
      {(!order || handle.draft.attempt) && (
        <OrderForm handle={handle}>
          <PlaceButton handle={handle} />
          <SaveQuoteButton
            handle={handle}
            validUntil={status === 'open' ? quote.validUntil : undefined}
          />
        </OrderForm>
      )}
    </Page>
  );
}

function ChangedMeanwhile({
  quote,
  handle,
}: {
  quote: SavedQuote;
  handle: DraftHandle;
}): ReactNode {
  const { _id, revision, prices, authorName } = quote;
  const theirs = prices.lines.map(
    (line) => `${formatNumber(line.quantity)} × ${wordLine(line).label}`,
  );
  return (
    <Alert
      type="warning"
      showIcon
      title={t('{name} has changed this quote since you began. It now comes to {total}.', {
        name: authorName,
        total: formatMoney(prices.totalPrice, prices.currency),
      })}
      description={
        <div className="stack">
          <p dir="auto">{formatList(theirs)}</p>
          <div className="cluster">
            <Button onClick={handle.discard}>{t('Take their version')}</Button>
            <Button onClick={() => handle.change({ quote: { _id, revision } })}>
              {t('Go on with mine')}
            </Button>
          </div>
        </div>
      }
    />
  );
}

function DeleteButton({
  quote,
  onDeleted,
}: {
  quote: SavedQuote;
  onDeleted: () => void;
}): ReactNode {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const remove = useDeleteQuote();
  function leave(): void {
    onDeleted();
    void navigate(QUOTES_ROUTE, { replace: true });
  }
  const ask = (): void =>
    confirm({
      title: t('Delete quote {number}?', { number: quote.number }),
      okText: t('Delete'),
      isDestructive: true,
      onConfirm: () => remove.mutate(quote, { onSuccess: leave }),
    });
  return (
    <Button danger loading={remove.isPending} onClick={ask}>
      {t('Delete')}
    </Button>
  );
}
