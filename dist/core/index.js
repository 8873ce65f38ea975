import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 8728:
/***/ (function(module, __unused_webpack_exports, __nccwpck_require__) {

/* @license
Papa Parse
v5.7.2
https://github.com/mholt/PapaParse
License: MIT
*/

(function(root, factory)
{
	/* globals define */
	if (typeof define === 'function' && define.amd)
	{
		// AMD. Register as an anonymous module.
		define([], factory);
	}
	else if (true)
	{
		// Node. Does not work with strict CommonJS, but
		// only CommonJS-like environments that support module.exports,
		// like Node.
		module.exports = factory();
	}
	else
	{}
	// in strict mode we cannot access arguments.callee, so we need a named reference to
	// stringify the factory method for the blob worker
	// eslint-disable-next-line func-name
}(this, function moduleFactory()
{
	'use strict';

	var global = (function() {
		// alternative method, similar to `Function('return this')()`
		// but without using `eval` (which is disabled when
		// using Content Security Policy).

		if (typeof self !== 'undefined') { return self; }
		if (typeof window !== 'undefined') { return window; }
		if (typeof global !== 'undefined') { return global; }

		// When running tests none of the above have been defined
		return {};
	})();


	function getWorkerBlob() {
		var URL = global.URL || global.webkitURL || null;
		var code = moduleFactory.toString();
		return Papa.BLOB_URL || (Papa.BLOB_URL = URL.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ", '(', code, ')();'], {type: 'text/javascript'})));
	}

	var IS_WORKER = !global.document && !!global.postMessage,
		IS_PAPA_WORKER = global.IS_PAPA_WORKER || false;

	var workers = {}, workerIdCounter = 0;

	var Papa = {};

	Papa.parse = CsvToJson;
	Papa.unparse = JsonToCsv;

	Papa.RECORD_SEP = String.fromCharCode(30);
	Papa.UNIT_SEP = String.fromCharCode(31);
	Papa.BYTE_ORDER_MARK = '\ufeff';
	Papa.BAD_DELIMITERS = ['\r', '\n', '"', Papa.BYTE_ORDER_MARK];
	Papa.WORKERS_SUPPORTED = !IS_WORKER && !!global.Worker;
	Papa.NODE_STREAM_INPUT = 1;

	// Configurable chunk sizes for local and remote files, respectively
	Papa.LocalChunkSize = 1024 * 1024 * 10;	// 10 MB
	Papa.RemoteChunkSize = 1024 * 1024 * 5;	// 5 MB
	Papa.DefaultDelimiter = ',';			// Used if not specified and detection fails

	// Exposed for testing and development only
	Papa.Parser = Parser;
	Papa.ParserHandle = ParserHandle;
	Papa.NetworkStreamer = NetworkStreamer;
	Papa.FileStreamer = FileStreamer;
	Papa.StringStreamer = StringStreamer;
	Papa.ReadableStreamStreamer = ReadableStreamStreamer;
	if (typeof PAPA_BROWSER_CONTEXT === 'undefined') {
		Papa.DuplexStreamStreamer = DuplexStreamStreamer;
	}

	if (IS_PAPA_WORKER)
	{
		global.onmessage = workerThreadReceivedMessage;
	}

	// Strip character from UTF-8 BOM encoded files that cause issue parsing the file
	function stripBom(string) {
		if (string.charCodeAt(0) === 0xfeff) {
			return string.slice(1);
		}
		return string;
	}

	function CsvToJson(_input, _config)
	{
		_config = _config || {};
		var dynamicTyping = _config.dynamicTyping || false;
		if (isFunction(dynamicTyping)) {
			_config.dynamicTypingFunction = dynamicTyping;
			// Will be filled on first row call
			dynamicTyping = {};
		}
		_config.dynamicTyping = dynamicTyping;

		_config.transform = isFunction(_config.transform) ? _config.transform : false;

		if (_config.downloadTimeout !== undefined)
		{
			var downloadTimeout = parseInt(_config.downloadTimeout);
			if (isNaN(downloadTimeout))
			{
				throw new Error('Config downloadTimeout value (' + _config.downloadTimeout + ') not parsable by parseInt(val).');
			}
			_config.downloadTimeout = downloadTimeout;
		}

		if (_config.worker && Papa.WORKERS_SUPPORTED)
		{
			var w = newWorker();

			w.userStep = _config.step;
			w.userChunk = _config.chunk;
			w.userComplete = _config.complete;
			w.userError = _config.error;

			_config.step = isFunction(_config.step);
			_config.chunk = isFunction(_config.chunk);
			_config.complete = isFunction(_config.complete);
			_config.error = isFunction(_config.error);
			delete _config.worker;	// prevent infinite loop

			w.postMessage({
				input: _input,
				config: _config,
				workerId: w.id
			});

			return;
		}

		var streamer = null;
		if (_input === Papa.NODE_STREAM_INPUT && typeof PAPA_BROWSER_CONTEXT === 'undefined')
		{
			// create a node Duplex stream for use
			// with .pipe
			streamer = new DuplexStreamStreamer(_config);
			return streamer.getStream();
		}
		else if (typeof _input === 'string')
		{
			_input = stripBom(_input);
			if (_config.download)
				streamer = new NetworkStreamer(_config);
			else
				streamer = new StringStreamer(_config);
		}
		else if (_input.readable === true && isFunction(_input.read) && isFunction(_input.on))
		{
			streamer = new ReadableStreamStreamer(_config);
		}
		else if ((global.File && _input instanceof File) || _input instanceof Object)	// ...Safari. (see issue #106)
			streamer = new FileStreamer(_config);

		return streamer.stream(_input);
	}






	function JsonToCsv(_input, _config)
	{
		// Default configuration

		/** whether to surround every datum with quotes */
		var _quotes = false;

		/** whether to write headers */
		var _writeHeader = true;

		/** delimiting character(s) */
		var _delimiter = ',';

		/** newline character(s) */
		var _newline = '\r\n';

		/** quote character */
		var _quoteChar = '"';

		/** escaped quote character, either "" or <config.escapeChar>" */
		var _escapedQuote = _quoteChar + _quoteChar;

		/** whether to skip empty lines */
		var _skipEmptyLines = false;

		/** the columns (keys) we expect when we unparse objects */
		var _columns = null;

		/** whether to prevent outputting cells that can be parsed as formulae by spreadsheet software (Excel and LibreOffice) */
		var _escapeFormulae = false;

		unpackConfig();

		var quoteCharRegex = new RegExp(escapeRegExp(_quoteChar), 'g');

		if (typeof _input === 'string')
			_input = JSON.parse(_input);

		if (Array.isArray(_input))
		{
			if (!_input.length)
				return serialize(_columns, _input, _skipEmptyLines);
			else if (Array.isArray(_input[0]))
				return serialize(null, _input, _skipEmptyLines);
			else if (typeof _input[0] === 'object')
				return serialize(_columns || Object.keys(_input[0]), _input, _skipEmptyLines);
		}
		else if (typeof _input === 'object')
		{
			if (typeof _input.data === 'string')
				_input.data = JSON.parse(_input.data);

			if (Array.isArray(_input.data))
			{
				if (!_input.fields)
					_input.fields = _input.meta && _input.meta.fields || _columns;

				if (!_input.fields)
					_input.fields =  Array.isArray(_input.data[0])
						? _input.fields
						: typeof _input.data[0] === 'object'
							? Object.keys(_input.data[0])
							: [];

				if (!(Array.isArray(_input.data[0])) && typeof _input.data[0] !== 'object')
					_input.data = [_input.data];	// handles input like [1,2,3] or ['asdf']
			}

			return serialize(_input.fields || [], _input.data || [], _skipEmptyLines);
		}

		// Default (any valid paths should return before this)
		throw new Error('Unable to serialize unrecognized input');


		function unpackConfig()
		{
			if (typeof _config !== 'object')
				return;

			if (typeof _config.delimiter === 'string'
                && !Papa.BAD_DELIMITERS.filter(function(value) { return _config.delimiter.indexOf(value) !== -1; }).length)
			{
				_delimiter = _config.delimiter;
			}

			if (typeof _config.quotes === 'boolean'
				|| typeof _config.quotes === 'function'
				|| Array.isArray(_config.quotes))
				_quotes = _config.quotes;

			if (typeof _config.skipEmptyLines === 'boolean'
				|| typeof _config.skipEmptyLines === 'string')
				_skipEmptyLines = _config.skipEmptyLines;

			if (typeof _config.newline === 'string')
				_newline = _config.newline;

			if (typeof _config.quoteChar === 'string') {
				_quoteChar = _config.quoteChar;
				_escapedQuote = _quoteChar + _quoteChar;
			}

			if (typeof _config.header === 'boolean')
				_writeHeader = _config.header;

			if (Array.isArray(_config.columns)) {

				if (_config.columns.length === 0) throw new Error('Option columns is empty');

				_columns = _config.columns;
			}

			if (_config.escapeChar !== undefined) {
				_escapedQuote = _config.escapeChar + _quoteChar;
			}

			if (_config.escapeFormulae instanceof RegExp) {
				_escapeFormulae = _config.escapeFormulae;
			} else if (typeof _config.escapeFormulae === 'boolean' && _config.escapeFormulae) {
				_escapeFormulae =  /^[=+\-@\t\r].*$/;
			}
		}

		/** The double for loop that iterates the data and writes out a CSV string including header row */
		function serialize(fields, data, skipEmptyLines)
		{
			var csv = '';

			if (typeof fields === 'string')
				fields = JSON.parse(fields);
			if (typeof data === 'string')
				data = JSON.parse(data);

			var hasHeader = Array.isArray(fields) && fields.length > 0;
			var dataKeyedByField = !(Array.isArray(data[0]));

			// If there a header row, write it first
			if (hasHeader && _writeHeader)
			{
				for (var i = 0; i < fields.length; i++)
				{
					if (i > 0)
						csv += _delimiter;
					csv += safe(fields[i], i);
				}
				if (data.length > 0)
					csv += _newline;
			}

			// Then write out the data
			for (var row = 0; row < data.length; row++)
			{
				var maxCol = hasHeader ? fields.length : data[row].length;

				var emptyLine = false;
				var nullLine = hasHeader ? Object.keys(data[row]).length === 0 : data[row].length === 0;
				if (skipEmptyLines && !hasHeader)
				{
					emptyLine = skipEmptyLines === 'greedy' ? data[row].join('').trim() === '' : data[row].length === 1 && (data[row][0] === null || data[row][0] === undefined || data[row][0].length === 0);
				}
				if (skipEmptyLines === 'greedy' && hasHeader) {
					var line = [];
					for (var c = 0; c < maxCol; c++) {
						var cx = dataKeyedByField ? fields[c] : c;
						line.push(data[row][cx]);
					}
					emptyLine = line.join('').trim() === '';
				}
				if (!emptyLine)
				{
					for (var col = 0; col < maxCol; col++)
					{
						if (col > 0 && !nullLine)
							csv += _delimiter;
						var colIdx = hasHeader && dataKeyedByField ? fields[col] : col;
						csv += safe(data[row][colIdx], col);
					}
					if (row < data.length - 1 && (!skipEmptyLines || (maxCol > 0 && !nullLine)))
					{
						csv += _newline;
					}
				}
			}
			return csv;
		}

		/** Encloses a value around quotes if needed (makes a value safe for CSV insertion) */
		function safe(str, col)
		{
			if (typeof str === 'undefined' || str === null)
				return '';

			if (str.constructor === Date)
			{
				// Return empty string for invalid dates
				if (isNaN(str.getTime()))
					return '';
				return str.toISOString();
			}

			var needsQuotes = false;
			var strValue = str.toString();

			// Exclude numeric and boolean primitives, but check the serialized text of objects.
			if (_escapeFormulae && typeof str !== 'number' && typeof str !== 'bigint' // eslint-disable-line valid-typeof
				&& typeof str !== 'boolean' && _escapeFormulae.test(strValue)) {
				strValue = "'" + strValue;
				str = strValue;
				needsQuotes = true;
			}
			var escapedQuoteStr = strValue.replace(quoteCharRegex, _escapedQuote);

			needsQuotes = needsQuotes
							|| _quotes === true
							|| (typeof _quotes === 'function' && _quotes(str, col))
							|| (Array.isArray(_quotes) && _quotes[col])
							|| hasAny(escapedQuoteStr, Papa.BAD_DELIMITERS)
							|| escapedQuoteStr.indexOf(_delimiter) > -1
							|| strValue.indexOf(_quoteChar) > -1
							|| escapedQuoteStr.charAt(0) === ' '
							|| escapedQuoteStr.charAt(escapedQuoteStr.length - 1) === ' ';

			return needsQuotes ? _quoteChar + escapedQuoteStr + _quoteChar : escapedQuoteStr;
		}

		function hasAny(str, substrings)
		{
			for (var i = 0; i < substrings.length; i++)
				if (str.indexOf(substrings[i]) > -1)
					return true;
			return false;
		}
	}


	/** ChunkStreamer is the base prototype for various streamer implementations. */
	function ChunkStreamer(config)
	{
		this._handle = null;
		this._finished = false;
		this._completed = false;
		this._halted = false;
		this._input = null;
		this._baseIndex = 0;
		this._partialLine = '';
		this._rowCount = 0;
		this._start = 0;
		this._nextChunk = null;
		this.isFirstChunk = true;
		this._completeResults = {
			data: [],
			errors: [],
			meta: {}
		};
		replaceConfig.call(this, config);

		this.parseChunk = function(chunk, isFakeChunk)
		{
			// First chunk pre-processing
			const skipFirstNLines = parseInt(this._config.skipFirstNLines) || 0;
			if (this.isFirstChunk && skipFirstNLines > 0) {
				let _newline = this._config.newline;
				if (!_newline) {
					const quoteChar = this._config.quoteChar || '"';
					_newline = this._handle.guessLineEndings(chunk, quoteChar);
				}
				const splitChunk = chunk.split(_newline);
				chunk = [...splitChunk.slice(skipFirstNLines)].join(_newline);
			}
			if (this.isFirstChunk && isFunction(this._config.beforeFirstChunk))
			{
				var modifiedChunk = this._config.beforeFirstChunk(chunk);
				if (modifiedChunk !== undefined)
					chunk = modifiedChunk;
			}
			this.isFirstChunk = false;
			this._halted = false;

			// Rejoin the line we likely just split in two by chunking the file
			var aggregate = this._partialLine + chunk;
			this._partialLine = '';
			var results = this._handle.parse(aggregate, this._baseIndex, !this._finished);

			if (this._handle.paused() || this._handle.aborted()) {
				this._halted = true;
				return;
			}

			var lastIndex = results.meta.cursor;

			if (!this._finished)
			{
				this._partialLine = aggregate.substring(lastIndex - this._baseIndex);
				this._baseIndex = lastIndex;
			}

			if (results && results.data)
				this._rowCount += results.data.length;

			var finishedIncludingPreview = this._finished || (this._config.preview && this._rowCount >= this._config.preview);

			if (IS_PAPA_WORKER)
			{
				global.postMessage({
					results: results,
					workerId: Papa.WORKER_ID,
					finished: finishedIncludingPreview
				});
			}
			else if (isFunction(this._config.chunk) && !isFakeChunk)
			{
				this._config.chunk(results, this._handle);
				if (this._handle.paused() || this._handle.aborted()) {
					this._halted = true;
					return;
				}
				results = undefined;
				this._completeResults = undefined;
			}

			if (!this._config.step && !this._config.chunk) {
				this._completeResults.data = this._completeResults.data.concat(results.data);
				this._completeResults.errors = this._completeResults.errors.concat(results.errors);
				this._completeResults.meta = results.meta;
			}

			if (!this._completed && finishedIncludingPreview && isFunction(this._config.complete) && (!results || !results.meta.aborted)) {
				this._config.complete(this._completeResults, this._input);
				this._completed = true;
			}

			if (!finishedIncludingPreview && (!results || !results.meta.paused))
				this._nextChunk();

			return results;
		};

		this._sendError = function(error)
		{
			if (isFunction(this._config.error))
				this._config.error(error);
			else if (IS_PAPA_WORKER && this._config.error)
			{
				global.postMessage({
					workerId: Papa.WORKER_ID,
					error: error,
					finished: false
				});
			}
		};

		function replaceConfig(config)
		{
			// Deep-copy the config so we can edit it
			var configCopy = copy(config);
			configCopy.chunkSize = parseInt(configCopy.chunkSize);	// parseInt VERY important so we don't concatenate strings!
			if (!config.step && !config.chunk)
				configCopy.chunkSize = null;  // disable Range header if not streaming; bad values break IIS - see issue #196
			this._handle = new ParserHandle(configCopy);
			this._handle.streamer = this;
			this._config = configCopy;	// persist the copy to the caller
		}
	}


	function NetworkStreamer(config)
	{
		config = config || {};
		if (!config.chunkSize)
			config.chunkSize = Papa.RemoteChunkSize;
		ChunkStreamer.call(this, config);

		var xhr;

		if (IS_WORKER)
		{
			this._nextChunk = function()
			{
				this._readChunk();
				this._chunkLoaded();
			};
		}
		else
		{
			this._nextChunk = function()
			{
				this._readChunk();
			};
		}

		this.stream = function(url)
		{
			this._input = url;
			this._nextChunk();	// Starts streaming
		};

		this._readChunk = function()
		{
			if (this._finished)
			{
				this._chunkLoaded();
				return;
			}

			xhr = new XMLHttpRequest();

			if (this._config.withCredentials)
			{
				xhr.withCredentials = this._config.withCredentials;
			}

			if (!IS_WORKER)
			{
				xhr.onload = bindFunction(this._chunkLoaded, this);
				xhr.onerror = bindFunction(this._chunkError, this);
			}

			xhr.ontimeout = bindFunction(this._chunkTimeout, this);

			xhr.open(this._config.downloadRequestBody ? 'POST' : 'GET', this._input, !IS_WORKER);
			// Timeout is only supported for asynchronous requests
			if (this._config.downloadTimeout && !IS_WORKER)
			{
				xhr.timeout = this._config.downloadTimeout;
			}
			// Headers can only be set when once the request state is OPENED
			if (this._config.downloadRequestHeaders)
			{
				var headers = this._config.downloadRequestHeaders;

				for (var headerName in headers)
				{
					xhr.setRequestHeader(headerName, headers[headerName]);
				}
			}

			if (this._config.chunkSize)
			{
				var end = this._start + this._config.chunkSize - 1;	// minus one because byte range is inclusive
				xhr.setRequestHeader('Range', 'bytes=' + this._start + '-' + end);
			}

			try {
				xhr.send(this._config.downloadRequestBody);
			}
			catch (err) {
				this._chunkError(err.message);
			}

			if (IS_WORKER && xhr.status === 0)
				this._chunkError();
		};

		this._chunkLoaded = function()
		{
			if (xhr.readyState !== 4)
				return;

			if (xhr.status < 200 || xhr.status >= 400)
			{
				this._chunkError();
				return;
			}

			// Use chunckSize as it may be a diference on reponse lentgh due to characters with more than 1 byte
			this._start += this._config.chunkSize ? this._config.chunkSize : xhr.responseText.length;
			this._finished = !this._config.chunkSize || this._start >= getFileSize(xhr);
			this.parseChunk(xhr.responseText);
		};

		this._chunkError = function(errorMessage)
		{
			var errorText = xhr.statusText || errorMessage;
			this._sendError(new Error(errorText));
		};

		this._chunkTimeout = function()
		{
			this._chunkError('Request timed out after ' + this._config.downloadTimeout + 'ms');
		};

		function getFileSize(xhr)
		{
			var contentRange = xhr.getResponseHeader('Content-Range');
			if (contentRange === null) { // no content range, then finish!
				return -1;
			}
			return parseInt(contentRange.substring(contentRange.lastIndexOf('/') + 1));
		}
	}
	NetworkStreamer.prototype = Object.create(ChunkStreamer.prototype);
	NetworkStreamer.prototype.constructor = NetworkStreamer;


	function FileStreamer(config)
	{
		config = config || {};
		if (!config.chunkSize)
			config.chunkSize = Papa.LocalChunkSize;
		ChunkStreamer.call(this, config);

		var reader, slice;

		// FileReader is better than FileReaderSync (even in worker) - see http://stackoverflow.com/q/24708649/1048862
		// But Firefox is a pill, too - see issue #76: https://github.com/mholt/PapaParse/issues/76
		var usingAsyncReader = typeof FileReader !== 'undefined';	// Safari doesn't consider it a function - see issue #105

		this.stream = function(file)
		{
			this._input = file;
			slice = file.slice || file.webkitSlice || file.mozSlice;

			if (usingAsyncReader)
			{
				reader = new FileReader();		// Preferred method of reading files, even in workers
				reader.onload = bindFunction(this._chunkLoaded, this);
				reader.onerror = bindFunction(this._chunkError, this);
			}
			else
				reader = new FileReaderSync();	// Hack for running in a web worker in Firefox

			this._nextChunk();	// Starts streaming
		};

		this._nextChunk = function()
		{
			if (!this._finished && (!this._config.preview || this._rowCount < this._config.preview))
				this._readChunk();
		};

		this._readChunk = function()
		{
			var input = this._input;
			if (this._config.chunkSize)
			{
				var end = Math.min(this._start + this._config.chunkSize, this._input.size);
				input = slice.call(input, this._start, end);
			}
			var txt = reader.readAsText(input, this._config.encoding);
			if (!usingAsyncReader)
				this._chunkLoaded({ target: { result: txt } });	// mimic the async signature
		};

		this._chunkLoaded = function(event)
		{
			// Very important to increment start each time before handling results
			this._start += this._config.chunkSize;
			this._finished = !this._config.chunkSize || this._start >= this._input.size;
			this.parseChunk(event.target.result);
		};

		this._chunkError = function()
		{
			this._sendError(reader.error);
		};

	}
	FileStreamer.prototype = Object.create(ChunkStreamer.prototype);
	FileStreamer.prototype.constructor = FileStreamer;


	function StringStreamer(config)
	{
		config = config || {};
		ChunkStreamer.call(this, config);

		var remaining;
		this.stream = function(s)
		{
			remaining = s;
			return this._nextChunk();
		};
		this._nextChunk = function()
		{
			if (this._finished) return;
			var size = this._config.chunkSize;
			var chunk;
			if(size) {
				chunk = remaining.substring(0, size);
				remaining = remaining.substring(size);
			} else {
				chunk = remaining;
				remaining = '';
			}
			this._finished = !remaining;
			return this.parseChunk(chunk);
		};
	}
	StringStreamer.prototype = Object.create(StringStreamer.prototype);
	StringStreamer.prototype.constructor = StringStreamer;


	function ReadableStreamStreamer(config)
	{
		config = config || {};

		ChunkStreamer.call(this, config);

		var queue = [];
		var parseOnData = true;
		var streamHasEnded = false;

		this.pause = function()
		{
			ChunkStreamer.prototype.pause.apply(this, arguments);
			this._input.pause();
		};

		this.resume = function()
		{
			ChunkStreamer.prototype.resume.apply(this, arguments);
			this._input.resume();
		};

		this.stream = function(stream)
		{
			this._input = stream;

			this._input.on('data', this._streamData);
			this._input.on('end', this._streamEnd);
			this._input.on('error', this._streamError);
		};

		this._checkIsFinished = function()
		{
			if (streamHasEnded && queue.length === 1) {
				this._finished = true;
			}
		};

		this._nextChunk = function()
		{
			this._checkIsFinished();
			if (queue.length)
			{
				this.parseChunk(queue.shift());
			}
			else
			{
				parseOnData = true;
			}
		};

		this._streamData = bindFunction(function(chunk)
		{
			try
			{
				queue.push(typeof chunk === 'string' ? chunk : chunk.toString(this._config.encoding));

				if (parseOnData)
				{
					parseOnData = false;
					this._checkIsFinished();
					this.parseChunk(queue.shift());
				}
			}
			catch (error)
			{
				this._streamError(error);
			}
		}, this);

		this._streamError = bindFunction(function(error)
		{
			this._streamCleanUp();
			this._sendError(error);
		}, this);

		this._streamEnd = bindFunction(function()
		{
			this._streamCleanUp();
			streamHasEnded = true;
			this._streamData('');
		}, this);

		this._streamCleanUp = bindFunction(function()
		{
			this._input.removeListener('data', this._streamData);
			this._input.removeListener('end', this._streamEnd);
			this._input.removeListener('error', this._streamError);
		}, this);
	}
	ReadableStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
	ReadableStreamStreamer.prototype.constructor = ReadableStreamStreamer;


	function DuplexStreamStreamer(_config) {
		var Duplex = (__nccwpck_require__(2203).Duplex);
		var config = copy(_config);
		var parseOnWrite = true;
		var writeStreamHasFinished = false;
		var parseCallbackQueue = [];
		var stream = null;

		this._onCsvData = function(results)
		{
			var data = results.data;
			if (!stream.push(data) && !this._handle.paused()) {
				// the writeable consumer buffer has filled up
				// so we need to pause until more items
				// can be processed
				this._handle.pause();
			}
		};

		this._onCsvComplete = function()
		{
			// node will finish the read stream when
			// null is pushed
			stream.push(null);
		};

		config.step = bindFunction(this._onCsvData, this);
		config.complete = bindFunction(this._onCsvComplete, this);
		ChunkStreamer.call(this, config);

		this._nextChunk = function()
		{
			if (writeStreamHasFinished && parseCallbackQueue.length === 1) {
				this._finished = true;
			}
			if (parseCallbackQueue.length) {
				parseCallbackQueue.shift()();
			} else {
				parseOnWrite = true;
			}
		};

		this._addToParseQueue = function(chunk, callback)
		{
			// add to queue so that we can indicate
			// completion via callback
			// node will automatically pause the incoming stream
			// when too many items have been added without their
			// callback being invoked
			parseCallbackQueue.push(bindFunction(function() {
				this.parseChunk(typeof chunk === 'string' ? chunk : chunk.toString(config.encoding));
				if (isFunction(callback)) {
					return callback();
				}
			}, this));
			if (parseOnWrite) {
				parseOnWrite = false;
				this._nextChunk();
			}
		};

		this._onRead = function()
		{
			if (this._handle.paused()) {
				// the writeable consumer can handle more data
				// so resume the chunk parsing
				this._handle.resume();
			}
		};

		this._onWrite = function(chunk, encoding, callback)
		{
			this._addToParseQueue(chunk, callback);
		};

		this._onWriteComplete = function()
		{
			writeStreamHasFinished = true;
			// have to write empty string
			// so parser knows its done
			this._addToParseQueue('');
		};

		this.getStream = function()
		{
			return stream;
		};
		stream = new Duplex({
			readableObjectMode: true,
			decodeStrings: false,
			read: bindFunction(this._onRead, this),
			write: bindFunction(this._onWrite, this)
		});
		stream.once('finish', bindFunction(this._onWriteComplete, this));
	}
	if (typeof PAPA_BROWSER_CONTEXT === 'undefined') {
		DuplexStreamStreamer.prototype = Object.create(ChunkStreamer.prototype);
		DuplexStreamStreamer.prototype.constructor = DuplexStreamStreamer;
	}


	// Use one ParserHandle per entire CSV file or string
	function ParserHandle(_config)
	{
		// One goal is to minimize the use of regular expressions...
		var MAX_FLOAT = Math.pow(2, 53);
		var MIN_FLOAT = -MAX_FLOAT;
		var FLOAT = /^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/;
		var ISO_DATE = /^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/;
		var self = this;
		var _stepCounter = 0;	// Number of times step was called (number of rows parsed)
		var _rowCounter = 0;	// Number of rows that have been parsed so far
		var _input;				// The input being parsed
		var _parser;			// The core parser being used
		var _paused = false;	// Whether we are paused or not
		var _aborted = false;	// Whether the parser has aborted or not
		var _delimiterError;	// Temporary state between delimiter detection and processing results
		var _fields = [];		// Fields are from the header row of the input, if there is one
		var _results = {		// The last results returned from the parser
			data: [],
			errors: [],
			meta: {}
		};

		if (isFunction(_config.step))
		{
			var userStep = _config.step;
			_config.step = function(results)
			{
				_results = results;

				if (needsHeaderRow())
					processResults();
				else	// only call user's step function after header row
				{
					processResults();

					// It's possbile that this line was empty and there's no row here after all
					if (_results.data.length === 0)
						return;

					_stepCounter += results.data.length;
					if (_config.preview && _stepCounter > _config.preview)
						_parser.abort();
					else {
						_results.data = _results.data[0];
						userStep(_results, self);
					}
				}
			};
		}

		/**
		 * Parses input. Most users won't need, and shouldn't mess with, the baseIndex
		 * and ignoreLastRow parameters. They are used by streamers (wrapper functions)
		 * when an input comes in multiple chunks, like from a file.
		 */
		this.parse = function(input, baseIndex, ignoreLastRow)
		{
			var quoteChar = _config.quoteChar || '"';
			if (!_config.newline)
				_config.newline = this.guessLineEndings(input, quoteChar);

			_delimiterError = false;
			if (!_config.delimiter)
			{
				var delimGuess = guessDelimiter(input, _config.newline, _config.skipEmptyLines, _config.comments, _config.delimitersToGuess);
				if (delimGuess.successful)
					_config.delimiter = delimGuess.bestDelimiter;
				else
				{
					_delimiterError = true;	// add error after parsing (otherwise it would be overwritten)
					_config.delimiter = Papa.DefaultDelimiter;
				}
				_results.meta.delimiter = _config.delimiter;
			}
			else if(isFunction(_config.delimiter))
			{
				_config.delimiter = _config.delimiter(input);
				_results.meta.delimiter = _config.delimiter;
			}

			var parserConfig = copy(_config);
			// Tell the parser the header instead of reguessing on each chunk
			parserConfig.header = needsHeaderRow();
			if (_config.preview && _config.header)
				parserConfig.preview++;	// to compensate for header row

			_input = input;
			_parser = new Parser(parserConfig);
			_results = _parser.parse(_input, baseIndex, ignoreLastRow);
			processResults();
			return _paused ? { meta: { paused: true } } : (_results || { meta: { paused: false } });
		};

		this.paused = function()
		{
			return _paused;
		};

		this.pause = function()
		{
			_paused = true;
			_parser.abort();

			// If it is streaming via "chunking", the reader will start appending correctly already so no need to substring,
			// otherwise we can get duplicate content within a row
			_input = isFunction(_config.chunk) ? "" : _input.substring(_parser.getCharIndex());
		};

		this.resume = function()
		{
			if(self.streamer._halted) {
				_paused = false;
				self.streamer.parseChunk(_input, true);
			} else {
				// Bugfix: #636 In case the processing hasn't halted yet
				// wait for it to halt in order to resume
				setTimeout(self.resume, 3);
			}
		};

		this.aborted = function()
		{
			return _aborted;
		};

		this.abort = function()
		{
			_aborted = true;
			_parser.abort();
			_results.meta.aborted = true;
			if (isFunction(_config.complete))
				_config.complete(_results);
			_input = '';
		};

		this.guessLineEndings = function(input, quoteChar)
		{
			input = input.substring(0, 1024 * 1024);	// max length 1 MB
			// Replace all the text inside quotes
			var re = new RegExp(escapeRegExp(quoteChar) + '([^]*?)' + escapeRegExp(quoteChar), 'gm');
			input = input.replace(re, '');

			var r = input.split('\r');

			var n = input.split('\n');

			var nAppearsFirst = (n.length > 1 && n[0].length < r[0].length);

			if (r.length === 1 || nAppearsFirst)
				return '\n';

			var numWithN = 0;
			for (var i = 0; i < r.length; i++)
			{
				if (r[i][0] === '\n')
					numWithN++;
			}

			return numWithN >= r.length / 2 ? '\r\n' : '\r';
		};

		function testEmptyLine(s) {
			return _config.skipEmptyLines === 'greedy' ? s.join('').trim() === '' : s.length === 1 && s[0].length === 0;
		}

		function testFloat(s) {
			if (FLOAT.test(s)) {
				var floatValue = parseFloat(s);
				if (floatValue > MIN_FLOAT && floatValue < MAX_FLOAT) {
					return true;
				}
			}
			return false;
		}

		function processResults()
		{
			if (_results && _delimiterError)
			{
				addError('Delimiter', 'UndetectableDelimiter', 'Unable to auto-detect delimiting character; defaulted to \'' + Papa.DefaultDelimiter + '\'');
				_delimiterError = false;
			}

			if (_config.skipEmptyLines)
			{
				_results.data = _results.data.filter(function(d) {
					return !testEmptyLine(d);
				});
			}

			if (needsHeaderRow())
				fillHeaderFields();

			return applyHeaderAndDynamicTypingAndTransformation();
		}

		function needsHeaderRow()
		{
			return _config.header && _fields.length === 0;
		}

		function fillHeaderFields()
		{
			if (!_results)
				return;

			function addHeader(header)
			{
				_fields.push(header);
			}

			if (Array.isArray(_results.data[0]))
			{
				for (var i = 0; needsHeaderRow() && i < _results.data.length; i++)
					_results.data[i].forEach(addHeader);

				_results.data.splice(0, 1);
			}
			// if _results.data[0] is not an array, we are in a step where _results.data is the row.
			else
				_results.data.forEach(addHeader);
		}

		function shouldApplyDynamicTyping(field) {
			// Cache function values to avoid calling it for each row
			if (_config.dynamicTypingFunction && _config.dynamicTyping[field] === undefined) {
				_config.dynamicTyping[field] = _config.dynamicTypingFunction(field);
			}
			return (_config.dynamicTyping[field] || _config.dynamicTyping) === true;
		}

		function parseDynamic(field, value)
		{
			if (shouldApplyDynamicTyping(field))
			{
				if (value === 'true' || value === 'TRUE')
					return true;
				else if (value === 'false' || value === 'FALSE')
					return false;
				else if (testFloat(value))
					return parseFloat(value);
				else if (ISO_DATE.test(value))
					return new Date(value);
				else
					return (value === '' ? null : value);
			}
			return value;
		}

		function applyHeaderAndDynamicTypingAndTransformation()
		{
			if (!_results || (!_config.header && !_config.dynamicTyping && !_config.transform))
				return _results;

			function processRow(rowSource, i)
			{
				var row = _config.header ? {} : [];

				var j;
				for (j = 0; j < rowSource.length; j++)
				{
					var field = j;
					var value = rowSource[j];

					if (_config.header)
						field = j >= _fields.length ? '__parsed_extra' : _fields[j];

					if (_config.transform)
						value = _config.transform(value,field);

					value = parseDynamic(field, value);

					if (field === '__parsed_extra')
					{
						row[field] = row[field] || [];
						row[field].push(value);
					}
					else
						row[field] = value;
				}


				if (_config.header)
				{
					if (j > _fields.length)
						addError('FieldMismatch', 'TooManyFields', 'Too many fields: expected ' + _fields.length + ' fields but parsed ' + j, _rowCounter + i);
					else if (j < _fields.length)
						addError('FieldMismatch', 'TooFewFields', 'Too few fields: expected ' + _fields.length + ' fields but parsed ' + j, _rowCounter + i);
				}

				return row;
			}

			var incrementBy = 1;
			if (!_results.data.length || Array.isArray(_results.data[0]))
			{
				_results.data = _results.data.map(processRow);
				incrementBy = _results.data.length;
			}
			else
				_results.data = processRow(_results.data, 0);


			if (_config.header && _results.meta)
				_results.meta.fields = _fields;

			_rowCounter += incrementBy;
			return _results;
		}

		function guessDelimiter(input, newline, skipEmptyLines, comments, delimitersToGuess) {
			var bestDelim, bestDelta, fieldCountPrevRow, maxFieldCount;

			delimitersToGuess = delimitersToGuess || [',', '\t', '|', ';', Papa.RECORD_SEP, Papa.UNIT_SEP];

			for (var i = 0; i < delimitersToGuess.length; i++) {
				var delim = delimitersToGuess[i];
				var delta = 0, avgFieldCount = 0, emptyLinesCount = 0;
				fieldCountPrevRow = undefined;

				var preview = new Parser({
					comments: comments,
					delimiter: delim,
					newline: newline,
					preview: 10
				}).parse(input);

				for (var j = 0; j < preview.data.length; j++) {
					if (skipEmptyLines && testEmptyLine(preview.data[j])) {
						emptyLinesCount++;
						continue;
					}
					var fieldCount = preview.data[j].length;
					avgFieldCount += fieldCount;

					if (typeof fieldCountPrevRow === 'undefined') {
						fieldCountPrevRow = fieldCount;
						continue;
					}
					else if (fieldCount > 0) {
						delta += Math.abs(fieldCount - fieldCountPrevRow);
						fieldCountPrevRow = fieldCount;
					}
				}

				if (preview.data.length > 0)
					avgFieldCount /= (preview.data.length - emptyLinesCount);

				// Lowest delta (most consistent field count across rows) wins; average
				// field count only breaks ties between equally consistent delimiters.
				if (avgFieldCount > 1.99 && (typeof bestDelta === 'undefined'
					|| delta < bestDelta
					|| (delta === bestDelta && avgFieldCount > maxFieldCount))) {
					bestDelta = delta;
					bestDelim = delim;
					maxFieldCount = avgFieldCount;
				}
			}

			_config.delimiter = bestDelim;

			return {
				successful: !!bestDelim,
				bestDelimiter: bestDelim
			};
		}

		function addError(type, code, msg, row)
		{
			var error = {
				type: type,
				code: code,
				message: msg
			};
			if(row !== undefined) {
				error.row = row;
			}
			_results.errors.push(error);
		}
	}

	/** https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Regular_Expressions */
	function escapeRegExp(string)
	{
		return string.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'); // $& means the whole matched string
	}

	/** The core parser implements speedy and correct CSV parsing */
	function Parser(config)
	{
		// Unpack the config object
		config = config || {};
		var delim = config.delimiter;
		var newline = config.newline;
		var comments = config.comments;
		var step = config.step;
		var preview = config.preview;
		var fastMode = config.fastMode;
		var quoteChar;
		var renamedHeaders = null;
		var headerParsed = false;

		if (config.quoteChar === undefined || config.quoteChar === null) {
			quoteChar = '"';
		} else {
			quoteChar = config.quoteChar;
		}
		var escapeChar = quoteChar;
		if (config.escapeChar !== undefined) {
			escapeChar = config.escapeChar;
		}

		// Delimiter must be valid
		if (typeof delim !== 'string'
			|| delim === ''
			|| Papa.BAD_DELIMITERS.indexOf(delim) > -1)
			delim = ',';

		// Comment character must be valid
		if (comments === delim)
			throw new Error('Comment character same as delimiter');
		else if (comments === true)
			comments = '#';
		else if (typeof comments !== 'string'
			|| Papa.BAD_DELIMITERS.indexOf(comments) > -1)
			comments = false;

		// Newline must be valid: \r, \n, or \r\n
		if (newline !== '\n' && newline !== '\r' && newline !== '\r\n')
			newline = '\n';

		// We're gonna need these at the Parser scope
		var cursor = 0;
		var aborted = false;

		this.parse = function(input, baseIndex, ignoreLastRow)
		{
			// For some reason, in Chrome, this speeds things up (!?)
			if (typeof input !== 'string')
				throw new Error('Input must be a string');

			// We don't need to compute some of these every time parse() is called,
			// but having them in a more local scope seems to perform better
			var inputLen = input.length,
				delimLen = delim.length,
				newlineLen = newline.length,
				commentsLen = comments.length;
			var stepIsFunction = isFunction(step);

			// Establish starting state
			cursor = 0;
			var data = [], errors = [], row = [], lastCursor = 0;

			if (!input)
				return returnable();

			if (fastMode || (fastMode !== false && input.indexOf(quoteChar) === -1))
			{
				var rows = input.split(newline);
				for (var i = 0; i < rows.length; i++)
				{
					row = rows[i];
					cursor += row.length;

					if (i !== rows.length - 1)
						cursor += newline.length;
					else if (ignoreLastRow)
						return returnable();
					if (comments && row.substring(0, commentsLen) === comments)
						continue;
					if (stepIsFunction)
					{
						data = [];
						pushRow(row.split(delim));
						doStep();
						if (aborted)
							return returnable();
					}
					else
						pushRow(row.split(delim));
					if (preview && i >= preview)
					{
						data = data.slice(0, preview);
						return returnable(true);
					}
				}
				return returnable();
			}

			var nextDelim = input.indexOf(delim, cursor);
			var nextNewline = input.indexOf(newline, cursor);
			var quoteCharRegex = new RegExp(escapeRegExp(escapeChar) + escapeRegExp(quoteChar), 'g');
			var quoteSearch = input.indexOf(quoteChar, cursor);

			// Parser loop
			for (;;)
			{
				// Field has opening quote
				if (input[cursor] === quoteChar)
				{
					// Start our search for the closing quote where the cursor is
					quoteSearch = cursor;

					// Skip the opening quote
					cursor++;

					for (;;)
					{
						// Find closing quote
						quoteSearch = input.indexOf(quoteChar, quoteSearch + 1);

						//No other quotes are found - no other delimiters
						if (quoteSearch === -1)
						{
							if (!ignoreLastRow) {
								// No closing quote... what a pity
								errors.push({
									type: 'Quotes',
									code: 'MissingQuotes',
									message: 'Quoted field unterminated',
									row: data.length,	// row has yet to be inserted
									index: cursor
								});
							}
							return finish();
						}

						// Closing quote at EOF
						if (quoteSearch === inputLen - 1)
						{
							var value = input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar);
							return finish(value);
						}

						// If this quote is escaped, it's part of the data; skip it
						// If the quote character is the escape character, then check if the next character is the escape character
						if (quoteChar === escapeChar &&  input[quoteSearch + 1] === escapeChar)
						{
							quoteSearch++;
							continue;
						}

						// If the quote character is not the escape character, then check if the previous character was the escape character
						if (quoteChar !== escapeChar && quoteSearch !== 0 && input[quoteSearch - 1] === escapeChar)
						{
							continue;
						}

						if(nextDelim !== -1 && nextDelim < (quoteSearch + 1)) {
							nextDelim = input.indexOf(delim, (quoteSearch + 1));
						}
						if(nextNewline !== -1 && nextNewline < (quoteSearch + 1)) {
							nextNewline = input.indexOf(newline, (quoteSearch + 1));
						}
						// Check up to nextDelim or nextNewline, whichever is closest
						var checkUpTo = nextNewline === -1 ? nextDelim : Math.min(nextDelim, nextNewline);
						var spacesBetweenQuoteAndDelimiter = extraSpaces(checkUpTo);

						// Closing quote followed by delimiter or 'unnecessary spaces + delimiter'
						if (input.substr(quoteSearch + 1 + spacesBetweenQuoteAndDelimiter, delimLen) === delim)
						{
							row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
							cursor = quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen;

							// If char after following delimiter is not quoteChar, we find next quote char position
							if (input[quoteSearch + 1 + spacesBetweenQuoteAndDelimiter + delimLen] !== quoteChar)
							{
								quoteSearch = input.indexOf(quoteChar, cursor);
							}
							if (nextDelim !== -1 && nextDelim < cursor)
								nextDelim = input.indexOf(delim, cursor);
							if (nextNewline !== -1 && nextNewline < cursor)
								nextNewline = input.indexOf(newline, cursor);
							break;
						}

						var spacesBetweenQuoteAndNewLine = extraSpaces(nextNewline);

						// Closing quote followed by newline or 'unnecessary spaces + newLine'
						if (input.substring(quoteSearch + 1 + spacesBetweenQuoteAndNewLine, quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen) === newline)
						{
							row.push(input.substring(cursor, quoteSearch).replace(quoteCharRegex, quoteChar));
							saveRow(quoteSearch + 1 + spacesBetweenQuoteAndNewLine + newlineLen);
							// Only search again if we skipped a delimiter in the quoted field.
							if (nextDelim !== -1 && nextDelim < cursor)
								nextDelim = input.indexOf(delim, cursor);
							quoteSearch = input.indexOf(quoteChar, cursor);	// we search for first quote in next line

							if (stepIsFunction)
							{
								doStep();
								if (aborted)
									return returnable();
							}

							if (preview && data.length >= preview)
								return returnable(true);

							break;
						}


						// Checks for valid closing quotes are complete (escaped quotes or quote followed by EOF/delimiter/newline) -- assume these quotes are part of an invalid text string
						errors.push({
							type: 'Quotes',
							code: 'InvalidQuotes',
							message: 'Trailing quote on quoted field is malformed',
							row: data.length,	// row has yet to be inserted
							index: cursor
						});

						quoteSearch++;
						continue;

					}

					continue;
				}

				// Comment found at start of new line
				if (comments && row.length === 0 && input.substring(cursor, cursor + commentsLen) === comments)
				{
					if (nextNewline === -1)	// Comment ends at EOF
						return returnable();
					cursor = nextNewline + newlineLen;
					nextNewline = input.indexOf(newline, cursor);
					if (nextDelim !== -1 && nextDelim < cursor)
						nextDelim = input.indexOf(delim, cursor);
					continue;
				}

				// Next delimiter comes before next newline, so we've reached end of field
				if (nextDelim !== -1 && (nextDelim < nextNewline || nextNewline === -1))
				{
					row.push(input.substring(cursor, nextDelim));
					cursor = nextDelim + delimLen;
					// we look for next delimiter char
					nextDelim = input.indexOf(delim, cursor);
					continue;
				}

				// End of row
				if (nextNewline !== -1)
				{
					row.push(input.substring(cursor, nextNewline));
					saveRow(nextNewline + newlineLen);

					if (stepIsFunction)
					{
						doStep();
						if (aborted)
							return returnable();
					}

					if (preview && data.length >= preview)
						return returnable(true);

					continue;
				}

				break;
			}

			return finish();


			function pushRow(row)
			{
				data.push(row);
				lastCursor = cursor;
			}

			/**
             * checks if there are extra spaces after closing quote and given index without any text
             * if Yes, returns the number of spaces
             */
			function extraSpaces(index) {
				var spaceLength = 0;
				if (index !== -1) {
					var textBetweenClosingQuoteAndIndex = input.substring(quoteSearch + 1, index);
					if (textBetweenClosingQuoteAndIndex && textBetweenClosingQuoteAndIndex.trimStart() === '') {
						spaceLength = textBetweenClosingQuoteAndIndex.length;
					}
				}
				return spaceLength;
			}

			/**
			 * Appends the remaining input from cursor to the end into
			 * row, saves the row, calls step, and returns the results.
			 */
			function finish(value)
			{
				if (ignoreLastRow)
					return returnable();
				if (typeof value === 'undefined')
					value = input.substring(cursor);
				row.push(value);
				cursor = inputLen;	// important in case parsing is paused
				pushRow(row);
				if (stepIsFunction)
					doStep();
				return returnable();
			}

			/**
			 * Appends the current row to the results. It sets the cursor
			 * to newCursor and finds the nextNewline. The caller should
			 * take care to execute user's step function and check for
			 * preview and end parsing if necessary.
			 */
			function saveRow(newCursor)
			{
				cursor = newCursor;
				pushRow(row);
				row = [];
				nextNewline = input.indexOf(newline, cursor);
			}

			/** Returns an object with the results, errors, and meta. */
			function returnable(stopped)
			{
				if (config.header && !baseIndex && data.length && !headerParsed)
				{
					const result = data[0];
					const headerCount = Object.create(null);
					const usedHeaders = new Set(result); // To track used headers and avoid duplicates
					let duplicateHeaders = false;

					for (let i = 0; i < result.length; i++) {
						let header = stripBom(result[i]);
						if (isFunction(config.transformHeader))
							header = config.transformHeader(header, i);

						if (!headerCount[header]) {
							headerCount[header] = 1;
							result[i] = header;
						} else {
							let newHeader;
							let suffixCount = headerCount[header];

							// Find a unique new header
							do {
								newHeader = `${header}_${suffixCount}`;
								suffixCount++;
							} while (usedHeaders.has(newHeader));

							usedHeaders.add(newHeader); // Mark this new Header as used
							result[i] = newHeader;
							headerCount[header] = suffixCount;
							duplicateHeaders = true;
							if (renamedHeaders === null) {
								renamedHeaders = {};
							}
							renamedHeaders[newHeader] = header;
						}

						usedHeaders.add(header); // Ensure the original header is marked as used
					}
					if (duplicateHeaders) {
						console.warn('Duplicate headers found and renamed.');
					}
					headerParsed = true;
				}
				return {
					data: data,
					errors: errors,
					meta: {
						delimiter: delim,
						linebreak: newline,
						aborted: aborted,
						truncated: !!stopped,
						cursor: lastCursor + (baseIndex || 0),
						renamedHeaders: renamedHeaders
					}
				};
			}

			/** Executes the user's step function and resets data & errors. */
			function doStep()
			{
				step(returnable());
				data = [];
				errors = [];
			}
		};

		/** Sets the abort flag */
		this.abort = function()
		{
			aborted = true;
		};

		/** Gets the cursor position */
		this.getCharIndex = function()
		{
			return cursor;
		};
	}


	function newWorker()
	{
		if (!Papa.WORKERS_SUPPORTED)
			return false;

		var workerUrl = getWorkerBlob();
		var w = new global.Worker(workerUrl);
		w.onmessage = mainThreadReceivedMessage;
		w.id = workerIdCounter++;
		workers[w.id] = w;
		return w;
	}

	/** Callback when main thread receives a message */
	function mainThreadReceivedMessage(e)
	{
		var msg = e.data;
		var worker = workers[msg.workerId];
		var aborted = false;

		if (msg.error)
			worker.userError(msg.error, msg.file);
		else if (msg.results && msg.results.data)
		{
			var abort = function() {
				aborted = true;
				completeWorker(msg.workerId, { data: [], errors: [], meta: { aborted: true } });
			};

			var handle = {
				abort: abort,
				pause: notImplemented,
				resume: notImplemented
			};

			if (isFunction(worker.userStep))
			{
				for (var i = 0; i < msg.results.data.length; i++)
				{
					worker.userStep({
						data: msg.results.data[i],
						errors: msg.results.errors,
						meta: msg.results.meta
					}, handle);
					if (aborted)
						break;
				}
				delete msg.results;	// free memory ASAP
			}
			else if (isFunction(worker.userChunk))
			{
				worker.userChunk(msg.results, handle, msg.file);
				delete msg.results;
			}
		}

		if (msg.finished && !aborted)
			completeWorker(msg.workerId, msg.results);
	}

	function completeWorker(workerId, results) {
		var worker = workers[workerId];
		if (isFunction(worker.userComplete))
			worker.userComplete(results);
		worker.terminate();
		delete workers[workerId];
	}

	function notImplemented() {
		throw new Error('Not implemented.');
	}

	/** Callback when worker thread receives a message */
	function workerThreadReceivedMessage(e)
	{
		var msg = e.data;

		if (typeof Papa.WORKER_ID === 'undefined' && msg)
			Papa.WORKER_ID = msg.workerId;

		if (typeof msg.input === 'string')
		{
			global.postMessage({
				workerId: Papa.WORKER_ID,
				results: Papa.parse(msg.input, msg.config),
				finished: true
			});
		}
		else if ((global.File && msg.input instanceof File) || msg.input instanceof Object)	// thank you, Safari (see issue #106)
		{
			var results = Papa.parse(msg.input, msg.config);
			if (results)
				global.postMessage({
					workerId: Papa.WORKER_ID,
					results: results,
					finished: true
				});
		}
	}

	/** Makes a deep copy of an array or object (mostly) */
	function copy(obj)
	{
		if (typeof obj !== 'object' || obj === null)
			return obj;
		var cpy = Array.isArray(obj) ? [] : {};
		for (var key in obj)
			cpy[key] = copy(obj[key]);
		return cpy;
	}

	function bindFunction(f, self)
	{
		return function() { f.apply(self, arguments); };
	}
	function isFunction(func)
	{
		return typeof func === 'function';
	}

	return Papa;
}));


/***/ }),

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 5850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ extremesOf)
/* harmony export */ });
function widen(ends, values, codes, yes, skipped) {
    for (let row = 0; row < values.length; row++) {
        if (codes[row] === skipped)
            continue;
        const first = 2 * Number(codes[row] !== yes);
        if (values[row] < ends[first])
            ends[first] = values[row];
        if (values[row] > ends[first + 1])
            ends[first + 1] = values[row];
    }
}
/** Of the values of the rows whose code is `yes`, and of the others but for those whose code is `skipped`. */
function extremesOf(values, codes, yes, skipped = -1) {
    const ends = Float64Array.of(Infinity, -Infinity, Infinity, -Infinity);
    widen(ends, values, codes, yes, skipped);
    return { lowestYes: ends[0], highestYes: ends[1], lowestNo: ends[2], highestNo: ends[3] };
}


/***/ }),

/***/ 3123:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   az: () => (/* binding */ hashPage),
/* harmony export */   nD: () => (/* binding */ sequenceOf),
/* harmony export */   qL: () => (/* binding */ matchKeys),
/* harmony export */   uK: () => (/* binding */ checksumOfOthers)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _packed_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(967);
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8862);
// Ids are compared by hash. The hash is part of the snapshot format: never change it.



const { imul } = Math;
function scramble(word) {
    const once = imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
}
/**
 * Writes a 64-bit key for each cell of the page into `keys`, and the low bits of a second, independent hash into
 * `checks`. Returns the sum of the second hashes.
 */
function hashPage(bytes, keys, checks) {
    let sum = 0;
    for (let at = 0, key = 0; at < bytes.length; at++, key += 2) {
        let high = 0x243f6a88;
        let low = 0x13198a2e;
        let second = 0x299f31d0;
        for (let byte = bytes[at]; byte !== _packed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .END_OF_CELL */ .lP; byte = bytes[++at]) {
            high = imul(high ^ byte, 0x2c1b3c6d);
            low = imul(low ^ byte, 0x297a2d39);
            second = imul(second ^ byte, 0x1b873593);
            high ^= high >>> 15;
            low = ((low ^ (low >>> 13)) + high) | 0;
            second ^= second >>> 14;
        }
        low = scramble(low);
        keys[key] = scramble(high ^ low);
        keys[key + 1] = low;
        second = scramble(second);
        checks[key >> 1] = second;
        sum = (sum + second) | 0;
    }
    return sum;
}
/** That sum for all rows but the ascending `kept`, in its low 16 bits. */
function checksumOfOthers(checks, kept) {
    let checksum = 0;
    for (let row = 0, next = 0; row < checks.length; row++) {
        if (kept[next] === row)
            next++;
        else
            checksum += checks[row];
    }
    return checksum;
}
/** A hash of some keys that depends on their order. */
function sequenceOf(keys) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.crc32)((0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(keys));
}
/** The key of one text, for names that a snapshot must recognise but not hold. */
function keyOf(text) {
    const key = new Int32Array(2);
    hashPage(Buffer.concat([Buffer.from(text), Uint8Array.of(_packed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .END_OF_CELL */ .lP)]), key, new Uint16Array(1));
    return key.join();
}
/** Calls `onMatch` with the positions of each key that both lists have. Both are in ascending order. */
function matchKeys(keys, others, onMatch) {
    for (let at = 0, other = 0; at < keys.length && other < others.length;) {
        const order = keys[at] === others[other] ? keys[at + 1] - others[other + 1] : keys[at] - others[other];
        if (order === 0)
            onMatch(at >> 1, other >> 1);
        if (order <= 0)
            at += 2;
        if (order >= 0)
            other += 2;
    }
}


/***/ }),

/***/ 5304:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   CL: () => (/* binding */ sliceLabels),
/* harmony export */   Dv: () => (/* binding */ gatherLabels),
/* harmony export */   Nc: () => (/* binding */ setsOf),
/* harmony export */   Q2: () => (/* binding */ recodeLabels),
/* harmony export */   QO: () => (/* binding */ againstRest),
/* harmony export */   WB: () => (/* binding */ areSameAt),
/* harmony export */   Y5: () => (/* binding */ lengthOf),
/* harmony export */   _A: () => (/* binding */ isSets),
/* harmony export */   sB: () => (/* binding */ unflatten),
/* harmony export */   uo: () => (/* binding */ codesAt),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/* unused harmony export sortSets */
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);
// A column of class codes: one for each row, or a set for each row.

function isSets(labels) {
    return !ArrayBuffer.isView(labels);
}
function lengthOf(labels) {
    return isSets(labels) ? labels.starts.length - 1 : labels.length;
}
function codesAt(labels, row) {
    return isSets(labels)
        ? labels.codes.subarray(labels.starts[row], labels.starts[row + 1])
        : labels.subarray(row, row + 1);
}
function hasCode(labels, row, code) {
    if (!isSets(labels))
        return labels[row] === code;
    for (let at = labels.starts[row]; at < labels.starts[row + 1]; at++)
        if (labels.codes[at] === code)
            return true;
    return false;
}
/** One code a row, by whether its set holds `code`. */
function againstRest({ starts, codes }, code, has, lacks) {
    const single = new Uint16Array(starts.length - 1).fill(lacks);
    for (let at = codes.indexOf(code), row = 0; at >= 0; at = codes.indexOf(code, at + 1)) {
        while (starts[row + 1] <= at)
            row++;
        single[row] = has;
    }
    return single;
}
/** Both columns are of one kind. */
function areSameAt(a, b, row) {
    if (!isSets(a) || !isSets(b))
        return a[row] === b[row];
    const [from, other] = [a.starts[row], b.starts[row]];
    const size = a.starts[row + 1] - from;
    if (size !== b.starts[row + 1] - other)
        return false;
    for (let at = 0; at < size; at++)
        if (a.codes[from + at] !== b.codes[other + at])
            return false;
    return true;
}
function gatherSets({ starts, codes }, rows) {
    const picked = new Uint32Array(rows.length + 1);
    for (let at = 0; at < rows.length; at++)
        picked[at + 1] = picked[at] + starts[rows[at] + 1] - starts[rows[at]];
    const kept = new Uint16Array(picked[rows.length]);
    for (let at = 0, to = 0; at < rows.length; at++)
        for (let from = starts[rows[at]]; to < picked[at + 1];)
            kept[to++] = codes[from++];
    return { starts: picked, codes: kept };
}
/** The given rows, or the column itself for null. */
function gatherLabels(labels, rows) {
    return (rows === null ? labels : isSets(labels) ? gatherSets(labels, rows) : (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .kg)(labels, rows));
}
/** The rows from `from` up to `to`, as far as there are any. */
function sliceLabels(labels, from, to) {
    if (!isSets(labels))
        return labels.subarray(from, to);
    const starts = labels.starts.subarray(Math.min(from, lengthOf(labels)), to + 1);
    return {
        starts: from === 0 ? starts : starts.map((start) => start - starts[0]),
        codes: labels.codes.subarray(starts[0], starts.at(-1)),
    };
}
/** Sorts each row's codes in place. Sets are small, so an insertion sort is the quickest. */
function sortSets(sets) {
    const { starts, codes } = sets;
    for (let row = 0; row + 1 < starts.length; row++) {
        for (let at = starts[row] + 1; at < starts[row + 1]; at++) {
            const code = codes[at];
            let place = at;
            for (; place > starts[row] && codes[place - 1] > code; place--)
                codes[place] = codes[place - 1];
            codes[place] = code;
        }
    }
    return sets;
}
/** From lists in any order, without their zeros and without a code's second mention. */
function setsOf(starts, listed) {
    const { codes } = sortSets({ starts, codes: listed.slice() });
    const kept = new Uint32Array(starts.length);
    for (let row = 0, size = 0; row + 1 < starts.length; kept[++row] = size)
        for (let at = starts[row], last = 0; at < starts[row + 1]; at++)
            if (codes[at] !== last)
                codes[size++] = last = codes[at];
    return { starts: kept, codes: codes.subarray(0, kept.at(-1)) };
}
function recodeLabels(labels, table) {
    if (!isSets(labels))
        return (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(labels, table);
    const codes = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(labels.codes, table);
    return codes === labels.codes ? labels : sortSets({ starts: labels.starts, codes });
}
/** As one list of codes, in which a zero ends each set. */
function flatten(labels) {
    if (!isSets(labels))
        return labels;
    const { starts, codes } = labels;
    const flat = new Uint16Array(codes.length + starts.length - 1);
    for (let row = 0; row + 1 < starts.length; row++)
        for (let at = starts[row]; at < starts[row + 1]; at++)
            flat[at + row] = codes[at];
    return flat;
}
function unflatten(flat) {
    const [starts, codes] = [new Uint32Array(flat.length + 1), new Uint16Array(flat.length)];
    let [rows, size] = [0, 0];
    for (let at = 0; at < flat.length; at++) {
        if (flat[at] === 0)
            starts[++rows] = size;
        else
            codes[size++] = flat[at];
    }
    return { starts: starts.slice(0, rows + 1), codes: codes.slice(0, size) };
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $R: () => (/* binding */ packCells),
/* harmony export */   K9: () => (/* binding */ CellReader),
/* harmony export */   i1: () => (/* binding */ textsAt),
/* harmony export */   lP: () => (/* binding */ END_OF_CELL),
/* harmony export */   ri: () => (/* binding */ BETWEEN_COLUMNS)
/* harmony export */ });
// How ids and shown cells are kept. Neighbours often start alike, as paths and serial numbers do, so each cell is
// one byte for the length that it shares with the cell before, then the rest of its UTF-8, then END_OF_CELL.
/** Ends each cell of a page. It never occurs in UTF-8. */
const END_OF_CELL = 0xff;
/** Parts an id of several columns. */
const BETWEEN_COLUMNS = 0x1f;
const MOST_SHARED = 255;
/**
 * Packs cells that each end in END_OF_CELL, and returns the size. `packed` needs one more byte for each. A cell that
 * `isSpare` marks is left empty.
 */
function packCells(plain, packed, isSpare) {
    let size = 0;
    for (let at = 0, previous = 0, cell = 0; at < plain.length; cell++) {
        if (isSpare[cell] === 1) {
            while (plain[at] !== END_OF_CELL)
                at++;
            previous = at++;
            packed[size++] = 0;
            packed[size++] = END_OF_CELL;
            continue;
        }
        const start = at;
        const most = start === 0 ? 0 : Math.min(start - previous - 1, MOST_SHARED);
        while (at - start < most && plain[at] === plain[previous + at - start])
            at++;
        packed[size++] = at - start;
        while ((packed[size++] = plain[at++]) !== END_OF_CELL)
            ;
        previous = start;
    }
    return size;
}
/** Steps through the cells of a page. */
class CellReader {
    /** The row of the current cell. */
    row;
    at = 0;
    length = 0;
    packed;
    plain;
    constructor({ firstRow, bytes }) {
        this.row = firstRow - 1;
        this.packed = bytes;
        this.plain = new Uint8Array(bytes.length);
    }
    /** False at the end of the page. */
    next() {
        const { packed, plain } = this;
        let { at } = this;
        if (at === packed.length)
            return false;
        let length = packed[at++];
        while ((plain[length++] = packed[at++]) !== END_OF_CELL)
            ;
        this.at = at;
        this.length = length;
        this.row++;
        return true;
    }
    /** The current cell with its END_OF_CELL, until the next step. */
    cell() {
        return this.plain.subarray(0, this.length);
    }
}
function textOf(reader) {
    const { buffer, length } = reader.cell();
    const cell = Buffer.from(buffer, 0, length - 1).toString();
    return cell.replaceAll(String.fromCharCode(BETWEEN_COLUMNS), ', ');
}
function textAt(text, row) {
    const reader = new CellReader(text.findLast((page) => page.firstRow <= row));
    while (reader.row < row && reader.next())
        ;
    return textOf(reader);
}
/** The cells of many rows, in one pass over the pages. */
function textsAt(text, rows) {
    const order = Uint32Array.from({ length: rows.length }, (_, at) => at).sort((a, b) => rows[a] - rows[b]);
    const texts = new Array(rows.length);
    let [page, reader] = [-1, undefined];
    for (const at of order) {
        const last = page;
        while ((text[page + 1]?.firstRow ?? Infinity) <= rows[at])
            page++;
        if (page !== last)
            reader = new CellReader(text[page]);
        while (reader.row < rows[at] && reader.next())
            ;
        texts[at] = textOf(reader);
    }
    return texts;
}


/***/ }),

/***/ 8972:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sortKeys)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);
// Sorts the hashes of ids, which finds duplicates and lets two runs be matched in one pass.
// Hashes are spread evenly, so their leading bits say where each belongs without a comparison.

const MOST_BUCKET_BITS = 10;
/** So few keys need no buckets. */
const BITS_IN_CACHE = 15;
const SIGN = 1 << 31;
/** The `bits` of a key that follow its first `skipped`. */
function slotOf(high, skipped, bits) {
    return ((high ^ SIGN) << skipped) >>> (32 - bits);
}
function countSlots(keys, skipped, bits, sizes) {
    for (let at = 0; at < keys.length; at += 2)
        sizes[slotOf(keys[at], skipped, bits) + 1]++;
}
/** Writes where each slot starts, and where the last ends. */
function slotStarts(keys, skipped, bits, starts) {
    countSlots(keys, skipped, bits, starts.fill(0));
    (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .accumulate */ .Zj)(starts);
}
/** Swaps each key of a stretch into its bucket. What comes back waits for the next sweep, so no swap waits for another. */
function sweep({ keys, rows }, next, bits, from, to) {
    for (let at = from; at < to; at++) {
        const high = keys[2 * at];
        const low = keys[2 * at + 1];
        const row = rows[at];
        const place = next[slotOf(high, 0, bits)]++;
        keys[2 * at] = keys[2 * place];
        keys[2 * at + 1] = keys[2 * place + 1];
        rows[at] = rows[place];
        keys[2 * place] = high;
        keys[2 * place + 1] = low;
        rows[place] = row;
    }
}
/** Deals the keys, in place, into buckets small enough to sort within the cache. Returns where each starts. */
function deal(all, bits) {
    const starts = new Int32Array((1 << bits) + 1);
    slotStarts(all.keys, 0, bits, starts);
    const next = starts.slice();
    for (let open = [...next.keys()].slice(0, -1); open.length > 0;) {
        for (const bucket of open)
            sweep(all, next, bits, next[bucket], starts[bucket + 1]);
        open = open.filter((bucket) => next[bucket] < starts[bucket + 1]);
    }
    return starts;
}
function scatter(from, { keys, rows }, next, skipped, bits) {
    for (let at = 0; at < rows.length; at++) {
        const high = from.keys[2 * at];
        const place = next[slotOf(high, skipped, bits)]++;
        keys[2 * place] = high;
        keys[2 * place + 1] = from.keys[2 * at + 1];
        rows[place] = from.rows[at];
    }
}
/** An insertion sort, for keys that are nearly in order. */
function settle({ keys, rows }) {
    for (let at = 1; at < rows.length; at++) {
        const high = keys[2 * at];
        if (keys[2 * at - 2] < high)
            continue;
        const low = keys[2 * at + 1];
        const row = rows[at];
        let place = at;
        for (; place > 0 && keys[2 * place - 2] >= high; place--) {
            if (keys[2 * place - 2] === high && keys[2 * place - 1] <= low) {
                if (keys[2 * place - 1] === low)
                    return [rows[place - 1], row];
                break;
            }
            keys[2 * place] = keys[2 * place - 2];
            keys[2 * place + 1] = keys[2 * place - 1];
            rows[place] = rows[place - 1];
        }
        keys[2 * place] = high;
        keys[2 * place + 1] = low;
        rows[place] = row;
    }
    return undefined;
}
/** Sorts `keys` in place, and returns the row that each came from, or two rows that share one. */
function sortKeys(keys) {
    const rows = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .firstRows */ .C)(keys.length / 2);
    const sizeBits = 32 - Math.clz32(rows.length);
    const bucketBits = sizeBits <= BITS_IN_CACHE ? 0 : Math.min(MOST_BUCKET_BITS, sizeBits - 11);
    const slotBits = Math.max(1, sizeBits - bucketBits + 1);
    const starts = bucketBits > 0 ? deal({ keys, rows }, bucketBits) : Int32Array.of(0, rows.length);
    const next = new Int32Array((1 << slotBits) + 1);
    for (let at = 1; at < starts.length; at++) {
        const [start, end] = [starts[at - 1], starts[at]];
        const bucket = { keys: keys.subarray(2 * start, 2 * end), rows: rows.subarray(start, end) };
        slotStarts(bucket.keys, bucketBits, slotBits, next);
        scatter({ keys: bucket.keys.slice(), rows: bucket.rows.slice() }, bucket, next, bucketBits, slotBits);
        const duplicate = settle(bucket);
        if (duplicate)
            return duplicate.sort((a, b) => a - b);
    }
    return rows;
}


/***/ }),

/***/ 8862:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   C: () => (/* binding */ firstRows),
/* harmony export */   Eo: () => (/* binding */ withRoom),
/* harmony export */   Hu: () => (/* binding */ rowsWhere),
/* harmony export */   Mb: () => (/* binding */ rowsByCode),
/* harmony export */   S2: () => (/* binding */ firstOutside),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   TJ: () => (/* binding */ recode),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   Zj: () => (/* binding */ accumulate),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   t7: () => (/* binding */ areEqual),
/* harmony export */   wA: () => (/* binding */ countCodes)
/* harmony export */ });
// Whole-column operations on typed arrays. The built-in `map` is several times slower on millions of rows.
function lookUp(codes, lookup, recoded = new Uint16Array(codes.length)) {
    for (let row = 0; row < codes.length; row++)
        recoded[row] = lookup[codes[row]];
    return recoded;
}
/** `table[code]` for each code, or `codes` itself if that changes none. */
function recode(codes, table) {
    return table.every((recoded, code) => recoded === code) ? codes : lookUp(codes, Uint16Array.from(table));
}
/** The given rows of a column, or the column itself for null. */
function gather(column, rows) {
    if (rows === null)
        return column;
    const picked = new column.constructor(rows.length);
    for (let at = 0; at < rows.length; at++)
        picked[at] = column[rows[at]];
    return picked;
}
/** The rows that hold each code. */
function rowsByCode(codes, codeCount) {
    const groups = Array.from(countCodes(codes, codeCount, null), (size) => new Uint32Array(size));
    const filled = new Uint32Array(codeCount);
    for (let row = 0; row < codes.length; row++)
        groups[codes[row]][filled[codes[row]]++] = row;
    return groups;
}
/** Where one code follows itself, adding integers takes half the time of adding floats. */
function countEach(codes, counts) {
    for (let row = 0; row < codes.length; row++)
        counts[codes[row]]++;
    return counts;
}
function countCodes(codes, codeCount, weights) {
    if (!weights)
        return Float64Array.from(countEach(codes, new Int32Array(codeCount)));
    const counts = new Float64Array(codeCount);
    for (let row = 0; row < codes.length; row++)
        counts[codes[row]] += weights[row];
    return counts;
}
function sumOf(values) {
    let sum = 0;
    for (const value of values)
        sum += value;
    return sum;
}
/** Replaces each count by the sum of those up to it. */
function accumulate(counts) {
    for (let at = 0, sum = 0; at < counts.length; at++)
        counts[at] = sum += counts[at];
}
/** The first row whose value is NaN or not from `least` to `most`, or -1. */
function firstOutside(values, least, most) {
    for (let row = 0; row < values.length; row++)
        if (!(values[row] >= least && values[row] <= most))
            return row;
    return -1;
}
function firstRows(rowCount) {
    const rows = new Uint32Array(rowCount);
    for (let row = 0; row < rowCount; row++)
        rows[row] = row;
    return rows;
}
function rowsWhere(rowCount, keeps) {
    const rows = new Uint32Array(rowCount);
    let kept = 0;
    for (let row = 0; row < rowCount; row++)
        if (keeps(row))
            rows[kept++] = row;
    return rows.subarray(0, kept);
}
function bytesOf(column) {
    return Buffer.from(column.buffer, column.byteOffset, column.byteLength);
}
function areEqual(a, b) {
    return bytesOf(a).equals(bytesOf(b));
}
/** Untouched pages cost no memory, so growing in large steps is cheap and leaves little garbage. */
function withRoom(column, length) {
    if (length <= column.length)
        return column;
    const larger = new column.constructor(Math.max(length, 4 * column.length));
    larger.set(column);
    return larger;
}


/***/ }),

/***/ 9402:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ classesOf),
/* harmony export */   v: () => (/* binding */ alignLabels)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6092);
// Which classes of the baseline are which classes of the candidate.


function classesOf({ labels, classCount, positive, threshold }) {
    const rest = threshold !== null && positive !== null ? labels.indexOf((0,_model_run_js__WEBPACK_IMPORTED_MODULE_1__/* .restLabel */ .N)(labels[positive])) : -1;
    return { labels, classCount, positive, rest: rest < 0 ? null : rest };
}
/** `label-map` renames a class that today's truth lacks, but never merges two classes. */
function alignLabels(run, baselineLabels, support, { labelMap, caseSensitive }) {
    const labels = [...run.labels];
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(run.labels, caseSensitive);
    const isClass = (code) => code !== undefined && code <= run.classCount;
    const codes = baselineLabels.map((label) => find(label));
    const findInBaseline = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(baselineLabels, caseSensitive);
    for (const { from, to } of labelMap) {
        const [old, renamed] = [findInBaseline(from), find(to)];
        if (old === undefined || !support[old] || isClass(codes[old]) || !isClass(renamed))
            continue;
        if (!codes.some((code, at) => code === renamed && support[at]))
            codes[old] = renamed;
    }
    const fromBaseline = codes.map((code, at) => code ?? labels.push(baselineLabels[at]) - 1);
    const baselineSizes = new Float64Array(labels.length);
    fromBaseline.forEach((code, at) => (baselineSizes[code] += support[at]));
    return { ...classesOf(run), labels, fromBaseline, baselineSizes };
}


/***/ }),

/***/ 1839:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UM: () => (/* binding */ changeIn),
/* harmony export */   dp: () => (/* binding */ breaksBound),
/* harmony export */   ix: () => (/* binding */ goneClasses)
/* harmony export */ });
/* unused harmony export movementBetween */
/* harmony import */ var _metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3891);
/* harmony import */ var _metrics_overall_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2792);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
/* harmony import */ var _sides_side_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9585);
// How a metric moved from the baseline to the candidate, or what keeps that from being told.




function breaksBound({ exact, slack }, kind, bound) {
    const beyond = kind === 'floor' ? (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .minus */ .Rd)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(bound), exact()) : (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .minus */ .Rd)(exact(), (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(bound));
    return (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(beyond, (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(slack));
}
/** Two rates that were rounded alike are compared as printed. Otherwise only the coarser one's rounding is excused. */
function roundingBetween({ decimals: a = Infinity }, { decimals: b = Infinity }) {
    return a === b ? 0 : 0.5 * 10 ** -Math.min(a, b);
}
function movementBetween(baseline, candidate) {
    const slack = (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(baseline.slack + candidate.slack + roundingBetween(baseline, candidate));
    const [before, after] = [baseline.exact(), candidate.exact()];
    const moves = { drop: (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .minus */ .Rd)(before, after), rise: (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .minus */ .Rd)(after, before) };
    return {
        baseline: baseline.value,
        candidate: candidate.value,
        delta: (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .magnitude */ .VO)(moves.drop), slack) ? candidate.value - baseline.value : 0,
        goesPast: ({ kind, limit, relative }) => (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .minus */ .Rd)(moves[kind], slack), relative ? (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .times */ .Hn)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(limit), (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .magnitude */ .VO)(before)) : (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .decimal */ ._)(limit)),
    };
}
/** The baseline's classes of at least this many rows that today's truth lacks. */
function goneClasses({ labels, classCount, baseline }, rows) {
    return labels.filter((_, code) => code > classCount && baseline.own.sizes[code] >= rows);
}
/** Paired rows take today's truth, on which a baseline that knew a class by another name would score 0. */
function renamingIn(sides, metric, code) {
    const { own, match, pair } = sides.baseline;
    if (metric.covers === 'class')
        return own.sizes[code] === 0 ? { reason: 'baseline-lacks-class' } : null;
    if (!match.paired || match.relabelled === 0 || metric === _metrics_overall_js__WEBPACK_IMPORTED_MODULE_0__/* .nonAnswers */ .pb)
        return null;
    const classes = goneClasses(sides, 1);
    const hasNewClass = classes.length > 0 && pair.baseline.sizes.some((rows, other) => rows > 0 && own.sizes[other] === 0);
    return hasNewClass ? { reason: 'classes-renamed', classes } : null;
}
function whyUnmeasured({ baseline }, metric, code) {
    if (metric.needs === 'figures' || baseline.own.rows === 0)
        return 'baseline-lacks-figure';
    if (metric.needs === 'counts')
        return 'baseline-lacks-counts';
    return baseline.own.measure(metric, code) ? 'scores-of-other-rows' : 'baseline-lacks-scores';
}
const FEWEST_REPEATS = 3;
function isExcusable({ paired, baseline, candidate }, metric, code) {
    if (baseline.parts ?? candidate.parts)
        return baseline.repeats.length >= FEWEST_REPEATS && metric.needs !== 'figures';
    const sizes = metric === _metrics_overall_js__WEBPACK_IMPORTED_MODULE_0__/* .nonAnswers */ .pb
        ? [candidate.rows]
        : metric.covers === 'class'
            ? [candidate.sizes[code]]
            : candidate.sizes.filter((rows) => rows > 0);
    return paired && metric.needs === 'counts' && sizes.every((rows) => rows >= _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf);
}
/** Unpaired sides each keep their own weights, and their own kind of labels. */
function mismatchIn({ paired, baseline, candidate }) {
    const [before, now] = [baseline.repeats[0], candidate.repeats[0]];
    if (before && now && (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLabelSets */ .W3)(before) !== (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLabelSets */ .W3)(now))
        return { reason: 'sets-against-labels' };
    return !paired && baseline.isWeighted !== candidate.isWeighted ? { reason: 'weighted-against-unweighted' } : null;
}
/** Apart, so that what it keeps for later is the interval's rows and not both sides' tallies. */
function deferred(intervals, metric, code) {
    return (level, among) => intervals(metric, code, level, among);
}
/** There must be a baseline. */
function changeIn(sides, { slice, pair }, metric, code, leastRows = _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf) {
    if (!pair)
        return renamingIn(sides, metric, code) ?? { reason: 'baseline-lacks-slice' };
    // Figures know nothing of classes or rows.
    if (metric.needs !== 'figures' && pair.baseline.rows > 0 && pair.candidate.rows > 0) {
        const obstacle = mismatchIn(pair) ?? renamingIn(sides, metric, code);
        if (obstacle)
            return obstacle;
        if ((0,_sides_side_js__WEBPACK_IMPORTED_MODULE_3__/* .supportFor */ .l)(pair.baseline, metric, code) < (slice ? leastRows : Number.MIN_VALUE))
            return { reason: 'baseline-too-few-rows' };
    }
    // A figure of that name cannot be matched with a class of the baseline that nobody named.
    if (metric.covers === 'class' && sides.positive === null && pair.candidate.rows === 0 && pair.baseline.rows > 0)
        return { reason: 'baseline-lacks-figure' };
    const [before, after] = [pair.baseline.measure(metric, code), pair.candidate.measure(metric, code)];
    if (!before || !after)
        return { reason: whyUnmeasured(sides, metric, code) };
    if (before.isOfAllClasses !== after.isOfAllClasses)
        return { reason: 'baseline-lacks-scores' };
    return {
        ...movementBetween(before, after),
        interval: deferred(pair.interval, metric, code),
        excusable: isExcusable(pair, metric, code),
    };
}


/***/ }),

/***/ 7845:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   h2: () => (/* binding */ listBrokenRows)
/* harmony export */ });
/* unused harmony export allChangedRows */
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(967);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8862);
/* harmony import */ var _flips_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2511);
// The rows that broke or were fixed, with what a person needs to find each.




const LISTED_ROWS = 100;
/** Few enough that their objects die young. */
const ROWS_A_BATCH = 2000;
const LONGEST_CELL = 1000;
function idsOf({ ids }, rows) {
    const texts = ids ? (0,_columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textsAt */ .i1)(ids.text, rows) : [];
    return Array.from(rows, (row, at) => ((texts[at] ?? '') === '' ? `row ${row + 1}` : texts[at]));
}
/** With repeats, the first wrong answer if most are wrong. */
function answerAt(repeats, at) {
    if (repeats.length === 1)
        return repeats[0].predicted;
    const wrong = repeats.filter(({ truth, predicted }) => !(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .areSameAt */ .WB)(predicted, truth, at));
    return 2 * wrong.length > repeats.length ? wrong[0].predicted : repeats[0].truth;
}
function setText({ starts, codes }, row, labels) {
    let text = '';
    for (let at = starts[row]; at < starts[row + 1]; at++)
        text += (text && ', ') + labels[codes[at]];
    return text;
}
/** `picked` counts among the rows that both sides have. */
function describeRows({ run, labels, baseline }, picked) {
    const { match, pair } = baseline;
    const [before, now] = [pair.baseline.repeats, pair.candidate.repeats];
    const rows = match.paired && match.rows ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(match.rows, picked) : picked;
    const textOf = (column, at) => (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .isSets */ ._A)(column) ? setText(column, at, labels) : labels[column[at]];
    const slices = run.slices.filter(({ name }) => !run.shown.some((column) => column.name === name));
    const shown = run.shown.map((column) => (0,_columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textsAt */ .i1)(column.text, column.rows ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(column.rows, rows) : rows));
    return {
        columns: [...slices, ...run.shown].map(({ name }) => name),
        rows: idsOf(run, rows).map((id, place) => ({
            id,
            truth: textOf(now[0].truth, picked[place]),
            was: textOf(answerAt(before, picked[place]), picked[place]),
            predicted: textOf(answerAt(now, picked[place]), picked[place]),
            cells: [
                ...slices.map(({ values, codes }) => values[codes[rows[place]]]),
                ...shown.map((texts) => texts[place]),
            ],
        })),
    };
}
/** Every row with that flip, a batch at a time, since there can be millions. Nothing unless the rows are paired. */
function* allChangedRows(sides, flip) {
    const flips = sides.baseline?.pair.flips();
    if (!flips)
        return;
    const picked = rowsWhere(flips.length, (at) => (flips[at] & flip) > 0);
    for (let from = 0; from === 0 || from < picked.length; from += ROWS_A_BATCH)
        yield describeRows(sides, picked.subarray(from, from + ROWS_A_BATCH));
}
/** Missed positives come first, then false alarms, then rows of other classes. */
function firstBroken({ candidate }, flips, positive) {
    const now = candidate.repeats;
    const groups = [[], [], []];
    for (let at = 0; at < flips.length && groups[0].length < LISTED_ROWS; at++) {
        if (!(flips[at] & _flips_js__WEBPACK_IMPORTED_MODULE_3__/* .BROKE */ .w2))
            continue;
        const [is, isSaid] = [(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(now[0].truth, at, positive), (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(answerAt(now, at), at, positive)];
        const group = groups[is === isSaid ? 2 : is ? 0 : 1];
        if (group.length < LISTED_ROWS)
            group.push(at);
        if (positive < 0 && group.length === LISTED_ROWS)
            break;
    }
    return new Uint32Array(groups.flat().slice(0, LISTED_ROWS));
}
function listBrokenRows(sides) {
    const flips = sides.baseline?.pair.flips();
    if (!flips)
        return null;
    const { columns, rows } = describeRows(sides, firstBroken(sides.baseline.pair, flips, sides.positive ?? -1));
    return {
        columns,
        rows: rows.map(({ id, truth, predicted, cells }) => ({
            id,
            truth,
            predicted,
            cells: cells.map((cell) => cell.slice(0, LONGEST_CELL)),
        })),
    };
}


/***/ }),

/***/ 2511:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e8: () => (/* binding */ countFlips),
/* harmony export */   rR: () => (/* binding */ flipsBetween),
/* harmony export */   w2: () => (/* binding */ BROKE)
/* harmony export */ });
/* unused harmony export FIXED */
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5304);
// Which rows went from right to wrong, and which the other way.

/** Bits, since a row of label sets can have both. */
const [BROKE, FIXED] = [1, 2];
/** What most repeats had right and most now have wrong has broken. `was` and `is` are by how many right outnumbers wrong. */
function flipOf(was, is) {
    return was > 0 && is < 0 ? BROKE : was < 0 && is > 0 ? FIXED : 0;
}
/** By how many the repeats that gave `code` outnumber the others. */
function leadOf(repeats, row, code) {
    let lead = 0;
    for (const labels of repeats)
        lead += (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(labels, row, code) ? 1 : -1;
    return lead;
}
/** Likewise for the repeats that gave only classes. */
function leadOfKnown(repeats, row, classCount) {
    let lead = 0;
    for (const { starts, codes } of repeats)
        lead += starts[row + 1] > starts[row] && codes[starts[row + 1] - 1] > classCount ? -1 : 1;
    return lead;
}
/** Answers that are no class count as one label, because a snapshot may have lost their text. */
function flipOfSets(truth, sides, all, row, classCount) {
    const [before, now] = [sides[0], sides[1]];
    let flip = flipOf(leadOfKnown(before, row, classCount), leadOfKnown(now, row, classCount));
    for (const { starts, codes } of all) {
        for (let at = starts[row]; at < starts[row + 1] && codes[at] <= classCount; at++) {
            const was = leadOf(before, row, codes[at]);
            const is = leadOf(now, row, codes[at]);
            if (was !== is)
                flip |= (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(truth, row, codes[at]) ? flipOf(was, is) : flipOf(-was, -is);
        }
    }
    return flip;
}
/** The usual case, in a loop of its own. */
function flipsOfLabels(truth, before, now, flips) {
    for (let row = 0; row < truth.length; row++)
        if (before[row] !== now[row])
            flips[row] = before[row] === truth[row] ? BROKE : now[row] === truth[row] ? FIXED : 0;
    return flips;
}
/** For each of the rows that both sides answered. */
function flipsBetween(baseline, candidate, classCount) {
    const { truth } = candidate[0];
    const [before, now] = [baseline, candidate].map((repeats) => repeats.map(({ predicted }) => predicted));
    const [sides, all] = [
        [before, now],
        [...before, ...now],
    ];
    const [first, ...others] = all;
    const flips = new Uint8Array((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y5)(truth));
    if (!(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(truth) && others.length === 1)
        return flipsOfLabels(truth, first, others[0], flips);
    for (let row = 0; row < flips.length; row++) {
        let same = 0;
        while (same < others.length && (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .areSameAt */ .WB)(first, others[same], row))
            same++;
        if (same === others.length)
            continue;
        flips[row] = (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(truth)
            ? flipOfSets(truth, sides, all, row, classCount)
            : flipOf(leadOf(before, row, truth[row]), leadOf(now, row, truth[row]));
    }
    return flips;
}
function countFlips(flips) {
    let fixed = 0;
    let broken = 0;
    for (let row = 0; row < flips.length; row++) {
        broken += flips[row] & BROKE;
        fixed += flips[row] >> 1;
    }
    return { fixed, broken };
}


/***/ }),

/***/ 6054:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  N: () => (/* binding */ intervalsBetween),
  s: () => (/* binding */ valuesOf)
});

// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./src/metrics/spread.ts
var metrics_spread = __nccwpck_require__(6470);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/metrics/confusion.ts
var confusion = __nccwpck_require__(1073);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var metrics_tally = __nccwpck_require__(3907);
;// CONCATENATED MODULE: ./node_modules/d3-random/dist/d3-random.mjs
// https://d3js.org/d3-random/ v3.0.2 Copyright 2010-2026 Mike Bostock
var defaultSource = Math.random;

var uniform = (function sourceRandomUniform(source) {
  function randomUniform(min, max) {
    min = min == null ? 0 : +min;
    max = max == null ? 1 : +max;
    if (arguments.length === 1) max = min, min = 0;
    else max -= min;
    return function() {
      return source() * max + min;
    };
  }

  randomUniform.source = sourceRandomUniform;

  return randomUniform;
})(defaultSource);

var d3_random_int = (function sourceRandomInt(source) {
  function randomInt(min, max) {
    if (arguments.length < 2) max = min, min = 0;
    min = Math.floor(min);
    max = Math.floor(max) - min;
    return function() {
      return Math.floor(source() * max + min);
    };
  }

  randomInt.source = sourceRandomInt;

  return randomInt;
})(defaultSource);

var normal = (function sourceRandomNormal(source) {
  function randomNormal(mu, sigma) {
    var x, r;
    mu = mu == null ? 0 : +mu;
    sigma = sigma == null ? 1 : +sigma;
    return function() {
      var y;

      // If available, use the second previously-generated uniform random.
      if (x != null) y = x, x = null;

      // Otherwise, generate a new x and y.
      else do {
        x = source() * 2 - 1;
        y = source() * 2 - 1;
        r = x * x + y * y;
      } while (!r || r > 1);

      return mu + sigma * y * Math.sqrt(-2 * Math.log(r) / r);
    };
  }

  randomNormal.source = sourceRandomNormal;

  return randomNormal;
})(defaultSource);

var logNormal = (function sourceRandomLogNormal(source) {
  var N = normal.source(source);

  function randomLogNormal() {
    var randomNormal = N.apply(this, arguments);
    return function() {
      return Math.exp(randomNormal());
    };
  }

  randomLogNormal.source = sourceRandomLogNormal;

  return randomLogNormal;
})(defaultSource);

var irwinHall = (function sourceRandomIrwinHall(source) {
  function randomIrwinHall(n) {
    if ((n = +n) <= 0) return () => 0;
    return function() {
      for (var sum = 0, i = n; i > 1; --i) sum += source();
      return sum + i * source();
    };
  }

  randomIrwinHall.source = sourceRandomIrwinHall;

  return randomIrwinHall;
})(defaultSource);

var bates = (function sourceRandomBates(source) {
  var I = irwinHall.source(source);

  function randomBates(n) {
    // use limiting distribution at n === 0
    if ((n = +n) === 0) return source;
    var randomIrwinHall = I(n);
    return function() {
      return randomIrwinHall() / n;
    };
  }

  randomBates.source = sourceRandomBates;

  return randomBates;
})(defaultSource);

var exponential = (function sourceRandomExponential(source) {
  function randomExponential(lambda) {
    return function() {
      return -Math.log1p(-source()) / lambda;
    };
  }

  randomExponential.source = sourceRandomExponential;

  return randomExponential;
})(defaultSource);

var pareto = (function sourceRandomPareto(source) {
  function randomPareto(alpha) {
    if ((alpha = +alpha) < 0) throw new RangeError("invalid alpha");
    alpha = 1 / -alpha;
    return function() {
      return Math.pow(1 - source(), alpha);
    };
  }

  randomPareto.source = sourceRandomPareto;

  return randomPareto;
})(defaultSource);

var bernoulli = (function sourceRandomBernoulli(source) {
  function randomBernoulli(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    return function() {
      return Math.floor(source() + p);
    };
  }

  randomBernoulli.source = sourceRandomBernoulli;

  return randomBernoulli;
})(defaultSource);

var geometric = (function sourceRandomGeometric(source) {
  function randomGeometric(p) {
    if ((p = +p) < 0 || p > 1) throw new RangeError("invalid p");
    if (p === 0) return () => Infinity;
    if (p === 1) return () => 1;
    p = Math.log1p(-p);
    return function() {
      return 1 + Math.floor(Math.log1p(-source()) / p);
    };
  }

  randomGeometric.source = sourceRandomGeometric;

  return randomGeometric;
})(defaultSource);

var gamma = (function sourceRandomGamma(source) {
  var randomNormal = normal.source(source)();

  function randomGamma(k, theta) {
    if ((k = +k) < 0) throw new RangeError("invalid k");
    // degenerate distribution if k === 0
    if (k === 0) return () => 0;
    theta = theta == null ? 1 : +theta;
    // exponential distribution if k === 1
    if (k === 1) return () => -Math.log1p(-source()) * theta;

    var d = (k < 1 ? k + 1 : k) - 1 / 3,
        c = 1 / (3 * Math.sqrt(d)),
        multiplier = k < 1 ? () => Math.pow(source(), 1 / k) : () => 1;
    return function() {
      do {
        do {
          var x = randomNormal(),
              v = 1 + c * x;
        } while (v <= 0);
        v *= v * v;
        var u = 1 - source();
      } while (u >= 1 - 0.0331 * x * x * x * x && Math.log(u) >= 0.5 * x * x + d * (1 - v + Math.log(v)));
      return d * v * multiplier() * theta;
    };
  }

  randomGamma.source = sourceRandomGamma;

  return randomGamma;
})(defaultSource);

var beta = (function sourceRandomBeta(source) {
  var G = gamma.source(source);

  function randomBeta(alpha, beta) {
    var X = G(alpha),
        Y = G(beta);
    return function() {
      var x = X();
      return x === 0 ? 0 : x / (x + Y());
    };
  }

  randomBeta.source = sourceRandomBeta;

  return randomBeta;
})(defaultSource);

var d3_random_binomial = (function sourceRandomBinomial(source) {
  var G = geometric.source(source),
      B = beta.source(source);

  function randomBinomial(n, p) {
    n = +n;
    if ((p = +p) >= 1) return () => n;
    if (p <= 0) return () => 0;
    return function() {
      var acc = 0, nn = n, pp = p;
      while (nn * pp > 16 && nn * (1 - pp) > 16) {
        var i = Math.floor((nn + 1) * pp),
            y = B(i, nn - i + 1)();
        if (y <= pp) {
          acc += i;
          nn -= i;
          pp = (pp - y) / (1 - y);
        } else {
          nn = i - 1;
          pp /= y;
        }
      }
      var sign = pp < 0.5,
          pFinal = sign ? pp : 1 - pp,
          g = G(pFinal);
      for (var s = g(), k = 0; s <= nn; ++k) s += g();
      return acc + (sign ? k : nn - k);
    };
  }

  randomBinomial.source = sourceRandomBinomial;

  return randomBinomial;
})(defaultSource);

var weibull = (function sourceRandomWeibull(source) {
  function randomWeibull(k, a, b) {
    var outerFunc;
    if ((k = +k) === 0) {
      outerFunc = x => -Math.log(x);
    } else {
      k = 1 / k;
      outerFunc = x => Math.pow(x, k);
    }
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * outerFunc(-Math.log1p(-source()));
    };
  }

  randomWeibull.source = sourceRandomWeibull;

  return randomWeibull;
})(defaultSource);

var cauchy = (function sourceRandomCauchy(source) {
  function randomCauchy(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      return a + b * Math.tan(Math.PI * source());
    };
  }

  randomCauchy.source = sourceRandomCauchy;

  return randomCauchy;
})(defaultSource);

var logistic = (function sourceRandomLogistic(source) {
  function randomLogistic(a, b) {
    a = a == null ? 0 : +a;
    b = b == null ? 1 : +b;
    return function() {
      var u = source();
      return a + b * Math.log(u / (1 - u));
    };
  }

  randomLogistic.source = sourceRandomLogistic;

  return randomLogistic;
})(defaultSource);

var poisson = (function sourceRandomPoisson(source) {
  var G = gamma.source(source),
      B = d3_random_binomial.source(source);

  function randomPoisson(lambda) {
    return function() {
      var acc = 0, l = lambda;
      while (l > 16) {
        var n = Math.floor(0.875 * l),
            t = G(n)();
        if (t > l) return acc + B(n - 1, l / t)();
        acc += n;
        l -= t;
      }
      for (var s = -Math.log1p(-source()), k = 0; s <= l; ++k) s -= Math.log1p(-source());
      return acc + k;
    };
  }

  randomPoisson.source = sourceRandomPoisson;

  return randomPoisson;
})(defaultSource);

// https://en.wikipedia.org/wiki/Linear_congruential_generator#Parameters_in_common_use
const mul = 0x19660D;
const inc = 0x3C6EF35F;
const eps = 1 / 0x100000000;

function lcg(seed = Math.random()) {
  let state = (0 <= seed && seed < 1 ? seed / eps : Math.abs(seed)) | 0;
  return () => (state = mul * state + inc | 0, eps * (state >>> 0));
}



;// CONCATENATED MODULE: ./src/compare/student.ts
// Student's t distribution, which has a closed form for whole degrees of freedom.
/** The share that lies within ±√df·tan(angle). */
function shareWithin(angle, df) {
    const squared = Math.cos(angle) ** 2;
    let [term, sum] = [1, df === 1 ? 0 : 1];
    for (let step = 1 + (df % 2); step < df - 1; step += 2)
        sum += term *= (squared * step) / (step + 1);
    return df % 2 === 0 ? Math.sin(angle) * sum : (2 / Math.PI) * (angle + Math.sin(angle) * Math.cos(angle) * sum);
}
/** How many standard errors on either side hold this share. */
function twoSidedT(level, df) {
    let [low, high] = [0, Math.PI / 2];
    for (let step = 0; step < 60; step++) {
        const middle = (low + high) / 2;
        if (shareWithin(middle, df) < level)
            low = middle;
        else
            high = middle;
    }
    return Math.sqrt(df) * Math.tan(low);
}

;// CONCATENATED MODULE: ./src/compare/bootstrap.ts
// Redraws counts to see how far chance moves a figure made from them.




const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
/** The cells that all the intervals of one rule may draw between them. */
const MOST_CELLS_DRAWN = 20_000 * FEWEST_DRAWS;
const NUDGES = 100;
function repeat({ samples, change }, times, redraw) {
    const observed = samples.map((counts) => counts.slice());
    const sizes = samples.map(typed_arrays/* sumOf */.XN);
    const changes = new Float64Array(times);
    for (let time = 0; time < times; time++) {
        for (let sample = 0; sample < samples.length; sample++)
            redraw(samples[sample], observed[sample], sizes[sample]);
        changes[time] = change();
    }
    return changes;
}
/** Twenty draws should fall in each tail. */
function drawsFor(level) {
    return Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
}
function middleOf(changes, level) {
    const tail = Math.floor(((1 - level) / 2) * (changes.length - 1));
    return [changes.sort()[tail], changes[changes.length - 1 - tail]];
}
/** A multinomial draw is a chain of binomial ones. */
function bootstrap(experiment, level, draws, random) {
    const binomial = d3_random_binomial.source(random);
    const changes = repeat(experiment, draws, (counts, observed, rows) => {
        for (let cell = 0, unseen = rows, undrawn = rows; cell < counts.length; cell++) {
            counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell] / unseen)();
            undrawn -= counts[cell];
            unseen -= observed[cell];
        }
    });
    return middleOf(changes, level);
}
/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment, level, random) {
    const centre = experiment.change();
    const { sqrt } = Math;
    const nudged = repeat(experiment, NUDGES, (counts, observed) => {
        for (let cell = 0; cell < counts.length; cell++)
            counts[cell] = observed[cell] + sqrt(observed[cell]) * (random() < 0.5 ? -0.5 : 0.5);
    });
    const spread = 2 * (0,metrics_spread/* standardDeviation */.F)([...nudged]);
    const reach = twoSidedT(level, NUDGES - 1) * spread;
    return [centre - reach, centre + reach];
}
/** `among` counts the intervals that share one budget of time. */
function intervalOf(experiment, level, among) {
    const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
    const draws = drawsFor(level);
    const random = lcg(SEED);
    return cells > MOST_CELLS || cells * draws * among > MOST_CELLS_DRAWN
        ? normalApproximation(experiment, level, random)
        : bootstrap(experiment, level, draws, random);
}

;// CONCATENATED MODULE: ./src/compare/count-interval.ts
// How far the luck of the test set could move a change: a seeded bootstrap over counts, not rows.





/** So few cost less to redraw than to look for in the rows. */
const FEW_LABELS = 10;
function markUsed(codes, isUsed) {
    for (let row = 0; row < codes.length; row++)
        isUsed[codes[row]] = 1;
}
function compact(baseline, candidate, paired, labelCount) {
    const columns = [baseline.truth, baseline.predicted, candidate.truth, candidate.predicted];
    const isUsed = new Uint8Array(labelCount).fill(Number(labelCount <= FEW_LABELS));
    if (labelCount > FEW_LABELS)
        for (const column of new Set(columns))
            markUsed(column, isUsed);
    const codes = [];
    const table = [];
    for (let code = 0; code < labelCount; code++) {
        table.push(codes.length);
        if (code === model_rows/* NO_ANSWER */.Dn || isUsed[code])
            codes.push(code);
    }
    const sampleOf = (answers) => ({
        truth: (0,typed_arrays/* recode */.TJ)(answers.truth, table),
        predicted: (0,typed_arrays/* recode */.TJ)(answers.predicted, table),
        counts: (0,model_rows/* countsOf */.mQ)(answers),
    });
    return { baseline: sampleOf(baseline), candidate: sampleOf(candidate), paired, codes };
}
/** For each class, counts rows by three bits: whether the truth, the first answer and the second answer are it. */
function countBits({ truth, predicted, counts }, second, labelCount) {
    const bits = new Float64Array(8 * labelCount);
    for (let row = 0; row < truth.length; row++) {
        const real = truth[row];
        const one = predicted[row];
        const other = second[row];
        const count = counts ? counts[row] : 1;
        bits[8 * real + 4 + 2 * Number(one === real) + Number(other === real)] += count;
        if (one !== real)
            bits[8 * one + 2 + Number(other === one)] += count;
        if (other !== real && other !== one)
            bits[8 * other + 1] += count;
    }
    const rows = counts ? (0,typed_arrays/* sumOf */.XN)(counts) : truth.length;
    for (let first = 0; first < bits.length; first += 8)
        bits[first] = rows - (0,typed_arrays/* sumOf */.XN)(bits.subarray(first, first + 8));
    return bits;
}
function bitsOf({ baseline, candidate, paired, codes }) {
    const before = countBits(baseline, (paired ? candidate : baseline).predicted, codes.length);
    return [before, paired ? before : countBits(candidate, candidate.predicted, codes.length)];
}
/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow({ paired, codes }, bits, code) {
    const column = (bit) => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
    const first = 8 * codes.indexOf(code);
    const [before, after] = bits.map((counts) => counts.subarray(first, first + 8));
    return {
        paired,
        codes: [model_rows/* NO_ANSWER */.Dn, code],
        baseline: { truth: column(2), predicted: column(1), counts: before },
        candidate: { truth: column(2), predicted: column(0), counts: after },
    };
}
function experimentOf({ baseline, candidate, paired, codes }, ofTally, isClass) {
    const cellsOf = (...models) => {
        const { truth, counts } = models[0];
        const cells = (0,confusion/* groupRows */.f)([truth, ...models.map(({ predicted }) => predicted)], counts, codes.length);
        return cells.columns.slice(1).map((predicted) => ({ truth: cells.columns[0], predicted, counts: cells.counts }));
    };
    const [before, after] = paired ? cellsOf(baseline, candidate) : [...cellsOf(baseline), ...cellsOf(candidate)];
    const tally = { ...(0,metrics_tally/* emptyTally */.CK)(codes.length), isClass: Uint8Array.from(codes, (code) => isClass[code]) };
    const valueOf = ({ truth, predicted, counts }) => ofTally((0,metrics_tally/* retally */.iP)(tally, truth, predicted, counts), 1);
    return { samples: [...new Set([before.counts, after.counts])], change: () => valueOf(after) - valueOf(before) };
}
function countIntervals(baseline, candidate, paired, isClass) {
    const samples = compact(baseline, candidate, paired, isClass.length);
    let bits;
    return ({ covers, ofTally }, code, level, among) => {
        const cells = covers === 'class' ? narrow(samples, (bits ??= bitsOf(samples)), code) : samples;
        return intervalOf(experimentOf(cells, ofTally, isClass), level, among);
    };
}

// EXTERNAL MODULE: ./src/metrics/label-sets.ts
var label_sets = __nccwpck_require__(5461);
;// CONCATENATED MODULE: ./src/compare/content-order.ts
// An order of paired rows that depends on what they hold, so that shuffling a file cannot move an interval.


function mix(hash, value) {
    const mixed = Math.imul(hash ^ value, 0x9e3779b1) + 1;
    return mixed ^ (mixed >>> 15);
}
/** Answers that are no class count as one, because a snapshot may have lost their text. */
function mixIn(hashes, labels, unknown) {
    const { codes, starts } = (0,columns_labels/* isSets */._A)(labels) ? labels : { codes: labels, starts: null };
    for (let row = 0, at = 0; row < hashes.length; row++) {
        let hash = hashes[row];
        for (const end = starts ? starts[row + 1] : row + 1; at < end; at++)
            hash = mix(hash, Math.min(codes[at], unknown));
        hashes[row] = mix(hash, -1);
    }
}
/** One pass of a radix sort, whose time grows only with the number of rows. */
function sortBy(hashes, rows, shift) {
    const [next, sorted] = [new Uint32Array(0x10001), new Uint32Array(rows.length)];
    for (let row = 0; row < rows.length; row++)
        next[((hashes[row] >>> shift) & 0xffff) + 1]++;
    for (let digit = 1; digit < next.length; digit++)
        next[digit] += next[digit - 1];
    for (let at = 0; at < rows.length; at++)
        sorted[next[(hashes[rows[at]] >>> shift) & 0xffff]++] = rows[at];
    return sorted;
}
function orderByContent(baseline, { truth, predicted, weights }, classCount) {
    const hashes = new Uint32Array(new Float32Array(weights ?? new Float32Array((0,columns_labels/* lengthOf */.Y5)(truth))).buffer);
    for (const labels of [truth, baseline.predicted, predicted])
        mixIn(hashes, labels, classCount + 1);
    return sortBy(hashes, sortBy(hashes, (0,typed_arrays/* firstRows */.C)(hashes.length), 0), 16);
}

// EXTERNAL MODULE: ./src/compare/sides/counted.ts
var counted = __nccwpck_require__(6882);
;// CONCATENATED MODULE: ./src/compare/row-interval.ts
// The luck of the test set where rows differ in more than their cell: with weights, or label sets. Rows are dealt at
// random into groups, and the groups are resampled. Up to a thousand rows, each is a group of its own.









const [FEWEST_GROUPS, MOST_GROUPS] = [100, 1000];
/** How many labels the tallies of all groups may have between them. */
const MOST_TALLIED = 200_000;
/** The additions that all the intervals of one rule may make between them. */
const MOST_STEPS = 60_000_000;
/** One draw settles this many groups, by picking one of their subsets. */
const BLOCK = 4;
const SET_FIELDS = ['exactMatches', 'rowF1', 'nonAnswers'];
/** `order` lists every row. */
function deal(order, groupCount) {
    const random = lcg(SEED);
    const rowCount = order.length;
    const codes = new Uint16Array(rowCount);
    for (let at = 0; at < rowCount; at++)
        codes[order[at]] = rowCount > groupCount ? random() * groupCount : at;
    return { count: Math.min(rowCount, groupCount), ofRow: codes };
}
/** A tally as lists of sums, for the classes from `from` up to `to`. */
function vectorOf({ total, sets, support, predicted, hits }, from, to) {
    const first = [total, ...(sets ? SET_FIELDS.map((field) => sets[field]) : [])];
    return [first, ...[support, predicted, hits].map((sums) => sums.subarray(from, to))];
}
function joined(parts) {
    const all = new Float64Array(parts.reduce((size, { length }) => size + length, 0));
    let at = 0;
    for (const part of parts)
        all.set(part, (at += part.length) - part.length);
    return all;
}
function tallyFrom(vector, hasSets, isClass) {
    const first = hasSets ? 1 + SET_FIELDS.length : 1;
    const size = (vector.length - first) / 3;
    const [support, predicted, hits] = [0, 1, 2].map((at) => vector.subarray(first + at * size, first + (at + 1) * size));
    const [total = 0, exactMatches = 0, rowF1 = 0, nonAnswers = 0] = vector;
    const sets = hasSets ? { rows: 0, total, exactMatches, rowF1, nonAnswers } : undefined;
    return { total, support: support, predicted: predicted, hits: hits, sets, isClass, isWhole: false };
}
function add(sums, group, sign = 1) {
    for (let at = 0; at < sums.length; at++)
        sums[at] += sign * group[at];
    return sums;
}
/** The sum of every subset of these groups. */
function subsetSums(groups) {
    const sums = [new Float64Array(groups[0].length)];
    for (const group of groups)
        sums.push(...sums.map((sum) => add(sum.slice(), group)));
    return sums;
}
/**
 * Each draw keeps each group on the toss of a coin. That spreads as a bootstrap does, but between equally good models
 * it holds its level however uneven the weights are, where a bootstrap is too narrow.
 */
function halfSamples(groups, changeOf, level) {
    const random = lcg(SEED);
    const blocks = Array.from({ length: Math.ceil(groups.length / BLOCK) }, (_, at) => subsetSums(groups.slice(at * BLOCK, (at + 1) * BLOCK)));
    const sums = new Float64Array(groups[0].length);
    const changes = Float64Array.from({ length: drawsFor(level) }, () => {
        sums.fill(0);
        for (const subsets of blocks)
            add(sums, subsets[Math.floor(random() * subsets.length)]);
        return changeOf(sums);
    });
    return middleOf(changes, level);
}
/** Leaves out one group at a time, which is far quicker, and as good where there is so much to count. */
function jackknife(groups, changeOf, level) {
    const all = groups.reduce((sums, group) => add(sums, group), new Float64Array(groups[0].length));
    const df = groups.length - 1;
    const spread = (0,metrics_spread/* standardDeviation */.F)(groups.map((group) => changeOf(add(all.slice(), group, -1))));
    const reach = df > 0 ? (twoSidedT(level, df) * spread * df) / Math.sqrt(groups.length) : 0;
    return [changeOf(all) - reach, changeOf(all) + reach];
}
function rowIntervals(baseline, candidate, classes) {
    const labelCount = classes.labels.length;
    const groupCount = Math.max(FEWEST_GROUPS, Math.min(MOST_GROUPS, Math.floor(MOST_TALLIED / labelCount)));
    const dealt = deal(orderByContent(baseline, candidate, classes.classCount), groupCount);
    const [before, now] = [baseline, candidate].map((rows) => (0,model_rows/* isPlain */.$i)(rows)
        ? (0,metrics_tally/* talliesOf */.MP)(rows, labelCount, dealt)
        : (0,label_sets/* talliesOfSets */.R)(rows, labelCount, classes.classCount, dealt));
    const tallies = before.map((tally, group) => [tally, now[group]]);
    const isClass = (0,counted/* classMask */.N)(classes);
    return ({ covers, ofTally }, code, level, among) => {
        const [from, to] = covers === 'class' ? [code, code + 1] : [0, labelCount];
        const groups = tallies.map((both) => joined(both.flatMap((tally) => vectorOf(tally, from, to))));
        const valueOf = (sums) => ofTally(tallyFrom(sums, !(0,model_rows/* isPlain */.$i)(candidate), isClass), 0);
        const changeOf = (sums) => valueOf(sums.subarray(sums.length / 2)) - valueOf(sums.subarray(0, sums.length / 2));
        const steps = among * drawsFor(level) * Math.ceil(groups.length / BLOCK) * groups[0].length;
        return (steps > MOST_STEPS ? jackknife : halfSamples)(groups, changeOf, level);
    };
}

;// CONCATENATED MODULE: ./src/compare/interval.ts
// How far chance could move a change: the luck of training where there are repeats, and else that of the test set.







const [HAS, LACKS] = [1, 2];
function valuesOf(side, metric, code) {
    return (side.parts ?? [side]).flatMap((part) => part.measure(metric, code)?.value ?? []);
}
/** The candidate's own spread is left out, or one collapsed seed would excuse itself. */
function overRepeats(baseline, candidate) {
    return (metric, code, level) => {
        const [before, now] = [valuesOf(baseline, metric, code), valuesOf(candidate, metric, code)];
        if (before.length < 2 || metric.needs === 'figures')
            return null;
        const reach = twoSidedT(level, before.length - 1) * (0,metrics_spread/* standardDeviation */.F)(before) * Math.sqrt(1 / before.length + 1 / now.length);
        const delta = (0,metrics_spread/* mean */.i)(now) - (0,metrics_spread/* mean */.i)(before);
        return [delta - reach, delta + reach];
    };
}
/** One label of label sets is a class against the rest, and its counts are far quicker to redraw than the rows. */
function ofOneLabel(baseline, candidate) {
    return (metric, code, level, among) => {
        const truth = (0,columns_labels/* againstRest */.QO)(candidate.truth, code, HAS, LACKS);
        const [before, now] = [baseline, candidate].map((rows) => ({
            ...rows,
            truth,
            predicted: (0,columns_labels/* againstRest */.QO)(rows.predicted, code, HAS, LACKS),
        }));
        return countIntervals(before, now, true, Uint8Array.of(0, 1, 1))(metric, HAS, level, among);
    };
}
/** Nothing is worked out until it is asked for, and nothing twice. */
function overRows(baseline, candidate, paired, classes) {
    if (!baseline || !candidate)
        return () => null;
    const needsRows = [baseline, candidate].some((answers) => (0,model_rows/* isWeighted */.y0)(answers) || (0,model_rows/* hasLabelSets */.W3)(answers));
    let draw;
    const drawn = new Map();
    return (metric, code, level, among = 1) => {
        if (!metric.ofTally || (needsRows && !paired))
            return null;
        const isOfOneLabel = (0,model_rows/* hasLabelSets */.W3)(candidate) && !(0,model_rows/* isWeighted */.y0)(candidate) && metric.covers === 'class' && among === 1;
        const method = isOfOneLabel
            ? ofOneLabel(baseline, candidate)
            : (draw ??= needsRows
                ? rowIntervals(baseline, candidate, classes)
                : countIntervals(baseline, candidate, paired, (0,counted/* classMask */.N)(classes)));
        const key = [metric.name, code, level, among].join();
        if (!drawn.has(key))
            drawn.set(key, method(metric, code, level, among));
        return drawn.get(key);
    };
}
function intervalsBetween(baseline, candidate, paired, classes) {
    return (baseline.parts ?? candidate.parts)
        ? overRepeats(baseline, candidate)
        : overRows(baseline.repeats[0], candidate.repeats[0], paired, classes);
}


/***/ }),

/***/ 6011:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  s: () => (/* binding */ isEdited),
  l: () => (/* binding */ matchRows)
});

// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var tally = __nccwpck_require__(3907);
// EXTERNAL MODULE: ./src/model/ids.ts
var model_ids = __nccwpck_require__(995);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __nccwpck_require__(6092);
// EXTERNAL MODULE: ./src/snapshot/seal.ts
var seal = __nccwpck_require__(1387);
// EXTERNAL MODULE: ./src/snapshot/weights.ts
var snapshot_weights = __nccwpck_require__(6485);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/columns/id-keys.ts
var id_keys = __nccwpck_require__(3123);
// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __nccwpck_require__(967);
;// CONCATENATED MODULE: ./src/compare/match-keys.ts
// Pairs rows by their ids, where the baseline's keys are at hand.








/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part, all) => part * 5 >= all * 4 - 1e-9;
const NAMED_ROWS = 5;
const ABSENT = 0xffffffff;
function join(own, stored) {
    const ids = (0,model_ids/* sortedIds */.mx)(own);
    if (stored.rows && (0,typed_arrays/* areEqual */.t7)(ids.rows, stored.rows) && (0,typed_arrays/* areEqual */.t7)(ids.keys, stored.keys))
        return { rows: null, inBaseline: null, rowOfKey: stored.rows };
    const places = new Uint32Array(ids.rows.length).fill(ABSENT);
    const rowOfKey = new Uint32Array(stored.keys.length / 2);
    (0,id_keys/* matchKeys */.qL)(ids.keys, stored.keys, (key, match) => {
        rowOfKey[match] = ids.rows[key];
        places[ids.rows[key]] = stored.rows ? stored.rows[match] : match;
    });
    const rows = places.includes(ABSENT) ? (0,typed_arrays/* rowsWhere */.Hu)(places.length, (row) => places[row] !== ABSENT) : null;
    return { rows, inBaseline: (0,typed_arrays/* gather */.kg)(places, rows), rowOfKey };
}
/** Each class's shared rows, less those whose truth changed. */
function countKept(truth, changed, labelCount) {
    const kept = (0,typed_arrays/* countCodes */.wA)((0,columns_labels/* flatten */.Bq)(truth), labelCount, null);
    for (const row of changed)
        for (const code of (0,columns_labels/* codesAt */.uo)(truth, row))
            kept[code]--;
    return kept;
}
/** Why too little is left of the baseline, given the rows of each class that kept their id and truth. */
function tooFewKept(rows, kept, { size, alignment }) {
    const { baselineSizes: sizes, positive } = alignment;
    const positives = sizes[positive ?? model_rows/* NO_ANSWER */.Dn];
    // Rows of a large class agree by chance, so each class has an equal say where none is singled out.
    const classes = [...sizes.keys()].filter((code) => (positives > 0 ? code === positive : sizes[code] > 0));
    const share = (0,typed_arrays/* sumOf */.XN)(classes.map((code) => kept[code] / sizes[code])) / classes.length;
    if (isMostOf(rows, size) && isMostOf(share, 1))
        return null;
    return { paired: false, cause: 'too-few-kept', hadIds: true, kept: { rows, of: size, share, positives } };
}
function describeRemoved({ snapshot, alignment, size }, stored, kept) {
    const isKept = new Uint8Array(size);
    for (const row of kept)
        isKept[row] = 1;
    const gone = (0,typed_arrays/* rowsWhere */.Hu)(size, (row) => isKept[row] === 0);
    const truth = (0,columns_labels/* recodeLabels */.Q2)((0,columns_labels/* gatherLabels */.Dv)(stored.truth, gone), alignment.fromBaseline);
    return {
        removedByClass: (0,typed_arrays/* countCodes */.wA)((0,columns_labels/* flatten */.Bq)(truth), alignment.labels.length, null).fill(0, model_rows/* NO_ANSWER */.Dn, model_rows/* NO_ANSWER */.Dn + 1),
        someRemoved: snapshot.idText?.length ? (0,packed_text/* textsAt */.i1)(snapshot.idText, gone.subarray(0, NAMED_ROWS)) : undefined,
    };
}
function matchByKeys(matching, ids, stored) {
    const { today, snapshot, alignment, size } = matching;
    const { rows, inBaseline, rowOfKey } = join(ids, stored);
    const shared = (labels) => (0,columns_labels/* recodeLabels */.Q2)((0,columns_labels/* gatherLabels */.Dv)(labels, inBaseline), alignment.fromBaseline);
    const [truth, oldTruth] = [(0,columns_labels/* gatherLabels */.Dv)(today[0].truth, rows), shared(stored.truth)];
    const matched = (0,columns_labels/* lengthOf */.Y5)(truth);
    const changed = (0,typed_arrays/* areEqual */.t7)((0,columns_labels/* flatten */.Bq)(truth), (0,columns_labels/* flatten */.Bq)(oldTruth))
        ? new Uint32Array()
        : (0,typed_arrays/* rowsWhere */.Hu)(matched, (row) => !(0,columns_labels/* areSameAt */.WB)(truth, oldTruth, row));
    if (changed.length > 0 || matched < size) {
        const unpaired = tooFewKept(matched - changed.length, countKept(truth, changed, alignment.labels.length), matching);
        if (unpaired)
            return unpaired;
    }
    const before = stored.predicted.map(shared);
    const now = changed.length > 0 ? today.map(({ predicted }) => (0,columns_labels/* gatherLabels */.Dv)(predicted, rows)) : [];
    const isRewritten = (row) => now.some((labels) => before.every((old) => !(0,columns_labels/* areSameAt */.WB)(labels, old, row)));
    const rewritten = changed.filter(isRewritten);
    const { weights } = today[0];
    return {
        paired: true,
        rows,
        before,
        inBaseline,
        added: ids.keys.length / 2 - matched,
        removed: size - matched,
        relabelled: changed.length,
        rewritten: rewritten.length,
        someRewritten: rewritten.subarray(0, NAMED_ROWS).map((at) => (rows ? rows[at] : at)),
        ...(matched < size && describeRemoved(matching, stored, inBaseline)),
        sameWeights: (weights && (0,snapshot_weights/* digestById */.r)(weights, { keys: stored.keys, rows: rowOfKey })) === (snapshot.weights?.byId ?? null),
    };
}
/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
function checkIdChecksum({ rows, removed }, ids, expected) {
    if (removed > 0)
        return;
    const excess = ids.checksum - expected;
    if ((rows ? (excess - (0,id_keys/* checksumOfOthers */.uK)(ids.checks, rows)) & 0xffff : excess) === 0)
        return;
    throw new errors/* UserError */.yo('bad-id', 'A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.');
}

;// CONCATENATED MODULE: ./src/compare/match.ts
// Which rows of the baseline are which rows of the candidate.











/** Whether the two test sets differ at all. */
function isEdited({ added, removed, relabelled }) {
    return added + removed + relabelled > 0;
}
function underBaselineCodes(truth, { labels, fromBaseline }) {
    const toBaseline = labels.map(() => model_rows/* NO_ANSWER */.Dn);
    for (let code = fromBaseline.length - 1; code >= 0; code--)
        toBaseline[fromBaseline[code]] = code;
    return (0,columns_labels/* recodeLabels */.Q2)(truth, toBaseline);
}
function pairLeadingRows({ today, alignment, size }, { predicted, corners }, sameWeights) {
    const all = (0,columns_labels/* lengthOf */.Y5)(today[0].truth);
    return {
        paired: true,
        rows: all > size ? (0,typed_arrays/* firstRows */.C)(size) : null,
        before: predicted.map((labels) => (0,columns_labels/* recodeLabels */.Q2)(labels, alignment.fromBaseline)),
        inBaseline: null,
        added: all - size,
        removed: 0,
        relabelled: 0,
        rewritten: 0,
        sameWeights,
        corners,
    };
}
/** The ids of the first `size` rows alone, still in order. */
function leadingIds({ keys, rows }, size) {
    if (size >= rows.length)
        return { keys, rows };
    const leading = { keys: new Int32Array(2 * size), rows: new Uint32Array(size) };
    for (let key = 0, kept = 0; key < rows.length; key++) {
        if (rows[key] >= size)
            continue;
        leading.keys[2 * kept] = keys[2 * key];
        leading.keys[2 * kept + 1] = keys[2 * key + 1];
        leading.rows[kept++] = rows[key];
    }
    return leading;
}
/** Without the baseline's keys, its digest still recognises its rows at the start of the candidate, in any order. */
function matchByDigest(matching, ids, stored) {
    const { today, snapshot, alignment, size } = matching;
    const { truth, weights } = today[0];
    const leading = leadingIds(ids, size);
    const opened = (0,seal/* unseal */.Du)(stored, {
        keys: leading.keys,
        truth: underBaselineCodes((0,columns_labels/* gatherLabels */.Dv)(truth, leading.rows), alignment),
    });
    if (!opened)
        return { paired: false, cause: 'no-keys', hadIds: true };
    const keyOfRow = new Uint32Array(size);
    for (let key = 0; key < size; key++)
        keyOfRow[leading.rows[key]] = key;
    const predicted = opened.predicted.map((labels) => (0,columns_labels/* gatherLabels */.Dv)(labels, keyOfRow));
    return pairLeadingRows(matching, { ...opened, predicted }, (weights && (0,snapshot_weights/* digestById */.r)(weights, leading)) === (snapshot.weights?.byId ?? null));
}
/** Only the first of two pooled runs would be compared, and it is usually the baseline itself. */
function checkNotPooled({ run: { ids }, today, size }) {
    const [first, second] = [0, size].map((from) => (0,columns_labels/* flatten */.Bq)((0,columns_labels/* sliceLabels */.CL)(today[0].truth, from, from + size)));
    if ((ids && !ids.counting) || !(0,typed_arrays/* areEqual */.t7)(first, second))
        return;
    throw new errors/* UserError */.yo('pooled-runs', `In \`predictions\`, the truths of the baseline's ${(0,prose/* counted */.hS)(size, 'row')} come twice, so two runs were pooled. Write the file afresh, and keep older files out of its folder. If the rows are new, give each an id and name it in \`id-column\`. If they are repeats, set \`repeat-column\`.`);
}
function openByPosition({ byPosition: stored }, truth) {
    if (!stored || 'sealed' in stored)
        return stored && (0,seal/* unseal */.Du)(stored, { keys: null, truth });
    return (0,typed_arrays/* areEqual */.t7)((0,columns_labels/* flatten */.Bq)(stored.truth), (0,columns_labels/* flatten */.Bq)(truth)) ? stored : null;
}
function matchByPosition(matching) {
    const { run, today, snapshot, alignment, size } = matching;
    const truth = underBaselineCodes((0,columns_labels/* sliceLabels */.CL)(today[0].truth, 0, size), alignment);
    const opened = openByPosition(snapshot, truth);
    if (!opened) {
        if (snapshot.ids?.counting === false)
            return { paired: false, cause: 'ids-dropped', hadIds: true };
        return { paired: false, cause: run.ids && snapshot.ids ? 'counting-ids' : 'no-ids' };
    }
    checkNotPooled(matching);
    const weights = today[0].weights?.subarray(0, size);
    return pairLeadingRows(matching, opened, (weights && (0,snapshot_weights/* digestByPosition */.x)(weights, truth)) === snapshot.weights?.byPosition);
}
/** The usual case: the same ids with the same truths in the same order, which takes no sort and no join. */
function matchInOrder(matching, ids) {
    const { today, snapshot, alignment, size } = matching;
    const { byPosition: stored, weights: digests } = snapshot;
    const { truth, weights } = today[0];
    if (size !== (0,columns_labels/* lengthOf */.Y5)(truth) || !stored || !('sealed' in stored) || digests?.byPosition === '')
        return null;
    const testSet = { keys: null, truth: underBaselineCodes(truth, alignment) };
    const opened = snapshot.ids?.counting === false && (0,seal/* unseal */.Du)({ ...stored, order: (0,seal/* orderOf */.mJ)(ids.keys, ids.rows) }, testSet);
    if (!opened)
        return null;
    const sameWeights = (weights && (0,snapshot_weights/* digestByPosition */.x)(weights, testSet.truth)) === (digests?.byPosition ?? null);
    return pairLeadingRows(matching, opened, sameWeights);
}
function matchRows(run, snapshot, alignment) {
    const [today, { confusion }] = [(0,model_run/* repeatsOf */.U)(run), snapshot.repeats[0]];
    const { byId, byPosition } = snapshot;
    if (!today[0])
        return { paired: false, cause: 'summary' };
    if ((0,columns_labels/* isSets */._A)(today[0].truth) !== (confusion.sets !== undefined))
        return { paired: false, cause: 'sets-against-labels' };
    if (today[0].kind === 'counts' || !(byPosition ?? byId))
        return { paired: false, cause: 'count-table', hadIds: snapshot.ids?.counting === false };
    const { ids } = run;
    const matching = { run, today: today, snapshot, alignment, size: (0,tally/* rowCount */.oW)(confusion) };
    if (!ids || !byId || (ids.counting && snapshot.ids.counting))
        return matchByPosition(matching);
    const match = matchInOrder(matching, ids) ??
        ('sealed' in byId ? matchByDigest(matching, (0,model_ids/* sortedIds */.mx)(ids), byId) : matchByKeys(matching, ids, byId));
    if (match.paired)
        checkIdChecksum(match, ids, snapshot.ids.checksum);
    return match;
}


/***/ }),

/***/ 7781:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Pl: () => (/* binding */ allRows),
  gp: () => (/* binding */ basisOf),
  _j: () => (/* binding */ setSideBySide),
  fS: () => (/* binding */ slicesBy)
});

// EXTERNAL MODULE: ./src/model/ids.ts
var ids = __nccwpck_require__(995);
// EXTERNAL MODULE: ./src/compare/interval.ts + 6 modules
var interval = __nccwpck_require__(6054);
// EXTERNAL MODULE: ./src/compare/align.ts
var align = __nccwpck_require__(9402);
// EXTERNAL MODULE: ./src/compare/flips.ts
var compare_flips = __nccwpck_require__(2511);
// EXTERNAL MODULE: ./src/compare/match.ts + 1 modules
var compare_match = __nccwpck_require__(6011);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __nccwpck_require__(6092);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/compare/sides/counted.ts
var counted = __nccwpck_require__(6882);
// EXTERNAL MODULE: ./src/compare/sides/repeated.ts + 1 modules
var repeated = __nccwpck_require__(7310);
// EXTERNAL MODULE: ./src/compare/sides/snapshot.ts
var snapshot = __nccwpck_require__(8706);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/metrics/figures.ts
var metrics_figures = __nccwpck_require__(9536);
// EXTERNAL MODULE: ./src/metrics/ratios.ts
var ratios = __nccwpck_require__(6609);
;// CONCATENATED MODULE: ./src/metrics/reported.ts

function reportedScores(report, positive) {
    const { classes, decimals, averages } = report;
    const printed = (average) => decimals === null ? undefined : averages[average];
    return {
        rows: classes.reduce((sum, { support }) => sum + support, 0),
        accuracy: (0,ratios/* reportedMean */.rw)(report, 'recall', ratios/* bySupport */.zK),
        balancedAccuracy: (0,ratios/* reportedMean */.rw)(report, 'recall', ratios/* equally */.qG),
        mcc: null,
        missing: null,
        positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
        classes,
        macro: printed('macro') ?? (0,ratios/* meanRates */.HY)(classes, () => 1),
        weighted: printed('weighted') ?? (0,ratios/* meanRates */.HY)(classes, ratios/* bySupport */.zK),
        confusion: null,
        mistakes: [],
        ranking: null,
        calibration: null,
    };
}

// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
;// CONCATENATED MODULE: ./src/compare/sides/summary.ts
// A side that is only a classification report, or only figures.





/** A figure is about no class in particular, so it can stand only for the positive one. */
function figuresSide(figures, { labels, positive }) {
    return {
        rows: 0,
        sizes: new Float64Array(labels.length),
        measure: (metric, code) => metric.covers === 'all' || positive === null || code === positive ? (0,metrics_figures/* measureFigure */.BB)(metric, figures) : null,
        repeats: [],
        confusions: () => [],
        isWeighted: false,
        slices: () => null,
        describe: () => null,
    };
}
/** `codes` are the shared codes of its classes. */
function reportSide(given, codes, figures, { labels, positive }) {
    // The candidate's spellings, so that a report can set the two side by side.
    const classes = given.classes.map((item, at) => ({ ...item, label: labels[codes[at]] }));
    const byCode = new Map(classes.flatMap((item, at) => (item.support > 0 ? [[codes[at], item]] : [])));
    const sizes = Float64Array.from(labels.keys(), (code) => byCode.get(code)?.support ?? 0);
    const report = { ...given, classes, classAt: (code) => byCode.get(code) };
    return {
        rows: (0,typed_arrays/* sumOf */.XN)(sizes),
        sizes,
        measure: (metric, code) => metric.measure({ report, figures }, code),
        repeats: [],
        confusions: () => [],
        isWeighted: classes.some(({ support }) => !Number.isInteger(support)),
        slices: () => null,
        describe: () => reportedScores(report, byCode.get(positive ?? -1)),
    };
}
function summaryCandidate(summary, figures, classes) {
    if (summary.kind === 'figures')
        return figuresSide(figures, classes);
    const find = (0,labels/* labelFinder */.$x)(classes.labels, true);
    return reportSide(summary, summary.classes.map(({ label }) => find(label)), figures, classes);
}
function summaryBaseline({ summary, figures }, run, settings) {
    const classes = summary.kind === 'report' ? summary.classes : [];
    const alignment = (0,align/* alignLabels */.v)(run, classes.map(({ label }) => label), classes.map(({ support }) => support), settings);
    const own = summary.kind === 'report'
        ? reportSide(summary, alignment.fromBaseline, figures, alignment)
        : figuresSide(figures, alignment);
    return { alignment, own, match: { paired: false, cause: 'summary' } };
}

;// CONCATENATED MODULE: ./src/compare/sides/index.ts
// Every kind of side. To add one, write it and give it a line in each function here.






/** `rows` picks some of the candidate's rows, to which `totals` then do not apply. */
function candidateSide(run, totals, classes, rows = null) {
    const { figures } = run;
    const parts = (0,model_run/* repeatsOf */.U)(run).map((answers, at) => (0,counted/* countedSide */.M)((0,model_rows/* pick */.Up)(answers, rows), classes, { ...(rows ? { rows } : totals[at]), figures }));
    return parts.length > 0 ? (0,repeated/* repeatedSide */.Y)(parts, classes) : summaryCandidate(run.answers, figures, classes);
}
function baselineSide(baseline, run, settings) {
    if (baseline.kind === 'counted')
        return (0,snapshot/* countedBaseline */.S)(baseline, run, settings);
    return summaryBaseline(baseline, run, settings);
}

;// CONCATENATED MODULE: ./src/compare/side-by-side.ts
// The candidate beside its baseline, over all rows or slice by slice. Gates and reports read nothing else.






function pairOf(baseline, candidate, paired, classes) {
    let flips;
    return {
        baseline,
        candidate,
        paired,
        interval: (0,interval/* intervalsBetween */.N)(baseline, candidate, paired, classes),
        flips: () => paired
            ? (flips ??= (0,compare_flips/* flipsBetween */.rR)(baseline.repeats, candidate.repeats, classes.classCount))
            : null,
    };
}
/** A slide says nothing of another metric or class. */
function slideOf({ context, settings: texts }, today) {
    if (!context)
        return null;
    const isSame = ['metric', 'positive-class'].every((name) => texts?.[name]?.[0] === today.texts[name]?.[0]);
    return isSame ? context.slide : 0;
}
function setSideBySide(run, totals, baseline, settings) {
    const other = baseline && baselineSide(baseline, run, settings);
    // Pairing by id has shown that no id comes twice. Without it, that is still to be seen.
    if (run.ids && !run.ids.counting && !(other?.match.paired && baseline?.kind === 'counted' && baseline.ids))
        (0,ids/* sortedIds */.mx)(run.ids);
    const classes = other?.alignment ?? (0,align/* classesOf */.O)(run);
    const candidate = candidateSide(run, totals, classes);
    if (!other)
        return { ...classes, run, candidate, baseline: null };
    const { own, shared, match } = other;
    const today = match.paired && match.rows ? candidateSide(run, totals, classes, match.rows) : candidate;
    const pair = pairOf(shared ?? own, today, match.paired, classes);
    return { ...classes, run, candidate, baseline: { own, match, pair, slide: slideOf(baseline, settings) } };
}
function basisOf(match) {
    if (!match.paired)
        return 'unpaired';
    return (0,compare_match/* isEdited */.s)(match) ? 'shared-rows' : 'same-rows';
}
function allRows({ candidate, baseline }) {
    return { slice: null, own: candidate, pair: baseline?.pair ?? null };
}
/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
function* slicesBy(sides, column) {
    const { candidate, baseline } = sides;
    const pair = baseline?.pair;
    const [whole, before] = [candidate.slices(column), pair?.baseline.slices(column)];
    const shared = pair && pair.candidate !== candidate ? pair.candidate.slices(column) : undefined;
    for (const [code, value] of column.values.entries()) {
        const own = whole?.at(code);
        if (!own)
            continue;
        const [old, now] = [before?.at(code), shared ? shared.at(code) : own];
        yield {
            slice: { column: column.name, value },
            own,
            pair: old && now ? pairOf(old, now, pair.paired, sides) : null,
        };
    }
}


/***/ }),

/***/ 6882:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ countedSide),
/* harmony export */   N: () => (/* binding */ classMask)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8862);
/* harmony import */ var _metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1073);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6932);
/* harmony import */ var _metrics_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3850);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
// A side whose answers can be counted: rows, a count table, or the confusion matrix of a snapshot.






const masks = new WeakMap();
function classMask(classes) {
    const { labels, classCount, rest } = classes;
    if (!masks.has(classes))
        masks.set(classes, Uint8Array.from(labels.keys(), (code) => Number(code === rest || (code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ANSWER */ .Dn && code <= classCount))));
    return masks.get(classes);
}
function countedSide(answers, classes, known = {}) {
    const { labels, positive } = classes;
    const counted = known.confusion ?? ((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlain */ .$i)(answers) ? answers : (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__/* .confusionOf */ .w)(answers, classes));
    const tally = { ...(0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .tallyOf */ .sv)(counted, labels.length), isClass: known.isClass ?? classMask(classes) };
    const sizes = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .classSizes */ .Dq)(counted, labels.length);
    let cells;
    const confused = () => (cells ??= (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_3__/* .confusionOf */ .w)(counted, classes));
    let totals = known.scores;
    const scores = () => (totals ??= (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreTotalsOf */ .dD)(answers, positive));
    const split = ({ codes, values }) => {
        if (answers.kind === 'confusion')
            return null;
        const groups = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsByCode */ .Mb)((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(codes, known.rows ?? null), values.length);
        const at = (code) => {
            const side = groups[code].length > 0 ? countedSide((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .pick */ .Up)(answers, groups[code]), classes, { slices: () => null }) : null;
            return side?.rows ? side : null;
        };
        return { at, gone: () => [] };
    };
    return {
        rows: (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .rowCount */ .oW)(counted),
        sizes,
        measure: (metric, code) => metric.measure({ tally, scores, figures: known.figures }, code),
        repeats: [answers],
        confusions: () => [confused()],
        isWeighted: (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isWeighted */ .y0)(answers),
        weighsNothing: ({ covers }, code) => covers === 'all' ? tally.total === 0 : sizes[code] > 0 && tally.support[code] === 0,
        slices: known.slices ?? split,
        describe(rowDetails) {
            const confusion = confused();
            const shown = rowDetails ? labels : (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .maskRareAnswers */ .iW)(labels, confusion);
            const ofScores = rowDetails ? scores() : (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRowDetails */ .Rm)(scores(), (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .isWeighted */ .y0)(answers), _model_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf);
            return (0,_metrics_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .scoresOf */ .x)(confusion, shown, positive !== null && sizes[positive] > 0 ? positive : null, ofScores);
        },
    };
}


/***/ }),

/***/ 7310:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ repeatedSide)
});

// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/metrics/confusion.ts
var confusion = __nccwpck_require__(1073);
// EXTERNAL MODULE: ./src/metrics/fraction.ts
var fraction = __nccwpck_require__(3891);
;// CONCATENATED MODULE: ./src/metrics/mean-scores.ts
/** Numbers are averaged, and objects field by field. Anything else is the first's. */
function meanOf(values) {
    const [first] = values;
    if (typeof first === 'number')
        return (values.every((value) => value === first) ? first : values.reduce((a, b) => a + b) / values.length);
    if (typeof first !== 'object' || Array.isArray(first))
        return first;
    if (values.some((value) => (value ?? null) === null))
        return null;
    return Object.fromEntries(Object.keys(first).map((key) => [key, meanOf(values.map((value) => value[key]))]));
}
/** `pooled` is the report of all their rows together, which lists every class and mistake that any has. */
function meanScores(repeats, pooled) {
    const mean = meanOf(repeats);
    const byLabel = repeats.map(({ classes }) => new Map(classes.map((item) => [item.label, item])));
    const classes = pooled.classes.map(({ label }) => meanOf(byLabel.map((found) => found.get(label) ?? { label, precision: 0, recall: 0, f1: 0, support: 0 })));
    const share = (rows) => rows / repeats.length;
    const confusion = pooled.confusion && {
        ...pooled.confusion,
        counts: pooled.confusion.counts.map((row) => row.map(share)),
    };
    return {
        ...mean,
        classes,
        confusion,
        mistakes: pooled.mistakes.map((item) => ({ ...item, rows: share(item.rows) })),
        // Each repeat has thresholds and bins of its own.
        ranking: mean.ranking && { ...mean.ranking, curve: [], cutOff: undefined },
        calibration: mean.calibration && { ...mean.calibration, bins: [] },
    };
}

// EXTERNAL MODULE: ./src/metrics/pooling.ts
var pooling = __nccwpck_require__(6955);
// EXTERNAL MODULE: ./src/metrics/score-totals.ts + 1 modules
var score_totals = __nccwpck_require__(6932);
// EXTERNAL MODULE: ./src/metrics/scores.ts
var scores = __nccwpck_require__(3850);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var tally = __nccwpck_require__(3907);
;// CONCATENATED MODULE: ./src/compare/sides/repeated.ts
// Several runs of one model as one side, whose every metric is the mean of theirs.








function meanMeasure(measures) {
    const { length } = measures;
    return {
        ...measures[0],
        value: (0,typed_arrays/* sumOf */.XN)(measures.map(({ value }) => value)) / length,
        exact: () => (0,fraction/* times */.Hn)(measures.map(({ exact }) => exact()).reduce(fraction/* plus */.tY), [1n, BigInt(length)]),
        slack: Math.max(...measures.map(({ slack }) => slack)),
    };
}
function describe(parts, classes, rowDetails) {
    const confusions = parts.flatMap((part) => part.confusions());
    // One row can give a rare answer in every repeat, so each is masked as the first repeat has it.
    const labels = rowDetails ? classes.labels : (0,tally/* maskRareAnswers */.iW)(classes.labels, confusions[0]);
    const all = (0,pooling/* pooled */.I)(confusions, [...labels.keys()]);
    const { columns, counts } = (0,confusion/* groupRows */.f)([all.truth, all.predicted], all.counts, labels.length);
    const merged = { ...all, truth: columns[0], predicted: columns[1], counts, weights: null };
    const positive = classes.positive !== null && parts[0].sizes[classes.positive] > 0 ? classes.positive : null;
    const each = parts.map((part, at) => {
        const { ranking, calibration } = part.describe(rowDetails);
        return (0,scores/* scoresOf */.x)(confusions[at], labels, positive, { ...score_totals/* NO_SCORES */.Sw, ranking, calibration });
    });
    return meanScores(each, (0,scores/* scoresOf */.x)(merged, labels, positive, score_totals/* NO_SCORES */.Sw));
}
/** One part is returned as it is. */
function repeatedSide(parts, classes) {
    const [first] = parts;
    if (parts.length === 1)
        return first;
    return {
        ...first,
        parts,
        repeats: parts.flatMap(({ repeats }) => repeats),
        confusions: () => parts.flatMap((part) => part.confusions()),
        measure(metric, code) {
            const measures = parts.map((part) => part.measure(metric, code));
            return measures.every((measure) => measure !== null) ? meanMeasure(measures) : null;
        },
        slices(column) {
            const each = parts.map((part) => part.slices(column));
            if (!each.every((slices) => slices !== null))
                return null;
            const at = (code) => {
                const sides = each.map((slices) => slices.at(code));
                return sides.every((side) => side !== null) ? repeatedSide(sides, classes) : null;
            };
            return { at, gone: each[0].gone };
        },
        describe: (rowDetails) => describe(parts, classes, rowDetails),
    };
}


/***/ }),

/***/ 9585:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ supportFor)
/* harmony export */ });
/** The number of rows that a metric is about: those of its class, or all. */
function supportFor({ rows, sizes }, { covers }, code) {
    return covers === 'all' ? rows : sizes[code];
}


/***/ }),

/***/ 8706:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ countedBaseline),
/* harmony export */   c: () => (/* binding */ pairsWith)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3123);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(8862);
/* harmony import */ var _metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(6955);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6932);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(3907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(3916);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(6092);
/* harmony import */ var _snapshot_corners_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5034);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9402);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6011);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6882);
/* harmony import */ var _repeated_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(7310);
// A baseline that is a snapshot, or predictions in the form of one.












function storedSlices(stored, column, run, sideOf) {
    const keys = column.values.map((value, code) => [...new Set([value, ...column.spellings[code]])].map(_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN));
    return {
        at(code) {
            const parts = keys[code].flatMap((key) => stored.get(key) ?? []);
            return parts.length > 0 ? sideOf(parts) : null;
        },
        *gone() {
            const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .countCodes */ .wA)(column.codes, keys.length, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .countsOf */ .mQ)((0,_model_run_js__WEBPACK_IMPORTED_MODULE_9__/* .repeatsOf */ .U)(run)[0]));
            const present = new Set(keys.filter((_, code) => sizes[code] > 0).flat());
            for (const [key, part] of stored)
                if (!present.has(key))
                    yield sideOf([part]);
        },
    };
}
/** Each repeat's totals under shared codes. Scores of another class than today's positive one are of no use. */
function totalsOf({ repeats, positive, figures }, { fromBaseline, positive: today }) {
    const isSameClass = positive !== null && fromBaseline[positive] === today;
    return repeats.map(({ confusion, scores }) => ({
        figures,
        confusion: (0,_metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__/* .pooled */ .I)([confusion], fromBaseline),
        scores: isSameClass ? scores : { ..._metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_SCORES */ .Sw, losses: scores.losses },
    }));
}
/** The baseline on the rows that it shares with the candidate, against today's truth and with today's weights. */
function onSharedRows(snapshot, totals, match, run, alignment) {
    const { rows, inBaseline, removed, relabelled, sameWeights } = match;
    const { truth, weights } = (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)({ ...(0,_model_run_js__WEBPACK_IMPORTED_MODULE_9__/* .repeatsOf */ .U)(run)[0], scores: null, losses: undefined }, rows);
    const totalsHold = removed + relabelled === 0 && sameWeights;
    const corners = (0,_snapshot_corners_js__WEBPACK_IMPORTED_MODULE_2__/* .unpackCorners */ .J)(match.corners);
    const parts = match.before.map((predicted, at) => {
        const known = totals[at];
        const own = totalsHold && run.slices.length === 0 ? undefined : snapshot.rows?.[at];
        const scores = own?.scores && (known.scores.ranking ?? known.scores.calibration) ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .gather */ .kg)(own.scores, inBaseline) : null;
        // Losses were worked out against the old truth.
        const losses = own?.losses && relabelled === 0 ? (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_8__/* .pick */ .Up)(own, inBaseline).losses : undefined;
        const answers = { kind: 'rows', truth, predicted, weights, scores, losses };
        const stored = { ...known.scores, corners: known.scores.corners ?? (known.scores.ranking && corners[at]) ?? null };
        // Stored weights may be shares, and stored sets count unknown labels by the old truth.
        const confusion = totalsHold && !weights && !known.confusion.sets ? known.confusion : undefined;
        return (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)(answers, alignment, {
            figures: known.figures,
            rows,
            confusion,
            scores: totalsHold ? stored : undefined,
        });
    });
    return (0,_repeated_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatedSide */ .Y)(parts, alignment);
}
/** A snapshot is matched once to learn whether its keys are needed, and then again to be compared. */
const lastMatched = new WeakMap();
function matchedWith(run, snapshot, settings) {
    const last = lastMatched.get(snapshot);
    if (last?.run === run && last.settings === settings)
        return last;
    const { labels, repeats } = snapshot;
    const alignment = (0,_align_js__WEBPACK_IMPORTED_MODULE_3__/* .alignLabels */ .v)(run, labels, (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_11__/* .classSizes */ .Dq)(repeats[0].confusion, labels.length), settings);
    const matched = { run, settings, alignment, match: (0,_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchRows */ .l)(run, snapshot, alignment) };
    lastMatched.set(snapshot, matched);
    return matched;
}
function pairsWith(run, snapshot, settings) {
    return snapshot.kind === 'counted' && matchedWith(run, snapshot, settings).match.paired;
}
function countedBaseline(snapshot, run, settings) {
    const { repeats } = snapshot;
    const { alignment, match } = matchedWith(run, snapshot, settings);
    const isClass = Uint8Array.from(alignment.baselineSizes, (rows, code) => Number(rows > 0 || code === alignment.rest));
    const sliceSide = (parts) => (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)((0,_metrics_pooling_js__WEBPACK_IMPORTED_MODULE_10__/* .pooled */ .I)(parts, alignment.fromBaseline), alignment, { isClass });
    const totals = totalsOf(snapshot, alignment);
    const parts = totals.map((known, at) => {
        const slices = (column) => {
            const stored = repeats[at].slices.get((0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(column.name));
            return stored ? storedSlices(stored, column, run, sliceSide) : null;
        };
        return (0,_counted_js__WEBPACK_IMPORTED_MODULE_5__/* .countedSide */ .M)(known.confusion, alignment, { ...known, slices, isClass });
    });
    const shared = match.paired ? onSharedRows(snapshot, totals, match, run, alignment) : undefined;
    return { alignment, own: (0,_repeated_js__WEBPACK_IMPORTED_MODULE_6__/* .repeatedSide */ .Y)(parts, alignment), shared, match };
}


/***/ }),

/***/ 2516:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ driftGate),
/* harmony export */   h: () => (/* binding */ slideOf)
/* harmony export */ });
/* harmony import */ var _compare_change_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1839);
/* harmony import */ var _compare_side_by_side_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7781);
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2651);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3916);
/* harmony import */ var _ruling_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8674);
// Drops that each pass must not add up.





/** A slide is a sum of floats. */
const NOISE = 1e-9;
function limitOf({ maxDrift, tolerance, confidence }) {
    if (maxDrift !== undefined)
        return maxDrift === 'off' ? undefined : maxDrift;
    return tolerance > 0 && confidence === undefined ? 2 * tolerance : undefined;
}
/** How far the metric is below its branch's best. It sums each change's own effect, so a harder test set adds nothing. */
function slideOf(sides, { metric, direction }) {
    const before = sides.baseline?.slide ?? null;
    if (before === null)
        return null;
    const change = (0,_compare_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changeIn */ .UM)(sides, (0,_compare_side_by_side_js__WEBPACK_IMPORTED_MODULE_1__/* .allRows */ .Pl)(sides), (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .metricNamed */ .SB)(metric), sides.positive ?? _model_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn);
    const delta = 'reason' in change ? 0 : direction === 'higher' ? change.delta : -change.delta;
    return { before, after: Math.max(0, before - delta), delta };
}
const driftGate = (sides, settings) => {
    const [limit, slide] = [limitOf(settings), slideOf(sides, settings)];
    // With nothing to add to, a limit above the tolerance could only repeat the main gate.
    if (limit === undefined || !slide || (slide.before === 0 && limit >= settings.tolerance))
        return [];
    const outcome = slide.delta < 0 && slide.after > limit + NOISE ? 'failed' : 'passed';
    const check = {
        outcome,
        reason: 'drift',
        metric: settings.metric,
        baseline: slide.before,
        candidate: slide.after,
        limit,
    };
    return [(0,_ruling_js__WEBPACK_IMPORTED_MODULE_4__/* .rulingOn */ .P)('drift', `max-drift ${limit}`, [check])];
};


/***/ }),

/***/ 6792:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ek: () => (/* binding */ checkChanges),
  DG: () => (/* binding */ mainGate),
  bD: () => (/* binding */ ruleGates)
});

// EXTERNAL MODULE: ./src/compare/change.ts
var compare_change = __nccwpck_require__(1839);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
;// CONCATENATED MODULE: ./src/compare/conditions.ts
// The rows that a rule's `where` keeps, in the form of a slice column.


/** The value of the rows that are left out. No cell is spelled so. */
const LEFT_OUT = '\0';
/** With `by`, the kept rows are split by that column too. */
function rowsMeeting({ equals, value }, column, by) {
    const keeps = column.values.map((other) => ((0,labels/* looseSpelling */.B5)(other) === (0,labels/* looseSpelling */.B5)(value)) === equals);
    if (by) {
        const codes = by.codes.map((code, row) => (keeps[column.codes[row]] ? code : by.values.length));
        return { name: `${by.name}${LEFT_OUT}`, values: [...by.values, LEFT_OUT], spellings: [...by.spellings, []], codes };
    }
    // An unpaired baseline's slices are found under these spellings.
    const spellings = column.values.flatMap((other, code) => (keeps[code] ? [other, ...column.spellings[code]] : []));
    return {
        name: column.name,
        values: [spellings[0] ?? value, LEFT_OUT],
        spellings: [spellings, []],
        codes: (0,typed_arrays/* recode */.TJ)(column.codes, keeps.map((kept) => Number(!kept))),
    };
}

// EXTERNAL MODULE: ./src/compare/flips.ts
var compare_flips = __nccwpck_require__(2511);
// EXTERNAL MODULE: ./src/compare/side-by-side.ts + 3 modules
var side_by_side = __nccwpck_require__(7781);
// EXTERNAL MODULE: ./src/compare/sides/side.ts
var sides_side = __nccwpck_require__(9585);
// EXTERNAL MODULE: ./src/metrics/definitions.ts + 1 modules
var definitions = __nccwpck_require__(2651);
// EXTERNAL MODULE: ./src/model/rows.ts
var rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/gate/ruling.ts
var ruling = __nccwpck_require__(8674);
// EXTERNAL MODULE: ./src/metrics/figures.ts
var metrics_figures = __nccwpck_require__(9536);
// EXTERNAL MODULE: ./src/settings/rule.ts
var rule = __nccwpck_require__(9711);
;// CONCATENATED MODULE: ./src/gate/unanswered.ts



/** Why the candidate has no value for a metric. It finishes the sentence "The rule …" of an error. */
function whyUnanswered(metric, { run }) {
    const { answers, figures, notes } = run;
    if (metric.needs !== 'figures' && answers.kind !== 'figures') {
        if (answers.kind === 'report')
            return 'needs more than a classification report holds. Pass the predictions themselves.';
        if (metric.needs === 'counts')
            return 'cannot be judged: multi-label data does not define this metric. Use `micro-f1` or `macro-f1`.';
        if (metric.better === 'lower')
            return `needs a probability from 0 to 1 for every row: of \`positive-class\`, or of every class. Write one, or set \`score-column\`. ${notes.join(' ')}`;
        return `needs a score for every row. Write one, or set \`score-column\`. ${notes.join(' ')}`;
    }
    const paths = (0,metrics_figures/* pathsFor */.sQ)(metric, figures);
    if (paths.length > 1)
        return `fits ${(0,prose/* quoteAll */._R)(paths)} alike. Name one of them in full.`;
    if (paths.length === 1)
        return `cannot be judged, because ${(0,prose/* quote */.hD)(paths[0])} is not a finite number. Check the step that writes it.`;
    const missing = `is about ${(0,prose/* quote */.hD)(metric.name)}, but there is no such figure`;
    return figures.size > 0
        ? `${missing}. The figures are ${(0,prose/* quoteAll */._R)([...figures.keys()], 30)}.`
        : `${missing} or metric. Set \`metrics-file\`, or check the spelling. ${rule/* BUILT_IN */.$A}.`;
}

;// CONCATENATED MODULE: ./src/gate/rules.ts
// Judges a rule for each of its classes in each of its slices. The main gate is a rule like any other.












function cannotJudge(rule, why) {
    return new errors/* UserError */.yo('cannot-judge', `The rule ${(0,prose/* quote */.hD)(rule.text)} ${why}`.trim());
}
function classesOf(rule, metric, sides, { caseSensitive }) {
    if (rule.label === null)
        return [metric.covers === 'all' ? rows/* NO_ANSWER */.Dn : (sides.positive ?? rows/* NO_ANSWER */.Dn)];
    const classes = sides.labels.slice(0, sides.classCount + 1);
    const code = (0,labels/* labelFinder */.$x)(classes, caseSensitive)(rule.label);
    if (code === undefined && rule.label !== '*')
        throw (0,labels/* unknownClass */.n6)(`In the rule ${(0,prose/* quote */.hD)(rule.text)}, ${(0,prose/* quote */.hD)(rule.label)}`, classes, sides.candidate.sizes);
    if (metric.needs === 'scores' && code !== sides.positive)
        throw cannotJudge(rule, 'cannot be judged: scores are read for `positive-class` only. Leave the class out.');
    return rule.label === '*' ? [...classes.keys()].slice(1) : [code];
}
/** What the rule could judge in the baseline and today's run lacks. */
function checkGone(rule, metric, codes, sides) {
    const classes = rule.label === '*' ? (0,compare_change/* goneClasses */.ix)(sides, rows/* ENOUGH_ROWS */.hf) : [];
    if (classes.length > 0)
        return [{ outcome: 'failed', reason: 'classes-gone', classes }];
    const column = rule.where ? undefined : sides.run.slices.find(({ name }) => name === rule.by);
    let count = 0;
    for (const side of (column && sides.baseline.pair.baseline.slices(column)?.gone()) ?? [])
        if (codes.some((code) => (0,sides_side/* supportFor */.l)(side, metric, code) >= rows/* ENOUGH_ROWS */.hf))
            count++;
    return count > 0 ? [{ outcome: 'failed', reason: 'slices-gone', column: column.name, count }] : [];
}
function checkChanges(changes, bound, confidence) {
    const { kind, limit, relative } = bound;
    const among = changes.filter(([, change]) => change.excusable && change.goesPast(bound)).length;
    return changes.map(([subject, change]) => {
        const { baseline, candidate, delta } = change;
        const check = { ...subject, reason: kind, baseline, candidate, delta, limit, ...(relative && { relative }) };
        if (!change.goesPast(bound))
            return { ...check, outcome: 'passed' };
        if (confidence === undefined)
            return { ...check, outcome: 'failed' };
        if (!change.excusable)
            return { ...check, outcome: 'failed', inexcusable: true };
        const [low, high] = change.interval(confidence, among);
        return { ...check, outcome: (kind === 'drop' ? high < 0 : low > 0) ? 'failed' : 'excused' };
    });
}
function* subsetsOf({ by, where }, sides) {
    const [split, filter] = [by, where?.column].map((wanted) => sides.run.slices.find(({ name }) => name === wanted));
    if ((by !== null && !split) || (where && !filter))
        return;
    const column = where ? rowsMeeting(where, filter, split) : split;
    for (const subset of column ? (0,side_by_side/* slicesBy */.fS)(sides, column) : [(0,side_by_side/* allRows */.Pl)(sides)])
        if (subset.slice?.value !== LEFT_OUT)
            yield subset;
}
function subjectOf({ metric, by, where }, label, { slice }) {
    return {
        metric,
        ...(label && { label }),
        ...(by !== null && { column: by, slice: slice.value }),
        ...(where && { where: `${where.column}${where.equals ? '=' : '!='}${where.value}` }),
    };
}
function checkBroken(subject, { pair }, limit) {
    const flips = pair?.flips();
    if (!flips)
        return { ...subject, outcome: 'not-judged', reason: 'rows-unpaired' };
    const { broken } = (0,compare_flips/* countFlips */.e8)(flips);
    return { ...subject, outcome: broken > limit ? 'failed' : 'passed', reason: 'ceiling', candidate: broken, limit };
}
function nothingToJudge(rule, hasWeightless) {
    if (hasWeightless)
        return cannotJudge(rule, 'cannot be judged: its rows all weigh 0. Give them a weight, or set `weight-column` to `none`.');
    const why = rule.by === null
        ? 'no row meets its condition. Check the value.'
        : `no slice has ${rows/* ENOUGH_ROWS */.hf} rows of the class. Slice by a coarser column.`;
    return cannotJudge(rule, `cannot be judged: ${why}`);
}
/** Empty for a rule about a change, which waits for a first baseline. */
function judgeRule(rule, kind, sides, settings) {
    const metric = (0,definitions/* metricNamed */.SB)(rule.metric);
    const codes = classesOf(rule, metric, sides, settings);
    const isOfPairs = metric.needs === 'pairs';
    if (!isOfPairs && !sides.candidate.measure(metric, codes[0]))
        throw cannotJudge(rule, whyUnanswered(metric, sides));
    const leastRows = rule.by === null ? 0 : rows/* ENOUGH_ROWS */.hf;
    const checks = [];
    const changes = [];
    let measured = 0;
    let hasWeightless = false;
    for (const subset of subsetsOf(rule, sides)) {
        const { own } = subset;
        for (const code of codes) {
            if (codes.length > 1 && own.sizes[code] === 0)
                continue;
            const subject = subjectOf(rule, sides.labels[code], subset);
            // Any model scores 0 on rows that weigh nothing, so no drop there could show.
            const isWeightless = !isOfPairs && metric.needs !== 'figures' && own.weighsNothing?.(metric, code) === true;
            hasWeightless ||= isWeightless;
            const measure = isWeightless || (0,sides_side/* supportFor */.l)(own, metric, code) < leastRows ? null : own.measure(metric, code);
            if (measure ?? isOfPairs)
                measured++;
            if (isOfPairs)
                checks.push(checkBroken(subject, subset, rule.limit));
            else if (!measure)
                checks.push({ ...subject, outcome: 'not-judged', reason: 'too-few-rows' });
            else if (rule.kind === 'floor' || rule.kind === 'ceiling') {
                const outcome = (0,compare_change/* breaksBound */.dp)(measure, rule.kind, rule.limit) ? 'failed' : 'passed';
                checks.push({ ...subject, outcome, reason: rule.kind, candidate: measure.value, limit: rule.limit });
            }
            else if (sides.baseline) {
                const change = (0,compare_change/* changeIn */.UM)(sides, subset, metric, code, leastRows);
                if ('reason' in change)
                    checks.push({ ...subject, outcome: 'not-judged', ...change });
                else
                    changes.push([subject, change]);
            }
        }
    }
    if (measured === 0)
        throw nothingToJudge(rule, hasWeightless);
    // Rows break in a change and not in a model, so such a rule can be accepted.
    if (isOfPairs)
        return sides.baseline ? [(0,ruling/* rulingOn */.P)('rise', rule.text, checks)] : [];
    if (rule.kind === 'floor' || rule.kind === 'ceiling')
        return [(0,ruling/* rulingOn */.P)(kind, rule.text, checks)];
    if (!sides.baseline)
        return [];
    const moves = checkChanges(changes, { ...rule, kind: rule.kind }, settings.confidence);
    return [(0,ruling/* rulingOn */.P)(kind, rule.text, [...checkGone(rule, metric, codes, sides), ...moves, ...checks])];
}
const mainGate = (sides, settings) => {
    const { metric, tolerance: limit } = settings;
    const kind = settings.direction === 'higher' ? 'drop' : 'rise';
    const rule = {
        text: `${metric} ${kind} <= ${limit}`,
        metric,
        label: null,
        kind,
        limit,
        relative: false,
        by: null,
        where: null,
    };
    return judgeRule(rule, 'main', sides, settings);
};
const ruleGates = (sides, settings) => settings.rules.flatMap((rule) => judgeRule(rule, rule.kind, sides, settings));


/***/ }),

/***/ 8674:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ rulingOn)
/* harmony export */ });
const ORDER = ['failed', 'excused', 'passed', 'not-judged'];
/** How close to failing a check is, or how far past it. */
function severityOf({ reason, delta, candidate, limit }) {
    const sign = reason === 'rise' || reason === 'ceiling' ? -1 : 1;
    if (delta !== undefined)
        return -sign * delta;
    return limit === undefined ? Number.MAX_VALUE : sign * (limit - candidate);
}
/** A class or slice that is new has nothing to fall from, but a gate with nothing at all to judge must not pass. */
function rulingOn(kind, rule, checks) {
    const has = (outcome) => checks.some((check) => check.outcome === outcome);
    const passed = !has('failed') && (has('passed') || has('excused') || checks.length === 0);
    const ordered = checks.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome) || severityOf(b) - severityOf(a));
    return { kind, rule, passed, inconclusive: passed && has('excused'), checks: ordered };
}


/***/ }),

/***/ 358:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ testSetGate)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8862);
/* harmony import */ var _compare_changed_rows_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7845);
/* harmony import */ var _metrics_confusion_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1073);
/* harmony import */ var _metrics_overall_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2792);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3916);
/* harmony import */ var _ruling_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8674);
// Changing the test set must not be a way to hide a drop.







const FLOAT32_NOISE = 1e-6;
/** Whether some class gets fewer rows right than before, and today's weights hide most of that. */
function weightsHideLoss({ baseline, candidate }, classes) {
    const recalls = ({ repeats }, view) => {
        const tallies = repeats.map((rows) => (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)(view((0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_2__/* .confusionOf */ .w)(rows, classes)), classes.labels.length));
        const meanHits = (code) => (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .XN)(tallies.map(({ hits }) => hits[code])) / tallies.length;
        return tallies[0].support.map((support, code) => (support > 0 ? meanHits(code) / support : 0));
    };
    const [byRows, byWeight] = [_metrics_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .unweighted */ .Zj, (confusion) => confusion].map((view) => {
        const now = recalls(candidate, view);
        return recalls(baseline, view).map((before, code) => before - now[code]);
    });
    return byRows.some((loss, code) => loss > FLOAT32_NOISE && byWeight[code] < loss / 2);
}
function pairedEdits(match, sides, rowDetails) {
    const { run, labels } = sides;
    const { added, removed, rewritten, sameWeights, removedByClass: sizes = [], someRemoved, someRewritten } = match;
    const classes = [...sizes.keys()].filter((code) => sizes[code] > 0).sort((a, b) => sizes[b] - sizes[a]);
    const edits = [
        {
            reason: 'rows-removed',
            count: removed,
            classes: classes.slice(0, 100).map((code) => labels[code]),
            ...(rowDetails && someRemoved && { rows: someRemoved }),
        },
        {
            reason: 'rows-rewritten',
            count: rewritten,
            ...(rowDetails && someRewritten && { rows: (0,_compare_changed_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .idsOf */ .UX)(run, someRewritten) }),
        },
    ];
    // Adding rows can change every weight, as it does balanced ones.
    const isSuspect = !sameWeights && removed === 0 && (added === 0 || weightsHideLoss(sides.baseline.pair, sides));
    const reweighted = isSuspect ? [{ reason: 'weights-differ' }] : [];
    return [...edits.filter(({ count }) => count > 0), ...reweighted];
}
function isFlawless(side) {
    return side.measure(_metrics_overall_js__WEBPACK_IMPORTED_MODULE_0__/* .accuracy */ .y2, _model_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_ANSWER */ .Dn)?.value === 1;
}
/** Unpaired rows can still show that their weights changed, by each class's share of them. */
function isReweighted({ baseline, candidate }, classes) {
    if (![baseline, candidate].every((side) => side.isWeighted && side.repeats.length > 0))
        return false;
    const [before, now] = [baseline, candidate].map(({ repeats }) => {
        const { support, total } = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)((0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_2__/* .confusionOf */ .w)(repeats[0], classes), classes.labels.length);
        return support.subarray(1).map((weight) => weight / total);
    });
    return before.some((share, at) => Math.abs(share - now[at]) > FLOAT32_NOISE);
}
function unpairedEdits({ hadIds }, pair, classes) {
    const { labels } = classes;
    // A weighted report gives sums of weights, and rows give their number.
    const areAlike = !pair.candidate.isWeighted || pair.baseline.repeats.length > 0 === pair.candidate.repeats.length > 0;
    const edits = (areAlike ? labels : []).flatMap((label, code) => {
        const [baseline, candidate] = [pair.baseline.sizes[code], pair.candidate.sizes[code]];
        return Math.abs(baseline - candidate) <= Math.min(0.5, 1e-9 * baseline)
            ? []
            : [{ reason: 'class-resized', label, baseline, candidate }];
    });
    if (edits.length === 0 && hadIds)
        edits.push({ reason: 'ids-differ' });
    if (edits.length === 0 && isReweighted(pair, classes))
        edits.push({ reason: 'weights-differ' });
    if (isFlawless(pair.candidate) && !isFlawless(pair.baseline))
        edits.unshift({ reason: 'no-errors' });
    return edits;
}
const testSetGate = (sides, { allowTestSetChange, rowDetails }) => {
    const { baseline } = sides;
    if (!baseline || allowTestSetChange)
        return [];
    const { match, pair } = baseline;
    // Figures say nothing of their rows.
    if (pair.baseline.rows === 0 || pair.candidate.rows === 0)
        return [];
    const edits = match.paired ? pairedEdits(match, sides, rowDetails) : unpairedEdits(match, pair, sides);
    return [
        (0,_ruling_js__WEBPACK_IMPORTED_MODULE_6__/* .rulingOn */ .P)('test-set', 'test set', edits.map((edit) => ({ ...edit, outcome: 'failed' }))),
    ];
};


/***/ }),

/***/ 29:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  WN: () => (/* binding */ hasFailed),
  S4: () => (/* binding */ judge),
  Hc: () => (/* binding */ verdictOn)
});

// EXTERNAL MODULE: ./src/gate/drift.ts
var drift = __nccwpck_require__(2516);
// EXTERNAL MODULE: ./src/compare/change.ts
var compare_change = __nccwpck_require__(1839);
// EXTERNAL MODULE: ./src/compare/side-by-side.ts + 3 modules
var side_by_side = __nccwpck_require__(7781);
// EXTERNAL MODULE: ./src/metrics/definitions.ts + 1 modules
var definitions = __nccwpck_require__(2651);
// EXTERNAL MODULE: ./src/metrics/overall.ts
var overall = __nccwpck_require__(2792);
// EXTERNAL MODULE: ./src/model/rows.ts
var rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/gate/rules.ts + 2 modules
var gate_rules = __nccwpck_require__(6792);
// EXTERNAL MODULE: ./src/gate/ruling.ts
var ruling = __nccwpck_require__(8674);
;// CONCATENATED MODULE: ./src/gate/non-answers.ts
// F1 cannot see a model that stops answering on negatives, so this gate does.







const SMALLEST_LIMIT = 0.01;
const nonAnswerGate = (sides, { metric, tolerance, confidence, rules }) => {
    const isReplaced = rules.some((rule) => rule.metric === overall/* nonAnswers */.pb.name);
    const pair = sides.baseline?.pair;
    // A summary does not tell.
    if (isReplaced || !pair?.baseline.repeats.length || pair.candidate.repeats.length === 0)
        return [];
    const change = (0,compare_change/* changeIn */.UM)(sides, (0,side_by_side/* allRows */.Pl)(sides), overall/* nonAnswers */.pb, rows/* NO_ANSWER */.Dn);
    if ('reason' in change)
        return [];
    const limit = Math.max(SMALLEST_LIMIT, (0,definitions/* metricNamed */.SB)(metric).range?.[1] === Infinity ? 0 : tolerance);
    const checks = (0,gate_rules/* checkChanges */.ek)([[{}, change]], { kind: 'rise', limit }, confidence).map((check) => ({
        ...check,
        reason: 'non-answers',
    }));
    return [(0,ruling/* rulingOn */.P)('non-answers', 'missing or unknown predictions', checks)];
};

// EXTERNAL MODULE: ./src/gate/test-set.ts
var test_set = __nccwpck_require__(358);
;// CONCATENATED MODULE: ./src/gate/verdict.ts




const GATES = [gate_rules/* mainGate */.DG, test_set/* testSetGate */.a, nonAnswerGate, drift/* driftGate */.d, gate_rules/* ruleGates */.bD];
function verdictOn(gates, hasBaseline) {
    return { status: gates.some(({ passed }) => !passed) ? 'fail' : hasBaseline ? 'pass' : 'no-baseline', gates };
}
function judge(sides, settings) {
    return verdictOn(GATES.flatMap((gate) => gate(sides, settings)), sides.baseline !== null);
}
function hasFailed({ gates }, kind) {
    return gates.some((gate) => gate.kind === kind && !gate.passed);
}


/***/ }),

/***/ 9013:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nn: () => (/* binding */ logLossOf),
/* harmony export */   VF: () => (/* binding */ meanLosses),
/* harmony export */   _$: () => (/* binding */ calibrationOf)
/* harmony export */ });
const BINS = 10;
const SMALLEST_PRODUCT = 1e-250;
const ROWS_A_BLOCK = 256;
/** As scikit-learn clips it. */
function clipped(probability) {
    return probability > Number.EPSILON ? probability : Number.EPSILON;
}
function logLossOf(probabilityOfTruth) {
    return -Math.log(clipped(probabilityOfTruth));
}
/** Bins are closed above, at the edges that NumPy's linspace gives. */
function binOf(score) {
    const bin = (score * BINS) | 0;
    return bin - (Number(bin > 0) & Number(score <= bin * 0.1));
}
/** Adds to the Brier and log losses, and finds each row's bin. False for a score outside 0 to 1. */
function addLosses({ scores, truth, positive, weights }, losses, places) {
    let brier = 0;
    let logLoss = 0;
    let product = 1;
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        if (!(score >= 0 && score <= 1))
            return false;
        const outcome = Number(truth[row] === positive);
        const ofTruth = Math.abs(1 - outcome - score);
        brier += (weights ? weights[row] : 1) * (1 - ofTruth) * (1 - ofTruth);
        // One logarithm of many probabilities' product costs far less than one of each.
        if (weights)
            logLoss += weights[row] * logLossOf(ofTruth);
        else if ((product *= clipped(ofTruth)) < SMALLEST_PRODUCT) {
            logLoss -= Math.log(product);
            product = 1;
        }
        places[row] = 4 * binOf(score);
    }
    losses[0] += brier;
    losses[1] += logLoss - Math.log(product);
    return true;
}
/** Adds to each bin's rows, weight, scores and positives. */
function fillBins({ scores, truth, positive, weights }, places, bins) {
    for (let row = 0; row < scores.length; row++) {
        const first = places[row];
        const weight = weights ? weights[row] : 1;
        bins[first]++;
        bins[first + 1] += weight;
        bins[first + 2] += weight * scores[row];
        bins[first + 3] += weight * Number(truth[row] === positive);
    }
}
/** Two short loops over each block take half the time of one long loop over all rows. */
function* blocksOf({ scores, truth, positive, weights }) {
    for (let from = 0, to = ROWS_A_BLOCK; from < scores.length; from = to, to += ROWS_A_BLOCK) {
        yield {
            scores: scores.subarray(from, to),
            truth: truth.subarray(from, to),
            positive,
            weights: weights && weights.subarray(from, to),
        };
    }
}
/** The positive class against the rest. Null unless the scores are probabilities. */
function calibrationOf(scored) {
    const [sums, losses, places] = [new Float64Array(4 * BINS), new Float64Array(2), new Int32Array(ROWS_A_BLOCK)];
    for (const block of blocksOf(scored)) {
        if (!addLosses(block, losses, places))
            return null;
        fillBins(block, places, sums);
    }
    const bins = Array.from({ length: BINS }, (_, bin) => Array.from(sums.subarray(4 * bin, 4 * bin + 4))).filter(([, weight]) => weight > 0);
    const total = bins.reduce((sum, [, weight]) => sum + weight, 0);
    if (total === 0)
        return null;
    return {
        brier: losses[0] / total,
        logLoss: losses[1] / total,
        ece: bins.reduce((sum, [, , scores, positives]) => sum + Math.abs(scores - positives), 0) / total,
        bins: bins.map(([rows, weight, scores, positives]) => ({ rows, score: scores / weight, rate: positives / weight })),
    };
}
function meanOf(values, weights) {
    let [sum, total] = [0, 0];
    for (let row = 0; row < values.length; row++) {
        const weight = weights ? weights[row] : 1;
        sum += weight * values[row];
        total += weight;
    }
    return sum / (total || 1);
}
function meanLosses({ losses, weights }) {
    return losses ? { brier: meanOf(losses.brier, weights), logLoss: meanOf(losses.logLoss, weights) } : null;
}


/***/ }),

/***/ 1073:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ groupRows),
/* harmony export */   w: () => (/* binding */ confusionOf)
/* harmony export */ });
/* harmony import */ var _label_sets_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5461);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3916);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);



const LARGEST_DENSE_TABLE = 1 << 21;
function keyAt({ first, second, third, base }, row) {
    const pair = first[row] * base + second[row];
    return third ? pair * base + third[row] : pair;
}
function addUp(rows, table) {
    const { first, weights } = rows;
    for (let row = 0; row < first.length; row++)
        table[keyAt(rows, row)] += weights ? weights[row] : 1;
}
function countDense(rows, size) {
    const table = new Float64Array(size);
    addUp(rows, table);
    return { keys: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWhere */ .Hu)(size, (key) => table[key] > 0), countOf: (key) => table[key] };
}
function countSparse(rows) {
    const table = new Map();
    for (let row = 0; row < rows.first.length; row++) {
        const key = keyAt(rows, row);
        const weight = rows.weights ? rows.weights[row] : 1;
        if (weight > 0)
            table.set(key, (table.get(key) ?? 0) + weight);
    }
    return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key) ?? 0 };
}
/** The digit of each key that counts in `unit`s. */
function digitsOf(keys, unit, base) {
    const digits = new Uint16Array(keys.length);
    for (let cell = 0; cell < keys.length; cell++)
        digits[cell] = Math.floor(keys[cell] / unit) % base;
    return digits;
}
/** `Float64Array.from` takes several times as long. */
function countsAt(keys, countOf) {
    const counts = new Float64Array(keys.length);
    for (let cell = 0; cell < keys.length; cell++)
        counts[cell] = countOf(keys[cell]);
    return counts;
}
/** Groups two or three columns whose codes are below `base`. */
function groupRows(columns, weights, base) {
    const [first, second, third = null] = columns;
    const rows = { first, second, third, weights, base };
    const size = base ** columns.length;
    const isDense = size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length);
    const count = (of) => (isDense ? countDense(of, size) : countSparse(of));
    const { keys, countOf } = count(rows);
    return {
        columns: columns.map((_, at) => digitsOf(keys, base ** (columns.length - 1 - at), base)),
        counts: countsAt(keys, countOf),
        sumsOf: (other) => countsAt(keys, count({ ...rows, weights: other }).countOf),
    };
}
function confusionOf(answers, { labels, classCount }) {
    const labelCount = labels.length;
    if (answers.kind === 'confusion')
        return answers;
    if (!(0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlain */ .$i)(answers))
        return (0,_label_sets_js__WEBPACK_IMPORTED_MODULE_2__/* .confusionOfSets */ .t)(answers, labelCount, classCount);
    const { columns, counts, sumsOf } = groupRows([answers.truth, answers.predicted], (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers), labelCount);
    const weights = answers.kind !== 'counts' && answers.weights ? sumsOf(answers.weights) : null;
    return { kind: 'confusion', truth: columns[0], predicted: columns[1], counts, weights };
}


/***/ }),

/***/ 2651:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  q2: () => (/* binding */ balancedAccuracy),
  FR: () => (/* binding */ directionOf),
  GF: () => (/* binding */ findMetric),
  SB: () => (/* binding */ metricNamed),
  Zv: () => (/* binding */ metricNames)
});

// EXTERNAL MODULE: ./src/metrics/figures.ts
var figures = __nccwpck_require__(9536);
// EXTERNAL MODULE: ./src/metrics/matthews.ts
var matthews = __nccwpck_require__(4394);
// EXTERNAL MODULE: ./src/metrics/metric.ts
var metrics_metric = __nccwpck_require__(2037);
;// CONCATENATED MODULE: ./src/metrics/of-scores.ts
// The metrics that are made from scores.

function ofScores(name, title, measure) {
    return {
        name,
        title,
        covers: 'class',
        needs: 'scores',
        measure({ scores }) {
            const found = scores && measure(scores());
            return typeof found === 'number' ? (0,metrics_metric/* inexact */.N)(found) : (found ?? null);
        },
    };
}
function ofLoss(name, title, loss, highest) {
    const metric = ofScores(name, title, ({ losses, calibration }) => losses ? { ...(0,metrics_metric/* inexact */.N)(losses[loss]), isOfAllClasses: true } : calibration?.[loss]);
    return { ...metric, covers: 'all', better: 'lower', needsProbabilities: true, range: [0, highest] };
}
const SCORE_METRICS = [
    ofScores('roc-auc', 'ROC AUC', ({ ranking }) => ranking?.rocAuc),
    ofScores('average-precision', 'Average precision', ({ ranking }) => ranking?.averagePrecision),
    ofLoss('brier', 'Brier score', 'brier', 2),
    ofLoss('log-loss', 'Log loss', 'logLoss', Infinity),
    {
        ...ofScores('ece', 'Calibration error', ({ calibration }) => calibration?.ece),
        better: 'lower',
        needsProbabilities: true,
    },
];
const RATES = {
    precision: ({ tp, fp }, at) => [tp[at], tp[at] + fp[at]],
    recall: ({ tp }, at) => [tp[at], tp.at(-1)],
    fpr: ({ fp, negatives }, at) => [fp[at], negatives],
};
const OPERATING_POINT = /^(recall@precision|precision@recall|recall@fpr)=(\d*\.?\d+)$/;
/** Sums of weights can miss a condition that they meet exactly. */
const NOISE = 1e-12;
function bestWhere(corners, goal, meets) {
    let [top, bottom] = [0, 1];
    for (let at = 0; at < corners.tp.length; at++) {
        const terms = goal(corners, at);
        if (terms[0] / terms[1] > top / bottom && meets(at))
            [top, bottom] = terms;
    }
    const isWhole = Number.isSafeInteger(top) && Number.isSafeInteger(bottom);
    return isWhole
        ? { value: top / bottom, exact: () => [BigInt(top), BigInt(bottom)], slack: 0 }
        : (0,metrics_metric/* inexact */.N)(top / bottom);
}
/** Such as `recall@precision=0.9`: the best over the thresholds that meet the condition, or 0 if none does. */
function operatingPoint(text) {
    const [, pair, given] = OPERATING_POINT.exec(text.replaceAll(' ', '')) ?? [];
    const bound = Number(given);
    if (pair === undefined || bound > 1)
        return undefined;
    const [goal, condition] = pair.split('@');
    const title = `${goal === 'recall' ? 'Recall' : 'Precision'} at ${condition === 'fpr' ? 'a false positive rate of' : condition} ${bound}`;
    return ofScores(`${pair}=${bound}`, title, ({ corners }) => {
        if (!corners)
            return undefined;
        return bestWhere(corners, RATES[goal], (at) => {
            const [top, bottom] = RATES[condition](corners, at);
            return condition === 'fpr' ? top / bottom <= bound + NOISE : top / bottom >= bound - NOISE;
        });
    });
}

// EXTERNAL MODULE: ./src/metrics/overall.ts
var overall = __nccwpck_require__(2792);
// EXTERNAL MODULE: ./src/metrics/ratios.ts
var ratios = __nccwpck_require__(6609);
;// CONCATENATED MODULE: ./src/metrics/definitions.ts





/** For a metric that label sets do not define. */
function ofSingleLabels(metric) {
    return {
        ...metric,
        measure: (statistics, code) => (statistics.tally?.sets ? null : metric.measure(statistics, code)),
    };
}
const balancedAccuracy = ofSingleLabels((0,ratios/* meanOf */.hm)('balanced-accuracy', 'Balanced accuracy', ratios/* recall */.I9, ratios/* equally */.qG));
const METRICS = [
    (0,ratios/* ofClass */.SM)('f1', 'F1', ratios.f1),
    (0,ratios/* ofClass */.SM)('precision', 'Precision', ratios/* precision */.Fz),
    (0,ratios/* ofClass */.SM)('recall', 'Recall', ratios/* recall */.I9),
    (0,ratios/* ofClass */.SM)('specificity', 'Specificity', ratios/* specificity */.jw),
    overall/* accuracy */.y2,
    balancedAccuracy,
    (0,ratios/* meanOf */.hm)('macro-f1', 'Macro F1', ratios.f1, ratios/* equally */.qG),
    (0,ratios/* meanOf */.hm)('weighted-f1', 'Weighted F1', ratios.f1, ratios/* bySupport */.zK),
    overall/* microF1 */.Wz,
    overall/* samplesF1 */.Zo,
    ofSingleLabels(matthews/* mcc */.o),
    overall/* nonAnswers */.pb,
    overall/* broken */.mw,
    ...SCORE_METRICS,
];
function findMetric(text) {
    const name = text.toLowerCase().replaceAll('_', '-');
    const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
    const listed = METRICS.find((metric) => metric.name === name);
    return (listed ?? operatingPoint(name) ?? (beta > 0 ? (0,ratios/* ofClass */.SM)(`f${beta}`, `F${beta}`, (0,ratios/* fBeta */.ry)(String(beta))) : undefined));
}
/** Any name that is not built in is the path of a figure. */
function metricNamed(name) {
    return findMetric(name) ?? (0,figures/* figureAt */.qY)(name);
}
/** A figure takes the direction of the built-in name that its path holds. Undefined if it holds none, or they differ. */
function directionOf(name) {
    const builtIn = findMetric(name);
    const held = builtIn ? [builtIn] : METRICS.filter((metric) => metric !== overall/* broken */.mw && (0,figures/* holdsName */.iP)(name, metric.name));
    const [direction, another] = new Set(held.map(({ better = 'higher' }) => better));
    return another === undefined ? direction : undefined;
}
function metricNames() {
    const examples = ['f2', 'recall@precision=0.9', 'precision@recall=0.9', 'recall@fpr=0.01'];
    return [...METRICS.map(({ name }) => name), ...examples].map((name) => `\`${name}\``).join(', ');
}


/***/ }),

/***/ 9536:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ measureFigure),
/* harmony export */   iP: () => (/* binding */ holdsName),
/* harmony export */   qY: () => (/* binding */ figureAt),
/* harmony export */   sQ: () => (/* binding */ pathsFor)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2037);


function wordsIn(text) {
    return text
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^a-z\d]+/)
        .filter(Boolean);
}
/** Whether a path such as `test.f1_macro` holds a name such as `macro-f1`. */
function holdsName(path, name) {
    const [has, needs] = [wordsIn(path), wordsIn(name)];
    return needs.every((word) => has.includes(word)) || has.includes(needs.join(''));
}
/** The paths that a metric could mean: its very name, or else for a built-in one, every path that holds its words. */
function pathsFor({ name, needs }, figures) {
    if (figures.has(name))
        return [name];
    if (needs === 'figures')
        return [];
    const paths = [...figures.keys()];
    const spelled = paths.filter((path) => path.toLowerCase().replaceAll('_', '-') === name);
    return spelled.length > 0 ? spelled : paths.filter((path) => holdsName(path, name));
}
function measureFigure(metric, figures) {
    const [path, another] = figures ? pathsFor(metric, figures) : [];
    const value = path === undefined || another !== undefined ? null : figures.get(path);
    return value === null ? null : (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(value);
}
function figureAt(path) {
    const metric = {
        name: path,
        title: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path),
        covers: 'all',
        needs: 'figures',
        range: [-Infinity, Infinity],
        measure: ({ figures }) => measureFigure(metric, figures),
    };
    return metric;
}


/***/ }),

/***/ 3891:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   Rd: () => (/* binding */ minus),
/* harmony export */   VO: () => (/* binding */ magnitude),
/* harmony export */   _: () => (/* binding */ decimal),
/* harmony export */   _B: () => (/* binding */ squareRoot),
/* harmony export */   tY: () => (/* binding */ plus)
/* harmony export */ });
// Exact arithmetic for verdicts: in floating point, 0.80 - 0.79 is more than 0.01.
/** The decimal that a person typed, not the binary float nearest to it. */
function decimal(value) {
    const [mantissa = '', exponent] = value.toExponential().split('e');
    const digits = BigInt(mantissa.replace('.', ''));
    const power = Number(exponent) - (mantissa.split('.')[1]?.length ?? 0);
    return power < 0 ? [digits, 10n ** BigInt(-power)] : [digits * 10n ** BigInt(power), 1n];
}
function plus([a, b], [c, d]) {
    return [a * d + c * b, b * d];
}
function minus(first, [c, d]) {
    return plus(first, [-c, d]);
}
function times([a, b], [c, d]) {
    return [a * c, b * d];
}
function magnitude([top, bottom]) {
    return [top < 0n ? -top : top, bottom];
}
function exceeds([a, b], [c, d]) {
    return a * d > c * b;
}
const ROOT_SCALE = 10n ** 40n;
/** Cut to 40 decimals, so equal fractions have equal roots. */
function squareRoot([top, bottom]) {
    const square = (top * ROOT_SCALE ** 2n) / bottom;
    let root = square;
    for (let next = (root + 1n) / 2n; next < root; next = (root + square / root) / 2n)
        root = next;
    return [root, ROOT_SCALE];
}


/***/ }),

/***/ 5461:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ talliesOfSets),
/* harmony export */   t: () => (/* binding */ confusionOfSets)
/* harmony export */ });
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3907);


/** A list of sums starts with these four, and then has three outcomes for each label. */
const [TOTAL, EXACT, ROW_F1, NON_ANSWERS, FIRST_OUTCOME] = [0, 1, 2, 3, 4];
const [HIT, MISS, ALARM] = [0, 1, 2];
const PAST_LAST = 0x10000;
/** Both sets of a row are in order, so one pass over them finds every outcome. */
function countSets({ truth, predicted, weights }, classCount, groupOf, lists) {
    for (let row = 0, real = 0, given = 0; row + 1 < truth.starts.length; row++) {
        const sums = lists[groupOf ? groupOf[row] : 0];
        const weight = weights ? weights[row] : 1;
        const realEnd = truth.starts[row + 1];
        const givenEnd = predicted.starts[row + 1];
        const size = realEnd - real + givenEnd - given;
        if (givenEnd > given && predicted.codes[givenEnd - 1] > classCount)
            sums[NON_ANSWERS] += weight;
        let hits = 0;
        while (real < realEnd || given < givenEnd) {
            const a = real < realEnd ? truth.codes[real] : PAST_LAST;
            const b = given < givenEnd ? predicted.codes[given] : PAST_LAST;
            sums[FIRST_OUTCOME + (a === b ? 3 * a + HIT : a < b ? 3 * a + MISS : 3 * b + ALARM)] += weight;
            hits += Number(a === b);
            real += Number(a <= b);
            given += Number(b <= a);
        }
        sums[TOTAL] += weight;
        if (2 * hits === size)
            sums[EXACT] += weight;
        if (size > 0)
            sums[ROW_F1] += (weight * 2 * hits) / size;
    }
}
function sumsOf(rows, labelCount, classCount, groups) {
    const lists = Array.from({ length: groups?.count ?? 1 }, () => new Float64Array(FIRST_OUTCOME + 3 * labelCount));
    countSets(rows, classCount, groups?.ofRow ?? null, lists);
    return lists;
}
function totalsIn(sums, rows) {
    return {
        rows,
        total: sums[TOTAL],
        exactMatches: sums[EXACT],
        rowF1: sums[ROW_F1],
        nonAnswers: sums[NON_ANSWERS],
    };
}
/** Codes past `classCount` are no class of the truth. */
function confusionOfSets(rows, labelCount, classCount) {
    const sums = sumsOf(rows, labelCount, classCount)[0];
    const counted = rows.weights ? sumsOf({ ...rows, weights: null }, labelCount, classCount)[0] : sums;
    const cells = [...Array(3 * labelCount).keys()].filter((cell) => counted[FIRST_OUTCOME + cell] > 0);
    const codes = (without) => new Uint16Array(cells.map((cell) => (cell % 3 === without ? _model_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ANSWER */ .Dn : Math.floor(cell / 3))));
    const inCells = (list) => new Float64Array(cells.map((cell) => list[FIRST_OUTCOME + cell]));
    return {
        kind: 'confusion',
        truth: codes(ALARM),
        predicted: codes(MISS),
        counts: inCells(counted),
        weights: rows.weights && inCells(sums),
        sets: totalsIn(sums, rows.truth.starts.length - 1),
    };
}
function talliesOfSets(rows, labelCount, classCount, groups) {
    return sumsOf(rows, labelCount, classCount, groups).map((sums) => {
        const tally = { ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyTally */ .CK)(labelCount), total: sums[TOTAL], sets: totalsIn(sums, 0) };
        for (let code = 0, at = FIRST_OUTCOME; code < labelCount; code++, at += 3) {
            tally.hits[code] = sums[at + HIT];
            tally.support[code] = sums[at + HIT] + sums[at + MISS];
            tally.predicted[code] = sums[at + HIT] + sums[at + ALARM];
        }
        return tally;
    });
}


/***/ }),

/***/ 4394:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ mcc)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3891);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6609);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3907);
// The Matthews correlation: a covariance over the root of two spreads.



/** Summed class by class, so that no large terms have to cancel. */
function ofTally(tally) {
    let [covariance, ofTruth, ofAnswers] = [0, 0, 0];
    for (let code = 0; code < tally.support.length; code++) {
        const { tp, fp, fn, tn } = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code);
        covariance += tp * tn - fp * fn;
        ofTruth += (tp + fn) * (fp + tn);
        ofAnswers += (tp + fp) * (fn + tn);
    }
    // With fractional weights, a spread of nothing comes out as a speck.
    const speck = tally.isWhole ? 0 : 1e-14 * tally.total ** 2;
    return ofTruth > speck && ofAnswers > speck ? covariance / Math.sqrt(ofTruth * ofAnswers) : 0;
}
function exactly({ total, support, predicted, hits }) {
    const dot = (a, b) => a.reduce((sum, count, code) => sum + BigInt(count) * BigInt(b[code]), 0n);
    const square = BigInt(total) ** 2n;
    const covariance = BigInt(hits.reduce((sum, count) => sum + count, 0)) * BigInt(total) - dot(support, predicted);
    const spread = (square - dot(support, support)) * (square - dot(predicted, predicted));
    const [root, scale] = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_2__/* .squareRoot */ ._B)([covariance ** 2n, spread || 1n]);
    return [covariance < 0n ? -root : root, scale];
}
const mcc = {
    name: 'mcc',
    title: 'MCC',
    covers: 'all',
    needs: 'counts',
    range: [-1, 1],
    ofTally,
    measure: ({ tally }) => (tally ? (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .measureTally */ .P)(tally, ofTally(tally), () => exactly(tally)) : null),
};


/***/ }),

/***/ 2037:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ inexact)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3891);

/** Sums of floats depend on their order, so a relative change under 1e-9 is none. */
function inexact(value, decimals) {
    return { value, exact: () => (0,_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(value), slack: Math.abs(value) * 5e-10, decimals: decimals ?? undefined };
}


/***/ }),

/***/ 2792:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Wz: () => (/* binding */ microF1),
/* harmony export */   Zo: () => (/* binding */ samplesF1),
/* harmony export */   mw: () => (/* binding */ broken),
/* harmony export */   pb: () => (/* binding */ nonAnswers),
/* harmony export */   y2: () => (/* binding */ accuracy)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8862);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3916);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2037);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6609);
// Metrics of all rows that are no mean over classes.




function ofAll(name, title, terms) {
    const ofTally = (tally) => {
        const [top, bottom] = terms(tally);
        return top / (bottom || 1);
    };
    const measure = ({ tally }) => {
        if (!tally)
            return null;
        const [top, bottom] = terms(tally);
        return Number.isInteger(top)
            ? (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .measureTally */ .P)(tally, ofTally(tally), () => [BigInt(top), BigInt(bottom || 1)])
            : (0,_metric_js__WEBPACK_IMPORTED_MODULE_1__/* .inexact */ .N)(ofTally(tally));
    };
    return { name, title, covers: 'all', needs: 'counts', ofTally, measure };
}
const exactMatches = ofAll('accuracy', 'Accuracy', ({ sets, hits, total }) => [
    sets?.exactMatches ?? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    total,
]);
const meanRecall = (0,_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanOf */ .hm)('accuracy', 'Accuracy', _ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .recall */ .I9, _ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .bySupport */ .zK);
/** A report has no counts, but for single labels accuracy is the recall weighted by support. */
const accuracy = {
    ...exactMatches,
    measure: (statistics, code) => (statistics.tally ? exactMatches : meanRecall).measure(statistics, code),
};
const microF1 = ofAll('micro-f1', 'Micro F1', ({ hits, support, predicted }) => [
    2 * (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(support) + (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(predicted.subarray(_model_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn + 1)),
]);
const samplesF1 = ofAll('samples-f1', 'Samples F1', ({ sets, hits, total }) => [
    sets?.rowF1 ?? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(hits),
    total,
]);
const nonAnswers = {
    ...ofAll('non-answers', 'The share of non-answers', ({ sets, predicted, isClass, total }) => [
        sets?.nonAnswers ?? predicted.reduce((sum, weight, code) => (isClass[code] ? sum : sum + weight), 0),
        total,
    ]),
    better: 'lower',
};
const broken = {
    name: 'broken',
    title: 'The number of rows that broke',
    covers: 'all',
    needs: 'pairs',
    better: 'lower',
    range: [0, Infinity],
    measure: () => null,
};


/***/ }),

/***/ 6955:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pooled)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);

/** The cells of one or more matrices as one, under the codes that `table` gives. */
function pooled(parts, table) {
    const cells = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(parts.map(({ counts }) => counts.length));
    const joined = (all, of) => {
        let from = 0;
        for (const part of parts) {
            all.set(of(part), from);
            from += part.counts.length;
        }
        return all;
    };
    const total = (field) => (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(parts.map(({ sets }) => sets[field]));
    return {
        kind: 'confusion',
        truth: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(joined(new Uint16Array(cells), ({ truth }) => truth), table),
        predicted: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .recode */ .TJ)(joined(new Uint16Array(cells), ({ predicted }) => predicted), table),
        counts: joined(new Float64Array(cells), ({ counts }) => counts),
        weights: parts[0].weights && joined(new Float64Array(cells), ({ weights }) => weights),
        sets: parts[0].sets && {
            rows: total('rows'),
            total: total('total'),
            exactMatches: total('exactMatches'),
            rowF1: total('rowF1'),
            nonAnswers: total('nonAnswers'),
        },
    };
}


/***/ }),

/***/ 6609:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ precision),
/* harmony export */   HY: () => (/* binding */ meanRates),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   P: () => (/* binding */ measureTally),
/* harmony export */   SM: () => (/* binding */ ofClass),
/* harmony export */   f1: () => (/* binding */ f1),
/* harmony export */   hm: () => (/* binding */ meanOf),
/* harmony export */   j1: () => (/* binding */ ratesOf),
/* harmony export */   jw: () => (/* binding */ specificity),
/* harmony export */   qG: () => (/* binding */ equally),
/* harmony export */   rw: () => (/* binding */ reportedMean),
/* harmony export */   ry: () => (/* binding */ fBeta),
/* harmony export */   zK: () => (/* binding */ bySupport)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3891);
/* harmony import */ var _metric_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2037);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3907);



const precision = { top: ({ tp }) => tp, bottom: ({ tp, fp }) => tp + fp, rate: 'precision' };
const recall = { top: ({ tp }) => tp, bottom: ({ tp, fn }) => tp + fn, rate: 'recall' };
const specificity = { top: ({ tn }) => tn, bottom: ({ tn, fp }) => tn + fp, rate: null };
function fBeta(beta) {
    const scale = 10 ** (beta.split('.')[1]?.length ?? 0);
    const [onMisses, onAlarms] = [Math.round(Number(beta) * scale) ** 2, scale ** 2];
    return {
        top: ({ tp }) => (onMisses + onAlarms) * tp,
        bottom: ({ tp, fp, fn }) => (onMisses + onAlarms) * tp + onMisses * fn + onAlarms * fp,
        rate: beta === '1' ? 'f1' : null,
    };
}
const f1 = fBeta('1');
function ratioOf({ top, bottom }, outcomes) {
    return top(outcomes) / (bottom(outcomes) || 1);
}
function fractionOf({ top, bottom }, outcomes, weight = 1) {
    return [BigInt(weight) * BigInt(top(outcomes)), BigInt(bottom(outcomes) || 1)];
}
function ratesOf(outcomes) {
    return { precision: ratioOf(precision, outcomes), recall: ratioOf(recall, outcomes), f1: ratioOf(f1, outcomes) };
}
function meanRates(classes, weight) {
    const total = classes.reduce((sum, { support }) => sum + weight(support), 0) || 1;
    const mean = (rate) => classes.reduce((sum, item) => sum + weight(item.support) * item[rate], 0) / total;
    return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}
/** Exact for whole counts, which fractional weights are not. */
function measureTally(tally, value, exact) {
    return tally.isWhole ? { value, exact, slack: 0 } : (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(value);
}
function ofClass(name, title, ratio) {
    const ofTally = (tally, code) => ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code));
    return {
        name,
        title,
        covers: 'class',
        needs: 'counts',
        ofTally,
        measure({ tally, report }, code) {
            if (tally)
                return measureTally(tally, ofTally(tally, code), () => fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code)));
            const rates = report?.classAt(code);
            return rates && ratio.rate ? (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(rates[ratio.rate], report.decimals) : null;
        },
    };
}
const equally = (support) => (support > 0 ? 1 : 0);
const bySupport = (support) => support;
/** A report's own macro average also covers answers that are no class, so it serves only where there are none. */
function reportedMean({ classes, decimals, averages }, rate, weight) {
    const macro = classes.every(({ support }) => support > 0) ? averages.macro : undefined;
    const weighted = (rate === 'recall' ? averages.accuracy : undefined) ?? averages.weighted?.[rate];
    const printed = decimals === null ? undefined : weight === bySupport ? weighted : macro?.[rate];
    return printed ?? meanRates(classes, weight)[rate];
}
/** Only the truth's classes have weight, so junk answers cannot move the mean. */
function meanOf(name, title, ratio, weight) {
    const ofTally = (tally) => {
        let [sum, total] = [0, 0];
        for (let code = 0; code < tally.support.length; code++) {
            const share = weight(tally.support[code]);
            if (share === 0)
                continue;
            sum += share * ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code));
            total += share;
        }
        return sum / (total || 1);
    };
    const exactly = (tally) => {
        let sum = [0n, 1n];
        let total = 0;
        tally.support.forEach((support, code) => {
            if (support > 0)
                sum = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_2__/* .plus */ .tY)(sum, fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesOf */ .RK)(tally, code), weight(support)));
            total += weight(support);
        });
        return [sum[0], sum[1] * BigInt(total || 1)];
    };
    return {
        name,
        title,
        covers: 'all',
        needs: 'counts',
        ofTally,
        measure({ tally, report }) {
            if (tally)
                return measureTally(tally, ofTally(tally), () => exactly(tally));
            return report && ratio.rate ? (0,_metric_js__WEBPACK_IMPORTED_MODULE_0__/* .inexact */ .N)(reportedMean(report, ratio.rate, weight), report.decimals) : null;
        },
    };
}


/***/ }),

/***/ 6932:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Sw: () => (/* binding */ NO_SCORES),
  dD: () => (/* binding */ scoreTotalsOf),
  Rm: () => (/* binding */ withoutRowDetails)
});

// EXTERNAL MODULE: ./src/columns/extremes.ts
var extremes = __nccwpck_require__(5850);
// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./src/model/rows.ts
var rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/metrics/calibration.ts
var calibration = __nccwpck_require__(9013);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
;// CONCATENATED MODULE: ./src/metrics/ranking.ts

const CURVE_STEPS = 100;
function cellOf(score, lowest, scale, cells) {
    const cell = (score - lowest) * scale;
    return cell > 0 ? (cell < cells ? cell | 0 : cells - 1) : 0;
}
function countCells({ cuts, lowest, scale, starts }) {
    for (let cut = 0; cut < cuts.length; cut++)
        starts[cellOf(cuts[cut], lowest, scale, cuts.length) + 1]++;
}
function gridOver(cuts) {
    const lowest = cuts[0];
    const scale = (cuts.length - 1) / (cuts.at(-1) - lowest);
    const grid = { cuts, lowest, scale, starts: new Int32Array(cuts.length + 1) };
    countCells(grid);
    (0,typed_arrays/* accumulate */.Zj)(grid.starts);
    return grid;
}
/** How many of the ascending `cuts` are below the score, given that the answer lies from `first` to `end`. */
function countBelow(cuts, score, first = 0, end = cuts.length) {
    while (first < end) {
        const middle = (first + end) >>> 1;
        if (cuts[middle] < score)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}
/** Positives without weights are left out: they are sorted already, and so quicker to count. */
function placeRows({ scores, truth, positive, weights }, { cuts, lowest, scale, starts }, sums) {
    for (let row = 0; row < scores.length; row++) {
        const isPositive = truth[row] === positive;
        if (isPositive && !weights)
            continue;
        const score = scores[row];
        const cell = cellOf(score, lowest, scale, cuts.length);
        const end = starts[cell + 1];
        const cut = countBelow(cuts, score, starts[cell], end);
        sums[3 * cut + (isPositive ? 2 : cut < end && cuts[cut] === score ? 1 : 0)] += weights ? weights[row] : 1;
    }
}
function countPositives(sorted, cuts, sums) {
    for (let at = 0, cut = 0; at < sorted.length; at++) {
        while (cuts[cut] < sorted[at])
            cut++;
        sums[3 * cut + 2]++;
    }
}
/** Copies out the scores of the positives, and returns their number. Widens `range` to every finite score. */
function takePositives({ scores, truth, positive }, positives, range) {
    let count = 0;
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        positives[count] = score;
        count += Number(truth[row] === positive);
        if (score < range[0] && score > -Infinity)
            range[0] = score;
        if (score > range[1] && score < Infinity)
            range[1] = score;
    }
    return count;
}
/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores) {
    const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
    const firstPositive = bits.findIndex((value) => value >= 0n);
    scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
    return scores;
}
/** The distinct values of two ascending lists. */
function merge(many, few) {
    const merged = new Float64Array(many.length + few.length);
    let size = 0;
    for (let at = 0, other = 0; at < many.length || other < few.length;) {
        const isFew = other < few.length && (at === many.length || few[other] < many[at]);
        const value = isFew ? few[other++] : many[at++];
        if (size === 0 || value !== merged[size - 1])
            merged[size++] = value;
    }
    return merged.subarray(0, size);
}
/** To two digits, counted from 1 for a probability that is close to it. */
function roundOff(score) {
    const rounded = (value) => Number(value.toPrecision(2));
    return score > 0.9 && score < 1 ? Number((1 - rounded(1 - score)).toFixed(12)) : rounded(score);
}
/** Even steps over the range, and rounded quantiles of the positives for scores that crowd at one end. */
function curveThresholds(positives, [lowest = 0, highest = 1]) {
    const thresholds = [Math.floor(lowest)];
    for (let step = 1; step <= CURVE_STEPS; step++) {
        const share = step / CURVE_STEPS;
        const quantile = positives[Math.floor(share * (positives.length - 1))];
        thresholds.push(Number((lowest + share * (highest - lowest)).toPrecision(3)), roundOff(quantile));
    }
    return Float64Array.from(new Set(thresholds.filter(Number.isFinite))).sort();
}
function totalAt(sums, place) {
    let total = 0;
    for (let at = place; at < sums.length; at += 3)
        total += sums[at];
    return total;
}
/** What `sweep` adds up, by its place in a typed array. As an object's fields, they make V8 compile the loop twice. */
const [WINS, PRECISIONS, BEST_F1, BEST_CUT] = [0, 1, 2, 3];
/**
 * Moves the threshold down through the cuts, and returns the number of corners. All rows of one score are at one cut, so
 * a tie is never split. Leaves in `sums` what is at or above each cut: false positives at 3n + 1, and true ones at 3n + 2.
 */
function sweep(sums, positives, corners, found) {
    let count = 0;
    for (let first = sums.length - 4, tp = 0, fp = 0; first >= 0; first -= 3) {
        const tied = sums[first + 1];
        const gained = sums[first + 2];
        sums[first + 1] = fp += sums[first + 3] + tied;
        sums[first + 2] = tp += gained;
        if (gained === 0)
            continue;
        found[WINS] += gained * (corners.negatives - fp + tied * 0.5);
        found[PRECISIONS] += (gained * tp) / (tp + fp);
        if (count === 0 || corners.fp[count - 1] < fp)
            count++;
        corners.tp[count - 1] = tp;
        corners.fp[count - 1] = fp;
        const f1 = (2 * tp) / (positives + tp + fp);
        if (f1 <= found[BEST_F1])
            continue;
        found[BEST_F1] = f1;
        found[BEST_CUT] = first;
    }
    return count;
}
/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
function rank(scored) {
    const [taken, range] = [new Float64Array(scored.scores.length), Float64Array.of(0, 1)];
    const sorted = ascending(taken.subarray(0, takePositives(scored, taken, range)));
    if (sorted.length === 0)
        return null;
    const thresholds = curveThresholds(sorted, range);
    const cuts = merge(sorted, thresholds);
    const sums = new (scored.weights ? Float64Array : Int32Array)(3 * cuts.length + 1);
    placeRows(scored, gridOver(cuts), sums);
    if (!scored.weights)
        countPositives(sorted, cuts, sums);
    const [positives, negatives] = [totalAt(sums, 2), totalAt(sums, 0) + totalAt(sums, 1)];
    if (positives === 0 || negatives === 0)
        return null;
    // The sorted scores have served, so their memory takes the corners.
    const room = { tp: sorted, fp: new Float64Array(sorted.length), negatives };
    const found = new Float64Array(4);
    const corners = sweep(sums, positives, room, found);
    const bestThreshold = cuts[found[BEST_CUT] / 3];
    const shown = new Set([...thresholds, bestThreshold].filter(Number.isFinite));
    const curve = Array.from(Float64Array.from(shown).sort(), (threshold) => {
        const first = 3 * countBelow(cuts, threshold);
        return { threshold, tp: sums[first + 2], fp: sums[first + 1] };
    });
    const ranking = {
        rocAuc: found[WINS] / (positives * negatives),
        averagePrecision: found[PRECISIONS] / positives,
        bestF1: found[BEST_F1],
        // JSON has no infinity.
        bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
        positives,
        negatives,
        curve,
    };
    return { ranking, corners: { tp: room.tp.subarray(0, corners), fp: room.fp.subarray(0, corners), negatives } };
}

;// CONCATENATED MODULE: ./src/metrics/score-totals.ts
// Everything that metrics need of a model's scores, which says nothing of single rows.





const NO_SCORES = { ranking: null, corners: null, calibration: null, losses: null };
/** The gap between the scores of the rows that were called positive and those that were not, if there is one. */
function cutOffOf(scores, predicted, positive) {
    if ((0,columns_labels/* isSets */._A)(predicted))
        return undefined;
    const { highestNo, lowestYes } = (0,extremes/* extremesOf */.n)(scores, predicted, positive);
    // JSON has no infinity.
    const [from, to] = [Math.max(-Number.MAX_VALUE, highestNo), Math.min(Number.MAX_VALUE, lowestYes)];
    return from < to ? [from, to] : undefined;
}
function scoreTotalsOf(answers, positive) {
    if (answers.kind !== 'rows')
        return NO_SCORES;
    const { scores, weights, truth: labels } = answers;
    const losses = (0,calibration/* meanLosses */.VF)(answers);
    if (!scores || positive === null)
        return { ...NO_SCORES, losses };
    const truth = (0,columns_labels/* isSets */._A)(labels) ? (0,columns_labels/* againstRest */.QO)(labels, positive, positive, rows/* NO_ANSWER */.Dn) : labels;
    const scored = { scores, truth, positive, weights };
    const ranked = rank(scored);
    const cutOff = ranked && cutOffOf(scores, answers.predicted, positive);
    if (cutOff)
        ranked.ranking.cutOff = cutOff;
    return { ...NO_SCORES, ...ranked, calibration: (0,calibration/* calibrationOf */._$)(scored), losses };
}
/** What can be shown without giving away a single row: no small bin, and with weights no sum of them. */
function withoutRowDetails({ ranking, calibration, ...rest }, isWeighted, leastRows) {
    const share = ranking && ranking.positives / (ranking.positives + ranking.negatives);
    return {
        ...rest,
        ranking: ranking && isWeighted ? { ...ranking, positives: share, negatives: 1 - share, curve: [] } : ranking,
        calibration: calibration && { ...calibration, bins: calibration.bins.filter(({ rows }) => rows >= leastRows) },
    };
}


/***/ }),

/***/ 3850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3916);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2651);
/* harmony import */ var _overall_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2792);
/* harmony import */ var _matthews_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4394);
/* harmony import */ var _ratios_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6609);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3907);







const LARGEST_MATRIX = 200;
const LISTED_MISTAKES = 15;
function matrixCodes(codes, tally, positive) {
    const errors = (code) => code === positive ? tally.total * 2 : tally.support[code] + tally.predicted[code] - 2 * tally.hits[code];
    const kept = new Set(codes.toSorted((a, b) => errors(b) - errors(a)).slice(0, LARGEST_MATRIX));
    return codes.filter((code) => kept.has(code));
}
function matrixOf({ truth, predicted, counts: rows }, labels, codes) {
    const places = new Int32Array(labels.length).fill(-1);
    codes.forEach((code, place) => (places[code] = place));
    const counts = codes.map(() => codes.map(() => 0));
    for (let cell = 0; cell < truth.length; cell++) {
        const row = places[truth[cell]];
        const column = places[predicted[cell]];
        if (row >= 0 && column >= 0)
            counts[row][column] += rows[cell];
    }
    return { labels: codes.map((code) => labels[code]), counts };
}
function mistakesOf({ truth, predicted, counts }, labels) {
    const top = [];
    for (let cell = 0; cell < truth.length; cell++) {
        const rows = counts[cell];
        if (truth[cell] === predicted[cell] || rows <= (top[LISTED_MISTAKES - 1]?.rows ?? 0))
            continue;
        top.push({ truth: labels[truth[cell]], predicted: labels[predicted[cell]], rows });
        top.sort((a, b) => b.rows - a.rows).splice(LISTED_MISTAKES);
    }
    return top;
}
/** The classification report. Its averages cover the classes that scikit-learn's do. Rates are weighted, and counts are rows. */
function scoresOf(cells, labels, positive, { ranking, calibration }) {
    const tally = (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyOf */ .sv)(cells, labels.length);
    const inRows = cells.weights ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyOf */ .sv)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .unweighted */ .Zj)(cells), labels.length) : tally;
    const codes = [...labels.keys()]
        .filter((code) => code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn && inRows.support[code] + inRows.predicted[code] > 0)
        .sort((a, b) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr)(labels[a], labels[b]));
    const weighed = codes.map((code) => ({
        label: labels[code],
        ...(0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesOf */ .j1)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(tally, code)),
        support: tally.support[code],
    }));
    const common = {
        rows: (0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .rowCount */ .oW)(cells),
        accuracy: _overall_js__WEBPACK_IMPORTED_MODULE_2__/* .accuracy */ .y2.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        missing: inRows.predicted[_model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn],
        positive: positive === null ? null : { ...(0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesOf */ .j1)((0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(tally, positive)), ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomesOf */ .RK)(inRows, positive) },
        classes: weighed.map((item, at) => ({ ...item, support: inRows.support[codes[at]] })),
        macro: (0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .meanRates */ .HY)(weighed, () => 1),
        weighted: (0,_ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .meanRates */ .HY)(weighed, _ratios_js__WEBPACK_IMPORTED_MODULE_4__/* .bySupport */ .zK),
        ranking,
        calibration,
    };
    if (cells.sets)
        return { ...common, balancedAccuracy: null, mcc: null, confusion: null, mistakes: [] };
    return {
        ...common,
        balancedAccuracy: _definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .balancedAccuracy */ .q2.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        mcc: _matthews_js__WEBPACK_IMPORTED_MODULE_3__/* .mcc */ .o.ofTally(tally, _model_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ANSWER */ .Dn),
        confusion: matrixOf(cells, labels, matrixCodes(codes, inRows, positive)),
        mistakes: mistakesOf(cells, labels),
    };
}


/***/ }),

/***/ 6470:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ standardDeviation),
/* harmony export */   i: () => (/* binding */ mean)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);

function mean(values) {
    return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(values) / values.length;
}
/** Of a sample of two or more. */
function standardDeviation(values) {
    const centre = mean(values);
    return Math.sqrt((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}


/***/ }),

/***/ 3907:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ emptyTally),
/* harmony export */   Dq: () => (/* binding */ classSizes),
/* harmony export */   MP: () => (/* binding */ talliesOf),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Zj: () => (/* binding */ unweighted),
/* harmony export */   iP: () => (/* binding */ retally),
/* harmony export */   iW: () => (/* binding */ maskRareAnswers),
/* harmony export */   oW: () => (/* binding */ rowCount),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8862);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3916);


function emptyTally(labelCount) {
    const zeros = () => new Float64Array(labelCount);
    return { total: 0, support: zeros(), predicted: zeros(), hits: zeros(), isWhole: false };
}
/** Counts into `tally`, replacing what it held. */
function retally(tally, truth, predicted, weights) {
    const { support, predicted: answered, hits } = tally;
    // For the few classes of most redraws, three calls of `fill` take longer than the counting.
    for (let code = 0; code < hits.length; code++)
        support[code] = answered[code] = hits[code] = 0;
    let total = 0;
    for (let row = 0; row < truth.length; row++) {
        const weight = weights ? weights[row] : 1;
        total += weight;
        support[truth[row]] += weight;
        answered[predicted[row]] += weight;
        if (truth[row] === predicted[row])
            hits[truth[row]] += weight;
    }
    tally.total = total;
    return tally;
}
function talliesOf({ truth, predicted, weights }, labelCount, groups) {
    const tallies = Array.from({ length: groups.count }, () => emptyTally(labelCount));
    const totals = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(groups.ofRow, groups.count, weights);
    for (let row = 0; row < truth.length; row++) {
        const tally = tallies[groups.ofRow[row]];
        const weight = weights ? weights[row] : 1;
        tally.support[truth[row]] += weight;
        tally.predicted[predicted[row]] += weight;
        if (truth[row] === predicted[row])
            tally.hits[truth[row]] += weight;
    }
    return tallies.map((tally, group) => ({ ...tally, total: totals[group] }));
}
function setsOf(answers) {
    return answers.kind === 'confusion' ? answers.sets : undefined;
}
function tallyOf(answers, labelCount) {
    const [weights, sets] = [(0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .weightsOf */ .Z$)(answers), setsOf(answers)];
    const tally = retally(emptyTally(labelCount), answers.truth, answers.predicted, weights);
    // Among label sets, that code only stands opposite misses and false alarms.
    if (sets)
        tally.support[_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn] = tally.predicted[_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn] = 0;
    const sums = [sets?.total ?? tally.total, sets?.exactMatches ?? 0, sets?.nonAnswers ?? 0];
    return {
        ...tally,
        total: sums[0],
        sets,
        isWhole: sums.every(Number.isSafeInteger) && (weights?.every(Number.isInteger) ?? true),
    };
}
/** The same cells, with every row counting alike. */
function unweighted(confusion) {
    const { sets } = confusion;
    return { ...confusion, weights: null, sets: sets && { ...sets, total: sets.rows } };
}
/** The number of rows of each class, whatever they weigh. */
function classSizes(answers, labelCount) {
    return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(answers.truth, labelCount, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers)).fill(0, _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn, _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn + 1);
}
function rowCount(answers) {
    const counts = (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers);
    return setsOf(answers)?.rows ?? (counts ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(counts) : answers.truth.length);
}
function outcomesOf({ total, support, predicted, hits }, code) {
    const tp = hits[code];
    const fp = predicted[code] - tp;
    const fn = support[code] - tp;
    const tn = total - tp - fp - fn;
    // With fractional weights, nothing comes out as a speck.
    return { tp, fp, fn, tn: tn > total * 1e-14 ? tn : 0 };
}
/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
function maskRareAnswers(labels, answers) {
    const sizes = classSizes(answers, labels.length);
    const given = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .countCodes */ .wA)(answers.predicted, labels.length, (0,_model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(answers));
    let masked = 0;
    return labels.map((label, code) => code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn && sizes[code] === 0 && given[code] < _model_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .ENOUGH_ROWS */ .hf ? `(other answer ${++masked})` : label);
}


/***/ }),

/***/ 995:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ trySorting),
/* harmony export */   h$: () => (/* binding */ sortedLike),
/* harmony export */   li: () => (/* binding */ ID_ADVICE),
/* harmony export */   mx: () => (/* binding */ sortedIds),
/* harmony export */   zm: () => (/* binding */ duplicateId)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3123);
/* harmony import */ var _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(967);
/* harmony import */ var _columns_sort_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8972);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5864);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1818);
// The ids of a run's rows.






const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';
function duplicateId({ text, spans }, pair) {
    const [first, second] = text.length > 0 ? pair.map((row) => (0,_columns_packed_text_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(text, row)) : [];
    const known = [first, second].find(Boolean);
    const [there, here] = pair.map((row) => (0,_place_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$)({ spans }, row));
    if (first && second && first !== second) {
        return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-id', `${here}: this id and the one at ${there} have the same 64-bit hash. Rename either. ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .sensitive */ .LS)(`They are ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)([second, first])}.`)}`);
    }
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-id', `${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`; if it stacks seeds, set \`repeat-column\`. ${known ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .sensitive */ .LS)(`The id is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(known)}.`) : ''}`);
}
/** A copy would take 8 bytes a row, so `ids` itself takes the sorted form. */
function trySorting(ids) {
    const sequence = (0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sequenceOf */ .nD)(ids.keys);
    const rows = (0,_columns_sort_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sortKeys */ .d)(ids.keys);
    return Array.isArray(rows) ? rows : Object.assign(ids, { rows, sequence });
}
/** Refuses an id that comes twice. */
function sortedIds(ids) {
    if (ids.rows)
        return ids;
    const sorted = trySorting(ids);
    if (Array.isArray(sorted))
        throw duplicateId(ids, sorted);
    return sorted;
}
/** The same ids in the same order are sorted only once. */
function sortedLike(ids, others) {
    const hasSameIds = ids.keys.length === others?.keys.length && ids.checksum === others.checksum;
    if (ids.rows || !hasSameIds || !others.rows || (0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .sequenceOf */ .nD)(ids.keys) !== others.sequence)
        return sortedIds(ids);
    return { ...ids, keys: others.keys, rows: others.rows, sequence: others.sequence };
}


/***/ }),

/***/ 3582:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ labelFinder),
/* harmony export */   B5: () => (/* binding */ looseSpelling),
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   ZE: () => (/* binding */ asWholeNumber),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   n6: () => (/* binding */ unknownClass),
/* harmony export */   qr: () => (/* binding */ byLabel),
/* harmony export */   tD: () => (/* binding */ listClasses)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
// How a label is spelled, wherever it comes from: a cell, a setting, a rule or a column's name.



const WHOLE_NUMBER = /^([+-]?(?:0|[1-9]\d*))(?:\.0*)?$/;
const SCIENTIFIC = /^[+-]?\d(?:\.\d*)?e[+-]\d+$/i;
function tidy(text) {
    return text.normalize('NFKC').trim();
}
/** A tidy label, with true and false as 1 and 0. */
function spell(text) {
    const label = tidy(text);
    if (/^true$/i.test(label))
        return '1';
    return /^false$/i.test(label) ? '0' : label;
}
/** The plain spelling of `1.0`, `+1` or `1.000e+00`. A code such as `007` is no number. */
function asWholeNumber(label) {
    const digits = WHOLE_NUMBER.exec(label)?.[1];
    if (digits !== undefined)
        return digits === '-0' ? '0' : digits.replace('+', '');
    return SCIENTIFIC.test(label) && Number.isSafeInteger(Number(label)) ? String(Number(label)) : undefined;
}
/** One spelling for texts that differ only in letter case or in how they write a whole number. */
function looseSpelling(text) {
    const label = spell(text);
    return (asWholeNumber(label) ?? label).toLowerCase();
}
/** Whole numbers by value, then text by code unit, so that the order is the same on every machine. */
function byLabel(a, b) {
    const [aIsNumber, bIsNumber] = [/^-?\d+$/.test(a), /^-?\d+$/.test(b)];
    const numeric = aIsNumber && bIsNumber ? Number(a) - Number(b) : Number(bIsNumber) - Number(aIsNumber);
    return numeric || (a < b ? -1 : Number(a > b));
}
/** Finds the position in `labels` that a text means: as written, as a whole number, or in another letter case. */
function labelFinder(labels, caseSensitive) {
    const exact = new Map(labels.map((label, code) => [label, code]));
    const folded = new Map(labels.map((label, code) => [label.toLowerCase(), code]).reverse());
    return (text) => {
        const label = spell(text);
        return (exact.get(label) ??
            exact.get(asWholeNumber(label) ?? label) ??
            (caseSensitive ? undefined : folded.get(label.toLowerCase())));
    };
}
/** Some classes with their sizes, for an error. A rare one may be the text of a single row. */
function listClasses(labels, sizes, most) {
    const codes = [...labels.keys()].filter((code) => sizes[code]);
    const describe = (code) => `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(labels[code])} (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(sizes[code])})`;
    const common = codes.filter((code) => sizes[code] >= _rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf).map(describe);
    const rare = codes.length - common.length;
    const rest = rare > 0 ? [`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rare, 'class', 'classes')} of under ${_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .ENOUGH_ROWS */ .hf} rows`] : [];
    return (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitive */ .LS)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(codes.map(describe), most), (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)([...common, ...rest], most));
}
function unknownClass(subject, labels, support) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-class', `${subject} is no class of the truth. Choose among these classes: ${listClasses(labels, support, 30)}.`);
}


/***/ }),

/***/ 1818:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   c: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5864);
// Where a row came from.

function lineOf(lines, row) {
    return typeof lines === 'number' ? lines + row : lines[row];
}
/** The file and line of a row, to start a message with. */
function placeOf({ spans }, row) {
    const { firstRow, file, unit, lines } = spans.findLast((span) => span.firstRow <= row);
    return `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)}, ${unit} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ)(lineOf(lines, row - firstRow))}`;
}


/***/ }),

/***/ 3916:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   Dn: () => (/* binding */ NO_ANSWER),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   W3: () => (/* binding */ hasLabelSets),
/* harmony export */   Z$: () => (/* binding */ weightsOf),
/* harmony export */   hf: () => (/* binding */ ENOUGH_ROWS),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   y0: () => (/* binding */ isWeighted)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8862);
// A model's answers as class codes: row by row, or already counted.


/** The class code of a row that the model did not answer. Its label is the empty string. */
const NO_ANSWER = 0;
/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
const ENOUGH_ROWS = 10;
function isPlain(answers) {
    return !(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(answers.truth);
}
function isWeighted(answers) {
    return answers.kind !== 'counts' && answers.weights !== null;
}
function hasLabelSets(answers) {
    return answers.kind === 'confusion' ? answers.sets !== undefined : (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .isSets */ ._A)(answers.truth);
}
/** The rows that each entry stands for, or null for one each. */
function countsOf(answers) {
    return answers.kind === 'rows' ? null : answers.counts;
}
/** What each entry adds to a metric, or null for one each. */
function weightsOf(answers) {
    return (answers.kind === 'counts' ? null : answers.weights) ?? countsOf(answers);
}
/** The given entries of every column, or all for null. */
function pick(answers, entries) {
    const picked = {
        ...answers,
        truth: (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .gatherLabels */ .Dv)(answers.truth, entries),
        predicted: (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .gatherLabels */ .Dv)(answers.predicted, entries),
    };
    if (answers.kind === 'counts')
        return { ...picked, counts: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(answers.counts, entries) };
    const { weights, scores, losses } = answers;
    return {
        ...picked,
        weights: weights && (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(weights, entries),
        scores: scores && (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(scores, entries),
        losses: losses && { brier: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(losses.brier, entries), logLoss: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(losses.logLoss, entries) },
    };
}


/***/ }),

/***/ 6092:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ restLabel),
/* harmony export */   U: () => (/* binding */ repeatsOf)
/* harmony export */ });
/** Each repeat's answers: usually one, and none for a summary. */
function repeatsOf({ answers }) {
    if (answers.kind === 'repeats')
        return answers.runs;
    return answers.kind === 'rows' || answers.kind === 'counts' ? [answers] : [];
}
/** What rows below a threshold are called when there are several other classes and nothing says which. */
function restLabel(positive) {
    return `not ${positive}`;
}


/***/ }),

/***/ 6373:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  n: () => (/* binding */ assess),
  B: () => (/* binding */ resultOf)
});

// EXTERNAL MODULE: ./src/compare/change.ts
var compare_change = __nccwpck_require__(1839);
// EXTERNAL MODULE: ./src/compare/changed-rows.ts
var changed_rows = __nccwpck_require__(7845);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/metrics/definitions.ts + 1 modules
var definitions = __nccwpck_require__(2651);
// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __nccwpck_require__(3916);
;// CONCATENATED MODULE: ./src/compare/class-errors.ts
// What each class is confused with, now and before.



const [WORST_CLASSES, MOST_NAMED, MOST_OTHERS] = [16, 200, 30];
const THE_REST = -1;
function errorsOf({ confusions }, wanted, { labels, classCount, rest }) {
    const errors = new Map(wanted.map((code) => [code, { hits: 0, missedAs: new Map(), takenFrom: new Map() }]));
    const isWanted = Uint8Array.from(labels.keys(), (code) => Number(errors.has(code)));
    const all = confusions();
    const add = (rows, code, count) => {
        const key = code > classCount && code !== rest ? THE_REST : code;
        rows?.set(key, (rows.get(key) ?? 0) + count);
    };
    for (const { truth, predicted, counts } of all) {
        for (const cell of (0,typed_arrays/* rowsWhere */.Hu)(counts.length, (at) => isWanted[truth[at]] + isWanted[predicted[at]] > 0)) {
            const [real, given, rows] = [truth[cell], predicted[cell], counts[cell] / all.length];
            const own = errors.get(real);
            if (real === given && own)
                own.hits += rows;
            if (real === given)
                continue;
            add(own?.missedAs, given, rows);
            add(errors.get(given)?.takenFrom, real, rows);
        }
    }
    return errors;
}
function listed(now, before, labels) {
    const all = [...now].map(([code, rows]) => ({
        label: labels[code] ?? null,
        rows,
        was: before ? (before.get(code) ?? 0) : null,
    }));
    const rise = ({ rows, was }) => rows - (was ?? 0);
    const named = all.filter(({ label }) => label !== null).sort((a, b) => rise(b) - rise(a) || b.rows - a.rows);
    const others = [...all.filter(({ label }) => label === null), ...named.splice(MOST_OTHERS)];
    const total = (of) => others.reduce((sum, item) => sum + of(item), 0);
    const rest = { label: null, rows: total(({ rows }) => rows), was: before ? total(({ was }) => was) : null };
    return [...named, ...(others.length > 0 ? [rest] : [])].sort((a, b) => rise(b) - rise(a));
}
/** The classes that failed gates name. The gates take turns, so that one with many does not crowd out another's. */
function namedBy(gates) {
    const named = gates
        .filter(({ passed }) => !passed)
        .flatMap(({ checks }) => checks.flatMap(({ label }, turn) => (label === undefined ? [] : { label, turn })))
        .sort((a, b) => a.turn - b.turn);
    return [...new Set(named.map(({ label }) => label))].slice(0, MOST_NAMED);
}
/** Empty where there is no confusion matrix. */
function classErrorsOf(sides, gates) {
    const { labels, classCount, positive } = sides;
    const [before, now] = [sides.baseline?.pair.baseline, sides.baseline?.pair.candidate ?? sides.candidate];
    const isCounted = (side) => side?.repeats[0] !== undefined && !(0,model_rows/* hasLabelSets */.W3)(side.repeats[0]);
    if (!isCounted(now))
        return [];
    const f1 = (0,definitions/* metricNamed */.SB)('f1');
    const ranked = Array.from({ length: classCount }, (_, at) => at + 1)
        .filter((code) => now.sizes[code] > 0)
        .map((code) => {
        const { value } = now.measure(f1, code);
        return { code, value, fall: before?.sizes[code] ? (before.measure(f1, code)?.value ?? value) - value : 0 };
    })
        .sort((a, b) => b.fall - a.fall || a.value - b.value)
        .map(({ code }) => code);
    const first = namedBy(gates).map((label) => labels.indexOf(label));
    const wanted = [...new Set([...first, ...ranked.slice(0, WORST_CLASSES), positive ?? model_rows/* NO_ANSWER */.Dn])].filter((code) => now.sizes[code] > 0);
    const [old, errors] = [isCounted(before) ? errorsOf(before, wanted, sides) : undefined, errorsOf(now, wanted, sides)];
    return [...errors].map(([code, { hits, missedAs, takenFrom }]) => ({
        label: labels[code],
        support: now.sizes[code],
        hits,
        missedAs: listed(missedAs, old?.get(code).missedAs, labels),
        takenFrom: listed(takenFrom, old?.get(code).takenFrom, labels),
    }));
}

// EXTERNAL MODULE: ./src/compare/flips.ts
var flips = __nccwpck_require__(2511);
// EXTERNAL MODULE: ./src/compare/interval.ts + 6 modules
var interval = __nccwpck_require__(6054);
// EXTERNAL MODULE: ./src/compare/side-by-side.ts + 3 modules
var side_by_side = __nccwpck_require__(7781);
// EXTERNAL MODULE: ./src/compare/sides/side.ts
var sides_side = __nccwpck_require__(9585);
;// CONCATENATED MODULE: ./src/compare/slices.ts



/** The metric in each slice, on the rows compared: those that got worse most first, then the worst. */
function listSlices(sides, metric, { listedSlices: columns, direction }) {
    const code = sides.positive ?? model_rows/* NO_ANSWER */.Dn;
    const slices = [];
    for (const column of sides.run.slices.filter(({ name }) => columns.includes(name))) {
        for (const { slice, own, pair } of (0,side_by_side/* slicesBy */.fS)(sides, column)) {
            const side = pair?.candidate ?? own;
            const candidate = side.measure(metric, code)?.value;
            if (candidate === undefined)
                continue;
            const baseline = pair?.baseline.measure(metric, code)?.value ?? null;
            slices.push({ ...slice, rows: side.rows, support: (0,sides_side/* supportFor */.l)(side, metric, code), candidate, baseline });
        }
    }
    const delta = ({ baseline, candidate }) => candidate - (baseline ?? candidate);
    return slices.sort((a, b) => (direction === 'higher' ? 1 : -1) * (delta(a) - delta(b) || a.candidate - b.candidate));
}

// EXTERNAL MODULE: ./src/gate/drift.ts
var drift = __nccwpck_require__(2516);
// EXTERNAL MODULE: ./src/gate/verdict.ts + 1 modules
var verdict = __nccwpck_require__(29);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var metrics_tally = __nccwpck_require__(3907);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/metrics/overall.ts
var overall = __nccwpck_require__(2792);
// EXTERNAL MODULE: ./src/metrics/ratios.ts
var ratios = __nccwpck_require__(6609);
;// CONCATENATED MODULE: ./src/metrics/trivial.ts





function summarise(name, tally, metric, positive) {
    return {
        name,
        value: metric.ofTally(tally, positive ?? model_rows/* NO_ANSWER */.Dn),
        accuracy: overall/* accuracy */.y2.ofTally(tally, model_rows/* NO_ANSWER */.Dn),
        positive: positive === null ? null : (0,ratios/* ratesOf */.j1)((0,metrics_tally/* outcomesOf */.RK)(tally, positive)),
    };
}
/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
function trivialModels(tally, labels, metric, positive) {
    if (!metric.ofTally || tally.sets)
        return [];
    const { total, support } = tally;
    const guessing = (name, share) => {
        const predicted = support.map((_, code) => total * share(code));
        const hits = support.map((size, code) => size * share(code));
        return summarise(name, { total, support, predicted, hits, isWhole: false }, metric, positive);
    };
    const majority = support.indexOf(Math.max(...support));
    return [
        ...[...new Set([majority, positive ?? majority])].map((answer) => guessing(`always answering ${(0,prose/* quote */.hD)(labels[answer])}`, (code) => Number(code === answer))),
        guessing('guessing at the class rates', (code) => support[code] / total),
    ];
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __nccwpck_require__(5594);
;// CONCATENATED MODULE: ./src/report/findings.ts
// Why the metric moved, in plain words. To add a finding, add an entry to FINDINGS.





/** Smaller moves in a rate are not worth a sentence. */
const NOTICEABLE = 0.01;
/** The two models' rates on the positive class, if both have them. */
function positivePair(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    return result.comparison && baseline?.positive && candidate.positive
        ? { before: baseline.positive, after: candidate.positive }
        : null;
}
function f1Fell(result) {
    const pair = positivePair(result);
    return pair !== null && result.comparison.delta !== 0 && pair.after.f1 < pair.before.f1;
}
/** Null unless F1 fell and both models have scores. */
function rankingsBehindDrop(result) {
    const [before, after] = [(0,wording/* rankingBefore */.wS)(result), (0,wording/* comparedScores */.rK)(result).candidate.ranking];
    if (!before || !after || !f1Fell(result))
        return null;
    return {
        before,
        after,
        figures: `average precision ${(0,wording/* rate */.TS)(after.averagePrecision)}, was ${(0,wording/* rate */.TS)(before.averagePrecision)}`,
        isWorse: after.averagePrecision <= before.averagePrecision - NOTICEABLE,
        canRecover: after.bestF1 >= positivePair(result).before.f1,
    };
}
/** Whether no one threshold gives both runs' predictions. */
function hasMoved({ before: { cutOff: was }, after: { cutOff: is } }) {
    return was !== undefined && is !== undefined && Math.max(was[0], is[0]) >= Math.min(was[1], is[1]);
}
function bestCut({ bestThreshold, bestF1 }) {
    return `A threshold of ${(0,wording/* thresholdOf */.pI)(bestThreshold)}, tuned on this test set, would give F1 ${(0,wording/* rate */.TS)(bestF1)}.`;
}
function neverPredicts({ candidate: { positive } }) {
    return positive !== null && 'tp' in positive && positive.tp + positive.fp === 0;
}
const FINDINGS = {
    'never-predicts': (result) => neverPredicts(result) &&
        `The model never predicts ${(0,prose/* quote */.hD)(result.positiveClass)}. Its F1 is 0 by definition, which is no fault of this tool.`,
    'no-better-than-trivial': (result) => {
        // Recall and specificity are perfect for a constant answer, so beating one shows nothing; F1 is asked instead.
        const byF1 = /^(recall|specificity)$/.test(result.metric);
        const scoreOf = (model) => byF1 ? model.positive.f1 : model.value;
        if (result.trivial.length === 0)
            return false;
        const best = result.trivial.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
        const hasRivalClass = result.candidate.classes.filter(({ support }) => support > 0).length > 1;
        return (hasRivalClass &&
            scoreOf({ value: result.value, positive: result.candidate.positive }) <= scoreOf(best) + 1e-12 &&
            `The model does no better than a trivial one: ${best.name} scores ${(0,wording/* rate */.TS)(scoreOf(best))} on ${(0,definitions/* metricNamed */.SB)(byF1 ? 'f1' : result.metric).title}.`);
    },
    'accuracy-hides-drop': (result) => {
        const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
        if (!baseline || !f1Fell(result) || candidate.accuracy < baseline.accuracy)
            return false;
        const moved = candidate.accuracy > baseline.accuracy ? `rose from ${(0,wording/* rate */.TS)(baseline.accuracy)} to` : 'held at';
        return `Accuracy ${moved} ${(0,wording/* rate */.TS)(candidate.accuracy)} while F1 fell: a gate on accuracy would have missed this.`;
    },
    'trade-off': (result) => {
        const pair = positivePair(result);
        if (!pair)
            return false;
        const [precision, recall] = [pair.after.precision - pair.before.precision, pair.after.recall - pair.before.recall];
        if (precision * recall >= 0 || Math.min(Math.abs(precision), Math.abs(recall)) < NOTICEABLE)
            return false;
        return precision < 0
            ? 'Precision was traded for recall: the model finds more of the class, but more of its alarms are false.'
            : 'Recall was traded for precision: fewer of its alarms are false, but the model misses more of the class.';
    },
    'cut-off-moved': (result) => {
        const ranked = rankingsBehindDrop(result);
        return (ranked !== null &&
            !ranked.isWorse &&
            ranked.canRecover &&
            hasMoved(ranked) &&
            `The ranking is as good as before (${ranked.figures}); only the cut-off moved. ${bestCut(ranked.after)}`);
    },
    'ranking-held': (result) => {
        const ranked = rankingsBehindDrop(result);
        return (ranked !== null &&
            !ranked.isWorse &&
            ranked.canRecover &&
            !hasMoved(ranked) &&
            `The ranking is as good as before (${ranked.figures}), but the threshold no longer suits the scores. ${bestCut(ranked.after)}`);
    },
    'ranking-worse': (result) => {
        const ranked = rankingsBehindDrop(result);
        const remedy = ranked?.canRecover ? '' : ', so no threshold would undo this';
        return ranked?.isWorse === true && `The ranking itself got worse (${ranked.figures})${remedy}.`;
    },
    'positive-is-majority': ({ candidate: { classes, rows }, positiveClass }) => {
        const share = (classes.find(({ label }) => label === positiveClass)?.support ?? 0) / rows;
        return (share > 0.5 &&
            `${(0,prose/* quote */.hD)(positiveClass)} is the majority (${(0,prose/* percent */.KN)(share)} of rows), so its F1 is easy to keep high. Consider gating the rarer class.`);
    },
    'few-positives': (result) => {
        const pair = positivePair(result);
        const now = (0,wording/* comparedScores */.rK)(result).candidate;
        if (!pair || !now.confusion || result.isWeighted || result.repeats || result.comparison.delta === 0)
            return false;
        const { tp, fn, f1 } = now.positive;
        const moved = (rows) => Math.abs((0,ratios/* ratesOf */.j1)({ ...now.positive, tp: tp + rows, fn: fn - rows }).f1 - f1);
        const step = Math.max(tp > 0 ? moved(-1) : 0, fn > 0 ? moved(1) : 0);
        return (step >= Math.max(Math.abs(f1 - pair.before.f1) - 1e-12, 0.001) &&
            `With only ${(0,prose/* counted */.hS)(tp + fn, `${(0,prose/* quote */.hD)(result.positiveClass)} row`)}, a single one moves F1 by ${(0,wording/* rate */.TS)(step)}: as much as this change, or more.`);
    },
    'noisy-history': ({ history, comparison, gates }) => {
        if (!comparison || gates.some(({ kind, passed }) => kind === 'main' && passed))
            return false;
        const steps = history.slice(1).map(({ value }, at) => value - history[at].value);
        const falls = steps.filter((step) => step < 0).map((step) => -step);
        // One fall may be a regression that was accepted. Noise goes down repeatedly, and comes back up.
        const swing = Math.min(Math.max(0, ...falls), Math.max(0, ...steps));
        // A step between two runs has twice the variance of one. A larger step was a real change, and none is no retraining.
        const squares = steps.filter((step) => step !== 0).map((step) => Math.min(Math.abs(step), swing) ** 2);
        const tolerance = Math.ceil(3000 * Math.sqrt((0,typed_arrays/* sumOf */.XN)(squares) / squares.length / 2) - 1e-9) / 1000;
        return (falls.length > 1 &&
            swing >= Math.abs(comparison.delta) &&
            `Recent runs on the default branch moved up and down by ${(0,wording/* rate */.TS)(swing)}, as much as this change. If training is noisy, set \`tolerance: ${tolerance}\`, which is three standard deviations.`);
    },
};
function findingsIn(result, sameAs) {
    const same = sameAs === undefined
        ? []
        : [
            {
                id: 'same-as-older',
                text: `These predictions are the same as those of the older commit ${(0,prose/* shortSha */.Fu)(sameAs)}. Either this is a revert, or the job checked out the head and not the test merge.`,
            },
        ];
    if (!(0,wording/* hasClasses */.Rq)(result))
        return same;
    const found = Object.entries(FINDINGS).flatMap(([id, find]) => {
        const text = find(result);
        return text === false ? [] : [{ id, text }];
    });
    return [...same, ...found];
}

;// CONCATENATED MODULE: ./src/report/check-wording.ts
// One sentence, or part of one, for each thing that a gate can find.



const IF_RENAMED = 'If a class was renamed, set `label-map: old=new`';
/** Such as "F1 for `spam` where `region` is `south`". */
function titleOf({ metric, label, column, slice, where }) {
    const ofClass = label === undefined ? '' : ` for ${(0,prose/* quote */.hD)(label)}`;
    const inSlice = slice === undefined ? '' : ` where ${(0,prose/* quote */.hD)(column)} is ${(0,prose/* quote */.hD)(slice)}`;
    const among = where === undefined ? '' : ` ${inSlice ? 'and' : 'where'} ${(0,prose/* quote */.hD)(where)}`;
    return (0,definitions/* metricNamed */.SB)(metric).title + ofClass + inSlice + among;
}
/** Rates keep their zeros, but a latency of 40 needs none. */
function fixed(value, decimals = 3) {
    return Math.abs(value) > 1 ? String(Number(value.toFixed(decimals))) : value.toFixed(decimals);
}
const change = (check, confidence) => {
    const { outcome, reason, baseline, candidate, delta, limit, relative, inexcusable } = check;
    const size = Math.abs(delta);
    const decimals = (0,prose/* decimalsToTell */.BN)([baseline, baseline + delta], [size, relative ? limit * Math.abs(baseline) : limit]);
    if (delta === 0)
        return `${titleOf(check)} is unchanged at ${fixed(candidate)}.`;
    const moved = `${titleOf(check)} ${delta < 0 ? 'fell' : 'rose'} from ${fixed(baseline, decimals)} to ${fixed(candidate, decimals)}`;
    if (outcome === 'passed' && delta < 0 !== (reason === 'drop'))
        return `${moved}.`;
    const allowed = relative ? (0,prose/* percent */.KN)(limit) : limit;
    if (outcome === 'passed')
        return `${moved}, within the limit of ${allowed}.`;
    const far = `${moved}, by ${relative && baseline !== 0 ? (0,prose/* percent */.KN)(size / Math.abs(baseline)) : fixed(size, decimals)} against a limit of ${allowed}`;
    if (outcome === 'excused')
        return `${far}, but the ${(0,prose/* percent */.KN)(confidence)} interval reaches zero.`;
    return inexcusable
        ? `${far}. \`confidence\` excuses only counts of paired rows, with at least ${model_rows/* ENOUGH_ROWS */.hf} in the class, or a baseline of three repeats or more.`
        : `${far}.`;
};
const bound = (check) => {
    const { outcome, reason, candidate, limit } = check;
    const place = outcome === 'passed' ? 'which meets' : reason === 'floor' ? 'below' : 'above';
    return `${titleOf(check)} is ${check.metric === 'broken' ? (0,prose/* whole */.WQ)(candidate) : fixed(candidate, (0,prose/* decimalsToTell */.BN)([candidate, limit]))}, ${place} the ${reason} of ${limit}.`;
};
function namedRows({ rows, count }) {
    return rows?.length ? ` (${rows.length < count ? 'such as ' : ''}${(0,prose/* quoteAll */._R)(rows)})` : '';
}
function incomparable(why) {
    return (check) => `${titleOf(check)} cannot be compared with the baseline: ${why}.`;
}
const WORDINGS = {
    floor: bound,
    ceiling: bound,
    drop: change,
    rise: change,
    'non-answers'({ outcome, baseline, candidate, delta, limit }) {
        const [from, to] = [baseline, candidate].map((share) => (share * 100).toFixed((0,prose/* decimalsToTell */.BN)([delta, limit]) - 2));
        return `Predictions that are missing or no class of the truth went from ${from}% to ${to}% of rows; they may rise by ${(0,prose/* percent */.KN)(limit)}${outcome === 'excused' ? ', and this could be luck' : ''}.`;
    },
    'too-few-rows': (check) => `${titleOf(check)} has too few rows to judge.`,
    'baseline-lacks-class': incomparable(`it has no rows of this class. ${IF_RENAMED}`),
    'baseline-lacks-slice': incomparable('it has no such slice'),
    'baseline-lacks-counts': incomparable('a classification report lacks the counts for this metric'),
    'baseline-lacks-scores': incomparable('it has no scores for this class'),
    'baseline-lacks-figure': incomparable('it has no such figure, or several that fit'),
    'baseline-too-few-rows': incomparable('it has too few rows of this class'),
    'scores-of-other-rows': incomparable('rows were removed, relabelled or reweighted, and a snapshot keeps no scores of single rows. Use its predictions as `baseline`, or record it again'),
    'classes-renamed': (check, confidence) => incomparable(`its rows of ${(0,prose/* quoteAll */._R)(check.classes, 3)} now have a class that it lacks. ${IF_RENAMED}`)(check, confidence),
    'classes-gone': ({ classes }) => `The truth no longer has the baseline's ${(0,prose/* quoteAll */._R)(classes, 3)}. ${IF_RENAMED}.`,
    'slices-gone': ({ count, column }) => `${(0,prose/* counted */.hS)(count, 'slice')} of ${(0,prose/* quote */.hD)(column)} in the baseline ${count === 1 ? 'is' : 'are'} gone, so a drop there cannot be judged. Keep the values as they were, or give each row an id so that rows can be paired.`,
    'rows-removed': (check) => `${(0,prose/* counted */.hS)(check.count, 'row')} of the baseline ${check.count === 1 ? 'is' : 'are'} gone, of ${(0,prose/* quoteAll */._R)(check.classes, 3)}${namedRows(check)}`,
    'rows-rewritten': (check) => `in ${(0,prose/* counted */.hS)(check.count, 'row')} the truth and the prediction both changed${namedRows(check)}`,
    'class-resized': ({ label, baseline, candidate }) => `${(0,prose/* quote */.hD)(label)} went from ${(0,prose/* whole */.WQ)(baseline)} to ${(0,prose/* counted */.hS)(candidate, 'row')}`,
    'weights-differ': () => 'the same rows have other weights',
    'weighted-against-unweighted': incomparable('only one side has weights, and the rows cannot be paired'),
    'sets-against-labels': incomparable('only one side is multi-label'),
    'rows-unpaired': (check) => `${titleOf(check)} cannot be told, because these rows cannot be paired with the baseline's. Give each row an id.`,
    'ids-differ': () => "its rows no longer match the baseline's ids",
    'no-errors': () => 'no row is wrong any more, so the truth may be a copy of the predictions',
    drift({ outcome, metric, candidate, limit }) {
        const slide = `${(0,definitions/* metricNamed */.SB)(metric).title} is now ${candidate.toFixed((0,prose/* decimalsToTell */.BN)([candidate, limit]))} worse than the branch's best`;
        return outcome === 'failed'
            ? `Small drops have added up: ${slide}, and \`max-drift\` is ${limit}.`
            : `${slide}; \`max-drift\` is ${limit}.`;
    },
    'no-base-result': () => 'The base has no result.',
    'below-later-commit': (check) => check.delta === undefined
        ? `${titleOf(check)} cannot be compared with the later commit.`
        : `Against the later commit, ${change(check, undefined)}`,
    'base-settings-unusable': () => "These files cannot be read or judged with the base's settings.",
    'base-settings-unknown': () => "This change edits the workflows, and the baseline file cannot be read as its base read it, because the base's settings are unknown.",
    'baseline-moved': () => 'This change moves the baseline file, and no snapshot is stored to take its place.',
};
function describeCheck(check, confidence) {
    return WORDINGS[check.reason](check, confidence);
}

// EXTERNAL MODULE: ./src/report/origin.ts
var report_origin = __nccwpck_require__(118);
;// CONCATENATED MODULE: ./src/report/rulings.ts



const [TOLD_CHECKS, KEPT_CHECKS] = [3, 100];
function testSetMessage(checks) {
    if (checks.length === 0)
        return 'The test set did not change in a way that could hide a drop.';
    const edits = (0,prose/* listOf */.c3)(checks.map((check) => describeCheck(check)), 4);
    return `In the test set, ${edits}. If it changes by design, set \`allow-test-set-change\`.`;
}
/** The checks that decided a ruling: all that failed or were excused, or else the one that came closest. */
function decisive({ checks }) {
    const outcome = checks[0]?.outcome;
    if (outcome === 'failed' || outcome === 'excused')
        return checks.filter((check) => check.outcome === outcome);
    return checks.filter(({ reason }) => reason !== 'too-few-rows').slice(0, 1);
}
function notJudged({ checks }, rowDetails) {
    const skipped = checks.filter(({ outcome }) => outcome === 'not-judged');
    if (skipped.length === 0 || skipped.length === checks.length)
        return [];
    const hasClasses = new Set(checks.flatMap(({ label }) => label ?? [])).size > 1;
    const nameOf = ({ label, slice }) => [hasClasses || slice === undefined ? label : undefined, slice]
        .flatMap((name) => (name === undefined ? [] : (0,prose/* quote */.hD)(name)))
        .join(' in ');
    // A small slice's value can point to a single row.
    const mayName = rowDetails || skipped.every(({ slice }) => slice === undefined);
    return [`Not judged, as too small or new: ${mayName ? (0,prose/* listOf */.c3)(skipped.map(nameOf), 5) : (0,prose/* whole */.WQ)(skipped.length)}.`];
}
function asSentence(text) {
    return text.endsWith('.') ? text : `${text[0].toUpperCase()}${text.slice(1)}.`;
}
function openingOf({ kind, passed, checks }) {
    if (kind === 'settings' && !/^(base-settings-|baseline-moved)/.test(checks[0].reason))
        return ["This change edits the settings, and fails by its base's."];
    return passed && checks[0]?.outcome === 'not-judged'
        ? ['This is new, so it waits for a baseline that can answer it.']
        : [];
}
function messageOf(ruling, checks, { confidence, rowDetails, origin }) {
    if (ruling.kind === 'test-set')
        return testSetMessage(checks);
    if (ruling.kind === 'baseline' && origin.how === 'missing')
        return (0,report_origin/* whyMissing */.bi)(origin);
    return [
        ...openingOf(ruling),
        ...checks.slice(0, TOLD_CHECKS).map((check) => asSentence(describeCheck(check, confidence))),
        ...(checks.length > TOLD_CHECKS ? [`The same goes for ${(0,prose/* counted */.hS)(checks.length - TOLD_CHECKS, 'other')}.`] : []),
        ...notJudged(ruling, rowDetails),
    ].join(' ');
}
function gateOf(ruling, options) {
    const checks = decisive(ruling);
    return {
        ...ruling,
        checks: checks.slice(0, KEPT_CHECKS),
        notJudged: ruling.checks.filter(({ outcome }) => outcome === 'not-judged').length,
        message: messageOf(ruling, checks, options),
    };
}
const UNPAIRED_BECAUSE = {
    summary: 'a summary has no rows to pair. Predictions for each row would also show which rows broke, whether it could be luck, and whether the test set changed.',
    'count-table': 'a count table has no rows to pair. Pass the rows themselves to see which ones changed.',
    'sets-against-labels': 'only one of them is multi-label.',
    'no-ids': 'the truths are not in the same order, and there are no ids on both sides to match rows by. Write an `id` column that stays with each row.',
    'counting-ids': 'the truths are not in the same order, and the ids merely count the rows. If each stays with its row, name their column in `id-column` to make them ids.',
    'ids-dropped': 'the baseline has ids, and this run has none to match its rows by. Write the same ids again.',
    'no-keys': 'the test set changed, and the baseline holds no row keys to show how. Add new rows at the end only, or turn on `row-details`.',
};
/** Finishes the sentence "Each side is scored on its own rows, because …". */
function unpairedBecause({ cause, kept }) {
    if (cause !== 'too-few-kept')
        return UNPAIRED_BECAUSE[cause];
    const { rows, of, share, positives } = kept;
    const ofClasses = positives > 0
        ? `${(0,prose/* whole */.WQ)(Math.round(share * positives))} of its ${(0,prose/* counted */.hS)(positives, 'positive')}`
        : `${(0,prose/* percent */.KN)(share)} of the average class`;
    return `only ${(0,prose/* whole */.WQ)(rows)} of the baseline's ${(0,prose/* counted */.hS)(of, 'row')}, and ${ofClasses}, are still there with the same id and truth. Give each row an id that stays with it.`;
}

;// CONCATENATED MODULE: ./src/pipeline/assess.ts
// A run and its baseline → the result. Pure: compare, judge, and put into words.















const DISPLAY_LEVEL = 0.95;
const MOST_FIGURES = 1000;
function comparisonOf(sides, { metric, confidence, rowDetails }) {
    if (!sides.baseline)
        return null;
    const { match, pair } = sides.baseline;
    const measured = (0,definitions/* metricNamed */.SB)(metric);
    const change = (0,compare_change/* changeIn */.UM)(sides, (0,side_by_side/* allRows */.Pl)(sides), measured, measured.covers === 'all' ? model_rows/* NO_ANSWER */.Dn : (sides.positive ?? model_rows/* NO_ANSWER */.Dn));
    if ('reason' in change)
        return null;
    const { baseline, candidate, delta } = change;
    const [basis, level] = [(0,side_by_side/* basisOf */.gp)(match), confidence ?? DISPLAY_LEVEL];
    const common = {
        basis,
        rows: pair.candidate.rows,
        metric,
        baseline,
        candidate,
        delta,
        interval: change.interval(level),
        level,
    };
    if (!match.paired) {
        const unknown = { fixed: null, broken: null, added: null, removed: null, relabelled: null, shared: null };
        return { ...common, ...unknown, unpairedBecause: unpairedBecause(match) };
    }
    const { added, removed, relabelled } = match;
    const describe = (side) => pair[side].describe(rowDetails);
    const shared = basis === 'shared-rows' || !match.sameWeights
        ? { baseline: describe('baseline'), candidate: describe('candidate') }
        : null;
    return { ...common, ...(0,flips/* countFlips */.e8)(pair.flips()), added, removed, relabelled, shared, unpairedBecause: null };
}
function repeatsIn({ candidate, baseline, positive }, metric) {
    const [before, now] = [baseline?.pair.baseline, baseline?.pair.candidate ?? candidate];
    if (!before?.parts && !now.parts)
        return null;
    const code = positive ?? model_rows/* NO_ANSWER */.Dn;
    return { baseline: before ? (0,interval/* valuesOf */.s)(before, metric, code) : [], candidate: (0,interval/* valuesOf */.s)(now, metric, code) };
}
function weightNotes({ baseline }) {
    const match = baseline?.match;
    if (!match?.paired || match.sameWeights || match.removed > 0 || match.added === 0)
        return [];
    return ["Rows were added, and the old ones weigh differently now. Both models are scored with today's weights."];
}
function figuresOf({ figures }, baseline) {
    return [...figures]
        .slice(0, MOST_FIGURES)
        .map(([name, candidate]) => ({ name, candidate, baseline: baseline?.figures.get(name) ?? null }));
}
function resultOf({ run, totals }, sides, verdict, found, settings) {
    const { candidate, baseline, positive } = sides;
    const { rowDetails } = settings;
    const metric = (0,definitions/* metricNamed */.SB)(settings.metric);
    const gates = verdict.gates.map((ruling) => gateOf(ruling, { ...settings, origin: found.basis }));
    const result = {
        schema: 1,
        status: verdict.status,
        name: settings.name,
        positiveClass: positive === null ? null : run.labels[positive],
        metric: metric.name,
        direction: settings.direction,
        value: candidate.measure(metric, positive ?? model_rows/* NO_ANSWER */.Dn).value,
        tolerance: settings.tolerance,
        isWeighted: candidate.isWeighted,
        repeats: repeatsIn(sides, metric),
        candidate: candidate.describe(rowDetails),
        figures: figuresOf(run, found.content),
        baseline: baseline?.own.describe(rowDetails) ?? null,
        comparison: comparisonOf(sides, settings),
        gates,
        slices: listSlices(sides, metric, settings).filter(({ rows }) => rowDetails || rows >= model_rows/* ENOUGH_ROWS */.hf),
        classErrors: classErrorsOf(sides, gates),
        brokenRows: rowDetails ? (0,changed_rows/* listBrokenRows */.h2)(sides) : null,
        trivial: totals[0]
            ? trivialModels((0,metrics_tally/* tallyOf */.sv)(totals[0].confusion, run.labels.length), run.labels, metric, positive)
            : [],
        findings: [],
        history: found.history ?? [],
        origin: found.origin,
        basis: found.basis,
        slide: (0,drift/* slideOf */.h)(sides, settings)?.after ?? null,
        changedSettings: [],
        remedies: [],
        acceptance: null,
        source: run.source,
        notes: [...run.notes, ...found.notes, ...weightNotes(sides)],
        caveats: [...(found.caveats ?? []), ...weightNotes(sides)],
    };
    return { ...result, findings: findingsIn(result, found.sameAs) };
}
function assess(candidate, found, settings) {
    const sides = (0,side_by_side/* setSideBySide */._j)(candidate.run, candidate.totals, found.content, settings);
    return resultOf(candidate, sides, (0,verdict/* judge */.S4)(sides, settings), found, settings);
}


/***/ }),

/***/ 7822:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ baselineOf),
/* harmony export */   J: () => (/* binding */ countBaseline)
/* harmony export */ });
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(995);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4330);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1411);
// A baseline that is a file of predictions, in the form of a snapshot.



/** `request` names the baseline's files. */
function countBaseline(request, signal) {
    const own = { ...request, figuresInput: null, onProgress: undefined };
    return (0,_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .perform */ .y)('baseline', own, { sharesCores: true, leadsHere: false }, signal);
}
/** `others` are the candidate's ids, if they are at hand. */
function baselineOf({ run, totals }, settings, others = null) {
    const notes = run.notes.map((note) => `Baseline: ${note}`);
    if (run.threshold !== null) {
        const subject = settings.threshold === undefined ? 'it was cut' : 'both sides were cut alike,';
        notes.push(`The baseline has only scores, so ${subject} at ${run.threshold}.`);
    }
    const held = run.source.columns.length === 0 ? 'totals' : run.threshold === null ? 'labels' : 'scores';
    return { content: (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotOf */ .eY)({ ...run, ids: run.ids && (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedLike */ .h$)(run.ids, others) }, totals), notes, held };
}


/***/ }),

/***/ 3735:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ evaluateLocally),
/* harmony export */   p: () => (/* binding */ requestFor)
/* harmony export */ });
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(995);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1119);
/* harmony import */ var _read_overlap_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1267);
/* harmony import */ var _read_stored_baseline_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5501);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5864);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6373);
/* harmony import */ var _baseline_file_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7822);
/* harmony import */ var _row_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9291);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1411);
/* harmony import */ var _together_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(1626);
// The one path from files to a result, shared by the action, the CLI and the library.










async function requestFor(settings, patterns = settings.predictions, onProgress) {
    const input = await (0,_read_files_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)('predictions', patterns);
    const truthInput = settings.truthFile === undefined ? null : await (0,_read_files_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)('truth-file', [settings.truthFile]);
    const figuresInput = settings.metricsFile === undefined ? null : await (0,_read_files_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)('metrics-file', [settings.metricsFile]);
    return { input, truthInput, figuresInput, settings, onProgress };
}
/** In bytes. Beside another this large, a thread's garbage going when it ends matters more than its start. */
const HUGE_INPUT = 100_000_000;
const NO_BASELINE = {
    content: null,
    origin: 'No `baseline` was given',
    basis: { how: 'none' },
    notes: [],
};
async function readCandidate(request, isBesideRows, signal) {
    const staffing = { sharesCores: isBesideRows, leadsHere: !isBesideRows || (0,_read_files_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(request.input) < HUGE_INPUT };
    const candidate = await (0,_threads_js__WEBPACK_IMPORTED_MODULE_7__/* .perform */ .y)('candidate', { ...request, onlyCompares: true }, staffing, signal);
    // The baseline's thread started later and is still reading, and will most likely need the same sort.
    if (isBesideRows && candidate.run.ids)
        (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedIds */ .mx)(candidate.run.ids);
    return candidate;
}
async function evaluateLocally(settings, onProgress) {
    const request = await requestFor(settings, settings.predictions, onProgress);
    const pattern = settings.baseline;
    if (pattern === undefined)
        return (0,_assess_js__WEBPACK_IMPORTED_MODULE_4__/* .assess */ .n)(await readCandidate(request, false, new AbortController().signal), NO_BASELINE, settings);
    const input = await (0,_read_files_js__WEBPACK_IMPORTED_MODULE_1__/* .findFiles */ .lY)('baseline', [pattern]);
    const isSame = (0,_read_overlap_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOverlap */ .w)(request.input, input, input.files.length === 1);
    const stored = (0,_read_stored_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .readStoredBaseline */ .t)(input);
    // Known first, because once this thread reads the candidate it starts nothing else. A fault is told below.
    const isRows = !(0,_read_stored_baseline_js__WEBPACK_IMPORTED_MODULE_3__/* .isSnapshotFile */ .b)(input) && (await stored.catch(() => null)) === undefined;
    const [candidate, read] = await (0,_together_js__WEBPACK_IMPORTED_MODULE_8__/* .together */ .b)((signal) => readCandidate(request, isRows, signal), async (signal) => (await stored) ?? (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__/* .countBaseline */ .J)({ ...request, input }, signal));
    const baseline = 'run' in read ? (0,_baseline_file_js__WEBPACK_IMPORTED_MODULE_5__/* .baselineOf */ .B)(read, settings, candidate.run.ids) : read;
    const { content } = await (0,_row_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .keyedFor */ .C)(candidate.run, baseline, settings);
    const warning = isSame ? ['`predictions` and `baseline` are the same file, so it was compared with itself.'] : [];
    const notes = [...warning, ...baseline.notes];
    const basis = { how: 'file', file: pattern };
    return (0,_assess_js__WEBPACK_IMPORTED_MODULE_4__/* .assess */ .n)(candidate, { content, origin: `Baseline ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(pattern)}`, basis, notes }, settings);
}


/***/ }),

/***/ 9291:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ keyedFor)
/* harmony export */ });
/* harmony import */ var _compare_sides_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8706);
// A snapshot's row keys are needed only once rows were removed, relabelled or put in between.

/** The baseline, with its keys if this run cannot be paired without them. */
async function keyedFor(run, baseline, settings) {
    if (!baseline.withKeys || (0,_compare_sides_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .pairsWith */ .c)(run, baseline.content, settings))
        return baseline;
    const { content, bytes } = await baseline.withKeys();
    return { content: { ...content, context: baseline.content.context }, bytes };
}


/***/ }),

/***/ 8939:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  n: () => (/* binding */ TASKS)
});

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot = __nccwpck_require__(4330);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/read/collect/header.ts
var collect_header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
// EXTERNAL MODULE: ./src/read/read-run.ts + 10 modules
var read_run = __nccwpck_require__(4965);
// EXTERNAL MODULE: ./src/read/read-tables.ts + 7 modules
var read_tables = __nccwpck_require__(6556);
// EXTERNAL MODULE: ./src/read/roles/predictions.ts
var predictions = __nccwpck_require__(8764);
// EXTERNAL MODULE: ./src/read/summary/index.ts
var summary = __nccwpck_require__(7871);
;// CONCATENATED MODULE: ./src/read/baseline-run.ts
// A baseline of predictions is older than today's settings, so those that do not fit it are set aside.








const ROLES = ['truth', 'prediction', 'score', 'count', 'repeat'];
function withoutAbsentColumns(headers, { settings, truthInput }, notes) {
    const header = headers[0];
    const isAbsent = (role, name, names = header.names) => {
        if (name === undefined || (0,collect_header/* isNone */.$I)(name) || header.fromPath.includes(name) || (0,collect_names/* columnsCalled */.nN)(name, names).length > 0)
            return false;
        notes.push(`\`${role}-column\` ${(0,prose/* quote */.hD)(name)} is not in this file, so ${role === 'repeat' ? 'it is one run' : role === 'weight' ? 'it has no such weights' : 'its own column was detected'}.`);
        return true;
    };
    const fitted = { ...settings, showColumns: [] };
    for (const role of ROLES.slice(truthInput ? 1 : 0))
        if (isAbsent(role, settings[`${role}Column`]))
            fitted[`${role}Column`] = undefined;
    if (settings.idColumn.some((name) => isAbsent('id', name)))
        fitted.idColumn = [];
    if (isAbsent('weight', settings.weightColumn, headers.flatMap(({ names }) => names)))
        fitted.weightColumn = undefined;
    const hasColumn = (label) => [label, `${label}_pred`].some((name) => (0,collect_names/* columnsCalled */.nN)(name, header.names).length > 0);
    if (settings.labelColumns.some(hasColumn))
        fitted.labelColumns = settings.labelColumns.filter(hasColumn);
    else if (!truthInput)
        fitted.labelColumns = [];
    return fitted;
}
/** Under its old name, if `label-map` renamed it since. Undefined if the baseline lacks it. */
function positiveClassIn({ truth, settings }) {
    const { positiveClass, labelMap, caseSensitive } = settings;
    if (positiveClass === undefined)
        return undefined;
    const oldNames = labelMap
        .filter(({ to }) => (0,labels/* looseSpelling */.B5)(to) === (0,labels/* looseSpelling */.B5)(positiveClass))
        .map(({ from }) => from);
    return [positiveClass, ...oldNames].find((name) => (0,labels/* labelFinder */.$x)(truth.labels, caseSensitive)(name) !== undefined);
}
function fitToValues({ data, truthData, prediction: { chosen } }, context) {
    const { settings } = context;
    const unmapped = { ...context, settings: { ...settings, labelMap: [] } };
    const needsMap = settings.labelMap.length > 0 && chosen && (0,predictions/* countRight */.i7)(chosen, context) > (0,predictions/* countRight */.i7)(chosen, unmapped);
    return {
        ...settings,
        positiveClass: positiveClassIn(context),
        labelMap: needsMap ? settings.labelMap : [],
        threshold: chosen ? undefined : settings.threshold,
        sliceBy: settings.sliceBy.filter((name) => data.plan.slices.has(name) || truthData.plan.slices.has(name)),
    };
}
async function readRows(request) {
    const notes = [];
    const tables = await (0,read_tables/* readTables */.g)(request, {
        isBaseline: true,
        fit: (headers) => withoutAbsentColumns(headers, request, notes),
    });
    const context = (0,read_run/* contextOf */.Vm)(tables);
    const run = (0,read_run/* runOf */.ng)(tables, { ...context, settings: fitToValues(tables, context) });
    return { ...run, notes: [...notes, ...run.notes] };
}
function readBaselineRun(request) {
    return (0,summary/* readEither */.y)(request, readRows, true);
}

;// CONCATENATED MODULE: ./src/pipeline/tasks.ts




async function counted(request) {
    const run = await (0,read_run/* readRun */.cI)(request);
    return { run, totals: (0,snapshot/* totalsOf */.vA)(run) };
}
const TASKS = {
    counted,
    async candidate(request) {
        const candidate = await counted(request);
        if (candidate.run.answers.kind !== 'figures')
            (0,parse/* requirePositiveClass */.tS)(request.settings);
        return candidate;
    },
    async baseline(request) {
        const run = await readBaselineRun(request);
        return { run, totals: (0,snapshot/* totalsOf */.vA)(run) };
    },
};


/***/ }),

/***/ 1411:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ perform)
/* harmony export */ });
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1119);
/* harmony import */ var _tasks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8939);
// Which threads read what. A large input gets a thread of its own where the network or the other side must go on
// meanwhile. The cores that are left help with its ranges and shards.


/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;
function threadsWorthStarting({ input, truthInput }) {
    return Math.floor(((0,_read_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(input) + (truthInput ? (0,_read_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(truthInput) : 0)) / WORTH_A_THREAD);
}
/** The same code runs either way. */
async function perform(task, request, staffing, signal) {
    const most = threadsWorthStarting(request);
    const result = most === 0
        ? _tasks_js__WEBPACK_IMPORTED_MODULE_1__/* .TASKS */ .n[task](request)
        : (await __nccwpck_require__.e(/* import() */ 217).then(__nccwpck_require__.bind(__nccwpck_require__, 1217))).onThreads(task, request, { ...staffing, most }, signal);
    return result;
}


/***/ }),

/***/ 1626:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ together)
/* harmony export */ });
/** Runs two tasks at once. If both fail, the first one's fault is told, whichever came sooner. Neither outlives the call. */
async function together(first, second) {
    const controller = new AbortController();
    try {
        const leading = first(controller.signal);
        const following = Promise.allSettled([second(controller.signal)]);
        const [value, [other]] = await Promise.all([leading, following]);
        if (other.status === 'rejected')
            throw other.reason;
        return [value, other.value];
    }
    finally {
        controller.abort();
    }
}


/***/ }),

/***/ 3734:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Collector)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/read/collect/column.ts
var column = __nccwpck_require__(3639);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
// EXTERNAL MODULE: ./src/read/collect/header.ts
var collect_header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/numbers.ts
var read_numbers = __nccwpck_require__(3950);
;// CONCATENATED MODULE: ./src/read/collect/total-row.ts
// Whether a last row that starts with "Total" is one.



/** `column` holds the labels of the rows before, and `firstRow` is where those of the same table start. */
function readClosingLabel(cell, column, firstRow) {
    const label = (0,labels/* looseSpelling */.B5)((0,table/* cellText */.Ie)(cell));
    if (label === '')
        return 'total';
    if (column.values.some((value) => (0,labels/* looseSpelling */.B5)(value) === label))
        return 'data';
    const numbers = column.values.map(read_numbers/* parseNumber */.$J);
    const codes = column.codes.subarray(firstRow);
    const sum = codes.reduce((total, code) => total + numbers[code], 0);
    return table/* TOTAL */.TV.test(label) || [sum, codes.length].includes((0,read_numbers/* parseNumber */.$J)(label)) ? 'total' : 'unclear';
}

// EXTERNAL MODULE: ./src/model/place.ts
var model_place = __nccwpck_require__(1818);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/columns/id-keys.ts
var id_keys = __nccwpck_require__(3123);
// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __nccwpck_require__(967);
// EXTERNAL MODULE: ./src/columns/sort-keys.ts
var sort_keys = __nccwpck_require__(8972);
// EXTERNAL MODULE: ./src/read/formats/byte-cells.ts
var byte_cells = __nccwpck_require__(7129);
;// CONCATENATED MODULE: ./src/read/collect/text-pages.ts
// Keeps ids and shown cells as packed bytes: millions of strings would cost several times the memory.



const ROWS_A_PAGE = 1024;
const [BETWEEN, END] = [String.fromCharCode(packed_text/* BETWEEN_COLUMNS */.ri), String.fromCharCode(packed_text/* END_OF_CELL */.lP)];
/** Text is trimmed, but bytes that merely look like white space are part of an id. */
function textOf(cell) {
    const text = (0,table/* cellText */.Ie)(cell);
    return cell instanceof Uint8Array && /^\s|\s$|\p{Cc}/u.test(text) ? (0,table/* asHex */.Cx)(cell) : text.trim();
}
function trimmed(cells, start, end) {
    const texts = new Array(end - start);
    for (let row = start; row < end; row++)
        texts[row - start] = textOf(cells[row]);
    return texts;
}
/** The bytes of a page, one to a character. The engine joins long ids faster than a loop copies them. */
function joined(texts) {
    const page = texts.join(END) + END;
    const isAscii = Buffer.byteLength(page) === page.length + texts.length;
    return isAscii ? page : texts.map((text) => Buffer.from(text).toString('latin1')).join(END) + END;
}
class TextPacker {
    /** Empty unless the text is kept. */
    pages = [];
    /** The first row with nothing in it. */
    firstEmpty;
    rows = 0;
    plain = Buffer.alloc(0);
    packed = new Uint8Array(0);
    keepsText;
    sink;
    constructor(keepsText, sink) {
        this.keepsText = keepsText;
        this.sink = sink;
    }
    /** Adds one text a row, made of the trimmed cells of all the columns. None is kept where `isSpare` is 1. */
    add(columns, isSpare) {
        const size = columns[0].length;
        for (let start = 0; start < size; start += ROWS_A_PAGE) {
            const spare = isSpare?.subarray(start);
            if (columns[0] instanceof byte_cells/* ByteCells */.u) {
                const cells = columns[0].slice(start, start + ROWS_A_PAGE);
                this.addPlain(cells.bytes(), cells.length, spare);
                continue;
            }
            const texts = columns
                .map((cells) => trimmed(cells, start, Math.min(size, start + ROWS_A_PAGE)))
                .reduce((left, right) => left.map((text, row) => text + BETWEEN + right[row]));
            const empty = texts.indexOf(BETWEEN.repeat(columns.length - 1));
            if (empty >= 0)
                this.firstEmpty ??= this.rows + empty;
            const page = joined(texts);
            if (page.length > this.plain.length)
                this.plain = Buffer.allocUnsafeSlow(2 * page.length);
            this.addPlain(this.plain.subarray(0, this.plain.write(page, 'latin1')), texts.length, spare);
        }
    }
    append({ pages, firstEmpty }, size) {
        for (const { firstRow, bytes } of pages)
            this.pages.push({ firstRow: this.rows + firstRow, bytes });
        if (firstEmpty !== undefined)
            this.firstEmpty ??= this.rows + firstEmpty;
        this.rows += size;
    }
    finish() {
        return { pages: this.pages, firstEmpty: this.firstEmpty };
    }
    /** Adds some ascending rows of what another packer kept. */
    addPacked(pages, rows) {
        let [next, plain] = [0, Buffer.alloc(0)];
        for (const page of pages) {
            let size = 0;
            const from = next;
            for (const reader = new packed_text/* CellReader */.K9(page); next < rows.length && reader.next();) {
                if (reader.row !== rows[next])
                    continue;
                const cell = reader.cell();
                if (size + cell.length > plain.length)
                    plain = Buffer.concat([plain], 2 * (size + cell.length));
                plain.set(cell, size);
                size += cell.length;
                next++;
            }
            if (next > from)
                this.addPlain(plain.subarray(0, size), next - from);
        }
    }
    addPlain(cells, rows, isSpare = new Uint8Array(rows)) {
        // One type of array keeps the loops over it quick.
        const plain = new Uint8Array(cells.buffer, cells.byteOffset, cells.length);
        this.sink?.(plain, this.rows, rows);
        if (this.keepsText) {
            if (plain.length + rows > this.packed.length)
                this.packed = new Uint8Array(2 * (plain.length + rows));
            this.pages.push({ firstRow: this.rows, bytes: this.packed.slice(0, (0,packed_text/* packCells */.$R)(plain, this.packed, isSpare)) });
        }
        this.rows += rows;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/row-ids.ts
// Hashes ids as they are read.





const ZERO = 48;
function firstNumber(bytes) {
    return Number(Buffer.from(bytes.subarray(0, bytes.indexOf(packed_text/* END_OF_CELL */.lP))).toString());
}
/** The number that follows the page's ids if they count up from `expected`, or else NaN. */
function countOn(bytes, expected) {
    for (let at = 0, value = 0; at < bytes.length; at++) {
        const digit = bytes[at] - ZERO;
        if (digit >= 0 && digit <= 9)
            value = value * 10 + digit;
        else if (bytes[at] !== packed_text/* END_OF_CELL */.lP || value !== expected++)
            return NaN;
        else
            value = 0;
    }
    return expected;
}
function keysAt(keys, rows) {
    const picked = new Int32Array(2 * rows.length);
    for (let at = 0; at < rows.length; at++) {
        picked[2 * at] = keys[2 * rows[at]];
        picked[2 * at + 1] = keys[2 * rows[at] + 1];
    }
    return picked;
}
class IdsBuilder {
    /** Takes the cells. */
    packer;
    keys = new Int32Array(0);
    /** Kept along with the text, as only today's ids need them. */
    checks = new Uint16Array(0);
    keepsText;
    rows = 0;
    checksum = 0;
    /** The number after the last id, or NaN unless each is one more than the one before. */
    nextNumber;
    constructor(keepsText) {
        this.keepsText = keepsText;
        this.packer = new TextPacker(keepsText, this.hash.bind(this));
    }
    reserve(rows) {
        this.keys = (0,typed_arrays/* withRoom */.Eo)(this.keys, 2 * rows);
        if (this.keepsText)
            this.checks = (0,typed_arrays/* withRoom */.Eo)(this.checks, rows);
    }
    collected() {
        const { checksum, nextNumber } = this;
        return {
            text: this.packer.finish(),
            keys: this.keys.subarray(0, 2 * this.rows),
            checks: this.checks.subarray(0, this.keepsText ? this.rows : 0),
            checksum,
            nextNumber,
        };
    }
    append({ text, keys, checks, checksum, nextNumber }) {
        if (nextNumber === undefined)
            return;
        const size = keys.length / 2;
        this.packer.append(text, size);
        this.reserve(this.rows + size);
        if (this.keepsText)
            this.checks.set(checks, this.rows);
        this.keys.set(keys, 2 * this.rows);
        this.rows += size;
        this.checksum = (this.checksum + checksum) | 0;
        this.nextNumber = this.nextNumber === undefined || this.nextNumber + size === nextNumber ? nextNumber : NaN;
    }
    /** A hash of the ids in the file's order. */
    sequence() {
        return (0,id_keys/* sequenceOf */.nD)(this.keys.subarray(0, 2 * this.rows));
    }
    isCounting() {
        return [0, 1].includes(this.nextNumber - this.rows);
    }
    /** The ids of some ascending rows. */
    only(rows) {
        const part = new IdsBuilder(true);
        part.packer.addPacked(this.packer.pages, rows);
        return part;
    }
    areSameAt(rows, others) {
        const { keys } = this;
        for (let at = 0; at < rows.length; at++)
            if (keys[2 * rows[at]] !== keys[2 * others[at]] || keys[2 * rows[at] + 1] !== keys[2 * others[at] + 1])
                return false;
        return true;
    }
    sortedAt(rows) {
        const keys = keysAt(this.keys, rows);
        const order = (0,sort_keys/* sortKeys */.d)(keys);
        return Array.isArray(order) ? order : { keys, rows: order };
    }
    unsorted(spans) {
        const { text, keys, checks, checksum } = this.collected();
        return { text: text.pages, keys, rows: null, spans, checks, checksum, counting: this.isCounting() };
    }
    hash(bytes, firstRow, rows) {
        this.rows += rows;
        this.reserve(this.rows);
        const checks = this.keepsText ? this.checks.subarray(firstRow) : new Uint16Array(rows);
        this.checksum = (this.checksum + (0,id_keys/* hashPage */.az)(bytes, this.keys.subarray(2 * firstRow), checks)) | 0;
        this.nextNumber = countOn(bytes, this.nextNumber ?? firstNumber(bytes));
    }
}

// EXTERNAL MODULE: ./src/read/formats/list-cell.ts
var list_cell = __nccwpck_require__(7904);
// EXTERNAL MODULE: ./src/read/collect/label-cells.ts + 1 modules
var label_cells = __nccwpck_require__(9196);
// EXTERNAL MODULE: ./src/read/collect/label-lists.ts
var label_lists = __nccwpck_require__(4383);
;// CONCATENATED MODULE: ./src/read/collect/answer-column.ts
// Collects a column that may hold the truth or the predictions: as one label a row and, once a cell lists more or
// fewer, as lists too. Only the whole of the truth can say which of the two counts.





class AnswerBuilder {
    single = new column/* ColumnBuilder */.QW('labels', (cell) => this.unwrap(cell));
    lists;
    hasLists;
    plan;
    truth;
    /** `truth` is the builder of the truth, if that comes first. */
    constructor(plan, truth) {
        this.truth = truth;
        this.plan = plan;
        this.hasLists = plan.separator !== undefined;
    }
    add(cells, file) {
        const { separator, labelPattern } = this.plan;
        const before = this.single.finish();
        if (separator === undefined)
            this.single.add((0,label_cells/* matchLabels */.X)(cells, labelPattern, file));
        if (this.hasLists && before.kind === 'coded')
            this.lists ??= new label_lists/* LabelListsBuilder */.p(this.earlier(before), separator);
        this.lists?.add(cells, this.truth?.lists);
    }
    append(single, lists, size) {
        this.hasLists ||= lists !== undefined;
        if (this.hasLists)
            this.lists ??= new label_lists/* LabelListsBuilder */.p(this.single.finish(), this.plan.separator);
        this.lists?.append(lists ?? single);
        if (this.plan.separator === undefined)
            this.single.append(single, size);
    }
    finishLists(file) {
        const column = this.lists?.finish();
        if (column?.kind !== 'coded')
            return column;
        return { ...column, values: Array.from((0,label_cells/* matchLabels */.X)(column.values, this.plan.labelPattern, file), table/* cellText */.Ie) };
    }
    /** Without the values that only the current batch brought. */
    earlier({ values, codes }) {
        const used = codes.reduce((most, code) => Math.max(most, code + 1), 0);
        return { kind: 'coded', values: values.slice(0, used), codes };
    }
    /** A list of one is its item, and an empty list is no answer. */
    unwrap(cell) {
        const items = (0,list_cell/* listItems */.D)(cell);
        if (items === undefined)
            return cell;
        if (items.length === 1)
            return items[0];
        this.hasLists = true;
        return items.length === 0 ? '' : cell;
    }
}

// EXTERNAL MODULE: ./src/read/collect/score-list.ts
var score_list = __nccwpck_require__(4996);
// EXTERNAL MODULE: ./src/read/collect/weight-column.ts
var weight_column = __nccwpck_require__(7456);
// EXTERNAL MODULE: ./src/read/collect/where.ts
var where = __nccwpck_require__(9358);
;// CONCATENATED MODULE: ./src/read/collect/collector.ts
// Pools the tables of all shards into one set of columns.














function areAlike(cells, others) {
    const alike = new Uint8Array(cells.length);
    for (let row = 0; row < cells.length; row++)
        if (cells[row] === others[row])
            alike[row] = 1;
    return alike;
}
/** Names that stay apart when a header repeats one. */
function keysOf(names) {
    const seen = new Map();
    return names.map(collect_names/* squash */.iw).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`);
}
function finished(builders) {
    return new Map([...builders].map(([position, builder]) => [position, builder.finish()]));
}
class Collector {
    header;
    plan;
    columns = new Map();
    /** The columns that may be the truth or the predictions. */
    answers = new Map();
    scoreLists;
    ids;
    spans = [];
    files = [];
    /** The columns that are float32 in some shard. */
    singlePrecision = new Set();
    rows = 0;
    /** Before `where`. */
    rowsRead = 0;
    /** Null where the rows before are elsewhere, so that it cannot be told whether a last row is a total. */
    notes;
    wanted;
    /** The truth and the prediction, if a row in which they are written alike needs no name. */
    answerPair;
    /** The id, if it is one column that nothing else reads or filters. */
    bareId;
    shownPackers = [];
    constructor(header, plan, idText, notes) {
        this.notes = notes;
        this.ids = new IdsBuilder(idText !== 'none');
        const [truth = [], prediction = []] = [plan.truth, plan.prediction].map((tiers) => [...new Set(tiers.flat())]);
        if (idText === 'wrong' && plan.separator === undefined && truth.length === 1 && prediction.length === 1)
            this.answerPair = [truth[0], prediction[0]];
        this.header = header;
        this.plan = plan;
        this.scoreLists = plan.scoreLists.map((list) => new score_list/* ScoreListBuilder */.M(list));
        for (const position of new Set([...truth, ...prediction]))
            this.answers.set(position, new AnswerBuilder(plan, this.answers.get(truth[0])));
        for (const [position, { single }] of this.answers)
            this.columns.set(position, single);
        const expectations = [
            [[...plan.count, ...plan.slices.values(), ...[plan.repeat ?? []].flat()], 'labels'],
            [[...plan.classScores, ...plan.labelColumns.truth, ...plan.labelColumns.predicted], 'either'],
            [plan.scores, 'numbers'],
        ];
        for (const [positions, expected] of expectations) {
            for (const position of positions.filter((at) => !this.columns.has(at)))
                this.columns.set(position, new column/* ColumnBuilder */.QW(expected));
        }
        if (plan.weight !== undefined && !this.columns.has(plan.weight))
            this.columns.set(plan.weight, new weight_column/* WeightBuilder */.Q());
        for (const position of plan.shown.values())
            this.shownPackers.push([position, new TextPacker(true)]);
        const filters = plan.where.map(({ position }) => position);
        const lists = plan.scoreLists.map(({ position }) => position);
        this.wanted = [...new Set([...this.columns.keys(), ...lists, ...plan.id, ...plan.shown.values(), ...filters])];
        const isBare = plan.id.length === 1 && filters.length === 0;
        const others = [...this.columns.keys(), ...lists, ...plan.shown.values()];
        this.bareId = plan.id.find((position) => isBare && !others.includes(position));
    }
    /** Room that is never filled costs no memory, and spares the copies of growing into it. */
    reserve(rows) {
        for (const column of this.columns.values())
            column.reserve(rows);
        if (this.plan.id.length > 0)
            this.ids.reserve(rows);
    }
    /** With `goesOn`, these are more rows of the last table. */
    async add(table, goesOn, afterBatch) {
        const { plan } = this;
        const shard = goesOn ? this.files.length - 1 : this.files.push(table.name) - 1;
        const slotOf = new Map(this.wanted.map((position, slot) => [position, slot]));
        const conditions = plan.where.map((item) => ({ ...item, slot: slotOf.get(item.position) }));
        const positions = this.lineUp(table);
        const firstRow = this.spans.find((span) => span.shard === shard)?.firstRow ?? this.rows;
        for (const [position, slot] of slotOf)
            if (table.singlePrecision?.includes(positions[slot]))
                this.singlePrecision.add(position);
        for await (const unfiltered of table.batches(positions, positions[slotOf.get(this.bareId)])) {
            (0,limits/* checkLineCount */._m)(table.name, (this.rowsRead += unfiltered.cells[0].length));
            const { cells, lines } = (0,where/* filterBatch */.j)(unfiltered, conditions);
            const cellsAt = (position) => cells[slotOf.get(position)];
            if (unfiltered.mayBeTotal && cells[0].length > 0) {
                const place = `Line ${(0,prose/* whole */.WQ)((0,model_place/* lineOf */.c)(lines, 0))} of ${(0,prose/* quote */.hD)(table.name)}`;
                if (this.isTotal((position) => cellsAt(position)[0], firstRow, place))
                    continue;
            }
            for (const [position, column] of this.columns)
                (this.answers.get(position) ?? column).add(cellsAt(position), table.name);
            for (const builder of this.scoreLists)
                builder.add(cellsAt(builder.list.position));
            for (const [position, packer] of this.shownPackers)
                packer.add([cellsAt(position)]);
            const pair = this.answerPair;
            if (plan.id.length > 0)
                this.ids.packer.add(plan.id.map(cellsAt), pair && areAlike(cellsAt(pair[0]), cellsAt(pair[1])));
            this.spans.push({ firstRow: this.rows, shard, file: table.name, unit: table.unit, lines });
            this.rows += cells[0].length;
            this.refuseEarly(table.name);
            await afterBatch?.();
        }
    }
    collected() {
        const { rows, rowsRead, spans, files, singlePrecision } = this;
        return {
            ...{ rows, rowsRead, spans, files, singlePrecision },
            columns: finished(this.columns),
            lists: new Map([...this.answers].map(([position, { lists }]) => [position, lists?.finish()])),
            scoreLists: this.scoreLists.map(({ columns }) => finished(columns)),
            shown: this.shownPackers.map(([, packer]) => packer.finish()),
            ids: this.ids.collected(),
        };
    }
    /** Adds what another collector of the same plan has read. `linesBefore` is set if that went on with the last table. */
    append(part, linesBefore) {
        const { rows } = part;
        const firstShard = this.files.length - Number(linesBefore !== undefined);
        if (linesBefore === undefined)
            this.files.push(...part.files);
        for (const [position, column] of this.columns) {
            const [own, answers] = [part.columns.get(position), this.answers.get(position)];
            if (answers)
                answers.append(own, part.lists.get(position), rows);
            else
                column.append(own, rows);
        }
        for (const [at, { columns }] of this.scoreLists.entries())
            for (const [place, column] of columns)
                column.append(part.scoreLists[at].get(place), rows);
        for (const [at, [, packer]] of this.shownPackers.entries())
            packer.append(part.shown[at], rows);
        this.ids.append(part.ids);
        for (const position of part.singlePrecision)
            this.singlePrecision.add(position);
        const moved = (line) => line + (linesBefore ?? 0);
        for (const { firstRow, shard, lines, ...span } of part.spans) {
            const own = typeof lines === 'number' ? moved(lines) : lines.map(moved);
            this.spans.push({ ...span, firstRow: this.rows + firstRow, shard: firstShard + shard, lines: own });
        }
        this.rows += rows;
        (0,limits/* checkLineCount */._m)(this.files.at(-1), (this.rowsRead += part.rowsRead));
        this.refuseEarly(this.files.at(-1));
    }
    /** The truth decides, or else whatever the file has of the model's answers. */
    isTotal(cellAt, firstRow, place) {
        if (!this.notes)
            throw new errors/* UserError */.yo('bad-row', `${place} may be a total.`);
        const { truth, prediction } = this.plan;
        const readings = [...truth.flat(), ...(truth.flat().length > 0 ? [] : prediction.flat())].flatMap((position) => {
            const column = this.columns.get(position).finish();
            return column.kind === 'coded' ? [readClosingLabel(cellAt(position), column, firstRow)] : [];
        });
        if (readings.length === 0 || this.plan.separator !== undefined || readings.includes('data'))
            return false;
        if (readings.includes('unclear')) {
            throw new errors/* UserError */.yo('bad-row', `${place} starts like a total, and no other row has its label. Delete it if it is a total, or else move it up.`);
        }
        this.notes.push(`${place} is a total, and was left out.`);
        return true;
    }
    /** Where the first shard's columns are in this one. */
    lineUp({ name, columns }) {
        const { header } = this;
        const [ours, theirs] = [keysOf(header.names), keysOf(columns)];
        const positions = this.wanted.map((position) => {
            if (position >= header.names.length)
                return position - header.names.length + columns.length;
            return columns[position] === header.names[position] ? position : theirs.indexOf(ours[position]);
        });
        const lacking = this.wanted[positions.indexOf(-1)];
        const extra = columns.findIndex((column, position) => (0,collect_names/* hasKnownName */.LL)(column) && !ours.includes(theirs[position]));
        if (lacking === undefined && extra < 0)
            return positions;
        const shard = { ...header, file: name, names: columns };
        const difference = lacking === undefined
            ? `has a column ${(0,collect_header/* mention */.lE)(shard, extra)} that ${(0,prose/* quote */.hD)(header.file)} lacks`
            : `lacks the column ${(0,collect_header/* mention */.lE)(header, lacking)} that ${(0,prose/* quote */.hD)(header.file)} has`;
        throw (0,collect_header/* columnError */.fW)(shard, `it ${difference}. Shards need the same columns; name only the prediction files.`);
    }
    /** Stops a long read as soon as a limit is sure to be passed. */
    refuseEarly(file) {
        const { header, plan, columns } = this;
        const [truth, prediction] = [plan.truth.flat(), plan.prediction.flat()];
        const kindOf = (at) => (this.answers.get(at).lists?.finish() ?? columns.get(at)).kind;
        if (truth.length > 0 && truth.every((at) => kindOf(at) !== 'coded'))
            throw (0,limits/* tooManyClasses */.Kv)(file, (0,collect_header/* mention */.lE)(header, truth[0]));
        if (prediction.length > 0 && prediction.every((at) => kindOf(at) === 'text'))
            throw (0,limits/* tooManyClasses */.Kv)(file, (0,collect_header/* mention */.lE)(header, prediction[0]));
        for (const { lists } of this.answers.values())
            (0,limits/* checkListedLabels */.bD)(file, lists?.size ?? 0);
        const wide = [...plan.slices.values()].find((at) => columns.get(at).values.length > limits/* LIMITS */.b1.sliceValues);
        if (wide !== undefined)
            throw (0,limits/* tooManySlices */.rH)(file, (0,collect_header/* mention */.lE)(header, wide));
    }
}


/***/ }),

/***/ 3639:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   QW: () => (/* binding */ ColumnBuilder),
/* harmony export */   Sf: () => (/* binding */ ownCopy),
/* harmony export */   xy: () => (/* binding */ MOST_VALUES)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8862);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3950);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9559);
// Collects a column compactly before its role is known.




/** Leaves room for several spellings of each class. */
const MOST_VALUES = 2 * _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.classes;
/** Enough values to tell that a column without a role holds scores. A file can have thousands of those. */
const TELLING_VALUES = 32;
/** A file can have thousands of columns that only may hold labels, so those get few slots. */
const RECENT_SLOTS = { labels: 1 << 15, either: 1 << 6, numbers: 0 };
/** The row of an entry of `codes`. */
function rowOf({ starts }, entry) {
    return starts ? starts.findLastIndex((start) => start <= entry) : entry;
}
/** A copy, because a slice of a chunk would keep the whole chunk in memory. */
function ownCopy(text) {
    return Buffer.from(text).toString();
}
/** Whether most of the values that are not missing are numbers. */
function mostlyNumbers(values) {
    const present = values.filter((value) => !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(value));
    return present.filter((value) => !Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(value))).length * 2 > present.length;
}
function mostlyFractions(values) {
    return values.map(_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J).filter(_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .isFraction */ .fU).length * 2 > values.length;
}
function decode(values, codes) {
    const lookup = Float64Array.from(values, _numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J);
    const numbers = new Float64Array(codes.length);
    for (let row = 0; row < codes.length; row++)
        numbers[row] = lookup[codes[row]];
    return numbers;
}
/** Null for a column of text. */
function numbersIn(column) {
    if (column.kind !== 'coded')
        return column.kind === 'numbers' ? column.numbers : null;
    return mostlyNumbers(column.values) ? decode(column.values, column.codes) : null;
}
function parseInto(numbers, cells, from) {
    if (cells instanceof Float64Array || cells instanceof Float32Array)
        numbers.set(cells);
    else
        for (let at = from; at < cells.length; at++)
            numbers[at] = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(cells[at]);
}
/** A Map takes far longer to hash a fresh string. Its length and its end tell most labels apart. */
function roughHash(text) {
    let hash = text.length;
    for (let at = hash > 3 ? hash - 3 : 0; at < text.length; at++)
        hash = (hash << 7) + text.charCodeAt(at);
    return Math.imul(hash, 0x9e3779b1) >>> 16;
}
class ColumnBuilder {
    kind;
    values = [];
    codeOfCell = new Map();
    /** By `roughHash`, the code of the text that was last seen there. */
    recent;
    codes = new Uint16Array(0);
    numbers = new Float64Array(0);
    rows = 0;
    expected;
    unwrap;
    /** `unwrap` sees each distinct cell once. */
    constructor(expected, unwrap = (cell) => cell) {
        this.unwrap = unwrap;
        this.expected = expected;
        this.recent = new Uint16Array(RECENT_SLOTS[expected]);
        this.kind = expected === 'numbers' ? 'numbers' : 'coded';
    }
    add(cells) {
        const { rows } = this;
        let coded = 0;
        if (this.kind === 'coded') {
            this.codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.codes, rows + cells.length);
            coded = this.encodeInto(this.codes.subarray(rows), cells);
            if (coded < cells.length)
                this.giveUpCodes(rows + coded);
        }
        if (this.kind === 'numbers') {
            this.numbers = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.numbers, rows + cells.length);
            parseInto(this.numbers.subarray(rows), cells, coded);
        }
        this.rows += cells.length;
    }
    reserve(rows) {
        if (this.kind === 'coded')
            this.codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.codes, rows);
        if (this.kind === 'numbers')
            this.numbers = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.numbers, rows);
    }
    /** Adds the rows that another builder collected. */
    append(part, size) {
        const { rows } = this;
        if (this.kind === 'coded' && part.kind === 'coded') {
            const table = new Uint16Array(part.values.length);
            if (this.encodeInto(table, part.values, true) < table.length)
                this.giveUpCodes(rows);
            else {
                this.codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.codes, rows + size);
                (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUp */ .TE)(part.codes, table, this.codes.subarray(rows));
            }
        }
        else if (this.kind === 'coded')
            this.giveUpCodes(rows, part.kind);
        if (this.kind === 'numbers') {
            this.numbers = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.numbers, rows + size);
            if (part.kind === 'text')
                this.numbers.fill(NaN, rows, rows + size);
            else
                this.numbers.set(part.kind === 'numbers' ? part.numbers : decode(part.values, part.codes), rows);
        }
        this.rows += size;
    }
    finish() {
        const { kind, values, rows } = this;
        if (kind === 'coded')
            return { kind, values, codes: this.codes.subarray(0, rows) };
        return kind === 'numbers' ? { kind, numbers: this.numbers.subarray(0, rows) } : { kind };
    }
    /** Returns how many cells it took before the column proved to hold no labels. */
    encodeInto(codes, cells, areUnwrapped = false) {
        const { codeOfCell, recent, values } = this;
        let at = 0;
        for (; at < cells.length; at++) {
            const cell = cells[at];
            const slot = typeof cell === 'string' ? roughHash(cell) & (recent.length - 1) : 0;
            let code = recent[slot];
            if (typeof cell !== 'string' || code === values.length || cell !== values[code]) {
                code = recent[slot] = codeOfCell.get(cell) ?? this.learn(cell, areUnwrapped);
                if (code === MOST_VALUES || (code === TELLING_VALUES && this.turnsOutScores()))
                    break;
            }
            codes[at] = code;
        }
        return at;
    }
    turnsOutScores() {
        return this.expected === 'either' && this.values.length === TELLING_VALUES + 1 && mostlyFractions(this.values);
    }
    learn(cell, isUnwrapped) {
        const text = (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_2__/* .cellText */ .Ie)(isUnwrapped ? cell : this.unwrap(cell));
        let code = this.codeOfCell.get(text);
        if (code === undefined) {
            code = this.values.push(ownCopy(text)) - 1;
            this.codeOfCell.set(this.values[code], code);
        }
        if (typeof cell !== 'object' || cell === null)
            this.codeOfCell.set(cell, code);
        return code;
    }
    giveUpCodes(rows, kind = mostlyNumbers(this.values) ? 'numbers' : 'text') {
        this.kind = kind;
        if (this.kind === 'numbers')
            this.numbers = decode(this.values, this.codes.subarray(0, rows));
        this.codes = new Uint16Array(0);
        this.codeOfCell.clear();
    }
}


/***/ }),

/***/ 6416:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ isNone),
/* harmony export */   HK: () => (/* binding */ noSuchColumn),
/* harmony export */   Sh: () => (/* binding */ givenNames),
/* harmony export */   fW: () => (/* binding */ columnError),
/* harmony export */   kn: () => (/* binding */ findColumn),
/* harmony export */   lE: () => (/* binding */ mention),
/* harmony export */   m: () => (/* binding */ mentionAll),
/* harmony export */   uS: () => (/* binding */ columnName),
/* harmony export */   zs: () => (/* binding */ ambiguous)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2205);
// A table's column names, and how messages speak of them.



function isNone(given) {
    return given?.toLowerCase() === 'none';
}
/** The names that settings give to the columns of labels, scores, counts, weights, repeats and ids. */
function givenNames(settings) {
    const { truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, idColumn } = settings;
    return [truthColumn, predictionColumn, scoreColumn, countColumn, weightColumn, repeatColumn, ...idColumn].filter((name) => name !== undefined && !/^(#\d+|none)$/i.test(name));
}
/** What a setting would call the column. */
function columnName({ names, fromPath }, position) {
    if (position >= names.length)
        return fromPath[position - names.length];
    const name = names[position];
    return name === '' || names.indexOf(name) !== names.lastIndexOf(name) ? `#${position + 1}` : name;
}
/** A column in a message. A name that we neither know nor were given may be a cell of a file without a header. */
function mention(header, position) {
    const name = columnName(header, position);
    const isPublic = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isListedName */ .vY)(name) || header.given.some((given) => (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .squash */ .iw)(given) === (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .squash */ .iw)(name));
    return isPublic ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .sensitive */ .LS)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name), (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`#${position + 1}`));
}
function mentionAll(header, positions, most = 12) {
    return (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(positions.map((position, at) => (at < most ? mention(header, position) : '')), most);
}
function columnError(header, problem) {
    const columns = mentionAll(header, [...header.names.keys()], 40);
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unclear-columns', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(header.file)}: ${problem} Its columns are ${columns}.`);
}
function ambiguous(header, role, positions) {
    return columnError(header, `${mentionAll(header, positions)} fit the ${role} equally. Choose with \`${role}-column\`.`);
}
function noSuchColumn(header, setting, given) {
    return columnError(header, `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(given)}, but there is no such column.`);
}
/** Undefined if the setting names no column. */
function findColumn(header, setting, given) {
    if (header.fromPath.includes(given) && /^(where|slice-by|(id|repeat)-column|show-columns)$/.test(setting))
        return header.names.length + header.fromPath.indexOf(given);
    const [position, another] = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsCalled */ .nN)(given, header.names);
    if (another === undefined)
        return position;
    throw columnError(header, `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(given)}, which fits several columns. Give a position, such as \`#${another + 1}\`.`);
}


/***/ }),

/***/ 9196:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  X: () => (/* binding */ matchLabels),
  $: () => (/* binding */ soleItem)
});

;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/read/formats/list-cell.ts
var list_cell = __nccwpck_require__(7904);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
;// CONCATENATED MODULE: ./src/read/collect/label-cells.ts
// What a cell of the truth or the predictions says: the item of a list of one, and the part that `label-pattern` picks.






/** Kept between calls, because a new context is slow to make. */
const sandbox = {};
function soleItem(cell) {
    const items = (0,list_cell/* listItems */.D)(cell);
    return items?.length === 1 ? items[0] : cell;
}
function labelIn(cell, pattern) {
    const item = soleItem(cell);
    if ((typeof item === 'object' && !(item instanceof Uint8Array)) || (0,list_cell/* listItems */.D)(item))
        return cell;
    const groups = pattern.exec((0,table/* cellText */.Ie)(item).trim())?.slice(1) ?? [];
    return groups.find((group) => group !== undefined) ?? cell;
}
/** A pattern can backtrack for years on forty characters, so it is the time that is bounded, not the text. */
function matchLabels(cells, source, file) {
    if (source === undefined)
        return cells;
    const pattern = new RegExp(source);
    sandbox.match = () => Array.from(cells, (cell) => labelIn(cell, pattern));
    try {
        return (0,external_node_vm_namespaceObject.runInNewContext)('match()', sandbox, { timeout: limits/* LIMITS */.b1.patternSeconds * 1000 });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new errors/* UserError */.yo('past-limit', `\`label-pattern\` ran for over ${limits/* LIMITS */.b1.patternSeconds} seconds on some rows of ${(0,prose/* quote */.hD)(file)}. Simplify it: avoid a repeat inside a repeat, as in \`(a+)+\`, and a leading \`.*\`.`);
    }
    finally {
        sandbox.match = undefined;
    }
}


/***/ }),

/***/ 6029:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ planLabelColumns),
/* harmony export */   l: () => (/* binding */ labelColumnNames)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
/* harmony import */ var _header_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6416);


function labelColumnNames({ labelColumns }) {
    return labelColumns.flatMap((label) => [label, `${label}_true`, `${label}_pred`]);
}
function withSuffix(header, labels, suffix) {
    const found = labels.map((label) => (0,_header_js__WEBPACK_IMPORTED_MODULE_0__/* .findColumn */ .kn)(header, 'label-columns', label + suffix));
    if (found.every((position) => position === undefined))
        return undefined;
    const lacking = labels[found.indexOf(undefined)];
    if (lacking !== undefined)
        throw (0,_header_js__WEBPACK_IMPORTED_MODULE_0__/* .columnError */ .fW)(header, `\`label-columns\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(lacking)}, but there is no ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(lacking + suffix)}.`);
    if (new Set(found).size < found.length)
        throw (0,_header_js__WEBPACK_IMPORTED_MODULE_0__/* .columnError */ .fW)(header, '`label-columns` names one column twice.');
    return found;
}
function planLabelColumns(header, { labelColumns }, holds) {
    const named = (suffix) => withSuffix(header, labelColumns, suffix);
    if (holds === 'truth')
        return { truth: named('_true') ?? named('') ?? [], predicted: [] };
    const predicted = named('_pred');
    if (holds === 'predictions')
        return { truth: [], predicted: predicted ?? named('') ?? [] };
    // A column under the label's own name is whichever side has none with a suffix.
    return { truth: named('_true') ?? (predicted && named('')) ?? [], predicted: predicted ?? named('') ?? [] };
}


/***/ }),

/***/ 4383:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ LabelListsBuilder),
/* harmony export */   x: () => (/* binding */ labelsIn)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8862);
/* harmony import */ var _formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7904);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9559);
/* harmony import */ var _column_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3639);
// Collects a column whose cells each hold any number of labels.




const [OPEN, CLOSE] = ['['.charCodeAt(0), ']'.charCodeAt(0)];
/** The labels in one cell. */
function labelsIn(cell, separator) {
    const items = (0,_formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .listItems */ .D)(cell);
    if (items)
        return items;
    const text = (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell).trim();
    if (separator === undefined)
        return text === '' ? [] : [cell];
    // Spark and Java print a list without quotes.
    const joined = separator === ',' && /^\[.*\]$/s.test(text) ? text.slice(1, -1) : text;
    return joined.split(separator).filter((part) => part.trim() !== '');
}
class LabelListsBuilder {
    /** The items so far. */
    size = 0;
    values = [];
    codeOfItem = new Map();
    /** By the text between two commas of a written list. */
    codeOfPiece = new Map();
    codes = new Uint16Array(0);
    starts = new Uint32Array(1);
    rows = 0;
    lastCells = [];
    /** Our code for each of the truth's. */
    ofTruth = [];
    isOverfull = false;
    separator;
    /** `before` holds the earlier rows, of one label each. */
    constructor(before, separator) {
        this.separator = separator;
        this.append(before);
    }
    /** Adds the rows that another builder collected: as lists, or as one label each. */
    append(part) {
        if (part.kind !== 'coded')
            this.isOverfull = true;
        if (part.kind !== 'coded' || this.isOverfull)
            return;
        const { values, codes, starts = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .firstRows */ .C)(codes.length + 1) } = part;
        const { size, rows } = this;
        const table = values.map((value) => this.codeOf(value));
        this.codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.codes, size + codes.length);
        this.codes.set((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .recode */ .TJ)(codes, table), size);
        this.starts = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.starts, rows + starts.length);
        for (let row = 1; row < starts.length; row++)
            this.starts[rows + row] = size + starts[row];
        this.size += codes.length;
        this.rows += starts.length - 1;
    }
    /** `truth` has just taken the same rows. Most predictions are written as their truth is, and need no second look. */
    add(cells, truth) {
        const twin = truth?.rows === this.rows + cells.length ? truth : undefined;
        this.lastCells = cells;
        this.starts = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.starts, this.rows + cells.length + 1);
        for (let at = 0; at < cells.length && !this.isOverfull; at++) {
            const cell = cells[at];
            if (twin && cell === twin.lastCells[at])
                this.copyRow(twin);
            else if (typeof cell !== 'string' || !this.addKnownPieces(cell)) {
                this.size = this.starts[this.rows];
                for (const item of labelsIn(cell, this.separator))
                    this.push(this.codeOf(item));
            }
            this.starts[++this.rows] = this.size;
        }
    }
    finish() {
        const { values, codes, starts, size, rows } = this;
        if (this.isOverfull)
            return { kind: 'text' };
        return { kind: 'coded', values, codes: codes.subarray(0, size), starts: starts.subarray(0, rows + 1) };
    }
    copyRow({ starts, codes, values }) {
        for (let at = starts[this.rows]; at < starts[this.rows + 1]; at++)
            this.push((this.ofTruth[codes[at]] ??= this.codeOf(values[codes[at]])));
    }
    /** Parsing each list anew takes twenty times as long as looking up its pieces. False if one is no whole item. */
    addKnownPieces(text) {
        const isList = text.charCodeAt(0) === OPEN && text.charCodeAt(text.length - 1) === CLOSE;
        const mark = isList ? ',' : this.separator;
        if (mark === undefined)
            return false;
        const known = isList ? this.codeOfPiece : this.codeOfItem;
        const end = text.length - Number(isList);
        for (let from = Number(isList); from < end;) {
            const next = text.indexOf(mark, from);
            const piece = text.slice(from, next < 0 ? end : next);
            const code = known.get(piece) ?? (isList ? this.learnPiece(piece) : undefined);
            if (code === undefined)
                return false;
            this.push(code);
            from += piece.length + mark.length;
        }
        return true;
    }
    learnPiece(piece) {
        const items = (0,_formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .listItems */ .D)(`[${piece}]`);
        if (items?.length !== 1)
            return undefined;
        const code = this.codeOf(items[0]);
        this.codeOfPiece.set((0,_column_js__WEBPACK_IMPORTED_MODULE_2__/* .ownCopy */ .Sf)(piece), code);
        return code;
    }
    codeOf(item) {
        const known = this.codeOfItem.get(item);
        if (known !== undefined)
            return known;
        const text = (0,_column_js__WEBPACK_IMPORTED_MODULE_2__/* .ownCopy */ .Sf)((0,_formats_table_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(item));
        const code = this.codeOfItem.get(text) ?? this.values.push(text) - 1;
        this.isOverfull ||= code >= _column_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_VALUES */ .xy;
        this.codeOfItem.set(typeof item === 'object' || typeof item === 'string' ? text : item, code).set(text, code);
        return code;
    }
    push(code) {
        if (this.size === this.codes.length)
            this.codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .withRoom */ .Eo)(this.codes, this.size + 1024);
        this.codes[this.size++] = code;
    }
}


/***/ }),

/***/ 2205:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   D7: () => (/* binding */ tiersFor),
/* harmony export */   EM: () => (/* binding */ FILE_COLUMN),
/* harmony export */   LK: () => (/* binding */ classInName),
/* harmony export */   LL: () => (/* binding */ hasKnownName),
/* harmony export */   Mn: () => (/* binding */ splitScoreName),
/* harmony export */   e9: () => (/* binding */ findUnnamedIndex),
/* harmony export */   iw: () => (/* binding */ squash),
/* harmony export */   nN: () => (/* binding */ columnsCalled),
/* harmony export */   vY: () => (/* binding */ isListedName)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
// What columns are called. Names match whatever their case, spaces and punctuation.

/** The column that holds the name of each row's file. */
const FILE_COLUMN = '#file';
function squash(name) {
    const lower = name.normalize('NFKC').toLowerCase();
    // The pattern for all of Unicode is slow to compile, and few names need it.
    return lower.replace(/^[ -~]*$/.test(lower) ? /[^a-z\d]/g : /[^\p{L}\p{N}]/gu, '');
}
/** Lower case, with an underscore between words, so that `isTrue` ends in the word true and `untrue` does not. */
function words(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '_')
        .replace(/_$/, '');
}
function named(list) {
    const names = new Set(list.split(' ').map((name) => name.replaceAll('_', '')));
    return (squashed) => names.has(squashed);
}
function orPlural(test) {
    return (squashed, name) => test(squashed, name) || test(squashed.replace(/(?<=ss)es$|s$/, ''), name);
}
const strongTruth = orPlural(named('y_true truth true true_label true_class ground_truth gold gold_label actual actual_label actual_class expected obs y_test'));
const countName = named('count count_star cnt freq n f0');
/** For each role, its names in tiers. A later tier counts only when no column fits an earlier one. */
const TIERS = {
    truth: [
        (squashed, name) => strongTruth(squashed, name) || words(name).endsWith('_true'),
        orPlural(named('label target class y')),
    ],
    prediction: [
        orPlural(named('y_pred prediction pred predicted pred_label predicted_label predicted_class prediction_label pred_class predict y_hat')),
        (_, name) => /_pred(iction)?s?$/.test(words(name)),
    ],
    score: [
        orPlural(named('score y_score y_prob y_proba y_pred_proba prob proba probability predicted_probability prediction_score confidence')),
    ],
    id: [named('id row_id sample_id example_id uid idx index')],
    count: [(squashed, name) => countName(squashed, name) || /^count\s*\(.*\)$/i.test(name)],
    weight: [orPlural(named('sample_weight case_weight'))],
};
/** The positions of the columns whose names fit a role, best tier first. */
function tiersFor(role, header) {
    const squashed = header.map(squash);
    return TIERS[role].map((fits) => [...header.keys()].filter((at) => fits(squashed[at], header[at])));
}
const ALL_TESTS = Object.values(TIERS).flat();
function hasKnownName(name) {
    const squashed = squash(name);
    return ALL_TESTS.some((fits) => fits(squashed, name));
}
/** Unlike a pattern such as `*_true`, a name from the lists cannot be the text of a row. */
function isListedName(name) {
    const squashed = squash(name);
    return ALL_TESTS.some((fits) => fits(squashed, ''));
}
/** The index that pandas and R write first, which pandas also names when it reads it back or writes Parquet. */
function findUnnamedIndex(header) {
    if (header[0] === '' && header.some((name) => name !== ''))
        return 0;
    const position = header.findIndex((name) => /^(Unnamed: 0|__index_level_0__)$/.test(name));
    return position < 0 ? undefined : position;
}
/** The columns that a setting could mean: by exact name or dotted path, by position as `#3`, or by loose name. */
function columnsCalled(given, header) {
    const matching = (fits) => [...header.keys()].filter((at) => fits(header[at]));
    const exact = matching((name) => name === given);
    if (exact.length > 0 || given === FILE_COLUMN)
        return exact;
    const position = Number(/^#([1-9]\d*)$/.exec(given)?.[1]) - 1;
    if (position >= 0)
        return position < header.length ? [position] : [];
    return matching((name) => name !== '' && squash(name) === squash(given));
}
/** Longer text is no name, and would make the patterns slow. */
const LONGEST_NAME = 200;
const SCORE_WORD = '(?:probabilities|probability|proba|prob|score|pred)';
const AFFIXED = [
    new RegExp(`^((?:.*[_. ])?${SCORE_WORD}[_.: ]?)(.+)$`, 'i'),
    new RegExp(`^(.*(?:${SCORE_WORD}|\\bp))\\s*[([](.+)[)\\]]$`, 'i'),
    /^(p[_.]?)(.+)$/i,
];
/** The ways to read a column's name as a prefix and a class. */
function splitScoreName(name) {
    const splits = (name.length > LONGEST_NAME ? [] : AFFIXED)
        .map((pattern) => pattern.exec(name))
        .filter((match) => match !== null);
    return [{ prefix: '', label: name }, ...splits.map(([, prefix, label]) => ({ prefix: prefix, label: label }))];
}
/** Finds the class that a score column is named after. Punctuation is ignored only where no two classes then blur. */
function classInName(labels, caseSensitive) {
    const exactly = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, caseSensitive);
    const loose = new Map();
    labels.forEach((label, code) => loose.set(squash(label), loose.has(squash(label)) ? undefined : code));
    const loosely = (label) => {
        const code = caseSensitive ? undefined : loose.get(squash(label));
        return code !== undefined && /\p{L}/u.test(label) ? code : undefined;
    };
    return (name) => {
        for (const find of [exactly, loosely]) {
            for (const { prefix, label } of splitScoreName(name)) {
                const code = label === '' ? undefined : find(label);
                if (code !== undefined)
                    return { code, prefix };
            }
        }
        return undefined;
    };
}


/***/ }),

/***/ 2561:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  e1: () => (/* binding */ asText),
  I$: () => (/* binding */ noRowsIn),
  lt: () => (/* binding */ openInput),
  VH: () => (/* binding */ preview),
  Yz: () => (/* binding */ previewCells),
  tI: () => (/* binding */ tablesOf)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/read/formats/index.ts + 7 modules
var formats = __nccwpck_require__(9491);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __nccwpck_require__(4414);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/collect/header.ts
var header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/read/collect/label-cells.ts + 1 modules
var label_cells = __nccwpck_require__(9196);
// EXTERNAL MODULE: ./src/read/collect/label-columns.ts
var label_columns = __nccwpck_require__(6029);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
;// CONCATENATED MODULE: ./src/read/collect/path-columns.ts
// Columns that come from where a file lies: `#file`, and a folder's `key=value`. They follow the table's own.



const HIVE_NULL = '__HIVE_DEFAULT_PARTITION__';
/** Writers escape marks such as `/` as `%2F`. A stray `%` is itself. */
function unescaped(text) {
    return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}
function folderValue(file, column) {
    const pairs = file
        .split(/[/\\]/)
        .slice(0, -1)
        .map((folder) => /^([^=]+)=(.*)$/.exec(folder))
        .filter((pair) => pair !== null);
    const at = (0,collect_names/* columnsCalled */.nN)(column, pairs.map(([, key]) => unescaped(key))).at(-1);
    if (at === undefined || column.startsWith('#'))
        return undefined;
    return pairs[at][2] === HIVE_NULL ? '' : unescaped(pairs[at][2]);
}
/** Without the folder or archive that all the files share, so that a baseline in another place has the same names. */
function fileValue(name, files) {
    const first = files[0].name;
    if (files.length === 1 && name !== first)
        return name.slice(first.length + 1);
    const folders = [...first.matchAll(/[/\\]/g)].map(({ index }) => first.slice(0, index + 1));
    const shared = folders.findLast((folder) => files.every((file) => file.name.startsWith(folder))) ?? '';
    return name.slice(shared.length).replaceAll('\\', '/');
}
/** Those of the names in the settings that the table lacks and its path has. */
function pathColumnsOf({ name, columns }, given) {
    return [...new Set(given)].filter((column) => (0,collect_names/* columnsCalled */.nN)(column, columns).length === 0 &&
        (column === collect_names/* FILE_COLUMN */.EM || folderValue(name, column) !== undefined));
}
function withPathColumns(table, names, files) {
    if (names.length === 0)
        return table;
    const width = table.columns.length;
    const values = names.map((name) => {
        const value = name === collect_names/* FILE_COLUMN */.EM ? fileValue(table.name, files) : folderValue(table.name, name);
        if (value !== undefined)
            return value;
        throw new errors/* UserError */.yo('unclear-columns', `${(0,prose/* quote */.hD)(table.name)} is in no folder named ${(0,prose/* quote */.hD)(`${name}=…`)}, as the files before it are. Move it, or name only the others.`);
    });
    const own = (wanted) => {
        const positions = wanted.filter((position) => position < width);
        return positions.length > 0 ? positions : [0];
    };
    const filled = (wanted, batch) => {
        let next = 0;
        const repeated = (value) => new Array(batch.cells[0].length).fill(value);
        return { ...batch, cells: wanted.map((at) => (at < width ? batch.cells[next++] : repeated(values[at - width]))) };
    };
    const widened = (rows) => ({
        ...rows,
        async *batches(wanted, id) {
            for await (const batch of rows.batches(own(wanted), id))
                yield filled(wanted, batch);
        },
    });
    const { range: rangeOf } = table;
    return {
        ...widened(table),
        preview: async (wanted) => filled(wanted, await table.preview(own(wanted))),
        range: rangeOf && ((range) => widened(rangeOf(range))),
    };
}

// EXTERNAL MODULE: ./src/read/collect/where.ts
var collect_where = __nccwpck_require__(9358);
;// CONCATENATED MODULE: ./src/read/collect/open-input.ts
// Opens an input as far as its first rows, from which it is decided what else to read.











const PREVIEW_ROWS = 1000;
function formatOptions(settings, notes) {
    const given = new Set([...(0,header/* givenNames */.Sh)(settings), ...settings.labelColumns].filter((name) => name !== collect_names/* FILE_COLUMN */.EM).map(collect_names/* squash */.iw));
    const answerNames = [settings.truthColumn, settings.predictionColumn, settings.scoreColumn].filter((name) => name !== undefined);
    const { sliceBy, showColumns, where } = settings;
    return {
        picksByPosition: settings.truthColumn?.startsWith('#') === true,
        hasEmptyAnswers: settings.labelSeparator !== undefined && !(0,header/* isNone */.$I)(settings.labelSeparator),
        notes,
        answerNames,
        settingNames: [...(0,header/* givenNames */.Sh)(settings), ...sliceBy, ...showColumns, ...where.map(({ column }) => column)],
        lastPosition: Math.max(0, ...answerNames.map((name) => Number(/^#(\d+)$/.exec(name)?.[1] ?? 0))),
        givenNames: (0,header/* givenNames */.Sh)(settings),
        isKnownName: (name) => name.length < collect_names/* LONGEST_NAME */.B6 && ((0,collect_names/* hasKnownName */.LL)(name) || (name !== '' && given.has((0,collect_names/* squash */.iw)(name)))),
    };
}
function noRowsIn(files) {
    const names = files.map(({ name }) => name);
    return `There are no rows in ${(0,prose/* quoteAll */._R)(names, 5)}.`;
}
async function* tablesWithRows(file, format) {
    for await (const table of (0,formats/* tablesIn */.N)((0,source/* sourceOf */.vz)(file), format))
        if (!table.isEmpty)
            yield table;
}
async function* widened(tables, input, header) {
    for await (const table of tables)
        yield withPathColumns(table, header.fromPath, input.files);
}
/** The tables with rows in one of the input's files. What is noted of them goes into `notes`. */
function tablesOf({ input, settings, header }, file, notes) {
    return widened(tablesWithRows(input.files[file], formatOptions(settings, notes)), input, header);
}
/** `#file` is the file of the predictions, so a truth file has none. */
async function openInput(input, settings, isTruthFile = false) {
    const notes = [...input.notes];
    const format = formatOptions(settings, notes);
    const mayBeInPath = format.settingNames.filter((name) => !format.answerNames.includes(name) && !(isTruthFile && name === collect_names/* FILE_COLUMN */.EM));
    for (const [firstFile, file] of input.files.entries()) {
        const tables = tablesWithRows(file, format);
        const { value: table } = await tables.next();
        if (!table)
            continue;
        const given = [...format.settingNames, ...(0,label_columns/* labelColumnNames */.l)(settings)];
        const header = { file: table.name, names: table.columns, fromPath: pathColumnsOf(table, mayBeInPath), given };
        const first = withPathColumns(table, header.fromPath, input.files);
        const later = widened(tables, input, header);
        return { input, settings, notes, header, firstFile, first, later, close: () => tables.return() };
    }
    throw new errors/* UserError */.yo('no-rows', `${noRowsIn(input.files)} Check the step that writes the predictions.`);
}
/** The cells of some columns in the first rows that `where` keeps. */
async function previewCells({ first }, { where }, positions) {
    if (positions.length === 0)
        return [];
    const { cells, lines } = await first.preview([...where.map(({ position }) => position), ...positions]);
    const leading = cells.map((column) => Array.from({ length: Math.min(column.length, PREVIEW_ROWS) }, (_, row) => column[row]));
    const conditions = where.map((item, slot) => ({ ...item, slot }));
    return (0,collect_where/* filterBatch */.j)({ cells: leading, lines }, conditions).cells.slice(where.length);
}
function asText(cells) {
    return Array.from(cells, (cell) => (0,table/* cellText */.Ie)((0,label_cells/* soleItem */.$)(cell)).trim());
}
async function preview(opened, plan, positions) {
    return (await previewCells(opened, plan, positions)).map(asText);
}


/***/ }),

/***/ 9489:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ splitRepeats),
/* harmony export */   N5: () => (/* binding */ lineUpByIds),
/* harmony export */   Yz: () => (/* binding */ requireSameSizes),
/* harmony export */   rR: () => (/* binding */ SAME_ROWS)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3123);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8862);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5864);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5826);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3844);
/* harmony import */ var _header_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6416);
/* harmony import */ var _model_place_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1818);
// Splits a table that stacks several runs, and lines their rows up with those of the first.








const SAME_ROWS = 'Every repeat must predict the same rows. If these are folds, use `slice-by` instead.';
/** The rows of each repeat, in the file's order. Null for fewer than two repeats. */
function splitRepeats(collector) {
    const { header, plan } = collector;
    if (plan.repeat === undefined)
        return null;
    const column = collector.columns.get(plan.repeat).finish();
    const title = (0,_header_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(header, plan.repeat);
    const spelled = column.kind === 'coded' ? (0,_spelling_js__WEBPACK_IMPORTED_MODULE_3__/* .spellColumn */ .v)(column.values) : [];
    const names = [...new Set(spelled)];
    if (column.kind !== 'coded' || names.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.repeats) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(header.file)}: column ${title} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .whole */ .WQ)(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.repeats)} repeats. Set \`repeat-column\` to the column that names each run.`);
    }
    const codes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__/* .recode */ .TJ)(column.codes, spelled.map((name) => names.indexOf(name)));
    const repeats = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsByCode */ .Mb)(codes, names.length);
    if (names.includes('')) {
        const place = (0,_model_place_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$)(collector, repeats[names.indexOf('')][0]);
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-row', `${place}: the repeat in ${title} is missing. Fill it in.`);
    }
    return repeats.length > 1 ? repeats : null;
}
function requireSameSizes(collector, repeats) {
    const first = repeats[0];
    const other = repeats.find(({ length }) => length !== first.length);
    if (!other)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('rows-differ', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$)(collector, other[0])}: the repeat that starts here has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(other.length, 'row')}, but the first has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .whole */ .WQ)(first.length)}. ${SAME_ROWS}`);
}
/** A repeat's rows in the order of the first's, or one of its rows whose id the first lacks. */
function lineUpByIds(first, own, rows) {
    if ((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__/* .areEqual */ .t7)(first.keys, own.keys)) {
        const lined = new Uint32Array(rows.length);
        for (let key = 0; key < rows.length; key++)
            lined[first.rows[key]] = rows[own.rows[key]];
        return lined;
    }
    const isShared = new Uint8Array(rows.length);
    (0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .matchKeys */ .qL)(own.keys, first.keys, (key) => (isShared[key] = 1));
    return rows[own.rows[isShared.indexOf(0)]];
}


/***/ }),

/***/ 4996:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ ScoreListBuilder),
/* harmony export */   l: () => (/* binding */ scoreListWidth)
/* harmony export */ });
/* harmony import */ var _formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7904);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3950);
/* harmony import */ var _column_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3639);
// A column whose cells each list a score for every class.




/** The length of the lists, if the first cells are lists of numbers. Whole numbers alone may be labels. */
function scoreListWidth(cells, needsFraction) {
    const first = (0,_formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .listItems */ .D)(cells.find((cell) => cell !== null && cell !== undefined && !(typeof cell === 'string' && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .meansMissing */ .rM)(cell))));
    if (!first?.some((item) => !Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(item))) || first.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.classes)
        return undefined;
    const hasFraction = (cell) => (0,_formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .listItems */ .D)(cell)?.map(_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J).some(_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isFraction */ .fU) === true;
    return !needsFraction || (first.length > 1 && cells.some(hasFraction)) ? first.length : undefined;
}
class ScoreListBuilder {
    list;
    /** By place in the list. */
    columns;
    constructor(list) {
        this.list = list;
        this.columns = new Map(list.kept.map((place) => [place, new _column_js__WEBPACK_IMPORTED_MODULE_3__/* .ColumnBuilder */ .QW('numbers')]));
    }
    /** A cell that is no list of the right length has no scores. */
    add(cells) {
        const lists = Array.from(cells, _formats_list_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .listItems */ .D).map((items) => (items?.length === this.list.width ? items : []));
        for (const [place, column] of this.columns)
            column.add(lists.map((items) => items[place]));
    }
}


/***/ }),

/***/ 7341:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ sharesOf),
/* harmony export */   Do: () => (/* binding */ ShareReader),
/* harmony export */   N_: () => (/* binding */ roomFor)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5826);
/* harmony import */ var _collector_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3734);
/* harmony import */ var _open_input_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2561);
// The work of reading one input, cut into shares that any thread can take: a range of a large file, or a whole shard.
// A share that fails in any way is only a hint. Its file is then read on from there in one piece, where a quoted line
// break misleads nothing and an error has its true line.




/** Large enough that opening and joining a share cost little, and small enough that all threads end together. */
const BYTES_A_SHARE = 1 << 21;
function sharesOf({ input, firstFile, first }) {
    return input.files.flatMap(({ size }, file) => {
        const count = file < firstFile ? 0 : first.range ? Math.max(1, Math.floor(size / BYTES_A_SHARE)) : 1;
        return Array.from({ length: count }, (_, index) => ({ file, index, count }));
    });
}
/** Enough for about so many rows. */
function roomFor(rows) {
    return Math.min(Math.ceil(1.2 * rows), _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.lines / 4);
}
/** Takes shares from the board and reads them. */
class ShareReader {
    job;
    lastRows = 0;
    open;
    constructor(job) {
        this.job = job;
    }
    /** Undefined once none is left. */
    async next() {
        const { board, shares } = this.job;
        const share = Atomics.add(board, 0, 1);
        if (share >= shares.length)
            return undefined;
        const { file, index } = shares[share];
        try {
            const failedAt = Atomics.load(board, 1 + file);
            return { share, read: failedAt > 0 && failedAt <= index ? null : await this.read(shares[share]) };
        }
        catch (error) {
            if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
                throw error;
            Atomics.store(board, 1 + file, index + 1);
            await this.close();
            return { share, read: null };
        }
    }
    async close() {
        await this.open?.tables.return();
        this.open = undefined;
    }
    async read({ file, index, count }) {
        const { header, plan, idText } = this.job;
        if (this.open?.file !== file) {
            await this.close();
            const notes = [];
            const tables = (0,_open_input_js__WEBPACK_IMPORTED_MODULE_3__/* .tablesOf */ .tI)(this.job, file, notes);
            this.open = { file, tables, notes, first: (await tables.next()).value ?? undefined };
        }
        const { tables, first, notes } = this.open;
        const collector = new _collector_js__WEBPACK_IMPORTED_MODULE_2__/* .Collector */ .g(header, plan, idText, null);
        const range = count > 1 ? first?.range?.({ from: index, to: index + 1, count, linesBefore: 0 }) : undefined;
        if (!first || (!range && index > 0))
            return { collected: null, lines: 0, notes: [] };
        collector.reserve(roomFor(this.lastRows));
        await collector.add({ ...first, batches: (range ?? first).batches }, false);
        if (!range)
            for await (const table of tables)
                await collector.add(table, false);
        this.lastRows = collector.rows;
        return { collected: collector.collected(), lines: range?.lines() ?? 0, notes: index === 0 ? notes : [] };
    }
}


/***/ }),

/***/ 7456:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ WeightBuilder),
/* harmony export */   Y: () => (/* binding */ doubtfulRow)
/* harmony export */ });
/* harmony import */ var _column_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3639);

const MAY_BE_THOUSANDS = /^\s*[1-9]\d{0,2},\d{3}\s*$/;
class WeightBuilder extends _column_js__WEBPACK_IMPORTED_MODULE_0__/* .ColumnBuilder */ .QW {
    seen = 0;
    firstDoubtful;
    hasDecimalComma = false;
    constructor() {
        super('numbers');
    }
    add(cells) {
        for (let at = 0; at < cells.length && !this.hasDecimalComma; at++) {
            const cell = cells[at];
            if (typeof cell !== 'string' || !cell.includes(','))
                continue;
            if (MAY_BE_THOUSANDS.test(cell))
                this.firstDoubtful ??= this.seen + at;
            else
                this.hasDecimalComma = true;
        }
        this.seen += cells.length;
        super.add(cells);
    }
    append(part, size) {
        const { firstDoubtful, hasDecimalComma = false } = (part.kind === 'numbers' && part.commas) || {};
        if (firstDoubtful !== undefined)
            this.firstDoubtful ??= this.seen + firstDoubtful;
        this.hasDecimalComma ||= hasDecimalComma;
        this.seen += size;
        super.append(part, size);
    }
    finish() {
        const [column, { firstDoubtful, hasDecimalComma }] = [super.finish(), this];
        return column.kind === 'numbers' ? { ...column, commas: { firstDoubtful, hasDecimalComma } } : column;
    }
}
/** The first row with a cell such as `1,200`, which is no number unless another cell shows that commas are decimal. */
function doubtfulRow(column) {
    return column.kind === 'numbers' && !column.commas?.hasDecimalComma ? column.commas?.firstDoubtful : undefined;
}


/***/ }),

/***/ 9358:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ filterBatch)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8862);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _model_place_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1818);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9559);




/** Keeps the rows that meet every condition. Several `=` on one column allow any of their values. */
function filterBatch(batch, conditions) {
    if (conditions.length === 0)
        return batch;
    const tests = [...new Set(conditions.map(({ slot }) => slot))].map((slot) => {
        const values = (equals) => conditions
            .filter((item) => item.slot === slot && item.equals === equals)
            .map(({ value }) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .looseSpelling */ .B5)(value));
        const [allowed, refused] = [values(true), values(false)];
        const verdicts = new Map();
        return (row) => {
            const cell = batch.cells[slot][row];
            if (!verdicts.has(cell)) {
                const value = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .looseSpelling */ .B5)((0,_formats_table_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell));
                verdicts.set(cell, (allowed.length === 0 || allowed.includes(value)) && !refused.includes(value));
            }
            return verdicts.get(cell);
        };
    });
    const kept = Array.from((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWhere */ .Hu)(batch.cells[0].length, (row) => tests.every((passes) => passes(row))));
    return {
        cells: batch.cells.map((cells) => kept.map((row) => cells[row])),
        lines: kept.map((row) => (0,_model_place_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .c)(batch.lines, row)),
    };
}


/***/ }),

/***/ 1119:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Ce: () => (/* binding */ dataFilesAmong),
/* harmony export */   lY: () => (/* binding */ findFiles),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* unused harmony export inNaturalOrder */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5864);
/* harmony import */ var _formats_unread_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1888);





const DATA_FILE = /^[^.]*$|\.(csv|tsv|tab|psv|txt|dat|jsonl?|ndjson|parquet|pq|gz|zip|snapshot)$/i;
/** Beside other data files, these are more often embeddings or a copy for people than shards. */
const SIDE_FILE = /\.(np[yz]|xls[xm])$/i;
function sizeOf({ files }) {
    return files.reduce((sum, { size }) => sum + size, 0);
}
/** Spark's _SUCCESS and .crc files, __MACOSX, .DS_Store and the like. */
function isBookkeeping(relative) {
    return /(^|\/)([._](?![./])|~\$)|\.crc$/.test(relative);
}
/** So that part-2 comes before part-10, on every machine. */
function inNaturalOrder(names) {
    const key = (name) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
    return names.toSorted((a, b) => (key(a) + a < key(b) + b ? -1 : 1));
}
/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
function dataFilesAmong(contents, container, notes) {
    const visible = inNaturalOrder(contents.filter((name) => !isBookkeeping(name)));
    // Where only formats that are not read are there, opening one names it.
    const kinds = [
        (name) => DATA_FILE.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.basename(name)),
        (name) => SIDE_FILE.test(name),
        _formats_unread_js__WEBPACK_IMPORTED_MODULE_3__/* .isNamedLikeUnread */ .uh,
    ];
    const isData = kinds.find((fits) => visible.some(fits)) ?? kinds[0];
    const others = visible.filter((name) => !isData(name));
    if (others.length > 0)
        notes.push(`Passed over in ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(container)}, as no data files: ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(others, 5)}.`);
    return visible.filter(isData);
}
function withSlashes(name) {
    return name.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/');
}
async function expand(pattern, root, notes) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, pattern);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
        const contents = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target, { recursive: true, encoding: 'utf8' })
            .filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(target, name)).isFile())
            .map(withSlashes);
        return dataFilesAmong(contents, pattern, notes).map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.join(withSlashes(pattern), name));
    }
    if (stats)
        return [pattern];
    const { glob } = await Promise.all(/* import() */[__nccwpck_require__.e(6), __nccwpck_require__.e(382)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3382));
    const options = { cwd: root, onlyFiles: false, expandDirectories: false, absolute: node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(pattern) };
    const matches = (await glob(withSlashes(pattern), options)).filter((name) => !name.endsWith('/_SUCCESS'));
    const expanded = await Promise.all(inNaturalOrder(matches).map((name) => expand(name, root, notes)));
    return expanded.flat();
}
function describe(name, root) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root.path, name);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    return {
        name: root.prefix + name,
        path: file,
        size: stats.size,
        content: stats.isFIFO() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file) : undefined,
    };
}
/** The files that paths, globs and folders stand for, each once. Every pattern must find something. */
async function findFiles(setting, patterns, roots = [{ path: '.', prefix: '' }]) {
    if (patterns.length === 0)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('bad-setting', `\`${setting}\` is not set. Name a file, such as \`predictions.csv\`.`);
    const files = new Map();
    const notes = [];
    for (const pattern of patterns) {
        try {
            const found = await Promise.all(roots.map(async (root) => (await expand(pattern, root.path, notes)).map((name) => describe(name, root))));
            if (found.flat().length === 0)
                throw new Error('no data file is there');
            for (const file of found.flat())
                files.set(file.path, file);
        }
        catch (error) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('no-file', `\`${setting}\` names ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(pattern)}, but ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the path, and that the step which writes it ran.`);
        }
    }
    return { files: [...files.values()], notes };
}


/***/ }),

/***/ 7129:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ byteCellsOf),
/* harmony export */   u: () => (/* binding */ ByteCells)
/* harmony export */ });
/* harmony import */ var _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(967);
// Ids as the bytes that they are kept in, which spares a string and an object for each.

/** Cells of trimmed UTF-8, none of them empty, that each end in END_OF_CELL. */
class ByteCells {
    length;
    all;
    /** Where each cell starts, and where the last ends. */
    starts;
    constructor(all, starts) {
        [this.all, this.starts, this.length] = [all, starts, starts.length - 1];
    }
    slice(from, to = this.length) {
        return new ByteCells(this.all, this.starts.subarray(from, to + 1));
    }
    bytes() {
        return this.all.subarray(this.starts[0], this.starts[this.length]);
    }
}
const [SPACE, LAST_ASCII] = [32, 127];
/** From texts that each follow their length in four bytes. Undefined unless there are `count`, all short and plain ASCII. */
function byteCellsOf(values, count) {
    if (5 * count > values.length)
        return undefined;
    const [all, starts] = [new Uint8Array(values.length - 3 * count), new Uint32Array(count + 1)];
    let [at, size, seen] = [0, 0, 0];
    for (let cell = 0; cell < count; starts[++cell] = size) {
        const end = at + 4 + values[at];
        const isShort = (values[at + 1] | values[at + 2] | values[at + 3]) === 0;
        if (!(isShort && end <= values.length && values[at + 4] > SPACE && values[end - 1] > SPACE))
            return undefined;
        for (at += 4; at < end; at++)
            seen |= all[size++] = values[at];
        all[size++] = _columns_packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .END_OF_CELL */ .lP;
    }
    return at === values.length && seen <= LAST_ASCII ? new ByteCells(all, starts) : undefined;
}


/***/ }),

/***/ 9491:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  s: () => (/* binding */ ZIP_SIGNATURES),
  N: () => (/* binding */ tablesIn)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __nccwpck_require__(7374);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var formats_source = __nccwpck_require__(4414);
// EXTERNAL MODULE: ./src/model/place.ts
var model_place = __nccwpck_require__(1818);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var formats_table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __nccwpck_require__(3950);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __nccwpck_require__(8728);
var papaparse_default = /*#__PURE__*/__nccwpck_require__.n(papaparse);
;// CONCATENATED MODULE: ./src/read/formats/csv-parser.ts

/** Stands in for the separator of columns that any run of spaces parts. There a lone quote is a word like any other. */
const SPACES = 'spaces';
function wordsOf(line) {
    return line
        .trim()
        .split(/[ \t]+/)
        .map((word) => word.replace(/^"(.+)"$/, '$1'));
}
/** `preview` is the most rows to parse, where zero is all. */
function parserFor(separator, preview = 0) {
    const cutting = separator === SPACES ? { delimiter: '\0', quoteChar: '\0' } : { delimiter: separator };
    // Papa's "fast mode" splits every line, and takes nearly twice as long as its scanner.
    const parser = new (papaparse_default()).Parser({ ...cutting, newline: '\n', preview, fastMode: false });
    return (text, isPartial) => {
        const result = parser.parse(text, 0, isPartial);
        return separator === SPACES ? { ...result, data: result.data.map(([line]) => wordsOf(line)) } : result;
    };
}

// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __nccwpck_require__(5896);
;// CONCATENATED MODULE: ./src/read/formats/csv-header.ts
// Finds the separator and the header from the first rows of a file.






const SAMPLE_ROWS = 200;
const SEPARATORS = [',', '\t', ';', '|'];
/** Stands in for the separator of a file with one column. Text never holds it. */
const NO_SEPARATOR = '\0';
const BOOLEAN = /^(true|false|y|n)$/i;
function isBlank(row) {
    return row.every((cell) => cell.trim() === '');
}
function isComment(row) {
    return /^#(\s|$)/.test(row[0]);
}
function sameCells(row, other) {
    const plain = (cell) => cell.trim().replaceAll('"', '');
    return row.length === other.length && row.every((cell, at) => plain(cell) === plain(other[at]));
}
/** A spreadsheet pads a title with empty cells. */
function isTitle(row) {
    return isComment(row) || (row[0] !== '' && isBlank(row.slice(1)));
}
/** The cells in a column of some rows that are the same label as `cell`, or booleans like it. */
function countAlike(cell, rows, column) {
    const [label, cells] = [cell.trim(), rows.map((row) => row[column]?.trim() ?? '')];
    return cells.filter(BOOLEAN.test(label) ? (other) => BOOLEAN.test(other) : (other) => other === label).length;
}
/** A word such as `True` or `label` is no name where its column holds such values. */
function namesIn(row, rows, options) {
    if (row.length < 2 || !row.some(options.isKnownName))
        return 0;
    const others = rows.filter((other) => other.length === row.length && !sameCells(other, row));
    const isValue = (cell, column) => countAlike(cell, others, column) * 2 >= Math.max(1, others.length);
    return (0,formats_table/* countKnownNames */.TP)(row.filter((cell, column) => options.isKnownName(cell) && !isValue(cell, column)), options);
}
/** Whether a row's cells are of the kind that the columns hold in the other rows. */
function looksLikeData(row, others) {
    const fits = (cell, column) => {
        const [label, isNumber] = [(0,labels/* looseSpelling */.B5)(cell), Number.isFinite((0,numbers/* parseNumber */.$J)(cell))];
        const isLike = (other = '') => (0,labels/* looseSpelling */.B5)(other) === label || (isNumber && Number.isFinite((0,numbers/* parseNumber */.$J)(other)));
        return label !== '' && (others.some((other) => isLike(other[column])) || countAlike(cell, others, column) > 0);
    };
    return row.length === others[0]?.length && row.filter(fits).length >= Math.min(2, row.length - 1);
}
/** A row for each line. A cell that spans lines leaves the later ones blank, unless its quote is a stray one in a title. */
function rowsIn(lines, separator) {
    const parse = parserFor(separator, 1);
    const rows = [];
    for (let rest = lines.join('\n'); rows.length < lines.length;) {
        const { data, errors } = parse(rest, false);
        const row = (errors.length > 0 ? parse(lines[rows.length], false).data : data)[0] ?? [''];
        const spanned = lines.slice(rows.length, rows.length + 1 + (0,formats_text/* countLines */.lt)(row.join('')));
        rows.push(...spanned.map((_, at) => (at === 0 ? row : [''])));
        rest = rest.slice(spanned.join('\n').length + 1);
    }
    return rows;
}
function readWith(separator, lines, options) {
    const rows = rowsIn(lines, separator);
    const hasNames = (least) => (row, at) => {
        if (namesIn(row, rows, options) < least)
            return false;
        const alike = (other) => other.length === row.length && !isBlank(other) && !isTitle(other);
        if (!rows.slice(0, at).some(alike))
            return true;
        // Below a row that could head the table, one known word is text, and a row with labels in it is data.
        return (least > 1 &&
            !looksLikeData(row, rows.filter((other) => alike(other) && !sameCells(other, row))));
    };
    // A title may hold one known word, so a row with two is preferred.
    let header = rows.findIndex(hasNames(2));
    if (header < 0)
        header = rows.findIndex((row, at) => !isTitle(row) && hasNames(1)(row, at));
    if (header >= 0)
        return { separator, rows, header, knownNames: namesIn(rows[header], rows, options) };
    const first = rows.findIndex((row) => !isBlank(row) && !isComment(row));
    return { separator, rows, header: Math.max(0, first), knownNames: 0 };
}
function rowsBelow({ rows, header }) {
    return rows.slice(header + 1).filter((row) => !isBlank(row));
}
function isTable(reading) {
    const width = reading.rows[reading.header].length;
    const below = rowsBelow(reading);
    const fitting = below.filter((row) => row.length === width).length;
    return width > 1 && (fitting * 2 >= below.length || (reading.knownNames > 0 && reading.header === 0));
}
/** One label a line needs no header, and a label may be a word such as `true` or `gold`. */
function singleColumn(reading, options) {
    const first = reading.rows[reading.header][0].trim();
    const below = rowsBelow(reading).map((row) => row[0].trim());
    const isNumber = (cell) => Number.isFinite((0,numbers/* parseNumber */.$J)((0,labels/* spell */.lO)(cell)));
    const known = options.isKnownName(first) && !/^(true|y)$/i.test(first);
    const hasHeader = options.givenNames.includes(first) ||
        // pandas calls an unnamed column 0.
        (first === '0' && below.length > 0 && !below.some(isNumber)) ||
        (known && (/_|pred|label/i.test(first) || !below.includes(first))) ||
        (!isNumber(first) && !(0,numbers/* meansMissing */.rM)(first) && below.length > 0 && below.every(isNumber));
    return {
        separator: NO_SEPARATOR,
        columns: [hasHeader ? first : ''],
        isSureHeader: hasHeader,
        skippedLines: reading.header + Number(hasHeader),
    };
}
/** The separator that parts every row alike, then uncovers the most known names, then the most columns. */
function bestReading(lines, options) {
    const present = SEPARATORS.filter((separator) => lines.some((line) => line.includes(separator)));
    const readings = present.map((separator) => readWith(separator, lines, options));
    const width = ({ rows, header }) => rows[header].length;
    const evenness = (reading) => Number(reading.rows.every((row) => row.length === width(reading) || isBlank(row) || isComment(row)));
    if (!readings.some(({ knownNames }) => knownNames > 1)) {
        // Labels can hold spaces, so a space separates only if it parts the header and every row alike.
        const spaced = readWith(' ', lines, options);
        if (spaced.knownNames > 1 && rowsBelow(spaced).every(({ length }) => length === width(spaced)))
            readings.push(spaced);
    }
    const [best] = readings
        .filter((reading) => reading.knownNames > 1 || isTable(reading))
        .sort((a, b) => evenness(b) - evenness(a) || b.knownNames - a.knownNames || width(b) - width(a));
    if (options.lastPosition < 2 || (best && (best.knownNames > 1 || width(best) >= options.lastPosition)))
        return best;
    // No separator gives the columns that the settings pick by position.
    const words = readWith(SPACES, lines, options);
    return isTable(words) && width(words) >= options.lastPosition ? words : best;
}
function findLayout(reader, options) {
    const lines = reader.text.split('\n', SAMPLE_ROWS + 1).slice(0, reader.done ? undefined : -1);
    // The text after fastText's label may hold any separator.
    if (options.lastPosition === 0 && lines[0]?.startsWith('__label__'))
        return { separator: NO_SEPARATOR, columns: [''], isSureHeader: false, skippedLines: 0 };
    const reading = bestReading(lines, options);
    if (!reading)
        return singleColumn(readWith(NO_SEPARATOR, lines, options), options);
    const { separator, rows, header } = reading;
    const names = rows[header].map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    const below = rowsBelow(reading).filter((row) => !sameCells(row, rows[header]));
    const stray = rows.slice(0, header).findIndex((row) => looksLikeData(row, below));
    if (stray >= 0) {
        throw reader.error(`this looks like a row of data, but the table starts on line ${header + 1}. Put a header on the first line.`, stray + 1);
    }
    const startsWithIndex = names[0] === '' && below[0]?.[0] !== '';
    const headless = reading.knownNames === 0 && !startsWithIndex && looksLikeData(names, rowsBelow(reading));
    if (headless && names.filter((name) => name !== '').every((name, position) => name === String(position))) {
        throw reader.error(`this could be a header or a row of data. Start the file with names such as ${(0,prose/* quote */.hD)('y_true,y_pred')}.`, header + 1);
    }
    return {
        separator,
        columns: headless ? names.map(() => '') : names,
        isSureHeader: reading.knownNames > 0 && !options.picksByPosition,
        skippedLines: header + (headless ? 0 : 1 + (0,formats_text/* countLines */.lt)(rows[header].join(''))),
    };
}

;// CONCATENATED MODULE: ./src/read/formats/csv.ts






const STARTS_LIKE_TOTAL = /^(grand |sub)?totals?($|[\s:])|^sum:?$/i;
const SPACE = 32;
const BYTE_ORDER_MARK = 0xfeff;
const LONG_ROW = 'the row is longer than the limit of 16 MB. Shorten it, or close its open quote.';
const OPEN_QUOTE = 'a quote is opened and not properly closed. Close it, and double any quote inside a cell.';
/** Takes the complete rows out of the reader. */
function takeRows(reader, parse) {
    const { text, line, done } = reader;
    const { data: rows, errors, meta } = parse(text, !done);
    const hasLineBreaksInCells = text.includes('"') && (0,formats_text/* countLines */.lt)(text.slice(0, meta.cursor)) !== rows.length - Number(done);
    const starts = [line];
    if (hasLineBreaksInCells)
        for (const row of rows)
            starts.push(starts.at(-1) + 1 + (0,formats_text/* countLines */.lt)(row.join('')));
    const lines = hasLineBreaksInCells ? starts : line;
    const fault = errors.find((error) => error.row < rows.length);
    if (fault)
        throw reader.error(OPEN_QUOTE, (0,model_place/* lineOf */.c)(lines, fault.row));
    reader.consume(meta.cursor, (0,model_place/* lineOf */.c)(lines, rows.length) - line - Number(done));
    return { rows, lines };
}
/** Takes out a last row that starts with the word Total, beside nothing but figures or that word. */
function takeClosingRow({ rows, lines }, width) {
    const last = rows.findLastIndex((row) => !isBlank(row));
    const [word = '', ...rest] = (rows[last] ?? []).map((cell) => cell.trim()).filter((cell) => cell !== '');
    const isFigure = (cell) => /^(-?[\d.]|=)/.test(cell) || cell === word;
    if (!STARTS_LIKE_TOTAL.test(word) || !rest.every(isFigure))
        return undefined;
    const row = rows[last];
    if (row.length !== width && !formats_table/* TOTAL */.TV.test(word))
        return undefined;
    rows.length = last;
    // A row of another width cannot be data, and has no label.
    return { rows: [row.length === width ? row : new Array(width).fill('')], lines: (0,model_place/* lineOf */.c)(lines, last) };
}
/** A last line without its line end, whose last cell is the start of one of the few words that its column holds. */
function endsMidLabel(rows) {
    const cut = rows.at(-1)?.at(-1) ?? '';
    if (cut === '')
        return false;
    const words = new Set(rows.slice(0, -1).map((row) => row.at(-1)));
    return (/\p{L}$/u.test(cut) &&
        words.size * 3 <= rows.length &&
        [...words].some((word) => word.startsWith(cut)) &&
        rows.flat().filter((cell) => cell.trim() === cut.trim()).length === 1);
}
/** One cell, at `probe`, settles nearly every row, which matters at millions of them. */
function isPlainData(row, columns, probe) {
    if (row.length !== columns.length)
        return false;
    const cell = row[probe];
    return (cell !== columns[probe] &&
        cell.charCodeAt(0) > SPACE &&
        (row[0] === '' || row[0].charCodeAt(0) !== BYTE_ORDER_MARK));
}
function allPlainData(rows, columns, probe) {
    let row = 0;
    while (row < rows.length && isPlainData(rows[row], columns, probe))
        row++;
    return row === rows.length;
}
/** Drops blank rows and repeats of the header, and refuses a row of the wrong width. */
function keepData({ rows, lines }, { columns, isSureHeader, hasEmptyAnswers }, reader) {
    const width = columns.length;
    // With no column beside the answers, a row without labels is blank. What follows the last line break is no row.
    const isUnlabelled = (row, at) => hasEmptyAnswers && width <= 2 && row.length === width && !(width === 1 && reader.done && at === rows.length - 1);
    const probe = Math.max(0, columns.findLastIndex((name) => name !== ''));
    const isHeader = (row) => isSureHeader && sameCells(row, columns);
    if (allPlainData(rows, columns, probe))
        return { rows, lines };
    const kept = { rows: [], lines: [] };
    rows.forEach((row, at) => {
        if (!isPlainData(row, columns, probe) && (isBlank(row) ? !isUnlabelled(row, at) : isHeader(row)))
            return;
        if (row.length !== width) {
            const cause = row.length < width
                ? 'If the file is cut off, write it again'
                : 'Put quotes round any cell that holds the separator';
            throw reader.error(`found ${(0,prose/* counted */.hS)(row.length, 'cell')} where the header has ${(0,prose/* whole */.WQ)(width)}. ${cause}.`, (0,model_place/* lineOf */.c)(lines, at));
        }
        kept.rows.push(row);
        kept.lines.push((0,model_place/* lineOf */.c)(lines, at));
    });
    return kept;
}
function columnOf(rows, position) {
    const cells = new Array(rows.length);
    for (let row = 0; row < cells.length; row++)
        cells[row] = rows[row][position];
    return cells;
}
function batchOf({ rows, lines }, wanted) {
    return { cells: wanted.map((position) => columnOf(rows, position)), lines };
}
function wantsMore({ done, text }) {
    return !done && (0,formats_text/* countLines */.lt)(text) < (text.length < 1 << 20 ? SAMPLE_ROWS : 1);
}
async function fillSample(reader) {
    while (wantsMore(reader))
        await reader.fill();
}
/** The rows of a file, or of a range of it. */
class CsvRows {
    current;
    closing;
    reader;
    layout;
    parse;
    endsFile;
    constructor(reader, layout, startsFile, endsFile) {
        [this.reader, this.layout, this.endsFile] = [reader, layout, endsFile];
        this.parse = parserFor(layout.separator);
        const skipped = reader.text.split('\n', startsFile ? layout.skippedLines : 0);
        reader.consume(skipped.join('\n').length + Math.min(skipped.length, 1), skipped.length);
        this.current = this.next();
    }
    async *batches(wanted) {
        const { reader } = this;
        for (;;) {
            yield batchOf(this.current, wanted);
            if (reader.done)
                break;
            // Wide rows are gathered too, or each column would be handed over a few cells at a time.
            do
                await reader.fill(undefined, LONG_ROW);
            while (this.current.rows.length < SAMPLE_ROWS && wantsMore(reader));
            this.current = this.next();
        }
        if (this.closing)
            yield { ...batchOf(this.closing, wanted), mayBeTotal: true };
    }
    next() {
        const { reader, layout } = this;
        const taken = takeRows(reader, this.parse);
        if (reader.done && this.endsFile && layout.columns.length > 1) {
            if (endsMidLabel(taken.rows))
                throw reader.error('the file seems cut off in the middle of a label. Write it again, or end it with a line break.');
            this.closing = takeClosingRow(taken, layout.columns.length);
        }
        return keepData(taken, layout, reader);
    }
}
function rangeOf(whole, layout, range) {
    const reader = whole.ofRange(range);
    return {
        async *batches(wanted) {
            await fillSample(reader);
            yield* new CsvRows(reader, layout, range.from === 0, range.to === range.count).batches(wanted);
        },
        lines: () => reader.line - 1 - range.linesBefore,
    };
}
async function openCsv(reader, options) {
    await fillSample(reader);
    const layout = { ...findLayout(reader, options), hasEmptyAnswers: options.hasEmptyAnswers };
    const rows = new CsvRows(reader, layout, true, true);
    return {
        name: reader.name,
        unit: 'line',
        columns: layout.columns,
        isEmpty: reader.done && rows.current.rows.length === 0 && !rows.closing,
        preview: (wanted) => batchOf(rows.current, wanted),
        batches: (wanted) => rows.batches(wanted),
        range: reader.canSplit() ? (range) => rangeOf(reader, layout, range) : undefined,
        measure: () => reader.drain(),
    };
}

// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
;// CONCATENATED MODULE: ./src/read/formats/json-path.ts
// A setting's dotted path may lead through arrays, whose items are then the rows.




/** The keys that lead along `path` to the last array on the way, if there is one. A key may hold dots. */
function keysToArray(value, path) {
    if (!(0,formats_table/* isRecord */.u4)(value) || Object.hasOwn(value, path))
        return undefined;
    for (const [key, inner] of Object.entries(value)) {
        if (!path.startsWith(`${key}.`))
            continue;
        const item = Array.isArray(inner) ? inner.find(formats_table/* isRecord */.u4) : inner;
        const deeper = keysToArray(item, path.slice(key.length + 1));
        if (deeper || (Array.isArray(inner) && item))
            return [key, ...(deeper ?? [])];
    }
    return undefined;
}
/** The keys to the rows that the settings point at, in any of `values`. */
function keysToRows(values, { answerNames }) {
    const paths = answerNames.filter((name) => name.includes('.'));
    return paths.flatMap((path) => values.map((value) => keysToArray(value, path))).find((keys) => keys);
}
function itemsAt(value, keys) {
    if (Array.isArray(value))
        return value.flatMap((item) => itemsAt(item, keys));
    if (keys.length === 0)
        return [value];
    return itemsAt((0,formats_table/* isRecord */.u4)(value) ? value[keys[0]] : undefined, keys.slice(1));
}
/** `place` is how a message starts, up to the number. The inner rows of a line keep its number. */
function innerRows({ rows, lines }, keys, place) {
    const groups = rows.map((row, at) => {
        const items = itemsAt(row, keys);
        if (items.every(formats_table/* isRecord */.u4))
            return items;
        throw new errors/* UserError */.yo('bad-row', `${place} ${(0,prose/* whole */.WQ)((0,model_place/* lineOf */.c)(lines, at))}: expected a list of objects at ${(0,prose/* quote */.hD)(keys.join('.'))}.`);
    });
    return { rows: groups.flat(), lines: groups.flatMap((items, at) => items.map(() => (0,model_place/* lineOf */.c)(lines, at))) };
}
/** The keys to a nested object in which `path` names an array: a column, beside the others. */
function keysToColumns(value, path) {
    if (!(0,formats_table/* isRecord */.u4)(value))
        return undefined;
    if (Array.isArray(value[path]))
        return [];
    const key = Object.keys(value).find((name) => path.startsWith(`${name}.`));
    const deeper = key === undefined ? undefined : keysToColumns(value[key], path.slice(key.length + 1));
    return deeper && [key, ...deeper];
}
/** A column goes by its whole path where a setting does, and else by its name in the row, so that `id` is found. */
function underPath(table, keys, { settingNames }) {
    const named = (column) => [...keys, column].join('.');
    return {
        ...table,
        columns: table.columns.map((column) => (settingNames.includes(named(column)) ? named(column) : column)),
    };
}

// EXTERNAL MODULE: ./src/read/formats/json-syntax.ts
var json_syntax = __nccwpck_require__(6705);
;// CONCATENATED MODULE: ./src/read/formats/json-rows.ts




const DEEPEST_PATH = 6;
/** The path to every value that is not itself an object. Writers leave out nulls, so one row is not enough. */
function pathsIn(rows, parent = []) {
    const keys = new Set();
    for (const row of rows)
        for (const key in row)
            keys.add(key);
    return [...keys].flatMap((key) => {
        const path = [...parent, key];
        const nested = rows.map((row) => (Object.hasOwn(row, key) ? row[key] : null)).filter(formats_table/* isRecord */.u4);
        return nested.length > 0 && path.length < DEEPEST_PATH ? pathsIn(nested, path) : [path];
    });
}
const json_rows_SAMPLE_ROWS = 1000;
/** A table of JSON objects, whose columns are the dotted paths found in its first rows. */
async function tableOfRows(name, unit, groups, options, rangeOf) {
    const first = [];
    for (let sampled = 0; sampled < json_rows_SAMPLE_ROWS; sampled += first.at(-1).rows.length) {
        const next = await groups.next();
        if (next.done)
            break;
        first.push(next.value);
    }
    const sample = ({ rows }) => rows.slice(0, json_rows_SAMPLE_ROWS);
    const keys = keysToRows(first.flatMap(sample), options);
    const opened = (group) => (keys ? innerRows(group, keys, `${(0,prose/* quote */.hD)(name)}, ${unit}`) : group);
    const leading = first.map(opened).flatMap(sample);
    const paths = pathsIn(leading);
    const batchOf = (wanted, { rows, lines }) => ({
        cells: wanted.map((at) => (0,formats_table/* pluck */.Ey)(rows, paths[at])),
        lines,
    });
    async function* batches(wanted) {
        for (const group of first.splice(0))
            yield batchOf(wanted, opened(group));
        for (let next = await groups.next(); !next.done; next = await groups.next())
            yield batchOf(wanted, opened(next.value));
    }
    const table = {
        name,
        unit,
        columns: paths.map((path) => path.map(json_syntax/* unguarded */.AY).join('.')),
        isEmpty: paths.length === 0,
        preview: (wanted) => batchOf(wanted, { rows: leading, lines: 1 }),
        batches,
        range: rangeOf &&
            ((range) => {
                const { groups: own, lines } = rangeOf(range);
                return {
                    lines,
                    async *batches(wanted) {
                        for await (const group of own)
                            yield batchOf(wanted, opened(group));
                    },
                };
            }),
    };
    return keys ? underPath(table, keys, options) : table;
}

;// CONCATENATED MODULE: ./src/read/formats/json-document.ts
// The layouts of a JSON file that is parsed in one piece, pandas' among them.






function tableOfColumns(name, columns) {
    const whole = (wanted) => {
        const cells = wanted.map((position) => columns[position][1]);
        const uneven = wanted.find((_, at) => cells[at].length !== cells[0].length);
        if (uneven === undefined)
            return { cells, lines: 1 };
        const [first, other] = [wanted[0], uneven].map((position) => {
            const [key, values] = columns[position];
            return `${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(key), `column ${position + 1}`)} has ${(0,prose/* counted */.hS)(values.length, 'value')}`;
        });
        throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(name)}: ${first} but ${other}. Every column must have one value a row.`);
    };
    return {
        name,
        unit: 'row',
        columns: columns.map(([key]) => (0,json_syntax/* unguarded */.AY)(key)),
        isEmpty: columns.every(([, cells]) => cells.length === 0),
        preview: (wanted) => ({ cells: wanted.map((position) => columns[position][1]), lines: 1 }),
        batches: (wanted) => [whole(wanted)],
    };
}
function transpose(name, header, rows) {
    const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== header.length);
    if (odd >= 0)
        throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(name)}, row ${odd + 1}: expected a list of ${(0,prose/* counted */.hS)(header.length, 'value')}.`);
    return header.map((key, position) => [String(key), (0,formats_table/* pluck */.Ey)(rows, [String(position)])]);
}
async function tableOfArray(name, items, options) {
    const [first] = items;
    if (items.every(formats_table/* isRecord */.u4))
        return tableOfRows(name, 'row', [{ rows: items, lines: 1 }].values(), options);
    if (!Array.isArray(first))
        return tableOfColumns(name, [['', items]]);
    const hasHeader = first.every((cell) => typeof cell === 'string') && (0,formats_table/* countKnownNames */.TP)(first, options) > 1;
    return tableOfColumns(name, transpose(name, hasHeader ? first : first.map(() => ''), items.slice(Number(hasHeader))));
}
/** Objects in an object: pandas' default of columns keyed by the index, or its `orient="index"`. */
function columnsOfNested(nested, options) {
    const outerKeys = nested.map(([key]) => key);
    const innerKeys = [...new Set(nested.flatMap(([, inner]) => Object.keys(inner)))];
    const known = (keys) => (0,formats_table/* countKnownNames */.TP)(keys.slice(0, 1000), options);
    if (known(innerKeys) > known(outerKeys)) {
        const rows = nested.map(([, row]) => row);
        return [['', outerKeys.map(json_syntax/* unguarded */.AY)], ...innerKeys.map((key) => [key, (0,formats_table/* pluck */.Ey)(rows, [key])])];
    }
    const columns = nested.map(([key, cells]) => [key, innerKeys.map((index) => cells[index])]);
    return [['', innerKeys.map(json_syntax/* unguarded */.AY)], ...columns];
}
async function tableOfDocument(name, document, options) {
    if (!(0,formats_table/* isRecord */.u4)(document))
        return tableOfArray(name, document, options);
    const toRows = keysToRows([document], options);
    if (toRows) {
        const { rows } = innerRows({ rows: [document], lines: 1 }, toRows, `${(0,prose/* quote */.hD)(name)}, object`);
        return underPath(await tableOfArray(name, rows, { ...options, answerNames: [] }), toRows, options);
    }
    const toColumns = options.answerNames.map((path) => keysToColumns(document, path)).find((keys) => keys?.length);
    if (toColumns) {
        const inner = Object.entries((0,formats_table/* pluck */.Ey)([document], toColumns)[0]);
        return underPath(tableOfColumns(name, inner.filter(([, cells]) => Array.isArray(cells))), toColumns, options);
    }
    const { columns, index, data } = document;
    if (Array.isArray(columns) && Array.isArray(data)) {
        return tableOfColumns(name, [
            ...(Array.isArray(index) ? [['', index]] : []),
            ...transpose(name, columns, data),
        ]);
    }
    const entries = Object.entries(document);
    const lists = entries.filter((entry) => Array.isArray(entry[1]));
    const listsOfRows = lists.filter(([, items]) => (0,formats_table/* isRecord */.u4)(items[0]));
    const nested = entries.filter((entry) => (0,formats_table/* isRecord */.u4)(entry[1]));
    const holdsColumns = (0,formats_table/* countKnownNames */.TP)(lists.map(([key]) => key), options) > 1;
    if (listsOfRows.length === 1 && !holdsColumns)
        return tableOfArray(name, listsOfRows[0][1], options);
    if (lists.length > 0)
        return tableOfColumns(name, lists);
    if (nested.length === entries.length)
        return tableOfColumns(name, columnsOfNested(nested, options));
    return tableOfArray(name, [document], options);
}

;// CONCATENATED MODULE: ./src/read/formats/json.ts
// JSON Lines and arrays of rows are read as streams. Other layouts are parsed in one piece.








const NOT_JSON = 'the JSON is cut off or not valid. Write the file again with a JSON library.';
const DOCUMENT_TOO_LONG = 'JSON in this layout has a limit of 256 MB. Write JSON Lines or Parquet instead.';
const ARRAY_OF_ROWS = /^(\s*\[\s*)\{\s*("(?:[^"\\]|\\.)*")/;
function looksLikeJson(text) {
    return /^\s*(\{\s*(["'}]|$)|\[\s*([{["\]]|(-?[\d.]+|true|false|null|NaN)\s*[,\]]|$))/.test(text);
}
function notJson(reader, text) {
    return reader.error(NOT_JSON, reader.line + (0,formats_text/* countLines */.lt)((0,json_syntax/* textBeforeFault */.rO)(text)));
}
/** One call for all lines is much quicker than one each. Undefined unless each gives one object. */
function parseTogether(text, line, lineCount) {
    const rows = (0,json_syntax/* tryParseJson */.Bl)(`[${text.replaceAll('\n', ',\n').slice(0, -2)}]`);
    const fits = Array.isArray(rows) && rows.length === lineCount && rows.every(formats_table/* isRecord */.u4);
    return fits ? { rows, lines: line } : undefined;
}
function parseEach(text, reader) {
    const repairs = (0,json_syntax/* needsRepair */.FH)(text);
    const group = { rows: [], lines: [] };
    text.split('\n').forEach((line, at) => {
        if (line.length > limits/* LIMITS */.b1.lineLength)
            throw reader.error('the line is longer than the limit of 16 MB. Shorten it.', reader.line + at);
        const content = line.trim();
        if (content === '')
            return;
        const row = (0,json_syntax/* tryParseJson */.Bl)(content, repairs);
        if (!(0,formats_table/* isRecord */.u4)(row))
            throw reader.error(row === undefined ? NOT_JSON : 'expected an object on every line.', reader.line + at);
        group.rows.push(row);
        group.lines.push(reader.line + at);
    });
    return group;
}
async function* linesIn(reader) {
    for (;;) {
        const text = reader.done ? reader.text : reader.text.slice(0, reader.text.lastIndexOf('\n') + 1);
        const lineCount = (0,formats_text/* countLines */.lt)(text);
        const isRoutine = text.endsWith('\n') && text.length <= limits/* LIMITS */.b1.lineLength;
        yield (isRoutine ? parseTogether(text, reader.line, lineCount) : undefined) ?? parseEach(text, reader);
        reader.consume(text.length, lineCount);
        if (reader.done)
            return;
        await reader.fill();
    }
}
/** The rows before the last one that starts in the text. A cut inside a row cannot parse, so it is never taken. */
function takeWholeRows(text, firstKey) {
    for (let key = text.lastIndexOf(firstKey), tries = 0; key > 0 && tries < 20; key = text.lastIndexOf(firstKey, key - 1), tries++) {
        const comma = text.lastIndexOf(',', key);
        if (!/^,\s*\{\s*$/.test(text.slice(comma, key)))
            continue;
        const items = (0,json_syntax/* tryParseJson */.Bl)(`[${text.slice(0, comma)}]`);
        if (items !== undefined)
            return { items, end: comma + 1 };
    }
    return undefined;
}
async function* arrayRowsIn(reader, firstKey) {
    for (let row = 1;;) {
        const taken = reader.done
            ? { items: (0,json_syntax/* tryParseJson */.Bl)(`[${reader.text}`), end: 0 }
            : takeWholeRows(reader.text, firstKey);
        if (taken) {
            if (!Array.isArray(taken.items))
                throw notJson(reader, `[${reader.text}`);
            const rows = taken.items;
            if (!rows.every(formats_table/* isRecord */.u4)) {
                throw new errors/* UserError */.yo('bad-row', `${(0,prose/* quote */.hD)(reader.name)}, row ${(0,prose/* whole */.WQ)(row + rows.findIndex((item) => !(0,formats_table/* isRecord */.u4)(item)))}: expected an object.`);
            }
            yield { rows, lines: row };
            row += rows.length;
            (0,limits/* checkLineCount */._m)(reader.name, row - 1);
            reader.consume(taken.end, (0,formats_text/* countLines */.lt)(reader.text.slice(0, taken.end)));
        }
        if (reader.done)
            return;
        await reader.fill(undefined, `a row is longer than the limit of 16 MB, or ${NOT_JSON}`);
    }
}
async function openJson(reader, options) {
    const [, opening, firstKey] = ARRAY_OF_ROWS.exec(reader.text) ?? [];
    if (opening !== undefined && firstKey !== undefined) {
        reader.consume(opening.length, (0,formats_text/* countLines */.lt)(opening));
        return tableOfRows(reader.name, 'row', arrayRowsIn(reader, firstKey), options);
    }
    const firstOfSeveralLines = () => /^\s*(\S[^\n]*)\n\s*\S/.exec(reader.text)?.[1];
    while (!reader.done && firstOfSeveralLines() === undefined)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    if ((0,formats_table/* isRecord */.u4)((0,json_syntax/* tryParseJson */.Bl)(firstOfSeveralLines() ?? ''))) {
        const rangeOf = (range) => {
            const own = reader.ofRange(range);
            return { groups: linesIn(own), lines: () => own.line - 1 - range.linesBefore };
        };
        const table = await tableOfRows(reader.name, 'line', linesIn(reader), options, reader.canSplit() ? rangeOf : undefined);
        return { ...table, measure: () => reader.drain() };
    }
    while (!reader.done)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    const document = (0,json_syntax/* tryParseJson */.Bl)((0,json_syntax/* guardKeyOrder */.v)(reader.text));
    if (document === undefined)
        throw notJson(reader, reader.text);
    return tableOfDocument(reader.name, document, options);
}

// EXTERNAL MODULE: ./src/read/formats/unread.ts
var unread = __nccwpck_require__(1888);
;// CONCATENATED MODULE: ./src/read/formats/index.ts
// Tells a format by its content. To add one, write its file and give it a line in FORMATS.








const DEEPEST_ARCHIVE = 3;
/** The second is that of an empty archive. */
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];
/** An archive yields sources, and any other format yields tables. Each is loaded when it is first met. */
const FORMATS = [
    [['\x1f\x8b'], async () => (await __nccwpck_require__.e(/* import() */ 871).then(__nccwpck_require__.bind(__nccwpck_require__, 4871))).openGzip],
    [ZIP_SIGNATURES, async () => (await Promise.all(/* import() */[__nccwpck_require__.e(663), __nccwpck_require__.e(352)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1352))).openZip],
    [['PAR1'], async () => (await Promise.all(/* import() */[__nccwpck_require__.e(357), __nccwpck_require__.e(916)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6916))).openParquet],
    [['\x93NUMPY'], async () => (await __nccwpck_require__.e(/* import() */ 678).then(__nccwpck_require__.bind(__nccwpck_require__, 2678))).openNumpy],
];
async function* openText(source, options) {
    (0,unread/* refuseUnreadBytes */.Vg)(source.name, source.head);
    const reader = new formats_text/* TextReader */.TX(source);
    await reader.fill();
    if (reader.text.startsWith('version https://git-lfs')) {
        throw new errors/* UserError */.yo('no-file', `${(0,prose/* quote */.hD)(source.name)}, line 1: this is a Git LFS pointer, not the data. Check the file out with \`lfs: true\`, or run \`git lfs pull\`.`);
    }
    const comments = /^(\s*(#|\/\/|```).*\n)+/.exec(reader.text)?.[0];
    if (comments !== undefined && looksLikeJson(reader.text.slice(comments.length))) {
        throw reader.error('JSON cannot have comments or a code fence. Remove this line.');
    }
    if (reader.done && reader.text.trim() === '')
        return;
    yield looksLikeJson(reader.text) ? await openJson(reader, options) : await openCsv(reader, options);
}
/** The tables in a source. Read each to its end before asking for the next. */
async function* tablesIn(unread, options, depth = 0) {
    if (depth > DEEPEST_ARCHIVE)
        throw new errors/* UserError */.yo('past-limit', `${(0,prose/* quote */.hD)(unread.name)} is packed too many times over. Unpack it first.`);
    const source = await (0,formats_source/* peek */.se)(unread);
    try {
        if ((0,parts/* isSnapshot */.LR)(source.head)) {
            throw new errors/* UserError */.yo('unknown-format', `${(0,prose/* quote */.hD)(source.name)} is a snapshot. It can only be the \`baseline\`, alone and unpacked.`);
        }
        const start = source.head.toString('latin1', 0, 8);
        const open = await FORMATS.find(([signatures]) => signatures.some((signature) => start.startsWith(signature)))?.[1]();
        for await (const found of open ? open(source, options) : openText(source, options)) {
            if ('columns' in found)
                yield found;
            else
                yield* tablesIn(found, options, depth + 1);
        }
    }
    finally {
        await source.close();
    }
}


/***/ }),

/***/ 6705:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ unguarded),
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   FH: () => (/* binding */ needsRepair),
/* harmony export */   rO: () => (/* binding */ textBeforeFault),
/* harmony export */   v: () => (/* binding */ guardKeyOrder)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
// JSON as Python writes it: with bare NaN and Infinity, and with integers too long for a double.

// A string that is never closed is taken whole, or each quote inside it would start the search again.
const STRING_OR_ODDITY = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
function repair(text) {
    return text.replace(STRING_OR_ODDITY, (token) => {
        if (token.startsWith('"'))
            return token;
        return token === 'NaN' ? 'null' : `"${token}"`;
    });
}
/** Whether the text may hold what `JSON.parse` would refuse or round. */
function needsRepair(text) {
    // Spelled out, the digits let V8 skip ahead. The slower second pattern tells an integer from a long fraction.
    const hasLongInteger = /\d\d\d\d\d\d\d\d\d{8}/.test(text) && /[:,[\s-]\d{16}/.test(text);
    return hasLongInteger || text.includes('NaN') || text.includes('Infinity');
}
/** Undefined if the text is not JSON. The parser's own message is of no use: it may quote rows. */
function tryParseJson(text, repairs = needsRepair(text)) {
    try {
        return JSON.parse(repairs ? repair(text) : text);
    }
    catch {
        return undefined;
    }
}
/** The text before the fault, as far as the parser tells where that is. */
function textBeforeFault(text) {
    const repaired = repair(text);
    try {
        JSON.parse(repaired);
    }
    catch (error) {
        const message = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
        const near = /^Unexpected token .*?"(.+)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
        const position = near === undefined
            ? Number(/at position (\d+)/.exec(message)?.[1] ?? Infinity)
            : repaired.indexOf(near) + near.length / 2;
        return repaired.slice(0, position).trimEnd();
    }
    return '';
}
// Objects reorder keys that are whole numbers, but a pandas index keeps its rows in order under such keys.
const KEY_GUARD = '\ue000';
function guardKeyOrder(text) {
    return text.replace(/([{,]\s*")(?=\d+"\s*:)/g, `$1${KEY_GUARD}`);
}
function unguarded(key) {
    return key.replace(KEY_GUARD, '');
}


/***/ }),

/***/ 7904:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listItems)
/* harmony export */ });
// A cell that holds a list: a real one, or one that JSON, Python or NumPy wrote as text.
const NUMBER = String.raw `[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|nan|inf(?:inity)?)`;
const QUOTED = String.raw `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const VALUE = `${QUOTED}|${NUMBER}|true|false|null|none`;
/** NumPy 2 prints its scalars as `np.float32(0.5)`, and its arrays without commas. */
const ITEM = new RegExp(String.raw `(?:np\.\w+\((${VALUE})\)|(${VALUE}))(?:\s*,\s*|\s+|$)`, 'giy');
function textOfItem(item) {
    if (/^(null|none)$/i.test(item))
        return '';
    if (!/^["']/.test(item))
        return item;
    return item
        .slice(1, -1)
        .replace(/\\(?:u([\da-f]{4})|(["'\\/]))/gi, (_, code, mark) => mark ?? String.fromCharCode(parseInt(code, 16)));
}
/** A list, or Python's tuple or set. Those two need a comma or a quote, because `(1)` may be a label. */
const BRACKETED = /^(\[.*\]|\((['"].*|[^,]*,.*)?\)|\{(['"].*|[^,]*,.*)\})$/s;
/** Undefined for a cell that is no list. In text, words need quotes: `[CLS]` is a label. */
function listItems(cell) {
    if (typeof cell !== 'string')
        return Array.isArray(cell) ? cell : undefined;
    const text = cell.trim();
    if (text === 'set()')
        return [];
    if (!BRACKETED.test(text))
        return undefined;
    const inner = text.slice(1, -1).trim();
    const matches = [...inner.matchAll(ITEM)];
    const isWhole = matches.reduce((length, [match]) => length + match.length, 0) === inner.length;
    return isWhole ? matches.map(([, wrapped, bare]) => textOfItem(wrapped ?? bare)) : undefined;
}


/***/ }),

/***/ 4414:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   qM: () => (/* binding */ damaged),
/* harmony export */   sD: () => (/* binding */ leadingBytes),
/* harmony export */   se: () => (/* binding */ peek),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);



/** Small enough that a chunk's rows die young, which is what keeps garbage collection cheap. */
const CHUNK_SIZE = 1 << 14;
/** `start` and `end` are for a file on disk. */
function* readChunks(file, start = 0, end = Infinity) {
    if (file.content) {
        for (let at = 0; at < file.content.length; at += CHUNK_SIZE)
            yield file.content.subarray(at, at + CHUNK_SIZE);
        return;
    }
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file.path, 'r');
        for (let at = start; at < end;) {
            const chunk = Buffer.allocUnsafe(Math.min(CHUNK_SIZE, end - at));
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk, 0, chunk.length, start === 0 ? null : at);
            if (size === 0)
                return;
            at += size;
            yield chunk.subarray(0, size);
        }
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('no-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(file.name)} cannot be read: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`);
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
function leadingBytes(file, most) {
    return file.content ? Buffer.from(file.content.subarray(0, most)) : Buffer.concat([...readChunks(file, 0, most)]);
}
function sourceOf(file) {
    return { name: file.name, path: file.content ? undefined : file.path, chunks: readChunks(file) };
}
/** Reads the first bytes of a source, and still delivers all of them. */
async function peek(source) {
    const rest = (async function* () {
        yield* source.chunks;
    })();
    const first = await rest.next();
    const head = first.done ? Buffer.alloc(0) : Buffer.from(first.value);
    async function* chunks() {
        yield head;
        yield* rest;
    }
    return { ...source, head, chunks: chunks(), close: () => rest.return() };
}
function damaged(name, format, error) {
    if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
        return error;
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('damaged-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is a cut-off or damaged ${format} file${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .sensitive */ .LS)(` (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))})`)}. Write or upload it again.`);
}


/***/ }),

/***/ 9559:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ asHex),
/* harmony export */   Ey: () => (/* binding */ pluck),
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   TP: () => (/* binding */ countKnownNames),
/* harmony export */   TV: () => (/* binding */ TOTAL),
/* harmony export */   ep: () => (/* binding */ LIST_CELL),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   xl: () => (/* binding */ OBJECT_CELL)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
// The one interface through which every format delivers its rows.

/** The word that opens a spreadsheet's total, with no other text but a count in brackets. */
const TOTAL = /^((grand |sub)?totals?|sum):?( \(.*\))?$/i;
function countKnownNames(names, { isKnownName }) {
    return new Set(names.filter(isKnownName).map((name) => name.trim().toLowerCase())).size;
}
const LIST_CELL = '[...]';
const OBJECT_CELL = '{...}';
function asHex(bytes) {
    return `0x${Buffer.from(bytes).toString('hex')}`;
}
/** What a CSV file would hold in the cell's place. */
function cellText(cell) {
    switch (typeof cell) {
        case 'string':
            return cell;
        case 'number':
            return Number.isNaN(cell) ? '' : String(cell);
        case 'bigint':
        case 'boolean':
            return String(cell);
        default:
            if (cell === null || cell === undefined)
                return '';
            if (cell instanceof Uint8Array)
                return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(cell) ? Buffer.from(cell).toString() : asHex(cell);
            if (cell instanceof Date)
                return Number.isNaN(cell.getTime()) ? '' : cell.toISOString();
            return Array.isArray(cell) ? LIST_CELL : OBJECT_CELL;
    }
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The value at a path of keys in each of `rows`. */
function pluck(rows, path) {
    return path.reduce((parents, key) => {
        const cells = new Array(parents.length);
        for (let row = 0; row < cells.length; row++)
            cells[row] = parents[row]?.[key];
        return cells;
    }, rows);
}


/***/ }),

/***/ 5896:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TX: () => (/* binding */ TextReader),
/* harmony export */   lt: () => (/* binding */ countLines),
/* harmony export */   oe: () => (/* binding */ decoderFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5864);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5826);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4414);





/** Checks of a file's last rows compare them with those before, so the last window is no smaller than this either. */
const SMALLEST_WINDOW = 1 << 13;
const LINE_FEED = 10;
function countLines(text) {
    let lines = 0;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        lines++;
    return lines;
}
function decoderFor(head, fatal = true) {
    const byteOrderMark = Buffer.from(head.subarray(0, 2)).toString('hex');
    return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[byteOrderMark] ?? 'utf-8', { fatal });
}
/** The start of the first line that begins in a range. Whether a row begins there too, only the range before can tell. */
function startOfRange(file, index, count) {
    const { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file.path);
    if (index === 0 || index === count)
        return index && size;
    let at = Math.floor((size * index) / count);
    for (const chunk of (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .zO)(file, at, at + size / count)) {
        const end = chunk.indexOf(LINE_FEED);
        if (end >= 0)
            return at + end + 1;
        at += chunk.length;
    }
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-row', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file.name)} has lines too long to read it in parts.`);
}
/** A window on a source's text, in which every line ends in \n. */
class TextReader {
    name;
    /** What has been read and not yet consumed. */
    text = '';
    /** The line on which `text` starts. */
    line = 1;
    /** Nothing follows `text`. */
    done = false;
    source;
    decoder;
    ahead;
    endedInReturn = false;
    constructor(source) {
        this.name = source.name;
        this.source = source;
        this.decoder = decoderFor(source.head);
    }
    canSplit() {
        return this.source.path !== undefined && this.decoder.encoding === 'utf-8';
    }
    /** A new reader of the same file, which has read nothing yet. */
    ofRange({ from, to, count, linesBefore }) {
        const file = { name: this.name, path: this.source.path };
        const [start, end] = [from, to].map((index) => startOfRange(file, index, count));
        const reader = new TextReader({ ...this.source, chunks: (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .zO)(file, start, end) });
        reader.line += linesBefore;
        return reader;
    }
    /** Reads on. What could not be consumed is doubled, so that a long row is not parsed over and over. */
    async fill(limit = _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.lineLength, tooLong = 'the line is longer than the limit of 16 MB. Shorten it.') {
        if (this.text.length > limit)
            throw this.error(tooLong);
        const target = Math.min(Math.max(2 * this.text.length, SMALLEST_WINDOW), limit);
        const pieces = [this.text];
        let length = this.text.length;
        this.ahead ??= await this.source.chunks.next();
        this.done = this.ahead.done === true;
        while (!this.ahead.done) {
            const bytes = this.ahead.value;
            this.ahead = await this.source.chunks.next();
            this.done = this.ahead.done === true;
            pieces.push(this.mendLineEnds(this.decode(bytes, pieces)));
            length += pieces.at(-1).length;
            const mayBeTail = !this.ahead.done && this.ahead.value.length < SMALLEST_WINDOW;
            if (length > target + (mayBeTail ? 4 * SMALLEST_WINDOW : 0))
                break;
        }
        // Joined, the text is one flat string, which is quicker to scan than the chain that `+` makes.
        this.text = pieces.join('');
    }
    consume(characters, lines) {
        this.text = this.text.slice(characters);
        this.line += lines;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLineCount */ ._m)(this.name, this.line - 2);
    }
    /** Skips to the end, and returns the number of lines. */
    async drain() {
        for (;;) {
            this.consume(this.text.length, countLines(this.text));
            if (this.done)
                return this.line - 1;
            await this.fill();
        }
    }
    error(problem, line = this.line) {
        return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-row', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(this.name)}, line ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(line)}: ${problem}`);
    }
    /** `pieces` are the text before these bytes. */
    decode(bytes, pieces) {
        let text;
        try {
            text = this.decoder.decode(bytes, { stream: !this.done });
        }
        catch {
            const lenient = decoderFor(this.source.head, false).decode(bytes);
            throw this.notText([...pieces, ...lenient.split(/(?<!^\ufffd{0,2})\ufffd/, 1)]);
        }
        if (text.includes('\0'))
            throw this.notText([...pieces, ...text.split('\0', 1)]);
        return text;
    }
    notText(before) {
        const problem = 'these bytes are not UTF-8 text. Save the file as UTF-8, in CSV, JSON or JSON Lines, or as Parquet.';
        return this.error(problem, this.line + countLines(before.join('')));
    }
    mendLineEnds(text) {
        const fresh = this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
        this.endedInReturn = text.endsWith('\r');
        // The first step is quick, and all that most files need. The second takes a lone return, or a doubled one.
        const mended = fresh.includes('\r') ? fresh.replace(/\r\n/g, '\n') : fresh;
        return mended.includes('\r') ? mended.replace(/\r\n?/g, '\n') : mended;
    }
}


/***/ }),

/***/ 1888:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ refuseUnreadBytes),
/* harmony export */   uh: () => (/* binding */ isNamedLikeUnread),
/* harmony export */   xg: () => (/* binding */ refuseUnreadZip)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
// Formats that are not read, so that an error can call them by name.


const REWRITE = 'Write the predictions as CSV, JSON Lines or Parquet.';
const RUNS_CODE = `Loading one can run any code. ${REWRITE}`;
const REPACK = 'Unpack it first, or pack it with gzip or zip.';
const RESAVE = 'Save it as .xlsx without a password, or as CSV.';
/* eslint-disable no-control-regex -- signatures are bytes */
const UNREAD = [
    {
        what: 'a Feather or Arrow file',
        extensions: 'feather arrow arrows ipc',
        signature: /^(ARROW1|FEA1|\xff{4}..\0\0)/s,
    },
    {
        what: 'a PyTorch file, which holds a pickle',
        extensions: 'pt pth ckpt',
        signature: /^\x80\x02\x8a\nl\xfc\x9c/,
        entry: /^[^/]+\/(data\/0|byteorder)$/,
        advice: RUNS_CODE,
    },
    {
        what: 'a pickle or joblib file',
        extensions: 'pkl pickle joblib',
        signature: /^\x80[\x02-\x05]/,
        advice: RUNS_CODE,
    },
    { what: 'an HDF5 file', extensions: 'h5 hdf hdf5', signature: /^\x89HDF/ },
    { what: 'an ORC file', extensions: 'orc', signature: /^ORC/ },
    { what: 'an Avro file', extensions: 'avro', signature: /^Obj\x01/ },
    {
        what: 'an old Excel file (.xls) or an encrypted one',
        extensions: 'xls',
        signature: /^\xd0\xcf\x11\xe0/,
        advice: RESAVE,
    },
    { what: 'a binary Excel file (.xlsb)', extensions: 'xlsb', entry: /^xl\/workbook\.bin$/, advice: RESAVE },
    { what: 'an OpenDocument file', extensions: 'ods', entry: /^META-INF\/manifest\.xml$/, advice: RESAVE },
    { what: 'an SQLite database', extensions: 'sqlite sqlite3', signature: /^SQLite format 3/ },
    { what: 'a DuckDB database', extensions: 'duckdb', signature: /^.{8}DUCK/s },
    { what: 'a safetensors file', extensions: 'safetensors', signature: /^.{4}\0{4}\{"/s },
    { what: 'an R data file', extensions: 'rds rda rdata', signature: /^(RDX\d\n)?X\n\0\0/ },
    { what: 'a MATLAB file', extensions: 'mat', signature: /^MATLAB \d/ },
    { what: 'a TFRecord file', extensions: 'tfrecord tfrecords' },
    { what: 'a bzip2 file', extensions: 'bz2', signature: /^BZh\d1AY/, advice: REPACK },
    { what: 'an xz file', extensions: 'xz lzma', signature: /^\xfd7zXZ/, advice: REPACK },
    { what: 'a Zstandard (zstd) file', extensions: 'zst zstd', signature: /^\x28\xb5\x2f\xfd/, advice: REPACK },
    { what: 'an LZ4 file', extensions: 'lz4', signature: /^\x04\x22\x4d\x18/, advice: REPACK },
    { what: 'a 7z archive', extensions: '7z', signature: /^7z\xbc\xaf/, advice: REPACK },
    { what: 'a RAR archive', extensions: 'rar', signature: /^Rar!\x1a/, advice: REPACK },
    { what: 'a tar archive', extensions: 'tar tgz', signature: /^.{257}ustar/s, advice: REPACK },
];
const CONTROL_BYTE = /[\0-\x08]/;
/* eslint-enable no-control-regex */
const UTF_16 = /^(\xff\xfe|\xfe\xff)/;
function byExtension(name) {
    const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
    return UNREAD.find(({ extensions }) => extensions.split(' ').includes(extension ?? ''));
}
function isNamedLikeUnread(name) {
    return byExtension(name) !== undefined;
}
function refuse(name, format) {
    if (!format)
        return;
    const { what, advice = REWRITE } = format;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unknown-format', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is ${what}. This format is not read. ${advice}`);
}
/** Text is never refused here, whatever it starts with or is called. */
function refuseUnreadBytes(name, head) {
    const start = head.toString('latin1', 0, 4096);
    // Streamed, a character that the sample cuts in two is no fault.
    const isText = !CONTROL_BYTE.test(start) && !new TextDecoder().decode(head.subarray(0, 4096), { stream: true }).includes('\ufffd');
    if (isText || UTF_16.test(start))
        return;
    refuse(name, UNREAD.find(({ signature }) => signature?.test(start)) ?? byExtension(name));
}
function refuseUnreadZip(name, entries) {
    refuse(name, UNREAD.find(({ entry }) => entries.some((inner) => entry?.test(inner))));
}


/***/ }),

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ tooManyClasses),
/* harmony export */   V2: () => (/* binding */ checkUnpackedSize),
/* harmony export */   _m: () => (/* binding */ checkLineCount),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   bD: () => (/* binding */ checkListedLabels),
/* harmony export */   rH: () => (/* binding */ tooManySlices),
/* harmony export */   xM: () => (/* binding */ checkHeldSize)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);


const MB = 2 ** 20;
const LIMITS = {
    lines: 100_000_000,
    classes: 10_000,
    sliceValues: 1_000,
    repeats: 100,
    /** The items of all the lists in one column. */
    listedLabels: 500_000_000,
    lineLength: 16 * MB,
    /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
    jsonDocumentLength: 256 * MB,
    unpackedBytes: 8 * 1024 * MB,
    /** These two formats are held in memory whole. */
    numpyBytes: 1024 * MB,
    excelBytes: 256 * MB,
    excelCells: 50_000_000,
    /** For `label-pattern` on one batch of rows. */
    patternSeconds: 5,
};
function checkLineCount(file, lines) {
    if (lines <= LIMITS.lines)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.lines)} lines. Pass a count table instead: GROUP BY truth, prediction.`);
}
function checkListedLabels(file, items) {
    if (items <= LIMITS.listedLabels)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.listedLabels)} list items in a column. List only the labels that a row has.`);
}
function checkUnpackedSize(archive, bytes) {
    if (bytes <= LIMITS.unpackedBytes)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(archive)} unpacks to more than the limit of 8 GB. Leave out columns, or pass a count table.`);
}
function checkHeldSize(file, limit, bytes) {
    if (bytes <= LIMITS[limit])
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} holds more than the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS[limit] / MB)} MB for its format. Write Parquet or CSV instead.`);
}
/** `column` is as a message mentions it. */
function tooManyClasses(file, column) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${column} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.classes)} classes. If it holds no labels, set \`truth-column\` and \`prediction-column\`.`);
}
function tooManySlices(file, column) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('past-limit', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${column} goes past the limit of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.sliceValues)} values for \`slice-by\`. Slice by a coarser column.`);
}


/***/ }),

/***/ 3950:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   fU: () => (/* binding */ isFraction),
/* harmony export */   rM: () => (/* binding */ meansMissing)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9559);


/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
function meansMissing(text) {
    return /^(|-|na|<na>|n\/a|#n\/a|null|none|nan)$/i.test(text.trim());
}
/** False for NaN and the infinities too. */
function isFraction(value) {
    return Math.abs(value % 1) > 0;
}
function parseUnusual(text) {
    // A word, unless it is infinity.
    if (/^[a-hj-z]/i.test(text))
        return NaN;
    const plain = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(text)
        .replace(/^([+-]?\d+),(\d+)/, '$1.$2')
        .replace(/^([+-]?)inf$/i, '$1Infinity');
    if (plain === '')
        return NaN;
    return /\d\s?%$/.test(plain) ? Number(`${plain.slice(0, -1).trim()}e-2`) : Number(plain);
}
/** Up to this many digits make a whole number that a double holds exactly. */
const EXACT_DIGITS = 15;
const [ZERO, POINT] = [48, 46];
/** What `Number` gives for a few digits with a point, at a third of its cost. NaN for any other text. */
function parseShortDecimal(text) {
    let digits = 0;
    let divisor = 0;
    for (let at = 0; at < text.length; at++) {
        const digit = text.charCodeAt(at) - ZERO;
        if (digit >= 0 && digit <= 9) {
            digits = digits * 10 + digit;
            divisor *= 10;
        }
        else if (digit === POINT - ZERO && divisor === 0 && at > 0)
            divisor = 1;
        else
            return NaN;
    }
    return digits / (divisor || 1);
}
/** NaN for a cell that is no number. Decimal commas and percentages are numbers. */
function parseNumber(cell) {
    if (typeof cell === 'number')
        return cell;
    const text = (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_1__/* .cellText */ .Ie)(cell);
    const short = text.length > 0 && text.length <= EXACT_DIGITS ? parseShortDecimal(text) : NaN;
    if (short >= 0)
        return short;
    const value = Number(text);
    // Number takes a blank for zero.
    return value || (value === 0 && text.trim() !== '' ? 0 : parseUnusual(text));
}


/***/ }),

/***/ 1267:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ checkOverlap)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);
// A baseline that is among the predictions would be compared with itself.



/** A pipe has no real path. */
function realPathOf({ path, content }) {
    return content ? path : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
}
/** Whether the two name the very same files. Any other overlap is refused, and that one too unless `mayBeSame`. */
function checkOverlap(predictions, baseline, mayBeSame) {
    const inBaseline = new Set(baseline.files.map(realPathOf));
    const shared = predictions.files.filter((file) => inBaseline.has(realPathOf(file))).map(({ name }) => name);
    if (shared.length === 0)
        return false;
    if (mayBeSame && [predictions, baseline].every(({ files }) => files.length === shared.length))
        return true;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('pooled-runs', `Both \`predictions\` and \`baseline\` hold ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(shared, 3)}, which would be compared with itself. Narrow \`predictions\` to the new model's files, or keep the baseline elsewhere.`);
}


/***/ }),

/***/ 4965:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Vm: () => (/* binding */ contextOf),
  cI: () => (/* binding */ readRun),
  ng: () => (/* binding */ runOf)
});

// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
// EXTERNAL MODULE: ./src/columns/labels.ts
var columns_labels = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
// EXTERNAL MODULE: ./src/read/collect/header.ts
var collect_header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/read/read-tables.ts + 7 modules
var read_tables = __nccwpck_require__(6556);
// EXTERNAL MODULE: ./src/read/roles/choose.ts
var choose = __nccwpck_require__(6577);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/read/collect/column.ts
var collect_column = __nccwpck_require__(3639);
// EXTERNAL MODULE: ./src/model/place.ts
var place = __nccwpck_require__(1818);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var names = __nccwpck_require__(2205);
;// CONCATENATED MODULE: ./src/read/roles/count-table.ts
// A table in which each line stands for many rows, as GROUP BY writes it.





/** The first row that holds no count. In `1,000` and `1.000` the mark could be of thousands or of decimals. */
function firstBadCount(column, numbers) {
    if (numbers === null)
        return 0;
    const isAmbiguous = (row) => column.kind === 'coded' && /^\s*[1-9]\d{0,2}[.,]\d{3}\s*$/.test(column.values[column.codes[row]]);
    return numbers.findIndex((value, row) => !Number.isSafeInteger(value) || value < 0 || isAmbiguous(row));
}
/** Each shard is its own table, so that the jobs of a matrix can each write one. */
function repeatsCombination(data, positions) {
    const columns = positions.map((position) => data.columns.get(position));
    const seen = new Set();
    return data.spans.some(({ firstRow, shard }, at) => {
        for (let row = firstRow; row < (data.spans[at + 1]?.firstRow ?? data.rows); row++) {
            const combination = [shard, ...columns.map(({ codes }) => codes[row])].join();
            if (seen.has(combination))
                return true;
            seen.add(combination);
        }
        return false;
    });
}
/** `labelled` are the positions of the truth and the prediction. */
function readCounts(data, labelled, { countColumn }) {
    const { weight, repeat } = data.plan;
    const grouped = [...labelled, ...data.plan.slices.values(), ...[repeat ?? []].flat()];
    const candidates = data.plan.count.filter((position) => !grouped.includes(position));
    const bare = data.header.names.every((name, at) => grouped.includes(at) ||
        candidates.includes(at) ||
        at === weight ||
        at === (0,names/* findUnnamedIndex */.e9)(data.header.names) ||
        name === '');
    const found = candidates.flatMap((position) => {
        const column = data.columns.get(position);
        const numbers = (0,collect_column/* numbersIn */.MC)(column);
        const bad = firstBadCount(column, numbers);
        if (bad < 0)
            return [{ position, counts: numbers }];
        // Taking a count table for single rows would give wrong numbers in silence.
        const hasFigures = numbers !== null || (column.kind === 'coded' && column.values.some((value) => /^\s*\d/.test(value)));
        if (countColumn === undefined && !(bare && candidates.length === 1 && hasFigures))
            return [];
        throw new errors/* UserError */.yo('bad-count', `${(0,place/* placeOf */.$)(data, bad)}: the count in ${(0,collect_header/* mention */.lE)(data.header, position)} is not a plain whole number. Write it in digits alone, or set \`count-column\` to \`none\`.`);
    });
    const [counts] = found;
    if (!counts)
        return null;
    if (found.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(data.header, 'count', found.map(({ position }) => position));
    if (countColumn === undefined && (!bare || repeatsCombination(data, grouped))) {
        throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, counts.position)} may say how many rows each line stands for, or be a feature. Set \`count-column\` to its name, or to \`none\`.`);
    }
    const total = counts.counts.reduce((sum, count) => sum + count, 0);
    if (total === 0 || total > 1e12) {
        throw (0,collect_header/* columnError */.fW)(data.header, `the counts in ${(0,collect_header/* mention */.lE)(data.header, counts.position)} must add up to between one and a trillion rows.`);
    }
    return counts;
}

// EXTERNAL MODULE: ./src/model/rows.ts
var model_rows = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/model/run.ts
var run = __nccwpck_require__(6092);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __nccwpck_require__(3950);
// EXTERNAL MODULE: ./src/read/roles/predictions.ts
var predictions = __nccwpck_require__(8764);
// EXTERNAL MODULE: ./src/columns/extremes.ts
var extremes = __nccwpck_require__(5850);
;// CONCATENATED MODULE: ./src/read/roles/score-columns.ts
// Which columns hold scores, and whose scores they are.







function firstMissing({ values }) {
    return values.includes(NaN) ? values.findIndex(Number.isNaN) : -1;
}
function covers(columns, classes) {
    const labels = new Set(columns.map(({ label }) => label));
    return columns.length > 0 && labels.size === columns.length && classes.every((label) => labels.has(label));
}
/** In every row, give or take some rounding. */
function addUpToOne(columns) {
    const sumAt = (row) => columns.reduce((sum, { values }) => sum + values[row], 0);
    return columns[0].values.every((_, row) => Math.abs(sumAt(row) - 1) < 0.05);
}
/** `taken` have other roles. `fractions` are named like predictions. */
function findScoreColumns(context, positive, taken, fractions, listed) {
    const { data, truth, settings } = context;
    const load = (position, label) => {
        const column = data.columns.get(position);
        const values = taken.includes(position) ? null : (0,collect_column/* numbersIn */.MC)(column);
        return values ? [{ position, title: (0,collect_header/* mention */.lE)(data.header, position), values, label }] : [];
    };
    if ((0,collect_header/* isNone */.$I)(settings.scoreColumn))
        return { byClass: [], forPositive: [] };
    const ofPositive = (columns) => columns.filter(({ label }) => positive !== null && label === truth.labels[positive]);
    const inLists = listed.filter(({ label }) => label !== null);
    const loadUnnamed = (positions) => [
        ...positions.flatMap((position) => load(position, null)),
        ...listed.filter(({ label }) => label === null),
    ];
    if (settings.scoreColumn !== undefined)
        return { byClass: inLists, forPositive: [...ofPositive(inLists), ...loadUnnamed(data.plan.scores)] };
    const find = (0,names/* classInName */.LK)(truth.labels, settings.caseSensitive);
    const positions = [...data.columns.keys()].filter((at) => at < data.header.names.length).sort((a, b) => a - b);
    const matches = positions.map((position) => find(data.header.names[position]));
    const prefixes = new Set(matches.map((match) => match?.prefix));
    // prob_c beside prob_a and prob_b is a class too, even if this test set happens to lack it.
    const sibling = (name) => (0,names/* splitScoreName */.Mn)(name).find(({ prefix, label }) => prefix !== '' && prefixes.has(prefix) && (prefix.length > 1 || /^\d+$/.test(label)))?.label;
    const inColumns = positions.flatMap((position, at) => {
        const label = matches[at] ? truth.labels[matches[at].code] : sibling(data.header.names[position]);
        return label === undefined ? [] : load(position, (0,labels/* spell */.lO)(label));
    });
    const byClass = inColumns.length > 0 ? inColumns : inLists;
    const named = ofPositive(byClass);
    const unnamed = [...new Set([...data.plan.scores, ...fractions])].filter((at) => !byClass.some(({ position }) => position === at));
    return { byClass, forPositive: named.length > 0 ? named : loadUnnamed(unnamed) };
}
/** The scores as a ranking of the positive class, or why they are not one. */
function orientScores(column, predicted, positive, context) {
    const { values } = column;
    const { codes } = predicted;
    if (column.label !== null)
        return values;
    const { lowestYes, highestYes, lowestNo, highestNo } = (0,extremes/* extremesOf */.n)(values, codes, positive, model_rows/* NO_ANSWER */.Dn);
    const couldBeConfidence = context.truth.labels.length === 3 && Math.min(lowestYes, lowestNo) >= 0.5 && Math.max(highestYes, highestNo) <= 1;
    // Any scores reproduce a model that never says yes, so there the range decides.
    if (lowestYes > highestNo && !(couldBeConfidence && lowestYes === Infinity))
        return values;
    if (couldBeConfidence)
        return values.map((value, row) => (codes[row] === positive ? value : 1 - value));
    if (context.settings.scoreColumn !== undefined)
        return values;
    return `no cut-off on ${column.title} gives the predictions, so it may not rank ${(0,prose/* quote */.hD)(predicted.labels[positive])}. If it does, name it in \`score-column\``;
}

;// CONCATENATED MODULE: ./src/read/roles/from-scores.ts
// Makes predictions from scores, and refuses wherever that would be a guess.










const DEFAULT_THRESHOLD = 0.5;
/** Room for a probability that rounding pushed past 0 or 1. */
const ROUNDING = 0.001;
function requireComplete(column, { data }) {
    const row = firstMissing(column);
    if (row < 0)
        return;
    throw new errors/* UserError */.yo('bad-score', `${(0,place/* placeOf */.$)(data, row)}: the score in ${column.title} is missing or no number, and the prediction depends on it. Fill it in.`);
}
function refuseHiddenPredictions({ data, truth, previews, settings }, used) {
    const advice = 'If so, set `prediction-column`; if not, set `threshold` or `score-column`.';
    const unused = data.plan.rest.filter((position) => !used.includes(position));
    if (!previews && unused.length > 0) {
        throw (0,collect_header/* columnError */.fW)(data.header, `the predictions turn out to be scores, so another column may hold the labels. ${advice}`);
    }
    const find = (0,labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    for (const position of unused) {
        const present = previews.get(position).filter((value) => !(0,numbers/* meansMissing */.rM)(value));
        if (present.length === 0 || present.some((value) => find(value) === undefined))
            continue;
        throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, position)} holds only the truth's labels in its first rows, so it may be the predictions. ${advice}`);
    }
}
/** 0.5 is a fair cut-off only for a probability of the positive class. */
function requireProbabilities({ title }, values, { data }) {
    const outside = values.findIndex((value) => value < -ROUNDING || value > 1 + ROUNDING);
    if (outside >= 0) {
        throw new errors/* UserError */.yo('bad-score', `${(0,place/* placeOf */.$)(data, outside)}: the score in ${title} is outside 0 to 1, so 0.5 is no safe cut-off. Set \`threshold\`.`);
    }
}
function refuseConfidence({ title }, values, { data }) {
    if (values.some((value) => value < DEFAULT_THRESHOLD))
        return;
    throw (0,collect_header/* columnError */.fW)(data.header, `${title} never goes below 0.5, so it is probably the confidence of a predicted label. Set \`truth-column\` and \`prediction-column\`, or set \`threshold\` if it is the score of the positive class.`);
}
/** NumPy compares float32 scores with the float32 nearest to the threshold, so 0.7 is at least 0.7. */
function cut(values, threshold, isSingle, codes, code) {
    const { fround } = Math;
    const bar = isSingle ? fround(threshold) : threshold;
    for (let row = 0; row < codes.length; row++)
        if ((isSingle ? fround(values[row]) : values[row]) >= bar)
            codes[row] = code;
}
/** For each row, the place in `columns` of the largest score. The first wins a tie. */
function largest(columns, context) {
    const codes = new Uint16Array(context.data.rows);
    const best = new Float64Array(codes.length).fill(-Infinity);
    columns.forEach((column, place) => {
        requireComplete(column, context);
        const { values } = column;
        for (let row = 0; row < codes.length; row++) {
            if (values[row] <= best[row])
                continue;
            best[row] = values[row];
            codes[row] = place;
        }
    });
    return codes;
}
/** A column for a class that the truth lacks may be no class at all, such as score_total, unless all are probabilities. */
function predictLargest(columns, context) {
    const predicted = (0,predictions/* encodeAnswers */.wA)(columns.map(({ label }) => label), largest(columns, context), context);
    const stranger = columns.find(({ label }) => predicted.labels.indexOf(label) >= context.truth.labels.length);
    if (stranger && !addUpToOne(columns)) {
        throw (0,collect_header/* columnError */.fW)(context.data.header, context.data.columns.has(stranger.position)
            ? `${stranger.title} is named like the score of a class that the truth lacks. Rename it, or write the predictions too.`
            : `${stranger.title} stands for a class that the truth lacks, so it may be no score. Write probabilities, or the predictions too.`);
    }
    return { predicted, threshold: null, source: `the largest of ${columns.length} scores` };
}
/** What each row is if it is not positive: the other class, the runner-up, the file's own answer, or just "not". */
function alternatives(scores, own, positive, context) {
    const { labels } = context.truth;
    const others = labels.filter((_, code) => code !== model_rows/* NO_ANSWER */.Dn && code !== positive);
    const rivals = scores.byClass.filter(({ label }) => label !== labels[positive]);
    const rest = (0,run/* restLabel */.N)(labels[positive]);
    if (others.length > 1 && covers(rivals, others))
        return { names: rivals.map(({ label }) => label), codes: largest(rivals, context) };
    if (others.length > 1 && own)
        return { names: own.labels.with(positive, rest), codes: own.codes.slice() };
    return { names: [others.length === 1 ? others[0] : rest], codes: new Uint16Array(context.data.rows) };
}
function scoresToCut(column, own, positive, context) {
    const { data, truth, settings } = context;
    requireComplete(column, context);
    if (own) {
        const oriented = orientScores(column, own, positive, context);
        if (typeof oriented !== 'string')
            return oriented;
        throw (0,collect_header/* columnError */.fW)(data.header, `\`threshold\` needs scores, but ${oriented}.`);
    }
    if (column.label === null && settings.scoreColumn === undefined && truth.labels[positive] !== '1') {
        throw (0,collect_header/* columnError */.fW)(data.header, `nothing says that ${column.title} is the score of ${(0,prose/* quote */.hD)(truth.labels[positive])}. If it is, name it in \`score-column\`.`);
    }
    return column.values;
}
/** `own` are the file's predictions, which `threshold` overrides. `used` are the columns that have a role. */
function predictFromScores(scores, own, positive, used, context) {
    const { data, truth, settings } = context;
    const { byClass, forPositive } = scores;
    const hasAllClasses = byClass.length > 1 && covers(byClass, truth.labels.slice(1));
    const [column, rival] = forPositive;
    if (!column && !hasAllClasses) {
        if (positive === null && byClass.length > 0)
            throw (0,collect_header/* columnError */.fW)(data.header, 'predicting from a score needs `positive-class`.');
        const problem = own
            ? '`threshold` needs a column of scores. Set `score-column`.'
            : 'no column holds predictions, or scores of the positive class. Set `prediction-column` or `score-column`.';
        throw (0,collect_header/* columnError */.fW)(data.header, problem);
    }
    if (settings.threshold === undefined) {
        if (settings.scoreColumn === undefined)
            refuseHiddenPredictions(context, [...used, ...[...byClass, ...forPositive].map(({ position }) => position)]);
        if (hasAllClasses)
            return predictLargest(byClass, context);
    }
    if (positive === null || !column)
        throw (0,collect_header/* columnError */.fW)(data.header, 'predicting from a score needs a `positive-class` that the truth has.');
    if (rival)
        throw (0,collect_header/* ambiguous */.zs)(data.header, 'score', forPositive.map(({ position }) => position));
    const values = scoresToCut(column, own, positive, context);
    if (settings.threshold === undefined) {
        requireProbabilities(column, values, context);
        refuseConfidence(column, values, context);
    }
    const threshold = settings.threshold ?? DEFAULT_THRESHOLD;
    const { names, codes } = alternatives(scores, own, positive, context);
    cut(values, threshold, data.singlePrecision.has(column.position), codes, names.length);
    return {
        predicted: (0,predictions/* encodeAnswers */.wA)([...names, truth.labels[positive]], codes, context),
        threshold,
        source: `${(0,collect_header/* columnName */.uS)(data.header, column.position)} ≥ ${threshold}`,
    };
}

;// CONCATENATED MODULE: ./src/read/roles/listed-scores.ts
// A list of scores in one cell is a score for each class, by position.


/** The scores in lists, or why they are of no use. A list of one is a score that names no class. */
function listedScores({ data, truth }) {
    const { header, plan } = data;
    const hasPlace = (label, width) => /^(0|[1-9]\d*)$/.test(label) && Number(label) < width;
    const misfit = plan.scoreLists.find(({ width }) => width > 1 && !truth.labels.slice(1).every((label) => hasPlace(label, width)));
    if (misfit) {
        const { position, width } = misfit;
        return `${(0,collect_header/* mention */.lE)(header, position)} lists ${width} scores a row, but the classes are not 0 to ${width - 1}, so nothing says which is whose`;
    }
    return plan.scoreLists.flatMap(({ position, width }, at) => [...data.scoreLists[at]].map(([place, column]) => ({
        position,
        title: width > 1 ? `place ${place} of the ${width} in ${(0,collect_header/* mention */.lE)(header, position)}` : (0,collect_header/* mention */.lE)(header, position),
        values: (0,collect_column/* numbersIn */.MC)(column),
        label: width > 1 ? String(place) : null,
    })));
}

// EXTERNAL MODULE: ./src/metrics/calibration.ts
var calibration = __nccwpck_require__(9013);
;// CONCATENATED MODULE: ./src/read/roles/losses.ts
// Each row's Brier score and log loss, where every class has a probability.





function firstImprobable({ values }) {
    return (0,typed_arrays/* firstOutside */.S2)(values, 0, 1);
}
function refuseImprobable(columns, metric, { data }) {
    for (const column of columns) {
        const row = firstImprobable(column);
        if (row < 0)
            continue;
        throw new errors/* UserError */.yo('bad-score', `${(0,place/* placeOf */.$)(data, row)}: the score in ${column.title} is missing or outside 0 to 1, and \`${metric}\` needs probabilities. Write those, not logits or percentages.`);
    }
}
function addLosses(values, truth, code, losses) {
    for (let row = 0; row < values.length; row++) {
        const isTrue = truth[row] === code;
        losses.brier[row] += (values[row] - Number(isTrue)) ** 2;
        if (isTrue)
            losses.logLoss[row] = (0,calibration/* logLossOf */.Nn)(values[row]);
    }
}
/** The columns that the losses are over. With two classes and a positive one, its score says it all. */
function lossColumns(byClass, positive, { truth }) {
    // A column such as `prob_max` is named like a class that the truth lacks, but takes no share of the probability.
    const ofTruth = byClass.filter(({ label }) => truth.labels.includes(label));
    const columns = ofTruth.length === byClass.length || addUpToOne(byClass) ? byClass : ofTruth;
    return columns.length > (positive === null ? 1 : 2) && covers(columns, truth.labels.slice(1)) ? columns : [];
}
function lossesOf(columns, { data, truth }) {
    if (columns.length === 0 || columns.some((column) => firstImprobable(column) >= 0))
        return undefined;
    const losses = { brier: new Float64Array(data.rows), logLoss: new Float64Array(data.rows) };
    for (const { values, label } of columns)
        addLosses(values, truth.codes, truth.labels.indexOf(label), losses);
    // scikit-learn halves it for two classes, which makes it that of either class.
    return columns.length === 2 ? { ...losses, brier: losses.brier.map((loss) => loss / 2) } : losses;
}

;// CONCATENATED MODULE: ./src/read/roles/model-answers.ts
// Settles what the model answered, and which scores rank the positive class.








/** The scores to rank by, or why there are none. */
function rankingScores(columns, own, positive, context) {
    const column = columns[0];
    if (columns.length > 1)
        return `${(0,prose/* listOf */.c3)(columns.map(({ title }) => title))} fit equally. Choose with \`score-column\``;
    if (context.counts)
        return 'a count table is not ranked';
    const missing = firstMissing(column);
    if (missing >= 0)
        return `the score is missing or no number at ${(0,place/* placeOf */.$)(context.data, missing)}`;
    if (context.truth.labels.length < 3)
        return 'the truth has only one class';
    return own ? orientScores(column, own, positive, context) : column.values;
}
function readModelAnswers(prediction, positive, context) {
    const { data, settings, taken } = context;
    const { chosen } = prediction;
    const isOwnScore = settings.scoreColumn !== undefined && chosen?.position === data.plan.scores[0];
    const listed = listedScores(context);
    const isMisfit = typeof listed === 'string';
    const scores = findScoreColumns(context, positive, chosen && !isOwnScore ? [...taken, chosen.position] : taken, prediction.scores, isMisfit ? [] : listed);
    const lacksScores = isMisfit && scores.forPositive.length + scores.byClass.length === 0;
    if (lacksScores && (!chosen || settings.threshold !== undefined || settings.scoreColumn !== undefined))
        throw (0,collect_header/* columnError */.fW)(data.header, `${listed}. Write a column for each class, such as \`prob_cat\`.`);
    if (settings.scoreColumn !== undefined &&
        !(0,collect_header/* isNone */.$I)(settings.scoreColumn) &&
        scores.forPositive.length + data.scoreLists.length === 0) {
        throw (0,collect_header/* columnError */.fW)(data.header, `\`score-column\` names ${(0,prose/* quote */.hD)(settings.scoreColumn)}, which holds no scores.`);
    }
    const own = chosen ? (0,predictions/* readPredictions */.R_)(chosen, context) : null;
    const used = [...taken, ...data.plan.slices.values(), ...data.plan.where.map(({ position }) => position)];
    const { predicted, threshold, source } = own && settings.threshold === undefined
        ? { predicted: own, threshold: null, source: (0,collect_header/* columnName */.uS)(data.header, chosen.position) }
        : predictFromScores(scores, own, positive, used, context);
    const ofLosses = context.counts ? [] : lossColumns(scores.byClass, positive, context);
    if (context.probabilityMetric !== undefined)
        refuseImprobable(ofLosses.length > 0 ? ofLosses : scores.forPositive, context.probabilityMetric, context);
    const answers = {
        losses: lossesOf(ofLosses, context),
        predicted,
        threshold,
        scores: null,
        notes: lacksScores && positive !== null ? [`Scores are left out: ${listed}.`] : [],
        columns: [{ role: 'prediction', name: source }],
    };
    if (positive === null || scores.forPositive.length === 0)
        return answers;
    const ranking = rankingScores(scores.forPositive, own, positive, context);
    if (typeof ranking === 'string')
        return { ...answers, notes: [`Scores are left out: ${ranking}.`] };
    const { position, title, values } = scores.forPositive[0];
    const notes = ranking === values
        ? []
        : [`${title} is the confidence in the predicted class, and was converted to a score of the positive class.`];
    return {
        ...answers,
        scores: ranking,
        notes,
        columns: [...answers.columns, { role: 'score', name: (0,collect_header/* columnName */.uS)(data.header, position) }],
    };
}

// EXTERNAL MODULE: ./src/read/roles/joined-labels.ts
var joined_labels = __nccwpck_require__(437);
// EXTERNAL MODULE: ./src/read/roles/label-sets.ts
var label_sets = __nccwpck_require__(1040);
;// CONCATENATED MODULE: ./src/read/roles/set-answers.ts
// What the model answered where each row has a set of labels.















function inLabelColumns({ data, truth, settings }) {
    const find = (0,labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    return data.plan.labelColumns.predicted.map((position, at) => {
        const label = settings.labelColumns[at];
        const title = (0,collect_header/* mention */.lE)(data.header, position);
        return {
            position,
            title,
            values: (0,label_sets/* numbersOfLabel */._x)(data, position),
            label: truth.labels[find(label)] ?? (0,labels/* spell */.lO)(label),
        };
    });
}
function isFlag(value) {
    return value === 0 || value === 1;
}
function cutEach(columns, context) {
    const { data, settings } = context;
    const flags = columns.map((column) => {
        requireComplete(column, context);
        if (settings.threshold === undefined)
            requireProbabilities(column, column.values, context);
        const isAbove = new Uint16Array(data.rows);
        cut(column.values, settings.threshold ?? DEFAULT_THRESHOLD, data.singlePrecision.has(column.position), isAbove, 1);
        return isAbove;
    });
    return (0,label_sets/* listsOfFlags */.UA)(columns.map(({ label }) => label), flags);
}
function requireCuttable(columns, areScores, { data, truth, settings }) {
    const lacking = truth.labels.slice(1).find((label) => !columns.some((column) => column.label === label));
    if (!covers(columns, truth.labels.slice(1))) {
        const problem = columns.length > 0 && lacking !== undefined
            ? `no column has the score of the label ${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(lacking), 'of some rows')}`
            : 'the truth is multi-label, and there is no single score for each label';
        throw (0,collect_header/* columnError */.fW)(data.header, `${problem}. Name a column for each label in \`label-columns\`, or write lists of labels as \`y_pred\` and set no \`threshold\`.`);
    }
    const { starts } = truth.codes;
    if (areScores && settings.threshold === undefined && starts.every((start, row) => start === row)) {
        throw (0,collect_header/* columnError */.fW)(data.header, 'the truth is written as multi-label, but each row has one label. Set `threshold` to cut each score, or write the truth as plain labels to take the largest.');
    }
}
/** Beside a truth of lists, each joined answer would count as one unknown label. */
function refuseJoined({ column, position }, { data, truth, settings }) {
    if (settings.labelSeparator !== undefined)
        return;
    const classes = new Set(truth.labels.slice(1));
    const marks = column.values.map((value) => (classes.has((0,labels/* spell */.lO)(value)) ? undefined : (0,joined_labels/* joiningMark */.m)(value, classes)));
    // Among lists, it is only a model's wrong answer.
    const joined = data.lists.has(position) ? -1 : marks.findIndex(Boolean);
    if (joined < 0)
        return;
    throw new errors/* UserError */.yo('bad-label', `${(0,place/* placeOf */.$)(data, (0,collect_column/* rowOf */.OB)(column, column.codes.indexOf(joined)))}: the prediction in ${(0,collect_header/* mention */.lE)(data.header, position)} joins labels. ${(0,joined_labels/* separatorAdvice */.M)(marks[joined])}`);
}
function readSetAnswers(own, positive, context) {
    const { data, truth, taken, settings, probabilityMetric } = context;
    const listed = listedScores(context);
    const declared = inLabelColumns(context);
    const used = [...taken, ...declared.map(({ position }) => position), ...(own ? [own.position] : [])];
    const found = findScoreColumns(context, positive, used, [], typeof listed === 'string' ? [] : listed);
    const areFlags = declared.length > 0 && declared.every(({ values }) => values.every(isFlag));
    const hasOwn = own !== undefined || areFlags;
    if (typeof listed === 'string' && !hasOwn)
        throw (0,collect_header/* columnError */.fW)(data.header, `${listed}. Write a column for each label, and name them in \`label-columns\`.`);
    const byLabel = declared.length > 0 && !areFlags ? declared : found.byClass;
    const stands = hasOwn && settings.threshold === undefined;
    const threshold = stands ? null : (settings.threshold ?? DEFAULT_THRESHOLD);
    if (own && stands)
        refuseJoined(own, context);
    let chosen = own;
    if (!chosen || !stands) {
        const columns = stands ? declared : byLabel;
        requireCuttable(columns, !stands, context);
        chosen = {
            position: columns[0].position,
            more: new Set(columns.map(({ position }) => position)).size - 1,
            column: cutEach(columns, context),
        };
    }
    const { codes, ...answered } = (0,predictions/* readPredictedItems */.Hr)(chosen, context);
    // A lone score says nothing of which label it is for.
    const isNamed = settings.scoreColumn !== undefined && declared !== byLabel;
    const [score, rival] = isNamed
        ? found.forPositive
        : byLabel.filter(({ label }) => positive !== null && label === truth.labels[positive]);
    const ranks = score !== undefined && !rival && positive !== null && firstMissing(score) < 0;
    if (score && probabilityMetric !== undefined)
        refuseImprobable([score], probabilityMetric, context);
    return {
        predicted: { ...answered, codes: (0,columns_labels/* setsOf */.Nc)(chosen.column.starts, codes) },
        threshold,
        scores: ranks ? score.values : null,
        notes: [],
        columns: [
            { role: 'prediction', name: (0,choose/* sourceName */.VZ)(data, chosen) + (threshold === null ? '' : ` ≥ ${threshold}`) },
            ...(ranks ? [{ role: 'score', name: (0,collect_header/* columnName */.uS)(data.header, score.position) }] : []),
        ],
    };
}

// EXTERNAL MODULE: ./src/read/collect/repeats.ts
var collect_repeats = __nccwpck_require__(9489);
;// CONCATENATED MODULE: ./src/read/roles/split-repeats.ts
// One table of stacked runs → the rows of each, once they prove to share a test set.







function firstDifference(size, isSame) {
    for (let row = 0; row < size; row++)
        if (!isSame(row))
            return row;
    return -1;
}
function withRepeatsApart(run, stacked, data) {
    const { repeats } = data;
    if (!repeats)
        return run;
    const firstRows = repeats[0];
    const require = (subject, rows, advice, isSame) => {
        const row = firstDifference(rows.length, isSame);
        if (row < 0)
            return;
        throw new errors/* UserError */.yo('rows-differ', `${(0,place/* placeOf */.$)(data, rows[row])}: ${subject} differs from that of the same row in the first repeat, at ${(0,place/* placeOf */.$)(data, firstRows[row])}. ${advice}`);
    };
    const first = (0,model_rows/* pick */.Up)(stacked, firstRows);
    const order = run.ids ? collect_repeats/* SAME_ROWS */.rR : `Without ids, repeats must be in one order. ${collect_repeats/* SAME_ROWS */.rR}`;
    const later = repeats.slice(1).map((rows) => {
        const own = (0,model_rows/* pick */.Up)(stacked, rows);
        require('the truth', rows, order, (row) => (0,columns_labels/* areSameAt */.WB)(own.truth, first.truth, row));
        if (own.weights)
            require('the weight', rows, 'A row has one weight in all repeats.', (row) => own.weights[row] === first.weights[row]);
        for (const { name, codes } of run.slices) {
            const advice = 'Slices that change between repeats are not supported.';
            require(`the slice in ${(0,prose/* quote */.hD)(name)}`, rows, advice, (row) => codes[rows[row]] === codes[firstRows[row]]);
        }
        return { ...own, truth: first.truth, weights: first.weights };
    });
    return {
        ...run,
        answers: { kind: 'repeats', runs: [first, ...later] },
        slices: run.slices.map((slice) => ({ ...slice, codes: (0,typed_arrays/* gather */.kg)(slice.codes, firstRows) })),
        shown: run.shown.map((column) => ({ ...column, rows: column.rows ? (0,typed_arrays/* gather */.kg)(column.rows, firstRows) : firstRows })),
    };
}

// EXTERNAL MODULE: ./src/read/collect/weight-column.ts
var weight_column = __nccwpck_require__(7456);
;// CONCATENATED MODULE: ./src/read/roles/weights.ts
// How much each row counts.








/** Metrics multiply sums of weights, and the products must stay within what a double holds. */
const [LEAST_SUM, MOST_SUM] = [1e-50, 1e50];
function readWeights(data, position) {
    const title = (0,collect_header/* mention */.lE)(data.header, position);
    const weights = (0,collect_column/* numbersIn */.MC)(data.columns.get(position));
    const bad = weights ? ((0,weight_column/* doubtfulRow */.Y)(data.columns.get(position)) ?? (0,typed_arrays/* firstOutside */.S2)(weights, 0, Number.MAX_VALUE)) : 0;
    if (!weights || bad >= 0) {
        throw new errors/* UserError */.yo('bad-weight', `${(0,place/* placeOf */.$)(data, bad)}: the weight in ${title} is ${weights && weights[bad] < 0 ? 'negative' : 'missing, or no plain number'}. Write a number of 0 or more without a thousands separator, or set \`weight-column\` to \`none\`.`);
    }
    const sum = (0,typed_arrays/* sumOf */.XN)(weights);
    if (sum >= LEAST_SUM && sum <= MOST_SUM)
        return weights;
    throw (0,collect_header/* columnError */.fW)(data.header, `the weights in ${title} add up to ${sum === 0 ? 'zero' : 'an extreme'}. Rescale them.`);
}
/** A column called `weight` may as well be a feature, so it is pointed out and not used. */
function unusedWeightNotes({ header, plan }, { weightColumn }) {
    const position = plan.rest.find((at) => /^weights?$/.test((0,names/* squash */.iw)(header.names[at])));
    if (position === undefined || weightColumn !== undefined)
        return [];
    return [`The column ${(0,prose/* quote */.hD)(header.names[position])} is not used. To weight the rows by it, set \`weight-column\`.`];
}

// EXTERNAL MODULE: ./src/read/roles/truth.ts
var roles_truth = __nccwpck_require__(6375);
// EXTERNAL MODULE: ./src/read/spelling.ts
var spelling = __nccwpck_require__(3844);
// EXTERNAL MODULE: ./src/read/summary/index.ts
var summary = __nccwpck_require__(7871);
// EXTERNAL MODULE: ./src/read/summary/find.ts + 3 modules
var find = __nccwpck_require__(355);
// EXTERNAL MODULE: ./src/read/summary/grid.ts
var grid = __nccwpck_require__(3923);
// EXTERNAL MODULE: ./src/read/summary/json.ts
var json = __nccwpck_require__(4653);
// EXTERNAL MODULE: ./src/read/summary/texts.ts
var texts = __nccwpck_require__(3751);
;// CONCATENATED MODULE: ./src/read/summary/metrics-file.ts




const NO_FIGURES = '`metrics-file` must be one whole JSON object with numbers, such as `{"latency": {"p95": 200}}`.';
/** A folder or artifact of predictions may hold the `metrics-file` too. */
function withoutMetricsFile(input, figuresInput) {
    const files = input.files.filter(({ path }) => !figuresInput?.files.some((file) => file.path === path));
    return files.length > 0 ? { ...input, files } : input;
}
/** `own` are the figures that the predictions came with. */
async function withMetricsFile(own, figuresInput) {
    const figures = new Map(own);
    for (const file of figuresInput?.files ?? []) {
        let isEmpty = true;
        for await (const text of (0,texts/* textsIn */.E)(file)) {
            const found = (0,json/* figuresIn */.Lv)(text.name, (await (0,find/* objectIn */.D7)(text)) ?? {});
            if (found.size === 0)
                throw (0,grid/* lineError */.V)(text.name, undefined, NO_FIGURES);
            isEmpty = false;
            for (const [path, value] of found)
                (0,json/* addFigure */.oD)(text.name, figures, path, value);
        }
        if (isEmpty)
            throw (0,grid/* lineError */.V)(file.name, undefined, NO_FIGURES);
    }
    return figures;
}

;// CONCATENATED MODULE: ./src/read/read-run.ts
// Columns → a run: labels are decided here, once for all formats.

















function filesOf({ data, truthData, join }) {
    return [{ data, rows: null }, ...(join ? [{ data: truthData, rows: join.truthRows }] : [])];
}
function sliceColumn(name, { data, rows }) {
    const column = data.columns.get(data.plan.slices.get(name));
    const spelled = (0,spelling/* spellColumn */.v)(column.values);
    const values = [...new Set(spelled)].sort(labels/* byLabel */.qr);
    const spellings = values.map((value) => [
        ...new Set(column.values.filter((_, at) => spelled[at] === value).map(labels/* tidy */.DZ)),
    ]);
    const codes = (0,typed_arrays/* recode */.TJ)(column.codes, spelled.map((value) => values.indexOf(value)));
    return { name, values, spellings, codes: (0,typed_arrays/* gather */.kg)(codes, rows) };
}
/** Slices, shown columns and filters may be in either file. */
function extraColumns(files, settings) {
    const fileWith = (setting, name, has) => {
        const file = files.find(({ data }) => has(data));
        if (!file)
            throw (0,collect_header/* noSuchColumn */.HK)(files[0].data.header, setting, name);
        return file;
    };
    for (const { column } of settings.where)
        fileWith('where', column, ({ plan }) => plan.where.some((item) => item.column === column));
    return {
        slices: settings.sliceBy.map((name) => sliceColumn(name, fileWith('slice-by', name, ({ plan }) => plan.slices.has(name)))),
        shown: settings.showColumns.map((name) => {
            const { data, rows } = fileWith('show-columns', name, ({ shown }) => shown.has(name));
            return { name, text: data.shown.get(name), rows };
        }),
    };
}
/** They belong to the test set, so a truth file's come first. */
function weightedFile(files, { weightColumn }) {
    const file = files.findLast(({ data }) => data.plan.weight !== undefined);
    if (file || weightColumn === undefined || (0,collect_header/* isNone */.$I)(weightColumn))
        return file;
    throw (0,collect_header/* noSuchColumn */.HK)(files[0].data.header, 'weight-column', weightColumn);
}
function countsIn(tables) {
    const { data, truthData, join, truthColumn, prediction, settings } = tables;
    const hasSets = truthColumn.column.starts !== undefined;
    const labelled = [join ? [] : truthColumn.position, prediction.chosen?.position ?? []].flat();
    const counts = readCounts(data, hasSets ? [] : labelled, settings);
    const isWeighted = (data.plan.weight ?? truthData.plan.weight) !== undefined;
    const feature = hasSets ? 'multi-label data' : isWeighted ? 'weights' : data.repeats && 'repeats';
    if (!counts || !feature)
        return counts;
    throw (0,collect_header/* columnError */.fW)(data.header, `${(0,collect_header/* mention */.lE)(data.header, counts.position)} makes this a count table, which is not supported with ${feature}. Write a line for each row, or set \`count-column\` to \`none\`.`);
}
/** The truth in the order of the predictions, with the counts of a count table. */
function contextOf(tables) {
    const { data, truthData, join, truthColumn, previews, settings } = tables;
    const counts = countsIn(tables);
    const truth = (0,roles_truth/* readTruth */.cS)(truthData, truthColumn, join ? null : (counts?.counts ?? null), settings);
    const { weight, repeat, labelColumns } = data.plan;
    const taken = [join ? [] : truthColumn.position, labelColumns.truth, counts?.position, weight, repeat].flatMap((positions) => positions ?? []);
    const codes = (0,columns_labels/* gatherLabels */.Dv)(truth.codes, join?.truthRows ?? null);
    return { data, truth: { ...truth, codes }, counts, taken, previews, settings };
}
function findPositive({ truth, settings }) {
    if (settings.positiveClass === undefined)
        return null;
    const code = (0,labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive)(settings.positiveClass);
    if (code !== undefined)
        return code;
    throw (0,labels/* unknownClass */.n6)(`\`positive-class\` ${(0,prose/* quote */.hD)(settings.positiveClass)}`, truth.labels, truth.sizes);
}
function runOf(tables, context) {
    const { data, truthData, truthColumn, join } = tables;
    const { truth, counts, settings } = context;
    const files = filesOf(tables);
    const extras = extraColumns(files, settings);
    const positive = findPositive(context);
    const model = (0,columns_labels/* isSets */._A)(truth.codes)
        ? readSetAnswers(tables.prediction.chosen, positive, context)
        : readModelAnswers(tables.prediction, positive, context);
    (0,roles_truth/* refuseIgnoreIndex */.jl)(truthData, truthColumn, truth, model.predicted.given);
    const coded = { truth: truth.codes, predicted: model.predicted.codes };
    const weighted = weightedFile(files, settings);
    const weights = weighted ? (0,typed_arrays/* gather */.kg)(readWeights(weighted.data, weighted.data.plan.weight), weighted.rows) : null;
    const rows = { kind: 'rows', ...coded, weights, scores: model.scores, losses: model.losses };
    const withIds = counts ? [] : files.map((file) => file.data).filter(({ ids }) => ids);
    const idData = join?.isById ? data : (withIds.find(({ ids }) => !ids.counting) ?? withIds[0]);
    const notes = [
        ...files.flatMap((file) => [...file.data.notes, ...(weighted ? [] : unusedWeightNotes(file.data, settings))]),
        ...(join ? [join.note] : []),
        ...model.notes,
    ];
    const named = (role, { header }, position) => position === undefined ? [] : [{ role, name: (0,collect_header/* columnName */.uS)(header, position) }];
    const run = {
        labels: model.predicted.labels,
        classCount: truth.labels.length - 1,
        positive,
        answers: counts ? { kind: 'counts', ...coded, counts: counts.counts } : rows,
        figures: new Map(),
        threshold: model.threshold,
        ids: idData?.ids ?? null,
        ...extras,
        source: {
            files: files.flatMap((file) => file.data.files),
            columns: [
                { role: 'truth', name: (0,choose/* sourceName */.VZ)(truthData, truthColumn) },
                ...model.columns,
                ...(idData?.plan.id.flatMap((position) => named('id', idData, position)) ?? []),
                ...named('count', data, counts?.position),
                ...named('weight', weighted?.data ?? data, weighted?.data.plan.weight),
                ...named('repeat', data, data.plan.repeat),
            ],
        },
        notes: notes.map((note) => (0,prose/* disclose */.h4)(note, settings.rowDetails)),
    };
    return withRepeatsApart(run, rows, data);
}
async function readRows(request) {
    const tables = await (0,read_tables/* readTables */.g)(request);
    return runOf(tables, { ...contextOf(tables), probabilityMetric: (0,parse/* probabilityMetric */.WC)(request.settings) });
}
async function readRun(request) {
    const { input, figuresInput } = request;
    const run = await (0,summary/* readEither */.y)({ ...request, input: withoutMetricsFile(input, figuresInput) }, readRows, false);
    return { ...run, figures: await withMetricsFile(run.figures, figuresInput) };
}


/***/ }),

/***/ 6556:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readTables)
});

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
// EXTERNAL MODULE: ./src/read/collect/collector.ts + 4 modules
var collect_collector = __nccwpck_require__(3734);
// EXTERNAL MODULE: ./src/read/collect/open-input.ts + 1 modules
var open_input = __nccwpck_require__(2561);
// EXTERNAL MODULE: ./src/read/collect/shares.ts
var collect_shares = __nccwpck_require__(7341);
;// CONCATENATED MODULE: ./src/read/collect/gather.ts




const WORTH_MEASURING = limits/* LIMITS */.b1.lines / 8;
/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure(opened) {
    let lines = 0;
    for (const file of opened.input.files.keys()) {
        for await (const table of (0,open_input/* tablesOf */.tI)(opened, file, []))
            (0,limits/* checkLineCount */._m)(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
    }
}
/** What each share held, in their order. This thread reads too, whenever the next one has not come in. */
async function* readsOf(job, crew) {
    const [helpers, own] = [crew?.(job), new collect_shares/* ShareReader */.Do(job)];
    const early = new Map();
    try {
        for (const next of job.shares.keys()) {
            // Alone, one share is enough to tell how much room the rest needs.
            if (!helpers && next > 0)
                early.set(next, null);
            while (!early.has(next)) {
                const { share, read } = helpers?.take() ?? (await own.next()) ?? (await helpers.wait());
                early.set(share, read);
            }
            yield early.get(next);
            early.delete(next);
        }
    }
    finally {
        helpers?.dismiss();
        await own.close();
    }
}
/** The tables of a file, from one of its shares to its end. */
async function* tablesFrom(opened, share, linesBefore) {
    const { file, index, count } = share;
    async function* ofFirstFile() {
        yield opened.first;
        yield* opened.later;
    }
    for await (const table of file === opened.firstFile
        ? ofFirstFile()
        : (0,open_input/* tablesOf */.tI)(opened, file, index > 0 ? [] : opened.notes)) {
        if (index === 0)
            yield table;
        else if (table.range)
            yield { ...table, batches: table.range({ from: index, to: count, count, linesBefore }).batches };
    }
}
async function gather(opened, plan, options) {
    const { input, settings, header, notes, firstFile } = opened;
    const { idText, crew, onProgress } = options;
    const collector = new collect_collector/* Collector */.g(header, plan, idText, notes);
    let measured;
    const afterRows = async () => {
        onProgress?.(collector.files.at(-1), collector.rowsRead);
        if (collector.rowsRead > WORTH_MEASURING)
            await (measured ??= measure(opened));
    };
    const shares = (0,collect_shares/* sharesOf */.AR)(opened);
    const board = new Int32Array(new SharedArrayBuffer(4 * (1 + input.files.length)));
    const isShared = shares.length > 1 && input.files.every(({ content }) => !content);
    const reads = isShared ? readsOf({ input, settings, header, plan, idText, shares, board }, crew) : undefined;
    const empty = new Set(input.files);
    try {
        let [linesBefore, finishedFile] = [0, -1];
        for (const share of shares) {
            const read = (await reads?.next())?.value;
            if (share.file === finishedFile)
                continue;
            const [goesOn, tablesBefore] = [share.index > 0, collector.files.length];
            if (!goesOn)
                linesBefore = 0;
            if (!read) {
                for await (const table of tablesFrom(opened, share, linesBefore))
                    await collector.add(table, goesOn, afterRows);
                finishedFile = share.file;
            }
            else if (read.collected) {
                if (share.file !== firstFile)
                    notes.push(...read.notes);
                if (collector.rows === 0)
                    collector.reserve((0,collect_shares/* roomFor */.N_)(read.collected.rows * shares.length));
                collector.append(read.collected, goesOn ? linesBefore : undefined);
                linesBefore += read.lines;
                await afterRows();
            }
            if (collector.files.length > tablesBefore)
                empty.delete(input.files[share.file]);
        }
    }
    finally {
        await reads?.return();
    }
    if (empty.size > 0)
        notes.push((0,open_input/* noRowsIn */.I$)([...empty]));
    return collector;
}

// EXTERNAL MODULE: ./src/model/ids.ts
var model_ids = __nccwpck_require__(995);
// EXTERNAL MODULE: ./src/model/place.ts
var place = __nccwpck_require__(1818);
// EXTERNAL MODULE: ./src/read/collect/repeats.ts
var collect_repeats = __nccwpck_require__(9489);
;// CONCATENATED MODULE: ./src/read/collect/identify.ts
// Settles which row is which: checks the ids, and matches the rows of several repeats.




/** `rows` are those that the pair counts among, if not all. */
function duplicateAmong({ ids, spans }, [one, other], rows) {
    return (0,model_ids/* duplicateId */.zm)({ text: ids.packer.pages, spans }, rows ? [rows[one], rows[other]] : [one, other]);
}
/** An unnamed index, or a column shared with the truth file, is an id only if it proves to be one. */
function isTentative({ plan }) {
    return plan.idFrom === 'index' || plan.idFrom === 'sharing';
}
/** `builder` holds the ids of `rows`, or of all. */
function idsOf(collector, builder, defersSort, rows) {
    const { firstEmpty } = collector.ids.packer;
    if (firstEmpty !== undefined) {
        if (isTentative(collector))
            return null;
        throw new errors/* UserError */.yo('bad-id', `${(0,place/* placeOf */.$)(collector, firstEmpty)}: the id is missing. ${model_ids/* ID_ADVICE */.li}`);
    }
    // Ids that count the rows cannot repeat.
    const canWait = defersSort && (!isTentative(collector) || builder.isCounting());
    const unsorted = builder.unsorted(collector.spans);
    const ids = canWait ? unsorted : (0,model_ids/* trySorting */.V$)(unsorted);
    // Whoever names a column as the id says that its numbers stay with their rows.
    if (!Array.isArray(ids))
        return collector.plan.idFrom === 'setting' ? { ...ids, counting: false } : ids;
    if (isTentative(collector))
        return null;
    throw duplicateAmong(collector, ids, rows);
}
/** Null if the ids only number the lines of the whole table. */
function lineUp(collector, ids, repeats) {
    const lined = [repeats[0]];
    for (const rows of repeats.slice(1)) {
        if (collector.ids.areSameAt(rows, repeats[0])) {
            lined.push(rows);
            continue;
        }
        const own = collector.ids.sortedAt(rows);
        if (Array.isArray(own))
            throw duplicateAmong(collector, own, rows);
        const found = (0,collect_repeats/* lineUpByIds */.N5)(ids, own, rows);
        if (typeof found !== 'number')
            lined.push(found);
        else if (collector.ids.isCounting() && collector.plan.idFrom !== 'setting')
            return null;
        else
            throw new errors/* UserError */.yo('rows-differ', `${(0,place/* placeOf */.$)(collector, found)}: the first repeat lacks this id. ${collect_repeats/* SAME_ROWS */.rR}`);
    }
    return lined;
}
function identify(collector, defersSort) {
    const { idFrom } = collector.plan;
    const repeats = (0,collect_repeats/* splitRepeats */.LF)(collector);
    if (repeats)
        (0,collect_repeats/* requireSameSizes */.Yz)(collector, repeats);
    if (idFrom === null)
        return { ids: null, repeats, keySequence: null };
    const builder = repeats ? collector.ids.only(repeats[0]) : collector.ids;
    const keySequence = idFrom === 'sharing' ? builder.sequence() : null;
    const ids = idsOf(collector, builder, defersSort && !repeats, repeats?.[0]);
    const lined = ids && repeats && lineUp(collector, (0,model_ids/* sortedIds */.mx)(ids), repeats);
    return { ids: repeats && !lined ? null : ids, repeats: lined ?? repeats, keySequence };
}

;// CONCATENATED MODULE: ./src/read/collect/dataset.ts
// Files → columns, before any column has a role.




async function collect(opened, plan, options) {
    const { header, notes } = opened;
    const collector = await gather(opened, plan, options);
    const { rows, rowsRead, columns, scoreLists, shown, singlePrecision, spans, files } = collector.collected();
    if (rows === 0) {
        throw new errors/* UserError */.yo('no-rows', plan.where.length > 0
            ? `\`where\` keeps none of the ${(0,prose/* counted */.hS)(rowsRead, 'row')} of ${(0,prose/* quoteAll */._R)(files, 5)}. Check its values.`
            : `There are no rows in ${(0,prose/* quoteAll */._R)(files, 5)}. Check the step that writes the predictions.`);
    }
    const lists = [...collector.answers].flatMap(([position, builder]) => {
        const column = builder.finishLists(header.file);
        return column ? [[position, column]] : [];
    });
    return {
        header,
        plan,
        rows,
        columns,
        lists: new Map(lists),
        scoreLists,
        singlePrecision,
        shown: new Map([...plan.shown.keys()].map((name, at) => [name, shown[at].pages])),
        ...identify(collector, options.defersSort),
        spans,
        files,
        notes,
    };
}

// EXTERNAL MODULE: ./src/read/collect/header.ts
var collect_header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/read/collect/label-columns.ts
var label_columns = __nccwpck_require__(6029);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
;// CONCATENATED MODULE: ./src/read/collect/plan.ts
// Decides from the header alone which columns could play each role, so that only those are read.




function givenColumn(header, role, given) {
    const position = (0,collect_header/* findColumn */.kn)(header, `${role}-column`, given);
    if (position === undefined)
        throw (0,collect_header/* noSuchColumn */.HK)(header, `${role}-column`, given);
    return position;
}
/** Columns that may be in the other file instead, so their absence is judged later. */
function optionalColumns(header, setting, given) {
    const entries = given.map((name) => [name, (0,collect_header/* findColumn */.kn)(header, setting, name)]);
    return new Map(entries.filter((entry) => entry[1] !== undefined));
}
function planId(header, { idColumn }, taken) {
    const none = { id: [], idFrom: null };
    if ((0,collect_header/* isNone */.$I)(idColumn[0]) || header.names.length === 1)
        return none;
    if (idColumn.length > 0)
        return { id: idColumn.map((given) => givenColumn(header, 'id', given)), idFrom: 'setting' };
    const named = (0,collect_names/* tiersFor */.D7)('id', header.names)[0].filter((position) => !taken.includes(position));
    if (named.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(header, 'id', named);
    if (named.length === 1)
        return { id: named, idFrom: 'name' };
    const index = (0,collect_names/* findUnnamedIndex */.e9)(header.names);
    return index === undefined || taken.includes(index) ? none : { id: [index], idFrom: 'index' };
}
/** Like a slice, it may be in the other file instead. */
function planWeight(header, { weightColumn }, taken) {
    if (weightColumn !== undefined)
        return (0,collect_header/* isNone */.$I)(weightColumn) ? undefined : (0,collect_header/* findColumn */.kn)(header, 'weight-column', weightColumn);
    const named = (0,collect_names/* tiersFor */.D7)('weight', header.names)[0].filter((position) => !taken.includes(position));
    if (named.length > 1)
        throw (0,collect_header/* ambiguous */.zs)(header, 'weight', named);
    return named[0];
}
function separatorOf({ labelSeparator }) {
    if ((0,collect_header/* isNone */.$I)(labelSeparator))
        return undefined;
    return labelSeparator?.toLowerCase() === 'space' ? ' ' : labelSeparator;
}
function positiveScoreColumns(header, { positiveClass, caseSensitive }) {
    if (positiveClass === undefined)
        return [];
    const label = (0,labels/* spell */.lO)(positiveClass);
    const find = (0,collect_names/* classInName */.LK)([label, (0,labels/* asWholeNumber */.ZE)(label) ?? label], caseSensitive);
    return [...header.names.keys()].filter((position) => find(header.names[position]) !== undefined);
}
/** `sharedKey` is the column that joins this file to the other one. */
function planColumns(header, settings, holds, sharedKey) {
    const given = (role, name) => {
        if (name === undefined)
            return undefined;
        return (0,collect_header/* isNone */.$I)(name) && (role === 'score' || role === 'count') ? [] : [givenColumn(header, role, name)];
    };
    const chosen = {
        truth: holds === 'predictions' ? [] : given('truth', settings.truthColumn),
        prediction: holds === 'truth' ? [] : given('prediction', settings.predictionColumn),
        score: holds === 'truth' ? [] : given('score', settings.scoreColumn),
        count: holds === 'truth' ? [] : given('count', settings.countColumn),
    };
    const labelColumns = (0,label_columns/* planLabelColumns */.f)(header, settings, holds);
    if (labelColumns.truth.length > 0)
        chosen.truth = [];
    if (labelColumns.predicted.length > 0)
        chosen.prediction = [];
    const { repeatColumn } = settings;
    const hasRepeats = repeatColumn !== undefined && !(0,collect_header/* isNone */.$I)(repeatColumn) && holds !== 'truth';
    const repeat = hasRepeats ? givenColumn(header, 'repeat', repeatColumn) : undefined;
    const named = [...Object.values(chosen), labelColumns.truth, labelColumns.predicted, repeat].flatMap((positions) => positions ?? []);
    const weight = planWeight(header, settings, named);
    const byName = weight === undefined ? named : [...named, weight];
    if (chosen.truth?.[0] !== undefined && chosen.truth[0] === chosen.prediction?.[0]) {
        throw (0,collect_header/* columnError */.fW)(header, '`truth-column` and `prediction-column` name the same column. Name two different ones.');
    }
    const ownId = planId(header, settings, byName);
    const { id, idFrom } = sharedKey === undefined ? ownId : { id: [sharedKey], idFrom: 'sharing' };
    const index = (0,collect_names/* findUnnamedIndex */.e9)(header.names);
    const free = (position) => ![byName, id, ownId.id].some((used) => used.includes(position));
    const rest = [...header.names.keys()].filter((position) => free(position) && position !== index);
    const tiers = (role) => chosen[role] ? [chosen[role]] : (0,collect_names/* tiersFor */.D7)(role, header.names).map((tier) => tier.filter(free));
    const filters = optionalColumns(header, 'where', settings.where.map(({ column }) => column));
    const plan = {
        truth: tiers('truth'),
        prediction: tiers('prediction'),
        scores: chosen.score ?? [...tiers('score').flat(), ...positiveScoreColumns(header, settings).filter(free)],
        count: chosen.count ?? (holds === 'both' && (idFrom === 'index' || idFrom === null) ? tiers('count').flat() : []),
        weight,
        repeat,
        labelColumns,
        id,
        idFrom,
        slices: optionalColumns(header, 'slice-by', settings.sliceBy),
        shown: optionalColumns(header, 'show-columns', settings.showColumns),
        where: settings.where.flatMap((item) => filters.has(item.column) ? [{ ...item, position: filters.get(item.column) }] : []),
        rest,
        classScores: [],
        scoreLists: [],
        labelPattern: settings.labelPattern,
        separator: separatorOf(settings),
    };
    // Beside a truth file, a lone column is what its file is for, whatever it is called.
    if (holds === 'truth' && !chosen.truth && rest.length === 1)
        plan.truth = [rest];
    if (holds === 'predictions' && !chosen.prediction && !chosen.score?.length && rest.length === 1)
        plan.prediction = [rest];
    return plan;
}

// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __nccwpck_require__(3950);
// EXTERNAL MODULE: ./src/read/collect/label-cells.ts + 1 modules
var label_cells = __nccwpck_require__(9196);
// EXTERNAL MODULE: ./src/read/collect/label-lists.ts
var label_lists = __nccwpck_require__(4383);
// EXTERNAL MODULE: ./src/read/collect/score-list.ts
var score_list = __nccwpck_require__(4996);
// EXTERNAL MODULE: ./src/read/spelling.ts
var spelling = __nccwpck_require__(3844);
;// CONCATENATED MODULE: ./src/read/collect/score-plan.ts
// Where the predictions may have to come from scores, the first rows say which further columns can matter.








/** The columns named after a class seen so far, and all their like if no class lacks one: later rows may bring more. */
function classScoreColumns({ opened, plan }, seen, settings) {
    const { names } = opened.header;
    const classes = [...new Set([...seen, (0,labels/* spell */.lO)(settings.positiveClass ?? '')])].filter((label) => label !== '');
    const find = (0,collect_names/* classInName */.LK)(classes, settings.caseSensitive);
    const matches = new Map(plan.rest.map((position) => [position, find(names[position])]));
    const found = [...matches.values()].filter((match) => match !== undefined);
    const isFamily = new Set(found.map(({ code }) => code)).size >= new Set(seen).size - Number(seen.includes(''));
    const prefixes = new Set(isFamily ? found.map(({ prefix }) => prefix) : []);
    return plan.rest.filter((position) => matches.get(position) ?? (0,collect_names/* splitScoreName */.Mn)(names[position]).some(({ prefix }) => prefixes.has(prefix)));
}
/** The labels of the first rows. Each distinct cell is read once. */
async function previewLabels({ opened, plan }, positions) {
    const columns = await (0,open_input/* previewCells */.Yz)(opened, plan, positions);
    const labelsOf = (cells) => [...new Set(cells)].flatMap((cell) => (0,label_lists/* labelsIn */.x)(cell, plan.separator));
    return columns.map((cells) => (0,open_input/* asText */.e1)((0,label_cells/* matchLabels */.X)(labelsOf(cells), plan.labelPattern, opened.header.file)));
}
async function findScoreLists({ opened, plan }) {
    const candidates = [...new Set([...plan.scores, ...plan.prediction.flat()])].filter((at) => !opened.first.numeric?.includes(at));
    // Rows that `where` drops show a column's shape as well, and the first file may have no others.
    const columns = await (0,open_input/* previewCells */.Yz)(opened, { ...plan, where: [] }, candidates);
    return candidates.flatMap((position, at) => {
        const width = (0,score_list/* scoreListWidth */.l)(columns[at], !plan.scores.includes(position));
        return width === undefined ? [] : [{ position, width }];
    });
}
/**
 * `truth` is the file that holds the truth, which may be the same one. Beside predictions that stand, the scores of
 * all classes serve only the losses, and are read up to `mostScores` of them.
 */
async function planScores(file, truth, settings, mostScores) {
    const lists = await findScoreLists(file);
    const plain = (positions) => positions.filter((at) => !lists.some(({ position }) => position === at));
    const { prediction, scores, rest } = file.plan;
    const plan = { ...file.plan, prediction: prediction.map(plain), scores: plain(scores), rest: plain(rest) };
    const named = await previewLabels(file, plan.prediction.flat());
    const hasLabels = named.some((cells) => !cells.some((cell) => (0,numbers/* isFraction */.fU)((0,numbers/* parseNumber */.$J)(cell))));
    const labelsStand = hasLabels && settings.threshold === undefined;
    const positive = (0,labels/* looseSpelling */.B5)(settings.positiveClass ?? '');
    plan.scoreLists = lists.map((list) => ({
        ...list,
        kept: [...Array(list.width).keys()].filter((place) => !labelsStand || list.width <= Math.max(1, mostScores) || String(place) === positive),
    }));
    if (settings.scoreColumn !== undefined || (labelsStand && mostScores === 0))
        return { plan, classScores: [], previews: null };
    const [seen = settings.labelColumns] = await previewLabels(truth, truth.plan.truth.flat().slice(0, 1));
    const classScores = classScoreColumns({ ...file, plan }, (0,spelling/* spellColumn */.v)([...new Set(seen)]), settings);
    if (labelsStand)
        return { plan, classScores: classScores.length <= mostScores ? classScores : [], previews: null };
    if (settings.threshold !== undefined)
        return { plan, classScores, previews: null };
    const columns = await (0,open_input/* preview */.VH)(file.opened, plan, plan.rest);
    return { plan, classScores, previews: new Map(plan.rest.map((position, at) => [position, columns[at]])) };
}

;// CONCATENATED MODULE: ./src/read/collect/shared-key.ts




/** By name, the columns that have no role but perhaps that of the id. */
function freeColumns({ opened: { header }, plan }) {
    const labels = ['truth', 'prediction'].flatMap((role) => (0,collect_names/* tiersFor */.D7)(role, header.names).flat());
    const used = new Set([...labels, ...plan.scores, ...plan.slices.values()]);
    const positions = [...plan.rest, ...(plan.idFrom === 'name' ? plan.id : [])].filter((at) => !used.has(at));
    return new Map(positions.map((at) => [(0,collect_names/* squash */.iw)(header.names[at]), at]).filter(([name]) => name !== ''));
}
/** The share of the cells that are distinct. Fractions are no ids. */
function uniqueness(cells) {
    return cells.some((cell) => (0,numbers/* isFraction */.fU)((0,numbers/* parseNumber */.$J)(cell))) ? 0 : new Set(cells).size / Math.max(1, cells.length);
}
async function previewOneRepeat({ opened, plan }, positions) {
    if (plan.repeat === undefined)
        return (0,open_input/* preview */.VH)(opened, plan, positions);
    const [repeat = [], ...columns] = await (0,open_input/* preview */.VH)(opened, plan, [plan.repeat, ...positions]);
    return columns.map((cells) => cells.filter((_, row) => repeat[row] === repeat[0]));
}
/** The key's position in each of the two files. Empty if they have ids, or share no key. */
async function findSharedKey(files, { idColumn }) {
    if (idColumn.length > 0 || files.every(({ plan }) => plan.idFrom === 'name'))
        return [];
    const free = files.map(freeColumns);
    const shared = [...free[0].keys()].filter((name) => free[1].has(name));
    let shares = shared.map(() => 1);
    for (const [at, { opened, plan }] of files.entries()) {
        // A file's last column besides the key holds its labels.
        if (opened.header.names.length < 2)
            return [];
        const columns = await previewOneRepeat({ opened, plan }, shared.map((name) => free[at].get(name)));
        shares = shares.map((share, column) => Math.min(share, uniqueness(columns[column])));
    }
    let names = shared.filter((_, column) => shares[column] === 1);
    // A key with a few repeats cannot join the files, but still shows whether they are in one order.
    if (names.length === 0)
        names = shared.filter((_, column) => shares[column] > 0.5).slice(0, 1);
    const isShown = (name) => files.some(({ plan }, at) => [...plan.shown.values()].includes(free[at].get(name)));
    if (names.length > 1 && !names.every(isShown))
        names = names.filter((name) => !isShown(name));
    if (names.length < 2)
        return names.flatMap((name) => free.map((columns) => columns.get(name)));
    const { header } = files[0].opened;
    throw (0,collect_header/* columnError */.fW)(header, `${(0,collect_header/* mentionAll */.m)(header, names.map((name) => free[0].get(name)))} could each join it to the truth file. Name one in \`id-column\`, or set that to \`none\` to join by position.`);
}

// EXTERNAL MODULE: ./src/read/files.ts
var files = __nccwpck_require__(1119);
// EXTERNAL MODULE: ./src/read/roles/choose.ts
var choose = __nccwpck_require__(6577);
// EXTERNAL MODULE: ./src/read/roles/label-sets.ts
var label_sets = __nccwpck_require__(1040);
// EXTERNAL MODULE: ./src/columns/id-keys.ts
var id_keys = __nccwpck_require__(3123);
// EXTERNAL MODULE: ./src/columns/packed-text.ts
var packed_text = __nccwpck_require__(967);
// EXTERNAL MODULE: ./src/columns/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8862);
;// CONCATENATED MODULE: ./src/read/roles/truth-file.ts
// Lines a separate truth file up with the predictions.








const MUST_MATCH = 'Both files must have the same rows, after any `where`.';
/** With repeats, the rows of one. */
function sizeOf({ rows, repeats }) {
    return repeats?.[0].length ?? rows;
}
/** For each row of `data`, the row of `other` with its id. */
function rowsIn(other, data) {
    const [ids, otherIds] = [(0,model_ids/* sortedIds */.mx)(data.ids), (0,model_ids/* sortedIds */.mx)(other.ids)];
    const rows = new Uint32Array(sizeOf(data)).fill(other.rows);
    (0,id_keys/* matchKeys */.qL)(ids.keys, otherIds.keys, (key, match) => (rows[ids.rows[key]] = otherIds.rows[match]));
    const lonely = rows.indexOf(other.rows);
    if (lonely < 0)
        return rows;
    throw new errors/* UserError */.yo('rows-differ', `${(0,place/* placeOf */.$)(data, data.repeats?.[0][lonely] ?? lonely)}: this id is not in ${(0,prose/* quote */.hD)(other.header.file)}. ${MUST_MATCH} ${(0,prose/* sensitive */.LS)(`The id is ${(0,prose/* quote */.hD)((0,packed_text/* textAt */.$6)(ids.text, lonely))}.`)}`);
}
function joinById(data, truthData) {
    const truthRows = rowsIn(truthData, data);
    if (truthData.rows > sizeOf(data))
        rowsIn(data, truthData);
    if (data.ids.checksum === truthData.ids.checksum)
        return truthRows;
    throw new errors/* UserError */.yo('bad-id', `${(0,prose/* quote */.hD)(data.header.file)} and ${(0,prose/* quote */.hD)(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`);
}
function inSameOrder(a, b) {
    return a.checksum === b.checksum && (0,typed_arrays/* areEqual */.t7)((0,model_ids/* sortedIds */.mx)(a).rows, (0,model_ids/* sortedIds */.mx)(b).rows);
}
/** Two files of one column whose unknown headings were both taken for rows still have the same length. */
function startsWithHeading({ header }, { column: { codes, values } }) {
    const sizes = (0,typed_arrays/* countCodes */.wA)(codes, values.length, null);
    return header.names.join() === '' && values.length > 2 && sizes[0] === 1 && sizes.lastIndexOf(1) === 0;
}
function checkPositions(data, truthData, truthColumn) {
    const [ours, theirs] = [(0,prose/* quote */.hD)(data.header.file), (0,prose/* quote */.hD)(truthData.header.file)];
    if (sizeOf(data) !== truthData.rows) {
        throw new errors/* UserError */.yo('rows-differ', `${ours} has ${(0,prose/* counted */.hS)(sizeOf(data), 'row')}${data.repeats ? ' in each repeat' : ''} but ${theirs} has ${(0,prose/* counted */.hS)(truthData.rows, 'row')}. ${MUST_MATCH}`);
    }
    if (data.header.names.join() === '' && startsWithHeading(truthData, truthColumn)) {
        throw new errors/* UserError */.yo('unclear-columns', `${(0,place/* placeOf */.$)(truthData, 0)}: this could be a header or the only row of a class. Start the file with the name \`y_true\`, and ${ours} with \`y_pred\`.`);
    }
    if (data.keySequence !== truthData.keySequence) {
        throw new errors/* UserError */.yo('bad-id', `${ours} and ${theirs} both have ${(0,collect_header/* mention */.lE)(data.header, data.plan.id[0])}, in different orders, but it is not unique. Give every row an id of its own, or set \`id-column\` to \`none\` to join by position.`);
    }
    // An index may be the row's identity or just its old position, and the two readings give different results.
    const [ids, truthIds] = [data.ids, truthData.ids];
    if (!ids || !truthIds || inSameOrder(ids, truthIds))
        return;
    const indexes = [data, truthData].filter(({ plan }) => plan.idFrom === 'index');
    if (indexes.length === 1 && indexes[0].ids.counting && ids.checksum !== truthIds.checksum)
        return;
    throw new errors/* UserError */.yo('unclear-columns', `The unnamed index differs between ${ours} and ${theirs}. Set \`id-column\` to \`#1\` to join on it, or to \`none\` to join by position.`);
}
/** From the truth's rows for the first repeat to those for all. */
function forAllRepeats({ rows, repeats }, truthRows) {
    if (!repeats)
        return truthRows;
    const all = new Uint32Array(rows);
    for (const own of repeats)
        for (let row = 0; row < own.length; row++)
            all[own[row]] = truthRows?.[row] ?? row;
    return all;
}
function joinTruthFile(data, truthData, truthColumn) {
    const joined = `${(0,prose/* quote */.hD)(data.header.file)} and ${(0,prose/* quote */.hD)(truthData.header.file)} were joined by`;
    if ([data, truthData].every(({ ids, plan }) => ids && plan.idFrom !== 'index')) {
        const key = (0,prose/* listOf */.c3)(data.plan.id.map((position) => (0,collect_header/* mention */.lE)(data.header, position)));
        return { truthRows: forAllRepeats(data, joinById(data, truthData)), isById: true, note: `${joined} ${key}.` };
    }
    checkPositions(data, truthData, truthColumn);
    return {
        truthRows: forAllRepeats(data, null),
        isById: false,
        note: `${joined} position, so their rows must be in the same order.`,
    };
}

// EXTERNAL MODULE: ./src/read/roles/truth.ts
var truth = __nccwpck_require__(6375);
;// CONCATENATED MODULE: ./src/read/read-tables.ts
// Files → the columns of the predictions and of the truth, joined row by row.













/** Each score for a class takes 8 bytes a row, so many are read only for a metric that needs them. */
const SCORES_FOR_LATER = 20;
/** In bytes. Past this, naming the rows that were removed or relabelled is not worth the memory. */
const NAMES_ALL_UP_TO = 5_000_000;
async function planFiles(inputs, settings) {
    const holds = inputs.length > 1 ? ['predictions', 'truth'] : ['both'];
    const planWith = (keys) => inputs.map((opened, at) => ({ opened, plan: planColumns(opened.header, settings, holds[at], keys[at]) }));
    const files = planWith(inputs.length > 1 ? await findSharedKey(planWith([]), settings) : []);
    const [first, last] = [files[0], files.at(-1)];
    const { truth } = last.plan.labelColumns;
    const { predicted } = first.plan.labelColumns;
    const [label] = settings.labelColumns;
    if (label !== undefined && truth.length + predicted.length === 0) {
        throw (0,collect_header/* columnError */.fW)(first.opened.header, `\`label-columns\` names ${(0,prose/* quote */.hD)(label)}, but no column has that name, alone or with \`_true\` or \`_pred\` after it.`);
    }
    if ([truth, last.plan.truth].flat(2).length === 0) {
        throw (0,collect_header/* columnError */.fW)(last.opened.header, 'no column has a name for the truth, such as `y_true`. Set `truth-column` and `prediction-column`, or `truth-file`.');
    }
    if (first !== last &&
        [predicted, first.plan.prediction.flat(), first.plan.scores, first.plan.rest].flat().length === 0)
        throw (0,collect_header/* columnError */.fW)(first.opened.header, 'no column holds predictions. Set `prediction-column`.');
    return files;
}
function idTextFor({ input, settings, onlyCompares }, { isBaseline }) {
    if ((0,files/* sizeOf */.$d)(input) < NAMES_ALL_UP_TO)
        return 'all';
    if (isBaseline)
        return 'none';
    const cellsDecide = settings.threshold === undefined && settings.labelMap.length === 0;
    return cellsDecide && (onlyCompares || !settings.rowDetails) ? 'wrong' : 'all';
}
async function readOpened(inputs, request, options) {
    const settings = options.fit?.(inputs.map(({ header }) => header)) ?? request.settings;
    const [file, truthFile] = (await planFiles(inputs, settings));
    const mostScores = (0,parse/* probabilityMetric */.WC)(settings) ? Infinity : request.isForLater ? SCORES_FOR_LATER : 0;
    const { plan, classScores, previews } = await planScores(file, truthFile ?? file, settings, mostScores);
    const idText = truthFile || plan.repeat !== undefined ? 'all' : idTextFor(request, options);
    const collecting = { ...request, idText, defersSort: !truthFile };
    const data = await collect(file.opened, { ...plan, classScores }, collecting);
    const truthData = truthFile ? await collect(truthFile.opened, truthFile.plan, collecting) : data;
    const sets = (0,label_sets/* chooseTruthSets */.io)(truthData, settings);
    const truthColumn = sets ?? (0,choose/* chooseTruth */.Je)(truthData, settings);
    const prediction = sets ? (0,label_sets/* choosePredictedSets */["do"])(data, truthData, sets) : (0,choose/* choosePrediction */.lU)(data, truthColumn.column);
    const isOneFile = request.truthInput?.files[0]?.path === request.input.files[0].path;
    if (isOneFile && (prediction.chosen?.position ?? plan.labelColumns.predicted[0]) === truthColumn.position)
        throw (0,collect_header/* columnError */.fW)(data.header, 'one column is both the predictions and the `truth-file`. Name two different files.');
    if (!truthFile && !sets)
        (0,truth/* refuseHeadingAsLabel */.TR)(data, truthColumn, prediction.chosen);
    const join = truthFile ? joinTruthFile(data, truthData, truthColumn) : null;
    return { data, truthData, join, truthColumn, prediction, previews, settings };
}
async function readTables(request, options = {}) {
    const inputs = [];
    try {
        for (const input of [request.input, request.truthInput])
            if (input)
                inputs.push(await (0,open_input/* openInput */.lt)(input, request.settings, inputs.length > 0));
        return await readOpened(inputs, request, options);
    }
    finally {
        for (const { close } of inputs)
            await close();
    }
}


/***/ }),

/***/ 6577:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ chooseTruth),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   VZ: () => (/* binding */ sourceName),
/* harmony export */   i7: () => (/* binding */ relabel),
/* harmony export */   lU: () => (/* binding */ choosePrediction)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8862);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5864);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3950);
/* harmony import */ var _joined_labels_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(437);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6416);
// Checks the columns that have a fitting name against their values, and picks the truth and the prediction.







/** Past this many different fractions, a column is a measurement and not a set of codes. */
const MOST_FRACTIONAL_CODES = 100;
/** The distinct values that are numbers but not whole, if the column is one of numbers. */
function fractionsIn({ values }) {
    const present = values.filter((value) => !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .meansMissing */ .rM)(value)).map(_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO);
    const numbers = present.filter((value) => !Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(value)));
    const fractions = numbers.filter((value) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)(value) === undefined && !Number.isInteger((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(value)));
    return numbers.length === present.length || fractions.length * 2 > present.length ? fractions : [];
}
function holdsFractions(column, test) {
    if (column.kind !== 'coded')
        return column.kind === 'numbers' && column.numbers.some(_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isFraction */ .fU);
    const fractions = fractionsIn(column);
    return fractions.length > 0 && test(fractions, column);
}
function choose(data, role, tiers, fits, columnAt = (position) => data.columns.get(position)) {
    for (const tier of tiers) {
        const fitting = tier.filter(fits);
        if (fitting.length > 1)
            throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .ambiguous */ .zs)(data.header, role, fitting);
        const [position] = fitting;
        if (position === undefined)
            continue;
        const column = columnAt(position);
        if (column.kind !== 'coded')
            throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyClasses */ .Kv)(data.header.file, (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(data.header, position));
        return { position, column };
    }
    return undefined;
}
/** Gives a column its final codes. That is done in place, which spares a copy, unless it is a slice too. */
function relabel({ plan }, { column, position }, labels, table) {
    if ([...plan.slices.values()].includes(position))
        return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .recode */ .TJ)(column.codes, table);
    column.values = labels;
    return (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .lookUp */ .TE)(column.codes, Uint16Array.from(table), column.codes);
}
/** For the report. */
function sourceName({ header }, { position, more }) {
    return (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .columnName */ .uS)(header, position) + (more ? ` and ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .whole */ .WQ)(more)} more` : '');
}
/** Codes such as 1.10 are labels. Probabilities and measurements are not. */
function chooseTruth(data, { truthColumn }) {
    const isMeasurement = (fractions, { values }) => fractions.every((value) => Math.abs((0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(value)) < 1) ||
        (truthColumn === undefined && values.length > Math.min(MOST_FRACTIONAL_CODES, data.rows / 2));
    const chosen = choose(data, 'truth', data.plan.truth, (position) => !holdsFractions(data.columns.get(position), isMeasurement));
    const [first, ...others] = data.plan.truth.flat();
    if (!chosen) {
        const column = data.columns.get(first);
        const hasCommas = column.kind === 'coded' && column.values.some((value) => value.includes(','));
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .columnError */ .fW)(data.header, `${(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .mention */ .lE)(data.header, first)} holds fractions, so it is not the truth of a classifier. Set \`truth-column\` to the labels.${hasCommas ? ` ${(0,_joined_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .separatorAdvice */ .M)(',')}` : ''}`);
    }
    // A name such as `obs` also stands over the numbers of the rows.
    if (others.length > 0 && data.rows > 2 && chosen.column.values.length === data.rows)
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_4__/* .ambiguous */ .zs)(data.header, 'truth', [first, ...others]);
    return chosen;
}
function choosePrediction(data, truth) {
    const trueLabels = new Set(truth.values.map(_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO));
    const isScore = (column) => holdsFractions(column, (fractions) => !fractions.some((value) => trueLabels.has(value)));
    const tiers = data.plan.prediction.map((tier) => tier.filter((position) => data.columns.get(position) !== truth));
    const scores = tiers.flat().filter((position) => isScore(data.columns.get(position)));
    return { chosen: choose(data, 'prediction', tiers, (position) => !scores.includes(position)), scores };
}


/***/ }),

/***/ 437:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ separatorAdvice),
/* harmony export */   m: () => (/* binding */ joiningMark)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
// Recognises labels that were joined into one cell.


/** The mark by which a label seems to join others. A space or a comma is also common within one label. */
function joiningMark(label, classes) {
    if (classes.size === 0)
        return undefined;
    if (/^[01]( [01]){2,}$/.test(label))
        return ' ';
    const isClass = (part) => classes.has((0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(part)) || classes.has(`[${part.trim()}]`);
    const inner = label.replace(/^\[(.*)\]$/s, '$1');
    const sureMarks = inner === label ? '|;' : '|;,';
    return ['|', ';', ',', '+', ' '].find((mark) => {
        const parts = inner.split(mark);
        return parts.length > 1 && (sureMarks.includes(mark) ? parts.some(isClass) : parts.every(isClass));
    });
}
function separatorAdvice(mark) {
    return `If the data is multi-label, set \`label-separator\` to ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(mark === ' ' ? 'space' : mark)}.`;
}


/***/ }),

/***/ 1040:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UA: () => (/* binding */ listsOfFlags),
/* harmony export */   _x: () => (/* binding */ numbersOfLabel),
/* harmony export */   "do": () => (/* binding */ choosePredictedSets),
/* harmony export */   io: () => (/* binding */ chooseTruthSets)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(8862);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(5864);
/* harmony import */ var _collect_column_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3639);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6416);
/* harmony import */ var _model_place_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(1818);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3950);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6577);
// The ways to write a set of labels for each row, each brought to the form of a column of lists.









/** From one column for each label, in which a row that has the label is not zero. */
function listsOfFlags(labels, flags) {
    const rows = flags[0].length;
    const starts = new Uint32Array(rows + 1);
    for (const column of flags)
        for (let row = 0; row < rows; row++)
            if (column[row])
                starts[row + 1]++;
    for (let row = 0; row < rows; row++)
        starts[row + 1] += starts[row];
    const [codes, next] = [new Uint16Array(starts[rows]), starts.slice()];
    flags.forEach((column, code) => {
        for (let row = 0; row < rows; row++)
            if (column[row])
                codes[next[row]++] = code;
    });
    return { kind: 'coded', values: labels, codes, starts };
}
/** True and false are numbers here. NaN where a cell is none. */
function numbersOfLabel({ columns, rows }, position) {
    const column = columns.get(position);
    const spelled = column.kind === 'coded' ? { ...column, values: column.values.map(_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO) } : column;
    return (0,_collect_column_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersIn */ .MC)(spelled) ?? new Float64Array(rows).fill(NaN);
}
function flagsIn(data, position) {
    const numbers = numbersOfLabel(data, position);
    const bad = numbers.findIndex((value) => value !== 0 && value !== 1);
    if (bad < 0)
        return new Uint16Array(numbers);
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-label', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$)(data, bad)}: the truth in ${(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, position)} is not 0 or 1. Correct it, or leave such rows out with \`where\`.`);
}
function sizeOf(starts, row) {
    return starts[row + 1] - starts[row];
}
function listsOfPlaces({ codes }, isOne, width) {
    const starts = new Uint32Array(codes.length / width + 1);
    const places = new Uint16Array(codes.length);
    let size = 0;
    for (let row = 0, at = 0; at < codes.length; starts[++row] = size)
        for (let place = 0; place < width; place++)
            if (isOne[codes[at++]])
                places[size++] = place;
    return { kind: 'coded', values: [...Array(width).keys()].map(String), codes: places.slice(0, size), starts };
}
/** Lists of 0 and 1 that all have one length say by position which labels a row has. */
function withoutIndicators(data, chosen) {
    const { column, position } = chosen;
    const digits = column.values.map((value) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)((0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(value)));
    if (digits.some((digit, code) => digit !== '0' && digit !== '1' && column.values[code] !== ''))
        return chosen;
    const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .firstRows */ .C)(data.rows).map((row) => sizeOf(column.starts, row));
    const width = sizes.find((size) => size > 2) ?? sizes[0];
    const odd = sizes.findIndex((size) => size !== width);
    if (width < 2 || (width === 2 && odd >= 0))
        return chosen;
    const title = (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, position);
    if (width === 2) {
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnError */ .fW)(data.header, `each list in ${title} has two items of 0 or 1, which may be labels or may say by position which labels a row has. List the labels by name, or use \`label-columns\`.`);
    }
    const empty = column.codes.indexOf(digits.indexOf(undefined));
    if (odd < 0 && empty < 0) {
        const isOne = digits.map((digit) => digit === '1');
        return { position, width, column: listsOfPlaces(column, isOne, width) };
    }
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-label', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$)(data, odd < 0 ? Math.floor(empty / width) : odd)}: ${title} has lists of 0 and 1, and this one does not have ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .whole */ .WQ)(width)} of them as others do. Write one for each label.`);
}
/** The tags of a sentence's tokens come as lists too, but their order counts. */
function refuseSequences(data, { column: { codes, starts, values }, position }) {
    const sample = [...(0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .firstRows */ .C)(Math.min(data.rows, 1000))].map((row) => codes.subarray(starts[row], starts[row + 1]));
    const repeating = sample.filter((items) => new Set(items).size < items.length).length;
    const title = (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, position);
    if (repeating * 2 > sample.length)
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnError */ .fW)(data.header, `most lists in ${title} repeat a label, so they are no sets. Write a row for each item.`);
    if (values.some((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .isFraction */ .fU)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .parseNumber */ .$J)(value)) && Math.abs((0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .parseNumber */ .$J)(value)) < 1))
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnError */ .fW)(data.header, `${title} lists fractions, so it is not the truth. Set \`truth-column\` to the labels.`);
}
function listsAt({ lists, columns, rows }, position) {
    const column = lists.get(position) ?? columns.get(position);
    return column.kind === 'coded' ? { starts: (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .firstRows */ .C)(rows + 1), ...column } : column;
}
/** Undefined if the truth has one label a row. */
function chooseTruthSets(data, { labelColumns }) {
    const { truth } = data.plan.labelColumns;
    if (truth.length > 0) {
        const flags = truth.map((position) => flagsIn(data, position));
        return { position: truth[0], more: truth.length - 1, column: listsOfFlags(labelColumns, flags) };
    }
    const isDeclared = labelColumns.length > 0;
    if (!isDeclared && !data.plan.truth.find((tier) => tier.length > 0).some((at) => data.lists.has(at)))
        return undefined;
    const columnAt = (position) => listsAt(data, position);
    const chosen = withoutIndicators(data, (0,_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .choose */ .Sw)(data, 'truth', data.plan.truth, () => true, columnAt));
    refuseSequences(data, chosen);
    return chosen;
}
function choosePredictedSets(data, truthData, truth) {
    const isFree = (position) => data !== truthData || position !== truth.position;
    const listed = (0,_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .choose */ .Sw)(data, 'prediction', data.plan.prediction, isFree, (position) => listsAt(data, position));
    const chosen = listed && withoutIndicators(data, listed);
    if (chosen?.width === undefined || truth.width === undefined || chosen.width === truth.width)
        return { chosen, scores: [] };
    throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnError */ .fW)(data.header, `the lists in ${(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, chosen.position)} have ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .whole */ .WQ)(chosen.width)} items, but the truth's have ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .whole */ .WQ)(truth.width)}. Write one for each label.`);
}


/***/ }),

/***/ 8764:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hr: () => (/* binding */ readPredictedItems),
/* harmony export */   R_: () => (/* binding */ readPredictions),
/* harmony export */   i7: () => (/* binding */ countRight),
/* harmony export */   wA: () => (/* binding */ encodeAnswers)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_14__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(8862);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3582);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_12__ = __nccwpck_require__(5864);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(3916);
/* harmony import */ var _collect_column_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3639);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6416);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3844);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6577);
/* harmony import */ var _model_place_js__WEBPACK_IMPORTED_MODULE_13__ = __nccwpck_require__(1818);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3950);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(9559);
/* harmony import */ var _truth_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(6375);
// The prediction column → codes that agree with the truth's.















/** Gives rows that are coded by `names` the truth's codes. A name that no row has makes no label. `own` is their column, if its codes can go. */
function encodeAnswers(names, codes, context, own) {
    const { data, truth, counts, settings } = context;
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelFinder */ .$x)(truth.labels, settings.caseSensitive);
    const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_10__/* .countCodes */ .wA)(codes, names.length, counts?.counts ?? null);
    const others = [...new Set(names.filter((name, at) => sizes[at] > 0 && find(name) === undefined))].sort(_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .byLabel */ .qr);
    const otherCodes = new Map(others.map((name, at) => [name, truth.labels.length + at]));
    const table = names.map((name) => find(name) ?? otherCodes.get(name) ?? _model_rows_js__WEBPACK_IMPORTED_MODULE_11__/* .NO_ANSWER */ .Dn);
    const labels = [...truth.labels, ...others];
    const used = new Set(table.filter((code, at) => code !== _model_rows_js__WEBPACK_IMPORTED_MODULE_11__/* .NO_ANSWER */ .Dn && sizes[at] > 0));
    return {
        labels,
        codes: own ? (0,_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .relabel */ .i7)(data, own, labels, table) : (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_10__/* .recode */ .TJ)(codes, table),
        given: labels.filter((_, code) => used.has(code)),
    };
}
function applyLabelMap(names, { labelMap, caseSensitive }) {
    const sources = labelMap.map(({ from }) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(from));
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelFinder */ .$x)(sources.map((from) => (names.includes(from) ? from : ((0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(from) ?? from))), caseSensitive);
    return names.map((name) => {
        const entry = name === '' ? undefined : find(name);
        return entry === undefined ? name : (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(labelMap[entry].to);
    });
}
function checkAgreement(title, { labels, given: answers }, { data, truth }) {
    if (labels.length - 1 > _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.classes)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .tooManyClasses */ .Kv)(data.header.file, title);
    const shared = answers.length - (labels.length - truth.labels.length);
    if (shared > 1 || (shared === 1 && !(truth.labels.length === 3 && answers.length === 2)))
        return;
    const subject = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quote */ .hD)(data.header.file)}: the predictions in ${title}`;
    if (answers.length === 0)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${subject} are all missing. Check the step that writes them.`);
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${subject} share ${shared === 0 ? 'no label' : 'only one label'} with the truth, which has ${(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .listClasses */ .tD)(truth.labels, truth.sizes)}. Translate them with \`label-map\`, as \`from=to\`. ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .sensitive */ .LS)(`The predictions are ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_12__/* .quoteAll */ ._R)(answers)}.`)}`);
}
function encodeColumn(chosen, context, isFinal = false) {
    const { column, position } = chosen;
    const { data, truth, settings } = context;
    const truthIsNumbers = truth.labels.slice(1).every((label) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(label) !== undefined);
    const names = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_4__/* .spellColumn */ .v)(column.values).map((name) => (truthIsNumbers && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meansMissing */ .rM)(name) ? '' : name));
    // A language model may now and then answer with something like a list; that is only a wrong answer.
    const nested = column.codes.length > 0 && names.every(_truth_js__WEBPACK_IMPORTED_MODULE_9__/* .shapeProblem */ .jn)
        ? 0
        : names.findIndex((name) => name === _formats_table_js__WEBPACK_IMPORTED_MODULE_8__/* .LIST_CELL */ .ep || name === _formats_table_js__WEBPACK_IMPORTED_MODULE_8__/* .OBJECT_CELL */ .xl);
    if (nested >= 0) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_13__/* .placeOf */ .$)(data, (0,_collect_column_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .OB)(column, column.codes.indexOf(nested)))}: the prediction in ${(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, position)} ${(0,_truth_js__WEBPACK_IMPORTED_MODULE_9__/* .shapeProblem */ .jn)(names[nested])}`);
    }
    return encodeAnswers(applyLabelMap(names, settings), column.codes, context, isFinal ? chosen : undefined);
}
function countRight(chosen, context) {
    const { truth, counts } = context;
    const { codes } = encodeColumn(chosen, context);
    const trueCodes = truth.codes;
    if ((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_14__/* .isSets */ ._A)(trueCodes))
        return codes.filter((code) => code < truth.labels.length).length;
    return codes.reduce((right, code, row) => (code === trueCodes[row] ? right + (counts?.counts[row] ?? 1) : right), 0);
}
/** The items of a column of lists. A model may well give no label at all, or only one of the truth's. */
function readPredictedItems(chosen, context) {
    const predicted = encodeColumn(chosen, context);
    const known = new Set(context.truth.labels);
    const isAtOdds = predicted.given.length > 0 && !predicted.given.some((label) => known.has(label));
    if (isAtOdds || predicted.labels.length - 1 > _limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.classes)
        checkAgreement((0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(context.data.header, chosen.position), predicted, context);
    return predicted;
}
function readPredictions(chosen, context) {
    const { data, truth, settings } = context;
    (0,_truth_js__WEBPACK_IMPORTED_MODULE_9__/* .refuseLabelAsHeading */ .$h)(data, chosen, settings.predictionColumn, truth.labels);
    const predicted = encodeColumn(chosen, context, true);
    checkAgreement((0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, chosen.position), predicted, context);
    return predicted;
}


/***/ }),

/***/ 6375:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ refuseLabelAsHeading),
/* harmony export */   TR: () => (/* binding */ refuseHeadingAsLabel),
/* harmony export */   cS: () => (/* binding */ readTruth),
/* harmony export */   jl: () => (/* binding */ refuseIgnoreIndex),
/* harmony export */   jn: () => (/* binding */ shapeProblem)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_14__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_12__ = __nccwpck_require__(8862);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3582);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(5864);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_13__ = __nccwpck_require__(3916);
/* harmony import */ var _collect_column_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3639);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6416);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3844);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6577);
/* harmony import */ var _joined_labels_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(437);
/* harmony import */ var _model_place_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(1818);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(5826);
/* harmony import */ var _collect_names_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(2205);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(9559);
// The truth column → its classes and a code for each row.















/** What PyTorch and Hugging Face write for a row that is not to be scored. */
const IGNORE_INDEX = '-100';
/** As PyTorch, NumPy and R print one. */
const PRINTED_LIST = /^((tensor|array)\(\[|(c|list)\(["\d][^,]*,)/;
/** Why a cell cannot be a label at all. */
function shapeProblem(label) {
    if (label === _formats_table_js__WEBPACK_IMPORTED_MODULE_9__/* .OBJECT_CELL */ .xl)
        return 'is an object. Name the field inside it with a dotted path.';
    const inner = /^[[({](.*)[\])}]$/.exec(label)?.[1]?.trim();
    const isList = label === _formats_table_js__WEBPACK_IMPORTED_MODULE_9__/* .LIST_CELL */ .ep ||
        PRINTED_LIST.test(label) ||
        (inner !== undefined && (/^(['"]|$)/.test(inner) || (/^[-\d.,\s]+$/.test(inner) && /[,\s]/.test(inner))));
    return isList
        ? 'is a list where one label belongs. For multi-label data, write plain lists, such as `["a", "b"]`. If every truth has one label, also set `label-separator`.'
        : undefined;
}
function joinedProblem(mark) {
    return `joins other labels. ${(0,_joined_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .separatorAdvice */ .M)(mark)} If this is one label, set it to \`none\`.`;
}
/** Within a proper list, a space, a comma or a plus is part of a label. */
function listedProblem(label, mark) {
    if (/^\[["']/.test(label))
        return 'is a list that is cut off or wrongly quoted. Write it as `["a", "b"]`.';
    const isJoined = mark !== undefined && ('|;'.includes(mark) || label.startsWith('['));
    return isJoined ? joinedProblem(mark) : shapeProblem(label);
}
/** `classes` are those that a label may not join. */
function truthProblem(label, classes, otherColumns, isListed) {
    if (label === '')
        return 'is missing. Fill it in, or leave such rows out with `where`.';
    if (label.includes('\n'))
        return 'spans several lines. Look for an open quote.';
    if (otherColumns.has((0,_collect_names_js__WEBPACK_IMPORTED_MODULE_8__/* .squash */ .iw)(label)))
        return "is a column's name. Pass shards as separate files instead of joining them.";
    const mark = (0,_joined_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .joiningMark */ .m)(label, classes);
    if (isListed)
        return listedProblem(label, mark);
    return mark === undefined ? shapeProblem(label) : joinedProblem(mark);
}
/** Weka writes a missing class as `?` or `1:?`. Among other marks, a question mark is a class. */
function withoutUnknowns(cells) {
    if (cells.some((cell) => /^[.,!]$/.test(cell.trim())))
        return cells;
    return cells.map((cell) => (/^(\d+:)?\?$/.test(cell.trim()) ? '' : cell));
}
/** A column that was picked by position may have no heading at all. `given` is its setting. */
function refuseLabelAsHeading({ header }, { position }, given, classes) {
    const heading = given?.startsWith('#') ? (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(header.names[position]) : '';
    if (heading === '' || (!classes.includes(heading) && (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(heading) === undefined))
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('unclear-columns', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .quote */ .hD)(header.file)}: the first row was taken for a header, but it holds a label. Add a header, such as \`y_true,y_pred\`. If it is one and comes again further down, remove the repeats.`);
}
/** In a file without a header, a first row whose two labels are in no other row may be a header after all. */
function refuseHeadingAsLabel(data, truth, prediction) {
    const startsAlone = ({ column: { codes } }) => codes.lastIndexOf(codes[0]) === 0;
    const isDoubtful = data.header.names.join('') === '' && data.plan.count.length === 0 && truth.column.values.length > 2;
    if (!isDoubtful || !prediction || ![truth, prediction].every(startsAlone))
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_11__/* .placeOf */ .$)(data, 0)}: this could be a header or the only row of a class. Start the file with names such as \`y_true,y_pred\`.`);
}
/** `counts` lets a line with a count of zero make no class. */
function readTruth(data, chosen, counts, settings) {
    const { column, position } = chosen;
    const title = (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .mention */ .lE)(data.header, position);
    const spelled = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_4__/* .spellColumn */ .v)(withoutUnknowns(column.values));
    const sizeOf = new Map();
    (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_12__/* .countCodes */ .wA)(column.codes, spelled.length, counts).forEach((size, value) => {
        if (size > 0)
            sizeOf.set(spelled[value], (sizeOf.get(spelled[value]) ?? 0) + size);
    });
    if (column.starts)
        sizeOf.delete('');
    if (sizeOf.size === 0)
        throw (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnError */ .fW)(data.header, `no row of ${title} has a label. Check the truth.`);
    // A row counts once, however many runs predict it.
    for (const [label, size] of sizeOf)
        sizeOf.set(label, Math.ceil(size / (data.repeats?.length ?? 1)));
    const classes = new Set(sizeOf.keys());
    const joinable = settings.labelSeparator === undefined ? classes : new Set();
    if (classes.size > _limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b1.classes)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .tooManyClasses */ .Kv)(data.header.file, title);
    const place = (label) => (0,_model_place_js__WEBPACK_IMPORTED_MODULE_11__/* .placeOf */ .$)(data, (0,_collect_column_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .OB)(column, column.codes.indexOf(spelled.indexOf(label))));
    const show = (label) => sizeOf.get(label) >= _model_rows_js__WEBPACK_IMPORTED_MODULE_13__/* .ENOUGH_ROWS */ .hf ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .quote */ .hD)(label) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .sensitive */ .LS)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .quote */ .hD)(label), 'a rare spelling');
    refuseLabelAsHeading(data, chosen, settings.truthColumn, [...classes]);
    // A second header in another order or spelling would otherwise become a class.
    const labelColumns = [...data.plan.truth.flat(), ...data.plan.prediction.flat()].map((at) => data.header.names[at]);
    const headerWords = new Set(labelColumns.filter((name) => /pred|.true|true.|truth/i.test(name)).map(_collect_names_js__WEBPACK_IMPORTED_MODULE_8__/* .squash */ .iw));
    const folded = new Map();
    // An empty cell comes last, because among joined labels it is no fault.
    for (const label of [...classes].sort((a, b) => Number(a === '') - Number(b === ''))) {
        const problem = truthProblem(label, joinable, headerWords, column.starts !== undefined);
        if (problem !== undefined)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${place(label)}: the truth in ${title} ${problem}`);
        const twin = folded.get(label.toLowerCase());
        if (twin !== undefined && !settings.caseSensitive) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${place(label)}: the truth has both ${show(twin)} and ${show(label)}. Spell them alike, or set \`case-sensitive\` if they are different classes.`);
        }
        folded.set(label.toLowerCase(), label);
    }
    const labels = ['', ...[...classes].sort(_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .byLabel */ .qr)];
    const codeOf = new Map(labels.map((label, code) => [label, code]));
    const codes = (0,_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .relabel */ .i7)(data, chosen, labels, spelled.map((label) => codeOf.get(label) ?? _model_rows_js__WEBPACK_IMPORTED_MODULE_13__/* .NO_ANSWER */ .Dn));
    const sizes = Float64Array.from(labels, (label) => sizeOf.get(label) ?? 0);
    return { labels, codes: column.starts ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_14__/* .setsOf */ .Nc)(column.starts, codes) : codes, sizes };
}
/** `answers` are the labels that the model gave. */
function refuseIgnoreIndex(data, { column, position }, truth, answers) {
    if (!truth.labels.includes(IGNORE_INDEX) || answers.includes(IGNORE_INDEX))
        return;
    const row = (0,_collect_column_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .OB)(column, column.codes.indexOf((0,_spelling_js__WEBPACK_IMPORTED_MODULE_4__/* .spellColumn */ .v)(column.values).indexOf(IGNORE_INDEX)));
    const condition = (name) => (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .quote */ .hD)(`${name}!=${IGNORE_INDEX}`);
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-label', `${(0,_model_place_js__WEBPACK_IMPORTED_MODULE_11__/* .placeOf */ .$)(data, row)}: the truth is ${IGNORE_INDEX}, which is never predicted, and usually marks a row to ignore. Leave such rows out by setting \`where\` to ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_10__/* .sensitive */ .LS)(condition((0,_collect_header_js__WEBPACK_IMPORTED_MODULE_3__/* .columnName */ .uS)(data.header, position)), condition(`#${position + 1}`))}.`);
}


/***/ }),

/***/ 3844:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ spellColumn)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3950);


/** The label of each distinct cell of a column. A missing one is empty. */
function spellColumn(values) {
    const hasDecimalCommas = values.every((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(value) || /^\s*-?\d+,0+\s*$/.test(value));
    const labels = values.map((value) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(hasDecimalCommas ? value.replace(',', '.') : value));
    const present = labels.filter((label) => !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(label));
    if (present.length === 0 || present.some((label) => Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(label))))
        return labels;
    const allWhole = present.every((label) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)(label) !== undefined);
    return labels.map((label) => ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .meansMissing */ .rM)(label) ? '' : allWhole ? (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .asWholeNumber */ .ZE)(label) : label));
}


/***/ }),

/***/ 5501:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isSnapshotFile),
/* harmony export */   t: () => (/* binding */ readStoredBaseline)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5864);
/* harmony import */ var _snapshot_parts_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7374);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4330);
/* harmony import */ var _formats_source_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4414);
/* harmony import */ var _summary_find_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(355);
/* harmony import */ var _summary_run_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(314);
/* harmony import */ var _summary_index_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7871);







function isSnapshotFile({ files }) {
    const [head = new Uint8Array()] = files.length === 1 ? (0,_formats_source_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .zO)(files[0]) : [];
    return (0,_snapshot_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .isSnapshot */ .LR)(head);
}
async function readSnapshot(file) {
    const { decodeSnapshot } = await Promise.all(/* import() */[__nccwpck_require__.e(934), __nccwpck_require__.e(904)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9904));
    const upTo = (end) => ({ content: decodeSnapshot((0,_formats_source_js__WEBPACK_IMPORTED_MODULE_2__/* .leadingBytes */ .sD)(file, end), (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(file.name)) });
    const mainSize = (0,_snapshot_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOfPart */ .Os)((0,_formats_source_js__WEBPACK_IMPORTED_MODULE_2__/* .leadingBytes */ .sD)(file, _snapshot_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_PART_HEAD */ .SJ));
    const withKeys = mainSize < file.size ? () => Promise.resolve(upTo(file.size)) : undefined;
    return { ...upTo(mainSize), withKeys, notes: [], held: 'totals' };
}
/** A snapshot or a report, which need no settings and no truth. Undefined for anything else. */
async function readStoredBaseline(input) {
    const [file, another] = input.files;
    if (!file || another)
        return undefined;
    if (isSnapshotFile(input))
        return readSnapshot(file);
    const { summaries, isMixed } = await (0,_summary_index_js__WEBPACK_IMPORTED_MODULE_5__/* .sortOut */ .$)(input, _summary_find_js__WEBPACK_IMPORTED_MODULE_3__/* .findReport */ .kz);
    if (summaries.length !== 1 || isMixed)
        return undefined;
    const run = (0,_summary_run_js__WEBPACK_IMPORTED_MODULE_4__/* .baselineOfSummary */ .b)(summaries[0], { labelMap: [], caseSensitive: true });
    return { content: (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotOf */ .eY)(run), notes: run.notes.map((note) => `Baseline: ${note}`), held: 'totals' };
}


/***/ }),

/***/ 355:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Al: () => (/* binding */ findInWhole),
  Dm: () => (/* binding */ findMatrix),
  kz: () => (/* binding */ findReport),
  D7: () => (/* binding */ objectIn)
});

// EXTERNAL MODULE: ./src/read/collect/header.ts
var header = __nccwpck_require__(6416);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
// EXTERNAL MODULE: ./src/read/formats/json-syntax.ts
var json_syntax = __nccwpck_require__(6705);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __nccwpck_require__(5896);
// EXTERNAL MODULE: ./src/read/summary/grid.ts
var summary_grid = __nccwpck_require__(3923);
// EXTERNAL MODULE: ./src/read/summary/json.ts
var json = __nccwpck_require__(4653);
// EXTERNAL MODULE: ./src/model/labels.ts
var labels = __nccwpck_require__(3582);
// EXTERNAL MODULE: ./src/text/prose.ts
var prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __nccwpck_require__(3950);
;// CONCATENATED MODULE: ./src/read/summary/matrix.ts
// A confusion matrix as CSV: the truth down the side, and the predictions across the top.






const MOST_ROWS = 1e12;
const MOST_TITLES = 8;
/** As in a count table, the mark in `1,000` and `1.000` could be of thousands or of decimals. */
function countOf(cell) {
    return /^\d+([.,]0{1,2})?$|^\d[\d.]*e\+\d+$/i.test(cell) && Number.isInteger((0,numbers/* parseNumber */.$J)(cell))
        ? (0,numbers/* parseNumber */.$J)(cell)
        : NaN;
}
/** Neither a count, nor one with a mark of thousands, nor a fault. */
function isScore(cell) {
    return Number.isFinite((0,numbers/* parseNumber */.$J)(cell)) && Number.isNaN(countOf(cell)) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}
/** A corner such as `actual \ predicted` names the rows first. */
function isNamedLike(role, corner) {
    return (0,collect_names/* tiersFor */.D7)(role, corner.split(/[\\/|]/, 1)).flat().length > 0;
}
/** Whether the labels across the top are those down the side, in a way that no file of rows has them. */
function isMatrix([header, ...rows], settings, hasTruthFile) {
    const [corner = '', ...top] = header?.cells ?? [];
    const side = new Set(rows.map(({ cells }) => (0,labels/* looseSpelling */.B5)(cells[0])));
    if (new Set(rows.map(({ cells }) => cells[0])).size < rows.length)
        return false;
    if (side.has((0,labels/* looseSpelling */.B5)(corner)) || !Number.isNaN((0,numbers/* parseNumber */.$J)(corner)))
        return false;
    const mapped = settings.labelMap
        .filter(({ to }) => side.has((0,labels/* looseSpelling */.B5)(to)))
        .map(({ from }) => (0,labels/* looseSpelling */.B5)(from));
    const others = top.filter((label) => !side.has((0,labels/* looseSpelling */.B5)(label)) && !mapped.includes((0,labels/* looseSpelling */.B5)(label)));
    const matched = top.length - others.length;
    if (matched === 0 || matched < Math.min(others.length, 2) || others.some(collect_names/* hasKnownName */.LL))
        return false;
    const { truthColumn, predictionColumn, scoreColumn } = settings;
    const isPicked = [truthColumn, predictionColumn, scoreColumn].some((name) => name !== undefined && (0,collect_names/* columnsCalled */.nN)(name, header.cells).some((at) => at > 0));
    const cells = rows.flatMap((row) => row.cells.slice(1));
    if (cells.every((cell) => Number.isNaN((0,numbers/* parseNumber */.$J)(cell))))
        return false;
    // Scores named after the classes have the same shape, and pandas numbers its rows and columns alike.
    const [isSquare, areCounts] = [matched === rows.length, cells.every((cell) => countOf(cell) >= 0)];
    if (hasTruthFile || isPicked)
        return isSquare && areCounts && cells.some((cell) => countOf(cell) > 1);
    // A test set of one row a class is far rarer than a normalised matrix, which as scores would always look perfect.
    const isSetForRows = truthColumn !== undefined || settings.threshold !== undefined;
    const mayBeNormalised = isSquare && !isSetForRows && !cells.some((cell) => (0,numbers/* parseNumber */.$J)(cell) < 0);
    if (isNamedLike('truth', corner) && cells.some(isScore) && !mayBeNormalised)
        return false;
    const isIndex = isNamedLike('id', corner) || (corner === '' && rows.every(({ cells }, at) => cells[0] === String(at)));
    return isSquare || (areCounts && !isIndex);
}
/** Starts at the cell that names the truth, and leaves out columns of remarks. */
function fromTruthCell(grid) {
    const truthIn = ({ cells }) => cells.findIndex((cell) => isNamedLike('truth', cell));
    const start = grid.slice(0, MOST_TITLES).findIndex((row) => truthIn(row) >= 0);
    if (start < 0)
        return [];
    const [header, ...rows] = grid.slice(start);
    const truth = truthIn(header);
    const isKept = (name, at) => (0,collect_names/* hasKnownName */.LL)(name) || rows.some(({ cells }) => cells[truth] === name || !Number.isNaN((0,numbers/* parseNumber */.$J)(cells[at])));
    const kept = header.cells.map((name, at) => at !== truth && isKept(name, at));
    return [header, ...rows].map(({ line, cells }) => ({
        line,
        cells: [cells[truth] ?? '', ...cells.filter((_, at) => kept[at] ?? true)],
    }));
}
/** The part of a file that is a matrix. One that is missed passes for a row of scores for each class, all of them right. */
function matrixIn(grid, settings, hasTruthFile) {
    if (isMatrix(grid, settings, hasTruthFile))
        return grid;
    const tidied = fromTruthCell(grid);
    const hasCounts = tidied.slice(1).some(({ cells }) => cells.slice(1).some((cell) => countOf(cell) > 1));
    return hasCounts && isMatrix(tidied, settings, hasTruthFile) ? tidied : undefined;
}
function sum(counts) {
    return counts.reduce((total, count) => total + count, 0);
}
function withoutSums(name, lastLine, { truths, predictions, counts }) {
    const [lastTruth, lastPrediction] = [truths.at(-1), predictions.at(-1)];
    const above = counts.slice(0, -1);
    const rowAddsUp = counts.at(-1).every((count, at) => count === sum(above.map((row) => row[at])));
    const columnAddsUp = counts.every((row) => row.at(-1) === sum(row.slice(0, -1)));
    const isSum = (label) => table/* TOTAL */.TV.test(label) || /^_*all_*$/i.test(label);
    // Two classes of equal counts add up too, so a small matrix needs the name.
    const mayBeSum = isSum(lastTruth) || (above.length > 1 && Number.isNaN((0,numbers/* parseNumber */.$J)(lastTruth)));
    if (rowAddsUp && columnAddsUp && lastTruth === lastPrediction && mayBeSum) {
        const rest = above.map((row) => row.slice(0, -1));
        return { truths: truths.slice(0, -1), predictions: predictions.slice(0, -1), counts: rest };
    }
    const isHalf = (isSum(lastTruth) && rowAddsUp) || (isSum(lastPrediction) && columnAddsUp);
    if (!isHalf && !table/* TOTAL */.TV.test(lastTruth) && !table/* TOTAL */.TV.test(lastPrediction))
        return { truths, predictions, counts };
    throw (0,summary_grid/* lineError */.V)(name, lastLine, 'the sums of the confusion matrix are cut off or do not add up. Write it without them.');
}
function countsIn(name, width, { line, cells }) {
    if (cells.length !== width)
        throw (0,summary_grid/* lineError */.V)(name, line, `expected ${width} cells, so the confusion matrix is cut off or damaged. Write it again.`);
    if (cells[0] === '')
        throw (0,summary_grid/* lineError */.V)(name, line, 'this row of the confusion matrix has no label. Name its class.');
    const bad = cells.slice(1).find((cell) => Number.isNaN(countOf(cell)));
    if (bad === undefined)
        return cells.slice(1).map(countOf);
    throw (0,summary_grid/* lineError */.V)(name, line, `a confusion matrix holds plain whole numbers, and ${(0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(bad), 'a cell')} is none. Write a count in every cell, without \`normalize\`. If the rows are predictions with scores, set \`truth-column\`.`);
}
function readMatrix(name, grid) {
    const [{ cells, line }, ...rows] = grid;
    const [corner = '', ...predictions] = cells;
    const lastLine = rows.at(-1).line;
    if (isNamedLike('prediction', corner)) {
        const subject = (0,prose/* sensitive */.LS)((0,prose/* quote */.hD)(corner), 'the corner');
        throw (0,summary_grid/* lineError */.V)(name, line, `${subject} says that the rows are predictions, but they must be the truth. Transpose the matrix.`);
    }
    const counts = rows.map((row) => countsIn(name, cells.length, row));
    // Only a cross-tabulation, which names its corner, has columns for answers that are no class.
    if (corner === '' && predictions.length > rows.length)
        throw (0,summary_grid/* lineError */.V)(name, lastLine, 'the confusion matrix has fewer rows than columns, so it is cut off. Write a row for every label.');
    const matrix = withoutSums(name, lastLine, { truths: rows.map((row) => row.cells[0]), predictions, counts });
    const total = sum(matrix.counts.map(sum));
    if (total > 0 && total <= MOST_ROWS)
        return matrix;
    throw (0,summary_grid/* lineError */.V)(name, line, 'the confusion matrix must add up to between one and a trillion rows.');
}

// EXTERNAL MODULE: ./src/read/summary/report.ts
var report = __nccwpck_require__(2937);
;// CONCATENATED MODULE: ./src/read/summary/report-csv.ts
// scikit-learn's report as pandas writes it, with the classes down the side or across the top.




/** The position of each of FIELDS, or -1. */
function fieldsAmong(names) {
    const squashed = names.map(collect_names/* squash */.iw);
    return report/* FIELDS */.cJ.map((field) => squashed.indexOf((0,collect_names/* squash */.iw)(field)));
}
function hasFieldsOnTop([header]) {
    const cells = header?.cells ?? [];
    return cells.length <= (cells[0] === '' ? 6 : 5) && !fieldsAmong(cells).includes(-1);
}
/** Support may be absent, so that a file cut off before it is still known for a report. */
function hasFieldsOnSide([header, ...rows]) {
    const fields = fieldsAmong(rows.map(({ cells }) => cells[0]));
    const hasAverage = header?.cells.some((cell) => cell.endsWith(' avg')) === true;
    return rows.length <= report/* FIELDS */.cJ.length && (hasAverage ? fields[0] === 0 : !fields.includes(-1));
}
function isCsvReport(grid) {
    return hasFieldsOnTop(grid) || hasFieldsOnSide(grid);
}
/** pandas leaves a NaN empty, which zero_division=np.nan gives where this tool counts 0. No row is right then. */
function entryOf(label, line, cells) {
    const mayBeEmpty = label !== 'accuracy' && !cells.slice(0, 3).some((cell) => (0,numbers/* parseNumber */.$J)(cell) > 0);
    const isZero = (cell, at) => cell === '' && at < 3 && mayBeEmpty;
    return { label, line, values: cells.map((cell, at) => (isZero(cell, at) ? 0 : (0,numbers/* parseNumber */.$J)(cell))) };
}
function entriesOf(name, grid) {
    const [header, ...rows] = grid;
    if (!hasFieldsOnTop(grid)) {
        const fields = fieldsAmong(rows.map(({ cells }) => cells[0]));
        const column = (at) => fields.map((row) => rows[row]?.cells[at]);
        return header.cells.map((label, at) => entryOf(label, header.line, column(at))).slice(1);
    }
    const fields = fieldsAmong(header.cells);
    const before = Math.min(...fields) - 1;
    const labels = before >= 0 ? before : header.cells.findIndex((_, at) => !fields.includes(at));
    if (labels < 0)
        throw (0,summary_grid/* lineError */.V)(name, header.line, 'the report does not name its classes. Leave out `index=False`.');
    const picked = (cells) => fields.map((at) => cells[at]);
    return rows.map(({ cells, line }) => entryOf(cells[labels] ?? '', line, picked(cells)));
}
function readCsvReport(name, grid) {
    const found = (0,report/* withAccuracy */.ec)(entriesOf(name, grid));
    (0,report/* checkComplete */.gb)(name, found, grid.at(-1).line);
    return (0,report/* reportOf */.EI)(name, found);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./src/read/summary/report-text.ts
// scikit-learn's report as it prints it, among any other lines.




const HEADING = /precision[^\S\n]+recall[^\S\n]+f1-score[^\S\n]+support[^\S\n]*$/gm;
const NUMBER = /^(\d+(\.\d+)?(e[+-]?\d+)?|nan)$/i;
/** Where each report starts. One inside the quoted cell of a CSV file is only that cell's text. */
function headingsIn(text) {
    const isInCell = (at) => {
        const before = text.slice(0, at);
        return before.split('"').length % 2 === 0 && /(^|[,;\t\n])"[^"]*$/.test(before.replaceAll('""', ''));
    };
    const starts = [...text.matchAll(HEADING)].map(({ index }) => index);
    return starts.length > 0 && isInCell(starts[0]) ? [] : starts;
}
/** zero_division=np.nan prints nan where this tool counts 0. */
function numberOf(word) {
    return Number(word) || 0;
}
function readTextReport(name, printed) {
    const text = (0,external_node_util_.stripVTControlCharacters)(printed);
    const [start, another] = headingsIn(text);
    if (start === undefined)
        return undefined;
    const lineAt = (position) => (0,formats_text/* countLines */.lt)(text.slice(0, position)) + 1;
    if (another !== undefined)
        throw (0,summary_grid/* lineError */.V)(name, lineAt(another), 'a second classification report starts here. Write only the one to gate.');
    const found = { entries: [], decimals: 0 };
    const heading = lineAt(start);
    let [line, hasEnded] = [heading, false];
    for (const [at, content] of text.slice(start).split('\n').entries()) {
        const pieces = content.trim().split(/(\s+)/);
        if (at === 0 || pieces[0] === '')
            continue;
        const numbers = pieces.filter((_, place) => place % 2 === 0).slice(-4);
        const label = pieces.slice(0, -8).join('');
        if (hasEnded && !report/* AVERAGE */.Gm.test(label))
            break;
        line = heading + at;
        if (numbers.length === 3 && numbers[0] === 'accuracy') {
            found.accuracy = { value: Number(numbers[1]), line };
        }
        else if (label !== '' && numbers.every((word) => NUMBER.test(word))) {
            found.entries.push({ label, line, values: numbers.map(numberOf) });
            found.decimals = Math.max(found.decimals, ...numbers.slice(0, 3).map((word) => word.split('.')[1]?.length ?? 0));
            hasEnded ||= report/* WEIGHTED */.oR.test(label);
        }
        else {
            throw (0,summary_grid/* lineError */.V)(name, line, 'expected a class and four numbers, so the report is cut off or has another line in it. Write it to a file of its own.');
        }
    }
    const entries = found.accuracy ? found : { ...found, ...(0,report/* withAccuracy */.ec)(found.entries) };
    (0,report/* checkComplete */.gb)(name, entries, line);
    return (0,report/* reportOf */.EI)(name, entries);
}

;// CONCATENATED MODULE: ./src/read/summary/find.ts










const LINES_TO_TELL = 8;
/** Undefined for anything but one JSON object. JSON Lines are told by their head. */
async function objectIn({ head, whole }) {
    if (!/^\s*\{/.test(head) || /^\s*\{.*\}[ \t]*\n\s*\{/.test(head))
        return undefined;
    const document = (0,json_syntax/* tryParseJson */.Bl)((await whole()) ?? '');
    return (0,table/* isRecord */.u4)(document) ? document : undefined;
}
function firstLines({ head }) {
    return head.split('\n', LINES_TO_TELL).join('\n');
}
/** A report whose head shows it to be one. */
const findReport = async (text) => {
    const { name, head } = text;
    if (/^\s*\{[^[]*"f1-score"\s*:/.test(head)) {
        const document = await objectIn(text);
        if (document)
            return (0,json/* isReport */.PS)(document) ? { name, ...(0,json/* readJsonSummary */.JU)(name, document) } : undefined;
    }
    const isCsv = /precision/i.test(head) && isCsvReport((0,summary_grid/* gridOf */.y)(firstLines(text)));
    const whole = isCsv || headingsIn(head).length > 0 ? await text.whole() : undefined;
    if (whole === undefined)
        return undefined;
    const read = isCsv ? readCsvReport(name, (0,summary_grid/* gridOf */.y)(whole)) : readTextReport(name, whole);
    return read && { name, ...read };
};
async function findMatrix(text, settings, hasTruthFile) {
    if (/^\s*[{[]/.test(text.head) || text.head.includes('\0'))
        return undefined;
    if (!text.isShort) {
        // Only a matrix of many classes is this long, and its first rows are named among its columns.
        if ((0,formats_text/* countLines */.lt)(text.head) > firstLines(text).length)
            return undefined;
        const [top = [], ...rows] = (0,summary_grid/* gridOf */.y)(firstLines(text)).map(({ cells }) => cells);
        const isWide = top.length > LINES_TO_TELL && text.head.split('\n').length <= top.length + 1;
        if (!isWide || !rows.some(([label]) => top.includes(label, 1)))
            return undefined;
    }
    const grid = matrixIn((0,summary_grid/* gridOf */.y)((await text.whole()) ?? ''), settings, hasTruthFile);
    return grid && { name: text.name, matrix: readMatrix(text.name, grid) };
}
/** Whether an object that could not be read as rows was still meant as rows, so that their fault is what to report. */
function namesRows(document, settings, hasTruthFile) {
    const keys = Object.keys(document);
    const nested = Object.entries(document).flatMap(([key, value]) => {
        if (typeof value !== 'object' || value === null)
            return [];
        if (key === 'columns' && Array.isArray(value))
            return value.map(String);
        const row = Array.isArray(value) ? value[0] : value;
        const inner = (0,table/* isRecord */.u4)(row) ? Object.keys(row) : [];
        return [key, ...(Array.isArray(value) ? inner : inner.filter(collect_names/* isListedName */.vY))];
    });
    const isGiven = (name) => (0,collect_names/* columnsCalled */.nN)(name, [...keys, ...nested]).length > 0 || keys.some((key) => name.startsWith(`${key}.`));
    if ((0,header/* givenNames */.Sh)(settings).some(isGiven))
        return true;
    const names = [...keys.filter(collect_names/* isListedName */.vY), ...nested];
    const hasAnswers = [...(0,collect_names/* tiersFor */.D7)('prediction', names), ...(0,collect_names/* tiersFor */.D7)('score', nested)].flat().length > 0;
    const hasTruth = hasTruthFile || (0,collect_names/* tiersFor */.D7)('truth', names).flat().length > 0;
    return (hasTruth && hasAnswers) || (0,collect_names/* tiersFor */.D7)('truth', nested)[0].length > 0;
}
/** What only the whole of a file shows: figures, a report among them, or a report far down a log. */
async function findInWhole(text, settings, hasTruthFile) {
    const { name } = text;
    const document = await objectIn(text);
    if (!document) {
        const read = readTextReport(name, (await text.whole()) ?? '');
        return read && { name, ...read };
    }
    if (namesRows(document, settings, hasTruthFile))
        return undefined;
    const read = (0,json/* readJsonSummary */.JU)(name, document);
    if (read.report || read.figures.size > 0)
        return { name, ...read };
    if (Object.values(document).some((value) => typeof value === 'string' && /^\d+\.\d+%?$/.test(value)))
        throw (0,summary_grid/* lineError */.V)(name, undefined, 'its figures are text. Write them as numbers, without quotes.');
    return undefined;
}


/***/ }),

/***/ 3923:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ lineError),
/* harmony export */   y: () => (/* binding */ gridOf)
/* harmony export */ });
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8728);
/* harmony import */ var papaparse__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(papaparse__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5864);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5896);




const SEPARATORS = [',', ';', '\t', '|'];
const LINES_TO_HEADER = 20;
function lineError(name, line, problem) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('damaged-file', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}${line === undefined ? '' : `, line ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(line)}`}: ${problem}`);
}
function rowsOf(text, delimiter, preview = 0) {
    let next = 1;
    const rows = papaparse__WEBPACK_IMPORTED_MODULE_0___default().parse(text, { delimiter, newline: '\n', preview })
        .data.map((cells) => {
        const line = next;
        next += 1 + (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .countLines */ .lt)(cells.join(''));
        return { line, cells: cells.map((cell) => cell.trim()) };
    })
        .filter(({ cells }) => cells.some((cell) => cell !== ''));
    // A title, a comment or Excel's `sep=,` may stand above the header.
    const header = rows.findIndex(({ cells }) => !/^#\s/.test(cells[0]) && cells.slice(1).some((cell) => cell !== ''));
    return header < 0 ? [] : rows.slice(header);
}
/** The rows of a small CSV file from its header on, split by whatever gives the earliest and then the widest header. */
function gridOf(text) {
    const [best] = SEPARATORS.flatMap((delimiter) => rowsOf(text, delimiter, LINES_TO_HEADER)
        .slice(0, 1)
        .map((header) => ({ delimiter, ...header }))).sort((a, b) => a.line - b.line || b.cells.length - a.cells.length);
    const rows = best ? rowsOf(text, best.delimiter) : [];
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== '') + 1), 0);
    return rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }));
}


/***/ }),

/***/ 7871:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sortOut),
/* harmony export */   y: () => (/* binding */ readEither)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5864);
/* harmony import */ var _collect_header_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6416);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(355);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(314);
/* harmony import */ var _texts_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3751);






/** The summaries in some files, the files that hold anything else, and whether one archive holds both. */
async function sortOut({ files }, find) {
    const sorted = { summaries: [], others: [], isMixed: false };
    for (const file of files) {
        const results = [];
        for await (const text of (0,_texts_js__WEBPACK_IMPORTED_MODULE_4__/* .textsIn */ .E)(file))
            results.push(await find(text));
        const summaries = results.filter((found) => found !== undefined);
        sorted.summaries.push(...summaries);
        if (summaries.length === 0)
            sorted.others.push(file);
        else
            sorted.isMixed ||= summaries.length < results.length;
    }
    return sorted;
}
function refuseRowSettings({ name }, { settings, truthInput }) {
    const columns = ['truth', 'prediction', 'score', 'count', 'id'].map((role) => [
        `${role}-column`,
        [settings[`${role}Column`] ?? []]
            .flat()
            .some((column) => column.startsWith('#') || (0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .givenNames */ .Sh)(settings).includes(column)),
    ]);
    const given = [
        ['where', settings.where.length > 0],
        [settings.rules.some(({ by }) => by !== null) ? 'by' : 'slice-by', settings.sliceBy.length > 0],
        ['show-columns', settings.showColumns.length > 0],
        ['threshold', settings.threshold !== undefined],
        ['truth-file', truthInput !== null],
        ['weight-column', !(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .isNone */ .$I)(settings.weightColumn ?? 'none')],
        ['repeat-column', !(0,_collect_header_js__WEBPACK_IMPORTED_MODULE_1__/* .isNone */ .$I)(settings.repeatColumn ?? 'none')],
        ['label-columns', settings.labelColumns.length > 0],
        ['label-pattern', settings.labelPattern !== undefined],
        ...columns,
    ];
    const setting = given.find(([, isSet]) => isSet)?.[0];
    if (setting === undefined)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} is a summary, and has no rows for ${setting === 'by' ? 'a rule with ' : ''}\`${setting}\`. Remove that, or pass a prediction for each row.`);
}
/** Undefined if `find` finds no summary. */
async function readFound(request, find, readRows, isBaseline) {
    const { input, settings } = request;
    const { summaries, others, isMixed } = await sortOut(input, find);
    const [found] = summaries;
    if (!found)
        return undefined;
    if (isBaseline && others.length > 0 && !isMixed) {
        const notes = summaries.map(({ name }) => `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} is a summary among rows, so it was passed over.`);
        return readEither({ ...request, input: { files: others, notes: [...input.notes, ...notes] } }, readRows, true);
    }
    if (summaries.length + others.length > 1 || isMixed) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(found.name)} is a summary, which cannot be pooled with other files. Let \`${isBaseline ? 'baseline' : 'predictions'}\` name it alone, or only the rows. Figures beside rows go in \`metrics-file\`.`);
    }
    if (!isBaseline)
        refuseRowSettings(found, request);
    const run = isBaseline ? (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .baselineOfSummary */ .b)(found, settings) : (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runOfSummary */ .r)(found, settings);
    return { ...run, notes: [...input.notes, ...run.notes] };
}
async function readEither(request, readRows, isBaseline) {
    const { settings } = request;
    const hasTruthFile = request.truthInput !== null;
    const byHead = async (text) => (await (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findReport */ .kz)(text)) ?? (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findMatrix */ .Dm)(text, settings, hasTruthFile);
    const summary = await readFound(request, byHead, readRows, isBaseline);
    if (summary)
        return summary;
    try {
        return await readRows(request);
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo) || error.code === 'past-limit')
            throw error;
        const run = await readFound(request, (text) => (0,_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findInWhole */ .Al)(text, settings, hasTruthFile), readRows, isBaseline);
        if (run)
            return run;
        throw error;
    }
}


/***/ }),

/***/ 4653:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ readJsonSummary),
/* harmony export */   Lv: () => (/* binding */ figuresIn),
/* harmony export */   PS: () => (/* binding */ isReport),
/* harmony export */   oD: () => (/* binding */ addFigure)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5864);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9559);
/* harmony import */ var _grid_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3923);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2937);




const DEEPEST = 32;
function entriesIn(object) {
    return Object.entries(object).filter((entry) => (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(entry[1]) && _report_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.some((field) => field in entry[1]));
}
/** Without averages, it takes two classes: one set of rates under a name such as `test` is only figures. */
function isReport(object) {
    const rated = entriesIn(object).filter(([, fields]) => 'f1-score' in fields);
    const classes = rated.filter(([key]) => !_report_js__WEBPACK_IMPORTED_MODULE_2__/* .AVERAGE */ .Gm.test(key));
    if (Object.keys(object).some((key) => _report_js__WEBPACK_IMPORTED_MODULE_2__/* .AVERAGE */ .Gm.test(key)))
        return classes.length > 0;
    return classes.filter(([, fields]) => 'support' in fields).length > 1;
}
function reportsIn(value, path) {
    if (typeof value !== 'object' || value === null || path.length > DEEPEST)
        return [];
    const inner = Object.entries(value).flatMap(([key, item]) => reportsIn(item, [...path, key]));
    return (0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && isReport(value) ? [{ path: path.join('.'), object: value }, ...inner] : inner;
}
function readReport(name, object) {
    // zero_division=np.nan writes NaN where this tool counts 0.
    const numberOf = (value) => (typeof value === 'number' ? value : value === null ? 0 : NaN);
    const found = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .withAccuracy */ .ec)(entriesIn(object).map(([label, fields]) => ({ label, values: _report_js__WEBPACK_IMPORTED_MODULE_2__/* .FIELDS */ .cJ.map((field) => numberOf(fields[field])) })));
    const { accuracy } = object;
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportOf */ .EI)(name, typeof accuracy === 'number' ? { ...found, accuracy: { value: accuracy } } : found);
}
function addFigure(name, figures, path, value) {
    if (figures.has(path) && figures.get(path) !== value) {
        const figure = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`the figure ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)}`, 'a figure');
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .lineError */ .V)(name, undefined, `${figure} is given twice, with different values. Rename one.`);
    }
    figures.set(path, value);
}
/** Lists are passed over, and so is what belongs to `report`. */
function figuresIn(name, document, report) {
    const figures = new Map();
    const taken = new Set(report ? ['accuracy', ...entriesIn(report).map(([key]) => key)] : []);
    const visit = (value, path) => {
        if ((0,_formats_table_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && path.length <= DEEPEST) {
            for (const [key, item] of Object.entries(value))
                if (value !== report || !taken.has(key))
                    visit(item, [...path, key]);
        }
        else if (typeof value === 'number' || value === null || value === 'Infinity' || value === '-Infinity') {
            addFigure(name, figures, path.join('.'), Number.isFinite(value) ? value : null);
        }
    };
    visit(document, []);
    return figures;
}
function readJsonSummary(name, document) {
    const reports = reportsIn(document, []);
    if (reports.length > 1) {
        const places = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`, at ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(reports.map(({ path }) => path), 5)}`);
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_1__/* .lineError */ .V)(name, undefined, `there are ${reports.length} classification reports${places}. Write only the one to gate.`);
    }
    const report = reports[0]?.object;
    return { ...(report && readReport(name, report)), figures: figuresIn(name, document, report) };
}


/***/ }),

/***/ 2937:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ reportOf),
/* harmony export */   Gm: () => (/* binding */ AVERAGE),
/* harmony export */   cJ: () => (/* binding */ FIELDS),
/* harmony export */   ec: () => (/* binding */ withAccuracy),
/* harmony export */   gb: () => (/* binding */ checkComplete),
/* harmony export */   oR: () => (/* binding */ WEIGHTED)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5864);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3844);
/* harmony import */ var _grid_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3923);
// The entries of a classification report, in whatever format → the report.




const FIELDS = ['precision', 'recall', 'f1-score', 'support'];
const AVERAGE = /^((micro|macro|weighted|samples) avg|avg \/ total)$/;
const WEIGHTED = /^(weighted avg|avg \/ total)$/;
const ADVICE = 'Write it again with `classification_report`.';
const FLOAT_NOISE = 1e-12;
const SINGLE_PRECISION_DECIMALS = 7;
/** pandas spreads the accuracy over a whole row, and a class of that name has rates of its own. */
function withAccuracy(all) {
    const row = all.findLast(({ label, values: [precision, recall, f1] }) => label === 'accuracy' && (Number.isNaN(precision) || (precision === recall && recall === f1)));
    const value = row?.values.slice(0, 3).find((rate) => !Number.isNaN(rate));
    return {
        entries: all.filter((entry) => entry !== row),
        accuracy: value === undefined ? undefined : { value, line: row?.line },
    };
}
/** Whether whole counts give exactly these rates, which shows that nobody rounded them. */
function isExact({ precision, recall, f1, support }) {
    const tp = Math.round(recall * support);
    const rates = (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp, fp: tp === 0 ? 0 : Math.round(tp / precision) - tp, fn: support - tp, tn: 0 });
    return (Math.abs(rates.precision - precision) + Math.abs(rates.recall - recall) + Math.abs(rates.f1 - f1) < FLOAT_NOISE);
}
function decimalsIn(rates, least) {
    const most = rates.reduce((found, rate) => Math.max(found, String(rate).split('.')[1]?.length ?? 0), least);
    return Math.min(most, SINGLE_PRECISION_DECIMALS);
}
function allRates(classes) {
    return classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
}
function classOf(name, { label, line, values }) {
    const [precision = 0, recall = 0, f1 = 0, support = 0] = FIELDS.map((field, at) => {
        const value = values[at];
        if (value >= 0 && value <= (field === 'support' ? Number.MAX_SAFE_INTEGER : 1))
            return value;
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, line, `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`class ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(label)}`, 'a class')} has no valid \`${field}\`. ${ADVICE}`);
    });
    return { label, precision, recall, f1, support };
}
function classesOf(name, entries) {
    const labels = (0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spellColumn */ .v)(entries.map(({ label }) => label));
    const seen = new Set(['']);
    const classes = entries.map((entry, at) => {
        const label = labels[at];
        if (seen.has(label)) {
            const problem = label === '' ? 'has no name' : 'comes twice';
            throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, entry.line, `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .sensitive */ .LS)(`class ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(entry.label)}`, 'a class')} ${problem}. ${ADVICE}`);
        }
        seen.add(label);
        return { ...classOf(name, entry), label };
    });
    if (classes.some(({ support }) => support > 0))
        return classes;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, entries[0]?.line, `the report has no class with any rows. ${ADVICE}`);
}
function averageOf(entries, label) {
    const rates = entries.find((entry) => label.test(entry.label))?.values.slice(0, 3);
    if (!rates?.every((rate) => rate >= 0 && rate <= 1))
        return undefined;
    return { precision: rates[0], recall: rates[1], f1: rates[2] };
}
/** Accuracy is the recall of the classes, weighted by their rows. If it is not, classes were left out or edited. */
function checkAccuracy(name, classes, { accuracy, decimals }) {
    if (!accuracy)
        return;
    const implied = (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanRates */ .HY)(classes, _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .bySupport */ .zK).recall;
    const rounding = (rates) => 0.5 * 10 ** -(decimals ?? decimalsIn(rates, 1));
    if (Math.abs(accuracy.value - implied) <= rounding(allRates(classes)) + rounding([accuracy.value]) + 1e-6)
        return;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, accuracy.line, `\`accuracy\` is ${accuracy.value}, but the report's classes give ${implied.toFixed(4)}, so some are missing or were edited. ${ADVICE}`);
}
/** Text and CSV can be cut off anywhere and still parse. A whole report ends with an average over all its rows. */
function checkComplete(name, { entries }, lastLine) {
    const last = entries.find(({ label }) => WEIGHTED.test(label));
    if (!last)
        throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, lastLine, `the report is cut off before its \`weighted avg\`. ${ADVICE}`);
    const supports = entries.filter(({ label }) => !AVERAGE.test(label)).map((entry) => classOf(name, entry).support);
    const sum = supports.reduce((total, support) => total + support, 0);
    const rounding = supports.every(Number.isInteger) ? 0 : 0.05 * (supports.length + 1);
    if (Math.abs(sum - last.values[3]) <= rounding)
        return;
    throw (0,_grid_js__WEBPACK_IMPORTED_MODULE_2__/* .lineError */ .V)(name, last.line, `the classes' supports add up to ${sum}, which is not the report's total, so a part is missing. ${ADVICE}`);
}
function reportOf(name, given) {
    const { entries, accuracy } = given;
    const classes = classesOf(name, entries.filter(({ label }) => !AVERAGE.test(label)));
    // scikit-learn writes a micro average in place of the accuracy when the classes do not cover each row once.
    const micro = averageOf(entries, /^micro avg$/);
    const isNoAccuracy = (rate) => Math.abs(rate - micro.recall) > FLOAT_NOISE;
    const isPartial = entries.some(({ label }) => label === 'samples avg') ||
        (micro !== undefined && [micro.precision, accuracy?.value ?? micro.recall].some(isNoAccuracy));
    if (!isPartial)
        checkAccuracy(name, classes, given);
    const averages = Object.entries({
        accuracy: isPartial ? undefined : accuracy?.value,
        macro: averageOf(entries, /^macro avg$/),
        weighted: averageOf(entries, WEIGHTED),
    }).filter(([, value]) => value !== undefined);
    const decimals = given.decimals ?? (classes.every(isExact) ? null : decimalsIn(allRates(classes), 2));
    const note = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} covers only some classes, or several labels a row, so its accuracy is the recall of its classes, weighted by their rows.`;
    return {
        report: { kind: 'report', classes, decimals, averages: Object.fromEntries(averages) },
        notes: isPartial ? [note] : [],
    };
}


/***/ }),

/***/ 314:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ baselineOfSummary),
/* harmony export */   r: () => (/* binding */ runOfSummary)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3582);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5864);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3844);
// A summary → a run.




function mapped(labels, { labelMap, caseSensitive }) {
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(labelMap.map(({ from }) => from)), caseSensitive);
    return labels.map((label) => (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .spell */ .lO)(labelMap[find(label) ?? -1]?.to ?? label));
}
/** `label-map` gives a class a new name, but never that of another class. */
function renamed(labels, reading) {
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, reading.caseSensitive);
    const names = mapped(labels, reading);
    const isFree = (name) => find(name) === undefined && names.indexOf(name) === names.lastIndexOf(name);
    return names.map((name, at) => (isFree(name) ? name : labels[at]));
}
function ofReport(name, report, reading) {
    const given = report.classes.map(({ label }) => label);
    const [names, wanted] = [renamed(given, reading), mapped(given, reading)];
    if (names.some((label, at) => label.toLowerCase() !== wanted[at].toLowerCase())) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('bad-setting', `\`label-map\` would merge or swap classes, which the rates in ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} do not allow. Map the labels before writing the report.`);
    }
    const classes = report.classes.map((item, at) => ({ ...item, label: names[at] }));
    const ordered = classes.toSorted((a, b) => Number(b.support > 0) - Number(a.support > 0) || (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr)(a.label, b.label));
    return {
        labels: ['', ...ordered.map(({ label }) => label)],
        classCount: classes.filter(({ support }) => support > 0).length,
        sizes: [0, ...ordered.map(({ support }) => support)],
        answers: { ...report, classes },
    };
}
function ofMatrix({ truths, predictions, counts }, reading) {
    const side = renamed((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(truths), reading);
    const top = mapped((0,_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .spellColumn */ .v)(predictions), reading);
    const cells = counts.flatMap((row, at) => row.flatMap((count, column) => (count > 0 ? [{ truth: side[at], predicted: top[column], count }] : [])));
    const distinct = (labels) => [...new Set(labels)].sort(_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr);
    const classes = ['', ...distinct(cells.map(({ truth }) => truth))];
    const findClass = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(classes, reading.caseSensitive);
    const others = distinct(cells.map(({ predicted }) => predicted)).filter((label) => findClass(label) === undefined);
    const labels = [...classes, ...others];
    const find = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, reading.caseSensitive);
    const sizes = labels.map(() => 0);
    for (const { truth, count } of cells)
        sizes[find(truth)] += count;
    const answers = {
        kind: 'counts',
        truth: Uint16Array.from(cells, ({ truth }) => find(truth)),
        predicted: Uint16Array.from(cells, ({ predicted }) => find(predicted)),
        counts: Float64Array.from(cells, ({ count }) => count),
    };
    return { labels, classCount: classes.length - 1, sizes, answers };
}
function positiveIn({ labels, classCount, sizes, answers }, reading) {
    if (reading.positiveClass === undefined || answers.kind === 'figures')
        return null;
    const code = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels.slice(0, classCount + 1), reading.caseSensitive)(reading.positiveClass);
    if (code !== undefined)
        return code;
    throw (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownClass */ .n6)(`\`positive-class\` ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(reading.positiveClass)}`, labels, sizes);
}
function runOfSummary({ name, report, matrix, figures, notes = [] }, reading) {
    const onlyFigures = { labels: [''], classCount: 0, sizes: [0], answers: { kind: 'figures' } };
    const classified = report ? ofReport(name, report, reading) : matrix ? ofMatrix(matrix, reading) : onlyFigures;
    const { labels, classCount, answers } = classified;
    const orientation = `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is a confusion matrix. Its rows are the truth, and its columns the predictions.`;
    return {
        labels,
        classCount,
        positive: positiveIn(classified, reading),
        answers,
        figures: figures ?? new Map(),
        threshold: null,
        ids: null,
        slices: [],
        shown: [],
        source: { files: [name], columns: [] },
        notes: matrix ? [orientation] : notes,
    };
}
function rightIn({ answers }) {
    if (answers.kind !== 'counts')
        return 0;
    return answers.counts.reduce((sum, count, at) => sum + (answers.truth[at] === answers.predicted[at] ? count : 0), 0);
}
/** A baseline is older than today's settings. Its classes are matched with today's when the two are compared. */
function baselineOfSummary(found, { labelMap, caseSensitive }) {
    const plain = runOfSummary(found, { positiveClass: undefined, labelMap: [], caseSensitive });
    if (!found.matrix)
        return plain;
    const withMap = runOfSummary(found, { positiveClass: undefined, labelMap, caseSensitive });
    return rightIn(withMap) > rightIn(plain) ? withMap : plain;
}


/***/ }),

/***/ 3751:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ textsIn)
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9491);
/* harmony import */ var _formats_source_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4414);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5896);



const LONGEST_SUMMARY = 32 * 2 ** 20;
const HEAD = 1 << 14;
async function textOf({ name, head, chunks }) {
    const decoder = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decoderFor */ .oe)(head, false);
    let [text, done] = ['', false];
    const readTo = async (length) => {
        while (!done && text.length <= length) {
            const next = await chunks.next();
            done = next.done === true;
            text += next.done ? decoder.decode() : decoder.decode(next.value, { stream: true });
        }
        return text.replace(/\r+\n?/g, '\n');
    };
    const start = await readTo(HEAD);
    const whole = async () => {
        const all = await readTo(LONGEST_SUMMARY);
        return done ? all : undefined;
    };
    return { name, head: start, isShort: done, whole };
}
async function unpacked(source) {
    const start = source.head.toString('latin1', 0, 4);
    if (start.startsWith('\x1f\x8b'))
        return (await __nccwpck_require__.e(/* import() */ 871).then(__nccwpck_require__.bind(__nccwpck_require__, 4871))).openGzip(source);
    if (!_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ZIP_SIGNATURES */ .s.includes(start))
        return undefined;
    return (await Promise.all(/* import() */[__nccwpck_require__.e(663), __nccwpck_require__.e(352)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1352))).filesInZip(source);
}
async function* textsInSource(unread, mayBePacked) {
    const source = await (0,_formats_source_js__WEBPACK_IMPORTED_MODULE_1__/* .peek */ .se)(unread);
    try {
        const contents = mayBePacked ? await unpacked(source) : undefined;
        if (!contents)
            yield await textOf(source);
        else
            for await (const inner of contents)
                yield* textsInSource(inner, false);
    }
    finally {
        await source.close();
    }
}
/** One for a plain file, one for each data file of an archive, and none for a workbook or a set of arrays. */
function textsIn(file) {
    return textsInSource((0,_formats_source_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(file), true);
}


/***/ }),

/***/ 2338:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ trueClasses),
/* harmony export */   Yh: () => (/* binding */ byConcern),
/* harmony export */   lu: () => (/* binding */ classReport)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5594);
// The classification report. Its averages are the gate's, over the classes of the truth.




function trueClasses(result) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.classes.filter(({ support }) => support > 0);
}
/** scikit-learn's also covers answers that are no class. */
function macroOf({ classes, macro }) {
    return classes.every(({ support }) => support > 0) ? macro : (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .meanRates */ .HY)(classes, _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .equally */ .qG);
}
function classTable(result, classes) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result);
    const before = new Map(baseline?.classes.filter(({ support }) => support > 0).map((item) => [item.label, item]));
    const row = (title, now, was, support) => [
        title,
        ...['f1', 'precision', 'recall'].map((name) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withChange */ .vz)(now[name], was?.[name])),
        (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(support),
    ];
    const others = candidate.classes.filter(({ support }) => support === 0);
    const otherAnswers = others.length === 1 ? `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(others[0].label)}, no class` : `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(others.length, 'answer')} of no class`;
    const support = candidate.classes.reduce((sum, item) => sum + item.support, 0);
    return {
        kind: 'table',
        title: 'Classification report',
        head: ['Class', 'F1', 'Precision', 'Recall', 'Support'],
        rows: [
            ...classes.map((item) => row((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(item.label), item, before.get(item.label), item.support)),
            ...(others.length > 0 ? [[otherAnswers, '', '', '', '0']] : []),
            row('Macro average', macroOf(candidate), baseline ? macroOf(baseline) : undefined, support),
            row('Weighted average', candidate.weighted, baseline?.weighted, support),
        ],
        // Values with changes beside them line up on the left.
        leftColumns: baseline ? 4 : 1,
        closingRows: others.length > 0 ? 3 : 2,
        keyRow: classes.findIndex(({ label }) => label === result.positiveClass),
    };
}
/** The classes that failed gates name, then those whose F1 fell most, then the weakest. */
function byConcern(result) {
    const before = new Map((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).baseline?.classes.map(({ label, f1, support }) => [label, support > 0 ? f1 : undefined]));
    const named = new Set([
        result.positiveClass,
        ...result.gates.flatMap(({ passed, checks }) => (passed ? [] : checks.map(({ label }) => label))),
    ]);
    return trueClasses(result)
        .map((item) => ({ ...item, fall: (before.get(item.label) ?? item.f1) - item.f1 }))
        .sort((a, b) => Number(named.has(b.label)) - Number(named.has(a.label)) || b.fall - a.fall || a.f1 - b.f1);
}
/** At most `most` classes: all in their order, or else those of most concern. */
function classReport(result, most) {
    const classes = trueClasses(result);
    if (classes.length <= most)
        return [classTable(result, classes)];
    const choice = result.baseline ? 'those that fell most' : 'the weakest';
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(most)} of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(classes.length)} classes, ${choice} first:`),
        classTable(result, byConcern(result).slice(0, most)),
    ];
}


/***/ }),

/***/ 8101:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   Ic: () => (/* binding */ led),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
function paragraph(...sentences) {
    const text = sentences.filter(Boolean).join(' ');
    return text === '' ? [] : [{ kind: 'text', text }];
}
/** A paragraph that opens with a few words in bold. */
function led(lead, ...sentences) {
    return paragraph(...sentences).map((block) => ({ ...block, lead }));
}
function bullets(items) {
    return items.length > 1 ? [{ kind: 'list', items }] : paragraph(...items);
}
function section(title, worth, blocks, figure) {
    return blocks.length === 0 ? [] : [{ kind: 'section', title, worth, blocks, figure }];
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ escapeHtml)
/* harmony export */ });
function escapeHtml(text) {
    return text.replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ }),

/***/ 118:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ originCaveat),
/* harmony export */   bi: () => (/* binding */ whyMissing),
/* harmony export */   yx: () => (/* binding */ originSentence)
/* harmony export */ });
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5864);

function ageOf(hours) {
    if (hours < 1)
        return 'less than an hour old';
    return `${hours < 48 ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(hours, 'hour') : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Math.floor(hours / 24), 'day')} old`;
}
function whyNone({ cause, base, file, names = [] }, name) {
    if (cause === 'first-release')
        return 'This is a first release: there is no earlier one to compare with';
    if (cause === 'new-file')
        return `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)} is new since ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)}, and a change cannot set its own bar`;
    const others = names.length > 0 ? `, only for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteAll */ ._R)(names, 8)}` : '';
    return `There was no baseline for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}${others}; a push to the default branch records one`;
}
function sourceOf({ ref, hoursOld, baseName, distance }) {
    if (ref === undefined)
        return 'as its run uploaded it';
    const age = ageOf(hoursOld ?? 0);
    if (baseName !== undefined && distance === 0)
        return `at ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName)}, ${age}`;
    if (!ref.startsWith('refs/'))
        return `in the merge queue, ${age}`;
    return `${ref.startsWith('refs/tags/') ? 'at' : 'on'} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortRef */ .m3)(ref))}, ${age}`;
}
/** Without a full stop, for a footer. */
function originSentence(origin, name) {
    const { how, base, baseName, commit, distance = 0, file } = origin;
    if (how === 'none')
        return whyNone(origin, name);
    if (how === 'file')
        return `Baseline ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file)}${commit === undefined ? '' : ` as of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}`}`;
    const wanted = baseName === undefined ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName);
    if (commit === undefined)
        return `The base ${wanted} has no result`;
    const instead = distance > 0 ? ` (the nearest recorded ancestor of ${wanted}, ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(distance, 'commit')} back)` : '';
    return `${how === 'missing' ? 'Shown beside' : 'Baseline'} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} ${sourceOf(origin)}${instead}`;
}
const CAUSES = {
    'still-running': 'its run was still going when the wait ended',
    ended: 'its run failed or was cancelled before it gave one',
    'no-upload': 'its run left no snapshot of this model, or the snapshot has expired',
    'no-run': 'the workflow did not run on it',
    'passed-over': 'a file that the model depends on has changed since it was last recorded, and no run judged that',
    'not-in-clone': "this clone's copy of the baselines has none for it",
    'cannot-look': 'nothing is recorded for it, and this job may not look at its run',
    'stack-behind': 'its run was merged with a newer model than this stack holds',
};
function whyMissing({ base, cause, commit }) {
    const shown = commit === undefined ? '' : ` The figures below are against ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}, and are not the verdict.`;
    return `This change was built on ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)}, which has no result: ${CAUSES[cause]}.${shown}`;
}
/** What a reader must know of a baseline that is not the base's own result. */
function originCaveat({ how, base, baseName, commit, distance = 0, later }) {
    if (how === 'ancestor')
        return `The baseline is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}, ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(distance, 'commit')} before ${baseName === undefined ? (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base) : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(baseName)}, which has no result of its own.`;
    if (how !== 'neighbours')
        return null;
    return `The run of the base ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(base)} gave no result, so this is compared with ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} before it and ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(later)} after it. Updating the branch gives an exact comparison.`;
}


/***/ }),

/***/ 853:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   gi: () => (/* binding */ calibrationSection),
/* harmony export */   vP: () => (/* binding */ ratesAt),
/* harmony export */   zE: () => (/* binding */ thresholdSection)
/* harmony export */ });
/* harmony import */ var _metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6609);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5594);
// What a report says of a model's scores.




function ratesAt({ positives, negatives }, { tp, fp }) {
    return (0,_metrics_ratios_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp, fp, fn: positives - tp, tn: negatives - fp });
}
/** The highest threshold that reaches each of a few recalls. */
function tradeOffTable(ranking) {
    const points = [0.25, 0.5, 0.75, 0.9, 0.99].map((recall) => ranking.curve.findLast(({ tp }) => tp >= recall * ranking.positives));
    const rows = [...new Set(points.filter((point) => point !== undefined))].map((point) => {
        const { precision, recall, f1 } = ratesAt(ranking, point);
        return [
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .thresholdOf */ .pI)(point.threshold),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(precision),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(recall),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(f1),
            (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(ranking.positives - point.tp),
            (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(point.fp),
        ];
    });
    return {
        kind: 'table',
        title: 'Thresholds',
        head: ['Threshold', 'Precision', 'Recall', 'F1', 'Misses', 'False alarms'],
        rows,
        leftColumns: 0,
    };
}
function thresholdSection(result) {
    const [before, now] = [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rankingBefore */ .wS)(result), (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.ranking ?? result.candidate.ranking];
    if (!now)
        return [];
    const figure = (name) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(now[name])}${before ? ` (was ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(before[name])})` : ''}`;
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`The scores of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(result.positiveClass ?? '')} have a ROC AUC of ${figure('rocAuc')} and an average precision of ${figure('averagePrecision')}.`, `The best F1 is ${figure('bestF1')}, at a threshold of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .thresholdOf */ .pI)(now.bestThreshold)}${result.repeats ? ', on average over the repeats' : ''}.`, 'That threshold was tuned on the test set, so expect less on new data.');
    if (now.curve.length === 0)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Threshold', 5, summary);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Threshold', 5, [...summary, tradeOffTable(now)], 'threshold');
}
function calibrationSection(result) {
    const [before, now] = [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .pairedBaseline */ .nO)(result)?.calibration, (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .comparedScores */ .rK)(result).candidate.calibration];
    if (!now)
        return [];
    const told = (name) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(now[name])}${before ? ` (was ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(before[name])})` : ''}`;
    // With a score for each class, the gate's Brier score and log loss are over all of them.
    const losses = result.candidate.classes.length > 2
        ? ''
        : `, a Brier score of ${told('brier')} and a log loss of ${told('logLoss')}`;
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`As probabilities of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(result.positiveClass)}, the scores have a calibration error of ${told('ece')}${losses}.`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Calibration', 3, summary, now.bins.length > 0 ? 'calibration' : undefined);
}


/***/ }),

/***/ 1463:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ gatesSection),
/* harmony export */   CC: () => (/* binding */ whatWasRead),
/* harmony export */   Cn: () => (/* binding */ modelTable),
/* harmony export */   D5: () => (/* binding */ trivialSection),
/* harmony export */   Tf: () => (/* binding */ slicesSection),
/* harmony export */   YR: () => (/* binding */ brokenRowsSection),
/* harmony export */   gK: () => (/* binding */ historySection),
/* harmony export */   tR: () => (/* binding */ figureBlocks)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2651);
/* harmony import */ var _metrics_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9536);
/* harmony import */ var _metrics_spread_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6470);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3916);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5864);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5594);
// The parts of a report below its first screen.







function brokenRowsSection(result, most) {
    const { comparison, brokenRows: listed } = result;
    const labels = (text) => (text === '' && (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .hasLabelSets */ .W3)(result) ? 'no labels' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .answerName */ .K)(text));
    if (!comparison?.broken)
        return [];
    const rows = listed?.rows
        .slice(0, most)
        .map(({ id, truth, predicted, cells }) => [(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id), labels(truth), labels(predicted), ...cells.map(_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)]);
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(comparison.broken, 'row')} went from right to wrong, and ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(comparison.fixed)} from wrong to right.`, rows
        ? rows.length < comparison.broken &&
            `Here are the first ${rows.length}. In CI, broken.csv in the run's report artifact has them all.`
        : 'Rows are not named, because `row-details` is off.');
    const head = ['Row', 'Truth', 'Now predicted', ...(listed?.columns.map(_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD) ?? [])];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(`Rows that broke (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(comparison.broken)})`, 7, [
        ...summary,
        ...(rows ? [{ kind: 'table', title: 'Rows that broke', head, rows, leftColumns: head.length }] : []),
    ]);
}
/** Folds of a cross-validation are slices, and are read by their mean. */
function spreadsOver({ slices }) {
    return [...new Set(slices.map(({ column }) => column))].flatMap((column) => {
        const values = slices
            .filter((slice) => slice.column === column && slice.support > 0)
            .map(({ candidate }) => candidate);
        return values.length > 1
            ? `Over the ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(values.length)} values of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(column)}, the mean is ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)((0,_metrics_spread_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)(values))} ± ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)((0,_metrics_spread_js__WEBPACK_IMPORTED_MODULE_4__/* .standardDeviation */ .F)(values))}.`
            : [];
    });
}
function slicesSection(result, most) {
    const isSmall = ({ support }) => Number(support < _model_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .ENOUGH_ROWS */ .hf);
    const shown = result.slices.toSorted((a, b) => isSmall(a) - isSmall(b)).slice(0, most);
    if (shown.length === 0)
        return [];
    const compared = shown.some(({ baseline }) => baseline !== null);
    // The change comes first, so that a narrow screen shows it.
    const rows = shown.map((slice) => [
        `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(slice.column)} = ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(slice.value)}${isSmall(slice) ? ' (too small to judge)' : ''}`,
        ...(compared ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .arrow */ .UE)(slice.candidate - (slice.baseline ?? slice.candidate))] : []),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(slice.candidate),
        ...(compared ? [slice.baseline === null ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(slice.baseline)] : []),
        (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(slice.support),
        (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(slice.rows),
    ]);
    const cut = shown.length < result.slices.length ? ` (${shown.length} of ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(result.slices.length)})` : '';
    const head = ['Slice', ...(compared ? ['Change', 'This run', 'Baseline'] : ['This run']), 'Support', 'Rows'];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Slices', 6, [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(result)} by slice, the worst first${cut}.`, ...spreadsOver(result).slice(0, 5)),
        { kind: 'table', title: 'Slices', head, rows, leftColumns: 1 },
    ]);
}
function modelTable(models, { metric, positiveClass }) {
    const rates = positiveClass === null ? [] : ['f1', 'precision', 'recall'].filter((name) => name !== metric);
    const accuracy = metric === 'accuracy' ? [] : ['accuracy'];
    return {
        kind: 'table',
        title: 'Models',
        head: [
            'Model',
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)({ metric, positiveClass }),
            ...[...rates, ...accuracy].map((name) => (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(name).title),
        ],
        rows: models.map((model) => [
            model.name.replace(/^[a-z]/, (first) => first.toUpperCase()),
            ...[model.value, ...rates.map((name) => model.positive?.[name] ?? 0), ...accuracy.map((name) => model[name])].map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS),
        ]),
        leftColumns: 1,
        keyRow: 0,
    };
}
function trivialSection(result) {
    if (result.trivial.length === 0)
        return [];
    const { value, candidate } = result;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Trivial models', 4, [
        modelTable([{ name: 'this run', value, accuracy: candidate.accuracy, positive: candidate.positive }, ...result.trivial], result),
    ]);
}
/** The figures that gates are about come first. */
function figureBlocks({ figures, gates, metric }, most) {
    const gated = [metric, ...gates.flatMap(({ checks }) => checks.flatMap((check) => check.metric ?? []))].map(_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB);
    const all = new Map(figures.map(({ name, candidate }) => [name, candidate]));
    const first = new Set(gated.flatMap((item) => (0,_metrics_figures_js__WEBPACK_IMPORTED_MODULE_6__/* .pathsFor */ .sQ)(item, all)));
    const show = (value) => (value === null ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(value));
    const compared = figures.some(({ baseline }) => baseline !== null);
    const rows = figures
        .toSorted((a, b) => Number(first.has(b.name)) - Number(first.has(a.name)))
        .slice(0, most)
        .map(({ name, baseline, candidate }) => {
        const delta = baseline === null || candidate === null ? 0 : candidate - baseline;
        const change = delta === 0 ? '' : `${delta < 0 ? '−' : '+'}${Number(Math.abs(delta).toPrecision(3))}`;
        return [(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name), show(candidate), ...(compared ? [show(baseline), change] : [])];
    });
    const head = ['Figure', 'This run', ...(compared ? ['Baseline', 'Change'] : [])];
    return rows.length > 0 ? [{ kind: 'table', title: 'Figures', head, rows, leftColumns: 1 }] : [];
}
function historySection(result) {
    if (result.history.length < 2)
        return [];
    const points = [
        ...result.history.map(({ commit, value }) => ({ commit: commit.slice(0, 7), value })),
        { commit: 'this run', value: result.value },
    ];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('History', 2, [
        { kind: 'chart', title: (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .bare */ .$B)((0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(result.metric).title), points },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(result)} at the last ${result.history.length} recorded commits, then in this run: ${points.map(({ value }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .rate */ .TS)(value)).join(' → ')}.`),
    ]);
}
function gatesSection(result) {
    const rows = result.gates.map(({ rule, passed, inconclusive, message }) => [
        (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(rule),
        inconclusive ? 'inconclusive' : passed ? 'passed' : 'failed',
        message,
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Gates', 3, rows.length === 0 ? [] : [{ kind: 'table', title: 'Gates', head: ['Gate', 'Result', 'Why'], rows, leftColumns: 3 }]);
}
function whatWasRead({ source, candidate, notes }) {
    const columns = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(source.columns.map(({ role, name }) => `the ${role} from ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}`));
    const title = notes.length > 0 ? `What was read (${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(notes.length, 'note')})` : 'What was read';
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)(title, 8, [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${candidate ? `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(candidate.rows, 'row')} of` : 'The figures in'} ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(source.files, 5)}${columns && `, with ${columns}`}.`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(notes.slice(0, 20)),
    ]);
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ isWorse),
/* harmony export */   K: () => (/* binding */ answerName),
/* harmony export */   Rq: () => (/* binding */ hasClasses),
/* harmony export */   TS: () => (/* binding */ rate),
/* harmony export */   UE: () => (/* binding */ arrow),
/* harmony export */   W3: () => (/* binding */ hasLabelSets),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   i7: () => (/* binding */ underName),
/* harmony export */   nO: () => (/* binding */ pairedBaseline),
/* harmony export */   pI: () => (/* binding */ thresholdOf),
/* harmony export */   rK: () => (/* binding */ comparedScores),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   vz: () => (/* binding */ withChange),
/* harmony export */   wS: () => (/* binding */ rankingBefore)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2651);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5864);
// Small pieces of wording that several parts of a report share.


/** Smaller differences are the rounding of floats. */
const NOISE = 1e-12;
function rate(value) {
    return value.toFixed(3);
}
/** A number of any size, such as a latency. */
function figure(value) {
    return String(Number(value.toPrecision(6)));
}
/**
 * To six digits, not counting leading nines, since scores crowd below 1. It is rounded down: a threshold is often a
 * row's own score, and a higher one would lose that row.
 */
function thresholdOf(value) {
    const decimals = 5 - Math.floor(Math.log10(Math.min(Math.abs(value), Math.abs(1 - value))));
    if (decimals < 0 || decimals > 15)
        return String(value);
    const nearest = Number(value.toFixed(decimals));
    return String(nearest <= value ? nearest : Number((nearest - 10 ** -decimals).toFixed(decimals)));
}
function arrow(delta, decimals = (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .decimalsToTell */ .BN)([0, delta])) {
    return Math.abs(delta) < NOISE ? '' : `${delta < 0 ? '▼' : '▲'} ${Math.abs(delta).toFixed(decimals)}`;
}
/** A value, and its change if that shows at three decimals. */
function withChange(value, before) {
    const delta = value - (before ?? value);
    return Math.abs(delta) < 0.0005 ? rate(value) : `${rate(value)} ${arrow(delta, 3)}`.replaceAll(' ', '\u00a0');
}
/** Such as "F1 for `fraud`" or "Macro F1". */
function subjectOf({ metric, positiveClass }) {
    const { title, covers } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(metric);
    return covers === 'all' || positiveClass === null ? title : `${title} for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(positiveClass)}`;
}
function hasClasses(result) {
    return result.candidate !== null;
}
/** Label sets are counted, but have no balanced accuracy. */
function hasLabelSets({ candidate }) {
    return candidate?.balancedAccuracy === null;
}
/** Whether a change in the gated metric is for the worse. */
function isWorse(delta, { direction }) {
    return direction === 'higher' ? delta < 0 : delta > 0;
}
/** Both models on the rows that the gate compared. */
function comparedScores(result) {
    return result.comparison?.shared ?? result;
}
/** The baseline, if it is of the same rows as the run that is shown beside it. Metrics of scores need that. */
function pairedBaseline(result) {
    const isPaired = result.comparison !== null && result.comparison.basis !== 'unpaired';
    return isPaired ? comparedScores(result).baseline : null;
}
function rankingBefore(result) {
    return pairedBaseline(result)?.ranking ?? null;
}
function answerName(label) {
    if (label === null)
        return 'others';
    return label === '' ? 'no answer' : (0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label);
}
/** The default name tells nothing apart, so it is left out. */
function underName(name, title) {
    return name === 'model' ? title : `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}: ${title}`;
}


/***/ }),

/***/ 9551:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Wh: () => (/* binding */ modelsOf),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   qm: () => (/* binding */ keysFor)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5864);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6894);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2221);
// A config file, and how its settings combine with inputs or flags.




const DEFAULT_CONFIG = 'f1-gate.yml';
async function parseConfig(text, fileName) {
    return (await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(592)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2592))).configFrom(text, fileName);
}
/** Later layers win, but `paths` add up. */
function merged(...layers) {
    const paths = [...new Set(layers.flatMap((layer) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(layer.paths)))];
    return Object.assign({}, ...layers, paths.length > 0 ? { paths } : {});
}
/** The settings of each model to gate. Those of a model under `models` have its `name` as a string. */
function modelsOf(config, given) {
    const set = Object.fromEntries(Object.entries(given).filter(([, value]) => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(value).length > 0));
    if (!config?.models)
        return { isMany: false, models: [merged(config?.settings ?? {}, set)] };
    const models = config.models.map(({ name, settings }) => {
        const model = merged(config.settings, settings, set, { name });
        // Shared paths do not say where a model's own code is, so without its own it is always needed.
        return (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(settings.paths).length > 0 ? model : { ...model, paths: [] };
    });
    if (set.name === undefined)
        return { isMany: true, models };
    const { name } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTable */ .M$)({ name: _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy.name }, { name: set.name });
    const names = config.models.map((model) => model.name);
    if (names.includes(name))
        return { isMany: false, models: [models[names.indexOf(name)]] };
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`name\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}, but ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(config.fileName)} has no such model. It has ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(names, 40)}.`);
}
/** The part of `record` that `table` knows. */
function keysFor(table, record) {
    return Object.fromEntries(Object.entries(record).filter(([key]) => Object.hasOwn(table, key)));
}


/***/ }),

/***/ 6894:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   M$: () => (/* binding */ parseTable),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   WC: () => (/* binding */ probabilityMetric),
/* harmony export */   ms: () => (/* binding */ settingsFrom),
/* harmony export */   tS: () => (/* binding */ requirePositiveClass)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2651);
/* harmony import */ var _text_prose_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5864);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9711);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2221);





/** Also bounds the time that any pattern here can take. */
const LONGEST_VALUE = 4096;
/** These say where the files are and what a report shows, but cannot change a verdict. */
const NO_BEARING = ['predictions', 'name', 'showColumns', 'rowDetails'];
function textsOf(given) {
    return [given ?? []]
        .flat()
        .map((item) => String(item).trim())
        .filter((item) => item !== '');
}
function parseSetting(name, setting, given) {
    const texts = textsOf(given);
    if (texts.some(({ length }) => length > LONGEST_VALUE))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` has a value of more than ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(LONGEST_VALUE)} characters. Shorten it.`);
    if (texts.length === 0 && setting.default !== undefined)
        texts.push(setting.default);
    if (texts.length > 1 && setting.shape !== 'list') {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` takes one value, but got ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(texts)}.`);
    }
    const values = texts.map((item) => {
        const value = setting.kind.parse(item);
        if (value === undefined)
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`${name}\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(item)}. It must be ${setting.kind.expected}.`);
        return value;
    });
    return setting.shape === 'list' ? values : values[0];
}
function parseTable(table, given) {
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(table, key));
    if (unknown !== undefined) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(unknown)} is no setting. The settings are ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteAll */ ._R)(Object.keys(table), 40)}.`);
    }
    const entries = Object.entries(table).map(([key, setting]) => [
        key,
        parseSetting((0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key), setting, given[key]),
    ]);
    return Object.fromEntries(entries);
}
/** Returns which way is better. */
function checkMainGate({ metric, direction, tolerance }) {
    const known = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .directionOf */ .FR)(metric);
    const refuse = (problem) => new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', problem);
    if (!(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isInRange */ .h$)(metric, 'drop', tolerance))
        throw refuse(`\`tolerance\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(String(tolerance))}. It must be a number from 0 to 1, such as \`0.01\`.`);
    if (direction !== undefined && direction !== known && (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .findMetric */ .GF)(metric))
        throw refuse(`\`direction\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(direction)}, but for ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(metric)} ${known} is better. Leave it out.`);
    const better = direction ?? known;
    if (better !== undefined)
        return better;
    throw refuse(`\`metric\` is ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(metric)}, which is not built in. If it is the path of a figure, set \`direction\` to \`higher\` or \`lower\`. ${_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN */ .$A}.`);
}
function parseSettings(given, isPublic = false) {
    const settings = parseTable(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy, given);
    const rankedBySlice = settings.rules.find((rule) => !(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isBound */ .Vt)(rule) && (rule.by ?? rule.where) !== null && (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric).needs === 'scores');
    if (rankedBySlice) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `The rule ${(0,_text_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(rankedBySlice.text)} cannot be judged, because a baseline keeps no scores by slice. Use a floor, or leave out \`by\` and \`where\`.`);
    }
    const listedSlices = [...new Set([...settings.sliceBy, ...settings.rules.flatMap((rule) => rule.by ?? [])])];
    const filtered = settings.rules.flatMap((rule) => rule.where?.column ?? []);
    const rowDetails = settings.rowDetails === 'auto' ? !isPublic : settings.rowDetails;
    const texts = Object.entries(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).flatMap(([key, { default: fallback }]) => {
        const written = textsOf(given[key]);
        const isSet = written.length > 0 && written.join() !== fallback;
        return isSet && !NO_BEARING.some((other) => other === key) ? [[(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key), written]] : [];
    });
    return {
        ...settings,
        direction: checkMainGate(settings),
        rowDetails,
        texts: Object.fromEntries(texts),
        listedSlices,
        sliceBy: [...new Set([...listedSlices, ...filtered])],
    };
}
/** A snapshot's settings, to read and judge today's files by. Null if this release cannot make sense of them. */
function settingsFrom(texts, today) {
    const given = Object.keys(_table_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy).map((key) => [key, texts[(0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .flagName */ .GI)(key)]]);
    const kept = NO_BEARING.map((key) => [key, today[key]]);
    try {
        return parseSettings(Object.fromEntries([...given, ...kept]));
    }
    catch (error) {
        if (error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo)
            return null;
        throw error;
    }
}
/** The first metric in use that takes scores for probabilities. */
function probabilityMetric({ metric, rules }) {
    return [metric, ...rules.map((rule) => rule.metric)].find((name) => (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(name).needsProbabilities);
}
/** Judging needs more than recording does: a class for every metric that is about one. Figures have no classes. */
function requirePositiveClass({ positiveClass, metric, rules }) {
    const needy = [{ metric, label: null }, ...rules].find((rule) => {
        const { covers, needs } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric);
        return covers === 'class' && (needs === 'scores' || rule.label === null);
    });
    if (positiveClass === undefined && needy) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('bad-setting', `\`positive-class\` is not set, and \`${needy.metric}\` is about one class. Name that class, such as \`fraud\` or \`1\`, or use a metric over all classes, such as \`macro-f1\`.`);
    }
}


/***/ }),

/***/ 9711:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   Hu: () => (/* binding */ rule),
/* harmony export */   Vt: () => (/* binding */ isBound),
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   ix: () => (/* binding */ gatedMetric)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2651);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(535);


const RULE = /^(.+?)\s*((?:\b(?:drop|rise)\s*)?(?:<=|≤)|>=|≥)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s?(%?)(\s+(?:by|where)\s.+)?$/i;
const [BY, WHERE] = [/\sby\s+(.+)/i, /\swhere\s+(.+?)(?=\s+by\s[^=]+$|$)/i];
function isBound({ kind }) {
    return kind === 'floor' || kind === 'ceiling';
}
function kindOf(operator) {
    if (/^(drop|rise)/i.test(operator))
        return /^drop/i.test(operator) ? 'drop' : 'rise';
    return /[>≥]/.test(operator) ? 'floor' : 'ceiling';
}
/** Whether a limit is one that the metric can reach. */
function isInRange(metric, kind, limit) {
    const [lowest, highest] = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(metric).range ?? [0, 1];
    return Number.isFinite(limit) && limit >= (isBound({ kind }) ? lowest : 0) && limit <= highest;
}
function parseRule(text) {
    const [, subject, operator = '', bound = '', percent, scope = ''] = RULE.exec(text) ?? [];
    if (subject === undefined || /\s(drop|rise)$|[<>=]$/i.test(subject))
        return undefined;
    const [conditionClause = '', conditionText] = WHERE.exec(scope) ?? [];
    const by = BY.exec(scope.replace(conditionClause, ''))?.[1] ?? null;
    const where = conditionText === undefined ? null : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .condition */ .uH.parse(conditionText);
    const [, name = '', label] = /^([^(]+?)\s*\((.+)\)$/.exec(subject) ?? [];
    const ofClass = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .findMetric */ .GF)(name);
    const { name: metric, needs } = ofClass ?? (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(subject);
    const [kind, relative] = [kindOf(operator), percent === '%'];
    const limit = relative ? Number((Number(bound) / 100).toPrecision(15)) : Number(bound);
    const fits = relative ? !isBound({ kind }) && limit >= 0 : isInRange(metric, kind, limit);
    if (!fits || ofClass?.covers === 'all' || where === undefined)
        return undefined;
    if ((needs === 'figures' && scope !== '') || (needs === 'pairs' && kind !== 'ceiling'))
        return undefined;
    return { text, metric, label: ofClass ? label.trim() : null, kind, limit, relative, by, where };
}
const BUILT_IN = `The built-in metrics are ${(0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNames */ .Zv)()}`;
const rule = {
    parse: parseRule,
    expected: 'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05`, `f1 drop <= 0.10 by region`, `broken <= 0 where golden=true` or `latency.p95 rise <= 10%`, ' +
        `with a limit that the metric can reach. ${BUILT_IN}`,
};
const gatedMetric = {
    parse(text) {
        const { name } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(text);
        return name === 'broken' || name === 'non-answers' ? undefined : name;
    },
    expected: 'a metric other than `broken` and `non-answers`, which belong in `rules`',
};


/***/ }),

/***/ 2221:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ ACTION_SETTINGS),
/* harmony export */   GI: () => (/* binding */ flagName),
/* harmony export */   vW: () => (/* binding */ CLI_SETTINGS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9711);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(535);
// Every setting, once. action.yml, the CLI's flags, the library's options and docs/settings.md come from here.


function one(kind, fallback, about) {
    return { kind, shape: 'one', about, default: fallback };
}
function optional(kind, about) {
    return { kind, shape: 'optional', about };
}
function list(kind, about) {
    return { kind, shape: 'list', about };
}
const path = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a file, glob or folder');
const column = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a column');
const SETTINGS = {
    predictions: list(path, 'The files, globs or folders that together hold the predictions for one test set. One classification report, confusion matrix or JSON file of figures works too.'),
    positiveClass: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a class'), 'The class that you care about, such as `fraud`. Required unless `metric` covers all classes or is one of your own figures.'),
    baseline: optional(path, 'Predictions, a summary or a snapshot to compare with. Without it, the action uses the stored baseline.'),
    paths: list((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a path or glob'), 'The files that the model depends on, from the root of the repository. A change to none of them needs no predictions.'),
    metricsFile: optional(path, 'A JSON object of further figures, such as latency, to store, show and use in `rules`.'),
    name: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('one line of at most 60 characters, such as `fraud`', /^\P{Cc}{1,60}$/u), 'model', "The model's name. Each name has its own stored baselines. With `models` in the config file, it picks one of them."),
    metric: one(_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .gatedMetric */ .ix, 'f1', 'What the main gate compares, such as `f1`, `recall`, `macro-f1` or `roc-auc`, or the dotted path of a figure.'),
    direction: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('higher', 'lower'), 'Which way is better, `higher` or `lower`, when `metric` is a figure whose name does not say.'),
    tolerance: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number of at least 0, such as `0.01`', (value) => value >= 0), '0', 'How much worse `metric` may get and still pass. With `0.01`, F1 may fall from 0.80 to 0.79.'),
    confidence: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number between 0 and 1, such as `0.95`', (value) => value > 0 && value < 1), 'With a level such as `0.95`, a drop passes if it could be luck, which is when its interval reaches zero. Off by default.'),
    maxDrift: optional(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOrOff */ .co, "How far several small drops may take `metric` below the branch's best, or `off`. By default it is twice `tolerance`, or off if that is 0 or `confidence` is set."),
    rules: list(_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .rule */ .Hu, 'Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`.'),
    allowTestSetChange: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Lets rows be removed or replaced without failing the test-set gate. Use it if the test set changes all the time.'),
    truthColumn: optional(column, 'The column of true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default.'),
    predictionColumn: optional(column, 'The column of predicted labels. Detected by default.'),
    scoreColumn: optional(column, "The column with the positive class's score, or `none`. Detected by default."),
    idColumn: list(column, 'The column or columns that identify a row, or `none`. Detected by default.'),
    countColumn: optional(column, 'The column that says how many rows each line of a count table stands for, or `none`. Detected by default.'),
    weightColumn: optional(column, 'The column that says how much each row counts in a metric, or `none`. `sample_weight` and `case_weight` are detected.'),
    repeatColumn: optional(column, 'The column that tells several runs over the same rows apart, such as `seed` or `#file`. Each metric is then the mean over the runs.'),
    labelSeparator: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a separator'), "What joins a row's labels in multi-label data, such as `|`. Write `space` for a space, or `none`."),
    labelColumns: list(column, 'For multi-label data, the labels that each have a column of 0 and 1, or of scores.'),
    truthFile: optional(path, 'A separate file that holds the truth, joined by id or else by position.'),
    threshold: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number, such as `0.5`', () => true), 'Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.'),
    labelMap: list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq, 'Renames predicted labels, as in `LABEL_1=fraud`. A label is renamed at most once.'),
    labelPattern: optional(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T1, 'A regular expression that finds the label inside a longer truth or prediction. Its first group is the label.'),
    caseSensitive: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Treats labels such as `Spam` and `spam` as different classes.'),
    where: list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .condition */ .uH, 'Rows to keep: `column=value` or `column!=value`, in any letter case.'),
    sliceBy: list(column, 'Columns to break the result down by.'),
    showColumns: list(column, 'Columns to show beside the rows that broke.'),
    rowDetails: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .autoOrFlag */ .h8, 'auto', 'Whether reports name single rows and snapshots hold hashed ids. `auto` is off in public repositories and on elsewhere.'),
};
const ACTION_SETTINGS = {
    config: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a file'), 'A YAML file of settings and `models`. By default `f1-gate.yml`, if there is one.'),
    command: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('gate', 'plan', 'rerun'), 'gate', 'What to do. `gate` judges the predictions. `plan` only outputs the `models` that a change needs. `rerun` runs the gate job of a pull request again after its labels changed.'),
    artifact: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a name or pattern'), 'The name of the artifact of this run that holds the predictions, or a pattern for several. All files in it are read, unless `predictions` selects some.'),
    baselineRef: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a commit, tag or branch'), 'A commit, tag or branch to compare with, whatever the event.'),
    waitMinutes: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)('a number of minutes from 0 to 360, such as `10`', (value) => value >= 0 && value <= 360), '10', 'How many minutes a pull request or merge queue entry waits for the result of the commit that it was built on.'),
    upload: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'true', 'Whether to upload report.html, `report-dir` and the snapshot as artifacts. Stacked pull requests need the snapshot.'),
    storeBranch: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a branch name, such as `f1-gate-baselines`', /^(?!.*\.\.)\w[\w./-]*$/), 'f1-gate-baselines', 'The branch that holds the snapshots.'),
    record: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .autoOrFlag */ .h8, 'auto', 'Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do.'),
    requireBaseline: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Makes a missing baseline an error.'),
    acceptLabel: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a label'), 'accept-regression', 'The pull request label that accepts a drop. A label such as `accept-regression:fraud` accepts it for one model.'),
    accept: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'false', 'Accepts a drop where there is no pull request to label.'),
    comment: one((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('always', 'on-failure', 'never'), 'always', 'When to comment: `always`, `on-failure` or `never`.'),
    failOnRegression: one(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, 'true', 'With `false`, a failed gate is reported but only errors fail the step.'),
    token: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a token'), 'The token for the GitHub API.'),
};
const CLI_SETTINGS = {
    config: ACTION_SETTINGS.config,
    against: optional((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a branch, tag or commit, such as `origin/main`'), "For `check`: compare with the stored baseline of the merge base with this branch, read from the clone's copy of `store-branch`."),
    storeBranch: ACTION_SETTINGS.storeBranch,
};
const OUTPUTS = {
    status: 'From worst to best: `error`, `fail`, `accepted`, `no-baseline`, `pass` or `skipped`. With several models, it is the worst of theirs.',
    models: 'With `command: plan`, the names of the models that the change needs, as a JSON list.',
    f1: "This run's F1 for the positive class. Without a positive class, it is the macro average.",
    precision: "This run's precision for the positive class, or else its macro average.",
    recall: "This run's recall for the positive class, or else its macro average.",
    'baseline-f1': 'The same as `f1`, for the baseline on its own test set. Empty without a baseline.',
    delta: "This run's `metric` minus the baseline's, on the rows that were compared. Empty without a baseline.",
    'comment-url': 'The address of the comment, if one was written.',
    'report-dir': 'A folder with report.md, report.json, report.html, broken.csv, fixed.csv and the baseline used.',
};
function flagName(key) {
    return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}


/***/ }),

/***/ 535:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   T1: () => (/* binding */ pattern),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   co: () => (/* binding */ numberOrOff),
/* harmony export */   h8: () => (/* binding */ autoOrFlag),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   uH: () => (/* binding */ condition)
/* harmony export */ });
// The kinds of value that a setting can take. A parser returns undefined for a bad value.
const NUMERIC = { type: ['number', 'string'], pattern: '^[-+]?[\\d.]+([eE][-+]?\\d+)?$' };
const BOOLEANS = [true, false, 'true', 'false'];
function text(expected, pattern = /./) {
    return { expected, parse: (value) => (pattern.test(value) ? value : undefined) };
}
function number(expected, allows) {
    return {
        expected,
        schema: NUMERIC,
        parse: (value) => (Number.isFinite(Number(value)) && allows(Number(value)) ? +value : undefined),
    };
}
function choice(...choices) {
    return {
        expected: `one of ${choices.map((item) => `\`${item}\``).join(', ')}`,
        schema: { enum: choices },
        parse: (value) => choices.find((item) => item === value.toLowerCase()),
    };
}
const flag = {
    expected: '`true` or `false`',
    schema: { enum: BOOLEANS },
    parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};
const autoOrFlag = {
    expected: '`auto`, `true` or `false`',
    schema: { enum: ['auto', ...BOOLEANS] },
    parse: (value) => (value.toLowerCase() === 'auto' ? 'auto' : flag.parse(value)),
};
const numberOrOff = {
    expected: 'a number of at least 0, such as `0.02`, or `off`',
    schema: { anyOf: [NUMERIC, { const: 'off' }] },
    parse: (value) => (value.toLowerCase() === 'off' ? 'off' : number('', (limit) => limit >= 0).parse(value)),
};
const pattern = {
    expected: 'a regular expression with a group in round brackets, such as `__label__(\\S+)`',
    parse(value) {
        try {
            // With the empty alternative it always matches, which shows how many groups it has.
            return new RegExp(`${new RegExp(value).source}|`).exec('').length > 1 ? value : undefined;
        }
        catch {
            return undefined;
        }
    },
};
const mapping = {
    expected: '`from=to`, such as `LABEL_1=fraud`',
    parse: (value) => {
        // Labels such as <=50K hold an equals sign of their own.
        const [, from, to] = /^(.*?[^<>=\s])\s*=\s*(.+)$/.exec(value) ?? [];
        return from !== undefined && to !== undefined ? { from, to } : undefined;
    },
};
const condition = {
    expected: '`column=value` or `column!=value`, such as `split=test`',
    parse: (value) => {
        const [, column, operator, wanted] = /^([^=<>]+?)\s*(!=|==?)\s*(.*)$/.exec(value) ?? [];
        return column !== undefined && wanted !== undefined
            ? { column, equals: operator !== '!=', value: wanted }
            : undefined;
    },
};


/***/ }),

/***/ 5034:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ unpackCorners),
/* harmony export */   _: () => (/* binding */ packCorners)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
// The corners of each repeat's curve, as they are stored.

const MOST_BYTES = 2 ** 29;
function store(corners) {
    if (!corners)
        return null;
    const areSteps = corners.tp.every(Number.isInteger) && corners.fp.every(Number.isInteger);
    const listOf = (sums) => Array.from(areSteps ? sums.map((sum, at) => sum - (at > 0 ? sums[at - 1] : 0)) : sums);
    return { areSteps, tp: listOf(corners.tp), fp: listOf(corners.fp), negatives: corners.negatives };
}
function load(stored) {
    if (!stored)
        return null;
    const sumsOf = (list) => {
        const sums = new Float64Array(list);
        if (stored.areSteps)
            for (let at = 1; at < sums.length; at++)
                sums[at] += sums[at - 1];
        return sums;
    };
    return { tp: sumsOf(stored.tp), fp: sumsOf(stored.fp), negatives: stored.negatives };
}
function packCorners(repeats) {
    return repeats.some(Boolean) ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(repeats.map(store)), { level: 1 }) : new Uint8Array();
}
function unpackCorners(packed) {
    if (!packed?.length)
        return [];
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(packed, { maxOutputLength: MOST_BYTES }).toString()).map(load);
}


/***/ }),

/***/ 5236:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Et: () => (/* binding */ crypto_crypto),
  w8: () => (/* binding */ hmac),
  sc: () => (/* binding */ sha256)
});

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");
;// CONCATENATED MODULE: ./src/snapshot/crypto.ts

/** Loaded on first use: it takes 5 ms, and comparing two files needs none of it. */
function crypto_crypto() {
    return (0,external_node_module_namespaceObject.createRequire)(import.meta.url)('node:crypto');
}
function sha256(...pieces) {
    return pieces.reduce((hash, piece) => hash.update(piece), crypto_crypto().createHash('sha256')).digest();
}
function hmac(key, content) {
    return crypto_crypto().createHmac('sha256', key).update(content).digest();
}


/***/ }),

/***/ 6952:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ encodeSnapshot)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(8862);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6932);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(3907);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(3916);
/* harmony import */ var _corners_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5034);
/* harmony import */ var _packing_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2923);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5236);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7374);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(1387);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(4330);
// A snapshot → its stored form.











/** The keys part has not changed since then, so a store keeps sharing the ones that it has. */
const KEYS_VERSION = 1;
const NOTHING = new Uint8Array();
/** Without row details, weights are stored as shares of their sum, so that a cell of one row does not give its weight. */
function storeCells({ truth, predicted, counts, weights, sets }, rowDetails) {
    const unit = weights && !rowDetails ? (sets?.total ?? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_8__/* .sumOf */ .XN)(weights)) || 1 : 1;
    return {
        truth: Array.from(truth),
        predicted: Array.from(predicted),
        counts: Array.from(counts),
        weights: weights ? Array.from(weights, (weight) => weight / unit) : undefined,
        sets: sets && {
            rows: sets.rows,
            total: sets.total / unit,
            exactMatches: sets.exactMatches / unit,
            rowF1: sets.rowF1 / unit,
            nonAnswers: sets.nonAnswers / unit,
        },
    };
}
function storeRepeat({ confusion, scores, slices }, rowDetails) {
    const { ranking, calibration, losses } = rowDetails
        ? scores
        : (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutRowDetails */ .Rm)(scores, confusion.weights !== null, _model_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .ENOUGH_ROWS */ .hf);
    return {
        cells: storeCells(confusion, rowDetails),
        ranking,
        calibration,
        losses,
        slices: [...slices].map(([column, values]) => [
            column,
            [...values]
                .filter(([, slice]) => rowDetails || (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_10__/* .rowCount */ .oW)(slice) >= _model_rows_js__WEBPACK_IMPORTED_MODULE_9__/* .ENOUGH_ROWS */ .hf)
                .map(([key, slice]) => [key, storeCells(slice, rowDetails)]),
        ]),
    };
}
function sealRows({ ids, byPosition, byId }, corners) {
    const open = byId && 'truth' in byId ? byId : null;
    // Truths alone can be guessed, above all in a file that is sorted by class, so real ids go into every seal.
    const needsOrder = ids?.counting === false;
    const order = needsOrder && open?.rows ? (0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .orderOf */ .mJ)(open.keys, open.rows) : undefined;
    const first = byPosition && 'truth' in byPosition
        ? { ...(0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .seal */ .od)(byPosition, (0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsOf */ .Fj)(byPosition, order), corners), order }
        : byPosition;
    const kept = needsOrder && !first?.order ? null : first;
    if (!open)
        return { byPosition: kept, byId: byId, order: NOTHING, inKeyOrder: null };
    const sorted = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .inKeyOrder */ .Dm)(open);
    const secrets = (0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsOf */ .Fj)(sorted);
    return {
        byPosition: kept,
        byId: (0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .seal */ .od)(sorted, secrets, corners),
        order: kept?.order ? (0,_seal_js__WEBPACK_IMPORTED_MODULE_6__/* .encrypt */ .w)(secrets, kept.order) : NOTHING,
        inKeyOrder: sorted,
    };
}
function fingerprintOf(totals, answers = NOTHING) {
    return (0,_crypto_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(JSON.stringify(totals), answers).toString('hex', 0, 16);
}
function mainPart(header, sealed = []) {
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .writePart */ .$X)([(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(header), { level: 1 }), ...sealed]);
}
function encodeSnapshot(snapshot, rowDetails) {
    if (snapshot.kind === 'counted')
        return encodeCounted(snapshot, rowDetails);
    const figures = [...snapshot.figures];
    // Figures beside a report, such as a latency, differ from run to run of one model.
    const fingerprint = fingerprintOf(snapshot.summary.kind === 'report' ? snapshot.summary : figures);
    return { fingerprint, main: mainPart({ ...snapshot, figures, fingerprint }), keys: null };
}
function encodeCounted(snapshot, rowDetails) {
    const { labels, positive, ids, weights, settings, context } = snapshot;
    const corners = (0,_corners_js__WEBPACK_IMPORTED_MODULE_2__/* .packCorners */ ._)(snapshot.repeats.map(({ scores }) => scores.corners));
    // Each step of a weighted curve is one row's weight.
    const hidesCorners = weights !== null && !rowDetails;
    const { byPosition, byId, order, inKeyOrder: sorted } = sealRows(snapshot, hidesCorners ? corners : undefined);
    const repeats = snapshot.repeats.map((repeat) => storeRepeat(repeat, rowDetails));
    const totals = repeats.map(({ cells, ranking }) => [
        cells.truth,
        cells.predicted,
        cells.counts,
        ranking?.rocAuc.toPrecision(12),
    ]);
    const fingerprint = fingerprintOf(totals, (byId ?? byPosition)?.sealed);
    const header = {
        kind: 'counted',
        fingerprint,
        figures: [...snapshot.figures],
        labels: rowDetails ? labels : (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_10__/* .maskRareAnswers */ .iW)(labels, snapshot.repeats[0].confusion),
        positive,
        repeats,
        ids,
        // That by position is salted with the truth alone, which real ids must not depend on.
        weights: weights && { ...weights, byPosition: ids?.counting === false && !rowDetails ? '' : weights.byPosition },
        digests: [byPosition?.digest ?? null, byId?.digest ?? null],
        settings,
        context,
    };
    return {
        fingerprint,
        main: mainPart(header, [
            byPosition?.sealed ?? NOTHING,
            byId?.sealed ?? NOTHING,
            order,
            hidesCorners ? NOTHING : corners,
        ]),
        keys: rowDetails && sorted ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .writePart */ .$X)([(0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_8__/* .bytesOf */ .$$)(sorted.keys), (0,_packing_js__WEBPACK_IMPORTED_MODULE_3__/* .packLabels */ .d)([sorted.truth])], KEYS_VERSION) : null,
    };
}


/***/ }),

/***/ 2923:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unpackLabels),
/* harmony export */   d: () => (/* binding */ packLabels)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5304);
// Class codes → few bytes, and back.


const MOST_BYTES = 2 ** 31;
/** Low bytes, then high bytes, which are all zero below 256 classes and so cost nothing. */
function spread(codes, mask, planes, from) {
    const high = planes.length / 2;
    for (let row = 0; row < codes.length; row++) {
        const code = mask ? codes[row] ^ mask[row] : codes[row];
        planes[from + row] = code;
        planes[high + from + row] = code >> 8;
    }
}
function collect(planes, from, size, mask) {
    const [codes, high] = [new Uint16Array(size), planes.length / 2];
    for (let row = 0; row < size; row++)
        codes[row] = (planes[from + row] | (planes[high + from + row] << 8)) ^ (mask ? mask[row] : 0);
    return codes;
}
/** Masked with the truth, a right answer is a zero, and those pack tightly. */
function packLabels(columns, truth) {
    const flat = columns.map(_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq);
    const planes = new Uint8Array(2 * flat.reduce((sum, { length }) => sum + length, 0));
    let from = 0;
    for (const codes of flat) {
        spread(codes, truth && !(0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .isSets */ ._A)(truth) ? truth : undefined, planes, from);
        from += codes.length;
    }
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(planes, { strategy: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_RLE });
}
/** Columns of `rows` rows each. */
function unpackLabels(packed, rows, areSets, truth) {
    const planes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(packed, { maxOutputLength: MOST_BYTES, chunkSize: Math.max(64, 2 * rows) });
    const sets = areSets ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .unflatten */ .sB)(collect(planes, 0, planes.length / 2)) : null;
    const count = (sets ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y5)(sets) : planes.length / 2) / rows;
    if (!Number.isInteger(count) || count < 1)
        throw new Error('the rows are of another test set');
    return Array.from({ length: count }, (_, at) => sets
        ? (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLabels */ .CL)(sets, at * rows, (at + 1) * rows)
        : collect(planes, at * rows, rows, truth));
}


/***/ }),

/***/ 7374:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ writePart),
/* harmony export */   LR: () => (/* binding */ isSnapshot),
/* harmony export */   Os: () => (/* binding */ sizeOfPart),
/* harmony export */   SJ: () => (/* binding */ LONGEST_PART_HEAD),
/* harmony export */   nn: () => (/* binding */ joinParts),
/* harmony export */   on: () => (/* binding */ readPart)
/* harmony export */ });
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8862);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(108);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5236);
// The container of a snapshot: parts made of sections, each with a version and a checksum.



const SIGNATURE = 'F1GATE\0';
const VERSION = 2;
const CHECKSUM_SIZE = 32;
function isSnapshot(head) {
    return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}
function writePart(sections, version = VERSION) {
    const sizes = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(Uint32Array.of(sections.length, ...sections.map(({ length }) => length)));
    const body = [Buffer.from(SIGNATURE, 'latin1'), Uint8Array.of(version), sizes, ...sections];
    return Buffer.concat([...body, (0,_crypto_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(...body)]);
}
function readPart(bytes, name) {
    if (!isSnapshot(bytes))
        throw new Error('no signature');
    const version = bytes.readUInt8(SIGNATURE.length);
    if (version > VERSION) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('newer-format', `${name} has snapshot format ${version}, from a newer f1-gate; this one reads up to ${VERSION}. Upgrade f1-gate.`);
    }
    const table = SIGNATURE.length + 1;
    const count = bytes.readUInt32LE(table);
    const sections = [];
    let end = table + 4 * (1 + count);
    for (let at = 1; at <= count; at++)
        sections.push(bytes.subarray(end, (end += bytes.readUInt32LE(table + 4 * at))));
    if (!(0,_crypto_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(bytes.subarray(0, end)).equals(bytes.subarray(end, end + CHECKSUM_SIZE)))
        throw new Error('wrong checksum');
    return { version, sections, rest: bytes.subarray(end + CHECKSUM_SIZE) };
}
/** Room for a part's signature and its table of sections. */
const LONGEST_PART_HEAD = 256;
/** The size of the part that starts with `head`. Infinity where that cannot be told. */
function sizeOfPart(head) {
    const table = SIGNATURE.length + 1;
    const count = head.length < table + 4 ? Infinity : head.readUInt32LE(table);
    let size = table + 4 * (1 + count);
    if (size > head.length)
        return Infinity;
    for (let at = 1; at <= count; at++)
        size += head.readUInt32LE(table + 4 * at);
    return size + CHECKSUM_SIZE;
}
function joinParts({ main, keys }) {
    return keys ? Buffer.concat([main, keys]) : main;
}


/***/ }),

/***/ 1387:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Yc: () => (/* binding */ decrypt),
/* harmony export */   mJ: () => (/* binding */ orderOf),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   w: () => (/* binding */ encrypt)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8862);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5236);
/* harmony import */ var _packing_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2923);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7374);
// Predictions are encrypted with a key made from the test set, so a snapshot can be public while its rows are not.





const CIPHER = 'aes-256-gcm';
const NONCE_SIZE = 12;
const TAG_SIZE = 16;
/** `order` stands for the ids where the rows are in the file's order. */
function secretsOf({ keys, truth }, order) {
    const secret = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(order ?? (keys ? (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(keys) : ''), (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .flatten */ .Bq)(truth)));
    const derive = (purpose) => (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .hmac */ .w8)(secret, purpose);
    return { digest: derive('digest').toString('hex'), key: derive('key'), nonceKey: derive('nonce') };
}
/** The nonce comes from the content, so that the same run always gives the same bytes. */
function encrypt({ key, nonceKey }, plain) {
    const nonce = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .hmac */ .w8)(nonceKey, plain).subarray(0, NONCE_SIZE);
    const cipher = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .crypto */ .Et)().createCipheriv(CIPHER, key, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}
function decrypt({ key }, sealed) {
    const decipher = (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .crypto */ .Et)()
        .createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_SIZE))
        .setAuthTag(sealed.subarray(-TAG_SIZE));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_SIZE, -TAG_SIZE)), decipher.final()]);
}
function seal(rows, secrets, corners) {
    const packed = (0,_packing_js__WEBPACK_IMPORTED_MODULE_1__/* .packLabels */ .d)(rows.predicted, rows.truth);
    return { digest: secrets.digest, sealed: encrypt(secrets, corners ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .writePart */ .$X)([packed, corners]) : packed) };
}
/** Null for any other test set. */
function unseal({ digest, sealed, order }, testSet, secrets = secretsOf(testSet, order)) {
    if (secrets.digest !== digest)
        return null;
    const plain = decrypt(secrets, sealed);
    const [packed, corners] = (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .isSnapshot */ .LR)(plain) ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .readPart */ .on)(plain, 'A seal').sections : [plain];
    const { truth } = testSet;
    return { predicted: (0,_packing_js__WEBPACK_IMPORTED_MODULE_1__/* .unpackLabels */ .O)(packed, (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y5)(truth), (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .isSets */ ._A)(truth), truth), corners };
}
function inFileOrder(keys, rows) {
    const placed = new Int32Array(keys.length);
    for (let key = 0; key < rows.length; key++) {
        placed[2 * rows[key]] = keys[2 * key];
        placed[2 * rows[key] + 1] = keys[2 * key + 1];
    }
    return placed;
}
/** One run's ids are matched and sealed several times over. */
const orders = new WeakMap();
/** A hash of the ids in the file's order. `rows` is null if the keys are in that order. */
function orderOf(keys, rows) {
    if (!orders.has(keys))
        orders.set(keys, (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(rows ? inFileOrder(keys, rows) : keys)));
    return orders.get(keys);
}


/***/ }),

/***/ 4330:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ inKeyOrder),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/* harmony import */ var _columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3123);
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8862);
/* harmony import */ var _metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1073);
/* harmony import */ var _metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6932);
/* harmony import */ var _model_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(995);
/* harmony import */ var _model_rows_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3916);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6092);
/* harmony import */ var _weights_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6485);
// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.









/** One for each repeat. */
function totalsOf(run) {
    return (0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatsOf */ .U)(run).map((answers) => ({
        confusion: (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__/* .confusionOf */ .w)(answers, run),
        scores: (0,_metrics_score_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreTotalsOf */ .dD)(answers, run.positive),
    }));
}
function slicesOf(run, answers) {
    const columns = run.slices.map(({ name, values, codes }) => {
        const cells = (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_6__/* .rowsByCode */ .Mb)(codes, values.length).map((rows, code) => [(0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(values[code]), (0,_metrics_confusion_js__WEBPACK_IMPORTED_MODULE_5__/* .confusionOf */ .w)((0,_model_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .pick */ .Up)(answers, rows), run)]);
        return [(0,_columns_id_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(name), new Map(cells)];
    });
    return new Map(columns);
}
function snapshotOf(run, totals = totalsOf(run)) {
    const { labels, positive, figures } = run;
    const ids = run.ids && (0,_model_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedIds */ .mx)(run.ids);
    const kept = { figures, fingerprint: '', settings: null, context: null };
    const repeats = (0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatsOf */ .U)(run);
    const [first] = repeats;
    if (!first)
        return { kind: 'summary', ...kept, summary: run.answers };
    const answers = { truth: first.truth, predicted: repeats.map(({ predicted }) => predicted) };
    const weights = first.kind === 'rows' ? first.weights : null;
    return {
        kind: 'counted',
        ...kept,
        labels,
        positive,
        repeats: repeats.map((repeat, at) => ({ ...totals[at], slices: slicesOf(run, repeat) })),
        ids: ids && { counting: ids.counting, checksum: ids.checksum },
        byPosition: first.kind === 'rows' ? { keys: null, ...answers } : null,
        byId: ids && { keys: ids.keys, rows: ids.rows, ...answers },
        weights: weights && { byPosition: (0,_weights_js__WEBPACK_IMPORTED_MODULE_3__/* .digestByPosition */ .x)(weights, first.truth), byId: ids && (0,_weights_js__WEBPACK_IMPORTED_MODULE_3__/* .digestById */ .r)(weights, ids) },
        rows: first.kind === 'rows' ? repeats : null,
        idText: ids?.text,
    };
}
function inKeyOrder({ keys, truth, predicted, rows }) {
    const sorted = (labels) => (0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .gatherLabels */ .Dv)(labels, rows ?? null);
    return { keys, truth: sorted(truth), predicted: predicted.map(sorted) };
}


/***/ }),

/***/ 6485:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ digestById),
/* harmony export */   x: () => (/* binding */ digestByPosition)
/* harmony export */ });
/* harmony import */ var _columns_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5304);
/* harmony import */ var _columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8862);
/* harmony import */ var _crypto_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5236);
// A snapshot keeps no row's weight, only digests by which the same weights are known again. Each is salted with the
// test set, and made from float32, so that the last digits of a recomputed weight do not matter.



function digest(salt, weights) {
    return (0,_crypto_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)('weights', (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(salt), (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(new Float32Array(weights))).toString('hex', 0, 16);
}
function digestByPosition(weights, truth) {
    return digest((0,_columns_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .flatten */ .Bq)(truth), weights);
}
function digestById(weights, { keys, rows }) {
    return digest(keys, (0,_columns_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .gather */ .kg)(weights, rows));
}


/***/ }),

/***/ 108:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UW: () => (/* binding */ explainError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5864);

/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
class UserError extends Error {
    name = 'UserError';
    code;
    /** The message without the text of single rows, for where `row-details` is off. */
    publicMessage;
    /** The message with its `sensitive` parts still marked, from which a thread makes the error again. */
    marked;
    constructor(code, marked) {
        super((0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .disclose */ .h4)(marked, true));
        this.publicMessage = (0,_prose_js__WEBPACK_IMPORTED_MODULE_0__/* .disclose */ .h4)(marked, false);
        this.code = code;
        this.marked = marked;
    }
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** What to tell a person about anything that was thrown. */
function explainError(error, rowDetails) {
    if (error instanceof UserError)
        return rowDetails ? error.message : error.publicMessage;
    const trace = error instanceof Error ? String(error.stack) : String(error);
    // The engine's own messages can quote a cell.
    const shown = rowDetails ? trace : trace.replace(messageOf(error), '(message hidden)');
    return `This is a bug in f1-gate; please report it. ${shown}`;
}


/***/ }),

/***/ 5864:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   BN: () => (/* binding */ decimalsToTell),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ sensitive),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   h4: () => (/* binding */ disclose),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   m3: () => (/* binding */ shortRef),
/* harmony export */   sN: () => (/* binding */ logSafe)
/* harmony export */ });
// Messages are plain strings in which users' text stands in code spans. Every renderer keeps those spans inert.
const LONGEST_QUOTE = 120;
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Spells out line breaks, terminal escapes and direction overrides. */
function visible(text) {
    return text.replace(INVISIBLE, (character) => character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function codeSpan(text) {
    const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return longestRun > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}
/** Users' text, ready to stand in a message. Long text loses its middle, since paths differ at the end. */
function quote(text) {
    if (text.trim() === '')
        return '(empty)';
    const half = LONGEST_QUOTE / 2;
    const short = text.length > LONGEST_QUOTE ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
    return codeSpan(visible(short).replace(/\p{Cs}/gu, ''));
}
// Control characters, which `quote` never lets through.
const [OPEN, OR, CLOSE] = ['\x01', '\x02', '\x03'];
/** Marks a part of a message that may show a row of the user's file. `standIn` takes its place in public. */
function sensitive(prose, standIn = '') {
    return OPEN + prose + OR + standIn + CLOSE;
}
/** A message with its `sensitive` parts, or with their stand-ins. */
function disclose(marked, rowDetails) {
    const [first = '', ...parts] = marked.split(OPEN);
    const pieces = parts.map((part) => {
        const [choices = '', after = ''] = part.split(CLOSE);
        return (choices.split(OR)[rowDetails ? 0 : 1] ?? '') + after;
    });
    return (first + pieces.join('')).trimEnd();
}
function spansOf(prose) {
    const parts = visible(prose).split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/);
    return parts
        .map((part, index) => ({ text: index % 3 === 2 ? part.replace(/^ (.+) $/, '$1') : part, code: index % 3 === 2 }))
        .filter((span, index) => index % 3 !== 1 && span.text !== '');
}
/** Prose without its backticks, for places that cannot set users' text apart. */
function bare(prose) {
    return spansOf(prose)
        .map(({ text }) => text)
        .join('');
}
function listOf(items, most = 12) {
    const shown = items.length > most ? [...items.slice(0, most), `${whole(items.length - most)} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function quoteAll(items, most) {
    return listOf(items.map(quote), most);
}
/** Without toLocaleString, whose first call costs more than reading a small file. */
function whole(count) {
    // A mean over repeats, or a sum of weights, need not be whole.
    return String(Number(count.toFixed(1))).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}
function counted(count, noun, plural = `${noun}s`) {
    return `${whole(count)} ${count === 1 ? noun : plural}`;
}
function percent(share) {
    return `${Number((share * 100).toPrecision(4))}%`;
}
/** The fewest decimals, from three up, at which each pair of unequal numbers prints differently. */
function decimalsToTell(...pairs) {
    let decimals = 3;
    const blurred = ([a, b]) => Math.abs(a - b) > 2e-16 && a.toFixed(decimals) === b.toFixed(decimals);
    while (decimals < 16 && pairs.some(blurred))
        decimals += 1;
    return decimals;
}
/** Defuses what a runner would obey in its log: `::` at the start of a line, and `##[` anywhere. */
function logSafe(text) {
    const safe = text.replaceAll('##[', '##\\[');
    return safe.includes('::') ? safe.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1:\\') : safe;
}
function shortRef(ref) {
    return ref.replace(/^refs\/(heads|tags)\//, '');
}
function shortSha(sha) {
    return quote(sha.slice(0, 7));
}


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Yv: () => (/* reexport */ src_namespaceObject),
  PO: () => (/* reexport */ startCli),
  Dh: () => (/* binding */ startWorker)
});

// NAMESPACE OBJECT: ./src/index.ts
var src_namespaceObject = {};
__nccwpck_require__.r(src_namespaceObject);
__nccwpck_require__.d(src_namespaceObject, {
  UserError: () => (errors/* UserError */.yo),
  evaluate: () => (src_evaluate),
  record: () => (record),
  render: () => (render)
});

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/pipeline/evaluate.ts
var evaluate = __nccwpck_require__(3735);
// EXTERNAL MODULE: ./src/pipeline/threads.ts
var threads = __nccwpck_require__(1411);
// EXTERNAL MODULE: ./src/snapshot/encode.ts
var encode = __nccwpck_require__(6952);
// EXTERNAL MODULE: ./src/snapshot/parts.ts
var parts = __nccwpck_require__(7374);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot = __nccwpck_require__(4330);
;// CONCATENATED MODULE: ./src/pipeline/record.ts





/** The bytes of a snapshot file. */
async function recordLocally(settings, onProgress) {
    const request = { ...(await (0,evaluate/* requestFor */.p)(settings, settings.predictions, onProgress)), isForLater: true };
    const staffing = { sharesCores: false, leadsHere: true };
    const { run, totals } = await (0,threads/* perform */.y)('counted', request, staffing, new AbortController().signal);
    return {
        bytes: (0,parts/* joinParts */.nn)((0,encode/* encodeSnapshot */.h)({ ...(0,snapshot/* snapshotOf */.eY)(run, totals), settings: settings.texts }, settings.rowDetails)),
        notes: run.notes,
    };
}

// EXTERNAL MODULE: ./src/text/prose.ts
var text_prose = __nccwpck_require__(5864);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
;// CONCATENATED MODULE: ./src/report/markdown.ts


const COMMENT_LIMIT = 65_536;
const ICONS = { good: '✅', bad: '❌', unsure: '⚠️', neutral: 'ℹ️' };
/** GitHub finds mentions, references, links, emoji and math after unescaping, so only a code span stops them. */
const LIVE_WORD = /[@#$`]|:\S|www\.|GH-\d/i;
/** Safe for any string: prose from a fork's report is no more trusted than a label is. */
function inline(prose) {
    const pieces = (0,text_prose/* spansOf */.Ly)(prose).flatMap((span) => span.code
        ? [span]
        : span.text
            .split(/(\s+)/)
            .filter(Boolean)
            .map((text) => ({ text, code: LIVE_WORD.test(text) })));
    return pieces
        .map(({ text, code }, at) => code ? `${pieces[at - 1]?.code ? ' ' : ''}${(0,text_prose/* codeSpan */.SS)(text)}` : text.replace(/[\\*_[\]<>&~]/g, '\\$&'))
        .join('')
        .trim();
}
/** A pipe parts cells even inside a code span. Parsers disagree on `\\|`, so a word joiner keeps that from arising. */
function tableCell(prose) {
    return inline(prose).replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
function table({ head, rows, leftColumns, keyRow }) {
    const line = (cells, bold = false) => `| ${cells
        .map(tableCell)
        .map((cell) => (bold && cell ? `**${cell}**` : cell))
        .join(' | ')} |`;
    const rule = `|${head.map((_, column) => (column < leftColumns ? '---' : '--:')).join('|')}|`;
    return [line(head), rule, ...rows.map((cells, row) => line(cells, row === keyRow))].join('\n');
}
function chart({ title, points }) {
    const values = points.map(({ value }) => value);
    const low = Math.floor(Math.min(...values) * 20 - 0.2) / 20;
    const top = Math.ceil(Math.max(...values) * 20 + 0.2) / 20;
    const high = Math.max(...values) > 1 ? top : Math.min(1, top);
    const word = (text) => `"${text.replace(/[^\w .-]/g, '')}"`;
    // Mermaid draws equal labels as one point, and a commit can be recorded and then run again.
    const labels = points.map(({ commit }, at) => commit + ' '.repeat(points.slice(0, at).filter((point) => point.commit === commit).length));
    return [
        '```mermaid',
        '%%{init: {"xyChart": {"width": 800, "height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7"}}}}%%',
        'xychart-beta',
        `  x-axis [${labels.map(word).join(', ')}]`,
        `  y-axis ${word(title)} ${Math.min(...values) < 0 ? low : Math.max(0, low)} --> ${high}`,
        `  line [${values.map((value) => value.toFixed(4)).join(', ')}]`,
        '```',
    ].join('\n');
}
function blocksOf(blocks, dropped, isFolded = false) {
    return blocks.flatMap((block) => {
        switch (block.kind) {
            case 'heading':
                return `#### ${inline(block.text)}`;
            case 'text':
                return `${block.lead ? `**${inline(block.lead)}:** ` : ''}${inline(block.text)}`;
            case 'list':
                return block.items.map((item) => `- ${inline(item)}`).join('\n');
            case 'table':
                return table(block);
            case 'chart':
                return chart(block);
            case 'section':
                if (dropped.has(block))
                    return [];
                // A fold within a fold hides things twice.
                if (isFolded)
                    return [`**${inline(block.title)}**`, ...blocksOf(block.blocks, dropped, true)];
                return [
                    `<details><summary>${(0,report_escape/* escapeHtml */.Z)(block.title)}</summary>`,
                    ...blocksOf(block.blocks, dropped, true),
                    '</details>',
                ];
        }
    });
}
function sectionsIn(blocks) {
    return blocks.flatMap((block) => (block.kind === 'section' ? [block, ...sectionsIn(block.blocks)] : []));
}
function toMarkdown({ tone, headline, blocks, footer, baseRun }, { limit = Infinity, runUrl, pageUrl } = {}) {
    const links = [
        pageUrl && `**[Open the full report](${pageUrl})**`,
        runUrl && baseRun && `[The base's run](${runUrl.replace(/\d+$/, String(baseRun))})`,
        runUrl && `[This run](${runUrl})`,
    ].filter(Boolean);
    const textOf = (body, dropped) => {
        const cut = dropped.length > 0 || body !== blocks ? ['shortened to fit; `report-dir` has the whole report'] : [];
        const small = [...footer, ...cut].map(inline);
        const parts = [
            `### ${ICONS[tone]} ${inline(headline)}`,
            ...blocksOf(body, new Set(dropped)),
            [...links, small.length > 0 && `<sub>${small.join(' · ')}</sub>`].filter(Boolean).join(' · '),
        ];
        return `${parts.filter(Boolean).join('\n\n')}\n`;
    };
    const spare = sectionsIn(blocks).sort((a, b) => b.worth - a.worth);
    let [body, dropped] = [blocks, []];
    let text = textOf(body, dropped);
    while (text.length > limit && body.length > 0) {
        if (spare.length > 0)
            dropped = [spare.pop(), ...dropped];
        else
            body = body.slice(0, -1);
        text = textOf(body, dropped);
    }
    // The last to go may have been too long by itself, so those before it get another try.
    for (const section of dropped.slice(1)) {
        const others = dropped.filter((other) => other !== section);
        const longer = textOf(body, others);
        if (longer.length <= limit)
            [text, dropped] = [longer, others];
    }
    return text;
}

// EXTERNAL MODULE: ./src/report/class-tables.ts
var class_tables = __nccwpck_require__(2338);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __nccwpck_require__(8101);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __nccwpck_require__(5594);
;// CONCATENATED MODULE: ./src/report/confusions.ts



const FEW_CLASSES = 10;
function withBefore(rows, was) {
    return (was ?? rows) === rows ? (0,text_prose/* whole */.WQ)(rows) : `${(0,text_prose/* whole */.WQ)(rows)} (was ${(0,text_prose/* whole */.WQ)(was)})`;
}
function partners(list, most) {
    return list.slice(0, most).map(({ label, rows, was }) => `${(0,wording/* answerName */.K)(label)} ${withBefore(rows, was)}`);
}
/** Such as "`cat` is predicted as `dog` (12 rows, was 2), and is wrongly given to `fox` (5 rows)". Only what grew is told. */
function confusionSentence({ label, missedAs, takenFrom }) {
    const grown = (list) => list
        .filter(({ rows, was }) => rows > (was ?? 0))
        .slice(0, 2)
        .map((other) => `${(0,wording/* answerName */.K)(other.label)} (${(0,text_prose/* counted */.hS)(other.rows, 'row')}${other.was === null ? '' : `, was ${(0,text_prose/* whole */.WQ)(other.was)}`})`);
    const [lost, taken] = [grown(missedAs), grown(takenFrom)];
    const parts = [
        lost.length > 0 && `is predicted as ${(0,text_prose/* listOf */.c3)(lost)}`,
        taken.length > 0 && `is wrongly given to ${(0,text_prose/* listOf */.c3)(taken)}`,
    ].filter(Boolean);
    return parts.length > 0 ? `${(0,text_prose/* quote */.hD)(label)} ${parts.join(', and ')}.` : '';
}
/** In label sets no label takes another's place, so each is only missed or wrongly given. */
function labelSentence(label, result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline, candidate].map((scores) => scores?.classes.find((item) => item.label === label));
    const told = (name) => `${(0,text_prose/* percent */.KN)(1 - now[name])}${before ? ` (was ${(0,text_prose/* percent */.KN)(1 - before[name])})` : ''}`;
    return `${(0,text_prose/* quote */.hD)(label)} is missed in ${told('recall')} of its rows, and is wrong in ${told('precision')} of those it is given to.`;
}
function matrix(result, classes) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const countIn = (scores, truth, predicted) => {
        const { labels = [], counts = [] } = scores?.confusion ?? {};
        return counts[labels.indexOf(truth)]?.[labels.indexOf(predicted)];
    };
    const restIn = (scores, truth) => {
        const support = scores?.confusion && scores.classes.find(({ label }) => label === truth)?.support;
        return support ? classes.reduce((left, label) => left - (countIn(scores, truth, label) ?? 0), support) : undefined;
    };
    const hasRest = classes.some((truth) => restIn(candidate, truth) > 0.01);
    const rows = classes.map((truth) => [
        (0,text_prose/* quote */.hD)(truth),
        ...classes.map((label) => withBefore(countIn(candidate, truth, label) ?? 0, countIn(baseline, truth, label))),
        ...(hasRest ? [withBefore(restIn(candidate, truth), restIn(baseline, truth))] : []),
    ]);
    const head = ['Truth ↓ Predicted →', ...classes.map(text_prose/* quote */.hD), ...(hasRest ? ['No class'] : [])];
    return { kind: 'table', title: 'Confusion matrix', head, rows, leftColumns: 1, isDrawn: true };
}
function confusionBlocks(result, most) {
    const { candidate } = (0,wording/* comparedScores */.rK)(result);
    if (!candidate.confusion)
        return [];
    const classes = candidate.classes.filter(({ support }) => support > 0).map(({ label }) => label);
    const missing = (0,report_document/* paragraph */.FY)(candidate.missing > 0 && `${(0,text_prose/* counted */.hS)(candidate.missing, 'row')} had no prediction, which counts as wrong.`);
    if (classes.length <= FEW_CLASSES && candidate.classes.length <= candidate.confusion.labels.length)
        return [matrix(result, classes), ...missing];
    const cell = (list) => [...partners(list, most), ...(list.length > most ? ['…'] : [])].join(', ');
    const rows = result.classErrors
        .filter(({ missedAs, takenFrom }) => missedAs.length + takenFrom.length > 0)
        .map(({ label, missedAs, takenFrom }) => [(0,text_prose/* quote */.hD)(label), cell(missedAs), cell(takenFrom)]);
    if (rows.length === 0)
        return (0,report_document/* paragraph */.FY)('Every prediction is right.');
    return [
        {
            kind: 'table',
            title: 'What each class is confused with',
            head: ['Class', 'Predicted as (rows)', 'Wrongly given to (rows)'],
            rows,
            leftColumns: 3,
        },
        ...missing,
    ];
}

// EXTERNAL MODULE: ./src/model/rows.ts
var rows = __nccwpck_require__(3916);
;// CONCATENATED MODULE: ./src/report/headline.ts


function decimalsOf({ baseline, delta }, tolerance) {
    return (0,text_prose/* decimalsToTell */.BN)([baseline, baseline + delta], [0, delta], [Math.abs(delta), tolerance]);
}
function movement(result) {
    const { comparison } = result;
    if (!comparison)
        return `${(0,wording/* subjectOf */.et)(result)} is ${(0,wording/* rate */.TS)(result.value)}`;
    const [from, to] = [comparison.baseline, comparison.candidate].map((value) => value.toFixed(decimalsOf(comparison, result.tolerance)));
    const where = comparison.basis === 'shared-rows' ? ' on the shared rows' : '';
    if (comparison.delta === 0)
        return `${(0,wording/* subjectOf */.et)(result)} is unchanged at ${to}${where}`;
    return `${(0,wording/* subjectOf */.et)(result)} ${comparison.delta < 0 ? 'fell' : 'rose'} from ${from} to ${to}${where}`;
}
const FAILURES = {
    'test-set': 'The test set changed in a way that could hide a drop',
    'non-answers': 'More predictions are missing or unknown',
    drift: 'Small drops have added up',
    baseline: 'The commit that this was built on has no result',
    settings: 'This change may lower its own bar',
};
function failureOf(gate, result) {
    if (gate.kind === 'main')
        return result.comparison ? movement(result) : `${(0,wording/* subjectOf */.et)(result)} cannot be compared with the baseline`;
    return FAILURES[gate.kind] ?? `The rule ${(0,text_prose/* quote */.hD)(gate.rule)} failed`;
}
function headlineOf(result) {
    const { status, gates, comparison, name } = result;
    const titled = (tone, text) => ({
        tone,
        headline: (0,wording/* underName */.i7)(name, text),
    });
    const failed = gates.find(({ passed }) => !passed);
    if (failed)
        return status === 'accepted'
            ? titled('unsure', `Accepted: ${failureOf(failed, result)}`)
            : titled('bad', failureOf(failed, result));
    if (status === 'no-baseline')
        return titled('neutral', `No baseline, so nothing was compared: ${movement(result)}`);
    if (gates.some(({ inconclusive }) => inconclusive))
        return titled('unsure', `Inconclusive: ${movement(result)}`);
    return titled('good', `${movement(result)}${comparison && (0,wording/* isWorse */.Bx)(comparison.delta, result) ? ', within the tolerance' : ''}`);
}

// EXTERNAL MODULE: ./src/report/origin.ts
var origin = __nccwpck_require__(118);
// EXTERNAL MODULE: ./src/metrics/spread.ts
var metrics_spread = __nccwpck_require__(6470);
;// CONCATENATED MODULE: ./src/report/what-happened.ts
// How large the change is, and on which rows it was measured.




function sizeOfChange(comparison, result) {
    const { delta, interval, level } = comparison;
    const decimals = decimalsOf(comparison, result.tolerance);
    const limit = (0,wording/* isWorse */.Bx)(delta, result) ? `, against a limit of ${result.tolerance}` : '';
    const size = `That is ${Math.abs(delta).toFixed(decimals)} ${delta < 0 ? 'lower' : 'higher'}${limit}`;
    if (!interval)
        return `${size}.`;
    const [low, high] = interval.map((end) => `${end > 0 ? '+' : ''}${end.toFixed(Math.min((0,text_prose/* decimalsToTell */.BN)([0, delta], interval), decimals))}`.replace('-', '−'));
    const luck = `${interval[0] <= 0 && interval[1] >= 0 ? 'could be' : 'too much to be'} luck of ${result.repeats ? 'training' : 'the test set'}`;
    return `${size}, and ${luck} (${(0,text_prose/* percent */.KN)(level)} interval ${low} to ${high}).`;
}
function errorsOnPositive(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline?.positive, candidate?.positive];
    if (!now || !('tp' in now))
        return null;
    const was = (count) => {
        if (!before || !('tp' in before))
            return '';
        return before[count] === now[count] ? ' (as before)' : ` (was ${(0,text_prose/* whole */.WQ)(before[count])})`;
    };
    const rows = (0,text_prose/* counted */.hS)(now.tp + now.fn, `${(0,text_prose/* quote */.hD)(result.positiveClass)} row`);
    return `The model misses ${(0,text_prose/* whole */.WQ)(now.fn)} of ${rows}${was('fn')} and raises ${(0,text_prose/* counted */.hS)(now.fp, 'false alarm')}${was('fp')}.`;
}
function flips({ broken, fixed }) {
    return (broken !== null &&
        broken + fixed > 0 &&
        `In all, ${(0,text_prose/* counted */.hS)(broken, 'row')} broke and ${fixed === 0 ? 'none' : (0,text_prose/* whole */.WQ)(fixed)} ${fixed <= 1 ? 'was' : 'were'} fixed.`);
}
/** What kind of numbers these are, where they are not plain counts of rows. */
function kindOfNumbers({ repeats, isWeighted }) {
    const spread = (values) => values.length > 1
        ? `the mean of ${(0,text_prose/* whole */.WQ)(values.length)} repeats (±\u00a0${(0,wording/* rate */.TS)((0,metrics_spread/* standardDeviation */.F)(values))})`
        : 'one run';
    const before = repeats?.baseline.length ? `, against ${spread(repeats.baseline)}` : '';
    const mean = repeats ? `This is ${spread(repeats.candidate)}${before}.` : '';
    return [mean, isWeighted ? 'Rates are weighted, and counts are rows.' : ''].filter(Boolean).join(' ');
}
function basisNote({ comparison, candidate, ...result }) {
    if (comparison?.unpairedBecause)
        return `Each side is scored on its own rows, because ${comparison.unpairedBecause}`;
    if (comparison?.basis !== 'shared-rows')
        return null;
    const edits = ['added', 'removed', 'relabelled']
        .filter((edit) => comparison[edit])
        .map((edit) => `${(0,text_prose/* whole */.WQ)(comparison[edit])} ${edit}`);
    const onAll = comparison.added
        ? ` The added rows are not judged; on all ${(0,text_prose/* whole */.WQ)(candidate.rows)}, ${(0,wording/* subjectOf */.et)(result)} is ${(0,wording/* rate */.TS)(result.value)}.`
        : '';
    return `The test set changed (${(0,text_prose/* listOf */.c3)(edits)}), so both models are scored on the ${(0,text_prose/* whole */.WQ)(comparison.rows)} rows they share, against today's truth.${onAll}`;
}

;// CONCATENATED MODULE: ./src/report/first-screen.ts









const [LISTED_GATES, LISTED_CLASSES, LISTED_FINDINGS] = [6, 3, 2];
const IN_TABLE = ['f1', 'precision', 'recall'];
const OLD_BASELINE_DAYS = 30;
/** These mean that the gate protects nothing, or judged another model, so even a pass shows them. */
const ALARMS = ['same-as-older', 'never-predicts', 'no-better-than-trivial'];
const ACCEPTING = ['add-label', 'set-accept', 'dispatch-accept'];
/** The rest come after these, which say most about a cause. */
const CAUSES = [...ALARMS, 'cut-off-moved', 'ranking-held', 'ranking-worse', 'noisy-history', 'few-positives'];
/** Where a rule failed for several classes, the table has their numbers. */
function inBrief({ rule, message, checks }) {
    const failed = checks.filter(({ outcome }) => outcome === 'failed');
    const isInTable = ({ label, slice, where, metric, candidate }) => label !== undefined && candidate !== undefined && (slice ?? where) === undefined && IN_TABLE.includes(metric);
    if (failed.length < 2 || !failed.every(isInTable))
        return message;
    const labels = failed.map(({ label }) => label);
    return `The rule ${(0,text_prose/* quote */.hD)(rule)} failed for ${(0,text_prose/* quoteAll */._R)(labels, 5)}.`;
}
function whatHappened(result) {
    const { comparison, gates } = result;
    // The headline and the first paragraph already tell a plain failure of the main gate.
    const isTold = ({ kind, checks }) => kind === 'main' && comparison !== null && !checks[0]?.inexcusable;
    const telling = gates.filter((gate) => (!gate.passed || gate.inconclusive) && !isTold(gate));
    const leadsWithMain = gates.find(({ passed }) => !passed)?.kind === 'main' || telling.length === 0;
    const others = telling.length > LISTED_GATES ? [`${(0,text_prose/* counted */.hS)(telling.length - LISTED_GATES, 'more gate')} failed.`] : [];
    const gateList = (0,report_document/* bullets */.e5)([...telling.slice(0, LISTED_GATES).map(inBrief), ...others]);
    const moved = comparison !== null && comparison.delta !== 0;
    const change = (0,report_document/* paragraph */.FY)(!leadsWithMain && `Overall, ${movement(result)}.`, moved && leadsWithMain && sizeOfChange(comparison, result), errorsOnPositive(result) ?? (comparison && flips(comparison)), kindOfNumbers(result));
    return leadsWithMain ? [...change, ...gateList] : [...gateList, ...change];
}
function worstSlice(result) {
    // A failed rule has named its slices already.
    if (result.gates.some(({ passed, checks }) => !passed && checks.some(({ slice }) => slice !== undefined)))
        return undefined;
    const fell = ({ support, baseline, candidate }) => support >= rows/* ENOUGH_ROWS */.hf && baseline !== null && (0,wording/* isWorse */.Bx)(candidate - baseline, result);
    const slice = result.slices.find(fell);
    return (slice &&
        `The worst slice is ${(0,text_prose/* quote */.hD)(slice.column)} = ${(0,text_prose/* quote */.hD)(slice.value)}, where ${(0,wording/* subjectOf */.et)(result)} went from ${(0,wording/* rate */.TS)(slice.baseline)} to ${(0,wording/* rate */.TS)(slice.candidate)}.`);
}
function worstClasses(result) {
    if ((0,class_tables/* trueClasses */.Ly)(result).length <= 2 && !(0,wording/* hasLabelSets */.W3)(result))
        return [];
    const fallen = (0,class_tables/* byConcern */.Yh)(result)
        .filter(({ fall }) => fall > 0)
        .slice(0, LISTED_CLASSES);
    if ((0,wording/* hasLabelSets */.W3)(result))
        return fallen.map(({ label }) => labelSentence(label, result));
    const sentences = fallen
        .flatMap(({ label }) => result.classErrors.filter((item) => item.label === label).map(confusionSentence))
        .filter(Boolean);
    return sentences.length > 0 || fallen.length === 0
        ? sentences
        : [`F1 fell most for ${(0,text_prose/* quoteAll */._R)(fallen.map(({ label }) => label))}.`];
}
function where(result) {
    const [slice, classes] = [worstSlice(result), (0,wording/* hasClasses */.Rq)(result) ? worstClasses(result) : []];
    if (classes.length <= 1)
        return (0,report_document/* led */.Ic)('Where', slice, ...classes);
    return [...(0,report_document/* led */.Ic)('Where', slice ?? 'These classes fell most.'), ...(0,report_document/* bullets */.e5)(classes)];
}
function accuracyCaveat({ trivial: [majority], candidate, findings }) {
    const isImbalanced = majority !== undefined && majority.accuracy >= 0.8 && candidate.classes.length > 1;
    const isSaid = findings.some(({ id }) => id === 'positive-is-majority' || id === 'accuracy-hides-drop');
    return isImbalanced && !isSaid
        ? [`Accuracy is ${(0,wording/* rate */.TS)(candidate.accuracy)}, but ${majority.name} scores ${(0,wording/* rate */.TS)(majority.accuracy)}.`]
        : [];
}
/** The findings for the first screen, and the others. */
function sortFindings(result, isGood) {
    const rank = (id) => (CAUSES.includes(id) ? CAUSES.indexOf(id) : CAUSES.length);
    const sorted = result.findings.toSorted((a, b) => rank(a.id) - rank(b.id));
    const texts = [...sorted.map(({ text }) => text), ...accuracyCaveat(result)];
    // The remark on accuracy only fills a gap.
    const wanted = isGood || result.basis.how === 'missing' ? 0 : Math.min(LISTED_FINDINGS, sorted.length || 1);
    const count = Math.max(wanted, sorted.filter(({ id }) => ALARMS.includes(id)).length);
    return { open: texts.slice(0, count), folded: texts.slice(count) };
}
/** What a verdict of either colour must not hide. */
function caveats(result) {
    const { basis, slide, changedSettings, gates } = result;
    const value = (texts) => (texts.length > 0 ? (0,text_prose/* quoteAll */._R)(texts, 3) : 'unset');
    const edits = changedSettings.map(({ name, from, to }) => `${(0,text_prose/* quote */.hD)(name)} from ${value(from)} to ${value(to)}`);
    const days = Math.floor((basis.hoursOld ?? 0) / 24);
    const hasSlid = slide !== null &&
        slide > Math.abs(result.comparison?.delta ?? 0) + 0.0005 &&
        gates.every(({ kind, passed }) => kind !== 'drift' || passed);
    const partly = gates.filter(({ passed, notJudged }) => passed && notJudged > 0);
    return [
        basisNote(result),
        (0,origin/* originCaveat */.JN)(basis),
        days >= OLD_BASELINE_DAYS && basis.baseName === undefined && `The baseline is ${days} days old.`,
        hasSlid && `After several small steps, ${(0,wording/* subjectOf */.et)(result)} is now ${(0,wording/* rate */.TS)(slide)} worse than the branch's best.`,
        edits.length > 0 && `This changes ${(0,text_prose/* listOf */.c3)(edits, 5)}.`,
        ...partly
            .slice(0, LISTED_GATES)
            .map(({ rule, notJudged, checks }) => checks[0]?.outcome === 'not-judged'
            ? `The rule ${(0,text_prose/* quote */.hD)(rule)} is new, and waits for a baseline that can answer it.`
            : `The rule ${(0,text_prose/* quote */.hD)(rule)} left out ${(0,text_prose/* counted */.hS)(notJudged, 'class or slice', 'classes or slices')}, as too small or new.`),
        ...result.caveats,
    ];
}
function whatToDo({ status, acceptance, basis, gates, remedies }) {
    if (status === 'accepted')
        return (0,report_document/* paragraph */.FY)(acceptance);
    if (status === 'no-baseline') {
        const inCi = basis.names !== undefined || basis.cause !== undefined;
        return (0,report_document/* led */.Ic)('To get a baseline', inCi
            ? 'Every push to the default branch records one, so changes after that are compared with it.'
            : 'Pass earlier predictions as `--baseline`, or a snapshot from `f1-gate record`.');
    }
    if (status !== 'fail')
        return [];
    const isBound = gates.some(({ kind, passed }) => !passed && (kind === 'floor' || kind === 'ceiling'));
    const onlyAccepts = remedies.length > 0 && remedies.every(({ action }) => ACCEPTING.includes(action));
    return (0,report_document/* led */.Ic)('What to do', onlyAccepts && 'Undo the cause, unless it is meant.', acceptance ??
        (isBound
            ? 'Improve the model, or change the rule.'
            : 'Undo the cause. If the change is meant, make this run the baseline.'));
}
/** Whether even a pass has something to say that its number does not. */
function hasWarnings(result) {
    return sortFindings(result, true).open.length > 0 || caveats(result).some(Boolean);
}
function isQuiet({ status, comparison }) {
    return status === 'pass' && comparison?.delta === 0 && !comparison.broken && !comparison.fixed;
}
/** All but what to do, which comes after the classification report. */
function openingBlocks(result, isGood) {
    const { open } = sortFindings(result, isGood);
    return [
        ...(isGood && isQuiet(result) ? [] : whatHappened(result)),
        ...(isGood || result.basis.how === 'missing' ? [] : where(result)),
        ...(0,report_document/* led */.Ic)(isGood || !result.comparison || result.findings.length === 0 ? 'Note' : 'Why', ...open),
        ...(isGood && open.length === 0 ? (0,report_document/* led */.Ic)('Note', ...caveats(result)) : (0,report_document/* paragraph */.FY)(...caveats(result))),
    ];
}
function footerOf({ origin, comparison, candidate }) {
    if (!candidate)
        return [origin];
    const rows = (0,text_prose/* counted */.hS)(comparison?.rows ?? candidate.rows, 'row');
    const bases = { 'same-rows': `same ${rows}`, 'shared-rows': `${rows} shared`, unpaired: `${rows}, unpaired` };
    return [origin, comparison ? bases[comparison.basis] : rows];
}

// EXTERNAL MODULE: ./src/report/score-sections.ts
var score_sections = __nccwpck_require__(853);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __nccwpck_require__(1463);
;// CONCATENATED MODULE: ./src/report/compose.ts









/** How many of each a comment lists, and how many a page of its own. */
const ROOM = {
    comment: { rows: 15, slices: 30, classes: 300, figures: 50, confusions: 3 },
    page: { rows: Infinity, slices: 1000, classes: 10_000, figures: 1000, confusions: 8 },
};
/** The rows of a table on the first screen. */
const OPEN_ROWS = 5;
/** Several sections under one title. A fold that holds one is that section. */
function fold(sections) {
    if (sections.length <= 1)
        return sections;
    const titles = sections.map(({ title }, at) => at === 0 ? title : title.replace(/^./, (first) => first.toLowerCase()));
    return (0,report_document/* section */.uW)((0,text_prose/* listOf */.c3)(titles), Math.max(...sections.map(({ worth }) => worth)), sections);
}
/** The table for the first screen, and all of it if that is cut. */
function mainTable(result, room, isOpen) {
    if (!(0,wording/* hasClasses */.Rq)(result)) {
        const rest = (0,report_document/* section */.uW)('All figures', 10, (0,sections/* figureBlocks */.tR)(result, room.figures));
        return {
            open: isOpen ? (0,sections/* figureBlocks */.tR)(result, OPEN_ROWS) : [],
            rest: isOpen && result.figures.length <= OPEN_ROWS ? [] : rest,
        };
    }
    const { length } = (0,class_tables/* trueClasses */.Ly)(result);
    const all = (0,class_tables/* classReport */.lu)(result, room.classes);
    if (!isOpen)
        return { open: [], rest: (0,report_document/* section */.uW)('Classification report', 10, all) };
    if (length <= FEW_CLASSES)
        return { open: all, rest: [] };
    return { open: (0,class_tables/* classReport */.lu)(result, OPEN_ROWS), rest: (0,report_document/* section */.uW)(`All ${(0,text_prose/* counted */.hS)(length, 'class', 'classes')}`, 1, all) };
}
/** `roomy` is for a page of its own, which lists more and folds nothing. */
function documentOf(result, roomy = false) {
    const frame = { ...headlineOf(result), footer: footerOf(result), baseRun: result.basis.run };
    const isGood = frame.tone === 'good';
    const room = ROOM[roomy ? 'page' : 'comment'];
    const table = mainTable(result, room, roomy || !isGood);
    const ofClasses = (0,wording/* hasClasses */.Rq)(result) ? result : undefined;
    const rows = (0,sections/* brokenRowsSection */.YR)(result, room.rows);
    const places = [
        ...(0,sections/* slicesSection */.Tf)(result, room.slices),
        ...(0,report_document/* section */.uW)('Confusions', 9, ofClasses ? confusionBlocks(ofClasses, room.confusions) : [], 'confusion'),
    ];
    const more = [
        ...(0,report_document/* section */.uW)('Findings', 5, (0,report_document/* bullets */.e5)(sortFindings(result, isGood).folded)),
        ...(ofClasses
            ? [
                ...(0,report_document/* section */.uW)('Figures', 7, (0,sections/* figureBlocks */.tR)(result, room.figures)),
                ...(0,score_sections/* thresholdSection */.zE)(ofClasses),
                ...(0,score_sections/* calibrationSection */.gi)(ofClasses),
            ]
            : []),
        ...(ofClasses && roomy ? (0,sections/* trivialSection */.D5)(ofClasses) : []),
        ...(0,sections/* historySection */.gK)(result),
        ...(0,sections/* gatesSection */.Am)(result),
        ...(0,sections/* whatWasRead */.CC)(result),
    ];
    const notes = result.notes.length > 0 ? ` (${(0,text_prose/* counted */.hS)(result.notes.length, 'note')})` : '';
    // On a page, the long list of rows must not push the plots out of sight.
    const isDrawn = ({ figure }) => figure !== undefined;
    const details = roomy
        ? [...places, ...table.rest, ...more.filter(isDrawn), ...rows, ...more.filter((part) => !isDrawn(part))]
        : [...table.rest, ...rows, ...fold(places), ...(0,report_document/* section */.uW)(`More details${notes}`, 8, more)];
    // On a phone the table can fill the screen, so the advice comes before it.
    return { ...frame, blocks: [...openingBlocks(result, isGood), ...whatToDo(result), ...table.open, ...details] };
}
function failureDocument({ name, message }) {
    return {
        tone: 'bad',
        headline: (0,wording/* underName */.i7)(name, 'The check ended in an error, so there is no verdict'),
        blocks: (0,report_document/* paragraph */.FY)(message.slice(0, 5000)),
        footer: [],
    };
}

;// CONCATENATED MODULE: ./src/report/models.ts





/** Worst first. */
const STATUSES = {
    error: { tone: 'bad', one: 'ended in an error' },
    fail: { tone: 'bad', one: 'failed' },
    accepted: { tone: 'unsure', one: 'was accepted', many: 'were accepted' },
    'no-baseline': { tone: 'neutral', one: 'has no baseline', many: 'have no baseline' },
    pass: { tone: 'good', one: 'passed' },
    skipped: { tone: 'neutral', one: 'was skipped', many: 'were skipped' },
};
const WORST_FIRST = Object.keys(STATUSES);
/** Too little for a terminal, where the table says enough. */
const WORTH_OF_QUIET_MODELS = 3;
const WORTH_OF_DETAILS = 10;
const OWN_FOLDS = 3;
function worstStatus(statuses) {
    return WORST_FIRST.find((status) => statuses.includes(status)) ?? 'skipped';
}
function reportsOf(results) {
    return { schema: 1, status: worstStatus(results.map(({ status }) => status)), results };
}
function isResult(report) {
    return 'gates' in report;
}
function isInconclusive(report) {
    return isResult(report) && report.status === 'pass' && report.gates.some(({ inconclusive }) => inconclusive);
}
function rowOf(report) {
    const start = [(0,text_prose/* quote */.hD)(report.name), isInconclusive(report) ? 'inconclusive' : report.status.replace('-', ' ')];
    if (!isResult(report))
        return [...start, '', '', '', ''];
    if (!report.comparison)
        return [...start, '', (0,wording/* rate */.TS)(report.value), '', (0,wording/* subjectOf */.et)(report)];
    const { baseline, candidate, delta } = report.comparison;
    const decimals = (0,text_prose/* decimalsToTell */.BN)([baseline, baseline + delta], [0, delta]);
    return [...start, (0,wording/* arrow */.UE)(delta, decimals), candidate.toFixed(decimals), baseline.toFixed(decimals), (0,wording/* subjectOf */.et)(report)];
}
function tally(results) {
    const parts = WORST_FIRST.flatMap((status) => {
        const count = results.filter((report) => report.status === status).length;
        const { one, many = one } = STATUSES[status];
        return count === 0 ? [] : `${(0,text_prose/* whole */.WQ)(count)} ${count === 1 ? one : many}`;
    });
    return `Of ${(0,text_prose/* counted */.hS)(results.length, 'model')}, ${(0,text_prose/* listOf */.c3)(parts)}`;
}
/** Whether its report says something that the table does not, and that should not be missed. */
function needsAttention(report) {
    if (['bad', 'unsure'].includes(STATUSES[report.status].tone) || isInconclusive(report))
        return true;
    return isResult(report) && hasWarnings(report);
}
function models_blocksOf(report, roomy) {
    const { headline, blocks, footer } = documentOfReport(report, roomy);
    const result = isResult(report) ? report : undefined;
    return [
        { kind: 'heading', text: report.name === 'model' ? `${(0,text_prose/* quote */.hD)(report.name)}: ${headline}` : headline },
        ...blocks.map((block) => (block.kind === 'section' ? { ...block, result } : block)),
        ...(0,report_document/* paragraph */.FY)(footer.join(' · ')),
    ];
}
/** The first screen of each, with one fold for the rest. Many share a fold, as a comment has four at most. */
function openModels(reports) {
    const parts = reports.map((report) => {
        const blocks = models_blocksOf(report, false);
        const sections = blocks.filter((block) => block.kind === 'section');
        return {
            open: blocks.filter((block) => block.kind !== 'section'),
            rest: (0,report_document/* section */.uW)(`Details of ${report.name}`, WORTH_OF_DETAILS, sections),
        };
    });
    if (parts.length <= OWN_FOLDS)
        return parts.flatMap(({ open, rest }) => [...open, ...rest]);
    const rest = parts.flatMap((part) => part.rest);
    return [...parts.flatMap(({ open }) => open), ...(0,report_document/* section */.uW)('Details', WORTH_OF_DETAILS, rest)];
}
function documentOfMany({ status, results }, roomy) {
    const sorted = results.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
    const open = sorted.filter(needsAttention);
    const quiet = sorted.filter((report) => !needsAttention(report)).flatMap((report) => models_blocksOf(report, roomy));
    // A phone shows only the first few columns.
    const head = ['Model', 'Status', 'Change', 'This run', 'Baseline', 'Metric'];
    return {
        tone: status === 'pass' && results.some(isInconclusive) ? 'unsure' : STATUSES[status].tone,
        headline: tally(results),
        blocks: [
            { kind: 'table', title: 'Models', head, rows: sorted.map(rowOf), leftColumns: head.length },
            ...(roomy ? open.flatMap((report) => models_blocksOf(report, true)) : openModels(open)),
            ...(0,report_document/* section */.uW)(open.length > 0 ? 'The other models' : 'Each model', WORTH_OF_QUIET_MODELS, quiet),
        ],
        footer: [],
        baseRun: sorted.filter(isResult).find(({ basis }) => basis.run !== undefined)?.basis.run,
    };
}
const UNJUDGED = { skipped: 'Skipped', fail: 'No longer gated', accepted: 'Accepted: no longer gated' };
/** `roomy` is for a page of its own. */
function documentOfReport(report, roomy = false) {
    if ('results' in report)
        return documentOfMany(report, roomy);
    if (isResult(report))
        return documentOf(report, roomy);
    if (report.status === 'error')
        return failureDocument(report);
    const { status, name, message } = report;
    return {
        tone: STATUSES[status].tone,
        headline: (0,wording/* underName */.i7)(name, UNJUDGED[status]),
        blocks: (0,report_document/* paragraph */.FY)(message),
        footer: [],
    };
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point


// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(7336);
var picocolors_default = /*#__PURE__*/__nccwpck_require__.n(picocolors);
;// CONCATENATED MODULE: ./src/report/text.ts



const MARKS = {
    good: ['✔', 'green'],
    bad: ['✘', 'red'],
    unsure: ['!', 'yellow'],
    neutral: ['•', 'blue'],
};
const LISTED_ROWS = 15;
const SCREEN_LINES = 30;
/** A terminal cannot fold, so it leaves out the sections that repeat or merely extend what it shows. */
const WORTH_A_TERMINAL = 4;
function widthOf(text) {
    let width = 0;
    for (const character of text)
        width += eastAsianWidth(character.codePointAt(0));
    return width;
}
/** Users' text keeps its backticks where no colour sets it apart. */
function wrap(prose, paint, width, indent = '') {
    const mark = (text) => (paint.isColorSupported ? paint.cyan(text) : `\`${text}\``);
    const words = (0,text_prose/* spansOf */.Ly)(prose)
        .map(({ text, code }) => (code ? mark(text) : text.replaceAll(' ', '\0')))
        .join('')
        .split('\0');
    const lines = [{ text: '', width: 0 }];
    for (const word of words) {
        const size = widthOf(word.replace(/\p{Cc}\[\d+m/gu, '')) + 1;
        if (lines.at(-1).width > 0 && lines.at(-1).width + size + indent.length > width)
            lines.push({ text: '', width: 0 });
        lines.at(-1).text += `${word} `;
        lines.at(-1).width += size;
    }
    return lines.map(({ text }) => text.trimEnd()).join(`\n${indent}`);
}
function text_table({ head, rows, leftColumns, keyRow }, paint, most) {
    const cells = [head, ...rows.slice(0, most)].map((row) => row.map(text_prose/* bare */.$B));
    const widths = head.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ''))));
    const lines = cells.map((row, at) => {
        const padded = row.map((cell, column) => {
            const padding = ' '.repeat(widths[column] - widthOf(cell));
            const text = cell
                .replaceAll('\u00a0', ' ')
                .replace(/▼ [\d.]+/, paint.red)
                .replace(/▲ [\d.]+/, paint.green);
            return column < leftColumns ? text + padding : padding + text;
        });
        const line = `  ${padded.join('   ')}`.trimEnd();
        return at === 0 ? paint.dim(line) : at - 1 === keyRow ? paint.bold(line) : line;
    });
    return [...lines, ...(rows.length > most ? [paint.dim(`  … and ${rows.length - most} more`)] : [])].join('\n');
}
function text_blocksOf(blocks, paint, width, most) {
    return blocks.flatMap((block) => {
        switch (block.kind) {
            case 'heading':
                return paint.bold(wrap(block.text, paint, width));
            case 'text':
                return wrap(block.lead ? `${block.lead}: ${block.text}` : block.text, paint, width);
            case 'list':
                return block.items.map((item) => `- ${wrap(item, paint, width, '  ')}`).join('\n');
            case 'table':
                return text_table(block, paint, most);
            case 'chart':
                return [];
            case 'section':
                if (block.blocks.every(({ kind }) => kind === 'section'))
                    return text_blocksOf(block.blocks, paint, width, most);
                return block.worth < WORTH_A_TERMINAL
                    ? []
                    : `${paint.bold(block.title)}\n${text_blocksOf(block.blocks, paint, width, LISTED_ROWS).join('\n\n')}`;
        }
    });
}
function toText({ tone, headline, blocks, footer }, { colour, width } = { colour: false, width: 120 }) {
    const paint = picocolors_default().createColors(colour);
    const [mark, hue] = MARKS[tone];
    const title = paint.bold(paint[hue](`${mark} ${colour ? (0,text_prose/* bare */.$B)(headline) : wrap(headline, paint, Infinity)}`));
    const small = footer.length > 0 ? [paint.dim((0,text_prose/* bare */.$B)(footer.join(' · ')))] : [];
    const report = [title, ...text_blocksOf(blocks, paint, width, Infinity), ...small].join('\n\n');
    // The end is what stays on the screen.
    return report.split('\n').length > SCREEN_LINES ? `${report}\n${title}\n` : `${report}\n`;
}

;// CONCATENATED MODULE: ./src/report/render.ts



const FORMATS = ['text', 'markdown', 'json', 'html'];
function toJson(data) {
    // The same JSON, but a runner's log cannot take it for a command.
    return `${JSON.stringify(data, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
/** `result` adds the figures that only HTML can draw. */
async function renderDocument(document, format, result, terminal) {
    if (format === 'html')
        return (await Promise.all(/* import() */[__nccwpck_require__.e(850), __nccwpck_require__.e(838)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5838))).toHtml(document, result);
    return format === 'markdown' ? toMarkdown(document) : toText(document, terminal);
}
async function renderResult(report, format, terminal) {
    return format === 'json'
        ? toJson(report)
        : renderDocument(documentOfReport(report, format === 'html'), format, isResult(report) ? report : undefined, terminal);
}

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
;// CONCATENATED MODULE: ./src/index.ts






/** Scores the predictions, compares them with `baseline` and judges them. Bad input rejects with a `UserError`. */
async function src_evaluate(options) {
    const settings = (0,parse/* parseSettings */.P$)(options);
    // Usually a variable that was not set, which must not pass as having nothing to compare with.
    if (settings.baseline === undefined && (options.baseline ?? null) !== null)
        throw new errors/* UserError */.yo('bad-setting', '`baseline` is empty. Name a file, or leave it out to compare with nothing.');
    return (0,evaluate/* evaluateLocally */.C)(settings);
}
/** The bytes of a snapshot. Saved to a file, they can be a later run's `baseline`. */
async function record(options) {
    return (await recordLocally((0,parse/* parseSettings */.P$)(options))).bytes;
}
/** The report of one model, or of several. */
function render(report, format) {
    return renderResult(report, format);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/settings/config.ts
var settings_config = __nccwpck_require__(9551);
// EXTERNAL MODULE: ./src/settings/table.ts
var settings_table = __nccwpck_require__(2221);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __nccwpck_require__(535);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





const FLAGS = { ...settings_table/* CLI_SETTINGS */.vW, ...settings_table/* SETTINGS */.yy };
const KEYS = new Map(Object.keys(FLAGS).map((key) => [(0,settings_table/* flagName */.GI)(key), key]));
const OPTIONS = {
    ...Object.fromEntries(Object.entries(FLAGS).map(([key, { kind }]) => [
        (0,settings_table/* flagName */.GI)(key),
        { type: kind === values/* flag */.Jt ? 'boolean' : 'string' },
    ])),
    format: { type: 'string' },
    out: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' },
};
function parseArguments(args) {
    // Strict mode would refuse `--positive-class -1` and `--threshold -2`.
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    const [command, ...predictions] = positionals;
    const parsed = { command, settings: { predictions }, own: {} };
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        if (!Object.hasOwn(OPTIONS, token.name))
            throw new errors/* UserError */.yo('bad-setting', `${(0,text_prose/* quote */.hD)(token.rawName)} is no option. See \`f1-gate --help\`.`);
        const value = token.value ?? (OPTIONS[token.name].type === 'boolean' ? 'true' : '');
        // An empty value is usually a shell variable that was not set, and `--baseline ""` must not pass as no baseline.
        if (value.trim() === '' || (value.startsWith('--') && !token.inlineValue))
            throw new errors/* UserError */.yo('bad-setting', `${(0,text_prose/* quote */.hD)(token.rawName)} needs a value.`);
        const key = KEYS.get(token.name);
        if (key === undefined)
            parsed.own[token.name] = value;
        else
            (parsed.settings[key] ??= []).push(value);
    }
    return parsed;
}

;// CONCATENATED MODULE: ./src/cli/progress.ts

const QUIET_MS = 500;
const REFRESH_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
/** Shows a long read on a terminal, and nothing anywhere else. */
async function withProgress(work) {
    const { stdout, stderr } = process;
    if (!stdout.isTTY || !stderr.isTTY)
        return work();
    const state = { due: Date.now() + QUIET_MS, shown: false };
    try {
        return await work((file, rows) => {
            if (Date.now() < state.due)
                return;
            Object.assign(state, { due: Date.now() + REFRESH_MS, shown: true });
            stderr.write(CLEAR_LINE + `Read ${(0,text_prose/* counted */.hS)(rows, 'row')} of ${(0,text_prose/* visible */.RK)(file)}`.slice(0, (stderr.columns || 80) - 1));
        });
    }
    finally {
        if (state.shown)
            stderr.write(CLEAR_LINE);
    }
}

;// CONCATENATED MODULE: ./src/cli/config-file.ts




function textOf(file) {
    try {
        return (0,external_node_fs_.readFileSync)(file, 'utf8');
    }
    catch (error) {
        throw new errors/* UserError */.yo('no-file', `The config file ${(0,text_prose/* quote */.hD)(file)} cannot be read: ${(0,text_prose/* quote */.hD)((0,errors/* messageOf */.bD)(error))}.`);
    }
}
/** The file that `--config` names, or else the current folder's, if it has one. */
async function readConfig(named) {
    const file = named ?? settings_config/* DEFAULT_CONFIG */.PV;
    if ((0,external_node_fs_.existsSync)(file))
        return (0,settings_config/* parseConfig */.o4)(textOf(file), file);
    if (named === undefined)
        return null;
    throw new errors/* UserError */.yo('no-file', `\`--config\` names ${(0,text_prose/* quote */.hD)(named)}, which does not exist. Check the path.`);
}

;// CONCATENATED MODULE: ./src/cli/request.ts
// Flags and the config file → what a command is asked to do.






const OF_A_VERDICT = [
    ...['baseline', 'against', 'storeBranch', 'paths', 'name'],
    ...['tolerance', 'confidence', 'allowTestSetChange', 'showColumns'],
];
const UNUSED = {
    record: [...OF_A_VERDICT, 'format'],
    compare: [...OF_A_VERDICT, 'rules', 'sliceBy', 'metricsFile'],
};
/** Given once for all models, these would judge one model's files under another's name. */
const OF_ONE_MODEL = ['predictions', 'baseline', 'metricsFile'];
function refuseUnused(command, given, config) {
    const unused = UNUSED[command]?.find((key) => key in given && !(key === 'name' && config?.models));
    if (unused !== undefined)
        throw new errors/* UserError */.yo('bad-setting', `\`${command}\` does not use \`--${(0,settings_table/* flagName */.GI)(unused)}\`. Leave it out, or run \`check\`.`);
}
function requireOneModel(command, given, { fileName, models }) {
    const key = OF_ONE_MODEL.find((name) => (0,parse/* textsOf */.CB)(given[name]).length > 0);
    if (command === 'check' && key === undefined)
        return;
    const flag = key === 'predictions' ? 'predictions on the command line are' : `\`--${(0,settings_table/* flagName */.GI)(key ?? '')}\` is`;
    const subject = command === 'check' ? flag : `\`${command}\` is`;
    const names = models.map(({ name }) => name);
    throw new errors/* UserError */.yo('bad-setting', `${(0,text_prose/* quote */.hD)(fileName)} has several models, but ${subject} for one. Pick it with \`--name\`, from ${(0,text_prose/* quoteAll */._R)(names, 40)}.`);
}
async function requestOf(command, { settings: given, own }) {
    if (given.against && given.baseline)
        throw new errors/* UserError */.yo('bad-setting', '`--against` and `--baseline` each say what to compare with. Give only one.');
    const config = await readConfig((0,parse/* parseTable */.M$)(settings_table/* CLI_SETTINGS */.vW, (0,settings_config/* keysFor */.qm)(settings_table/* CLI_SETTINGS */.vW, given)).config);
    refuseUnused(command, { ...given, ...own }, config);
    const { isMany, models } = (0,settings_config/* modelsOf */.Wh)(config, given);
    if (models.length > 1)
        requireOneModel(command, given, config);
    const used = models.map((model) => {
        const entries = Object.entries((0,settings_config/* keysFor */.qm)({ ...settings_table/* SETTINGS */.yy, ...settings_table/* ACTION_SETTINGS */.$R, ...settings_table/* CLI_SETTINGS */.vW }, model));
        const kept = Object.fromEntries(entries.filter(([key]) => !UNUSED[command]?.includes(key)));
        // The file's predictions are shards of one model, and `compare` would take each for a model.
        return command === 'compare' ? { ...kept, predictions: given.predictions } : kept;
    });
    return { config, given, isMany, models: used };
}
/** Whether an error of this model may quote a row. */
function showsRows({ rowDetails }) {
    return !(0,parse/* textsOf */.CB)(rowDetails).some((text) => settings_table/* SETTINGS */.yy.rowDetails.kind.parse(text) === false);
}

;// CONCATENATED MODULE: ./src/cli/check.ts








const WITHOUT_GIT = {
    check(model) {
        const settings = (0,parse/* parseSettings */.P$)((0,settings_config/* keysFor */.qm)(settings_table/* SETTINGS */.yy, model));
        return withProgress((onProgress) => (0,evaluate/* evaluateLocally */.C)(settings, onProgress));
    },
    dropped: () => Promise.resolve([]),
};
async function check(request) {
    const { against } = (0,parse/* parseTable */.M$)(settings_table/* CLI_SETTINGS */.vW, (0,settings_config/* keysFor */.qm)(settings_table/* CLI_SETTINGS */.vW, request.given));
    const checker = against === undefined ? WITHOUT_GIT : await (await Promise.all(/* import() */[__nccwpck_require__.e(934), __nccwpck_require__.e(6), __nccwpck_require__.e(665)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9665))).checkerAgainst(against, request);
    const results = [];
    // One at a time, so that memory holds one model's rows.
    for (const model of request.models) {
        try {
            results.push(await checker.check(model));
        }
        catch (error) {
            if (!request.isMany)
                throw error;
            const message = (0,errors/* explainError */.UW)(error, showsRows(model));
            results.push({ schema: 1, status: 'error', name: String(model.name), message });
        }
    }
    results.push(...(await checker.dropped()));
    return request.isMany || results.length > 1 ? reportsOf(results) : results[0];
}

;// CONCATENATED MODULE: ./src/cli/help.ts



const USAGE = `f1-gate fails when a classifier's F1 on the positive class drops.

Usage
  f1-gate check PREDICTIONS... --positive-class CLASS [--baseline FILE | --against BRANCH]
      Score the predictions and compare them. Exit 0 on a pass, 1 on a fail, 2 on an error.
  f1-gate record PREDICTIONS... --out FILE
      Write a snapshot to use as a later baseline. Only scores need a positive class.
  f1-gate compare A B C... --positive-class CLASS
      Set several models on one test set side by side.

PREDICTIONS are files, globs or folders of CSV, TSV, JSON, JSON Lines, Parquet, NumPy or
Excel, with columns such as y_true and y_pred, and ideally id and score. One summary also
works: a classification report, a confusion matrix or a JSON object of figures.

Settings may stand in f1-gate.yml in the current folder, under the names of the options.
Options win over it, and --case-sensitive=false turns off a switch that it turns on.
If it has models, check gates them all, and --name picks one.

Options
  --format text|markdown|json|html
      How to print the report. Default: text.
  --out FILE
      Where to write the snapshot, or the report in place of standard output.`;
function describe([key, { kind, shape, about, default: fallback }]) {
    const extras = [
        shape === 'list' ? ' May be repeated.' : '',
        fallback !== undefined && kind !== values/* flag */.Jt ? ` Default: ${fallback}.` : '',
    ];
    const text = `${about}${extras.join('')}`.replaceAll('`', '').replace(/(.{1,84})(?: |$)/g, '\n      $1');
    return `  --${(0,settings_table/* flagName */.GI)(key)}${kind === values/* flag */.Jt ? '' : ' VALUE'}${text}`;
}
function helpText() {
    const options = Object.entries(FLAGS).filter(([key]) => key !== 'predictions');
    return `${[USAGE, ...options.map(describe), '  --help, --version'].join('\n')}\n`;
}

;// CONCATENATED MODULE: ./src/cli/commands.ts















const EXIT = { pass: 0, fail: 1, error: 2 };
function save(file, content) {
    try {
        (0,external_node_fs_.writeFileSync)(file, content);
    }
    catch (error) {
        throw new errors/* UserError */.yo('bad-setting', `\`--out\` ${(0,text_prose/* quote */.hD)(file)} cannot be written: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
function print(report, { file }) {
    if (file === undefined)
        process.stdout.write((0,text_prose/* logSafe */.sN)(report));
    else
        save(file, report);
}
function warn(message) {
    process.stderr.write(`${(0,text_prose/* logSafe */.sN)(`f1-gate: ${message}`)}\n`);
}
function settingsOf({ models }) {
    return (0,parse/* parseSettings */.P$)((0,settings_config/* keysFor */.qm)(settings_table/* SETTINGS */.yy, models[0]));
}
const COMMANDS = {
    async check(request, output) {
        const report = await check(request);
        print(await renderResult(report, output.format, output.terminal), output);
        for (const model of 'results' in report ? report.results : [report]) {
            const whose = request.isMany ? `${(0,text_prose/* quote */.hD)(model.name)}: ` : '';
            if (model.status === 'error')
                warn(whose + model.message);
            if (model.status === 'no-baseline')
                warn(`${whose}warning: there is no baseline, so nothing was compared.`);
        }
        return report.status === 'error' || report.status === 'fail' ? EXIT[report.status] : EXIT.pass;
    },
    async record(request, { file }) {
        const settings = settingsOf(request);
        if (file === undefined)
            throw new errors/* UserError */.yo('bad-setting', '`record` needs `--out FILE`, such as `--out baseline.snapshot`.');
        const { bytes, notes } = await withProgress((onProgress) => recordLocally(settings, onProgress));
        save(file, bytes);
        notes.forEach(warn);
        return EXIT.pass;
    },
    async compare(request, output) {
        const settings = settingsOf(request);
        const [{ lineUp }, { lineUpDocument }] = await Promise.all([
            __nccwpck_require__.e(/* import() */ 513).then(__nccwpck_require__.bind(__nccwpck_require__, 9513)),
            __nccwpck_require__.e(/* import() */ 482).then(__nccwpck_require__.bind(__nccwpck_require__, 1482)),
        ]);
        const models = await withProgress((onProgress) => lineUp(settings, onProgress));
        const { format, terminal } = output;
        print(format === 'json' ? toJson(models) : await renderDocument(lineUpDocument(models), format, undefined, terminal), output);
        return EXIT.pass;
    },
};
function outputOf(name = 'text', file) {
    const formats = (0,values/* choice */.Yq)(...FORMATS);
    const format = formats.parse(name);
    if (format === undefined)
        throw new errors/* UserError */.yo('bad-setting', `\`--format\` is ${(0,text_prose/* quote */.hD)(name)}. It must be ${formats.expected}.`);
    const { stdout, env } = process;
    const terminal = file === undefined && stdout.isTTY
        ? { colour: !env.NO_COLOR && env.TERM !== 'dumb', width: Math.min(stdout.columns || 80, 120) }
        : undefined;
    return { format, file, terminal };
}
function version() {
    const manifest = (0,external_node_fs_.readFileSync)(external_node_path_default().join(import.meta.dirname, '..', '..', 'package.json'), 'utf8');
    return `${JSON.parse(manifest).version}\n`;
}
/** Returns the exit code. */
async function runCli(args) {
    let rowDetails = true;
    try {
        const parsed = parseArguments(args);
        const { command = '', own } = parsed;
        if (own.help || own.version || command === 'help') {
            process.stdout.write(own.version ? version() : helpText());
            return EXIT.pass;
        }
        if (!Object.hasOwn(COMMANDS, command))
            throw new errors/* UserError */.yo('bad-setting', 'Start with a command: `check`, `record` or `compare`. See `f1-gate --help`.');
        const request = await requestOf(command, parsed);
        rowDetails = request.models.every(showsRows);
        return await COMMANDS[command](request, outputOf(own.format, own.out));
    }
    catch (error) {
        warn((0,errors/* explainError */.UW)(error, rowDetails));
        return EXIT.error;
    }
}

;// CONCATENATED MODULE: ./src/cli.ts

async function startCli() {
    // A reader that stops early, such as `head`, must not change the exit code.
    process.stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            throw error;
    });
    process.exitCode = await runCli(process.argv.slice(2));
    // Left alone, Node waits for V8 to compile code that will never run. After an error, a read may still have to tidy up.
    if (process.exitCode !== EXIT.error)
        setImmediate(exitIfWritten);
}
function exitIfWritten() {
    if (process.stdout.writableLength + process.stderr.writableLength === 0)
        process.exit();
}

;// CONCATENATED MODULE: ./src/bundle.ts
// The one build behind the library, the CLI and the worker. scripts/launchers.js writes the files that start each.


const startWorker = () => __nccwpck_require__.e(/* import() */ 101).then(__nccwpck_require__.bind(__nccwpck_require__, 5101));

var __webpack_exports__library = __webpack_exports__.Yv;
var __webpack_exports__startCli = __webpack_exports__.PO;
var __webpack_exports__startWorker = __webpack_exports__.Dh;
export { __webpack_exports__library as library, __webpack_exports__startCli as startCli, __webpack_exports__startWorker as startWorker };
