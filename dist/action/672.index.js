export const id = 672;
export const ids = [672];
export const modules = {

/***/ 30672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Validator)
});

// UNUSED EXPORTS: validate

;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/pointer.js
function encodePointer(p) {
    return encodeURITotal(escapePointer(p)).replace(/#/g, '%23');
}
function escapePointer(p) {
    return p.replace(/~/g, '~0').replace(/\//g, '~1');
}
const loneSurrogateOrOtherText = /([\ud800-\udfff])|[^\ud800-\udfff]+/gu;
function encodeURITotal(text) {
    try {
        return encodeURI(text);
    }
    catch {
        return text.replace(loneSurrogateOrOtherText, (part, surrogate) => surrogate ? encodeLoneSurrogate(surrogate) : encodeURI(part));
    }
}
function encodeLoneSurrogate(surrogate) {
    const code = surrogate.charCodeAt(0);
    const second = 0x80 | ((code >> 6) & 0x3f);
    const third = 0x80 | (code & 0x3f);
    return `%ED%${second.toString(16)}%${third.toString(16)}`.toUpperCase();
}
//# sourceMappingURL=pointer.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/schema-lookup.js
const hasDynamicRef = Symbol('hasDynamicRef');
const rootDialect = Symbol('rootDialect');
const metadata = Symbol('metadata');
const retrievalAliases = Symbol('retrievalAliases');
const customKeywords = Symbol('customKeywords');
const absoluteBases = Symbol('absoluteBases');
//# sourceMappingURL=schema-lookup.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/vocabulary.js
const draft2019 = 'https://json-schema.org/draft/2019-09/vocab/';
const draft2020 = 'https://json-schema.org/draft/2020-12/vocab/';
var Vocabulary;
(function (Vocabulary) {
    Vocabulary[Vocabulary["Applicator2019"] = 1] = "Applicator2019";
    Vocabulary[Vocabulary["Applicator2020"] = 2] = "Applicator2020";
    Vocabulary[Vocabulary["Applicator"] = 3] = "Applicator";
    Vocabulary[Vocabulary["Validation"] = 4] = "Validation";
    Vocabulary[Vocabulary["Unevaluated"] = 8] = "Unevaluated";
    Vocabulary[Vocabulary["Format"] = 16] = "Format";
    Vocabulary[Vocabulary["FormatAssertion"] = 32] = "FormatAssertion";
    Vocabulary[Vocabulary["Legacy"] = 64] = "Legacy";
})(Vocabulary || (Vocabulary = {}));
const supported = {
    [draft2019 + 'core']: 0,
    [draft2019 + 'applicator']: Vocabulary.Applicator2019 | Vocabulary.Unevaluated,
    [draft2019 + 'validation']: Vocabulary.Validation,
    [draft2019 + 'format']: Vocabulary.Format,
    [draft2019 + 'meta-data']: 0,
    [draft2019 + 'content']: 0,
    [draft2020 + 'core']: 0,
    [draft2020 + 'applicator']: Vocabulary.Applicator2020,
    [draft2020 + 'validation']: Vocabulary.Validation,
    [draft2020 + 'unevaluated']: Vocabulary.Unevaluated,
    [draft2020 + 'format-annotation']: 0,
    [draft2020 + 'format-assertion']: Vocabulary.Format | Vocabulary.FormatAssertion,
    [draft2020 + 'meta-data']: 0,
    [draft2020 + 'content']: 0
};
const common = Vocabulary.Validation | Vocabulary.Format | Vocabulary.Legacy;
const legacy = common | Vocabulary.Applicator2019;
const byDraft = {
    '4': { draft: '4', vocabularies: legacy },
    '7': { draft: '7', vocabularies: legacy },
    '2019-09': {
        draft: '2019-09',
        vocabularies: common | Vocabulary.Applicator2019 | Vocabulary.Unevaluated
    },
    '2020-12': {
        draft: '2020-12',
        vocabularies: common | Vocabulary.Applicator2020 | Vocabulary.Unevaluated
    }
};
const standardDialects = new Map([
    ['http://json-schema.org/draft-04/schema', byDraft['4']],
    ['https://json-schema.org/draft-04/schema', byDraft['4']],
    ['http://json-schema.org/draft-07/schema', byDraft['7']],
    ['https://json-schema.org/draft-07/schema', byDraft['7']],
    ['https://json-schema.org/draft/2019-09/schema', byDraft['2019-09']],
    ['https://json-schema.org/draft/2020-12/schema', byDraft['2020-12']]
]);
const cache = new WeakMap();
function resolveDialect(dialect, lookup) {
    if (typeof dialect === 'object')
        return dialect;
    const meta = lookup[dialect];
    if (typeof meta !== 'object' || !meta.$vocabulary) {
        throw new Error('Unresolved schema dialect "' + dialect + '".');
    }
    const declaration = meta.$vocabulary;
    const cached = cache.get(declaration);
    if (cached !== undefined)
        return cached;
    let active = 0;
    for (const [id, required] of Object.entries(declaration)) {
        if (Object.hasOwn(supported, id)) {
            active |= supported[id];
        }
        else if (required) {
            throw new Error(`Unsupported required vocabulary "${id}" in "${dialect}".`);
        }
    }
    if (declaration[draft2019 + 'core'] !== true &&
        declaration[draft2020 + 'core'] !== true) {
        throw new Error(`The core vocabulary must be required in "${dialect}".`);
    }
    const custom = {
        draft: declaration[draft2020 + 'core'] ? '2020-12' : '2019-09',
        vocabularies: active
    };
    cache.set(declaration, custom);
    return custom;
}
//# sourceMappingURL=vocabulary.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/dereference.js



const uriFragmentCharacter = /^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/;
const uriPercentEncoding = /^%[0-9A-Fa-f]{2}$/;
const uriUnreservedCharacter = /^[A-Za-z0-9._~-]$/;
const absoluteURI = /^[a-z][a-z0-9+.-]*:/i;
function normalizeURIFragment(fragment) {
    let normalized = '';
    for (let index = 0; index < fragment.length;) {
        const character = fragment[index];
        const encoded = fragment.slice(index, index + 3);
        if (character === '%' && uriPercentEncoding.test(encoded)) {
            const decoded = String.fromCharCode(parseInt(encoded.slice(1), 16));
            normalized += uriUnreservedCharacter.test(decoded)
                ? decoded
                : encoded.toUpperCase();
            index += 3;
            continue;
        }
        const codePoint = String.fromCodePoint(fragment.codePointAt(index));
        normalized += uriFragmentCharacter.test(codePoint)
            ? codePoint
            : encodeURIComponent(codePoint);
        index += codePoint.length;
    }
    return normalized;
}
const loneSurrogate = /[\ud800-\udfff]/gu;
function resolveURI(reference, baseURI) {
    const url = new URL(reference.replace(loneSurrogate, encodePointer), baseURI.href);
    url.hash = url.hash ? normalizeURIFragment(url.hash.slice(1)) : '';
    return url;
}
const simpleFragment = /^#[\w.$~/-]+$/;
function resolveReference(reference, baseURI) {
    return simpleFragment.test(reference)
        ? baseURI.href + reference
        : resolveURI(reference, baseURI).href;
}
function declaredDialect(uri, baseURI) {
    const standard = standardDialects.get(uri.endsWith('#') ? uri.slice(0, -1) : uri);
    if (standard)
        return standard;
    const resolved = resolveURI(uri, baseURI).href.replace(/#$/, '');
    return standardDialects.get(resolved) ?? resolved;
}
const schemaKeyword = {
    additionalItems: true,
    unevaluatedItems: true,
    items: true,
    contains: true,
    contentSchema: true,
    additionalProperties: true,
    unevaluatedProperties: true,
    propertyNames: true,
    not: true,
    if: true,
    then: true,
    else: true
};
const schemaArrayKeyword = {
    prefixItems: true,
    items: true,
    allOf: true,
    anyOf: true,
    oneOf: true
};
const schemaMapKeyword = {
    $defs: true,
    definitions: true,
    properties: true,
    patternProperties: true,
    dependencies: true,
    dependentSchemas: true
};
const ignoredKeyword = {
    id: true,
    $id: true,
    $ref: true,
    $schema: true,
    $anchor: true,
    $dynamicRef: true,
    $dynamicAnchor: true,
    $vocabulary: true,
    $comment: true,
    default: true,
    enum: true,
    const: true,
    required: true,
    dependentRequired: true,
    type: true,
    maximum: true,
    minimum: true,
    exclusiveMaximum: true,
    exclusiveMinimum: true,
    multipleOf: true,
    maxLength: true,
    minLength: true,
    pattern: true,
    format: true,
    maxItems: true,
    minItems: true,
    uniqueItems: true,
    maxProperties: true,
    minProperties: true
};
const initialBaseURI = typeof self !== 'undefined' &&
    self.location &&
    self.location.origin !== 'null'
    ?
        new URL(self.location.origin + self.location.pathname + location.search)
    : new URL('https://github.com/cfworker');
function dereference(schema, lookup, baseURI = initialBaseURI, defaultDraft = '2020-12') {
    if (!lookup[rootDialect]) {
        if (typeof schema === 'object' && schema.$schema) {
            const base = !absoluteURI.test(schema.$schema) && schema.$id
                ? resolveURI(schema.$id, baseURI)
                : baseURI;
            lookup[rootDialect] = declaredDialect(schema.$schema, base);
        }
        else {
            lookup[rootDialect] = byDraft[defaultDraft];
        }
    }
    const idKeyword = lookup[rootDialect] === byDraft['4'] ? 'id' : '$id';
    const retrievalURI = baseURI.href;
    const id = baseURI !== initialBaseURI && typeof schema === 'object'
        ? schema[idKeyword]
        : undefined;
    const keys = id && id !== retrievalURI && lookup[retrievalURI] === undefined
        ? []
        : undefined;
    const canonicalURI = indexSchema(schema, lookup, baseURI, baseURI !== initialBaseURI, '', 'schema', idKeyword, keys);
    if (keys &&
        canonicalURI !== undefined &&
        canonicalURI !== retrievalURI &&
        lookup[retrievalURI] === undefined) {
        registerAliases(lookup, keys, canonicalURI, retrievalURI);
    }
}
function registerAliases(lookup, keys, canonicalURI, retrievalURI) {
    const added = new Map();
    const prefix = canonicalURI + '#';
    for (const key of keys) {
        if (key !== canonicalURI && !key.startsWith(prefix))
            continue;
        const alias = retrievalURI + key.slice(canonicalURI.length);
        const target = lookup[key];
        if (target !== undefined && lookup[alias] === undefined) {
            lookup[alias] = target;
            added.set(alias, target);
        }
    }
    (lookup[retrievalAliases] ??= new Map()).set(retrievalURI, added);
}
function indexSchema(schema, lookup, baseURI, hasAbsoluteBase, basePointer, mode, idKeyword, keys) {
    const retrieval = baseURI;
    let canonicalURI;
    if (schema && typeof schema === 'object' && !Array.isArray(schema)) {
        const id = schema[idKeyword];
        if (typeof id === 'string' && id && mode === 'schema') {
            const url = resolveURI(id, baseURI);
            if (url.hash.length > 1) {
                lookup[url.href] = schema;
                keys?.push(url.href);
            }
            else {
                url.hash = '';
                if (basePointer === '') {
                    if (url.href !== baseURI.href &&
                        lookup[retrievalAliases]?.has(baseURI.href) &&
                        lookup[baseURI.href] !== schema) {
                        throw new Error(`Duplicate retrieval URI "${baseURI.href}".`);
                    }
                    hasAbsoluteBase ||= absoluteURI.test(id);
                    baseURI = url;
                    canonicalURI = url.href;
                }
                else {
                    indexSchema(schema, lookup, baseURI, hasAbsoluteBase, '', 'schema', idKeyword);
                    mode = 'alias';
                }
            }
        }
    }
    else if (schema !== true && schema !== false) {
        return;
    }
    const previous = typeof schema === 'object' && lookup[metadata]?.get(schema);
    if (previous && mode !== 'alias' && previous.base.href !== baseURI.href) {
        const label = (uri) => uri === initialBaseURI ? 'the implicit base' : `"${uri.href}"`;
        throw new Error(`Cannot use the same schema object under both ${label(previous.base)} and ${label(baseURI)}. Use a separate copy for each base URI.`);
    }
    const schemaURI = baseURI.href + (basePointer ? '#' + basePointer : '');
    if (mode === 'schema' && typeof schema === 'object' && schema.$schema) {
        const expected = lookup[rootDialect];
        const declared = declaredDialect(schema.$schema, baseURI);
        const definingMeta = typeof declared === 'object' &&
            schema.$vocabulary &&
            (schemaURI === expected ||
                (basePointer === '' && retrieval.href === expected));
        if (declared !== expected && !definingMeta) {
            const name = (d) => typeof d === 'string' ? `"${d}"` : `draft ${d.draft}`;
            throw new Error(`Mixed schema dialects. Expected ${name(expected)} but found ${name(declared)}.`);
        }
    }
    const aliases = basePointer === '' && lookup[retrievalAliases];
    if (aliases) {
        const added = aliases.get(schemaURI);
        if (added) {
            for (const [key, target] of added) {
                if (lookup[key] === target)
                    delete lookup[key];
            }
            aliases.delete(schemaURI);
        }
    }
    const existing = lookup[schemaURI];
    if (existing !== undefined && existing !== schema) {
        if (schemaURI === initialBaseURI.href &&
            (!hasAbsoluteBase ||
                !lookup[absoluteBases]?.has(typeof existing === 'object' ? existing : schemaURI))) {
            throw new Error('Duplicate schema URI at the implicit base. Supply a distinct retrievalURI for the anonymous schema.');
        }
        throw new Error(`Duplicate schema URI "${schemaURI}".`);
    }
    lookup[schemaURI] = schema;
    keys?.push(schemaURI);
    if (basePointer === '' && hasAbsoluteBase) {
        (lookup[absoluteBases] ??= new Set()).add(typeof schema === 'object' ? schema : schemaURI);
    }
    if (typeof schema === 'boolean')
        return;
    if (!previous) {
        const info = { uri: schemaURI, base: baseURI };
        if (typeof schema.$ref === 'string') {
            info.ref = resolveReference(schema.$ref, baseURI);
        }
        if (schema.$recursiveRef) {
            info.recursiveRef = resolveReference(schema.$recursiveRef, baseURI);
        }
        if (typeof schema.$dynamicRef === 'string') {
            lookup[hasDynamicRef] = true;
            info.dynamicRef = resolveReference(schema.$dynamicRef, baseURI);
        }
        (lookup[metadata] ??= new WeakMap()).set(schema, info);
    }
    if (schema.$anchor && mode === 'schema') {
        const uri = resolveReference('#' + schema.$anchor, baseURI);
        lookup[uri] = schema;
        keys?.push(uri);
    }
    if (typeof schema.$dynamicAnchor === 'string' && mode === 'schema') {
        const uri = resolveReference('#' + schema.$dynamicAnchor, baseURI);
        lookup[uri] = schema;
        keys?.push(uri);
    }
    for (let key in schema) {
        if (ignoredKeyword[key] === true) {
            continue;
        }
        const keyBase = `${basePointer}/${encodePointer(key)}`;
        const subSchema = schema[key];
        const kind = lookup[customKeywords]?.[key];
        if (Array.isArray(subSchema)) {
            if (schemaArrayKeyword[key] === true || kind === 'array') {
                const length = subSchema.length;
                for (let i = 0; i < length; i++) {
                    indexSchema(subSchema[i], lookup, baseURI, hasAbsoluteBase, `${keyBase}/${i}`, mode, idKeyword, keys);
                }
            }
        }
        else if (schemaMapKeyword[key] === true || kind === 'map') {
            if (!subSchema || typeof subSchema !== 'object')
                continue;
            const entries = subSchema;
            for (const subKey in entries) {
                indexSchema(entries[subKey], lookup, baseURI, hasAbsoluteBase, `${keyBase}/${encodePointer(subKey)}`, mode, idKeyword, keys);
            }
        }
        else {
            indexSchema(subSchema, lookup, baseURI, hasAbsoluteBase, keyBase, mode === 'schema' && schemaKeyword[key] !== true && kind !== 'schema'
                ? 'pointer'
                : mode, idKeyword, keys);
        }
    }
    return canonicalURI;
}
//# sourceMappingURL=dereference.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/deep-compare-strict.js
function deepCompareStrict(a, b) {
    const typeofa = typeof a;
    if (typeofa !== typeof b) {
        return false;
    }
    if (Array.isArray(a) || Array.isArray(b)) {
        if (!Array.isArray(a) || !Array.isArray(b))
            return false;
        const length = a.length;
        if (length !== b.length) {
            return false;
        }
        for (let i = 0; i < length; i++) {
            if (!deepCompareStrict(a[i], b[i])) {
                return false;
            }
        }
        return true;
    }
    if (typeofa === 'object') {
        if (!a || !b) {
            return a === b;
        }
        const left = a;
        const right = b;
        const aKeys = Object.keys(left);
        const bKeys = Object.keys(right);
        const length = aKeys.length;
        if (length !== bKeys.length) {
            return false;
        }
        for (const k of aKeys) {
            if (!Object.prototype.hasOwnProperty.call(b, k)) {
                return false;
            }
            if (!deepCompareStrict(left[k], right[k])) {
                return false;
            }
        }
        return true;
    }
    return a === b;
}
//# sourceMappingURL=deep-compare-strict.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/idn-properties.js
const separator = /[\u002e\u3002\uff0e\uff61]/u;
const disallowed = /[\p{Cn}\u0080-\u009f\u0600-\u0605\u061c\u06dd\u070f\u0890-\u0891\u08e2\u1680\u200e-\u200f\u2024-\u2026\u2028-\u202e\u2066-\u2069\u2488-\u249b\u2ff0-\u2fff\u31ef\u33c2\u33c7\u33d8\ud800-\uf8ff\ufe12\ufe19\ufe30\ufe52\ufff9-\ufffd\u{110bd}\u{110cd}\u{13430}-\u{1343f}\u{1f100}\u{e0001}\u{e0020}-\u{e007f}\u{f0000}-\u{ffffd}\u{100000}-\u{10fffd}]/u;
const ignored = /[\u00ad\u034f\u115f-\u1160\u17b4-\u17b5\u180b-\u180f\u200b\u2060-\u2064\u206a-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0100}-\u{e01ef}]/u;
const keepCase = /[\u00df\u0131\u03c2\u13a0-\u13f5\u{1d6a4}]/u;
const uppercase = /[\u13f8-\u13fd\uab70-\uabbf]/u;
const invalidLabelCharacter = /[^\p{Ll}\p{Lo}\p{Lm}\p{Mn}\p{Mc}\p{Nd}\u002d\u00b7\u0375\u05f3-\u05f4\u06fd-\u06fe\u0f0b\u13a0-\u13f5\u200c-\u200d\u3007\u30fb]|[\u00aa\u00b5\u00ba\u0133\u0140\u0149\u017f\u01c6\u01c9\u01cc\u01f3\u02b0-\u02b8\u02e0-\u02e4\u0340-\u0341\u0343-\u0345\u034f\u0374\u037a\u03d0-\u03d1\u03d5-\u03d6\u03f0-\u03f2\u03f5\u0587\u0640\u0675-\u0678\u07fa\u0958-\u095f\u09dc-\u09dd\u09df\u0a33\u0a36\u0a59-\u0a5b\u0a5e\u0b5c-\u0b5d\u0e33\u0eb3\u0edc-\u0edd\u0f43\u0f4d\u0f52\u0f57\u0f5c\u0f69\u0f73\u0f75-\u0f79\u0f81\u0f93\u0f9d\u0fa2\u0fa7\u0fac\u0fb9\u10fc\u1100-\u11ff\u13f8-\u13fd\u17b4-\u17b5\u180b-\u180d\u180f\u1c80-\u1c88\u1d2c-\u1d2e\u1d30-\u1d3a\u1d3c-\u1d4d\u1d4f-\u1d6a\u1d78\u1d9b-\u1dbf\u1e9a-\u1e9b\u1f71\u1f73\u1f75\u1f77\u1f79\u1f7b\u1f7d\u1f80-\u1f87\u1f90-\u1f97\u1fa0-\u1fa7\u1fb2-\u1fb4\u1fb7\u1fbe\u1fc2-\u1fc4\u1fc7\u1fd3\u1fe3\u1ff2-\u1ff4\u1ff7\u2071\u207f\u2090-\u209c\u20d0-\u20dc\u20e1\u20e5-\u20f0\u210a\u210e-\u210f\u2113\u212f\u2134-\u2139\u213c-\u213d\u2146-\u2149\u2c7c-\u2c7d\u2d6f\u302e-\u302f\u3031-\u3035\u303b\u309f\u30ff\u3131-\u318e\ua69c-\ua69d\ua770\ua7f1-\ua7f4\ua7f8-\ua7f9\ua960-\ua97c\uab5c-\uab5f\uab69\uab70-\uabbf\ud7b0-\ud7c6\ud7cb-\ud7fb\uf900-\ufa0d\ufa10\ufa12\ufa15-\ufa1e\ufa20\ufa22\ufa25-\ufa26\ufa2a-\ufa6d\ufa70-\ufad9\ufb00-\ufb06\ufb13-\ufb17\ufb1d\ufb1f-\ufb28\ufb2a-\ufb36\ufb38-\ufb3c\ufb3e\ufb40-\ufb41\ufb43-\ufb44\ufb46-\ufbb1\ufbd3-\ufd3d\ufd50-\ufd8f\ufd92-\ufdc7\ufdf0-\ufdfb\ufe00-\ufe0f\ufe70-\ufe72\ufe74\ufe76-\ufefc\uff10-\uff19\uff41-\uff5a\uff66-\uffbe\uffc2-\uffc7\uffca-\uffcf\uffd2-\uffd7\uffda-\uffdc\u{10781}-\u{10785}\u{10787}-\u{107b0}\u{107b2}-\u{107ba}\u{1ccf0}-\u{1ccf9}\u{1d165}-\u{1d169}\u{1d16d}-\u{1d172}\u{1d17b}-\u{1d182}\u{1d185}-\u{1d18b}\u{1d1aa}-\u{1d1ad}\u{1d242}-\u{1d244}\u{1d41a}-\u{1d433}\u{1d44e}-\u{1d454}\u{1d456}-\u{1d467}\u{1d482}-\u{1d49b}\u{1d4b6}-\u{1d4b9}\u{1d4bb}\u{1d4bd}-\u{1d4c3}\u{1d4c5}-\u{1d4cf}\u{1d4ea}-\u{1d503}\u{1d51e}-\u{1d537}\u{1d552}-\u{1d56b}\u{1d586}-\u{1d59f}\u{1d5ba}-\u{1d5d3}\u{1d5ee}-\u{1d607}\u{1d622}-\u{1d63b}\u{1d656}-\u{1d66f}\u{1d68a}-\u{1d6a5}\u{1d6c2}-\u{1d6da}\u{1d6dc}-\u{1d6e1}\u{1d6fc}-\u{1d714}\u{1d716}-\u{1d71b}\u{1d736}-\u{1d74e}\u{1d750}-\u{1d755}\u{1d770}-\u{1d788}\u{1d78a}-\u{1d78f}\u{1d7aa}-\u{1d7c2}\u{1d7c4}-\u{1d7c9}\u{1d7cb}\u{1d7ce}-\u{1d7ff}\u{1e030}-\u{1e06d}\u{1ee00}-\u{1ee03}\u{1ee05}-\u{1ee1f}\u{1ee21}-\u{1ee22}\u{1ee24}\u{1ee27}\u{1ee29}-\u{1ee32}\u{1ee34}-\u{1ee37}\u{1ee39}\u{1ee3b}\u{1ee42}\u{1ee47}\u{1ee49}\u{1ee4b}\u{1ee4d}-\u{1ee4f}\u{1ee51}-\u{1ee52}\u{1ee54}\u{1ee57}\u{1ee59}\u{1ee5b}\u{1ee5d}\u{1ee5f}\u{1ee61}-\u{1ee62}\u{1ee64}\u{1ee67}-\u{1ee6a}\u{1ee6c}-\u{1ee72}\u{1ee74}-\u{1ee77}\u{1ee79}-\u{1ee7c}\u{1ee7e}\u{1ee80}-\u{1ee89}\u{1ee8b}-\u{1ee9b}\u{1eea1}-\u{1eea3}\u{1eea5}-\u{1eea9}\u{1eeab}-\u{1eebb}\u{1fbf0}-\u{1fbf9}\u{2f800}-\u{2fa1d}\u{e0100}-\u{e01ef}]/u;
const virama = /[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d3b-\u0d3c\u0d4d\u0dca\u0e3a\u0eba\u0f84\u1039-\u103a\u1714-\u1715\u1734\u17d2\u1a60\u1b44\u1baa-\u1bab\u1bf2-\u1bf3\u2d7f\ua806\ua82c\ua8c4\ua953\ua9c0\uaaf6\uabed\u{10a3f}\u{11046}\u{11070}\u{1107f}\u{110b9}\u{11133}-\u{11134}\u{111c0}\u{11235}\u{112ea}\u{1134d}\u{113ce}-\u{113d0}\u{11442}\u{114c2}\u{115bf}\u{1163f}\u{116b6}\u{1172b}\u{11839}\u{1193d}-\u{1193e}\u{119e0}\u{11a34}\u{11a47}\u{11a99}\u{11c3f}\u{11d44}-\u{11d45}\u{11d97}\u{11f41}-\u{11f42}\u{1612f}]/u;
const joinsLeft = /[\u0620\u0626\u0628\u062a-\u062e\u0633-\u063f\u0641-\u0647\u0649-\u064a\u066e-\u066f\u0679-\u0687\u069a-\u06bf\u06c1-\u06c2\u06cc\u06ce\u06d0-\u06d1\u06fa-\u06fc\u06ff\u0712-\u0714\u071a-\u071d\u071f-\u0727\u0729\u072b\u072d-\u072e\u074e-\u0758\u075c-\u076a\u076d-\u0770\u0772\u0775-\u0777\u077a-\u077f\u07ca-\u07ea\u0841-\u0845\u0848\u084a-\u0853\u0855\u0860\u0862-\u0865\u0868\u0886\u0889-\u088d\u088f\u08a0-\u08a9\u08af-\u08b0\u08b3-\u08b8\u08ba-\u08c8\u1820-\u1878\u1887-\u18a8\u18aa\ua840-\ua872\u{10ac0}-\u{10ac4}\u{10acd}\u{10ad3}-\u{10adc}\u{10ade}-\u{10ae0}\u{10b80}\u{10b82}\u{10b86}-\u{10b88}\u{10b8a}-\u{10b8b}\u{10b8d}\u{10b90}\u{10d00}-\u{10d21}\u{10d23}\u{10ec3}-\u{10ec4}\u{10ec6}-\u{10ec7}\u{10f30}-\u{10f32}\u{10f34}-\u{10f44}\u{10f70}-\u{10f73}\u{10f76}-\u{10f81}\u{10fb0}\u{10fb2}-\u{10fb3}\u{10fb8}\u{10fbb}-\u{10fbc}\u{10fbe}-\u{10fbf}\u{10fc1}\u{10fc4}\u{1e922}-\u{1e943}]/u;
const joinsRight = /[\u0620\u0622-\u063f\u0641-\u064a\u066e-\u066f\u0671-\u0673\u0679-\u06d3\u06d5\u06ee-\u06ef\u06fa-\u06fc\u06ff\u0710\u0712-\u072f\u074d-\u077f\u07ca-\u07ea\u0840-\u0858\u0860\u0862-\u0865\u0867-\u086a\u0870-\u0882\u0886\u0889-\u088f\u08a0-\u08ac\u08ae-\u08c8\u1820-\u1878\u1887-\u18a8\u18aa\ua840-\ua871\u{10ac0}-\u{10ac5}\u{10ac7}\u{10ac9}-\u{10aca}\u{10ace}-\u{10ad6}\u{10ad8}-\u{10ae1}\u{10ae4}\u{10b80}-\u{10b91}\u{10d01}-\u{10d23}\u{10ec2}-\u{10ec4}\u{10ec6}-\u{10ec7}\u{10f30}-\u{10f44}\u{10f70}-\u{10f81}\u{10fb0}\u{10fb2}-\u{10fb6}\u{10fb8}-\u{10fbf}\u{10fc1}-\u{10fc4}\u{1e922}-\u{1e943}]/u;
const transparent = /[\p{Mn}\u{1e94b}]/u;
const rtl = /[\u05d0-\u05ea\u05ef-\u05f4\u0620-\u063f\u0641-\u064a\u066e-\u066f\u0671-\u0674\u0679-\u06d3\u06d5\u06e5-\u06e6\u06ee-\u06ef\u06fa-\u06ff\u0710\u0712-\u072f\u074d-\u07a5\u07b1\u07c0-\u07ea\u07f4-\u07f5\u0800-\u0815\u081a\u0824\u0828\u0840-\u0858\u0860-\u086a\u0870-\u0887\u0889-\u088f\u08a0-\u08c9\ufe73\u{10800}-\u{10805}\u{10808}\u{1080a}-\u{10835}\u{10837}-\u{10838}\u{1083c}\u{1083f}-\u{10855}\u{10860}-\u{10876}\u{10880}-\u{1089e}\u{108e0}-\u{108f2}\u{108f4}-\u{108f5}\u{10900}-\u{10915}\u{10920}-\u{10939}\u{10940}-\u{10959}\u{10980}-\u{109b7}\u{109be}-\u{109bf}\u{10a00}\u{10a10}-\u{10a13}\u{10a15}-\u{10a17}\u{10a19}-\u{10a35}\u{10a60}-\u{10a7c}\u{10a80}-\u{10a9c}\u{10ac0}-\u{10ac7}\u{10ac9}-\u{10ae4}\u{10b00}-\u{10b35}\u{10b40}-\u{10b55}\u{10b60}-\u{10b72}\u{10b80}-\u{10b91}\u{10c00}-\u{10c48}\u{10cc0}-\u{10cf2}\u{10d00}-\u{10d23}\u{10d4a}-\u{10d4f}\u{10d6f}-\u{10d85}\u{10e80}-\u{10ea9}\u{10eb0}-\u{10eb1}\u{10ec2}-\u{10ec7}\u{10f00}-\u{10f1c}\u{10f27}\u{10f30}-\u{10f45}\u{10f70}-\u{10f81}\u{10fb0}-\u{10fc4}\u{10fe0}-\u{10ff6}\u{1e800}-\u{1e8c4}\u{1e922}-\u{1e943}\u{1e94b}\u{1e950}-\u{1e959}]/u;
const arabicNumber = /[\u0660-\u0669\u{10d30}-\u{10d39}\u{10d40}-\u{10d49}]/u;
const europeanNumber = /[\u0030-\u0039\u06f0-\u06f9]/u;
const nonspacing = /(?![\u0cbf\u0cc6\u{11a07}-\u{11a08}\u{11c3f}])[\p{Mn}]/u;
const neutral = /[\u002d\u00b7\u02b9-\u02ba\u02c6-\u02cf\u02ec\u0375\u200c-\u200d\u2e2f\u30fb\ua67f\ua717-\ua71f\ua788]/u;
//# sourceMappingURL=idn-properties.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/punycode.js
const digits = 'abcdefghijklmnopqrstuvwxyz0123456789';
function threshold(k, bias) {
    return Math.min(26, Math.max(1, k - bias));
}
function adaptBias(delta, size, first) {
    delta = Math.floor(delta / (first ? 700 : 2));
    delta += Math.floor(delta / size);
    let bias = 0;
    while (delta > (35 * 26) / 2) {
        delta = Math.floor(delta / 35);
        bias += 36;
    }
    return bias + Math.floor((36 * delta) / (delta + 38));
}
function decodePunycode(input) {
    const delimiter = input.lastIndexOf('-');
    if (delimiter === 0 || delimiter === input.length - 1)
        return '';
    const points = [];
    for (let i = 0; i < delimiter; i++)
        points.push(input.charCodeAt(i));
    let cursor = delimiter + 1;
    let point = 128;
    let index = 0;
    let bias = 72;
    while (cursor < input.length) {
        const size = points.length + 1;
        const start = index;
        let weight = 1;
        for (let k = 36;; k += 36) {
            if (cursor === input.length)
                return '';
            const digit = digits.indexOf(input[cursor++]);
            if (digit < 0)
                return '';
            index += weight * digit;
            if (index >= (0x110000 - point) * size)
                return '';
            const t = threshold(k, bias);
            if (digit < t)
                break;
            weight *= 36 - t;
        }
        bias = adaptBias(index - start, size, start === 0);
        point += Math.floor(index / size);
        if (point >= 0xd800 && point <= 0xdfff)
            return '';
        index %= size;
        points.splice(index, 0, point);
        index++;
    }
    return String.fromCodePoint(...points);
}
function encodePunycode(label) {
    const points = Array.from(label, char => char.codePointAt(0));
    let output = label.replace(/[^\x00-\x7f]/gu, '');
    const basic = output.length;
    if (basic)
        output += '-';
    let handled = basic;
    let point = 128;
    let delta = 0;
    let bias = 72;
    while (handled < points.length) {
        let next = 0x110000;
        for (const cp of points) {
            if (cp >= point && cp < next)
                next = cp;
        }
        delta += (next - point) * (handled + 1);
        point = next;
        for (const cp of points) {
            if (cp < point)
                delta++;
            if (cp !== point)
                continue;
            let q = delta;
            for (let k = 36;; k += 36) {
                const t = threshold(k, bias);
                if (q < t)
                    break;
                output += digits[t + ((q - t) % (36 - t))];
                q = Math.floor((q - t) / (36 - t));
            }
            output += digits[q];
            bias = adaptBias(delta, handled + 1, handled === basic);
            delta = 0;
            handled++;
        }
        delta++;
        point++;
    }
    return output;
}
//# sourceMappingURL=punycode.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/ucs2-length.js
function ucs2length(s) {
    let result = 0;
    let length = s.length;
    let index = 0;
    let charCode;
    while (index < length) {
        result++;
        charCode = s.charCodeAt(index++);
        if (charCode >= 0xd800 && charCode <= 0xdbff && index < length) {
            charCode = s.charCodeAt(index);
            if ((charCode & 0xfc00) == 0xdc00) {
                index++;
            }
        }
    }
    return result;
}
//# sourceMappingURL=ucs2-length.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/idn-hostname.js



function mapLabel(label) {
    if (!/[^\x00-\x7f]/.test(label))
        return label.toLowerCase();
    if (disallowed.test(label))
        return '';
    let mapped = '';
    for (const char of label) {
        if (ignored.test(char))
            continue;
        const normalized = char.normalize('NFKC');
        if (keepCase.test(char)) {
            mapped += normalized;
        }
        else {
            const upper = normalized.toUpperCase();
            mapped += uppercase.test(char) ? upper : upper.toLowerCase();
        }
    }
    return mapped.normalize('NFC');
}
function validJoiners(label) {
    const chars = Array.from(label);
    for (let i = 0; i < chars.length; i++) {
        const char = chars[i];
        if (char !== '\u200c' && char !== '\u200d')
            continue;
        if (i > 0 && virama.test(chars[i - 1]))
            continue;
        if (char === '\u200d')
            return false;
        let before = i - 1;
        let after = i + 1;
        while (before >= 0 && transparent.test(chars[before]))
            before--;
        while (after < chars.length && transparent.test(chars[after]))
            after++;
        if (before < 0 ||
            after === chars.length ||
            !joinsLeft.test(chars[before]) ||
            !joinsRight.test(chars[after])) {
            return false;
        }
    }
    return true;
}
function validLabelContext(label) {
    if (/(?<!l)\u00b7|\u00b7(?!l)/u.test(label))
        return false;
    if (/\u0375(?!\p{Script=Greek})/u.test(label))
        return false;
    if (/(?<!\p{Script=Hebrew})[\u05f3\u05f4]/u.test(label))
        return false;
    if (label.includes('\u30fb') &&
        !/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(label)) {
        return false;
    }
    return !(/[\u0660-\u0669]/.test(label) && /[\u06f0-\u06f9]/.test(label));
}
function bidiClass(char) {
    if (rtl.test(char))
        return 'R';
    if (arabicNumber.test(char))
        return 'AN';
    if (europeanNumber.test(char))
        return 'EN';
    if (nonspacing.test(char))
        return 'NSM';
    if (neutral.test(char))
        return 'neutral';
    return 'L';
}
function validBidiLabel(label) {
    const classes = Array.from(label, bidiClass);
    while (classes.at(-1) === 'NSM')
        classes.pop();
    const last = classes.at(-1);
    if (classes[0] === 'R') {
        return (!classes.includes('L') &&
            !(classes.includes('AN') && classes.includes('EN')) &&
            (last === 'R' || last === 'AN' || last === 'EN'));
    }
    return (classes[0] === 'L' &&
        !classes.includes('R') &&
        !classes.includes('AN') &&
        (last === 'L' || last === 'EN'));
}
function idnHostname(input) {
    const labels = input.split(separator, 128);
    if (labels.length > 127)
        return false;
    let length = labels.length - 1;
    let bidi = false;
    for (let i = 0; i < labels.length; i++) {
        const mapped = mapLabel(labels[i]);
        const encoded = mapped.startsWith('xn--');
        let label = mapped;
        if (encoded) {
            if (!/^[a-z0-9-]{5,63}$/.test(mapped))
                return false;
            label = decodePunycode(mapped.slice(4));
            if (label.normalize('NFC') !== label)
                return false;
        }
        if (!label ||
            ucs2length(label) > 63 ||
            invalidLabelCharacter.test(label) ||
            /^[-\p{M}]|-$|^..--/u.test(label) ||
            !validLabelContext(label) ||
            (/[\u200c\u200d]/.test(label) && !validJoiners(label))) {
            return false;
        }
        const ascii = /[^\x00-\x7f]/.test(label)
            ? 'xn--' + encodePunycode(label)
            : label;
        if (encoded && ascii !== mapped)
            return false;
        length += ascii.length;
        if (ascii.length > 63 || length > 253)
            return false;
        labels[i] = label;
        if (rtl.test(label) || arabicNumber.test(label))
            bidi = true;
    }
    return !bidi || labels.every(validBidiLabel);
}
//# sourceMappingURL=idn-hostname.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/format.js

const DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
const DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const TIME = /^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i;
const HOSTNAME = /^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i;
const URI_SCHEME = /^[a-z][a-z0-9+\-.]*:/i;
const COLON_BEFORE_DELIM = /^[^/?#]*:/;
const URIREF = /^(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
const URITEMPLATE = /^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i;
const URL_ = /^(?:(?:https?|ftp):\/\/)(?:(?=\S+$)(?:\S+@)?|(?:\S+@)?(?![^\s@]*@))(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:[a-z\u{00a1}-\u{ffff}0-9]+(?:-[a-z\u{00a1}-\u{ffff}0-9]+)*)(?:\.[a-z\u{00a1}-\u{ffff}0-9]+(?:-[a-z\u{00a1}-\u{ffff}0-9]+)*)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu;
const UUID = /^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i;
const JSON_POINTER = /^(?:\/(?:[^~/]|~0|~1)*)*$/;
const JSON_POINTER_URI_FRAGMENT = /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@?]|%[0-9a-f]{2}|~0|~1)*)*$/i;
const RELATIVE_JSON_POINTER = /^(?:0|[1-9][0-9]*)(?:[+-](?:0|[1-9][0-9]*))?(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/;
const EMAIL_LOCAL_PART = /^(?:"(?:[\x20-\x21\x23-\x5b\x5d-\x7e\x80-\ud7ff\ue000-\u{10ffff}]|\\[\x20-\x7e])*"|[A-Za-z0-9.!#$%&'*+/=?^_`{|}~\x80-\ud7ff\ue000-\u{10ffff}-]+)$/u;
const NON_ASCII = /[^\x00-\x7f]/;
function email(input, international) {
    const at = input.lastIndexOf('@');
    if (at < 1 || at > 64 || at === input.length - 1)
        return false;
    const name = input.slice(0, at);
    const host = input.slice(at + 1);
    if (!EMAIL_LOCAL_PART.test(name))
        return false;
    if (NON_ASCII.test(name) &&
        (!international || new TextEncoder().encode(name).length > 64)) {
        return false;
    }
    if (name[0] !== '"' &&
        (name[0] === '.' || name.endsWith('.') || name.includes('..'))) {
        return false;
    }
    if (host.startsWith('[') && host.endsWith(']')) {
        const address = host.slice(1, -1);
        if (/^ipv6:/i.test(address))
            return IPV6.test(address.slice(5));
        return IPV4.test(address);
    }
    if (international && NON_ASCII.test(host))
        return idnHostname(host);
    return HOSTNAME.test(host);
}
function hostname(input) {
    return HOSTNAME.test(input) && (!input.includes('--') || idnHostname(input));
}
const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/;
const IPV6 = /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i;
const DURATION = (input) => /^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.test(input);
function bind(r) {
    return r.test.bind(r);
}
const format = {
    date,
    time: time.bind(undefined, true),
    'date-time': date_time,
    duration: DURATION,
    uri: str => URI_SCHEME.test(str) && uriReference(str),
    'uri-reference': uriReference,
    iri: str => URI_SCHEME.test(str) && iriReference(str),
    'iri-reference': iriReference,
    'uri-template': bind(URITEMPLATE),
    url: bind(URL_),
    email: str => email(str, false),
    'idn-email': str => email(str, true),
    hostname,
    'idn-hostname': idnHostname,
    ipv4: bind(IPV4),
    ipv6: bind(IPV6),
    regex: regex,
    uuid: bind(UUID),
    'json-pointer': bind(JSON_POINTER),
    'json-pointer-uri-fragment': bind(JSON_POINTER_URI_FRAGMENT),
    'relative-json-pointer': bind(RELATIVE_JSON_POINTER)
};
function isLeapYear(year) {
    return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
function date(str) {
    const matches = str.match(DATE);
    if (!matches)
        return false;
    const yearPart = matches[1];
    const monthPart = matches[2];
    const dayPart = matches[3];
    if (!yearPart || !monthPart || !dayPart)
        return false;
    const year = +yearPart;
    const month = +monthPart;
    const day = +dayPart;
    const maxDay = month == 2 && isLeapYear(year) ? 29 : DAYS[month];
    return (month >= 1 &&
        month <= 12 &&
        day >= 1 &&
        maxDay !== undefined &&
        day <= maxDay);
}
function time(full, str) {
    const matches = str.match(TIME);
    if (!matches)
        return false;
    const hourPart = matches[1];
    const minutePart = matches[2];
    const secondPart = matches[3];
    if (!hourPart || !minutePart || !secondPart)
        return false;
    const hour = +hourPart;
    const minute = +minutePart;
    const second = +secondPart;
    const timeZone = matches[5];
    const offsetSign = matches[6];
    const offsetHour = +(matches[7] ?? 0);
    const offsetMinute = +(matches[8] ?? 0);
    if (hour > 23 ||
        minute > 59 ||
        second > 60 ||
        offsetHour > 23 ||
        offsetMinute > 59 ||
        (full && timeZone === undefined)) {
        return false;
    }
    if (second < 60)
        return true;
    const offsetDirection = offsetSign === '+' ? 1 : offsetSign === '-' ? -1 : 0;
    const utcMinute = (hour * 60 +
        minute -
        offsetDirection * (offsetHour * 60 + offsetMinute) +
        24 * 60) %
        (24 * 60);
    return utcMinute === 23 * 60 + 59;
}
const DATE_TIME_SEPARATOR = /t| /i;
function date_time(str) {
    const [datePart, timePart, extra] = str.split(DATE_TIME_SEPARATOR);
    return (datePart !== undefined &&
        timePart !== undefined &&
        extra === undefined &&
        date(datePart) &&
        time(true, timePart));
}
function uriReference(str) {
    const scheme = str.match(URI_SCHEME);
    if (scheme) {
        return URIREF.test(str.slice(scheme[0].length));
    }
    return !COLON_BEFORE_DELIM.test(str) && URIREF.test(str);
}
const IRI_UCSCHAR = /[\u00a0-\ud7ff\uf900-\ufdcf\ufdf0-\uffef\u{10000}-\u{1fffd}\u{20000}-\u{2fffd}\u{30000}-\u{3fffd}\u{40000}-\u{4fffd}\u{50000}-\u{5fffd}\u{60000}-\u{6fffd}\u{70000}-\u{7fffd}\u{80000}-\u{8fffd}\u{90000}-\u{9fffd}\u{a0000}-\u{afffd}\u{b0000}-\u{bfffd}\u{c0000}-\u{cfffd}\u{d0000}-\u{dfffd}\u{e1000}-\u{efffd}]+/gu;
const IRI_PRIVATE = /[\ue000-\uf8ff\u{f0000}-\u{ffffd}\u{100000}-\u{10fffd}]+/gu;
function iriReference(str) {
    const query = str.indexOf('?');
    if (query !== -1) {
        const fragment = str.indexOf('#');
        str = str.replace(IRI_PRIVATE, (chars, index) => index > query && (fragment === -1 || index < fragment)
            ? encodeURIComponent(chars)
            : chars);
    }
    return uriReference(str.replace(IRI_UCSCHAR, encodeURIComponent));
}
const Z_ANCHOR = /[^\\]\\Z/;
function regex(str) {
    if (Z_ANCHOR.test(str))
        return false;
    try {
        new RegExp(str, 'u');
        return true;
    }
    catch (e) {
        return false;
    }
}
//# sourceMappingURL=format.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/output.js

function absoluteLocation(lookup, target, ref) {
    const bases = lookup[absoluteBases];
    if (!bases)
        return;
    if (typeof target === 'object') {
        const info = lookup[metadata]?.get(target);
        const root = info && lookup[info.base.href];
        if (!info || typeof root !== 'object' || !bases.has(root))
            return;
        if (ref && ref !== info.uri) {
            const hash = ref.indexOf('#/');
            if (hash !== -1 && lookup[ref.slice(0, hash)] === root) {
                return info.base.href + ref.slice(hash);
            }
        }
        return info.uri;
    }
    const pointer = ref;
    if (!pointer)
        return;
    const hash = pointer.indexOf('#');
    if (hash === -1)
        return bases.has(pointer) ? pointer : undefined;
    let end = pointer.lastIndexOf('/');
    while (end > hash + 1) {
        const parentPointer = pointer.slice(0, end);
        const parent = lookup[parentPointer];
        if (typeof parent === 'object') {
            const uri = absoluteLocation(lookup, parent, parentPointer);
            return uri && (uri.includes('#') ? uri : uri + '#') + pointer.slice(end);
        }
        end = pointer.lastIndexOf('/', end - 1);
    }
    const root = lookup[pointer.slice(0, hash)];
    const base = typeof root === 'object' && absoluteLocation(lookup, root);
    return base ? base + pointer.slice(hash) : undefined;
}
function locateErrors(errors, schemaLocation, lookup, target, ref) {
    const uri = absoluteLocation(lookup, target, ref);
    if (!uri)
        return;
    const prefix = typeof target === 'object' && !uri.includes('#') ? uri + '#' : uri;
    let anonymousRef;
    for (const error of errors) {
        if (error.absoluteKeywordLocation !== undefined)
            continue;
        if (anonymousRef && error.keywordLocation.startsWith(anonymousRef)) {
            continue;
        }
        if (error.keyword === '$ref' ||
            error.keyword === '$recursiveRef' ||
            error.keyword === '$dynamicRef') {
            anonymousRef = error.keywordLocation + '/';
            continue;
        }
        error.absoluteKeywordLocation =
            prefix + error.keywordLocation.slice(schemaLocation.length);
    }
    return uri;
}
function referenceError(keyword, keywordLocation, instanceLocation, target, ref, lookup, errors) {
    const error = {
        instanceLocation,
        keyword,
        keywordLocation,
        error: 'A subschema had errors.'
    };
    const uri = locateErrors(errors, keywordLocation, lookup, target, ref);
    if (uri)
        error.absoluteKeywordLocation = uri;
    return error;
}
//# sourceMappingURL=output.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validate.js







function isArray(value) {
    return Array.isArray(value);
}
function validate_hasOwnProperty(instance, key) {
    return Object.prototype.hasOwnProperty.call(instance, key);
}
function decimalInteger(value) {
    const coefficientAndExponent = Math.abs(value).toString().split('e');
    const coefficient = coefficientAndExponent[0];
    const exponent = coefficientAndExponent[1] ?? '0';
    const point = coefficient.indexOf('.');
    const fractionLength = point === -1 ? 0 : coefficient.length - point - 1;
    return [
        BigInt(coefficient.replace('.', '')),
        Number(exponent) - fractionLength
    ];
}
function isMultipleOf(instance, divisor) {
    if (!Number.isFinite(instance) || !Number.isFinite(divisor) || divisor <= 0) {
        return false;
    }
    const [instanceCoefficient, instanceExponent] = decimalInteger(instance);
    const [divisorCoefficient, divisorExponent] = decimalInteger(divisor);
    const exponentDifference = instanceExponent - divisorExponent;
    if (exponentDifference >= 0) {
        return ((instanceCoefficient * 10n ** BigInt(exponentDifference)) %
            divisorCoefficient ===
            0n);
    }
    return (instanceCoefficient %
        (divisorCoefficient * 10n ** BigInt(-exponentDifference)) ===
        0n);
}
function resolveOptions(options = {}) {
    if (!options ||
        typeof options !== 'object' ||
        Array.isArray(options) ||
        'draft' in options) {
        throw new TypeError('Pass { defaultDraft, shortCircuit } instead of a positional draft or { draft }.');
    }
    const { defaultDraft = '2020-12', shortCircuit = true, formatAssertions = true, formats } = options;
    if (typeof defaultDraft !== 'string' ||
        !Object.hasOwn(byDraft, defaultDraft)) {
        throw new TypeError('Unsupported defaultDraft "' + defaultDraft + '".');
    }
    return {
        defaultDraft,
        shortCircuit,
        formats: formats ? { ...format, ...formats } : format,
        formatVocabulary: formatAssertions
            ? Vocabulary.Format
            : Vocabulary.FormatAssertion
    };
}
function unresolvedReference(keyword, reference, uri, lookup, base) {
    let message = 'Unresolved ' + keyword + ' "' + reference + '".';
    const root = base && lookup[base.href];
    if (reference !== uri &&
        typeof root === 'object' &&
        lookup[absoluteBases]?.has(root)) {
        message += '  Absolute URI "' + uri + '".';
    }
    return new Error(message);
}
function evaluate(instance, schema, lookup, options, uri) {
    const dialect = resolveDialect(lookup[rootDialect], lookup);
    const result = evaluateSchema(instance, schema, dialect, lookup, options, null, '#', '#', undefined, dialect.draft === '2020-12' && lookup[hasDynamicRef] ? [] : null);
    if (result.errors.length)
        locateErrors(result.errors, '#', lookup, schema, uri);
    return result;
}
function evaluateSchema(instance, schema, dialect, lookup, options, recursiveAnchor, instanceLocation, schemaLocation, evaluated = Object.create(null), dynamicScope) {
    if (schema === true) {
        return { valid: true, errors: [] };
    }
    if (schema === false) {
        return {
            valid: false,
            errors: [
                {
                    instanceLocation,
                    keyword: 'false',
                    keywordLocation: schemaLocation,
                    error: 'False boolean schema.'
                }
            ]
        };
    }
    const rawInstanceType = typeof instance;
    let instanceType;
    switch (rawInstanceType) {
        case 'boolean':
        case 'number':
        case 'string':
            instanceType = rawInstanceType;
            break;
        case 'object':
            if (instance === null) {
                instanceType = 'null';
            }
            else if (Array.isArray(instance)) {
                instanceType = 'array';
            }
            else {
                instanceType = 'object';
            }
            break;
        default:
            throw new Error(`Instances of "${rawInstanceType}" type are not supported.`);
    }
    const { draft, vocabularies: active } = dialect;
    const pre2019 = draft === '4' || draft === '7';
    const dynamic = dynamicScope !== null;
    const { $ref } = schema;
    const recursive = draft !== '2019-09' ? undefined : schema;
    const $recursiveRef = recursive?.$recursiveRef;
    const $recursiveAnchor = recursive?.$recursiveAnchor;
    const info = dynamic || $ref !== undefined || $recursiveRef !== undefined
        ? lookup[metadata]?.get(schema)
        : undefined;
    const applicator = active & Vocabulary.Applicator ? schema : undefined;
    const validation = active & Vocabulary.Validation ? schema : undefined;
    const unevaluated = active & Vocabulary.Unevaluated ? schema : undefined;
    const $not = applicator?.not;
    const $anyOf = applicator?.anyOf;
    const $allOf = applicator?.allOf;
    const $oneOf = applicator?.oneOf;
    const $if = draft === '4' ? undefined : applicator?.if;
    const $type = validation?.type;
    const $const = draft === '4' ? undefined : validation?.const;
    const $enum = validation?.enum;
    const { shortCircuit, formatVocabulary, formats } = options;
    const $format = active & formatVocabulary ? schema.format : undefined;
    if ($format !== undefined &&
        active & Vocabulary.FormatAssertion &&
        !Object.hasOwn(formats, $format)) {
        throw new Error(`Unknown format "${$format}".`);
    }
    const errors = [];
    let enteredResource = false;
    if (dynamic && info) {
        const resource = info.base.href;
        if (dynamicScope[dynamicScope.length - 1] !== resource) {
            dynamicScope.push(resource);
            enteredResource = true;
        }
    }
    if ($recursiveAnchor === true && recursiveAnchor === null) {
        recursiveAnchor = schema;
    }
    if ($recursiveRef === '#') {
        const uri = info?.recursiveRef ?? $recursiveRef;
        let refSchema = lookup[uri];
        if (recursiveAnchor !== null &&
            (refSchema === undefined ||
                (typeof refSchema === 'object' && refSchema.$recursiveAnchor === true))) {
            refSchema = recursiveAnchor;
        }
        if (refSchema === undefined) {
            throw new Error('Unresolved $recursiveRef "' + uri + '".');
        }
        const keywordLocation = `${schemaLocation}/$recursiveRef`;
        const result = evaluateSchema(instance, refSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, keywordLocation, evaluated, dynamicScope);
        if (!result.valid) {
            errors.push(referenceError('$recursiveRef', keywordLocation, instanceLocation, refSchema, uri, lookup, result.errors), ...result.errors);
        }
    }
    const subEvaluateds = [];
    if (dynamic && schema.$dynamicRef !== undefined) {
        const { $dynamicRef } = schema;
        const uri = info?.dynamicRef ?? $dynamicRef;
        let refSchema = lookup[uri];
        if (refSchema === undefined) {
            throw unresolvedReference('$dynamicRef', $dynamicRef, uri, lookup, info?.base);
        }
        const hashIndex = uri.indexOf('#');
        const anchor = hashIndex === -1 ? '' : uri.slice(hashIndex + 1);
        if (anchor !== '' &&
            typeof refSchema === 'object' &&
            refSchema.$dynamicAnchor === anchor) {
            for (const resource of dynamicScope) {
                const candidate = lookup[`${resource}#${anchor}`];
                if (typeof candidate === 'object' &&
                    candidate !== null &&
                    candidate.$dynamicAnchor === anchor) {
                    refSchema = candidate;
                    break;
                }
            }
        }
        const keywordLocation = `${schemaLocation}/$dynamicRef`;
        const subEvaluated = $ref === undefined ? evaluated : Object.create(null);
        const result = evaluateSchema(instance, refSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, keywordLocation, subEvaluated, dynamicScope);
        if (result.valid) {
            if (subEvaluated !== evaluated)
                subEvaluateds.push(subEvaluated);
        }
        else {
            errors.push(referenceError('$dynamicRef', keywordLocation, instanceLocation, refSchema, uri, lookup, result.errors), ...result.errors);
        }
    }
    if ($ref !== undefined) {
        const uri = info?.ref ?? $ref;
        const refSchema = lookup[uri];
        if (refSchema === undefined) {
            throw unresolvedReference('$ref', $ref, uri, lookup, info?.base);
        }
        const keywordLocation = `${schemaLocation}/$ref`;
        const result = evaluateSchema(instance, refSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, keywordLocation, evaluated, dynamicScope);
        if (!result.valid) {
            errors.push(referenceError('$ref', keywordLocation, instanceLocation, refSchema, uri, lookup, result.errors), ...result.errors);
        }
        if (pre2019) {
            return { valid: errors.length === 0, errors };
        }
    }
    if (Array.isArray($type)) {
        let length = $type.length;
        let valid = false;
        for (let i = 0; i < length; i++) {
            if (instanceType === $type[i] ||
                ($type[i] === 'integer' &&
                    instanceType === 'number' &&
                    instance % 1 === 0 &&
                    instance === instance)) {
                valid = true;
                break;
            }
        }
        if (!valid) {
            errors.push({
                instanceLocation,
                keyword: 'type',
                keywordLocation: `${schemaLocation}/type`,
                error: `Instance type "${instanceType}" is invalid. Expected "${$type.join('", "')}".`
            });
        }
    }
    else if ($type === 'integer') {
        if (instanceType !== 'number' || instance % 1 || instance !== instance) {
            errors.push({
                instanceLocation,
                keyword: 'type',
                keywordLocation: `${schemaLocation}/type`,
                error: `Instance type "${instanceType}" is invalid. Expected "${$type}".`
            });
        }
    }
    else if ($type !== undefined && instanceType !== $type) {
        errors.push({
            instanceLocation,
            keyword: 'type',
            keywordLocation: `${schemaLocation}/type`,
            error: `Instance type "${instanceType}" is invalid. Expected "${$type}".`
        });
    }
    if ($const !== undefined) {
        if (instanceType === 'object' || instanceType === 'array') {
            if (!deepCompareStrict(instance, $const)) {
                errors.push({
                    instanceLocation,
                    keyword: 'const',
                    keywordLocation: `${schemaLocation}/const`,
                    error: `Instance does not match ${JSON.stringify($const)}.`
                });
            }
        }
        else if (instance !== $const) {
            errors.push({
                instanceLocation,
                keyword: 'const',
                keywordLocation: `${schemaLocation}/const`,
                error: `Instance does not match ${JSON.stringify($const)}.`
            });
        }
    }
    if ($enum !== undefined) {
        if (instanceType === 'object' || instanceType === 'array') {
            if (!$enum.some(value => deepCompareStrict(instance, value))) {
                errors.push({
                    instanceLocation,
                    keyword: 'enum',
                    keywordLocation: `${schemaLocation}/enum`,
                    error: `Instance does not match any of ${JSON.stringify($enum)}.`
                });
            }
        }
        else if (!$enum.some(value => instance === value)) {
            errors.push({
                instanceLocation,
                keyword: 'enum',
                keywordLocation: `${schemaLocation}/enum`,
                error: `Instance does not match any of ${JSON.stringify($enum)}.`
            });
        }
    }
    if ($not !== undefined) {
        const keywordLocation = `${schemaLocation}/not`;
        const result = evaluateSchema(instance, $not, dialect, lookup, options, recursiveAnchor, instanceLocation, keywordLocation, undefined, dynamicScope);
        if (result.valid) {
            errors.push({
                instanceLocation,
                keyword: 'not',
                keywordLocation,
                error: 'Instance matched "not" schema.'
            });
        }
    }
    if ($anyOf !== undefined) {
        const keywordLocation = `${schemaLocation}/anyOf`;
        const errorsLength = errors.length;
        let anyValid = false;
        for (const [i, subSchema] of $anyOf.entries()) {
            const subEvaluated = Object.create(null);
            const result = evaluateSchema(instance, subSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, `${keywordLocation}/${i}`, subEvaluated, dynamicScope);
            errors.push(...result.errors);
            anyValid = anyValid || result.valid;
            if (result.valid) {
                subEvaluateds.push(subEvaluated);
            }
        }
        if (anyValid) {
            errors.length = errorsLength;
        }
        else {
            errors.splice(errorsLength, 0, {
                instanceLocation,
                keyword: 'anyOf',
                keywordLocation,
                error: 'Instance does not match any subschemas.'
            });
        }
    }
    if ($allOf !== undefined) {
        const keywordLocation = `${schemaLocation}/allOf`;
        const errorsLength = errors.length;
        let allValid = true;
        for (const [i, subSchema] of $allOf.entries()) {
            const subEvaluated = Object.create(null);
            const result = evaluateSchema(instance, subSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, `${keywordLocation}/${i}`, subEvaluated, dynamicScope);
            errors.push(...result.errors);
            allValid = allValid && result.valid;
            if (result.valid) {
                subEvaluateds.push(subEvaluated);
            }
        }
        if (allValid) {
            errors.length = errorsLength;
        }
        else {
            errors.splice(errorsLength, 0, {
                instanceLocation,
                keyword: 'allOf',
                keywordLocation,
                error: `Instance does not match every subschema.`
            });
        }
    }
    if ($oneOf !== undefined) {
        const keywordLocation = `${schemaLocation}/oneOf`;
        const errorsLength = errors.length;
        const matches = $oneOf.filter((subSchema, i) => {
            const subEvaluated = Object.create(null);
            const result = evaluateSchema(instance, subSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, `${keywordLocation}/${i}`, subEvaluated, dynamicScope);
            errors.push(...result.errors);
            if (result.valid) {
                subEvaluateds.push(subEvaluated);
            }
            return result.valid;
        }).length;
        if (matches === 1) {
            errors.length = errorsLength;
        }
        else {
            errors.splice(errorsLength, 0, {
                instanceLocation,
                keyword: 'oneOf',
                keywordLocation,
                error: `Instance does not match exactly one subschema (${matches} matches).`
            });
        }
    }
    if (instanceType === 'object' || instanceType === 'array') {
        Object.assign(evaluated, ...subEvaluateds);
    }
    if ($if !== undefined) {
        const $then = applicator?.then;
        const $else = applicator?.else;
        const keywordLocation = `${schemaLocation}/if`;
        const ifEvaluated = Object.create(null);
        const conditionResult = evaluateSchema(instance, $if, dialect, lookup, options, recursiveAnchor, instanceLocation, keywordLocation, ifEvaluated, dynamicScope).valid;
        if (conditionResult) {
            Object.assign(evaluated, ifEvaluated);
            if ($then !== undefined) {
                const thenEvaluated = Object.create(null);
                const thenResult = evaluateSchema(instance, $then, dialect, lookup, options, recursiveAnchor, instanceLocation, `${schemaLocation}/then`, thenEvaluated, dynamicScope);
                if (thenResult.valid) {
                    Object.assign(evaluated, thenEvaluated);
                }
                else {
                    errors.push({
                        instanceLocation,
                        keyword: 'if',
                        keywordLocation,
                        error: `Instance does not match "then" schema.`
                    }, ...thenResult.errors);
                }
            }
        }
        else if ($else !== undefined) {
            const elseEvaluated = Object.create(null);
            const elseResult = evaluateSchema(instance, $else, dialect, lookup, options, recursiveAnchor, instanceLocation, `${schemaLocation}/else`, elseEvaluated, dynamicScope);
            if (elseResult.valid) {
                Object.assign(evaluated, elseEvaluated);
            }
            else {
                errors.push({
                    instanceLocation,
                    keyword: 'if',
                    keywordLocation,
                    error: `Instance does not match "else" schema.`
                }, ...elseResult.errors);
            }
        }
    }
    if (instanceType === 'object') {
        const $required = validation?.required;
        const $minProperties = validation?.minProperties;
        const $maxProperties = validation?.maxProperties;
        const $dependentRequired = pre2019
            ? undefined
            : validation?.dependentRequired;
        const $propertyNames = draft === '4' ? undefined : applicator?.propertyNames;
        const $dependentSchemas = pre2019
            ? undefined
            : applicator?.dependentSchemas;
        const $dependencies = active & Vocabulary.Legacy ? schema.dependencies : undefined;
        const $properties = applicator?.properties;
        const $patternProperties = applicator?.patternProperties;
        const $additionalProperties = applicator?.additionalProperties;
        const $unevaluatedProperties = unevaluated?.unevaluatedProperties;
        if ($required !== undefined) {
            for (const key of $required) {
                if (!validate_hasOwnProperty(instance, key)) {
                    errors.push({
                        instanceLocation,
                        keyword: 'required',
                        keywordLocation: `${schemaLocation}/required`,
                        error: `Instance does not have required property "${key}".`
                    });
                }
            }
        }
        const keys = Object.keys(instance);
        if ($minProperties !== undefined && keys.length < $minProperties) {
            errors.push({
                instanceLocation,
                keyword: 'minProperties',
                keywordLocation: `${schemaLocation}/minProperties`,
                error: `Instance does not have at least ${$minProperties} properties.`
            });
        }
        if ($maxProperties !== undefined && keys.length > $maxProperties) {
            errors.push({
                instanceLocation,
                keyword: 'maxProperties',
                keywordLocation: `${schemaLocation}/maxProperties`,
                error: `Instance has more than ${$maxProperties} properties.`
            });
        }
        if ($propertyNames !== undefined) {
            const keywordLocation = `${schemaLocation}/propertyNames`;
            for (const key in instance) {
                const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
                const result = evaluateSchema(key, $propertyNames, dialect, lookup, options, recursiveAnchor, subInstancePointer, keywordLocation, undefined, dynamicScope);
                if (!result.valid) {
                    errors.push({
                        instanceLocation,
                        keyword: 'propertyNames',
                        keywordLocation,
                        error: `Property name "${key}" does not match schema.`
                    }, ...result.errors);
                }
            }
        }
        if ($dependentRequired !== undefined) {
            const keywordLocation = `${schemaLocation}/dependentRequired`;
            for (const key in $dependentRequired) {
                if (validate_hasOwnProperty(instance, key)) {
                    const required = $dependentRequired[key];
                    for (const dependantKey of required) {
                        if (!validate_hasOwnProperty(instance, dependantKey)) {
                            errors.push({
                                instanceLocation,
                                keyword: 'dependentRequired',
                                keywordLocation,
                                error: `Instance has "${key}" but does not have "${dependantKey}".`
                            });
                        }
                    }
                }
            }
        }
        if ($dependentSchemas !== undefined) {
            for (const [key, dependentSchema] of Object.entries($dependentSchemas)) {
                const keywordLocation = `${schemaLocation}/dependentSchemas`;
                if (validate_hasOwnProperty(instance, key)) {
                    const dependentEvaluated = Object.create(null);
                    const result = evaluateSchema(instance, dependentSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, `${keywordLocation}/${encodePointer(key)}`, dependentEvaluated, dynamicScope);
                    if (result.valid) {
                        Object.assign(evaluated, dependentEvaluated);
                    }
                    else {
                        errors.push({
                            instanceLocation,
                            keyword: 'dependentSchemas',
                            keywordLocation,
                            error: `Instance has "${key}" but does not match dependant schema.`
                        }, ...result.errors);
                    }
                }
            }
        }
        if ($dependencies !== undefined) {
            const keywordLocation = `${schemaLocation}/dependencies`;
            for (const key in $dependencies) {
                if (validate_hasOwnProperty(instance, key)) {
                    const propsOrSchema = $dependencies[key];
                    if (isArray(propsOrSchema)) {
                        for (const dependantKey of propsOrSchema) {
                            if (!validate_hasOwnProperty(instance, dependantKey)) {
                                errors.push({
                                    instanceLocation,
                                    keyword: 'dependencies',
                                    keywordLocation,
                                    error: `Instance has "${key}" but does not have "${dependantKey}".`
                                });
                            }
                        }
                    }
                    else {
                        const result = evaluateSchema(instance, propsOrSchema, dialect, lookup, options, recursiveAnchor, instanceLocation, `${keywordLocation}/${encodePointer(key)}`, undefined, dynamicScope);
                        if (!result.valid) {
                            errors.push({
                                instanceLocation,
                                keyword: 'dependencies',
                                keywordLocation,
                                error: `Instance has "${key}" but does not match dependant schema.`
                            }, ...result.errors);
                        }
                    }
                }
            }
        }
        const thisEvaluated = Object.create(null);
        let stop = false;
        if ($properties !== undefined) {
            const keywordLocation = `${schemaLocation}/properties`;
            for (const [key, propertySchema] of Object.entries($properties)) {
                if (!validate_hasOwnProperty(instance, key)) {
                    continue;
                }
                const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
                const result = evaluateSchema(instance[key], propertySchema, dialect, lookup, options, recursiveAnchor, subInstancePointer, `${keywordLocation}/${encodePointer(key)}`, undefined, dynamicScope);
                thisEvaluated[key] = true;
                if (result.valid) {
                    evaluated[key] = true;
                }
                else {
                    stop = shortCircuit;
                    errors.push({
                        instanceLocation,
                        keyword: 'properties',
                        keywordLocation,
                        error: `Property "${key}" does not match schema.`
                    }, ...result.errors);
                    if (stop)
                        break;
                }
            }
        }
        if (!stop && $patternProperties !== undefined) {
            const keywordLocation = `${schemaLocation}/patternProperties`;
            for (const [pattern, subSchema] of Object.entries($patternProperties)) {
                const regex = new RegExp(pattern, 'u');
                for (const key in instance) {
                    if (!regex.test(key)) {
                        continue;
                    }
                    const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
                    const result = evaluateSchema(instance[key], subSchema, dialect, lookup, options, recursiveAnchor, subInstancePointer, `${keywordLocation}/${encodePointer(pattern)}`, undefined, dynamicScope);
                    thisEvaluated[key] = true;
                    if (result.valid) {
                        evaluated[key] = true;
                    }
                    else {
                        stop = shortCircuit;
                        errors.push({
                            instanceLocation,
                            keyword: 'patternProperties',
                            keywordLocation,
                            error: `Property "${key}" matches pattern "${pattern}" but does not match associated schema.`
                        }, ...result.errors);
                    }
                }
            }
        }
        if (!stop && $additionalProperties !== undefined) {
            const keywordLocation = `${schemaLocation}/additionalProperties`;
            for (const key in instance) {
                if (thisEvaluated[key]) {
                    continue;
                }
                const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
                const result = evaluateSchema(instance[key], $additionalProperties, dialect, lookup, options, recursiveAnchor, subInstancePointer, keywordLocation, undefined, dynamicScope);
                if (result.valid) {
                    evaluated[key] = true;
                }
                else {
                    stop = shortCircuit;
                    errors.push({
                        instanceLocation,
                        keyword: 'additionalProperties',
                        keywordLocation,
                        error: `Property "${key}" does not match additional properties schema.`
                    }, ...result.errors);
                }
            }
        }
        else if (!stop && $unevaluatedProperties !== undefined) {
            const keywordLocation = `${schemaLocation}/unevaluatedProperties`;
            for (const key in instance) {
                if (!evaluated[key]) {
                    const subInstancePointer = `${instanceLocation}/${encodePointer(key)}`;
                    const result = evaluateSchema(instance[key], $unevaluatedProperties, dialect, lookup, options, recursiveAnchor, subInstancePointer, keywordLocation, undefined, dynamicScope);
                    if (result.valid) {
                        evaluated[key] = true;
                    }
                    else {
                        errors.push({
                            instanceLocation,
                            keyword: 'unevaluatedProperties',
                            keywordLocation,
                            error: `Property "${key}" does not match unevaluated properties schema.`
                        }, ...result.errors);
                    }
                }
            }
        }
    }
    else if (instanceType === 'array') {
        const $maxItems = validation?.maxItems;
        const $minItems = validation?.minItems;
        const $uniqueItems = validation?.uniqueItems;
        const $minContains = pre2019 ? undefined : validation?.minContains;
        const $maxContains = pre2019 ? undefined : validation?.maxContains;
        const $prefixItems = active & Vocabulary.Applicator2020 ? schema.prefixItems : undefined;
        const $items = applicator?.items;
        const $additionalItems = active & Vocabulary.Applicator2019 ? schema.additionalItems : undefined;
        const $contains = draft === '4' ? undefined : applicator?.contains;
        const $unevaluatedItems = unevaluated?.unevaluatedItems;
        if ($maxItems !== undefined && instance.length > $maxItems) {
            errors.push({
                instanceLocation,
                keyword: 'maxItems',
                keywordLocation: `${schemaLocation}/maxItems`,
                error: `Array has too many items (${instance.length} > ${$maxItems}).`
            });
        }
        if ($minItems !== undefined && instance.length < $minItems) {
            errors.push({
                instanceLocation,
                keyword: 'minItems',
                keywordLocation: `${schemaLocation}/minItems`,
                error: `Array has too few items (${instance.length} < ${$minItems}).`
            });
        }
        const length = instance.length;
        let i = 0;
        let stop = false;
        if ($prefixItems !== undefined) {
            const keywordLocation = `${schemaLocation}/prefixItems`;
            const length2 = Math.min($prefixItems.length, length);
            for (; i < length2; i++) {
                const result = evaluateSchema(instance[i], $prefixItems[i], dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${i}`, `${keywordLocation}/${i}`, undefined, dynamicScope);
                evaluated[i] = true;
                if (!result.valid) {
                    stop = shortCircuit;
                    errors.push({
                        instanceLocation,
                        keyword: 'prefixItems',
                        keywordLocation,
                        error: `Items did not match schema.`
                    }, ...result.errors);
                    if (stop)
                        break;
                }
            }
        }
        if ($items !== undefined) {
            const keywordLocation = `${schemaLocation}/items`;
            if (isArray($items)) {
                const length2 = Math.min($items.length, length);
                for (; i < length2; i++) {
                    const result = evaluateSchema(instance[i], $items[i], dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${i}`, `${keywordLocation}/${i}`, undefined, dynamicScope);
                    evaluated[i] = true;
                    if (!result.valid) {
                        stop = shortCircuit;
                        errors.push({
                            instanceLocation,
                            keyword: 'items',
                            keywordLocation,
                            error: `Items did not match schema.`
                        }, ...result.errors);
                        if (stop)
                            break;
                    }
                }
            }
            else {
                for (; i < length; i++) {
                    const result = evaluateSchema(instance[i], $items, dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation, undefined, dynamicScope);
                    evaluated[i] = true;
                    if (!result.valid) {
                        stop = shortCircuit;
                        errors.push({
                            instanceLocation,
                            keyword: 'items',
                            keywordLocation,
                            error: `Items did not match schema.`
                        }, ...result.errors);
                        if (stop)
                            break;
                    }
                }
            }
            if (!stop && $additionalItems !== undefined) {
                const keywordLocation = `${schemaLocation}/additionalItems`;
                for (; i < length; i++) {
                    const result = evaluateSchema(instance[i], $additionalItems, dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation, undefined, dynamicScope);
                    evaluated[i] = true;
                    if (!result.valid) {
                        stop = shortCircuit;
                        errors.push({
                            instanceLocation,
                            keyword: 'additionalItems',
                            keywordLocation,
                            error: `Items did not match additional items schema.`
                        }, ...result.errors);
                    }
                }
            }
        }
        if ($contains !== undefined) {
            if (length === 0 && $minContains === undefined) {
                errors.push({
                    instanceLocation,
                    keyword: 'contains',
                    keywordLocation: `${schemaLocation}/contains`,
                    error: `Array is empty. It must contain at least one item matching the schema.`
                });
            }
            else if ($minContains !== undefined && length < $minContains) {
                errors.push({
                    instanceLocation,
                    keyword: 'minContains',
                    keywordLocation: `${schemaLocation}/minContains`,
                    error: `Array has less items (${length}) than minContains (${$minContains}).`
                });
            }
            else {
                const keywordLocation = `${schemaLocation}/contains`;
                const errorsLength = errors.length;
                let contained = 0;
                for (let j = 0; j < length; j++) {
                    const result = evaluateSchema(instance[j], $contains, dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${j}`, keywordLocation, undefined, dynamicScope);
                    if (result.valid) {
                        evaluated[j] = true;
                        contained++;
                    }
                    else {
                        errors.push(...result.errors);
                    }
                }
                if (contained >= ($minContains || 0)) {
                    errors.length = errorsLength;
                }
                if ($minContains === undefined && contained === 0) {
                    errors.splice(errorsLength, 0, {
                        instanceLocation,
                        keyword: 'contains',
                        keywordLocation,
                        error: `Array does not contain item matching schema.`
                    });
                }
                else if ($minContains !== undefined && contained < $minContains) {
                    errors.push({
                        instanceLocation,
                        keyword: 'minContains',
                        keywordLocation: `${schemaLocation}/minContains`,
                        error: `Array must contain at least ${$minContains} items matching schema. Only ${contained} items were found.`
                    });
                }
                else if ($maxContains !== undefined && contained > $maxContains) {
                    errors.push({
                        instanceLocation,
                        keyword: 'maxContains',
                        keywordLocation: `${schemaLocation}/maxContains`,
                        error: `Array may contain at most ${$maxContains} items matching schema. ${contained} items were found.`
                    });
                }
            }
        }
        if (!stop && $unevaluatedItems !== undefined) {
            const keywordLocation = `${schemaLocation}/unevaluatedItems`;
            for (i; i < length; i++) {
                if (evaluated[i]) {
                    continue;
                }
                const result = evaluateSchema(instance[i], $unevaluatedItems, dialect, lookup, options, recursiveAnchor, `${instanceLocation}/${i}`, keywordLocation, undefined, dynamicScope);
                evaluated[i] = true;
                if (!result.valid) {
                    errors.push({
                        instanceLocation,
                        keyword: 'unevaluatedItems',
                        keywordLocation,
                        error: `Items did not match unevaluated items schema.`
                    }, ...result.errors);
                }
            }
        }
        if ($uniqueItems) {
            for (let j = 0; j < length; j++) {
                const a = instance[j];
                const ao = typeof a === 'object' && a !== null;
                for (let k = 0; k < length; k++) {
                    if (j === k) {
                        continue;
                    }
                    const b = instance[k];
                    const bo = typeof b === 'object' && b !== null;
                    if (a === b || (ao && bo && deepCompareStrict(a, b))) {
                        errors.push({
                            instanceLocation,
                            keyword: 'uniqueItems',
                            keywordLocation: `${schemaLocation}/uniqueItems`,
                            error: `Duplicate items at indexes ${j} and ${k}.`
                        });
                        j = Number.MAX_SAFE_INTEGER;
                        k = Number.MAX_SAFE_INTEGER;
                    }
                }
            }
        }
    }
    else if (instanceType === 'number' && validation) {
        const { minimum: $minimum, maximum: $maximum, exclusiveMinimum: $exclusiveMinimum, exclusiveMaximum: $exclusiveMaximum, multipleOf: $multipleOf } = validation;
        if (draft === '4') {
            if ($minimum !== undefined &&
                (($exclusiveMinimum === true && instance <= $minimum) ||
                    instance < $minimum)) {
                errors.push({
                    instanceLocation,
                    keyword: 'minimum',
                    keywordLocation: `${schemaLocation}/minimum`,
                    error: `${instance} is less than ${$exclusiveMinimum ? 'or equal to ' : ''}${$minimum}.`
                });
            }
            if ($maximum !== undefined &&
                (($exclusiveMaximum === true && instance >= $maximum) ||
                    instance > $maximum)) {
                errors.push({
                    instanceLocation,
                    keyword: 'maximum',
                    keywordLocation: `${schemaLocation}/maximum`,
                    error: `${instance} is greater than ${$exclusiveMaximum ? 'or equal to ' : ''}${$maximum}.`
                });
            }
        }
        else {
            if ($minimum !== undefined && instance < $minimum) {
                errors.push({
                    instanceLocation,
                    keyword: 'minimum',
                    keywordLocation: `${schemaLocation}/minimum`,
                    error: `${instance} is less than ${$minimum}.`
                });
            }
            if ($maximum !== undefined && instance > $maximum) {
                errors.push({
                    instanceLocation,
                    keyword: 'maximum',
                    keywordLocation: `${schemaLocation}/maximum`,
                    error: `${instance} is greater than ${$maximum}.`
                });
            }
            if ($exclusiveMinimum !== undefined && instance <= $exclusiveMinimum) {
                errors.push({
                    instanceLocation,
                    keyword: 'exclusiveMinimum',
                    keywordLocation: `${schemaLocation}/exclusiveMinimum`,
                    error: `${instance} is less than or equal to ${$exclusiveMinimum}.`
                });
            }
            if ($exclusiveMaximum !== undefined && instance >= $exclusiveMaximum) {
                errors.push({
                    instanceLocation,
                    keyword: 'exclusiveMaximum',
                    keywordLocation: `${schemaLocation}/exclusiveMaximum`,
                    error: `${instance} is greater than or equal to ${$exclusiveMaximum}.`
                });
            }
        }
        if ($multipleOf !== undefined) {
            if (!isMultipleOf(instance, $multipleOf)) {
                errors.push({
                    instanceLocation,
                    keyword: 'multipleOf',
                    keywordLocation: `${schemaLocation}/multipleOf`,
                    error: `${instance} is not a multiple of ${$multipleOf}.`
                });
            }
        }
    }
    else if (instanceType === 'string') {
        const $minLength = validation?.minLength;
        const $maxLength = validation?.maxLength;
        const $pattern = validation?.pattern;
        const length = $minLength === undefined && $maxLength === undefined
            ? 0
            : ucs2length(instance);
        if ($minLength !== undefined && length < $minLength) {
            errors.push({
                instanceLocation,
                keyword: 'minLength',
                keywordLocation: `${schemaLocation}/minLength`,
                error: `String is too short (${length} < ${$minLength}).`
            });
        }
        if ($maxLength !== undefined && length > $maxLength) {
            errors.push({
                instanceLocation,
                keyword: 'maxLength',
                keywordLocation: `${schemaLocation}/maxLength`,
                error: `String is too long (${length} > ${$maxLength}).`
            });
        }
        if ($pattern !== undefined && !new RegExp($pattern, 'u').test(instance)) {
            errors.push({
                instanceLocation,
                keyword: 'pattern',
                keywordLocation: `${schemaLocation}/pattern`,
                error: `String does not match pattern.`
            });
        }
        if ($format !== undefined &&
            Object.hasOwn(formats, $format) &&
            !formats[$format](instance)) {
            errors.push({
                instanceLocation,
                keyword: 'format',
                keywordLocation: `${schemaLocation}/format`,
                error: `String does not match format "${$format}".`
            });
        }
    }
    if (enteredResource && dynamicScope !== null) {
        dynamicScope.pop();
    }
    if (errors.length &&
        lookup[absoluteBases] &&
        schemaLocation !== '#' &&
        (draft === '4' ? schema.id : schema.$id)) {
        locateErrors(errors, schemaLocation, lookup, schema);
    }
    return { valid: errors.length === 0, errors };
}
//# sourceMappingURL=validate.js.map
;// CONCATENATED MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validator.js



function retrievalBase(uri) {
    if (uri === undefined)
        return initialBaseURI;
    const base = new URL(uri);
    if (base.hash) {
        throw new TypeError('A retrievalURI must identify a document without a fragment.');
    }
    base.hash = '';
    return base;
}
class Validator {
    schema;
    lookup = Object.create(null);
    options;
    base;
    constructor(schema, options) {
        this.schema = schema;
        if (arguments.length > 2) {
            throw new TypeError('Use new Validator(schema, { defaultDraft, shortCircuit }).');
        }
        this.options = resolveOptions(options);
        if (options?.schemaKeywords) {
            this.lookup[customKeywords] = { ...options.schemaKeywords };
        }
        const retrieval = retrievalBase(options?.retrievalURI);
        dereference(schema, this.lookup, retrieval, this.options.defaultDraft);
        this.base =
            typeof schema === 'object'
                ? this.lookup[metadata].get(schema).base
                : retrieval;
    }
    addSchema(schema, options = {}) {
        if (!options ||
            typeof options !== 'object' ||
            Array.isArray(options) ||
            arguments.length > 2) {
            throw new TypeError('Use addSchema(schema, { retrievalURI }) instead of a positional id.');
        }
        dereference(schema, this.lookup, retrievalBase(options.retrievalURI));
    }
    resolve(reference, from = this.schema) {
        let base = this.base;
        if (from !== this.schema) {
            const context = typeof from === 'object' && this.lookup[metadata]?.get(from);
            if (!context) {
                throw new Error('Reference source is not an indexed schema object.');
            }
            base = context.base;
        }
        return this.lookup[resolveReference(reference, base)];
    }
    validateAt(instance, target) {
        let uri;
        let schema;
        if (typeof target === 'string') {
            uri = resolveReference(target, this.base);
            schema = this.lookup[uri];
        }
        else {
            schema = target;
        }
        if (schema === undefined ||
            (typeof schema === 'object' && !this.lookup[metadata]?.has(schema))) {
            throw new Error('Cannot validate an unresolved or unregistered subschema.');
        }
        return evaluate(instance, schema, this.lookup, this.options, uri);
    }
    validate(instance) {
        return evaluate(instance, this.schema, this.lookup, this.options, this.base.href);
    }
}
function validate(instance, schema, options) {
    if (arguments.length > 3) {
        throw new TypeError('Use validate(instance, schema, { defaultDraft, shortCircuit }). For external schemas, use Validator.addSchema().');
    }
    return new Validator(schema, options).validate(instance);
}
//# sourceMappingURL=validator.js.map

/***/ })

};
