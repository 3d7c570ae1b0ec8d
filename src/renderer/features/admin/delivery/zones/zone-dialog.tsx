import { Checkbox, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { Zone } from '@shared/api/delivery/zones';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { asText, asYesNo, type FormWords } from '@renderer/entities/edit/field-words';
import { createZone, fetchZone, updateZone } from '../setup-api';
import { useDialogEdit } from '../use-dialog-edit';
import { AreaFields } from './area-fields';
import { areaWords, nameZone, wordTax } from '@renderer/entities/delivery/word-zone';
import { ZoneTaxField } from './zone-tax-field';

type ZoneValues = Omit<Zone, '_id'>;

const NEW_ZONE: ZoneValues = {
  name: '',
  countries: [],
  regions: [],
  postcodes: [],
  isElsewhere: false,
  tax: null,
};

const zoneWords = (): FormWords<ZoneValues> => ({
  name: asText(t('Name')),
  ...areaWords(),
  isElsewhere: asYesNo(t('Everywhere else')),
  tax: { label: t('Tax'), show: wordTax },
});

/** Without a zone, it adds one. */
export function ZoneDialog({ zone, onClose }: { zone?: Zone; onClose: () => void }): ReactNode {
  const { edit, refusal } = useDialogEdit<ZoneValues>({
    name: nameZone(zone ?? NEW_ZONE),
    words: zoneWords(),
    opened: zone ?? NEW_ZONE,
    id: zone?._id,
    fetch: fetchZone,
    create: createZone,
    update: updateZone,
    onSaved: onClose,
  });
  return (
    <EditDialog
      edit={edit}
      name="zone"
      title={zone ? t('Edit zone') : t('Add a zone')}
      okText={t('Save')}
      onCancel={onClose}
    >
      <Form.Item name="name" label={t('{label} (optional)', { label: t('Name') })}>
        <Input maxLength={LIMITS.nameLength} autoFocus />
      </Form.Item>
      <AreaFields />
      <Form.Item
        name="isElsewhere"
        valuePropName="checked"
        extra={t('Leaves out every address that a narrower zone ships to.')}
      >
        <Checkbox>{t('Everywhere else')}</Checkbox>
      </Form.Item>
      <Form.Item name="tax" label={t('Tax')}>
        <ZoneTaxField />
      </Form.Item>
      {refusal}
    </EditDialog>
  );
}
