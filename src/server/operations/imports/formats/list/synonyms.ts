/* eslint-disable words/no-bare-text -- Headers that files come with, in any language. */
import type { Columns } from '@server/platform/sheets/table/table';
import type { Field } from '../../cells/fields';

const names = (list: string): string[] => list.split(/\s*,\s*/);

/** Best first. A name that often means something else, such as Cost or ID, is left to the user. */
export const LIST_COLUMNS: Columns<Field> = {
  handle: names('Handle, URL handle'),
  name: names(`Name, Product name, Item name, Title, Product title, Item title, Article name,
    Menu item, Product, Products, Item, Article, Dish, Produktname, Artikelname, Bezeichnung,
    Artikelbezeichnung, Produkt, Artikel, Titel, Nom, Nom du produit, Désignation, Produit, Libellé,
    Titre, Nombre, Nombre del producto, Producto, Artículo, Título, Nome, Nome do produto, Produto,
    Nome prodotto, Prodotto, Articolo, Naam, Productnaam, Nazwa, Nazwa produktu, Namn, Navn,
    Название, Наименование, Товар, 商品名, 品名, 商品名称, 产品名称, 名称, 名前, 상품명`),
  price: names(`Price, Selling price, Sell price, Sales price, Retail price, Unit price, Price each,
    Product price, Item price, Variant price, Regular price, Default price, Our price, Retail,
    Sale price, List price, RRP, MSRP, MRP, Prices, Preis, Verkaufspreis, VK, VK-Preis, Einzelpreis,
    Prix, Prix de vente, Prix TTC, Prix unitaire, Precio, Precio de venta, PVP, Precio unitario,
    Preço, Preço de venda, Prezzo, Prezzo di vendita, Prijs, Verkoopprijs, Cena, Pris, Цена, 価格,
    販売価格, 単価, 价格, 售价, 单价, 가격, 판매가`),
  stock: names(`Stock, Count in stock, Stock quantity, Stock qty, Stock level, Stock count,
    Stock on hand, Current stock, Available stock, Quantity, Qty, Quantity in stock, Qty in stock,
    Units in stock, Quantity on hand, Qty on hand, On hand, On hand qty, QOH, Quantity available,
    Qty available, Available quantity, Available qty, Inventory, Inventory quantity, Inventory qty,
    Inventory count, Inventory level, Variant inventory qty, In stock, Available, Count, Units,
    Bestand, Lagerbestand, Menge, Anzahl, Lager, Quantité, Qté, Existencias, Cantidad, Inventario,
    Estoque, Quantidade, Giacenza, Quantità, Voorraad, Aantal, Ilość, Stan magazynowy, Antal,
    Остаток, Количество, 在庫, 在庫数, 数量, 库存, 재고, 수량`),
  category: names(`Category, Product category, Item category, Category name, Categories, Department,
    Dept, Product type, Product group, Collection, Section, Group, Type, Kategorie, Warengruppe,
    Catégorie, Rayon, Categoría, Categorie, Kategoria, Kategori, Категория, カテゴリ, カテゴリー,
    分类, 类别, 카테고리`),
  brand: names(`Brand, Brand name, Product brand, Brands, Manufacturer, Make, Maker, Vendor, Marke,
    Hersteller, Marque, Fabricant, Marca, Fabricante, Merk, Marka, Producent, Бренд, Производитель,
    ブランド, メーカー, 品牌, 브랜드`),
  sku: names(`SKU, SKU code, Product SKU, Item SKU, Variant SKU, Stock keeping unit, Product code,
    Item code, Stock code, Item number, Item no, Article number, Article no, Product number,
    Part number, Part no, Code, Reference, Ref, Artikelnummer, Artikel-Nr, Art.-Nr., UGS,
    Referencia, Código, Codice, Артикул, 商品コード, 品番, 货号, 商品编码`),
  barcode: names(`Barcode, Barcode number, Variant barcode, Barcodes, GTIN, EAN, EAN13, EAN code,
    UPC, UPC code, UPC/EAN, EAN/UPC, GTIN13, ISBN, ISBN13, JAN code, Strichcode, Code-barres,
    Code barre, Code EAN, Código de barras, Codice a barre, Streepjescode, Kod kreskowy, Штрихкод,
    バーコード, JANコード, 条码, 条形码, 바코드`),
  description: names(`Description, Product description, Item description, Long description, Desc,
    Details, Body (HTML), Body, Short description, Summary, Beschreibung, Descripción, Descrição,
    Descrizione, Beschrijving, Omschrijving, Opis, Описание, 説明, 商品説明, 描述, 설명`),
  status: names('Status, Published, Active, Visible, Enabled'),
  isCounted: names('Track stock, Track inventory, Stock counted, Counted, Manage stock'),
  taxRate: names(`Tax rate, Tax rate %, Tax %, VAT rate, VAT rate %, VAT %, GST rate, GST %,
    Steuersatz, MwSt-Satz, MwSt %, Taux de TVA, TVA %, IVA %, BTW %`),
  taxClass: names(`Tax class, Tax category, Tax group, VAT class, VAT code, Steuerklasse,
    Steuerschlüssel, Classe de TVA`),
  isTaxed: names('Taxable, Is taxable, Charge tax, Tax status, Taxed, Steuerpflichtig'),
  isTaxExempt: names('Tax exempt, VAT exempt, Tax free, Steuerfrei'),
  unit: names('Price unit, Unit, Unit of measure, UOM, Sold by, Preiseinheit, Einheit, Unité'),
  isSoldByWeight: names('Sold by weight'),
  lowStockThreshold: names(`Low stock threshold, Low stock, Low stock amount, Reorder level,
    Reorder point, Minimum stock, Min stock, Mindestbestand`),
  allowsBackorder: names(`Allow backorders, Allow backorder, Allows backorder, Backorders allowed,
    Backorder allowed, Backorderable, Continue selling when out of stock, Inventory policy,
    Variant inventory policy, Backorders, Backorder, Nachlieferung erlauben, Nachlieferung erlaubt,
    Nachlieferung, Lieferrückstand erlaubt, Überverkauf`),
  expectedOn: names(
    'Expected on, Restock date, Back in stock on, Erwartet am, Wieder lieferbar ab',
  ),
  currency: names('Currency, Currency code, Währung, Devise, Moneda'),
};

/** It may hold the amount of tax, so its cells must show that it is the rate or a yes or no. */
export const BARE_TAX_HEADER = /^(tax|salestax|vat|gst|mwst|ust|steuer|tva|iva|btw)$/;

// These are spellings, and several columns may have each.

export const PICTURE_HEADER =
  /^(product|item|main|additional)?(images?|img|pictures?|photos?|gallery|thumbnail|bild|bilder|imagen|imagem|immagine|fotos?|afbeelding|изображение|фото|画像|图片)\d*(urls?|links?|src|file|filename|path)?\d*$/;

export const OPTION_HEADER =
  /^(size|colou?r|flavou?r|variant|variantname|variation|variationname|option|große|grosse|farbe|taille|couleur|talla|tamanho|cor|taglia|colore|maat|kleur|размер|цвет|色|尺码|颜色)$/;
