export const id = 678;
export const ids = [678];
export const modules = {

/***/ 20297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openNumpy: () => (/* binding */ openNumpy),
  tableOfArrays: () => (/* binding */ tableOfArrays)
});

;// CONCATENATED MODULE: ./node_modules/npyjs/dist/index.js
// src/index.ts
var StringFromCodePoint = class extends String {
  constructor(buf, byteOffset, length) {
    const uint32 = new Uint32Array(buf, byteOffset, length);
    const number_arr = Array.from(uint32);
    const str = String.fromCodePoint(...number_arr);
    super(str);
  }
};
var textDecoder = new TextDecoder("latin1");
function readHeader(buf) {
  const view = new DataView(buf);
  const magic = String.fromCharCode(
    view.getUint8(0),
    view.getUint8(1),
    view.getUint8(2),
    view.getUint8(3),
    view.getUint8(4),
    view.getUint8(5)
  );
  if (magic !== "\x93NUMPY") throw new Error("Not an .npy file");
  const major = view.getUint8(6);
  const minor = view.getUint8(7);
  let headerLen;
  if (major <= 1) {
    headerLen = view.getUint16(8, true);
    return { headerOffset: 10, headerLen, version: [major, minor] };
  } else {
    headerLen = Number(view.getUint32(8, true));
    return { headerOffset: 12, headerLen, version: [major, minor] };
  }
}
function parseDict(dictStr) {
  const dtype = /'descr'\s*:\s*'([^']+)'/.exec(dictStr)?.[1];
  const fortran = /'fortran_order'\s*:\s*(True|False)/.exec(dictStr)?.[1] === "True";
  const shapeMatch = /'shape'\s*:\s*\(([^)]*)\)/.exec(dictStr)?.[1] ?? "";
  const shape = shapeMatch.split(",").map((s) => s.trim()).filter(Boolean).map((n) => Number(n));
  if (shape.length === 1 && dictStr.includes("(n,)")) ;
  return { dtype, fortranOrder: fortran, shape };
}
function dtypeToArray(dtype, buf, offset, opts) {
  const little = dtype.startsWith("<") || dtype.startsWith("|");
  const code = little ? dtype.substring(1) : dtype;
  if (code[0] === "U") {
    const size = parseInt(code.substring(1));
    const _string = String(new StringFromCodePoint(buf, offset));
    const strings = [];
    for (let i = 0; i < _string.length; i += size) {
      strings.push(_string.substring(i, i + size).replace(/\0/g, ""));
    }
    return strings;
  }
  switch (code) {
    case "b1": {
      if (little) {
        const u8 = new Uint8Array(buf, offset);
        const bools = new Array(u8.length);
        for (let i = 0; i < u8.length; i++) bools[i] = u8[i] !== 0;
        return bools;
      } else {
        return new Uint8Array(buf, offset);
      }
    }
    case "i1":
      return new Int8Array(buf, offset);
    case "u1":
      return new Uint8Array(buf, offset);
    case "i2":
      return new Int16Array(buf, offset);
    case "u2":
      return new Uint16Array(buf, offset);
    case "i4":
      return new Int32Array(buf, offset);
    case "u4":
      return new Uint32Array(buf, offset);
    case "i8":
      return new BigInt64Array(buf, offset);
    case "u8":
      return new BigUint64Array(buf, offset);
    case "f4":
      return new Float32Array(buf, offset);
    case "f8":
      return new Float64Array(buf, offset);
    case "c8":
      return new Float32Array(buf, offset);
    case "c16":
      return new Float64Array(buf, offset);
    case "f2": {
      if (opts.convertFloat16 !== false) {
        const u16 = new Uint16Array(buf, offset);
        const f32 = new Float32Array(u16.length);
        for (let i = 0; i < u16.length; i++) f32[i] = f16toF32(u16[i]);
        return f32;
      }
      return new Uint16Array(buf, offset);
    }
    default:
      throw new Error(`Unsupported dtype: ${dtype}`);
  }
}
function f16toF32(u16) {
  const s = (u16 & 32768) >> 15;
  const e = (u16 & 31744) >> 10;
  const f = u16 & 1023;
  if (e === 0) return (s ? -1 : 1) * Math.pow(2, -14) * (f / Math.pow(2, 10));
  if (e === 31) return f ? NaN : s ? -Infinity : Infinity;
  return (s ? -1 : 1) * Math.pow(2, e - 15) * (1 + f / Math.pow(2, 10));
}
async function load(source, opts = {}) {
  let buf;
  if (typeof source === "string") {
    const res = await fetch(source);
    buf = await res.arrayBuffer();
  } else if (source instanceof ArrayBuffer) {
    buf = source;
  } else if (source instanceof Blob) {
    buf = await source.arrayBuffer();
  } else {
    buf = source.buffer.slice(source.byteOffset, source.byteOffset + source.byteLength);
  }
  return parse(buf, opts);
}
function parse(buf, opts = {}) {
  const { headerOffset, headerLen } = readHeader(buf);
  const headerBytes = new Uint8Array(buf, headerOffset, headerLen);
  const header = textDecoder.decode(headerBytes).trim();
  const { dtype, fortranOrder, shape } = parseDict(header);
  if (!dtype || !shape) throw new Error("Malformed .npy header");
  const dataOffset = headerOffset + headerLen;
  const data = dtypeToArray(dtype, buf, dataOffset, opts);
  return { data, shape, dtype: dtype.slice(1), fortranOrder };
}
function float16ToFloat32(u16) {
  return f16toF32(u16);
}
function arrayToDtype(array) {
  if (array instanceof Uint8Array) {
    return "u1";
  }
  if (array instanceof Uint8ClampedArray) {
    return "u1";
  }
  if (array instanceof Int8Array) {
    return "i1";
  }
  if (array instanceof Uint16Array) {
    return "u2";
  }
  if (array instanceof Int16Array) {
    return "i2";
  }
  if (array instanceof Uint32Array) {
    return "u4";
  }
  if (array instanceof Int32Array) {
    return "i4";
  }
  if (array instanceof Float32Array) {
    return "f4";
  }
  if (array instanceof BigUint64Array) {
    return "u8";
  }
  if (array instanceof BigInt64Array) {
    return "i8";
  }
  if (array instanceof Float64Array) {
    return "f8";
  }
  const kind = typeof array === "object" ? array?.constructor?.name : typeof array;
  throw new TypeError(`Unsupported dtype for ${kind}`);
}
function arrayToTypedArray(dtype, array) {
  if (!Array.isArray(array)) throw new TypeError("Expected an array");
  if (dtype.startsWith("U")) {
    const size = parseInt(dtype.substring(1));
    const buf = new ArrayBuffer(array.length * size * 4);
    const uint32 = new Uint32Array(buf);
    for (let i = 0; i < array.length; i++) {
      const str = array[i];
      for (let j = 0; j < size; j++) {
        const code = j < str.length ? str.codePointAt(j) ?? 0 : 0;
        uint32[i * size + j] = code;
      }
    }
    return new Uint8Array(buf);
  }
  switch (dtype) {
    case "b1":
      return new Uint8Array(array);
    case "i1":
      return new Int8Array(array);
    case "u1":
      return new Uint8Array(array);
    case "i2":
      return new Int16Array(array);
    case "u2":
      return new Uint16Array(array);
    case "i4":
      return new Int32Array(array);
    case "u4":
      return new Uint32Array(array);
    case "i8":
      return new BigInt64Array(array);
    case "u8":
      return new BigUint64Array(array);
    case "f4":
      return new Float32Array(array);
    case "f8":
      return new Float64Array(array);
    case "c8":
      return new Float32Array(array);
    case "c16":
      return new Float64Array(array);
    default:
      throw new Error(`Unsupported dtype: ${dtype}`);
  }
}
function inferUnicodeDtypeFromStringArray(array) {
  let longestStringLength = array[0].length;
  for (let i = 1; i < array.length; i++) {
    const element = array[i];
    if (typeof element === "string" && element.length > longestStringLength) {
      longestStringLength = element.length;
    }
  }
  return `U${Math.max(1, longestStringLength)}`;
}
function inferDtypeFromNumberArray(array) {
  let isInteger = true;
  let isNonNegative = true;
  let maxAbsValue = 0;
  for (const num of array) {
    if (!Number.isInteger(num)) {
      isInteger = false;
    }
    if (num < 0) {
      isNonNegative = false;
    }
    const absNum = Math.abs(num);
    if (absNum > maxAbsValue) {
      maxAbsValue = absNum;
    }
  }
  if (!isInteger) {
    if (maxAbsValue <= 340282347e30) return "f4";
    return "f8";
  }
  if (isNonNegative) {
    if (maxAbsValue <= 255) return "u1";
    if (maxAbsValue <= 65535) return "u2";
    if (maxAbsValue <= 4294967295) return "u4";
    return "u8";
  } else {
    if (maxAbsValue <= 127) return "i1";
    if (maxAbsValue <= 32767) return "i2";
    if (maxAbsValue <= 2147483647) return "i4";
    return "i8";
  }
}
function inferDtypeFromArray(array) {
  if (array.length === 0) return "f8";
  const first = array[0];
  if (typeof first === "number") {
    return inferDtypeFromNumberArray(array);
  }
  if (typeof first === "string") {
    return inferUnicodeDtypeFromStringArray(array);
  }
  if (Array.isArray(first)) {
    return inferDtypeFromArray(first);
  }
  if (typeof first === "boolean") {
    return "b1";
  }
  throw new TypeError("Array elements must be numbers, strings or booleans");
}
function isLittleEndian() {
  return new Uint32Array(new Uint8Array([1, 0, 0, 0]).buffer)[0] === 1;
}
function createPyDescription(dtype, shape) {
  const isByte = dtype == "u1" || dtype == "i1";
  const endianness = isByte ? "|" : isLittleEndian() ? "<" : ">";
  const descr = `${endianness}${dtype}`;
  let pyShape = shape.map((v) => {
    return `${v}`;
  }).join(",");
  if (shape.length === 1) pyShape += ",";
  return `{'descr':'${descr}','fortran_order':False,'shape':(${pyShape})}`;
}
function dump(array, shape, options) {
  let dtype;
  if (options?.dtype) {
    dtype = options.dtype;
  } else if (array instanceof Array) {
    dtype = inferDtypeFromArray(array);
  } else {
    dtype = arrayToDtype(array);
  }
  array = array instanceof Array ? arrayToTypedArray(dtype, array) : array;
  const effectiveLength = dtype === "c8" || dtype === "c16" ? array.length / 2 : array.length;
  let pyDesc = createPyDescription(dtype, shape ?? [effectiveLength]);
  let headerSize = 10 + pyDesc.length;
  const pad = 8 - (headerSize + 1) % 8;
  pyDesc = pyDesc + " ".repeat(pad) + "\n";
  headerSize += pad + 1;
  const buffer = new ArrayBuffer(headerSize + array.byteLength);
  const view = new DataView(buffer);
  view.setUint32(0, 2471384397, false);
  view.setUint32(4, 1348010240, false);
  view.setUint16(8, pyDesc.length, true);
  const encoder = new TextEncoder();
  const header = new Uint8Array(buffer, 10, pyDesc.length);
  encoder.encodeInto(pyDesc, header);
  const data = new Uint8Array(buffer, 10 + pyDesc.length);
  data.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return buffer;
}
var N = class {
  constructor(opts = {}) {
    this.opts = opts;
  }
  async load(source) {
    return load(source, this.opts);
  }
  parse(buf) {
    return parse(buf, this.opts);
  }
  static float16ToFloat32(u16) {
    return f16toF32(u16);
  }
  dump(array, shape, options) {
    return dump(array, shape, options);
  }
};


//# sourceMappingURL=index.js.map
//# sourceMappingURL=index.js.map
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __webpack_require__(75864);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __webpack_require__(95826);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __webpack_require__(14414);
;// CONCATENATED MODULE: ./src/read/formats/numpy.ts
// An .npy file is one column, and an .npz file has one for each array. A row of a matrix is a list.





const CELLS_A_BATCH = 1 << 16;
const NUMBERS = /^[<|](b1|[iu][1248]|f[248])$/;
/** Why the type in the header is not read. The library would misread complex numbers and some text. */
function typeProblem(bytes) {
    const type = /'descr':\s*(?:'([^']*)'|\[)/.exec(Buffer.from(bytes.subarray(0, 256)).toString('latin1'));
    if (!type || NUMBERS.test(type[1] ?? ''))
        return undefined;
    const [, code] = type;
    if (code === undefined)
        return 'is a structured NumPy array. Save each field as an array of its own, with `np.savez`';
    if (code.includes('O'))
        return 'is a NumPy array of objects, which is a pickle and is never loaded. Save numbers, or write CSV or Parquet';
    if (NUMBERS.test(code.replace('>', '<')))
        return "is a big-endian NumPy array. Save it after `a.astype(a.dtype.newbyteorder('<'))`";
    return 'is a NumPy array of text, dates or other values that are no plain numbers. Save numbers, or write CSV or Parquet';
}
/** An array that is not read is an error only if it is needed: an .npz file often holds others. */
function columnOf(name, file, bytes) {
    const refusal = (problem) => new errors/* UserError */.yo('unknown-format', `${file} ${problem}.`);
    const problem = typeProblem(bytes);
    if (problem !== undefined)
        return refusal(problem);
    const { data, shape, dtype, fortranOrder } = parse(bytes.buffer);
    const values = data;
    if (values.length !== shape.reduce((size, length) => size * length, 1))
        throw new Error('its size is not its shape');
    const [rows, width = 1] = shape;
    if (rows === undefined || shape.length > 2 || width < 1 || width > limits/* LIMITS */.b1.classes)
        return refusal(`is a NumPy array of shape (${shape.join(', ')}). Save one label, or one score for each class, a row`);
    const [rowStep, step] = fortranOrder ? [1, rows] : [width, 1];
    const listAt = (row) => Array.from({ length: width }, (_, at) => values[row * rowStep + at * step]);
    const slice = (from, to) => width === 1
        ? values.slice(from, to)
        : Array.from({ length: Math.min(to, rows) - from }, (_, at) => listAt(from + at));
    return { name, rows, width, isSingle: dtype === 'f4', slice };
}
function tableOf(name, names, columns) {
    const readable = columns.filter((column) => !(column instanceof errors/* UserError */.yo));
    if (readable.length === 0)
        throw columns[0];
    const step = Math.ceil(CELLS_A_BATCH / Math.max(...readable.map(({ width }) => width)));
    function* batches(wanted) {
        const picked = wanted.map((position) => {
            const column = columns[position];
            if (column instanceof errors/* UserError */.yo)
                throw column;
            return column;
        });
        const { rows } = picked[0];
        (0,limits/* checkLineCount */._m)(name, rows);
        const uneven = picked.find((column) => column.rows !== rows);
        if (uneven) {
            const sizes = [picked[0], uneven].map((column) => `${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(column.name), 'an array')} has ${(0,prose/* counted */.hS)(column.rows, 'row')}`);
            throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(name)}: ${sizes.join(' but ')}. Save arrays of one length.`);
        }
        for (let from = 0; from < rows; from += step)
            yield { cells: picked.map(({ slice }) => slice(from, from + step)), lines: from + 1 };
    }
    const start = (column) => (column instanceof errors/* UserError */.yo ? [] : column.slice(0, step));
    return {
        name,
        unit: 'row',
        columns: names,
        singlePrecision: [...columns.keys()].filter((at) => columns[at].isSingle),
        isEmpty: readable.every(({ rows }) => rows === 0),
        preview: (wanted) => ({ cells: wanted.map((position) => start(columns[position])), lines: 1 }),
        batches,
    };
}
/** `arrays` are named as their columns are to be. */
async function tableOfArrays(name, arrays) {
    const names = [];
    const columns = [];
    let size = 0;
    for await (const array of arrays) {
        const chunks = [];
        for await (const chunk of array.chunks) {
            (0,limits/* checkHeldSize */.xM)(name, 'numpyBytes', (size += chunk.length));
            chunks.push(chunk);
        }
        const column = array.name.replace(/\.npy$/, '');
        const title = column === '' ? (0,prose/* quote */.hD)(name) : `${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(column), 'An array')} in ${(0,prose/* quote */.hD)(name)}`;
        try {
            columns.push(columnOf(column, title, new Uint8Array(Buffer.concat(chunks.splice(0)))));
        }
        catch (error) {
            throw (0,source/* damaged */.qM)(name, 'NumPy', error);
        }
        names.push(column);
    }
    // A short array of the classes is named like a column of the truth, but is none.
    const lengths = columns.map((column) => (column instanceof errors/* UserError */.yo ? 0 : column.rows));
    const isColumn = (_, at) => names[at] !== 'classes' || lengths[at] === Math.max(...lengths);
    return tableOf(name, names.filter(isColumn), columns.filter(isColumn));
}
async function* openNumpy(source) {
    yield await tableOfArrays(source.name, [{ ...source, name: '' }]);
}


/***/ })

};
