import { Button, Form, Input, Select, type FormRule } from 'antd';
import { useState, type ReactNode } from 'react';
import { isUsedIn } from '@shared/addresses/address-fields';
import { countryName } from '@shared/addresses/country-names';
import { countryOfRegion, regionName, regionsOf } from '@shared/addresses/regions';
import type { Area } from '@shared/api/delivery/zones';
import { isSame } from '@shared/api/rules/edited-fields';
import { postcodesProblem } from '@shared/delivery/check-area';
import { localeTag } from '@shared/words/locale';
import { say, t } from '@shared/words/say';
import { CountriesSelect } from '@renderer/entities/country/country-select';
import { splitList } from './split-list';
import { EU_COUNTRIES } from '@renderer/entities/delivery/word-zone';

/** Where a zone is, or where a van goes. A van goes by postal code, where there are any. */
export function AreaFields({ isLocal = false }: { isLocal?: boolean }): ReactNode {
  const form = Form.useFormInstance<Area>();
  const countries = Form.useWatch<string[] | undefined>('countries') ?? [];
  const regions = Form.useWatch<string[] | undefined>('regions') ?? [];
  const needsPostcodes =
    isLocal && (countries.length === 0 || countries.some((code) => isUsedIn(code, 'postalCode')));
  const regionGroups = [...new Set([...countries, ...regions.map(countryOfRegion)])]
    .map((code) => ({
      label: countryName(code),
      options: regionsOf(code).map((value) => ({ value, label: regionName(value) })),
    }))
    .filter(({ options }) => options.length > 0);

  const keepRegionsOf = (chosen: string[]): void =>
    form.setFieldValue(
      'regions',
      regions.filter((code) => chosen.includes(countryOfRegion(code))),
    );
  const byName = (a: string, b: string): number =>
    countryName(a).localeCompare(countryName(b), localeTag());
  const addUnion = (): void =>
    form.setFieldValue('countries', [...new Set([...countries, ...EU_COUNTRIES])].sort(byName));
  const shortcut = (
    <div className="cluster">
      {t('Leave it empty for every country, or for postal codes in your own.')}
      <Button size="small" onClick={addUnion}>
        {t('Add the EU')}
      </Button>
    </div>
  );
  const arePatterns: FormRule = {
    // Not while one is still being typed.
    validateTrigger: [],
    validator(_, postcodes: string[]) {
      const problem = postcodesProblem(postcodes);
      return problem ? Promise.reject(new Error(say(problem))) : Promise.resolve();
    },
  };
  return (
    <>
      <Form.Item name="countries" label={t('Countries')} extra={!isLocal && shortcut}>
        <CountriesSelect onChange={keepRegionsOf} />
      </Form.Item>
      <Form.Item
        name="regions"
        label={t('Only these regions (optional)')}
        hidden={regions.length === 0 && (isLocal || regionGroups.length === 0)}
      >
        <Select mode="multiple" showSearch={{ optionFilterProp: 'label' }} options={regionGroups} />
      </Form.Item>
      <Form.Item
        name="postcodes"
        label={isLocal ? t('Postal codes') : t('Only these postal codes (optional)')}
        extra={t(
          'Type or paste a list, with commas or one a line. Each is whole (10115), an area (PA67) or a prefix (101*).',
        )}
        rules={[
          {
            type: 'array',
            required: needsPostcodes,
            message: t('Please enter the postal codes that you deliver to'),
          },
          arePatterns,
        ]}
      >
        <ListInput />
      </Form.Item>
    </>
  );
}

/** The form gives it its props. What was typed stays as it is while it means the same list. */
function ListInput(props: {
  id?: string;
  value?: string[];
  onChange?: (entries: string[]) => void;
}): ReactNode {
  const { value = [], onChange, ...field } = props;
  const [typed, setTyped] = useState('');
  return (
    <Input.TextArea
      {...field}
      autoSize={{ minRows: 1, maxRows: 6 }}
      spellCheck={false}
      value={isSame(splitList(typed), value) ? typed : value.join(', ')}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(splitList(target.value));
      }}
    />
  );
}
