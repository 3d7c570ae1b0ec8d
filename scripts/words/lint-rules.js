// The linter's part in keeping every word for people in the catalogue.

/** A capitalised word, or two small ones in a row. Ids, paths and codes have neither. */
const LOOKS_LIKE_WORDS = /(^|\s)\p{Lu}(-?\p{Ll})+([\s.,:!?…]|$)|(^|\s)\p{Ll}+,? \p{Ll}{2}/u;
/** In a template, a small word beside a value: `${count} left`. */
const WORD_BESIDE_VALUE = /^ \p{Ll}{2,}([\s.,]|$)|(^|\s)\p{Ll}{2,} $/u;
const ANY_WORD = /\p{L}{2}/u;

/** The same in every language. */
const NAMES = /\b(Shopdesk|PayPal|Shopify|WooCommerce|Square|Bearer|(START)?TLS)\b|^https:\/\/$/g;
/** Values of the API, and names of keys. On a screen they count as words. */
const CODES = /^(Card|Counter|Transfer|Account|Enter|Escape|Tab|Shift|Control|Alt|Meta)$/;

const SQL =
  /^\s*(select|insert|update|delete|create|drop|alter|pragma|begin|vacuum|attach|set|case) /;
/** What a query builder is handed. */
const SQL_PIECE = /^(is not|not in|[a-z_.]+ as \w+)$/;

const SHOWN =
  /^(title|label|placeholder|alt|aria-label|okText|cancelText|tooltip|extra|addonAfter)$/;

/** Places whose text only programs and programmers read. */
const FOR_PROGRAMS = [
  'CallExpression[callee.name=/^(t|msg|rich)$/] > .arguments:first-child',
  'ImportDeclaration',
  'TSLiteralType',
  'SwitchCase > .test',
  'Property[computed=false] > .key',
  'BinaryExpression[operator=/^[!=]==$/] > Literal',
  'NewExpression[callee.name=/^(Type|Range)?Error$/]',
  'NewExpression[callee.name="RegExp"]',
  'JSXElement[openingElement.name.name="code"]',
  'Property[key.name="queryKey"]',
  'TaggedTemplateExpression > .quasi',
  'CallExpression[callee.object.name=/^(sql|console|log)$/]',
  'CallExpression[callee.object.property.name="log"]',
  'CallExpression[callee.name=/^(logFailure|flagOf)$/]',
  'CallExpression[callee.property.name=/^(exec|query|header|setIsolationLevel)$/] > .arguments',
  'TSTemplateLiteralType',
  'CallExpression[callee.property.name=/^(describe|meta|querySelector|querySelectorAll|closest|matches)$/] > .arguments',
  'Property[key.name="schema"] > ObjectExpression > Property[key.name=/^(summary|description)$/]',
  'JSXAttribute[name.name=/^(className|style|rel|sizes|d|autoComplete)$/]',
].join(', ');

function isShown({ parent }) {
  if (parent.type === 'JSXExpressionContainer' && parent.parent.type !== 'JSXAttribute')
    return true;
  if (['JSXExpressionContainer', 'ConditionalExpression'].includes(parent.type)) {
    return isShown(parent);
  }
  return SHOWN.test(parent.name?.name ?? parent.key?.name ?? '');
}

const noBareText = {
  create(context) {
    const exempt = new Set();
    function check(node, text, ...patterns) {
      if (!patterns.some((pattern) => pattern.test(text.replace(NAMES, '')))) return;
      if ([node, ...context.sourceCode.getAncestors(node)].some((one) => exempt.has(one))) return;
      context.report({ node, message: 'Words for people go through t, msg or rich.' });
    }
    return {
      [FOR_PROGRAMS]: (node) => exempt.add(node),
      'Literal, TemplateLiteral'(node) {
        if (SQL.test(node.quasis?.[0].value.raw ?? String(node.value))) exempt.add(node);
      },
      'JSXText:exit': (node) => check(node, node.value, ANY_WORD),
      'Literal:exit'(node) {
        if (typeof node.value !== 'string') return;
        if (isShown(node)) check(node, node.value, ANY_WORD);
        else if (!CODES.test(node.value) && !SQL_PIECE.test(node.value)) {
          check(node, node.value, LOOKS_LIKE_WORDS);
        }
      },
      'TemplateElement:exit'(node) {
        // Joined to the value before it, a word is the end of a name: `${field}Column`.
        const isFirst = node === node.parent.quasis[0];
        const text = isFirst ? node.value.raw : node.value.raw.replace(/^\p{L}+/u, '');
        check(node, text, LOOKS_LIKE_WORDS, WORD_BESIDE_VALUE);
      },
    };
  },
};

const noEarlyText = {
  create: (context) => ({
    'CallExpression[callee.name=/^(t|rich|say)$/]:not(:function *)': (node) =>
      context.report({ node, message: 'No language is set while a file loads. Use msg here.' }),
  }),
};

export const wordsPlugin = { rules: { 'no-bare-text': noBareText, 'no-early-text': noEarlyText } };
