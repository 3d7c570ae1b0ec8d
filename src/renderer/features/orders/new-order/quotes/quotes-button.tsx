import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '@shared/words/say';
import { useCommands } from '@renderer/lib/commands/commands';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { QUOTES_ROUTE, useHasQuotes } from './quotes-api';

/** A shop that has no quotes sees none. */
export function QuotesButton(): ReactNode {
  const navigate = useNavigate();
  const hasQuotes = useHasQuotes();
  const label = t('Quotes');
  useCommands('quotes', hasQuotes ? [{ label, run: () => void navigate(QUOTES_ROUTE) }] : []);
  return hasQuotes && <LinkButton to={QUOTES_ROUTE}>{label}</LinkButton>;
}
