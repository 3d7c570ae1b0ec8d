import { Select, type SelectProps } from 'antd';
import { useMemo, type ReactNode } from 'react';
import {
  countryCodeOf,
  countryName,
  plainName,
  plainNamesOf,
} from '@shared/addresses/country-names';
import { COUNTRY_CODES } from '@shared/addresses/country-rules';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';

interface Country {
  value: string;
  label: string;
}

interface CountrySelectProps extends Omit<SelectProps<string, Country>, 'onChange'> {
  /** Gets an ISO code. */
  onChange?: (code: string) => void;
  /** Lets the browser fill it in, as in `shipping country`. */
  autoComplete?: string;
}

function listCountries(first: string | null): Country[] {
  const collator = new Intl.Collator(localeTag());
  return COUNTRY_CODES.map((code) => ({ value: code, label: countryName(code) })).sort(
    (a, b) =>
      Number(b.value === first) - Number(a.value === first) || collator.compare(a.label, b.label),
  );
}

/** Lower is better, so that `US` and Enter choose the United States, and not Australia. */
function rankOf({ value, label }: Country, search: string): number {
  const typed = plainName(search);
  const names = plainNamesOf(value);
  return [
    !typed || names.includes(typed),
    plainName(label).startsWith(typed),
    names.some((name) => name.startsWith(typed)),
    names.some((name) => name.includes(typed)),
  ].indexOf(true);
}

const SEARCH: CountrySelectProps['showSearch'] = {
  filterOption: (search, country) => country !== undefined && rankOf(country, search) >= 0,
  filterSort: (a, b, { searchValue }) => rankOf(a, searchValue) - rankOf(b, searchValue),
};

/** A searchable list of countries, with the store's first. Its value may also be a typed name. */
export function CountrySelect(props: CountrySelectProps): ReactNode {
  const { value, onChange, autoComplete, ...selectProps } = props;
  const { country: storesCountry } = useShop();
  const countries = useMemo(() => listCountries(storesCountry), [storesCountry]);
  const code = value ? countryCodeOf(value) : null;
  return (
    <>
      <Select<string, Country>
        placeholder={t('Choose a country')}
        notFoundContent={t('No country has this name')}
        {...selectProps}
        showSearch={SEARCH}
        options={countries}
        value={code ?? (value || undefined)}
        onChange={(chosen) => onChange?.(chosen)}
      />
      {/* Browsers fill in only a list of their own kind. */}
      {autoComplete && (
        <select
          className="visually-hidden"
          aria-hidden
          tabIndex={-1}
          autoComplete={autoComplete}
          value={code ?? ''}
          onChange={({ target }) => onChange?.(target.value)}
        >
          <option value="" />
          {countries.map((country) => (
            <option key={country.value} value={country.value} label={country.label} />
          ))}
        </select>
      )}
    </>
  );
}

/** The same for any number of countries, as ISO codes. */
export function CountriesSelect(props: SelectProps<string[], Country>): ReactNode {
  const { country: storesCountry } = useShop();
  const countries = useMemo(() => listCountries(storesCountry), [storesCountry]);
  return (
    <Select<string[], Country>
      mode="multiple"
      notFoundContent={t('No country has this name')}
      {...props}
      showSearch={SEARCH}
      options={countries}
    />
  );
}
