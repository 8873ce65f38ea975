export const id = 592;
export const ids = [592];
export const modules = {

/***/ 2592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configFrom: () => (/* binding */ configFrom)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(5864);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/settings/config-keys.ts
// Which keys a config file may hold, and where.


const NOT_IN_A_FILE = new Map([
    ['accept', 'it would accept every drop from now on. Give it as an input of the one run that needs it'],
    ['token', 'the file is no place for a secret. Give it as an input'],
    ['command', 'each step has its own. Give it as an input'],
    ['config', 'one file cannot name another. Give it as an input or a flag'],
    ['against', 'it is for one run on a laptop. Give it as a flag'],
]);
/** By their names in the file. */
const CONFIG_KEYS = new Map(Object.entries({ ...table/* SETTINGS */.yy, ...table/* ACTION_SETTINGS */.$R })
    .map(([key, setting]) => [(0,table/* flagName */.GI)(key), { key, setting }])
    .filter(([name]) => !NOT_IN_A_FILE.has(name)));
function editDistance(from, to) {
    let above = Array.from({ length: to.length + 1 }, (_, at) => at);
    for (let done = 0; done < from.length; done++) {
        const row = [done + 1];
        for (let at = 0; at < to.length; at++)
            row.push(Math.min(row[at] + 1, above[at + 1] + 1, above[at] + Number(from[done] !== to[at])));
        above = row;
    }
    return above.at(-1);
}
/** What is wrong with a name that is not among `CONFIG_KEYS`. */
function whyNoKey(name) {
    const reason = NOT_IN_A_FILE.get(name);
    if (reason !== undefined)
        return `${(0,prose/* quote */.hD)(name)} cannot be set in a config file, because ${reason}.`;
    const typed = name.slice(0, 60).toLowerCase();
    const [nearest] = [...CONFIG_KEYS.keys(), 'models']
        .map((known) => ({ known, distance: editDistance(typed, known) }))
        .filter(({ known, distance }) => distance <= Math.max(2, known.length / 3) || known.startsWith(`${typed}-`))
        .sort((a, b) => a.distance - b.distance);
    const advice = nearest ? `Did you mean ${(0,prose/* quote */.hD)(nearest.known)}?` : 'The settings are listed in docs/settings.md.';
    return `${(0,prose/* quote */.hD)(name)} is no setting. ${advice}`;
}

;// CONCATENATED MODULE: ./src/settings/config-yaml.ts
// The text of a config file → its settings. Values are checked later, so that a bad one stops only its own model.





const USE_QUOTES = 'Put quotes round a value that starts with a sign such as `*`, `!` or `#`, or holds a colon.';
function resolved(node, { document, refuse }) {
    const target = (0,dist/* isAlias */.Vj)(node) ? node.resolve(document) : node;
    if (target === undefined)
        throw refuse(node.range[0], `YAML takes \`*\` for an alias. ${USE_QUOTES}`);
    return (0,dist/* isScalar */.jn)(target) && target.type === 'PLAIN' && target.source === '' ? null : target;
}
function entriesOf(node, expected, source) {
    if (node === null)
        return [];
    if (!(0,dist/* isMap */.jh)(node))
        throw source.refuse(node.range[0], expected);
    return node.items.map(({ key, value }) => {
        if (!(0,dist/* isScalar */.jn)(key))
            throw source.refuse(key.range[0], expected);
        return { name: key.source, offset: key.range[0], value: resolved(value, source) };
    });
}
function textsOf({ name, offset, value }, isList, source) {
    if ((0,dist/* isSeq */.oP)(value) && !isList)
        throw source.refuse(offset, `${(0,prose/* quote */.hD)(name)} takes one value, but has a list.`);
    const items = (0,dist/* isSeq */.oP)(value) ? value.items.map((item) => resolved(item, source)) : [value];
    return items.flatMap((item) => {
        if (item === null)
            throw source.refuse(offset, `${(0,prose/* quote */.hD)(name)} lacks a value. ${USE_QUOTES}`);
        if ((0,dist/* isScalar */.jn)(item))
            return isList ? item.source.split('\n') : item.source;
        const { expected } = CONFIG_KEYS.get(name).setting.kind;
        throw source.refuse(item.range[0], `${(0,prose/* quote */.hD)(name)} has a nested value. It must be ${expected}. ${USE_QUOTES}`);
    });
}
function settingsOf(entries, source) {
    const pairs = entries.map((entry) => {
        const known = CONFIG_KEYS.get(entry.name);
        if (!known)
            throw source.refuse(entry.offset, whyNoKey(entry.name));
        const texts = textsOf(entry, known.setting.shape === 'list', source).map((text) => text.trim());
        return [known.key, texts.filter(Boolean)];
    });
    return Object.fromEntries(pairs);
}
function refuseName(entries, source) {
    const named = entries.find(({ name }) => name === 'name');
    if (named)
        throw source.refuse(named.offset, "With `models`, each key is a model's name. Leave out `name`.");
}
function modelsIn({ offset, value }, source) {
    const expected = '`models` must hold names, each with its settings, such as `fraud: { predictions: fraud.csv }`.';
    const entries = entriesOf(value, expected, source);
    if (entries.length === 0)
        throw source.refuse(offset, expected);
    const seen = new Map();
    return entries.map((model) => {
        const name = model.name.trim();
        const { kind } = table/* SETTINGS */.yy.name;
        if (kind.parse(name) === undefined)
            throw source.refuse(model.offset, `A model is named ${(0,prose/* quote */.hD)(name)}. Its name must be ${kind.expected}.`);
        const twin = seen.get(name.toLowerCase());
        if (twin !== undefined)
            throw source.refuse(model.offset, `The models ${(0,prose/* quote */.hD)(twin)} and ${(0,prose/* quote */.hD)(name)} differ only in letter case, which labels ignore. Rename one.`);
        seen.set(name.toLowerCase(), name);
        const own = entriesOf(model.value, expected, source);
        refuseName(own, source);
        const nested = own.find((entry) => entry.name === 'models');
        if (nested)
            throw source.refuse(nested.offset, '`models` belongs at the top level.');
        return { name, settings: settingsOf(own, source) };
    });
}
function configFrom(text, fileName) {
    const lineCounter = new dist/* LineCounter */.HN();
    // In the failsafe schema every scalar is text, so `1.10`, `no` and `007` stay as typed.
    const document = (0,dist/* parseDocument */.Tp)(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
    const refuse = (offset, problem) => new errors/* UserError */.yo('bad-setting', `${(0,prose/* quote */.hD)(fileName)}, line ${lineCounter.linePos(offset).line}: ${problem}`);
    const source = { document, refuse };
    const [fault] = [...document.errors, ...document.warnings];
    if (fault?.code === 'DUPLICATE_KEY')
        throw refuse(fault.pos[0], 'This key is there twice. Keep one.');
    if (fault?.code === 'MULTIPLE_DOCS')
        throw refuse(fault.pos[0], 'A second YAML document starts here. Keep one.');
    if (fault)
        throw refuse(fault.pos[0], `This is not valid YAML: ${(0,prose/* quote */.hD)(fault.message)}. ${USE_QUOTES}`);
    const expected = 'The file must hold settings, one a line, such as `positive-class: fraud`.';
    const entries = entriesOf(resolved(document.contents, source), expected, source);
    const models = entries.find(({ name }) => name === 'models');
    const shared = entries.filter((entry) => entry !== models);
    if (models)
        refuseName(shared, source);
    return { fileName, settings: settingsOf(shared, source), models: models ? modelsIn(models, source) : null };
}


/***/ })

};
