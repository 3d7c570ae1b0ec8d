import type { ReactNode } from 'react';
import { SECTIONS, SHOP_KEY, type Section, type SectionName } from '@shared/desktop/sections';
import { say, t } from '@shared/words/say';
import { withModKey } from '@renderer/lib/commands/use-shortcuts';
import { platform } from '@renderer/lib/platform/current';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import styles from './shortcuts-dialog.module.css';

type Shortcut = [keys: string, meaning: string];

const everywhere = (): Shortcut[] => [
  [withModKey('K'), t('Search or jump to…')],
  [withModKey('P'), t('Print what is open')],
  [withModKey('Z'), t('Undo the last step')],
  [withModKey('/'), t('Keyboard shortcuts')],
];

const inLists = (): Shortcut[] => [
  ['J', t('Next row')],
  ['K', t('Previous row')],
  ['X', t('Tick the row')],
  ['/', t('Search the list')],
  [withModKey('A'), t('Select all that match')],
];

const inNewOrder = (): Shortcut[] => [
  ['N', t('Start a new order, under Orders')],
  ['F6', t('Custom line')],
  [withModKey('↵'), t('Go to payment')],
  [withModKey('S'), t('Save as quote')],
];

const atCounter = (): Shortcut[] => [
  ['F2', t('Pay in cash')],
  ['F3', t('Pay by card')],
  ['F4', t('Part on card')],
  ['F6', t('Free price')],
  ['F7', t('Mark ready')],
  ['F8', t('Hand over')],
  ['F9', t('Print receipt')],
  ['F10', t('Return or exchange')],
];

/** A browser keeps these keys for its tabs. */
function ofGoMenu(sections: SectionName[]): Shortcut[] {
  if (!platform.computer) return [];
  const ofSections = sections.flatMap((name): Shortcut[] => {
    const { key, label }: Section = SECTIONS[name];
    return key ? [[withModKey(key), say(label)]] : [];
  });
  return [...ofSections, [withModKey(SHOP_KEY), t('Shop')], ['F1', t('Manual')]];
}

interface ShortcutsDialogProps {
  /** Those that the user is offered. */
  sections: SectionName[];
  onClose: () => void;
}

export function ShortcutsDialog({ sections, onClose }: ShortcutsDialogProps): ReactNode {
  const groups = [
    { title: t('Everywhere'), shortcuts: everywhere() },
    { title: t('In lists'), shortcuts: inLists() },
    { title: t('Go to'), shortcuts: ofGoMenu(sections) },
    { title: t('New order'), shortcuts: inNewOrder() },
    { title: t('Counter'), shortcuts: sections.includes('counter') ? atCounter() : [] },
  ].filter(({ shortcuts }) => shortcuts.length > 0);

  return (
    <Dialog title={t('Keyboard shortcuts')} width={640} footer={null} centered onCancel={onClose}>
      <div className={styles.groups}>
        {groups.map(({ title, shortcuts }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(([keys, meaning]) => (
                <div key={keys}>
                  <dt>{meaning}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
