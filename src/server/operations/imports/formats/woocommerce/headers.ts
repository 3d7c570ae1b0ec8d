/* eslint-disable words/no-bare-text -- The headers of WooCommerce's export. */
import type { Columns } from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';

const names = (list: string): string[] => list.split(/\s*;\s*/);

export const REGULAR_PRICE = names(`Regular price; Regulärer Preis; Tarif régulier; Prix de base;
  Precio normal; Prezzo di listino; Preço normal; Reguliere prijs; Cena regularna; Базовая цена;
  標準価格`);

/**
 * WooCommerce writes its headers in the shop's language, and rewords them now and then. These are
 * English, German, French, Spanish, Italian, Portuguese, Dutch, Polish, Russian and Japanese.
 */
export const WOOCOMMERCE_COLUMNS: Columns<Field> = {
  id: names('ID; Identyfikator'),
  type: names('Type; Typ; Tipo; Rodzaj; Тип; タイプ'),
  sku: names('SKU; Artikelnummer; UGS; COD; REF; Артикул'),
  name: names('Name; Nom; Nombre; Nome; Naam; Nazwa; Имя; 名前'),
  status: names(`Published; Veröffentlicht; Publié; Publicado; Pubblicato; Gepubliceerd;
    Opublikowano; Opublikowany; Опубликован; 公開済み`),
  visibility: names(`Visibility in catalog; Visibility in catalogue; Sichtbarkeit im Katalog;
    Visibilité dans le catalogue; Visibilidad en el catálogo; Visibilità nel catalogo;
    Visibilidade no catálogo; Zichtbaarheid in catalogus; Widoczność w katalogu;
    Видимость в каталоге; カタログでの表示`),
  summary: names(`Short description; Kurzbeschreibung; Description courte; Descripción corta;
    Breve descrizione; Descrição curta; Korte beschrijving; Korte omschrijving; Krótki opis;
    Краткое описание; Короткое описание; 簡単な説明`),
  description: names(`Description; Beschreibung; Descripción; Descrizione; Descrição; Beschrijving;
    Opis; Описание; 説明`),
  saleStart: names(`Date sale price starts; Datum, an dem Angebotspreis beginnt;
    Date de début de promo; Día en que empieza el precio rebajado;
    Data di partenza del prezzo in saldo; Startdatum actieprijs; Дата начала действия скидки;
    セール価格の開始日`),
  saleEnd: names(`Date sale price ends; Datum, an dem Angebotspreis endet; Date de fin de promo;
    Día en que termina el precio rebajado; Termine data del prezzo di vendita;
    Einddatum actieprijs; Дата окончания действия скидки; セール価格の終了日`),
  isTaxed: names(`Tax status; Steuerstatus; État de la TVA; Estado del impuesto;
    Stato delle imposte; Status do imposto; Btw status; Status podatku; Статус налога; 課税ステータス`),
  taxClass: names(`Tax class; Steuerklasse; Classe de TVA; Clase de impuesto; Aliquota di imposta;
    Classe de imposto; Belastingklasse; Klasa podatkowa; Налоговый класс; 税区分`),
  inStock: names(`In stock?; Vorrätig?; En stock ?; ¿Existencias?; ¿En inventario?; Em estoque?;
    Op voorraad?; W magazynie?; Na stanie?; В наличии?; Наличие; 在庫の有無`),
  stock: names(`Stock; Bestand; Lager; Inventario; Magazzino; Estoque; Voorraad; Stan magazynowy;
    Magazyn; Запасы; 在庫`),
  lowStockThreshold: names(`Low stock amount; Geringe Lagermenge; Montant de stock faible;
    Cantidad de bajo inventario; Lage voorraad; Niski stan magazynowy; Величина малых запасов;
    在庫量わずか`),
  allowsBackorder: names(`Backorders allowed?; Lieferrückstände erlaubt?; Nachbestellungen erlaubt?;
    Autoriser les commandes de produits en rupture ?; ¿Permitir reservas de productos agotados?;
    Abilita gli ordini arretrati?; São permitidas encomendas?; Nabestellingen toestaan?;
    Возможен ли предзаказ?`),
  salePrice: names(`Sale price; Angebotspreis; Tarif promo; Precio rebajado; Prezzo in offerta;
    Preço promocional; Actieprijs; Cena promocyjna; Акционная цена; セール価格`),
  price: [...REGULAR_PRICE, ...names('Preço; Cena; Price')],
  category: names(`Categories; Kategorien; Categorías; Categorie; Categorieën; Kategorie;
    Категории; カテゴリー`),
  image1: names(`Images; Bilder; Imágenes; Immagini; Immagine; Imagens; Afbeeldingen; Obrazki;
    Изображения; 画像`),
  parent: names(`Parent; Übergeordnetes Produkt; Superior; Genitore; Ascendente; Hoofd;
    Element nadrzędny; Nadrzędny; Родительский; 親`),
  brand: names('Brands; Marken; Marques; Marcas; Marchi; Merken; Marki; Бренды; ブランド; Brand'),
};

/** These are spellings, with # for the attribute's number. */
export const ATTRIBUTE_NAME =
  /^(attribute?#name|nomdelattribut#|nombredelatributo#|attributo#nome|nome(do|dell)att?ributo#|naameigenschap#|nazwaatrybutu#|(название|имя)атрибута#)$/;
export const ATTRIBUTE_VALUE =
  /^(attribute#values|attribut#werte|valeursdelattribut#|valores(del|do)atributo#|attributo#valutae|waardeeigenschap#|wartosciatrybutu#|значени[яе]атрибут(ов|а|аов)#)$/;
