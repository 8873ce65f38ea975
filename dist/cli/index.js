#!/usr/bin/env node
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

/***/ 9479:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  n: () => (/* binding */ assess)
});

// EXTERNAL MODULE: ./src/compare/contest.ts
var compare_contest = __nccwpck_require__(3663);
// EXTERNAL MODULE: ./src/packed-text.ts
var packed_text = __nccwpck_require__(7063);
;// CONCATENATED MODULE: ./src/compare/flips.ts

const LISTED_ROWS = 100;
function countFlips({ baseline, candidate }) {
    const { truth, predicted } = candidate;
    const before = baseline.predicted;
    let [fixed, broken] = [0, 0];
    for (let row = 0; row < truth.length; row++) {
        if (before[row] === predicted[row])
            continue;
        if (before[row] === truth[row])
            broken++;
        else if (predicted[row] === truth[row])
            fixed++;
    }
    return { fixed, broken };
}
/** Missed positives come first, then false alarms, then rows of other classes. */
function listBrokenRows(run, { rows, baseline, candidate }) {
    const { truth, predicted } = candidate;
    const groups = [[], [], []];
    for (let at = 0; at < truth.length && groups[0].length < LISTED_ROWS; at++) {
        if (predicted[at] === truth[at] || baseline.predicted[at] !== truth[at])
            continue;
        const group = groups[truth[at] === run.positive ? 0 : predicted[at] === run.positive ? 1 : 2];
        if (group.length < LISTED_ROWS)
            group.push(at);
    }
    return {
        columns: run.shown.map(({ name }) => name),
        rows: groups
            .flat()
            .slice(0, LISTED_ROWS)
            .map((at) => {
            const row = rows ? rows[at] : at;
            return {
                id: run.ids ? (0,packed_text/* textAt */.$6)(run.ids.text, row) : `row ${row + 1}`,
                truth: run.labels[truth[at]],
                predicted: run.labels[predicted[at]],
                cells: run.shown.map((column) => (0,packed_text/* textAt */.$6)(column.text, column.rows ? column.rows[row] : row).slice(0, 1000)),
            };
        }),
    };
}

// EXTERNAL MODULE: ./src/compare/match.ts
var compare_match = __nccwpck_require__(3754);
// EXTERNAL MODULE: ./src/run.ts
var src_run = __nccwpck_require__(9786);
;// CONCATENATED MODULE: ./src/compare/slices.ts


/** The metric in each slice, on the rows compared: those that fell most first, then the lowest. */
function slicesOf(run, contest, metric) {
    const code = run.positive ?? src_run/* NO_ANSWER */.Dn;
    const slices = [];
    for (const column of run.slices) {
        for (const { slice, own, versus } of (0,compare_contest/* sliceScopes */.C)(run, contest, column)) {
            const candidate = versus?.candidate ?? own;
            slices.push({
                column: column.name,
                value: slice.value,
                rows: candidate.tally.rows,
                support: (0,compare_contest/* supportFor */.l3)(candidate, metric.covers, code),
                candidate: metric.value(candidate.tally, code),
                baseline: versus && metric.value(versus.baseline.tally, code),
            });
        }
    }
    const delta = ({ baseline, candidate }) => candidate - (baseline ?? candidate);
    return slices.filter(({ rows }) => rows > 0).sort((a, b) => delta(a) - delta(b) || a.candidate - b.candidate);
}

// EXTERNAL MODULE: ./src/gate/targets.ts + 2 modules
var targets = __nccwpck_require__(2485);
// EXTERNAL MODULE: ./src/gate/verdict.ts + 3 modules
var verdict = __nccwpck_require__(6432);
// EXTERNAL MODULE: ./src/metrics/cells.ts
var cells = __nccwpck_require__(1924);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __nccwpck_require__(6511);
// EXTERNAL MODULE: ./src/metrics/reported.ts
var reported = __nccwpck_require__(3138);
// EXTERNAL MODULE: ./src/metrics/scores.ts
var scores = __nccwpck_require__(3850);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var metrics_tally = __nccwpck_require__(3907);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
;// CONCATENATED MODULE: ./src/metrics/trivial.ts




function summarise(name, tally, metric, positive) {
    return {
        name,
        value: metric.value(tally, positive ?? src_run/* NO_ANSWER */.Dn),
        accuracy: (0,definitions/* countMetricNamed */.rL)('accuracy').value(tally, src_run/* NO_ANSWER */.Dn),
        positive: positive === null ? null : (0,definitions/* ratesOf */.j1)((0,metrics_tally/* outcomesOf */.RK)(tally, positive)),
    };
}
/** What models that ignore their input would score on this truth. The random one gets its expected counts. */
function trivialModels(tally, labels, metric, positive) {
    const { rows, support } = tally;
    const guessing = (name, share) => {
        const predicted = support.map((_, code) => rows * share(code));
        const hits = support.map((size, code) => size * share(code));
        return summarise(name, { rows, support, predicted, hits }, metric, positive);
    };
    const majority = support.indexOf(Math.max(...support));
    return [
        ...[...new Set([majority, positive ?? majority])].map((answer) => guessing(`always answering ${(0,prose/* quote */.hD)(labels[answer])}`, (code) => Number(code === answer))),
        guessing('guessing at the class rates', (code) => support[code] / rows),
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
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, after] = [baseline?.ranking, candidate.ranking];
    if (!before || !after || !f1Fell(result))
        return null;
    return {
        after,
        figures: `average precision ${(0,wording/* rate */.TS)(after.averagePrecision)}, was ${(0,wording/* rate */.TS)(before.averagePrecision)}`,
        isWorse: after.averagePrecision <= before.averagePrecision - NOTICEABLE,
        canRecover: after.bestF1 >= positivePair(result).before.f1,
    };
}
function neverPredicts({ candidate: { positive } }) {
    return positive !== null && positive.tp + positive.fp === 0;
}
const FINDINGS = {
    'never-predicts': (result) => neverPredicts(result) &&
        `The model never predicts ${(0,prose/* quote */.hD)(result.positiveClass)}. Its F1 is 0 by definition, which is no fault of this tool.`,
    'no-better-than-trivial': (result) => {
        // Recall and specificity are perfect for a constant answer, so beating one shows nothing; F1 is asked instead.
        const byF1 = /^(recall|specificity)$/.test(result.metric);
        const scoreOf = (model) => byF1 ? model.positive.f1 : model.value;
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
        if (!ranked || ranked.isWorse || !ranked.canRecover)
            return false;
        const { bestThreshold, bestF1 } = ranked.after;
        return (`The ranking is as good as before (${ranked.figures}); only the cut-off moved. ` +
            `A threshold of ${Number(bestThreshold.toPrecision(4))}, tuned on this test set, would give F1 ${(0,wording/* rate */.TS)(bestF1)}.`);
    },
    'ranking-worse': (result) => {
        const ranked = rankingsBehindDrop(result);
        const remedy = ranked?.canRecover ? '' : ', so no threshold would undo this';
        return ranked?.isWorse === true && `The ranking itself got worse (${ranked.figures})${remedy}.`;
    },
    'positive-is-majority': ({ candidate: { positive, rows }, positiveClass }) => {
        const share = positive ? (positive.tp + positive.fn) / rows : 0;
        return (share > 0.5 &&
            `${(0,prose/* quote */.hD)(positiveClass)} is the majority (${(0,prose/* percent */.KN)(share)} of rows), so its F1 is easy to keep high. Consider gating the rarer class.`);
    },
    'few-positives': (result) => {
        const pair = positivePair(result);
        if (!pair || result.comparison.delta === 0)
            return false;
        const { tp, fn, f1 } = pair.after;
        const moved = (rows) => Math.abs((0,definitions/* ratesOf */.j1)({ ...pair.after, tp: tp + rows, fn: fn - rows }).f1 - f1);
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
        return (falls.length > 1 &&
            swing >= -comparison.delta &&
            `Recent runs on the default branch moved up and down by ${(0,wording/* rate */.TS)(swing)}, as much as this drop. If training is noisy, set \`tolerance: ${Math.ceil(swing * 1000 - 1e-9) / 1000}\`.`);
    },
};
function findingsIn(result) {
    return Object.entries(FINDINGS).flatMap(([id, find]) => {
        const text = find(result);
        return text === false ? [] : [{ id, text }];
    });
}

;// CONCATENATED MODULE: ./src/assess.ts
// A run and its baseline → the result. Pure: count, compare, judge.














function scoresFor(cells, labels, positive, ranking, { rowDetails }) {
    const shown = rowDetails === false ? (0,metrics_tally/* maskRareAnswers */.iW)(labels, (0,metrics_tally/* tallyOf */.sv)(cells, labels.length)) : labels;
    const withoutCode = ranking && Object.fromEntries(Object.entries(ranking).filter(([key]) => key !== 'positive'));
    return (0,scores/* scoresOf */.x)(cells, shown, positive, withoutCode);
}
function baselineScores({ baseline, alignment }, { run, settings }) {
    const own = run.positive === null ? -1 : alignment.fromBaseline.indexOf(run.positive);
    if (baseline.kind === 'report')
        return (0,reported/* reportedScores */.H)(baseline, baseline.classes[own]);
    // The candidate's spellings, so that a report can set the two side by side.
    const labels = alignment.fromBaseline.map((code) => alignment.labels[code]);
    return scoresFor(baseline.cells, labels, own < 0 ? null : own, baseline.ranking?.positive === own ? baseline.ranking : null, settings);
}
function comparisonOf({ match, overall, alignment, rankings }, drop, { run, settings }) {
    const { baseline, candidate, delta } = drop;
    const common = {
        rows: overall.candidate.tally.rows,
        metric: settings.metric,
        baseline,
        candidate,
        delta,
        interval: drop.interval(),
        level: settings.confidence ?? targets/* DISPLAY_LEVEL */.Y,
    };
    if ('reason' in match) {
        const unknown = { fixed: null, broken: null, added: null, removed: null, relabelled: null, shared: null };
        return { basis: 'unpaired', ...common, ...unknown, unpairedBecause: match.reason };
    }
    const { added, removed, relabelled } = match;
    const onSharedRows = (side) => scoresFor((0,cells/* countAnswers */.X)(match[side], alignment.labels.length), alignment.labels, run.positive, rankings?.[side] ?? null, settings);
    const shared = (0,compare_match/* isEdited */.s5)(match) ? { baseline: onSharedRows('baseline'), candidate: onSharedRows('candidate') } : null;
    return {
        basis: shared ? 'shared-rows' : 'same-rows',
        ...common,
        ...countFlips(match),
        added,
        removed,
        relabelled,
        shared,
        unpairedBecause: null,
    };
}
function assess(run, totals, { baseline, origin, notes, history = [] }, settings) {
    const contest = baseline && (0,compare_contest/* contestOf */.U8)(run, totals, baseline, settings.caseSensitive);
    const evidence = { run, totals, contest, settings };
    const { status, gates, drop } = (0,verdict/* judge */.S4)(evidence);
    const metric = (0,definitions/* countMetricNamed */.rL)(settings.metric);
    const tally = (0,metrics_tally/* tallyOf */.sv)(totals.cells, run.labels.length);
    const rowDetails = settings.rowDetails !== false;
    const result = {
        schema: 1,
        status,
        name: settings.name,
        positiveClass: run.positive === null ? null : run.labels[run.positive],
        metric: metric.name,
        value: metric.value(tally, run.positive ?? src_run/* NO_ANSWER */.Dn),
        tolerance: settings.tolerance,
        candidate: scoresFor(totals.cells, run.labels, run.positive, totals.ranking, settings),
        baseline: contest && baselineScores(contest, evidence),
        comparison: contest && drop && comparisonOf(contest, drop, evidence),
        gates,
        slices: slicesOf(run, contest, metric).filter(({ rows }) => rowDetails || rows >= src_run/* ENOUGH_ROWS */.hf),
        brokenRows: rowDetails && contest && 'rows' in contest.match ? listBrokenRows(run, contest.match) : null,
        trivial: trivialModels(tally, run.labels, metric, run.positive),
        findings: [],
        history,
        origin,
        acceptance: null,
        source: run.source,
        notes: [...run.notes, ...notes],
    };
    return { ...result, findings: findingsIn(result) };
}


/***/ }),

/***/ 5581:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _cli_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5875);

// A reader that stops early, such as `head`, must not change the exit code.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        throw error;
});
process.exitCode = await (0,_cli_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .runCli */ .a)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 5875:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/evaluate.ts + 4 modules
var evaluate = __nccwpck_require__(5771);
// EXTERNAL MODULE: ./src/prose.ts
var src_prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/report/class-tables.ts
var class_tables = __nccwpck_require__(2338);
// EXTERNAL MODULE: ./src/report/document.ts
var report_document = __nccwpck_require__(8101);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __nccwpck_require__(5594);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __nccwpck_require__(3844);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __nccwpck_require__(6511);
;// CONCATENATED MODULE: ./src/report/first-screen.ts
// The first screen of a report: the answer, and the reason.





const LISTED_GATES = 10;
const LISTED_SLICES = 5;
function decimalsOf({ baseline, delta }, tolerance) {
    return (0,src_prose/* decimalsToTell */.BN)([baseline, baseline + delta], [0, delta], [-delta, tolerance]);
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
function failureOf(gate, result) {
    if (gate.kind === 'main')
        return result.comparison ? movement(result) : `${(0,wording/* subjectOf */.et)(result)} cannot be compared with the baseline`;
    if (gate.kind === 'test-set')
        return 'The test set changed in a way that could hide a drop';
    return gate.kind === 'non-answers'
        ? 'More predictions are missing or unknown'
        : `The rule ${(0,src_prose/* quote */.hD)(gate.rule)} failed`;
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
    return titled('good', `${movement(result)}${comparison && comparison.delta < 0 ? ', within the tolerance' : ''}`);
}
function sizeOfChange(comparison, tolerance) {
    const { delta, interval, level } = comparison;
    const size = `That is ${Math.abs(delta).toFixed(decimalsOf(comparison, tolerance))} ${delta < 0 ? 'lower' : 'higher'}`;
    const limit = delta < 0 ? ` The limit is ${tolerance}.` : '';
    if (!interval)
        return `${size}.${limit}`;
    const decimals = Math.min((0,src_prose/* decimalsToTell */.BN)([0, delta], interval), decimalsOf(comparison, tolerance));
    const [low, high] = interval.map((end) => `${end > 0 ? '+' : ''}${end.toFixed(decimals)}`.replace('-', '−'));
    const luck = interval[0] <= 0 && interval[1] >= 0 ? 'which could be' : 'too much to be';
    return `${size} (${(0,src_prose/* percent */.KN)(level)} interval of the change: ${low} to ${high}), ${luck} luck of the test set.${limit}`;
}
function errorsOnPositive(result) {
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const [before, now] = [baseline?.positive, candidate.positive];
    if (!now)
        return null;
    const counts = before ?? {};
    const was = (count) => (counts[count] === undefined ? '' : ` (was ${(0,src_prose/* whole */.WQ)(counts[count])})`);
    const rows = (0,src_prose/* counted */.hS)(now.tp + now.fn, `${(0,src_prose/* quote */.hD)(result.positiveClass)} row`);
    return `The model ${before ? 'now ' : ''}misses ${(0,src_prose/* whole */.WQ)(now.fn)} of ${rows}${was('fn')} and raises ${(0,src_prose/* counted */.hS)(now.fp, 'false alarm')}${was('fp')}.`;
}
function flips({ broken, fixed }) {
    return (broken !== null &&
        broken + fixed > 0 &&
        `In all, ${(0,src_prose/* counted */.hS)(broken, 'row')} broke and ${(0,src_prose/* whole */.WQ)(fixed)} ${fixed === 1 ? 'was' : 'were'} fixed.`);
}
function basisNote({ comparison, candidate, ...result }) {
    if (comparison?.unpairedBecause)
        return `Each side is scored on its own rows, because ${comparison.unpairedBecause}`;
    if (comparison?.basis !== 'shared-rows')
        return null;
    const edits = ['added', 'removed', 'relabelled']
        .filter((edit) => comparison[edit])
        .map((edit) => `${(0,src_prose/* whole */.WQ)(comparison[edit])} ${edit}`);
    const onAll = comparison.added
        ? ` On all ${(0,src_prose/* whole */.WQ)(candidate.rows)} rows, ${(0,wording/* subjectOf */.et)(result)} is ${(0,wording/* rate */.TS)(result.value)}.`
        : '';
    return `The test set changed (${(0,src_prose/* listOf */.c3)(edits)}), so both models are scored on the ${(0,src_prose/* whole */.WQ)(comparison.rows)} rows they share, against today's truth.${onAll}`;
}
function keyRates(result) {
    const { comparison, positiveClass } = result;
    const { baseline, candidate } = (0,wording/* comparedScores */.rK)(result);
    const gated = (0,definitions/* metricNamed */.SB)(result.metric).title;
    const others = [
        ['F1', baseline?.positive?.f1, candidate.positive?.f1],
        ['Precision', baseline?.positive?.precision, candidate.positive?.precision],
        ['Recall', baseline?.positive?.recall, candidate.positive?.recall],
        ['Balanced accuracy', baseline?.balancedAccuracy, candidate.positive ? undefined : candidate.balancedAccuracy],
        ['Accuracy', baseline?.accuracy, candidate.accuracy],
    ];
    const shown = others.filter(([title, , now]) => title !== gated && now !== undefined);
    const corner = positiveClass === null ? 'All classes' : (0,src_prose/* quote */.hD)(positiveClass);
    if (!comparison) {
        const rows = [[gated, (0,wording/* rate */.TS)(result.value)], ...shown.map(([title, , now]) => [title, (0,wording/* rate */.TS)(now)])];
        return { kind: 'table', head: [corner, 'This run'], rows, leftColumns: 1, keyRow: 0 };
    }
    const decimals = decimalsOf(comparison, result.tolerance);
    const rows = [
        [
            gated,
            comparison.baseline.toFixed(decimals),
            comparison.candidate.toFixed(decimals),
            (0,wording/* arrow */.UE)(comparison.delta, decimals),
        ],
        ...shown.map(([title, before, now]) => typeof before === 'number'
            ? [title, (0,wording/* rate */.TS)(before), (0,wording/* rate */.TS)(now), (0,wording/* arrow */.UE)(now - before)]
            : [title, '', (0,wording/* rate */.TS)(now), '']),
    ];
    return { kind: 'table', head: [corner, 'Baseline', 'This run', 'Change'], rows, leftColumns: 1, keyRow: 0 };
}
function reasonBlocks(result) {
    const { comparison, gates } = result;
    // The headline and the paragraph below it already tell a plain failure of the main gate.
    const isTold = ({ kind, message }) => kind === 'main' && comparison !== null && !message.includes('`confidence` excuses');
    const telling = gates.filter((gate) => (!gate.passed || gate.inconclusive) && !isTold(gate));
    const leadsWithMain = gates.find(({ passed }) => !passed)?.kind === 'main' || telling.length === 0;
    const gateList = (0,report_document/* bullets */.e5)(telling.slice(0, LISTED_GATES).map(({ message }) => message));
    const worstSlices = telling.some(({ rule }) => /\sby\s/i.test(rule)) ? (0,sections/* sliceBlocks */.RJ)(result, LISTED_SLICES) : [];
    const change = (0,report_document/* paragraph */.FY)(!leadsWithMain && `Overall, ${movement(result)}.`, comparison && comparison.delta !== 0 && sizeOfChange(comparison, result.tolerance), errorsOnPositive(result) ?? (comparison && flips(comparison)));
    return [
        ...(leadsWithMain ? [...change, ...gateList] : [...gateList, ...worstSlices, ...change]),
        ...(0,report_document/* paragraph */.FY)(basisNote(result)),
        keyRates(result),
    ];
}
function accuracyCaveat({ trivial: [majority], candidate, findings }) {
    const isImbalanced = majority !== undefined && majority.accuracy >= 0.8 && candidate.classes.length > 1;
    const isSaid = findings.some(({ id }) => id === 'positive-is-majority');
    return isImbalanced && !isSaid ? [`Accuracy flatters here: ${majority.name} scores ${(0,wording/* rate */.TS)(majority.accuracy)}.`] : [];
}
function footerOf({ origin, comparison, candidate, acceptance }) {
    const rows = (0,src_prose/* counted */.hS)(comparison?.rows ?? candidate.rows, 'row');
    const basis = comparison
        ? { 'same-rows': `same ${rows}`, 'shared-rows': `${rows} shared`, unpaired: `${rows}, unpaired` }[comparison.basis]
        : rows;
    return [origin, basis, ...(acceptance === null ? [] : [acceptance])];
}

;// CONCATENATED MODULE: ./src/report/compose.ts
// A result → a document. What explains the verdict is in the open, and the rest is folded.






/** These mean that the gate protects nothing, so even a pass shows them. */
const ALARMS = new Set(['never-predicts', 'no-better-than-trivial']);
const WORST_CLASSES = 5;
function nothingChanged({ status, comparison }) {
    return (status === 'pass' &&
        comparison?.basis === 'same-rows' &&
        comparison.delta === 0 &&
        comparison.broken === 0 &&
        comparison.fixed === 0);
}
/** `roomy` is for a page of its own, which lists more and folds less than a comment. */
function documentOf(result, roomy = false) {
    const frame = { ...headlineOf(result), footer: footerOf(result) };
    const isGood = frame.tone === 'good';
    const isOpen = ({ id }) => !isGood || ALARMS.has(id);
    const open = result.findings.filter(isOpen).map(({ text }) => text);
    const folded = result.findings.filter((finding) => !isOpen(finding)).map(({ text }) => text);
    const details = (0,sections/* detailSections */.O8)(result, roomy);
    const report = [...(0,class_tables/* classReport */.lu)(result), ...(0,report_document/* bullets */.e5)(folded)];
    if (isGood) {
        const reason = nothingChanged(result) && !roomy ? [] : reasonBlocks(result);
        const rest = roomy ? [...report, ...details] : (0,report_document/* section */.uW)('Classification report', 10, [...report, ...details]);
        return { ...frame, blocks: [...reason, ...(0,report_document/* bullets */.e5)(open), ...rest] };
    }
    const reason = [...reasonBlocks(result), ...(0,report_document/* bullets */.e5)([...open, ...accuracyCaveat(result)])];
    const classCount = (0,wording/* comparedScores */.rK)(result).candidate.classes.length;
    const allClasses = classCount > class_tables/* FEW_CLASSES */.MO ? (0,report_document/* section */.uW)(`Classification report (${(0,src_prose/* whole */.WQ)(classCount)} classes)`, 1, report) : [];
    return {
        ...frame,
        blocks: [
            ...reason,
            ...(0,class_tables/* classReport */.lu)(result, classCount > class_tables/* FEW_CLASSES */.MO ? WORST_CLASSES : class_tables/* FEW_CLASSES */.MO),
            ...allClasses,
            ...details,
        ],
    };
}
function failureDocument({ name, message }) {
    return {
        tone: 'bad',
        headline: underName(name, 'The check ended in an error, so there is no verdict'),
        blocks: paragraph(message.slice(0, 5000)),
        footer: [],
    };
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
;// CONCATENATED MODULE: ./src/report/markdown.ts


const COMMENT_LIMIT = 65_536;
const ICONS = { good: '✅', bad: '❌', unsure: '⚠️', neutral: 'ℹ️' };
/** GitHub finds mentions, references, links, emoji and math after unescaping, so only a code span stops them. */
const LIVE_WORD = /[@#$`]|:\S|www\.|GH-\d/i;
/** Safe for any string: prose from a fork's report is no more trusted than a label is. */
function inline(prose) {
    const pieces = (0,src_prose/* spansOf */.Ly)(prose).flatMap((span) => span.code
        ? [span]
        : span.text
            .split(/(\s+)/)
            .filter(Boolean)
            .map((text) => ({ text, code: LIVE_WORD.test(text) })));
    return pieces
        .map(({ text, code }, at) => code ? `${pieces[at - 1]?.code ? ' ' : ''}${(0,src_prose/* codeSpan */.SS)(text)}` : text.replace(/[\\*_[\]<>&~]/g, '\\$&'))
        .join('')
        .trim();
}
/** A pipe parts cells even inside a code span. */
function tableCell(prose) {
    return inline(prose).replaceAll('|', '\\|');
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
    const high = Math.min(1, Math.ceil(Math.max(...values) * 20 + 0.2) / 20);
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
function blocksOf(blocks, dropped) {
    return blocks.flatMap((block) => {
        switch (block.kind) {
            case 'text':
                return inline(block.text);
            case 'list':
                return block.items.map((item) => `- ${inline(item)}`).join('\n');
            case 'table':
                return table(block);
            case 'chart':
                return chart(block);
            case 'section':
                return dropped.has(block)
                    ? []
                    : [
                        `<details><summary>${(0,report_escape/* escapeHtml */.Z)(block.title)}</summary>`,
                        ...blocksOf(block.blocks, dropped),
                        '</details>',
                    ];
        }
    });
}
function sectionsIn(blocks) {
    return blocks.flatMap((block) => (block.kind === 'section' ? [block, ...sectionsIn(block.blocks)] : []));
}
function toMarkdown({ tone, headline, blocks, footer }, { limit = Infinity, runUrl } = {}) {
    const spare = sectionsIn(blocks).sort((a, b) => b.worth - a.worth);
    const dropped = new Set();
    for (let body = blocks;;) {
        const cut = dropped.size > 0 || body !== blocks ? ['shortened to fit; `report-dir` has the whole report'] : [];
        const small = [...[...footer, ...cut].map(inline), ...(runUrl === undefined ? [] : [`[run](${runUrl})`])];
        const parts = [
            `### ${ICONS[tone]} ${inline(headline)}`,
            ...blocksOf(body, dropped),
            ...(small.length > 0 ? [`<sub>${small.join(' · ')}</sub>`] : []),
        ];
        const text = `${parts.join('\n\n')}\n`;
        if (text.length <= limit || body.length === 0)
            return text;
        const next = spare.pop();
        if (next)
            dropped.add(next);
        else
            body = body.slice(0, -1);
    }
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
    const words = (0,src_prose/* spansOf */.Ly)(prose)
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
    const cells = [head, ...rows.slice(0, most)].map((row) => row.map(src_prose/* bare */.$B));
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
            case 'text':
                return wrap(block.text, paint, width);
            case 'list':
                return block.items.map((item) => `- ${wrap(item, paint, width, '  ')}`).join('\n');
            case 'table':
                return text_table(block, paint, most);
            case 'chart':
                return [];
            case 'section':
                return block.worth < WORTH_A_TERMINAL
                    ? []
                    : `${paint.bold(block.title)}\n${text_blocksOf(block.blocks, paint, width, LISTED_ROWS).join('\n\n')}`;
        }
    });
}
function toText({ tone, headline, blocks, footer }, { colour, width } = { colour: false, width: 120 }) {
    const paint = picocolors_default().createColors(colour);
    const [mark, hue] = MARKS[tone];
    const title = paint.bold(paint[hue](`${mark} ${colour ? (0,src_prose/* bare */.$B)(headline) : wrap(headline, paint, Infinity)}`));
    const small = footer.length > 0 ? [paint.dim((0,src_prose/* bare */.$B)(footer.join(' · ')))] : [];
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
        return (await Promise.all(/* import() */[__nccwpck_require__.e(850), __nccwpck_require__.e(750)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2750))).toHtml(document, result);
    return format === 'markdown' ? toMarkdown(document) : toText(document, terminal);
}
async function renderResult(result, format, terminal) {
    return format === 'json'
        ? toJson(result)
        : renderDocument(documentOf(result, format === 'html'), format, result, terminal);
}

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
// EXTERNAL MODULE: ./src/settings/values.ts
var values = __nccwpck_require__(535);
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
// EXTERNAL MODULE: ./src/settings/table.ts + 1 modules
var settings_table = __nccwpck_require__(836);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





const KEYS = new Map(Object.keys(settings_table/* SETTINGS */.yy).map((key) => [(0,settings_table/* flagName */.GI)(key), key]));
const OPTIONS = {
    ...Object.fromEntries(Object.entries(settings_table/* SETTINGS */.yy).map(([key, { kind }]) => [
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
    const { tokens, positionals } = (0,external_node_util_namespaceObject.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    const [command, ...predictions] = positionals;
    const parsed = { command, settings: { predictions }, own: {} };
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        if (!Object.hasOwn(OPTIONS, token.name))
            throw new errors/* UserError */.yo(`${(0,src_prose/* quote */.hD)(token.rawName)} is no option. See \`f1-gate --help\`.`);
        const value = token.value ?? (OPTIONS[token.name].type === 'boolean' ? 'true' : '');
        // An empty value is usually a shell variable that was not set, and `--baseline ""` must not pass as no baseline.
        if (value.trim() === '' || (value.startsWith('--') && !token.inlineValue))
            throw new errors/* UserError */.yo(`${(0,src_prose/* quote */.hD)(token.rawName)} needs a value.`);
        const key = KEYS.get(token.name);
        if (key === undefined)
            parsed.own[token.name] = value;
        else
            (parsed.settings[key] ??= []).push(value);
    }
    return parsed;
}

;// CONCATENATED MODULE: ./src/cli/help.ts


const USAGE = `f1-gate fails when a classifier's F1 on the positive class drops.

Usage
  f1-gate check PREDICTIONS... --positive-class CLASS [--baseline FILE]
      Score the predictions and compare them. Exit 0 on a pass, 1 on a fail, 2 on an error.
  f1-gate record PREDICTIONS... --out FILE
      Write a snapshot to use as a later baseline. Only scores need a positive class.
  f1-gate compare A B C... --positive-class CLASS
      Set several models on one test set side by side.

PREDICTIONS are files, globs or folders of CSV, TSV, JSON, JSON Lines or Parquet, with
columns such as y_true and y_pred, and ideally id and score.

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
    const options = Object.entries(settings_table/* SETTINGS */.yy).filter(([key]) => key !== 'predictions');
    return `${[USAGE, ...options.map(describe), '  --help, --version'].join('\n')}\n`;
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
            stderr.write(CLEAR_LINE + `Read ${(0,src_prose/* counted */.hS)(rows, 'row')} of ${(0,src_prose/* visible */.RK)(file)}`.slice(0, (stderr.columns || 80) - 1));
        });
    }
    finally {
        if (state.shown)
            stderr.write(CLEAR_LINE);
    }
}

;// CONCATENATED MODULE: ./src/cli/commands.ts











const EXIT = { pass: 0, fail: 1, error: 2 };
function save(file, content) {
    try {
        (0,external_node_fs_.writeFileSync)(file, content);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`\`--out\` ${(0,src_prose/* quote */.hD)(file)} cannot be written: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
function print(report, { file }) {
    if (file === undefined)
        process.stdout.write((0,src_prose/* logSafe */.sN)(report));
    else
        save(file, report);
}
function warn(message) {
    process.stderr.write(`${(0,src_prose/* logSafe */.sN)(`f1-gate: ${message}`)}\n`);
}
const COMMANDS = {
    async check(settings, output) {
        const result = await withProgress((onProgress) => (0,evaluate/* evaluateLocally */.CB)(settings, onProgress));
        print(await renderResult(result, output.format, output.terminal), output);
        if (result.status === 'no-baseline')
            warn('warning: there is no baseline, so nothing was compared.');
        return result.status === 'fail' ? EXIT.fail : EXIT.pass;
    },
    async record(settings, { file }) {
        if (file === undefined)
            throw new errors/* UserError */.yo('`record` needs `--out FILE`, such as `--out baseline.snapshot`.');
        const { recordLocally } = await __nccwpck_require__.e(/* import() */ 846).then(__nccwpck_require__.bind(__nccwpck_require__, 4846));
        const { bytes, notes } = await withProgress((onProgress) => recordLocally(settings, onProgress));
        save(file, bytes);
        notes.forEach(warn);
        return EXIT.pass;
    },
    async compare(settings, output) {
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
        throw new errors/* UserError */.yo(`\`--format\` is ${(0,src_prose/* quote */.hD)(name)}. It must be ${formats.expected}.`);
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
        const { command = '', settings: given, own } = parseArguments(args);
        if (own.help || own.version || command === 'help') {
            process.stdout.write(own.version ? version() : helpText());
            return EXIT.pass;
        }
        if (!Object.hasOwn(COMMANDS, command))
            throw new errors/* UserError */.yo('Start with a command: `check`, `record` or `compare`. See `f1-gate --help`.');
        const settings = (0,parse/* parseSettings */.P$)(given);
        rowDetails = settings.rowDetails !== false;
        return await COMMANDS[command](settings, outputOf(own.format, own.out));
    }
    catch (error) {
        warn((0,errors/* explainError */.UW)(error, rowDetails));
        return EXIT.error;
    }
}


/***/ }),

/***/ 1839:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Vz: () => (/* binding */ changeBetween),
/* harmony export */   YT: () => (/* binding */ measureOfFloat),
/* harmony export */   Yw: () => (/* binding */ isBelow)
/* harmony export */ });
/* harmony import */ var _metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3891);

/** For values that were never ratios of counts. */
function measureOfFloat(value, slack = 1e-12) {
    return { value, exact: (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(value), slack };
}
function isBelow({ exact, slack }, floor) {
    return (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .exceeds */ .Or)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .minus */ .Rd)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(floor), exact), (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(slack));
}
function changeBetween(baseline, candidate) {
    const slack = (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(baseline.slack + candidate.slack);
    const beyondSlack = (from, to) => (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .minus */ .Rd)((0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .minus */ .Rd)(from.exact, to.exact), slack);
    const drop = beyondSlack(baseline, candidate);
    const moved = drop[0] > 0n || beyondSlack(candidate, baseline)[0] > 0n;
    return {
        baseline: baseline.value,
        candidate: candidate.value,
        delta: moved ? candidate.value - baseline.value : 0,
        dropsMoreThan: (limit) => (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .exceeds */ .Or)(drop, (0,_metrics_fraction_js__WEBPACK_IMPORTED_MODULE_0__/* .decimal */ ._)(limit)),
    };
}


/***/ }),

/***/ 3663:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ sliceScopes),
/* harmony export */   Jh: () => (/* binding */ sideOf),
/* harmony export */   U8: () => (/* binding */ contestOf),
/* harmony export */   l3: () => (/* binding */ supportFor)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8446);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2325);
/* harmony import */ var _metrics_ranking_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3355);
/* harmony import */ var _metrics_reported_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3138);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3907);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1839);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3754);
// The candidate against the baseline, over all rows or one slice, whatever kind of baseline it is.







function sideOf(answers, labelCount) {
    const tally = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyOf */ .sv)(answers, labelCount);
    const measure = (metric, code) => ({
        value: metric.value(tally, code),
        exact: metric.exact(tally, code),
        slack: 0,
    });
    return { tally, support: tally.support, measure };
}
function reportedSide(report, { labels, fromBaseline }) {
    const byCode = new Map(report.classes.map((item, at) => [fromBaseline[at], item]));
    return {
        tally: null,
        support: Float64Array.from(labels.keys(), (code) => byCode.get(code)?.support ?? 0),
        measure: (metric, code) => {
            const value = (0,_metrics_reported_js__WEBPACK_IMPORTED_MODULE_1__/* .reportedValue */ .F)(report, metric, byCode.get(code));
            return value === null ? null : (0,_change_js__WEBPACK_IMPORTED_MODULE_4__/* .measureOfFloat */ .YT)(value, report.slack);
        },
    };
}
/** `counted` stands for the same rows as `answers`, and may be quicker to add up. */
function versusOf(answers, paired, { labels }, counted = answers) {
    const labelCount = labels.length;
    return {
        baseline: sideOf(counted.baseline, labelCount),
        candidate: sideOf(counted.candidate, labelCount),
        sides: { baseline: answers.baseline, candidate: answers.candidate, paired, labelCount },
    };
}
function underSharedCodes({ truth, predicted, weights }, { fromBaseline }) {
    return { truth: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .recode */ .TJ)(truth, fromBaseline), predicted: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .recode */ .TJ)(predicted, fromBaseline), weights };
}
/** A snapshot holds ranking totals for its own rows, so added rows are left out of the candidate's too. */
function rankingsOf(run, totals, snapshot, alignment, match) {
    const baseline = snapshot.ranking;
    if (!baseline || !totals.ranking || alignment.fromBaseline[baseline.positive] !== run.positive)
        return null;
    const onlyAdded = 'rows' in match && match.rows && match.removed === 0;
    const candidate = onlyAdded
        ? (0,_metrics_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .T)((0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(run.scores, match.rows), match.candidate.truth, run.positive)
        : totals.ranking;
    return candidate && { baseline, candidate };
}
function contestOf(run, totals, baseline, caseSensitive) {
    if (baseline.kind === 'report') {
        const alignment = (0,_match_js__WEBPACK_IMPORTED_MODULE_2__/* .alignLabels */ .v3)(run, baseline.classes.map(({ label }) => label), caseSensitive);
        const overall = {
            baseline: reportedSide(baseline, alignment),
            candidate: sideOf(totals.cells, alignment.labels.length),
            sides: null,
        };
        const match = {
            reason: 'a classification report has no rows to pair. Use predictions or a snapshot as the baseline to see which rows changed.',
        };
        return { baseline, alignment, match, overall, rankings: null };
    }
    const alignment = (0,_match_js__WEBPACK_IMPORTED_MODULE_2__/* .alignLabels */ .v3)(run, baseline.labels, caseSensitive);
    const match = (0,_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchRows */ .lj)(run, baseline, alignment);
    const own = { baseline: underSharedCodes(baseline.cells, alignment), candidate: totals.cells };
    const overall = 'rows' in match ? versusOf(match, true, alignment, (0,_match_js__WEBPACK_IMPORTED_MODULE_2__/* .isEdited */ .s5)(match) ? match : own) : versusOf(own, false, alignment);
    return { baseline, alignment, match, overall, rankings: rankingsOf(run, totals, baseline, alignment, match) };
}
/** Paired rows take their slice from the candidate. Unpaired sides each bring their own. */
function slicer(contest, column) {
    if (!contest || contest.baseline.kind === 'report')
        return () => null;
    const { match, alignment } = contest;
    if ('rows' in match) {
        const groups = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsByCode */ .Mb)((0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .gather */ .kg)(column.codes, match.rows), column.values.length);
        return (code) => {
            const rows = groups[code];
            return rows.length === 0
                ? null
                : versusOf({ baseline: (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .pickAnswers */ .Ts)(match.baseline, rows), candidate: (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .pickAnswers */ .Ts)(match.candidate, rows) }, true, alignment);
        };
    }
    const stored = contest.baseline.slices.get((0,_ids_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(column.name));
    return (code, own) => {
        const cells = stored?.get((0,_ids_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(column.values[code]));
        return cells ? versusOf({ baseline: underSharedCodes(cells, alignment), candidate: own }, false, alignment) : null;
    };
}
/** One at a time, because a thousand slices of ten thousand classes would not fit in memory together. */
function* sliceScopes(run, contest, column) {
    const versusIn = slicer(contest, column);
    for (const [code, rows] of (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsByCode */ .Mb)(column.codes, column.values.length).entries()) {
        const own = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .pickAnswers */ .Ts)(run.answers, rows);
        yield {
            slice: { column: column.name, value: column.values[code], rows },
            own: sideOf(own, run.labels.length),
            versus: versusIn(code, own),
        };
    }
}
/** The rows that a metric is about: those of its class, or all. */
function supportFor({ support }, covers, code) {
    return covers === 'all' ? support.reduce((sum, rows) => sum + rows, 0) : (support[code] ?? 0);
}


/***/ }),

/***/ 3754:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   lj: () => (/* binding */ matchRows),
/* harmony export */   s5: () => (/* binding */ isEdited),
/* harmony export */   v3: () => (/* binding */ alignLabels)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8446);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2325);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4584);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3907);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1544);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9786);
/* harmony import */ var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4330);
// Which rows of the baseline are which rows of the candidate.








/** Four fifths of the baseline's rows, and of its positives, must be unchanged for the rest to count as edits. */
const isMostOf = (part, all) => part * 5 >= all * 4;
const ABSENT = 0xffff;
/** Whether the two test sets differ at all. */
function isEdited({ added, removed, relabelled }) {
    return added + removed + relabelled > 0;
}
function alignLabels(run, baselineLabels, caseSensitive) {
    const labels = [...run.labels];
    const find = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .labelFinder */ .$x)(run.labels, caseSensitive);
    return { labels, fromBaseline: baselineLabels.map((label) => find(label) ?? labels.push(label) - 1) };
}
/** The baseline's predictions under shared codes, if `testSet` is exactly the one it had. */
function predictionsOn(testSet, stored, { labels, fromBaseline }) {
    const toBaseline = labels.map(() => _run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn);
    for (let code = fromBaseline.length - 1; code >= 0; code--)
        toBaseline[fromBaseline[code]] = code;
    const truth = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .recode */ .TJ)(testSet.truth, toBaseline);
    const predicted = 'sealed' in stored ? stored.open({ ...testSet, truth }) : (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .areEqual */ .t7)(stored.truth, truth) ? stored.predicted : null;
    return predicted && (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .recode */ .TJ)(predicted, fromBaseline);
}
function pairLeadingRows(run, predicted) {
    const added = run.answers.truth.length - predicted.length;
    const rows = added > 0 ? (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .firstRows */ .C)(predicted.length) : null;
    const candidate = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .pickAnswers */ .Ts)(run.answers, rows);
    return { rows, candidate, baseline: { ...candidate, predicted }, added, removed: 0, relabelled: 0, rewritten: 0 };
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
function pairByDigest(run, ids, stored, size, alignment) {
    const { keys, rows } = leadingIds(ids, size);
    const byKey = predictionsOn({ keys, truth: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .kg)(run.answers.truth, rows) }, stored, alignment);
    if (!byKey)
        return null;
    const predicted = new Uint16Array(size);
    for (let key = 0; key < size; key++)
        predicted[rows[key]] = byKey[key];
    return pairLeadingRows(run, predicted);
}
/** The baseline's truth and prediction for each row of the candidate, under shared codes. */
function inCandidateOrder({ keys, rows }, baseline, fromBaseline) {
    if (baseline.rows && (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .areEqual */ .t7)(baseline.rows, rows) && (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .areEqual */ .t7)(baseline.keys, keys))
        return { truth: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .recode */ .TJ)(baseline.truth, fromBaseline), predicted: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .recode */ .TJ)(baseline.predicted, fromBaseline) };
    const stored = (0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .inKeyOrder */ .Dm)(baseline);
    const shared = Uint16Array.from(fromBaseline);
    const truth = new Uint16Array(rows.length).fill(ABSENT);
    const predicted = new Uint16Array(rows.length);
    (0,_ids_js__WEBPACK_IMPORTED_MODULE_6__/* .matchKeys */ .qL)(keys, stored.keys, (key, match) => {
        truth[rows[key]] = shared[stored.truth[match]];
        predicted[rows[key]] = shared[stored.predicted[match]];
    });
    return { truth, predicted };
}
function pairByKeys(run, ids, stored, positives, { fromBaseline }) {
    const { truth, predicted } = run.answers;
    const { truth: oldTruth, predicted: before } = inCandidateOrder(ids, stored, fromBaseline);
    let [matched, relabelled, rewritten, keptPositives] = [0, 0, 0, 0];
    for (let row = 0; row < truth.length; row++) {
        if (oldTruth[row] === ABSENT)
            continue;
        matched++;
        if (oldTruth[row] !== truth[row]) {
            relabelled++;
            if (before[row] !== predicted[row])
                rewritten++;
        }
        else if (truth[row] === run.positive)
            keptPositives++;
    }
    const size = stored.truth.length;
    if (!isMostOf(matched - relabelled, size) || !isMostOf(keptPositives, positives)) {
        const ofPositives = positives > 0 ? `, and ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .whole */ .WQ)(keptPositives)} of its ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(positives, 'positive')},` : '';
        return {
            reason: `only ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .whole */ .WQ)(matched - relabelled)} of the baseline's ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(size, 'row')}${ofPositives} are still there with the same id and truth. Give each row an id that stays with it.`,
        };
    }
    const rows = matched < truth.length ? (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsWhere */ .Hu)(truth.length, (row) => oldTruth[row] !== ABSENT) : null;
    const candidate = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .pickAnswers */ .Ts)(run.answers, rows);
    const baseline = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .pickAnswers */ .Ts)({ ...run.answers, predicted: before }, rows);
    return { rows, candidate, baseline, added: truth.length - matched, removed: size - matched, relabelled, rewritten };
}
/** Two ids with one key would pair the wrong rows and hide a removal. A second hash of the whole set shows it. */
function checkWitness({ rows, removed }, ids, expected) {
    if (removed > 0)
        return;
    const witness = (ids.witness - (rows ? (0,_ids_js__WEBPACK_IMPORTED_MODULE_6__/* .witnessOfOthers */ .uV)(ids.text, rows) : 0)) | 0;
    if (witness === expected)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('A new id has the same 64-bit hash as one that was removed, so the rows cannot be paired safely. Rename the new id.');
}
function matchRows(run, snapshot, alignment) {
    const { ids } = run;
    const { byId, byPosition } = snapshot;
    if (run.answers.weights || !byPosition)
        return { reason: 'a count table has no rows to pair. Pass the rows themselves to see which ones changed.' };
    const { rows: size, support } = (0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyOf */ .sv)(snapshot.cells, snapshot.labels.length);
    if (ids && byId && !(ids.counting && snapshot.ids.counting)) {
        const positives = support[alignment.fromBaseline.indexOf(run.positive ?? _run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn)] ?? 0;
        const match = 'sealed' in byId
            ? pairByDigest(run, ids, byId, size, alignment)
            : pairByKeys(run, ids, byId, positives, alignment);
        if (match && 'rows' in match)
            checkWitness(match, ids, snapshot.ids.witness);
        return (match ?? {
            reason: 'the test set changed, and the baseline holds no row keys to show how. Add new rows at the end only, or turn on `row-details`.',
        });
    }
    const predicted = predictionsOn({ keys: null, truth: run.answers.truth.subarray(0, size) }, byPosition, alignment);
    if (predicted)
        return pairLeadingRows(run, predicted);
    return {
        reason: 'the truths are not in the same order, and there are no ids on both sides to match rows by. Write an `id` column that stays with each row.',
    };
}


/***/ }),

/***/ 3916:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UW: () => (/* binding */ explainError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A fault in the input, the settings or the surroundings. It is shown without a stack. */
class UserError extends Error {
    name = 'UserError';
    /** The message without `evidence`, for places where single rows must not show. */
    publicMessage;
    /** A closing sentence that quotes cells of the file. */
    evidence;
    constructor(message, evidence) {
        super(evidence === undefined ? message : `${message} ${evidence}`);
        this.publicMessage = message;
        this.evidence = evidence;
    }
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** What to tell a person about anything that was thrown. */
function explainError(error, rowDetails) {
    if (error instanceof UserError)
        return rowDetails ? error.message : error.publicMessage;
    return `This is a bug in f1-gate; please report it. ${error instanceof Error ? String(error.stack) : String(error)}`;
}


/***/ }),

/***/ 5771:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  CB: () => (/* binding */ evaluateLocally),
  pU: () => (/* binding */ requestFor)
});

// UNUSED EXPORTS: evaluateRequest, localBaseline

// EXTERNAL MODULE: ./src/assess.ts + 4 modules
var assess = __nccwpck_require__(9479);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/read/files.ts
var files = __nccwpck_require__(1119);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./src/snapshot/signature.ts
var signature = __nccwpck_require__(8574);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __nccwpck_require__(6511);
// EXTERNAL MODULE: ./src/read/formats/json-syntax.ts
var json_syntax = __nccwpck_require__(6705);
// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __nccwpck_require__(5896);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/roles/truth.ts
var truth = __nccwpck_require__(6375);
;// CONCATENATED MODULE: ./src/read/report-json.ts
// A scikit-learn or Rasa classification report as a baseline.







const FLOAT_NOISE = 1e-12;
const SINGLE_PRECISION_NOISE = 1e-7;
function looksLikeReport(head) {
    return /^\s*\{[^[]*"f1-score"\s*:/.test((0,formats_text/* decoderFor */.oe)(head, false).decode(head));
}
/** Whether whole counts give exactly these rates, which shows that nobody rounded them. */
function isExact({ precision, recall, f1, support }) {
    const tp = Math.round(recall * support);
    const rates = (0,definitions/* ratesOf */.j1)({ tp, fp: tp === 0 ? 0 : Math.round(tp / precision) - tp, fn: support - tp, tn: 0 });
    return (Math.abs(rates.precision - precision) + Math.abs(rates.recall - recall) + Math.abs(rates.f1 - f1) < FLOAT_NOISE);
}
/** Half a unit of the last decimal written, taking at least two as scikit-learn prints them. */
function slackOf(classes) {
    if (classes.every(isExact))
        return FLOAT_NOISE;
    const rates = classes.flatMap(({ precision, recall, f1 }) => [precision, recall, f1]);
    const decimals = rates.reduce((most, rate) => Math.max(most, String(rate).split('.')[1]?.length ?? 0), 2);
    return Math.max(0.5 * 10 ** -decimals, SINGLE_PRECISION_NOISE);
}
function parseReport(name, bytes) {
    const advice = 'Write it with `json.dump(classification_report(y_true, y_pred, output_dict=True), file)`.';
    const report = (0,json_syntax/* tryParseJson */.Bl)((0,formats_text/* decoderFor */.oe)(bytes, false).decode(bytes));
    const entries = Object.entries((0,table/* isRecord */.u4)(report) ? report : {}).filter(([key, value]) => (0,table/* isRecord */.u4)(value) &&
        !/^(micro|macro|weighted|samples) avg$/.test(key) &&
        !(key === 'accuracy' && !Number.isInteger(value.support)));
    if (entries.length === 0)
        throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(name)} is cut off or holds no classes. ${advice}`);
    const labels = (0,truth/* spellColumn */.vM)(entries.map(([key]) => key));
    const classes = entries.map(([key, fields], at) => {
        const read = (field, most) => {
            // zero_division=np.nan writes NaN where this tool counts 0.
            const value = fields[field] === null ? 0 : fields[field];
            if (typeof value === 'number' && value >= 0 && value <= most)
                return value;
            throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(name)}: class ${(0,prose/* quote */.hD)(key)} has no valid \`${field}\`. ${advice}`);
        };
        return {
            label: labels[at],
            precision: read('precision', 1),
            recall: read('recall', 1),
            f1: read('f1-score', 1),
            support: read('support', Infinity),
        };
    });
    return { kind: 'report', classes, slack: slackOf(classes) };
}

// EXTERNAL MODULE: ./src/read/formats/source.ts
var source = __nccwpck_require__(4414);
;// CONCATENATED MODULE: ./src/read/stored-baseline.ts





/** A snapshot or a report. Undefined if the files hold predictions. */
async function readStoredBaseline({ files: [file, another] }) {
    if (!file || another)
        return undefined;
    const [head = new Uint8Array()] = (0,source/* readChunks */.zO)(file);
    const whole = () => (file.content ? Buffer.from(file.content) : (0,external_node_fs_.readFileSync)(file.path));
    if (looksLikeReport(head))
        return { baseline: parseReport(file.name, whole()), notes: [] };
    if (!(0,signature/* isSnapshot */.L)(head))
        return undefined;
    const { decodeSnapshot } = await __nccwpck_require__.e(/* import() */ 601).then(__nccwpck_require__.bind(__nccwpck_require__, 4601));
    return { baseline: decodeSnapshot(whole(), (0,prose/* quote */.hD)(file.name)), notes: [] };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/snapshot/snapshot.ts
var snapshot = __nccwpck_require__(4330);
// EXTERNAL MODULE: ./src/read/read-run.ts + 7 modules
var read_run = __nccwpck_require__(401);
;// CONCATENATED MODULE: ./src/read/tasks.ts


const TASKS = {
    async candidate(request) {
        const run = await (0,read_run/* readRun */.c)(request);
        return { run, totals: (0,snapshot/* totalsOf */.vA)(run) };
    },
    async baseline(request) {
        const run = await (0,read_run/* readRun */.c)({ ...request, isBaseline: true, settings: { ...request.settings, showColumns: [] } });
        const notes = run.notes.map((note) => `Baseline: ${note}`);
        if (run.threshold !== null) {
            const subject = request.settings.threshold === undefined ? 'it was cut' : 'both sides were cut alike,';
            notes.push(`The baseline has only scores, so ${subject} at ${run.threshold}.`);
        }
        return { baseline: (0,snapshot/* snapshotOf */.eY)(run), notes };
    },
};

;// CONCATENATED MODULE: ./src/read/threads.ts
// Large inputs are read on threads of their own: both sides at once, and all their garbage goes when they end.



/** Below this many bytes, starting a thread takes longer than it saves. */
const WORTH_A_THREAD = 5_000_000;
/** Left alone, the nursery grows to several times this and reads no faster. */
const NURSERY_MB = 24;
async function onThread(task, { onProgress, ...request }, signal) {
    const { Worker } = await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 5919, 23));
    signal.throwIfAborted();
    const worker = new Worker(external_node_path_default().join(import.meta.dirname, '..', 'worker', 'index.js'), {
        workerData: { task, request, reportsProgress: onProgress !== undefined },
        resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
        execArgv: [],
    });
    signal.addEventListener('abort', () => void worker.terminate());
    return new Promise((resolve, reject) => {
        worker.on('error', reject).on('message', (message) => {
            if ('progress' in message)
                onProgress?.(...message.progress);
            else if ('done' in message)
                resolve(message.done);
            else
                reject(new errors/* UserError */.yo(...message.refusal));
        });
    });
}
/** The same code runs either way. */
function perform(task, request, signal) {
    const size = request.input.files.reduce((sum, file) => sum + file.size, 0);
    return (size < WORTH_A_THREAD ? TASKS[task](request) : onThread(task, request, signal));
}

// EXTERNAL MODULE: ./src/settings/parse.ts
var parse = __nccwpck_require__(6894);
;// CONCATENATED MODULE: ./src/evaluate.ts
// The one path from files to a result, shared by the action, the CLI and the library.






async function requestFor(settings, patterns = settings.predictions, onProgress) {
    const input = await (0,files/* findFiles */.lY)('predictions', patterns);
    const truthInput = settings.truthFile === undefined ? null : await (0,files/* findFiles */.lY)('truth-file', [settings.truthFile]);
    return { input, truthInput, settings, onProgress };
}
async function loadBaseline(request, pending, signal) {
    const source = await pending;
    if (!('input' in source))
        return source;
    const { input } = source;
    const loaded = (await readStoredBaseline(input)) ??
        (await perform('baseline', { ...request, input, onProgress: undefined }, signal));
    return { ...source, baseline: loaded.baseline, notes: [...source.notes, ...loaded.notes] };
}
/** The candidate is read while a `source` that is still on its way arrives. */
async function evaluateRequest(request, source) {
    const threads = new AbortController();
    try {
        const candidate = perform('candidate', request, threads.signal);
        const pending = loadBaseline(request, source, threads.signal);
        // If both are bad, the candidate's fault is the one told, whichever was found first.
        pending.catch(() => undefined);
        const { run, totals } = await candidate;
        const baseline = await pending;
        return { result: (0,assess/* assess */.n)(run, totals, baseline, request.settings), run, totals, baseline: baseline.baseline };
    }
    finally {
        threads.abort();
    }
}
async function localBaseline(pattern) {
    if (pattern === undefined)
        return { baseline: null, origin: 'No `baseline` was given', notes: [] };
    return { input: await (0,files/* findFiles */.lY)('baseline', [pattern]), origin: `Baseline ${(0,prose/* quote */.hD)(pattern)}`, notes: [] };
}
async function evaluateLocally(settings, onProgress) {
    (0,parse/* requirePositiveClass */.tS)(settings);
    const request = await requestFor(settings, settings.predictions, onProgress);
    return (await evaluateRequest(request, await localBaseline(settings.baseline))).result;
}


/***/ }),

/***/ 2485:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ DISPLAY_LEVEL),
  Q: () => (/* binding */ targetsOf)
});

// EXTERNAL MODULE: ./src/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8446);
// EXTERNAL MODULE: ./src/compare/change.ts
var change = __nccwpck_require__(1839);
// EXTERNAL MODULE: ./src/compare/contest.ts
var compare_contest = __nccwpck_require__(3663);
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



// EXTERNAL MODULE: ./src/metrics/cells.ts
var metrics_cells = __nccwpck_require__(1924);
// EXTERNAL MODULE: ./src/metrics/tally.ts
var metrics_tally = __nccwpck_require__(3907);
;// CONCATENATED MODULE: ./src/compare/interval.ts
// How far the luck of the test set could move a change: a seeded percentile bootstrap over counts, not rows.



const SEED = 0.4217;
const [FEWEST_DRAWS, MOST_DRAWS] = [2000, 100_000];
/** Past this, drawing every cell takes seconds, and so many cells make the change all but normal. */
const MOST_CELLS = 5000;
const NUDGES = 100;
/** Counts rows by three bits: whether the truth, the first answer and the second answer are the class. */
function countBits({ truth, predicted, weights }, second, code) {
    const counts = new Float64Array(8);
    for (let row = 0; row < truth.length; row++) {
        const cell = 4 * Number(truth[row] === code) + 2 * Number(predicted[row] === code) + Number(second[row] === code);
        counts[cell] += weights ? weights[row] : 1;
    }
    return counts;
}
/** A metric of one class cannot tell the others apart, which leaves at most eight cells. */
function narrow({ baseline, candidate, paired }, code) {
    const bits = (bit) => Uint16Array.from({ length: 8 }, (_, cell) => (cell >> bit) & 1);
    const before = countBits(baseline, (paired ? candidate : baseline).predicted, code);
    const after = paired ? before : countBits(candidate, candidate.predicted, code);
    return {
        paired,
        labelCount: 2,
        baseline: { truth: bits(2), predicted: bits(1), weights: before },
        candidate: { truth: bits(2), predicted: bits(0), weights: after },
    };
}
function experimentOf({ baseline, candidate, paired, labelCount }, metric, code) {
    const cellsOf = (...models) => {
        const { truth, weights } = models[0];
        const cells = (0,metrics_cells/* groupRows */.f)([truth, ...models.map(({ predicted }) => predicted)], weights, labelCount);
        return cells.columns.slice(1).map((predicted) => ({ truth: cells.columns[0], predicted, weights: cells.weights }));
    };
    const [before, after] = (paired ? cellsOf(baseline, candidate) : [...cellsOf(baseline), ...cellsOf(candidate)]);
    const tally = (0,metrics_tally/* emptyTally */.CK)(labelCount);
    return {
        samples: [...new Set([before.weights, after.weights])],
        change: () => metric.value((0,metrics_tally/* retally */.iP)(tally, after), code) - metric.value((0,metrics_tally/* retally */.iP)(tally, before), code),
    };
}
function repeat({ samples, change }, times, redraw) {
    const observed = samples.map((counts) => counts.slice());
    const changes = new Float64Array(times);
    for (let time = 0; time < times; time++) {
        for (let sample = 0; sample < samples.length; sample++)
            redraw(samples[sample], observed[sample]);
        changes[time] = change();
    }
    return changes;
}
/** A multinomial draw is a chain of binomial ones. */
function bootstrap(experiment, draws, random) {
    const binomial = d3_random_binomial.source(random);
    return repeat(experiment, draws, (counts, observed) => {
        let unseen = 0;
        for (const count of observed)
            unseen += count;
        for (let cell = 0, undrawn = unseen; cell < counts.length; cell++) {
            counts[cell] = undrawn === 0 ? 0 : binomial(undrawn, observed[cell] / unseen)();
            undrawn -= counts[cell];
            unseen -= observed[cell];
        }
    });
}
/** Moves each count by half its standard deviation, up or down, to measure the spread of the change. */
function normalApproximation(experiment, draws, random) {
    const centre = experiment.change();
    const { sqrt } = Math;
    const nudged = repeat(experiment, NUDGES, (counts, observed) => {
        for (let cell = 0; cell < counts.length; cell++)
            counts[cell] = observed[cell] + sqrt(observed[cell]) * (random() < 0.5 ? -0.5 : 0.5);
    });
    const mean = nudged.reduce((sum, change) => sum + change, 0) / NUDGES;
    const spread = 2 * sqrt(nudged.reduce((sum, change) => sum + (change - mean) ** 2, 0) / (NUDGES - 1));
    return Float64Array.from({ length: draws }, normal.source(random)(centre, spread));
}
function intervalOf(sides, metric, code, level) {
    const experiment = metric.covers === 'class' ? experimentOf(narrow(sides, code), metric, 1) : experimentOf(sides, metric, code);
    const cells = experiment.samples.reduce((sum, { length }) => sum + length, 0);
    // Twenty draws should fall in each tail.
    const draws = Math.min(MOST_DRAWS, Math.max(FEWEST_DRAWS, Math.round(40 / (1 - level))));
    const changes = (cells > MOST_CELLS ? normalApproximation : bootstrap)(experiment, draws, lcg(SEED)).sort();
    const tail = Math.floor(((1 - level) / 2) * (draws - 1));
    return [changes[tail], changes[draws - 1 - tail]];
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/labels.ts
var labels = __nccwpck_require__(4584);
// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __nccwpck_require__(6511);
// EXTERNAL MODULE: ./src/metrics/ranking.ts
var metrics_ranking = __nccwpck_require__(3355);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/run.ts
var src_run = __nccwpck_require__(9786);
;// CONCATENATED MODULE: ./src/gate/targets.ts
// What a rule is about: one target for each of its classes in each of its slices.










const DISPLAY_LEVEL = 0.95;
function classesOf(rule, metric, { run, totals, settings }) {
    if (rule.label === null)
        return [metric.covers === 'all' ? src_run/* NO_ANSWER */.Dn : run.positive];
    const classes = run.labels.slice(0, run.classCount + 1);
    const code = (0,labels/* labelFinder */.$x)(classes, settings.caseSensitive)(rule.label);
    if (code === undefined && rule.label !== '*') {
        throw (0,labels/* unknownClass */.n6)(`In the rule ${(0,prose/* quote */.hD)(rule.text)}, ${(0,prose/* quote */.hD)(rule.label)}`, classes, (0,compare_contest/* sideOf */.Jh)(totals.cells, run.labels.length).support);
    }
    if (metric.covers === 'ranking' && code !== run.positive) {
        throw new errors/* UserError */.yo(`The rule ${(0,prose/* quote */.hD)(rule.text)} cannot be judged: scores are read for \`positive-class\` only. Leave the class out.`);
    }
    return rule.label === '*' ? [...classes.keys()].slice(1) : [code];
}
function measureOwn(metric, code, { slice, own }, { run, totals }) {
    if (slice && (0,compare_contest/* supportFor */.l3)(own, metric.covers, code) < src_run/* ENOUGH_ROWS */.hf)
        return null;
    if (metric.covers !== 'ranking')
        return own.measure(metric, code);
    const ranking = slice
        ? (0,metrics_ranking/* rank */.T)((0,typed_arrays/* gather */.kg)(run.scores, slice.rows), (0,typed_arrays/* gather */.kg)(run.answers.truth, slice.rows), code)
        : totals.ranking;
    return ranking && (0,change/* measureOfFloat */.YT)(metric.value(ranking));
}
function measureDrop(metric, code, { slice, versus }, contest, level) {
    if (metric.covers === 'ranking') {
        if (!contest.rankings)
            return 'it has no scores for this class';
        const [before, after] = [contest.rankings.baseline, contest.rankings.candidate].map((ranking) => (0,change/* measureOfFloat */.YT)(metric.value(ranking)));
        return { ...(0,change/* changeBetween */.Vz)(before, after), interval: () => null, excusable: false };
    }
    if (!versus)
        return 'it has no such slice';
    const { baseline, candidate, sides } = versus;
    if ((0,compare_contest/* supportFor */.l3)(baseline, metric.covers, code) < (slice ? src_run/* ENOUGH_ROWS */.hf : 1))
        return `it has ${slice ? 'too few' : 'no'} rows of this class`;
    const before = baseline.measure(metric, code);
    if (!before)
        return 'a classification report lacks the counts for this metric';
    const smallest = metric.covers === 'class' ? candidate.support[code] : Math.min(...candidate.support.filter((rows) => rows > 0));
    let drawn = null;
    return {
        ...(0,change/* changeBetween */.Vz)(before, candidate.measure(metric, code)),
        interval: () => (drawn ??= sides && intervalOf(sides, metric, code, level)),
        excusable: sides?.paired === true && smallest >= src_run/* ENOUGH_ROWS */.hf,
    };
}
function* targetsOf(rule, evidence) {
    const { run, totals, contest, settings } = evidence;
    const metric = (0,definitions/* metricNamed */.SB)(rule.metric);
    const codes = classesOf(rule, metric, evidence);
    if (metric.covers === 'ranking' && !totals.ranking) {
        throw new errors/* UserError */.yo(`The rule ${(0,prose/* quote */.hD)(rule.text)} needs a score for every row. Write one, or set \`score-column\`. ${run.notes.join(' ')}`.trim());
    }
    const column = run.slices.find(({ name }) => name === rule.by);
    const scopes = column
        ? (0,compare_contest/* sliceScopes */.C)(run, contest, column)
        : [{ slice: null, own: (0,compare_contest/* sideOf */.Jh)(totals.cells, run.labels.length), versus: contest?.overall ?? null }];
    for (const scope of scopes) {
        const { slice } = scope;
        for (const code of codes) {
            if (codes.length > 1 && scope.own.support[code] === 0)
                continue;
            const label = metric.covers === 'all' ? '' : (0,prose/* quote */.hD)(run.labels[code]);
            const own = measureOwn(metric, code, scope, evidence);
            yield {
                title: `${metric.title}${label && ` for ${label}`}${slice ? ` where ${(0,prose/* quote */.hD)(slice.column)} is ${(0,prose/* quote */.hD)(slice.value)}` : ''}`,
                short: [codes.length > 1 || !slice ? label : '', slice ? (0,prose/* quote */.hD)(slice.value) : ''].filter(Boolean).join(' in '),
                own,
                drop: own && contest && rule.kind === 'drop'
                    ? measureDrop(metric, code, scope, contest, settings.confidence ?? DISPLAY_LEVEL)
                    : null,
            };
        }
    }
}


/***/ }),

/***/ 6432:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  WN: () => (/* binding */ hasFailed),
  S4: () => (/* binding */ judge)
});

// UNUSED EXPORTS: canBeAccepted

// EXTERNAL MODULE: ./src/compare/change.ts
var compare_change = __nccwpck_require__(1839);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/run.ts
var src_run = __nccwpck_require__(9786);
;// CONCATENATED MODULE: ./src/gate/non-answers.ts
// F1 cannot see a model that stops answering on negatives, so this gate does.



const SMALLEST_LIMIT = 0.01;
function answeredShare({ rows, predicted }, isClass) {
    const answered = predicted.reduce((sum, count, code) => (isClass(code) ? sum + count : sum), 0);
    return { value: answered / rows, exact: [BigInt(answered), BigInt(rows)], slack: 0 };
}
/** Null against a report JSON, which does not tell. */
function judgeNonAnswers({ overall, match, alignment }, run, tolerance) {
    const [before, after] = [overall.baseline.tally, overall.candidate.tally];
    if (!before || !after)
        return null;
    const rest = run.threshold !== null && run.positive !== null
        ? alignment.labels.indexOf((0,src_run/* restLabel */.N5)(run.labels[run.positive]))
        : -1;
    const isClassNow = (code) => code === rest || (code !== src_run/* NO_ANSWER */.Dn && code <= run.classCount);
    const wasClass = (code) => 'rows' in match ? isClassNow(code) : code === rest || before.support[code] > 0;
    const change = (0,compare_change/* changeBetween */.Vz)(answeredShare(before, wasClass), answeredShare(after, isClassNow));
    const limit = Math.max(SMALLEST_LIMIT, tolerance);
    const decimals = (0,prose/* decimalsToTell */.BN)([-change.delta, limit]) - 2;
    const [from, to] = [change.baseline, change.candidate].map((share) => `${((1 - share) * 100).toFixed(decimals)}%`);
    return {
        kind: 'non-answers',
        rule: 'missing or unknown predictions',
        passed: !change.dropsMoreThan(limit),
        inconclusive: false,
        message: `Predictions that are missing or no class of the truth went from ${from} to ${to} of rows; they may rise by ${(0,prose/* percent */.KN)(limit)}.`,
    };
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/gate/targets.ts + 2 modules
var targets = __nccwpck_require__(2485);
;// CONCATENATED MODULE: ./src/gate/rules.ts
// Judges one rule. The main gate is a rule like any other.





const LISTED_TARGETS = 3;
function ruleOnFloor({ title, short, own }, floor) {
    const failed = (0,compare_change/* isBelow */.Yw)(own, floor);
    const value = own.value.toFixed((0,prose/* decimalsToTell */.BN)([own.value, floor]));
    const text = `${title} is ${value}, ${failed ? 'below' : 'which meets'} the floor of ${floor}.`;
    return { outcome: failed ? 'failed' : 'passed', severity: floor - own.value, text, short, drop: null };
}
function ruleOnDrop({ title, short, drop }, limit, confidence) {
    if (drop === null || typeof drop === 'string') {
        return {
            outcome: 'unanswered',
            severity: 0,
            text: `${title} cannot be compared with the baseline: ${String(drop)}.`,
            short,
            drop: null,
        };
    }
    const { baseline, candidate, delta } = drop;
    const decimals = (0,prose/* decimalsToTell */.BN)([baseline, baseline + delta], [-delta, limit]);
    const span = `from ${baseline.toFixed(decimals)} to ${candidate.toFixed(decimals)}`;
    const ruling = (outcome, text) => ({
        outcome,
        severity: -delta,
        text: `${title} ${text}`,
        short,
        drop,
    });
    if (delta === 0)
        return ruling('passed', `is unchanged at ${candidate.toFixed(3)}.`);
    if (delta > 0)
        return ruling('passed', `rose ${span}.`);
    if (!drop.dropsMoreThan(limit))
        return ruling('passed', `fell ${span}, within the limit of ${limit}.`);
    const fell = `fell ${span}, by ${(-delta).toFixed(decimals)} against a limit of ${limit}`;
    if (confidence === undefined)
        return ruling('failed', `${fell}.`);
    if (!drop.excusable)
        return ruling('failed', `${fell}. \`confidence\` excuses only counts of paired rows, with at least ${src_run/* ENOUGH_ROWS */.hf} in the class.`);
    return drop.interval()[1] < 0
        ? ruling('failed', `${fell}.`)
        : ruling('excused', `${fell}, but the ${(0,prose/* percent */.KN)(confidence)} interval reaches zero.`);
}
/** Null for a drop that waits for a first baseline. */
function judgeRule(rule, kind, evidence) {
    const waits = rule.kind === 'drop' && !evidence.contest;
    const rulings = [];
    const tooSmall = [];
    for (const target of (0,targets/* targetsOf */.Q)(rule, evidence)) {
        if (!target.own)
            tooSmall.push(target.short);
        else
            rulings.push(rule.kind === 'floor'
                ? ruleOnFloor(target, rule.limit)
                : ruleOnDrop(target, rule.limit, evidence.settings.confidence));
    }
    if (rulings.length === 0) {
        throw new errors/* UserError */.yo(`The rule ${(0,prose/* quote */.hD)(rule.text)} cannot be judged: no slice has ${src_run/* ENOUGH_ROWS */.hf} rows of the class. Slice by a coarser column.`);
    }
    if (waits)
        return null;
    rulings.sort((a, b) => b.severity - a.severity);
    const having = (outcome) => rulings.filter((ruling) => ruling.outcome === outcome);
    const [failed, excused, passed, unanswered] = [
        having('failed'),
        having('excused'),
        having('passed'),
        having('unanswered'),
    ];
    // A class or slice that is new has nothing to fall from, but a rule with nothing at all to judge must not pass.
    const nothingJudged = unanswered.length === rulings.length;
    const telling = nothingJudged
        ? unanswered.slice(0, 1)
        : [failed, excused, passed.slice(0, 1)].find(({ length }) => length > 0);
    const notJudged = nothingJudged ? [] : [...tooSmall, ...unanswered.map(({ short }) => short)];
    // A small slice's value can point to a single row.
    const namesSlices = rule.by === null || evidence.settings.rowDetails !== false;
    const sentences = [
        ...telling.slice(0, LISTED_TARGETS).map(({ text }) => text),
        ...(telling.length > LISTED_TARGETS
            ? [`The same goes for ${(0,prose/* counted */.hS)(telling.length - LISTED_TARGETS, 'other')}.`]
            : []),
        ...(notJudged.length > 0
            ? [`Not judged, as too small or new: ${namesSlices ? (0,prose/* listOf */.c3)(notJudged, 5) : (0,prose/* whole */.WQ)(notJudged.length)}.`]
            : []),
    ];
    const holds = failed.length === 0 && !nothingJudged;
    return {
        gate: {
            kind,
            rule: rule.text,
            passed: holds,
            inconclusive: holds && excused.length > 0,
            message: sentences.join(' '),
        },
        drop: telling[0].drop,
    };
}

;// CONCATENATED MODULE: ./src/gate/test-set.ts

function changesTo({ match, overall, alignment, baseline }, run) {
    if ('rows' in match) {
        return [
            ...(match.removed > 0
                ? [`${(0,prose/* counted */.hS)(match.removed, 'row')} of the baseline ${match.removed === 1 ? 'is' : 'are'} gone`]
                : []),
            ...(match.rewritten > 0
                ? [`in ${(0,prose/* counted */.hS)(match.rewritten, 'row')} the truth and the prediction both changed`]
                : []),
        ];
    }
    const resized = alignment.labels.flatMap((label, code) => {
        const [before, after] = [overall.baseline.support[code], overall.candidate.support[code]];
        return before === after ? [] : [`${(0,prose/* quote */.hD)(label)} went from ${(0,prose/* whole */.WQ)(before)} to ${(0,prose/* counted */.hS)(after, 'row')}`];
    });
    const ids = baseline.kind === 'snapshot' ? baseline.ids : null;
    const hadIds = ids !== null && !(ids.counting && (run.ids?.counting ?? true));
    return resized.length === 0 && hadIds ? ["its rows no longer match the baseline's ids"] : resized;
}
function judgeTestSet(contest, run) {
    const changes = changesTo(contest, run);
    const message = changes.length === 0
        ? 'The test set did not change in a way that could hide a drop.'
        : `The test set changed in a way that could hide a drop: ${(0,prose/* listOf */.c3)(changes, 4)}. If it changes by design, set \`allow-test-set-change\`.`;
    return { kind: 'test-set', rule: 'test set', passed: changes.length === 0, inconclusive: false, message };
}

;// CONCATENATED MODULE: ./src/gate/verdict.ts



function judge(evidence) {
    const { run, contest, settings } = evidence;
    const { metric, tolerance } = settings;
    const mainRule = {
        text: `${metric} drop <= ${tolerance}`,
        metric,
        label: null,
        kind: 'drop',
        limit: tolerance,
        by: null,
    };
    const main = judgeRule(mainRule, 'main', evidence);
    const gates = [
        main?.gate,
        contest && !settings.allowTestSetChange ? judgeTestSet(contest, run) : null,
        contest && judgeNonAnswers(contest, run, tolerance),
        ...settings.rules.map((rule) => judgeRule(rule, rule.kind, evidence)?.gate),
    ].filter((gate) => gate !== null && gate !== undefined);
    const status = gates.some(({ passed }) => !passed) ? 'fail' : contest ? 'pass' : 'no-baseline';
    return { status, gates, drop: main?.drop ?? null };
}
function hasFailed({ gates }, kind) {
    return gates.some((gate) => gate.kind === kind && !gate.passed);
}
/** A floor is a promise about the model and not about a change, so no one can wave it through. */
function canBeAccepted(result) {
    return result.status === 'fail' && !hasFailed(result, 'floor');
}


/***/ }),

/***/ 2325:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   az: () => (/* binding */ hashPage),
/* harmony export */   qL: () => (/* binding */ matchKeys),
/* harmony export */   uV: () => (/* binding */ witnessOfOthers)
/* harmony export */ });
/* harmony import */ var _packed_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7063);
// Ids are compared by hash. The hash is part of the snapshot format: never change it.

const { imul } = Math;
function scramble(word) {
    const once = imul(word ^ (word >>> 16), 0x85ebca6b);
    const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
}
/** Writes a 64-bit key for each cell of the page into `keys`, and returns the sum of the cells' witnesses. */
function hashPage(bytes, keys) {
    let sum = 0;
    for (let at = 0, key = 0; at < bytes.length; at++, key += 2) {
        let high = 0x243f6a88;
        let low = 0x13198a2e;
        let witness = 0x299f31d0;
        for (let byte = bytes[at]; byte !== _packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .END_OF_CELL */ .lP; byte = bytes[++at]) {
            high = imul(high ^ byte, 0x2c1b3c6d);
            low = imul(low ^ byte, 0x297a2d39);
            witness = imul(witness ^ byte, 0x1b873593);
            high ^= high >>> 15;
            low = ((low ^ (low >>> 13)) + high) | 0;
            witness ^= witness >>> 14;
        }
        low = scramble(low);
        keys[key] = scramble(high ^ low);
        keys[key + 1] = low;
        sum = (sum + scramble(witness)) | 0;
    }
    return sum;
}
/** The witness of all rows but the ascending `kept`. */
function witnessOfOthers(text, kept) {
    const key = new Int32Array(2);
    let [witness, next] = [0, 0];
    for (const page of text) {
        for (const reader = new _packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .CellReader */ .K9(page); reader.next();) {
            if (kept[next] === reader.row)
                next++;
            else
                witness = (witness + hashPage(reader.cell(), key)) | 0;
        }
    }
    return witness;
}
/** The key of one text, for names that a snapshot must recognise but not hold. */
function keyOf(text) {
    const key = new Int32Array(2);
    hashPage(Buffer.concat([Buffer.from(text), Uint8Array.of(_packed_text_js__WEBPACK_IMPORTED_MODULE_0__/* .END_OF_CELL */ .lP)]), key);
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

/***/ 4584:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ labelFinder),
/* harmony export */   B5: () => (/* binding */ looseSpelling),
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   ZE: () => (/* binding */ asWholeNumber),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   n6: () => (/* binding */ unknownClass),
/* harmony export */   qr: () => (/* binding */ byLabel)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1544);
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
        return String(BigInt(digits));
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
function unknownClass(subject, labels, support) {
    const sizes = labels.flatMap((label, code) => (support[code] ? [`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} (${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(support[code])})`] : []));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${subject} is no class of the truth. Choose among these classes: ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(sizes, 30)}.`);
}


/***/ }),

/***/ 1924:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ countAnswers),
/* harmony export */   f: () => (/* binding */ groupRows)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8446);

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
    return { keys: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWhere */ .Hu)(size, (key) => table[key] > 0), countOf: (key) => table[key] };
}
function countSparse(rows) {
    const table = new Map();
    for (let row = 0; row < rows.first.length; row++) {
        const key = keyAt(rows, row);
        const weight = rows.weights ? rows.weights[row] : 1;
        if (weight > 0)
            table.set(key, (table.get(key) ?? 0) + weight);
    }
    return { keys: Float64Array.from(table.keys()).sort(), countOf: (key) => table.get(key) };
}
/** Groups two or three columns whose codes are below `base`. */
function groupRows(columns, weights, base) {
    const [first, second, third = null] = columns;
    const rows = { first, second, third, weights, base };
    const size = base ** columns.length;
    const isDense = size <= Math.min(LARGEST_DENSE_TABLE, 16 * first.length);
    const { keys, countOf } = isDense ? countDense(rows, size) : countSparse(rows);
    const cells = { columns: columns.map(() => new Uint16Array(keys.length)), weights: new Float64Array(keys.length) };
    for (let cell = 0; cell < keys.length; cell++) {
        let key = keys[cell];
        cells.weights[cell] = countOf(key);
        for (let column = columns.length - 1; column >= 0; column--, key = Math.floor(key / base)) {
            cells.columns[column][cell] = key % base;
        }
    }
    return cells;
}
/** The same answers as a sparse confusion matrix. */
function countAnswers({ truth, predicted, weights }, labelCount) {
    const cells = groupRows([truth, predicted], weights, labelCount);
    return { truth: cells.columns[0], predicted: cells.columns[1], weights: cells.weights };
}


/***/ }),

/***/ 6511:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ findMetric),
/* harmony export */   SB: () => (/* binding */ metricNamed),
/* harmony export */   Zv: () => (/* binding */ metricNames),
/* harmony export */   j1: () => (/* binding */ ratesOf),
/* harmony export */   rL: () => (/* binding */ countMetricNamed)
/* harmony export */ });
/* harmony import */ var _fraction_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3891);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3907);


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
function ofClass(name, title, ratio) {
    return {
        name,
        title,
        covers: 'class',
        value: (tally, code) => ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomesOf */ .RK)(tally, code)),
        exact: (tally, code) => fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomesOf */ .RK)(tally, code)),
        mean: { weight: () => 1, rate: ratio.rate },
    };
}
/** Only the truth's classes have weight, so junk answers cannot move the mean. */
function meanOf(name, title, ratio, weight) {
    return {
        name,
        title,
        covers: 'all',
        mean: { weight, rate: ratio.rate },
        value: (tally) => {
            let [sum, total] = [0, 0];
            for (let code = 0; code < tally.support.length; code++) {
                const share = weight(tally.support[code]);
                sum += share * ratioOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomesOf */ .RK)(tally, code));
                total += share;
            }
            return sum / (total || 1);
        },
        exact: (tally) => {
            let sum = [0n, 1n];
            let total = 0;
            tally.support.forEach((support, code) => {
                if (support > 0)
                    sum = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .plus */ .tY)(sum, fractionOf(ratio, (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomesOf */ .RK)(tally, code), weight(support)));
                total += weight(support);
            });
            return [sum[0], sum[1] * BigInt(total || 1)];
        },
    };
}
/** The Matthews correlation is `covariance / √spread`. Its sums outgrow floats on large count tables. */
function matthewsTerms({ rows, support, predicted, hits }) {
    const big = (count) => BigInt(Math.round(count));
    const dot = (a, b) => a.reduce((sum, count, code) => sum + big(count) * big(b[code]), 0n);
    const square = big(rows) ** 2n;
    return {
        covariance: big(hits.reduce((sum, count) => sum + count, 0)) * big(rows) - dot(support, predicted),
        spread: (square - dot(support, support)) * (square - dot(predicted, predicted)),
    };
}
const mcc = {
    name: 'mcc',
    title: 'MCC',
    covers: 'all',
    value: (tally) => {
        const { covariance, spread } = matthewsTerms(tally);
        return spread > 0n ? Number(covariance) / Math.sqrt(Number(spread)) : 0;
    },
    exact: (tally) => {
        const { covariance, spread } = matthewsTerms(tally);
        const [root, scale] = (0,_fraction_js__WEBPACK_IMPORTED_MODULE_1__/* .squareRoot */ ._B)([covariance ** 2n, spread || 1n]);
        return [covariance < 0n ? -root : root, scale];
    },
};
const equally = (support) => (support > 0 ? 1 : 0);
const bySupport = (support) => support;
const METRICS = [
    ofClass('f1', 'F1', f1),
    ofClass('precision', 'Precision', precision),
    ofClass('recall', 'Recall', recall),
    ofClass('specificity', 'Specificity', specificity),
    meanOf('accuracy', 'Accuracy', recall, bySupport),
    meanOf('balanced-accuracy', 'Balanced accuracy', recall, equally),
    meanOf('macro-f1', 'Macro F1', f1, equally),
    meanOf('weighted-f1', 'Weighted F1', f1, bySupport),
    mcc,
    { name: 'roc-auc', title: 'ROC AUC', covers: 'ranking', value: (ranking) => ranking.rocAuc },
    {
        name: 'average-precision',
        title: 'Average precision',
        covers: 'ranking',
        value: (ranking) => ranking.averagePrecision,
    },
];
function findMetric(text) {
    const name = text.toLowerCase().replaceAll('_', '-');
    const beta = Number(/^f(\d{1,2}(?:\.\d{1,2})?)$/.exec(name)?.[1]);
    const listed = METRICS.find((metric) => metric.name === name);
    return listed ?? (beta > 0 ? ofClass(`f${beta}`, `F${beta}`, fBeta(String(beta))) : undefined);
}
/** For a name that the settings have already checked. */
function metricNamed(name) {
    return findMetric(name);
}
function countMetricNamed(name) {
    return metricNamed(name);
}
function metricNames(covers) {
    const names = METRICS.filter((metric) => metric.covers === covers).map((metric) => `\`${metric.name}\``);
    return [...names, ...(covers === 'class' ? ['any F-beta (`f2`, `f0.5`)'] : [])].join(', ');
}


/***/ }),

/***/ 3891:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   Rd: () => (/* binding */ minus),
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

/***/ 3355:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ rank)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8446);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6511);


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
    (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .accumulate */ .Zj)(grid.starts);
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
/** Counts the negatives just below cut n at 2n, and those equal to it at 2n + 1. */
function placeNegatives({ scores, truth, positive }, grid, counts) {
    const { cuts, lowest, scale, starts } = grid;
    for (let row = 0; row < scores.length; row++) {
        if (truth[row] === positive)
            continue;
        const score = scores[row];
        const cell = cellOf(score, lowest, scale, cuts.length);
        const end = starts[cell + 1];
        const cut = countBelow(cuts, score, starts[cell], end);
        counts[cut < end && cuts[cut] === score ? 2 * cut + 1 : 2 * cut]++;
    }
}
function positiveScores({ scores, truth, positive }) {
    const positives = new Float64Array(scores.length);
    let count = 0;
    for (let row = 0; row < scores.length; row++)
        if (truth[row] === positive)
            positives[count++] = scores[row];
    return positives.subarray(0, count);
}
/** Read as integers, floats sort faster, and in the same order but for the negative ones, which come out reversed. */
function ascending(scores) {
    const bits = new BigInt64Array(scores.buffer, scores.byteOffset, scores.length).sort();
    const firstPositive = bits.findIndex((value) => value >= 0n);
    scores.subarray(0, firstPositive < 0 ? undefined : firstPositive).reverse();
    return scores;
}
/** The range of the finite scores, widened to 0 and 1. */
function rangeOf(scores) {
    const range = Float64Array.of(0, 1);
    for (let row = 0; row < scores.length; row++) {
        const score = scores[row];
        if (score < range[0] && score > -Infinity)
            range[0] = score;
        if (score > range[1] && score < Infinity)
            range[1] = score;
    }
    return range;
}
/** Two ascending lists as one. */
function merge(many, few) {
    const merged = new Float64Array(many.length + few.length);
    let taken = 0;
    few.forEach((value, at) => {
        const end = countBelow(many, value);
        merged.set(many.subarray(taken, end), taken + at);
        merged[end + at] = value;
        taken = end;
    });
    merged.set(many.subarray(taken), taken + few.length);
    return merged;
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
/** Moves the threshold up through the positives. Each step takes all with one score, so a tie is never split. */
function sweep(positives, cuts, upTo, negatives) {
    const sums = { wins: 0, precisions: 0, bestF1: 0, bestThreshold: 0 };
    for (let first = 0, next = 0, cut = 0; first < positives.length; first = next) {
        const score = positives[first];
        while (next < positives.length && positives[next] === score)
            next++;
        while (cuts[cut] !== score)
            cut++;
        const tn = upTo[2 * cut];
        const rates = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp: positives.length - first, fp: negatives - tn, fn: first, tn });
        sums.wins += ((next - first) * (tn + upTo[2 * cut + 1])) / 2;
        sums.precisions += (next - first) * rates.precision;
        if (rates.f1 < sums.bestF1)
            continue;
        sums.bestF1 = rates.f1;
        sums.bestThreshold = score;
    }
    return sums;
}
/** How well the scores put the positive rows first. Null unless there are rows of both kinds. */
function rank(scores, truth, positive) {
    const scored = { scores, truth, positive };
    const positives = ascending(positiveScores(scored));
    const negatives = scores.length - positives.length;
    if (positives.length === 0 || negatives === 0)
        return null;
    const thresholds = curveThresholds(positives, rangeOf(scores));
    const cuts = merge(positives, thresholds);
    const upTo = new Int32Array(2 * cuts.length + 1);
    placeNegatives(scored, gridOver(cuts), upTo);
    (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_1__/* .accumulate */ .Zj)(upTo);
    const { wins, precisions, bestF1, bestThreshold } = sweep(positives, cuts, upTo, negatives);
    return {
        rocAuc: wins / (positives.length * negatives),
        averagePrecision: precisions / positives.length,
        bestF1,
        // JSON has no infinity.
        bestThreshold: Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, bestThreshold)),
        positives: positives.length,
        negatives,
        curve: Array.from(thresholds, (threshold) => ({
            threshold,
            tp: positives.length - countBelow(positives, threshold),
            fp: negatives - upTo[2 * countBelow(cuts, threshold)],
        })),
    };
}


/***/ }),

/***/ 3138:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ reportedValue),
/* harmony export */   H: () => (/* binding */ reportedScores)
/* harmony export */ });
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6511);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3850);


/** Null for a metric that needs counts. `item` is the class, for a metric of one class. */
function reportedValue({ classes }, metric, item) {
    const { mean } = metric;
    if (!mean?.rate)
        return null;
    if (metric.covers === 'class')
        return item?.[mean.rate] ?? null;
    return (0,_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meanRates */ .H)(classes, ({ support }) => mean.weight(support))[mean.rate];
}
function reportedScores(report, positive) {
    const { classes } = report;
    return {
        rows: classes.reduce((sum, { support }) => sum + support, 0),
        accuracy: reportedValue(report, (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .countMetricNamed */ .rL)('accuracy')),
        balancedAccuracy: reportedValue(report, (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .countMetricNamed */ .rL)('balanced-accuracy')),
        mcc: null,
        missing: null,
        positive: positive ? { precision: positive.precision, recall: positive.recall, f1: positive.f1 } : null,
        classes,
        macro: (0,_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meanRates */ .H)(classes, () => 1),
        weighted: (0,_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meanRates */ .H)(classes, ({ support }) => support),
        confusion: null,
        mistakes: [],
        ranking: null,
    };
}


/***/ }),

/***/ 3850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ meanRates),
/* harmony export */   x: () => (/* binding */ scoresOf)
/* harmony export */ });
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4584);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9786);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6511);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3907);




const LARGEST_MATRIX = 200;
const LISTED_MISTAKES = 15;
function meanRates(classes, weight) {
    const total = classes.reduce((sum, item) => sum + weight(item), 0) || 1;
    const mean = (rate) => classes.reduce((sum, item) => sum + weight(item) * item[rate], 0) / total;
    return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}
function matrixCodes(codes, tally, positive) {
    const errors = (code) => code === positive ? tally.rows * 2 : tally.support[code] + tally.predicted[code] - 2 * tally.hits[code];
    const kept = new Set(codes.toSorted((a, b) => errors(b) - errors(a)).slice(0, LARGEST_MATRIX));
    return codes.filter((code) => kept.has(code));
}
function confusionOf({ truth, predicted, weights }, labels, codes) {
    const places = new Int32Array(labels.length).fill(-1);
    codes.forEach((code, place) => (places[code] = place));
    const counts = codes.map(() => codes.map(() => 0));
    for (let cell = 0; cell < truth.length; cell++) {
        const row = places[truth[cell]];
        const column = places[predicted[cell]];
        if (row >= 0 && column >= 0)
            counts[row][column] += weights[cell];
    }
    return { labels: codes.map((code) => labels[code]), counts };
}
function mistakesOf({ truth, predicted, weights }, labels) {
    const top = [];
    for (let cell = 0; cell < truth.length; cell++) {
        const rows = weights[cell];
        if (truth[cell] === predicted[cell] || rows <= (top[LISTED_MISTAKES - 1]?.rows ?? 0))
            continue;
        top.push({ truth: labels[truth[cell]], predicted: labels[predicted[cell]], rows });
        top.sort((a, b) => b.rows - a.rows).splice(LISTED_MISTAKES);
    }
    return top;
}
/** The classification report of a sparse confusion matrix. Its averages cover the classes that scikit-learn's do. */
function scoresOf(cells, labels, positive, ranking) {
    const tally = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(cells, labels.length);
    const codes = [...labels.keys()]
        .filter((code) => code !== _run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn && tally.support[code] + tally.predicted[code] > 0)
        .sort((a, b) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .byLabel */ .qr)(labels[a], labels[b]));
    const classes = codes.map((code) => ({
        label: labels[code],
        ...(0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .ratesOf */ .j1)((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomesOf */ .RK)(tally, code)),
        support: tally.support[code],
    }));
    const overall = (name) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .countMetricNamed */ .rL)(name).value(tally, _run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn);
    const outcomes = positive === null ? null : (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomesOf */ .RK)(tally, positive);
    return {
        rows: tally.rows,
        accuracy: overall('accuracy'),
        balancedAccuracy: overall('balanced-accuracy'),
        mcc: overall('mcc'),
        missing: tally.predicted[_run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_ANSWER */ .Dn],
        positive: outcomes && { ...(0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .ratesOf */ .j1)(outcomes), ...outcomes },
        classes,
        macro: meanRates(classes, () => 1),
        weighted: meanRates(classes, (item) => item.support),
        confusion: confusionOf(cells, labels, matrixCodes(codes, tally, positive)),
        mistakes: mistakesOf(cells, labels),
        ranking,
    };
}


/***/ }),

/***/ 3907:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ emptyTally),
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   Ts: () => (/* binding */ pickAnswers),
/* harmony export */   iP: () => (/* binding */ retally),
/* harmony export */   iW: () => (/* binding */ maskRareAnswers),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8446);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9786);


function emptyTally(labelCount) {
    const zeros = () => new Float64Array(labelCount);
    return { rows: 0, support: zeros(), predicted: zeros(), hits: zeros() };
}
/** Counts into `tally`, replacing what it held. */
function retally(tally, { truth, predicted, weights }) {
    const [support, answered, hits] = [tally.support.fill(0), tally.predicted.fill(0), tally.hits.fill(0)];
    let rows = 0;
    for (let row = 0; row < truth.length; row++) {
        const weight = weights ? weights[row] : 1;
        rows += weight;
        support[truth[row]] += weight;
        answered[predicted[row]] += weight;
        if (truth[row] === predicted[row])
            hits[truth[row]] += weight;
    }
    tally.rows = rows;
    return tally;
}
function tallyOf(answers, labelCount) {
    return retally(emptyTally(labelCount), answers);
}
function outcomesOf({ rows, support, predicted, hits }, code) {
    const tp = hits[code];
    const fp = predicted[code] - tp;
    const fn = support[code] - tp;
    return { tp, fp, fn, tn: rows - tp - fp - fn };
}
function pickAnswers({ truth, predicted, weights }, rows) {
    return { truth: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .kg)(truth, rows), predicted: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .kg)(predicted, rows), weights: weights && (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .kg)(weights, rows) };
}
/** A rare answer that is no class may quote the row it was given for, so it loses its text. */
function maskRareAnswers(labels, tally) {
    let masked = 0;
    return labels.map((label, code) => code !== _run_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ANSWER */ .Dn && !tally.support[code] && (tally.predicted[code] ?? 0) < _run_js__WEBPACK_IMPORTED_MODULE_1__/* .ENOUGH_ROWS */ .hf
        ? `(other answer ${++masked})`
        : label);
}


/***/ }),

/***/ 7063:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $R: () => (/* binding */ packCells),
/* harmony export */   K9: () => (/* binding */ CellReader),
/* harmony export */   lP: () => (/* binding */ END_OF_CELL),
/* harmony export */   ri: () => (/* binding */ BETWEEN_COLUMNS)
/* harmony export */ });
/** Ends each cell of a page. It never occurs in UTF-8. */
const END_OF_CELL = 0xff;
/** Parts an id of several columns. */
const BETWEEN_COLUMNS = 0x1f;
const MOST_SHARED = 255;
/** Packs cells that each end in END_OF_CELL, and returns the size. `packed` needs one more byte for each. */
function packCells(plain, packed) {
    let size = 0;
    for (let at = 0, previous = 0; at < plain.length;) {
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
function textAt(text, row) {
    const reader = new CellReader(text.findLast((page) => page.firstRow <= row));
    while (reader.row < row && reader.next())
        ;
    const cell = Buffer.from(reader.cell().subarray(0, -1)).toString();
    return cell.replaceAll(String.fromCharCode(BETWEEN_COLUMNS), ', ');
}


/***/ }),

/***/ 1544:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   BN: () => (/* binding */ decimalsToTell),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Ly: () => (/* binding */ spansOf),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   hS: () => (/* binding */ counted),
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
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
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
    return safe.includes('::') ? safe.replace(/^(\s*):(?=:)/gm, '$1:\\') : safe;
}


/***/ }),

/***/ 3639:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ numbersIn),
/* harmony export */   Q: () => (/* binding */ ColumnBuilder)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8446);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3950);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9559);
// Collects a column compactly before its role is known.




const { imul } = Math;
/** Leaves room for several spellings of each class. */
const MOST_VALUES = 2 * _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.classes;
/** Enough values to tell that a column without a role holds scores. A file can have thousands of those. */
const TELLING_VALUES = 32;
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
const GUESS_BITS = 15;
/** A rough hash of a label's length and ending. A Map hashes each new string in native code, which costs far more. */
function guessSlot(text) {
    const { length } = text;
    let ending = length;
    for (let at = length > 3 ? length - 3 : 0; at < length; at++)
        ending = (ending << 7) + text.charCodeAt(at);
    return imul(ending, 0x9e3779b1) >>> (32 - GUESS_BITS);
}
function parseInto(numbers, cells, from) {
    if (cells instanceof Float64Array || cells instanceof Float32Array)
        numbers.set(cells);
    else
        for (let at = from; at < cells.length; at++)
            numbers[at] = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseNumber */ .$J)(cells[at]);
}
class ColumnBuilder {
    name;
    kind;
    values = [];
    codeOfCell = new Map();
    /** The code last seen in each of `guessSlot`'s slots. */
    guesses = new Uint16Array(1 << GUESS_BITS);
    codes = new Uint16Array(0);
    numbers = new Float64Array(0);
    rows = 0;
    expected;
    constructor(name, expected) {
        this.name = name;
        this.expected = expected;
        this.kind = expected === 'numbers' ? 'numbers' : 'coded';
    }
    add(cells) {
        const { rows } = this;
        let coded = 0;
        if (this.kind === 'coded') {
            this.codes = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .withRoom */ .Eo)(this.codes, rows + cells.length);
            coded = this.encodeInto(this.codes.subarray(rows), cells);
            if (coded < cells.length)
                this.giveUpCodes(rows + coded);
        }
        if (this.kind === 'numbers') {
            this.numbers = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .withRoom */ .Eo)(this.numbers, rows + cells.length);
            parseInto(this.numbers.subarray(rows), cells, coded);
        }
        this.rows += cells.length;
    }
    finish() {
        const { name, kind, values, rows } = this;
        if (kind === 'coded')
            return { kind, name, values, codes: this.codes.subarray(0, rows) };
        return kind === 'numbers' ? { kind, name, numbers: this.numbers.subarray(0, rows) } : { kind, name };
    }
    /** Returns how many cells it took before the column proved to hold no labels. */
    encodeInto(codes, cells) {
        const { values, guesses, codeOfCell } = this;
        let at = 0;
        for (; at < cells.length; at++) {
            const cell = cells[at];
            const slot = typeof cell === 'string' ? guessSlot(cell) : 0;
            let code = guesses[slot];
            if (typeof cell !== 'string' || cell !== values[code]) {
                code = guesses[slot] = codeOfCell.get(cell) ?? this.learn(cell);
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
    learn(cell) {
        // A copy, because a slice of a chunk would keep the whole chunk in memory.
        const text = Buffer.from((0,_formats_table_js__WEBPACK_IMPORTED_MODULE_3__/* .cellText */ .Ie)(cell)).toString();
        const code = this.codeOfCell.get(text) ?? this.values.push(text) - 1;
        this.codeOfCell.set(text, code);
        if (typeof cell !== 'object' || cell === null)
            this.codeOfCell.set(cell, code);
        return code;
    }
    giveUpCodes(rows) {
        this.kind = mostlyNumbers(this.values) ? 'numbers' : 'text';
        if (this.kind === 'numbers')
            this.numbers = decode(this.values, this.codes.subarray(0, rows));
        this.codes = new Uint16Array(0);
        this.codeOfCell.clear();
    }
}


/***/ }),

/***/ 760:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  $: () => (/* binding */ placeOf),
  J: () => (/* binding */ readDataset)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/packed-text.ts
var packed_text = __nccwpck_require__(7063);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/read/collect/column.ts
var column = __nccwpck_require__(3639);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var collect_names = __nccwpck_require__(2205);
// EXTERNAL MODULE: ./src/read/collect/plan.ts
var collect_plan = __nccwpck_require__(7270);
// EXTERNAL MODULE: ./src/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8446);
// EXTERNAL MODULE: ./src/ids.ts
var ids = __nccwpck_require__(2325);
;// CONCATENATED MODULE: ./src/read/collect/sort-keys.ts
// Sorts the hashes of ids, which finds repeats and lets two runs be matched in one pass.
// Hashes are spread evenly, so their leading bits say where each belongs without a comparison.

const MOST_BUCKET_BITS = 10;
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
    (0,typed_arrays/* accumulate */.Zj)(starts);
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
    const rows = (0,typed_arrays/* firstRows */.C)(keys.length / 2);
    const sizeBits = 32 - Math.clz32(rows.length);
    const bucketBits = Math.min(MOST_BUCKET_BITS, Math.max(1, sizeBits - 11));
    const slotBits = Math.max(1, sizeBits - bucketBits + 1);
    const starts = deal({ keys, rows }, bucketBits);
    const next = new Int32Array((1 << slotBits) + 1);
    for (let at = 1; at < starts.length; at++) {
        const [start, end] = [starts[at - 1], starts[at]];
        const bucket = { keys: keys.subarray(2 * start, 2 * end), rows: rows.subarray(start, end) };
        slotStarts(bucket.keys, bucketBits, slotBits, next);
        scatter({ keys: bucket.keys.slice(), rows: bucket.rows.slice() }, bucket, next, bucketBits, slotBits);
        const repeat = settle(bucket);
        if (repeat)
            return repeat.sort((a, b) => a - b);
    }
    return rows;
}

// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
;// CONCATENATED MODULE: ./src/read/collect/text-pages.ts
// Keeps ids and shown cells as packed bytes: millions of strings would cost several times the memory.


const ROWS_A_PAGE = 1024;
const [BETWEEN, END] = [String.fromCharCode(packed_text/* BETWEEN_COLUMNS */.ri), String.fromCharCode(packed_text/* END_OF_CELL */.lP)];
function trimmed(cells, start, end) {
    const texts = new Array(end - start);
    for (let row = start; row < end; row++)
        texts[row - start] = (0,table/* cellText */.Ie)(cells[row]).trim();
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
    scratch = Buffer.alloc(0);
    keepsText;
    sink;
    constructor(keepsText, sink) {
        this.keepsText = keepsText;
        this.sink = sink;
    }
    /** Adds one text a row, made of the trimmed cells of all the columns. */
    add(columns) {
        const size = columns[0].length;
        for (let start = 0; start < size; start += ROWS_A_PAGE) {
            const texts = columns
                .map((cells) => trimmed(cells, start, Math.min(size, start + ROWS_A_PAGE)))
                .reduce((left, right) => left.map((text, row) => text + BETWEEN + right[row]));
            const empty = texts.indexOf(BETWEEN.repeat(columns.length - 1));
            if (empty >= 0)
                this.firstEmpty ??= this.rows + empty;
            this.addPage(joined(texts), texts.length);
        }
    }
    addPage(page, rows) {
        if (2 * page.length + rows > this.scratch.length)
            this.scratch = Buffer.alloc(3 * page.length + rows);
        const plain = this.scratch.subarray(0, this.scratch.write(page, 'latin1'));
        this.sink?.(plain, this.rows, rows);
        if (this.keepsText) {
            const packed = this.scratch.subarray(plain.length);
            this.pages.push({ firstRow: this.rows, bytes: new Uint8Array(packed.subarray(0, (0,packed_text/* packCells */.$R)(plain, packed))) });
        }
        this.rows += rows;
    }
}

;// CONCATENATED MODULE: ./src/read/collect/row-ids.ts
// Hashes ids as they are read.





const ZERO = 48;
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
class IdsBuilder {
    /** Takes the cells. */
    packer;
    keys = new Int32Array(0);
    witness = 0;
    nextNumber;
    constructor(keepsText) {
        this.packer = new TextPacker(keepsText, this.hash.bind(this));
    }
    finish(rowCount) {
        const keys = this.keys.subarray(0, 2 * rowCount);
        const rows = sortKeys(keys);
        if (Array.isArray(rows))
            return rows;
        return { text: this.packer.pages, keys, rows, witness: this.witness, counting: !Number.isNaN(this.nextNumber) };
    }
    hash(bytes, firstRow, rows) {
        this.keys = (0,typed_arrays/* withRoom */.Eo)(this.keys, 2 * (firstRow + rows));
        this.witness = (this.witness + (0,ids/* hashPage */.az)(bytes, this.keys.subarray(2 * firstRow))) | 0;
        this.nextNumber = countOn(bytes, this.nextNumber ?? (bytes[0] === ZERO ? 0 : 1));
    }
}

// EXTERNAL MODULE: ./src/labels.ts
var labels = __nccwpck_require__(4584);
;// CONCATENATED MODULE: ./src/read/collect/where.ts



/** Keeps the rows that meet every condition. Several `=` on one column allow any of their values. */
function filterBatch(batch, conditions) {
    if (conditions.length === 0)
        return batch;
    const tests = [...new Set(conditions.map(({ slot }) => slot))].map((slot) => {
        const values = (equals) => conditions
            .filter((item) => item.slot === slot && item.equals === equals)
            .map(({ value }) => (0,labels/* looseSpelling */.B5)(value));
        const [allowed, refused] = [values(true), values(false)];
        const verdicts = new Map();
        return (row) => {
            const cell = batch.cells[slot][row];
            if (!verdicts.has(cell)) {
                const value = (0,labels/* looseSpelling */.B5)((0,table/* cellText */.Ie)(cell));
                verdicts.set(cell, (allowed.length === 0 || allowed.includes(value)) && !refused.includes(value));
            }
            return verdicts.get(cell);
        };
    });
    const kept = Array.from((0,typed_arrays/* rowsWhere */.Hu)(batch.cells[0].length, (row) => tests.every((passes) => passes(row))));
    return {
        cells: batch.cells.map((cells) => kept.map((row) => cells[row])),
        lines: kept.map((row) => (0,table/* lineOf */.cA)(batch.lines, row)),
    };
}

;// CONCATENATED MODULE: ./src/read/collect/collector.ts
// Pools the tables of all shards into one set of columns.








/** Names that stay apart when a header repeats one. */
function keysOf(names) {
    const seen = new Map();
    return names.map(collect_names/* squash */.iw).map((name) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`);
}
class Collector {
    header;
    plan;
    columns = new Map();
    shown = new Map();
    ids;
    stretches = [];
    files = [];
    rows = 0;
    /** Before `where`. */
    rowsRead = 0;
    wanted;
    shownPackers = [];
    constructor(header, plan, keepsIdText) {
        this.ids = new IdsBuilder(keepsIdText);
        this.header = header;
        this.plan = plan;
        const labels = [...plan.truth.flat(), ...plan.prediction.flat(), ...plan.count, ...plan.slices.values()];
        const expectations = [
            [labels, 'labels'],
            [plan.others, 'either'],
            [plan.scores, 'numbers'],
        ];
        for (const [positions, expected] of expectations) {
            for (const position of positions.filter((at) => !this.columns.has(at)))
                this.columns.set(position, new column/* ColumnBuilder */.Q((0,collect_plan/* columnTitle */.HY)(header, position), expected));
        }
        for (const [name, position] of plan.shown) {
            const packer = new TextPacker(true);
            this.shown.set(name, packer.pages);
            this.shownPackers.push([position, packer]);
        }
        const filters = plan.where.map(({ position }) => position);
        this.wanted = [...new Set([...this.columns.keys(), ...plan.id, ...plan.shown.values(), ...filters])];
    }
    async add(table, afterBatch) {
        const { plan } = this;
        const shard = this.files.push(table.name) - 1;
        const slotOf = new Map(this.wanted.map((position, slot) => [position, slot]));
        const conditions = plan.where.map((item) => ({ ...item, slot: slotOf.get(item.position) }));
        for await (const unfiltered of table.batches(this.lineUp(table))) {
            (0,limits/* checkLineCount */._m)(table.name, (this.rowsRead += unfiltered.cells[0].length));
            const { cells, lines } = filterBatch(unfiltered, conditions);
            const cellsAt = (position) => cells[slotOf.get(position)];
            for (const [position, column] of this.columns)
                column.add(cellsAt(position));
            for (const [position, packer] of this.shownPackers)
                packer.add([cellsAt(position)]);
            if (plan.id.length > 0)
                this.ids.packer.add(plan.id.map(cellsAt));
            this.stretches.push({ firstRow: this.rows, shard, file: table.name, unit: table.unit, lines });
            this.rows += cells[0].length;
            this.refuseEarly(table.name);
            await afterBatch(this.rowsRead);
        }
    }
    /** Where the first shard's columns are in this one. */
    lineUp({ name, columns }) {
        const { header } = this;
        const [ours, theirs] = [keysOf(header.names), keysOf(columns)];
        const exact = (position) => (columns[position] === header.names[position] ? position : -1);
        const positions = this.wanted.map((position) => exact(position) >= 0 ? position : theirs.indexOf(ours[position]));
        const lacking = this.wanted[positions.indexOf(-1)];
        const extra = columns.find((column, position) => (0,collect_names/* hasKnownName */.LL)(column) && !ours.includes(theirs[position]));
        if (lacking === undefined && extra === undefined)
            return positions;
        const difference = lacking === undefined
            ? `has a column ${(0,prose/* quote */.hD)(extra)} that`
            : `lacks the column ${(0,prose/* quote */.hD)((0,collect_plan/* columnTitle */.HY)(header, lacking))} that`;
        throw (0,collect_plan/* columnError */.fW)({ file: name, names: columns }, `it ${difference} ${(0,prose/* quote */.hD)(header.file)} ${lacking === undefined ? 'lacks' : 'has'}. Shards need the same columns; name only the prediction files.`);
    }
    /** Stops a long read as soon as a limit is sure to be passed. */
    refuseEarly(file) {
        const columnsAt = (positions) => [...positions].map((at) => this.columns.get(at));
        const [truth, prediction] = [columnsAt(this.plan.truth.flat()), columnsAt(this.plan.prediction.flat())];
        if (truth.length > 0 && truth.every(({ kind }) => kind !== 'coded'))
            throw (0,limits/* tooManyClasses */.Kv)(file, truth[0].name);
        if (prediction.length > 0 && prediction.every(({ kind }) => kind === 'text'))
            throw (0,limits/* tooManyClasses */.Kv)(file, prediction[0].name);
        const wide = columnsAt(this.plan.slices.values()).find(({ values }) => values.length > limits/* LIMITS */.b1.sliceValues);
        if (wide)
            throw (0,limits/* tooManySlices */.rH)(file, wide.name);
    }
}

// EXTERNAL MODULE: ./src/snapshot/signature.ts
var signature = __nccwpck_require__(8574);
// EXTERNAL MODULE: ./src/read/formats/source.ts
var formats_source = __nccwpck_require__(4414);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __nccwpck_require__(8728);
var papaparse_default = /*#__PURE__*/__nccwpck_require__.n(papaparse);
// EXTERNAL MODULE: ./src/read/numbers.ts
var numbers = __nccwpck_require__(3950);
;// CONCATENATED MODULE: ./src/read/formats/csv-header.ts
// Finds the separator and the header from the first rows of a file.




const SAMPLE_ROWS = 200;
const SEPARATORS = [',', '\t', ';', '|'];
/** Stands in for the separator of a file with one column. Text never holds it. */
const NO_SEPARATOR = '\0';
function isBlank(row) {
    return row.every((cell) => cell.trim() === '');
}
function isComment(row) {
    return /^#(\s|$)/.test(row[0]);
}
/** Booleans such as `true` and `y` are names too, but a row of nothing else is data. */
function couldBeHeader(row) {
    return row.length > 1 && !row.every((cell) => /^\s*(true|false|y|n|[\d.]*)\s*$/i.test(cell));
}
/** A spreadsheet pads a title with empty cells. */
function isTitle(row) {
    return isComment(row) || (row[0] !== '' && isBlank(row.slice(1)));
}
function readWith(separator, lines, { countKnownNames }) {
    // Line by line, so that a stray quote in a title cannot swallow the header.
    const parser = new (papaparse_default()).Parser({ delimiter: separator, newline: '\n' });
    const rows = lines.map((line) => parser.parse(line, 0, false).data[0] ?? ['']);
    // A title may hold one known word, so a row with two is preferred.
    let header = rows.findIndex((row) => couldBeHeader(row) && countKnownNames(row) > 1);
    if (header < 0)
        header = rows.findIndex((row) => couldBeHeader(row) && !isTitle(row) && countKnownNames(row) > 0);
    if (header >= 0)
        return { separator, rows, header, knownNames: countKnownNames(rows[header]) };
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
/** Whether a row's cells are of the kind that the columns hold below it. */
function looksLikeData(row, below) {
    const fits = (cell, column) => (0,labels/* looseSpelling */.B5)(cell) !== '' &&
        below.some((other) => (0,labels/* looseSpelling */.B5)(other[column] ?? '') === (0,labels/* looseSpelling */.B5)(cell) ||
            Number.isFinite((0,numbers/* parseNumber */.$J)(cell) + (0,numbers/* parseNumber */.$J)(other[column] ?? '')));
    return row.length === below[0]?.length && row.filter(fits).length >= Math.min(2, row.length - 1);
}
/** One label a line needs no header, and a label may be a word such as `true` or `gold`. */
function singleColumn(reading, options) {
    const first = reading.rows[reading.header][0].trim();
    const below = rowsBelow(reading).map((row) => row[0].trim());
    const isNumber = (cell) => Number.isFinite((0,numbers/* parseNumber */.$J)((0,labels/* spell */.lO)(cell)));
    const known = options.countKnownNames([first]) > 0 && !/^(true|y)$/i.test(first);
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
/** The separator that uncovers the most known names, then the most columns. Undefined for a single column. */
function bestReading(lines, options) {
    const present = SEPARATORS.filter((separator) => lines.some((line) => line.includes(separator)));
    const readings = present.map((separator) => readWith(separator, lines, options));
    const width = ({ rows, header }) => rows[header].length;
    if (!readings.some(({ knownNames }) => knownNames > 1)) {
        // Labels can hold spaces, so a space separates only if it parts the header and every row alike.
        const spaced = readWith(' ', lines, options);
        if (spaced.knownNames > 1 && rowsBelow(spaced).every(({ length }) => length === width(spaced)))
            return spaced;
    }
    return readings
        .filter((reading) => reading.knownNames > 1 || isTable(reading))
        .sort((a, b) => b.knownNames - a.knownNames || width(b) - width(a))[0];
}
function findLayout(reader, options) {
    const lines = reader.text.split('\n', SAMPLE_ROWS + 1).slice(0, reader.done ? undefined : -1);
    const reading = bestReading(lines, options);
    if (!reading)
        return singleColumn(readWith(NO_SEPARATOR, lines, options), options);
    const { separator, rows, header } = reading;
    const names = rows[header].map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    const below = rowsBelow(reading).filter((row) => row.join() !== rows[header].join());
    const stray = rows.slice(0, header).findIndex((row) => !isComment(row) && looksLikeData(row, below));
    if (stray >= 0) {
        throw reader.error(`this looks like a row of data, but the header is on line ${header + 1}. Move the header to the top.`, stray + 1);
    }
    const startsWithIndex = names[0] === '' && below[0]?.[0] !== '';
    const headless = reading.knownNames === 0 && !startsWithIndex && looksLikeData(names, rowsBelow(reading));
    if (headless && names.filter((name) => name !== '').every((name, position) => name === String(position))) {
        throw reader.error(`this could be a header or a row of data. Start the file with names such as ${(0,prose/* quote */.hD)('y_true,y_pred')}.`, header + 1);
    }
    return {
        separator,
        columns: headless ? names.map(() => '') : names,
        isSureHeader: reading.knownNames > 0,
        skippedLines: header + Number(!headless),
    };
}

// EXTERNAL MODULE: ./src/read/formats/text.ts
var formats_text = __nccwpck_require__(5896);
;// CONCATENATED MODULE: ./src/read/formats/csv.ts





const TOTAL = /^(grand |sub)?totals?($|[\s:])|^sum:?$/i;
const SPACE = 32;
const BYTE_ORDER_MARK = '\ufeff';
const LONG_ROW = 'the row is longer than the limit of 16 MB. Shorten it, or close its open quote.';
const OPEN_QUOTE = 'a quote is opened and not properly closed. Close it, and double any quote inside a cell.';
/** Takes the complete rows out of the reader. */
function takeRows(reader, parser) {
    const { text, line, done } = reader;
    const { data: rows, errors, meta } = parser.parse(text, 0, !done);
    const hasLineBreaksInCells = text.includes('"') && (0,formats_text/* countLines */.lt)(text.slice(0, meta.cursor)) !== rows.length - Number(done);
    const starts = [line];
    if (hasLineBreaksInCells)
        for (const row of rows)
            starts.push(starts.at(-1) + 1 + (0,formats_text/* countLines */.lt)(row.join('')));
    const lines = hasLineBreaksInCells ? starts : line;
    const fault = errors.find((error) => error.row < rows.length);
    if (fault)
        throw reader.error(OPEN_QUOTE, (0,table/* lineOf */.cA)(lines, fault.row));
    reader.consume(meta.cursor, (0,table/* lineOf */.cA)(lines, rows.length) - line - Number(done));
    return { rows, lines };
}
/** A spreadsheet's closing row: the word Total where it has not stood before, beside nothing but figures. */
function findTotalRow(rows) {
    const last = rows.findLastIndex((row) => !isBlank(row));
    const cells = rows[last]?.map((cell) => cell.trim()) ?? [];
    const column = cells.findIndex((cell) => cell !== '');
    const isTotal = last > 0 &&
        TOTAL.test(cells[column]) &&
        cells.slice(column + 1).every((cell) => /^(|[-=]?[\d.].*|=.*)$/.test(cell) || cell === cells[column]) &&
        !rows.slice(0, last).some((row) => TOTAL.test(row[column]?.trim() ?? ''));
    return isTotal ? last : -1;
}
/** A last line without its line end, whose last cell is the start of one of the few words that its column holds. */
function endsMidLabel(rows) {
    const cut = rows.at(-1)?.at(-1) ?? '';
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
    return cell !== columns[probe] && cell.charCodeAt(0) > SPACE && !row[0].startsWith(BYTE_ORDER_MARK);
}
function allPlainData(rows, columns, probe) {
    let row = 0;
    while (row < rows.length && isPlainData(rows[row], columns, probe))
        row++;
    return row === rows.length;
}
/** Drops blank rows and repeats of the header, and refuses a row of the wrong width. */
function keepData({ rows, lines }, { columns, isSureHeader }, reader) {
    const width = columns.length;
    const probe = Math.max(0, columns.findLastIndex((name) => name !== ''));
    const isHeader = (row) => isSureHeader && row.length === width && row.every((cell, at) => cell.trim().replaceAll('"', '') === columns[at]);
    if (allPlainData(rows, columns, probe))
        return { rows, lines };
    const kept = { rows: [], lines: [] };
    rows.forEach((row, at) => {
        if (!isPlainData(row, columns, probe) && (isBlank(row) || isHeader(row)))
            return;
        if (row.length !== width) {
            const cause = row.length < width
                ? 'If the file is cut off, write it again'
                : 'Put quotes round any cell that holds the separator';
            throw reader.error(`found ${(0,prose/* counted */.hS)(row.length, 'cell')} where the header has ${(0,prose/* whole */.WQ)(width)}. ${cause}.`, (0,table/* lineOf */.cA)(lines, at));
        }
        kept.rows.push(row);
        kept.lines.push((0,table/* lineOf */.cA)(lines, at));
    });
    return kept;
}
function columnOf(rows, position) {
    const cells = new Array(rows.length);
    for (let row = 0; row < cells.length; row++)
        cells[row] = rows[row][position];
    return cells;
}
async function openCsv(reader, options) {
    const wantsMore = () => !reader.done && (0,formats_text/* countLines */.lt)(reader.text) < (reader.text.length < 1 << 20 ? SAMPLE_ROWS : 1);
    while (wantsMore())
        await reader.fill();
    const layout = findLayout(reader, options);
    const skipped = reader.text.split('\n', layout.skippedLines);
    reader.consume(skipped.join('\n').length + Math.min(skipped.length, 1), skipped.length);
    async function* batches(wanted) {
        // Papa's "fast mode" splits every line, and takes nearly twice as long as its scanner.
        const parser = new (papaparse_default()).Parser({ delimiter: layout.separator, newline: '\n', fastMode: false });
        for (;;) {
            const taken = takeRows(reader, parser);
            if (reader.done && layout.columns.length > 1 && endsMidLabel(taken.rows)) {
                throw reader.error('the file seems cut off in the middle of a label. Write it again, or end it with a line break.');
            }
            const total = reader.done && layout.columns.length > 1 ? findTotalRow(taken.rows) : -1;
            if (total >= 0) {
                options.notes.push(`Line ${(0,prose/* whole */.WQ)((0,table/* lineOf */.cA)(taken.lines, total))} of ${(0,prose/* quote */.hD)(reader.name)} is a total, and was left out.`);
                taken.rows.length = total;
            }
            const { rows, lines } = keepData(taken, layout, reader);
            yield { cells: wanted.map((position) => columnOf(rows, position)), lines };
            if (reader.done)
                return;
            // Wide rows are gathered too, or each column would be handed over a few cells at a time.
            do
                await reader.fill(undefined, LONG_ROW);
            while (rows.length < SAMPLE_ROWS && wantsMore());
        }
    }
    return { name: reader.name, unit: 'line', columns: layout.columns, batches, measure: () => reader.drain() };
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
        const nested = rows.map((row) => (Object.hasOwn(row, key) ? row[key] : null)).filter(table/* isRecord */.u4);
        return nested.length > 0 && path.length < DEEPEST_PATH ? pathsIn(nested, path) : [path];
    });
}
const json_rows_SAMPLE_ROWS = 1000;
/** A table of JSON objects, whose columns are the dotted paths found in its first rows. */
async function tableOfRows(name, unit, groups) {
    const first = [];
    for (let sampled = 0; sampled < json_rows_SAMPLE_ROWS; sampled += first.at(-1).rows.length) {
        const next = await groups.next();
        if (next.done)
            break;
        first.push(next.value);
    }
    const paths = pathsIn(first.flatMap(({ rows }) => rows.slice(0, json_rows_SAMPLE_ROWS)));
    async function* batches(wanted) {
        const batchOf = ({ rows, lines }) => ({
            cells: wanted.map((at) => (0,table/* pluck */.Ey)(rows, paths[at])),
            lines,
        });
        yield* first.splice(0).map(batchOf);
        for (let next = await groups.next(); !next.done; next = await groups.next())
            yield batchOf(next.value);
    }
    return { name, unit, columns: paths.map((path) => path.map(json_syntax/* unguarded */.AY).join('.')), batches };
}

;// CONCATENATED MODULE: ./src/read/formats/json-document.ts
// The layouts of a JSON file that is parsed in one piece, pandas' among them.





function tableOfColumns(name, columns) {
    function* batches(wanted) {
        const picked = wanted.map((position) => columns[position]);
        const uneven = picked.find(([, cells]) => cells.length !== picked[0][1].length);
        if (uneven) {
            const [first, other] = [picked[0], uneven].map(([key, cells]) => `${(0,prose/* quote */.hD)(key)} has ${(0,prose/* counted */.hS)(cells.length, 'value')}`);
            throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(name)}: ${first} but ${other}. Every column must have one value a row; lists of labels (multi-label data) are not supported.`);
        }
        yield { cells: picked.map(([, cells]) => cells), lines: 1 };
    }
    return { name, unit: 'row', columns: columns.map(([key]) => (0,json_syntax/* unguarded */.AY)(key)), batches };
}
function transpose(name, header, rows) {
    const odd = rows.findIndex((row) => !Array.isArray(row) || row.length !== header.length);
    if (odd >= 0)
        throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(name)}, row ${odd + 1}: expected a list of ${(0,prose/* counted */.hS)(header.length, 'value')}.`);
    return header.map((key, position) => [String(key), (0,table/* pluck */.Ey)(rows, [String(position)])]);
}
async function tableOfArray(name, items, options) {
    const [first] = items;
    if (items.every(table/* isRecord */.u4))
        return tableOfRows(name, 'row', [{ rows: items, lines: 1 }].values());
    if (!Array.isArray(first))
        return tableOfColumns(name, [['', items]]);
    const hasHeader = options.countKnownNames(first.map(String)) > 1;
    return tableOfColumns(name, transpose(name, hasHeader ? first : first.map(() => ''), items.slice(Number(hasHeader))));
}
/** Objects in an object: pandas' default of columns keyed by the index, or its `orient="index"`. */
function columnsOfNested(nested, { countKnownNames }) {
    const outerKeys = nested.map(([key]) => key);
    const innerKeys = [...new Set(nested.flatMap(([, inner]) => Object.keys(inner)))];
    const known = (keys) => countKnownNames(keys.slice(0, 1000));
    if (known(innerKeys) > known(outerKeys)) {
        const rows = nested.map(([, row]) => row);
        return [['', outerKeys.map(json_syntax/* unguarded */.AY)], ...innerKeys.map((key) => [key, (0,table/* pluck */.Ey)(rows, [key])])];
    }
    const columns = nested.map(([key, cells]) => [key, innerKeys.map((index) => cells[index])]);
    return [['', innerKeys.map(json_syntax/* unguarded */.AY)], ...columns];
}
async function tableOfDocument(name, document, options) {
    if (!(0,table/* isRecord */.u4)(document))
        return tableOfArray(name, document, options);
    const { columns, index, data } = document;
    if (Array.isArray(columns) && Array.isArray(data)) {
        return tableOfColumns(name, [
            ...(Array.isArray(index) ? [['', index]] : []),
            ...transpose(name, columns, data),
        ]);
    }
    const entries = Object.entries(document);
    const lists = entries.filter((entry) => Array.isArray(entry[1]));
    const listsOfRows = lists.filter(([, items]) => (0,table/* isRecord */.u4)(items[0]));
    const nested = entries.filter((entry) => (0,table/* isRecord */.u4)(entry[1]));
    const holdsColumns = options.countKnownNames(lists.map(([key]) => key)) > 1;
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
    const fits = Array.isArray(rows) && rows.length === lineCount && rows.every(table/* isRecord */.u4);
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
        if (!(0,table/* isRecord */.u4)(row))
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
            if (!rows.every(table/* isRecord */.u4)) {
                throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(reader.name)}, row ${(0,prose/* whole */.WQ)(row + rows.findIndex((item) => !(0,table/* isRecord */.u4)(item)))}: expected an object.`);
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
        return tableOfRows(reader.name, 'row', arrayRowsIn(reader, firstKey));
    }
    const firstOfSeveralLines = () => /^\s*(\S[^\n]*)\n\s*\S/.exec(reader.text)?.[1];
    while (!reader.done && firstOfSeveralLines() === undefined)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    if ((0,table/* isRecord */.u4)((0,json_syntax/* tryParseJson */.Bl)(firstOfSeveralLines() ?? ''))) {
        return { ...(await tableOfRows(reader.name, 'line', linesIn(reader))), measure: () => reader.drain() };
    }
    while (!reader.done)
        await reader.fill(limits/* LIMITS */.b1.jsonDocumentLength, DOCUMENT_TOO_LONG);
    const document = (0,json_syntax/* tryParseJson */.Bl)((0,json_syntax/* guardKeyOrder */.v)(reader.text));
    if (document === undefined)
        throw notJson(reader, reader.text);
    return tableOfDocument(reader.name, document, options);
}

;// CONCATENATED MODULE: ./src/read/formats/index.ts
// Tells a format by its content. To add one, write its file and give it a line in FORMATS.







const DEEPEST_ARCHIVE = 3;
/** The second is that of an empty archive. */
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];
/** An archive yields sources, and any other format yields tables. Each is loaded when it is first met. */
const FORMATS = [
    [['\x1f\x8b'], async () => (await __nccwpck_require__.e(/* import() */ 871).then(__nccwpck_require__.bind(__nccwpck_require__, 4871))).openGzip],
    [ZIP_SIGNATURES, async () => (await Promise.all(/* import() */[__nccwpck_require__.e(663), __nccwpck_require__.e(352)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1352))).openZip],
    [['PAR1'], async () => (await Promise.all(/* import() */[__nccwpck_require__.e(197), __nccwpck_require__.e(558)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4558))).openParquet],
];
async function* openText(source, options) {
    const reader = new formats_text/* TextReader */.TX(source);
    await reader.fill();
    if (reader.text.startsWith('version https://git-lfs')) {
        throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(source.name)}, line 1: this is a Git LFS pointer, not the data. Check the file out with \`lfs: true\`, or run \`git lfs pull\`.`);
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
        throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(unread.name)} is packed too many times over. Unpack it first.`);
    const source = await (0,formats_source/* peek */.se)(unread);
    try {
        if ((0,signature/* isSnapshot */.L)(source.head)) {
            throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(source.name)} is a snapshot. It can only be the \`baseline\`, alone and unpacked.`);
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

;// CONCATENATED MODULE: ./src/read/collect/dataset.ts
// Files → columns, before any column has a role.










const WORTH_MEASURING = limits/* LIMITS */.b1.lines / 8;
/** The file and line of a row, to start a message with. */
function placeOf({ stretches }, row) {
    const { firstRow, file, unit, lines } = stretches.findLast((stretch) => stretch.firstRow <= row);
    return `${(0,prose/* quote */.hD)(file)}, ${unit} ${(0,prose/* whole */.WQ)((0,table/* lineOf */.cA)(lines, row - firstRow))}`;
}
function formatOptions(settings, notes) {
    const { truthColumn, predictionColumn, scoreColumn, countColumn, idColumn } = settings;
    const givenNames = [truthColumn, predictionColumn, scoreColumn, countColumn, ...idColumn].filter((name) => name !== undefined && !/^(#\d+|none)$/i.test(name));
    const given = new Set(givenNames.map(collect_names/* squash */.iw));
    const isKnown = (name) => name.length < 200 && ((0,collect_names/* hasKnownName */.LL)(name) || given.has((0,collect_names/* squash */.iw)(name)));
    return { givenNames, notes, countKnownNames: (row) => new Set(row.filter(isKnown).map(collect_names/* squash */.iw)).size };
}
const ID_ADVICE = 'Give every row an id of its own, or set `id-column` to other columns or to `none`.';
/** An unnamed index that is not unique is simply no id. */
function idsOf(collector) {
    const { plan, ids, rows } = collector;
    const { firstEmpty } = ids.packer;
    if (plan.id.length === 0)
        return null;
    if (firstEmpty !== undefined) {
        if (plan.idIsIndex)
            return null;
        throw new errors/* UserError */.yo(`${placeOf(collector, firstEmpty)}: the id is missing. ${ID_ADVICE}`);
    }
    const indexed = ids.finish(rows);
    return Array.isArray(indexed) && plan.idIsIndex ? null : indexed;
}
function repeatedId(collector, repeat) {
    const [first, second] = repeat.map((row) => (0,packed_text/* textAt */.$6)(collector.ids.packer.pages, row));
    const [there, here] = repeat.map((row) => placeOf(collector, row));
    if (first !== second) {
        return new errors/* UserError */.yo(`${here}: this id and the one at ${there} have the same 64-bit hash. Rename either.`, `They are ${(0,prose/* quoteAll */._R)([second, first])}.`);
    }
    return new errors/* UserError */.yo(`${here}: the id repeats that of ${there}. ${ID_ADVICE} If the file stacks several models or splits, keep one with \`where\`.`, `The id is ${(0,prose/* quote */.hD)(first)}.`);
}
function startCollecting(header, settings, { holds, readOthers = false, keepsIdText }) {
    const plan = (0,collect_plan/* planColumns */.j7)(header, settings, holds, readOthers);
    if (holds !== 'predictions' && plan.truth.flat().length === 0) {
        throw (0,collect_plan/* columnError */.fW)(header, 'no column has a name for the truth, such as `y_true`. Set `truth-column` and `prediction-column`, or `truth-file`.');
    }
    if (holds === 'predictions' && plan.prediction.flat().length + plan.others.length + plan.scores.length === 0) {
        throw (0,collect_plan/* columnError */.fW)(header, 'no column holds predictions. Set `prediction-column`.');
    }
    return new Collector(header, plan, keepsIdText);
}
/** Counting lines is far quicker than reading them, so an input that turns out large is measured before it fills the memory. */
async function measure({ files }, format) {
    let lines = 0;
    for (const file of files) {
        for await (const table of tablesIn((0,formats_source/* sourceOf */.vz)(file), { ...format, notes: [] })) {
            (0,limits/* checkLineCount */._m)(table.name, (lines += ((await table.measure?.()) ?? 1) - 1));
        }
    }
}
async function readDataset(input, settings, options) {
    const notes = [...input.notes];
    const format = formatOptions(settings, notes);
    const empty = [];
    let collector;
    let measured;
    for (const file of input.files) {
        const before = collector?.rowsRead ?? 0;
        for await (const table of tablesIn((0,formats_source/* sourceOf */.vz)(file), format)) {
            if (table.columns.length === 0)
                continue;
            collector ??= startCollecting({ file: table.name, names: table.columns }, settings, options);
            await collector.add(table, async (rowsRead) => {
                options.onProgress?.(table.name, rowsRead);
                if (rowsRead > WORTH_MEASURING)
                    await (measured ??= measure(input, format));
            });
        }
        if ((collector?.rowsRead ?? 0) === before)
            empty.push(file.name);
    }
    if (!collector?.rowsRead)
        throw new errors/* UserError */.yo(`There are no rows in ${(0,prose/* quoteAll */._R)(empty, 5)}. Check the step that writes the predictions.`);
    if (collector.rows === 0) {
        throw new errors/* UserError */.yo(`\`where\` keeps none of the ${(0,prose/* counted */.hS)(collector.rowsRead, 'row')} of ${(0,prose/* quoteAll */._R)(collector.files, 5)}. Check its values.`);
    }
    if (empty.length > 0)
        notes.push(`There are no rows in ${(0,prose/* quoteAll */._R)(empty, 5)}.`);
    const ids = idsOf(collector);
    if (Array.isArray(ids)) {
        if (options.keepsIdText)
            throw repeatedId(collector, ids);
        return readDataset(input, settings, { ...options, keepsIdText: true });
    }
    const { header, plan, rows, shown, stretches, files } = collector;
    const columns = new Map([...collector.columns].map(([position, builder]) => [position, builder.finish()]));
    return { header, plan, rows, columns, shown, ids, stretches, files, notes };
}


/***/ }),

/***/ 2205:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ tiersFor),
/* harmony export */   LK: () => (/* binding */ classInName),
/* harmony export */   LL: () => (/* binding */ hasKnownName),
/* harmony export */   Mn: () => (/* binding */ splitScoreName),
/* harmony export */   e9: () => (/* binding */ findUnnamedIndex),
/* harmony export */   iw: () => (/* binding */ squash),
/* harmony export */   nN: () => (/* binding */ columnsCalled)
/* harmony export */ });
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4584);
// What columns are called. Names match whatever their case, spaces and punctuation.

function squash(name) {
    return name
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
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
    if (exact.length > 0)
        return exact;
    const position = Number(/^#([1-9]\d*)$/.exec(given)?.[1]) - 1;
    if (position >= 0)
        return position < header.length ? [position] : [];
    return matching((name) => name !== '' && squash(name) === squash(given));
}
const SCORE_WORD = '(?:probabilities|probability|proba|prob|score|pred)';
const AFFIXED = [
    new RegExp(`^((?:.*[_. ])?${SCORE_WORD}[_.: ]?)(.+)$`, 'i'),
    new RegExp(`^(.*(?:${SCORE_WORD}|\\bp))\\s*[([](.+)[)\\]]$`, 'i'),
    /^(p[_.]?)(.+)$/i,
];
/** The ways to read a column's name as a prefix and a class. */
function splitScoreName(name) {
    const splits = AFFIXED.map((pattern) => pattern.exec(name)).filter((match) => match !== null);
    return [{ prefix: '', label: name }, ...splits.map(([, prefix, label]) => ({ prefix: prefix, label: label }))];
}
/** Finds the class that a score column is named after. Punctuation is ignored only where no two classes then blur. */
function classInName(labels, caseSensitive) {
    const exactly = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .labelFinder */ .$x)(labels, caseSensitive);
    const loose = new Map();
    labels.forEach((label, code) => loose.set(squash(label), loose.has(squash(label)) ? undefined : code));
    const loosely = (label) => /\p{L}/u.test(label) && !caseSensitive ? loose.get(squash(label)) : undefined;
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

/***/ 7270:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ isNone),
/* harmony export */   HK: () => (/* binding */ noSuchColumn),
/* harmony export */   HY: () => (/* binding */ columnTitle),
/* harmony export */   fW: () => (/* binding */ columnError),
/* harmony export */   j7: () => (/* binding */ planColumns),
/* harmony export */   zs: () => (/* binding */ ambiguous)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4584);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1544);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2205);
// Decides from the header alone which columns could play each role, so that only those are read.




function columnTitle({ names }, position) {
    const name = names[position];
    return name === '' || names.indexOf(name) !== names.lastIndexOf(name) ? `#${position + 1}` : name;
}
/** The header is evidence only: in a file without one, it is a row of data. */
function columnError(header, problem) {
    const titles = header.names.map((_, position) => (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(columnTitle(header, position)));
    const hasHeader = ['truth', 'prediction', 'score', 'id'].some((role) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .tiersFor */ .D7)(role, header.names).flat().length > 0);
    const [message, columns] = [`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(header.file)}: ${problem}`, `Its columns are ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(titles, 40)}.`];
    return hasHeader ? new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${message} ${columns}`) : new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(message, columns);
}
function ambiguous(header, role, positions) {
    const titles = (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(positions.map((position) => (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(columnTitle(header, position))));
    return columnError(header, `${titles} fit the ${role} equally. Choose with \`${role}-column\`.`);
}
function noSuchColumn(header, setting, given) {
    return columnError(header, `\`${setting}\` names ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(given)}, but there is no such column.`);
}
function tryColumn(header, setting, given) {
    const [position, another] = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .columnsCalled */ .nN)(given, header.names);
    if (another === undefined)
        return position;
    throw columnError(header, `\`${setting}\` names ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(given)}, which fits several columns. Give a position, such as \`#${another + 1}\`.`);
}
function isNone(given) {
    return given?.toLowerCase() === 'none';
}
function givenColumn(header, role, given) {
    const position = tryColumn(header, `${role}-column`, given);
    if (position === undefined)
        throw noSuchColumn(header, `${role}-column`, given);
    return position;
}
/** Columns that may be in the other file instead, so their absence is judged later. */
function optionalColumns(header, setting, given) {
    const entries = given.map((name) => [name, tryColumn(header, setting, name)]);
    return new Map(entries.filter((entry) => entry[1] !== undefined));
}
function planId(header, { idColumn }, taken) {
    if (isNone(idColumn[0]) || header.names.length === 1)
        return { id: [], idIsIndex: false };
    if (idColumn.length > 0)
        return { id: idColumn.map((given) => givenColumn(header, 'id', given)), idIsIndex: false };
    const named = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .tiersFor */ .D7)('id', header.names)[0].filter((position) => !taken.includes(position));
    if (named.length > 1)
        throw ambiguous(header, 'id', named);
    const index = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .findUnnamedIndex */ .e9)(header.names);
    if (named.length === 1 || index === undefined || taken.includes(index))
        return { id: named, idIsIndex: false };
    return { id: [index], idIsIndex: true };
}
function positiveScoreColumns(header, { positiveClass, caseSensitive }) {
    if (positiveClass === undefined)
        return [];
    const label = (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(positiveClass);
    const find = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .classInName */ .LK)([label, (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(label) ?? label], caseSensitive);
    return [...header.names.keys()].filter((position) => find(header.names[position]) !== undefined);
}
function planColumns(header, settings, holds, readOthers) {
    const given = (role, name) => {
        if (name === undefined)
            return undefined;
        return isNone(name) && (role === 'score' || role === 'count') ? [] : [givenColumn(header, role, name)];
    };
    const chosen = {
        truth: holds === 'predictions' ? [] : given('truth', settings.truthColumn),
        prediction: holds === 'truth' ? [] : given('prediction', settings.predictionColumn),
        score: holds === 'truth' ? [] : given('score', settings.scoreColumn),
        count: holds === 'truth' ? [] : given('count', settings.countColumn),
    };
    const byName = Object.values(chosen).flatMap((positions) => positions ?? []);
    if (chosen.truth?.[0] !== undefined && chosen.truth[0] === chosen.prediction?.[0]) {
        throw columnError(header, '`truth-column` and `prediction-column` name the same column. Name two different ones.');
    }
    const { id, idIsIndex } = planId(header, settings, byName);
    const free = (position) => !byName.includes(position) && !id.includes(position);
    const tiers = (role) => chosen[role] ? [chosen[role]] : (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .tiersFor */ .D7)(role, header.names).map((tier) => tier.filter(free));
    const filters = optionalColumns(header, 'where', settings.where.map(({ column }) => column));
    const plan = {
        truth: tiers('truth'),
        prediction: tiers('prediction'),
        scores: chosen.score ?? [...tiers('score').flat(), ...positiveScoreColumns(header, settings).filter(free)],
        count: chosen.count ?? (holds === 'both' && (idIsIndex || id.length === 0) ? tiers('count').flat() : []),
        id,
        idIsIndex,
        slices: optionalColumns(header, 'slice-by', settings.sliceBy),
        shown: optionalColumns(header, 'show-columns', settings.showColumns),
        where: settings.where.flatMap((item) => filters.has(item.column) ? [{ ...item, position: filters.get(item.column) }] : []),
        others: [],
    };
    const rest = [...header.names.keys()].filter((position) => free(position) && position !== (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .findUnnamedIndex */ .e9)(header.names));
    // Beside a truth file, a lone column is what its file is for, whatever it is called.
    if (holds === 'truth' && !chosen.truth && rest.length === 1)
        plan.truth = [rest];
    if (holds === 'predictions' && !chosen.prediction && !chosen.score?.length && rest.length === 1)
        plan.prediction = [rest];
    const needsScores = readOthers || settings.threshold !== undefined || plan.prediction.flat().length === 0;
    if (holds !== 'truth' && needsScores)
        plan.others = rest;
    return plan;
}


/***/ }),

/***/ 1119:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ dataFilesAmong),
/* harmony export */   lY: () => (/* binding */ findFiles)
/* harmony export */ });
/* unused harmony exports inNaturalOrder, withSlashes */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1544);




const DATA_FILE = /^[^.]*$|\.(csv|tsv|tab|psv|txt|dat|jsonl?|ndjson|parquet|pq|gz|zip|snapshot)$/i;
/** Spark's _SUCCESS and .crc files, __MACOSX, .DS_Store and the like. */
function isBookkeeping(relative) {
    return /(^|\/)[._](?![./])|\.crc$/.test(relative);
}
/** So that part-2 comes before part-10, on every machine. */
function inNaturalOrder(names) {
    const key = (name) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
    return names.toSorted((a, b) => (key(a) + a < key(b) + b ? -1 : 1));
}
/** The data files among the contents of a folder or archive, in order. Says in `notes` what it passed over. */
function dataFilesAmong(contents, container, notes) {
    const visible = inNaturalOrder(contents.filter((name) => !isBookkeeping(name)));
    const isData = (name) => DATA_FILE.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.basename(name));
    const others = visible.filter((name) => !isData(name));
    if (others.length > 0)
        notes.push(`Passed over in ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(container)}, as no data files: ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(others, 5)}.`);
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
    const { glob } = await __nccwpck_require__.e(/* import() */ 382).then(__nccwpck_require__.bind(__nccwpck_require__, 3382));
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
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`\`${setting}\` is not set. Name a file, such as \`predictions.csv\`.`);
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
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`\`${setting}\` names ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(pattern)}, but ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}. Check the path, and that the step which writes it ran.`);
        }
    }
    return { files: [...files.values()], notes };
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
// JSON as Python writes it: with bare NaN and Infinity, and with integers too long for a double.

const STRING_OR_ODDITY = /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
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
        const message = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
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

/***/ 4414:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   qM: () => (/* binding */ damaged),
/* harmony export */   se: () => (/* binding */ peek),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1544);



/** Small enough that a chunk's rows die young, which is what keeps garbage collection cheap. */
const CHUNK_SIZE = 1 << 15;
function* readChunks(file) {
    if (file.content) {
        for (let at = 0; at < file.content.length; at += CHUNK_SIZE)
            yield file.content.subarray(at, at + CHUNK_SIZE);
        return;
    }
    let descriptor;
    try {
        descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file.path, 'r');
        for (;;) {
            const chunk = Buffer.allocUnsafe(CHUNK_SIZE);
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, chunk);
            if (size === 0)
                return;
            yield chunk.subarray(0, size);
        }
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(file.name)} cannot be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`);
    }
    finally {
        if (descriptor !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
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
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
        return error;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is a cut-off or damaged ${format} file (${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error))}). Write or upload it again.`);
}


/***/ }),

/***/ 9559:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ pluck),
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   ep: () => (/* binding */ LIST_CELL),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   xl: () => (/* binding */ OBJECT_CELL)
/* harmony export */ });
// The one interface through which every format delivers its rows.
function lineOf(lines, row) {
    return typeof lines === 'number' ? lines + row : lines[row];
}
const LIST_CELL = '[...]';
const OBJECT_CELL = '{...}';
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
                return Buffer.from(cell).toString();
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1544);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5826);



/** Checks of a file's last rows compare them with those before, so the last window is no smaller than this either. */
const SMALLEST_WINDOW = 1 << 14;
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
    /** Reads on. What could not be consumed is doubled, so that a long row is not parsed over and over. */
    async fill(limit = _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.lineLength, tooLong = 'the line is longer than the limit of 16 MB. Shorten it.') {
        if (this.text.length > limit)
            throw this.error(tooLong);
        const target = Math.min(Math.max(2 * this.text.length, SMALLEST_WINDOW), limit);
        const pieces = [this.text];
        let length = this.text.length;
        this.ahead ??= await this.source.chunks.next();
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
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkLineCount */ ._m)(this.name, this.line - 2);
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
    error(problem, line = this.line, evidence) {
        return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(this.name)}, line ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(line)}: ${problem}`, evidence);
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

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ tooManyClasses),
/* harmony export */   V2: () => (/* binding */ checkUnpackedSize),
/* harmony export */   _m: () => (/* binding */ checkLineCount),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   rH: () => (/* binding */ tooManySlices)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1544);


const MB = 2 ** 20;
const LIMITS = {
    lines: 100_000_000,
    classes: 10_000,
    sliceValues: 1_000,
    lineLength: 16 * MB,
    /** JSON that is neither lines nor an array of rows has to be parsed in one piece. */
    jsonDocumentLength: 256 * MB,
    unpackedBytes: 8 * 1024 * MB,
};
function checkLineCount(file, lines) {
    if (lines <= LIMITS.lines)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)} goes past the limit of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.lines)} lines. Pass a count table instead: GROUP BY truth, prediction.`);
}
function checkUnpackedSize(archive, bytes) {
    if (bytes <= LIMITS.unpackedBytes)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(archive)} unpacks to more than the limit of 8 GB. Leave out columns, or pass a count table.`);
}
function tooManyClasses(file, column) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(column)} goes past the limit of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.classes)} classes. If it holds no labels, set \`truth-column\` and \`prediction-column\`.`);
}
function tooManySlices(file, column) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(file)}: column ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(column)} goes past the limit of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(LIMITS.sliceValues)} values for \`slice-by\`. Slice by a coarser column.`);
}


/***/ }),

/***/ 3950:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   fU: () => (/* binding */ isFraction),
/* harmony export */   rM: () => (/* binding */ meansMissing)
/* harmony export */ });
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4584);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9559);


/** Ways to write "nothing" in a column of numbers. Anywhere else they are ordinary labels. */
function meansMissing(text) {
    return /^(|na|<na>|n\/a|#n\/a|null|none|nan)$/i.test(text.trim());
}
/** False for NaN and the infinities too. */
function isFraction(value) {
    return Math.abs(value % 1) > 0;
}
function parseUnusual(text) {
    // A word, unless it is infinity.
    if (/^[a-hj-z]/i.test(text))
        return NaN;
    const plain = (0,_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(text)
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

/***/ 401:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  c: () => (/* binding */ readRun)
});

// EXTERNAL MODULE: ./src/typed-arrays.ts
var typed_arrays = __nccwpck_require__(8446);
// EXTERNAL MODULE: ./src/labels.ts
var src_labels = __nccwpck_require__(4584);
// EXTERNAL MODULE: ./src/prose.ts
var prose = __nccwpck_require__(1544);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/read/collect/column.ts
var collect_column = __nccwpck_require__(3639);
// EXTERNAL MODULE: ./src/read/collect/dataset.ts + 11 modules
var dataset = __nccwpck_require__(760);
// EXTERNAL MODULE: ./src/read/collect/names.ts
var names = __nccwpck_require__(2205);
// EXTERNAL MODULE: ./src/read/collect/plan.ts
var plan = __nccwpck_require__(7270);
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
    return data.stretches.some(({ firstRow, shard }, at) => {
        for (let row = firstRow; row < (data.stretches[at + 1]?.firstRow ?? data.rows); row++) {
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
    const grouped = [...labelled, ...data.plan.slices.values()];
    const candidates = data.plan.count.filter((position) => !grouped.includes(position));
    const bare = data.header.names.every((name, at) => grouped.includes(at) || candidates.includes(at) || at === (0,names/* findUnnamedIndex */.e9)(data.header.names) || name === '');
    const found = candidates.flatMap((position) => {
        const column = data.columns.get(position);
        const weights = (0,collect_column/* numbersIn */.M)(column);
        const bad = firstBadCount(column, weights);
        if (bad < 0)
            return [{ name: column.name, position, weights: weights }];
        // Taking a count table for single rows would give wrong numbers in silence.
        const hasFigures = weights !== null || (column.kind === 'coded' && column.values.some((value) => /^\s*\d/.test(value)));
        if (countColumn === undefined && !(bare && candidates.length === 1 && hasFigures))
            return [];
        throw new errors/* UserError */.yo(`${(0,dataset/* placeOf */.$)(data, bad)}: the count in ${(0,prose/* quote */.hD)(column.name)} is not a plain whole number. Write it in digits alone, or set \`count-column\` to \`none\`.`);
    });
    const [counts] = found;
    if (!counts)
        return null;
    if (found.length > 1)
        throw (0,plan/* ambiguous */.zs)(data.header, 'count', found.map(({ position }) => position));
    if (countColumn === undefined && (!bare || repeatsCombination(data, grouped))) {
        throw (0,plan/* columnError */.fW)(data.header, `${(0,prose/* quote */.hD)(counts.name)} may say how many rows each line stands for, or be a feature. Set \`count-column\` to its name, or to \`none\`.`);
    }
    const total = counts.weights.reduce((sum, count) => sum + count, 0);
    if (total === 0 || total > 1e12) {
        throw (0,plan/* columnError */.fW)(data.header, `the counts in ${(0,prose/* quote */.hD)(counts.name)} must add up to between one and a trillion rows.`);
    }
    return counts;
}

// EXTERNAL MODULE: ./src/run.ts
var run = __nccwpck_require__(9786);
// EXTERNAL MODULE: ./src/read/numbers.ts
var read_numbers = __nccwpck_require__(3950);
// EXTERNAL MODULE: ./src/read/limits.ts
var limits = __nccwpck_require__(5826);
// EXTERNAL MODULE: ./src/read/formats/table.ts
var table = __nccwpck_require__(9559);
// EXTERNAL MODULE: ./src/read/roles/truth.ts
var roles_truth = __nccwpck_require__(6375);
;// CONCATENATED MODULE: ./src/read/roles/predictions.ts
// The prediction column → codes that agree with the truth's.










/** Gives rows that are coded by `names` the truth's codes, in place. A name that no row has makes no label. */
function encodeAnswers(names, codes, { truth, weights, settings }) {
    const find = (0,src_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    const sizes = (0,typed_arrays/* countCodes */.wA)(codes, names.length, weights);
    const others = [...new Set(names.filter((name, at) => sizes[at] > 0 && find(name) === undefined))].sort(src_labels/* byLabel */.qr);
    const otherCodes = new Map(others.map((name, at) => [name, truth.labels.length + at]));
    const table = names.map((name) => find(name) ?? otherCodes.get(name) ?? run/* NO_ANSWER */.Dn);
    const labels = [...truth.labels, ...others];
    const used = new Set(table.filter((code, at) => code !== run/* NO_ANSWER */.Dn && sizes[at] > 0));
    return { labels, codes: (0,typed_arrays/* recode */.TJ)(codes, table, codes), given: labels.filter((_, code) => used.has(code)) };
}
function applyLabelMap(names, { labelMap, caseSensitive }) {
    const sources = labelMap.map(({ from }) => (0,src_labels/* spell */.lO)(from));
    const find = (0,src_labels/* labelFinder */.$x)(sources.map((from) => (names.includes(from) ? from : ((0,src_labels/* asWholeNumber */.ZE)(from) ?? from))), caseSensitive);
    return names.map((name) => {
        const entry = name === '' ? undefined : find(name);
        return entry === undefined ? name : (0,src_labels/* spell */.lO)(labelMap[entry].to);
    });
}
function countRight({ codes }, { truth, weights }) {
    return codes.reduce((right, code, row) => (code === truth.codes[row] ? right + (weights?.[row] ?? 1) : right), 0);
}
function checkAgreement(column, { labels, given: answers }, { data, truth }) {
    if (labels.length - 1 > limits/* LIMITS */.b1.classes)
        throw (0,limits/* tooManyClasses */.Kv)(data.header.file, column.name);
    const shared = answers.length - (labels.length - truth.labels.length);
    const classes = truth.labels.slice(1);
    if (shared > 1 || (shared === 1 && !(classes.length === 2 && answers.length === 2)))
        return;
    const subject = `${(0,prose/* quote */.hD)(data.header.file)}: the predictions in ${(0,prose/* quote */.hD)(column.name)}`;
    if (answers.length === 0)
        throw new errors/* UserError */.yo(`${subject} are all missing. Check the step that writes them.`);
    throw new errors/* UserError */.yo(`${subject} share ${shared === 0 ? 'no label' : 'only one label'} with the truth, which has ${(0,prose/* quoteAll */._R)(classes)}. Translate them with \`label-map\`, as \`from=to\`.`, `The predictions are ${(0,prose/* quoteAll */._R)(answers)}.`);
}
/** Uses the column up. */
function readPredictions(column, context) {
    const { data, truth, settings, isBaseline } = context;
    const truthIsNumbers = truth.labels.slice(1).every((label) => (0,src_labels/* asWholeNumber */.ZE)(label) !== undefined);
    const names = (0,roles_truth/* spellColumn */.vM)(column.values).map((name) => (truthIsNumbers && (0,read_numbers/* meansMissing */.rM)(name) ? '' : name));
    // A language model may now and then answer with something like a list; that is only a wrong answer.
    const nested = names.every(roles_truth/* shapeProblem */.jn) ? 0 : names.findIndex((name) => name === table/* LIST_CELL */.ep || name === table/* OBJECT_CELL */.xl);
    if (nested >= 0) {
        throw new errors/* UserError */.yo(`${(0,dataset/* placeOf */.$)(data, column.codes.indexOf(nested))}: the prediction in ${(0,prose/* quote */.hD)(column.name)} ${(0,roles_truth/* shapeProblem */.jn)(names[nested])}`);
    }
    // The baseline may date from before the model changed its labels.
    const unmapped = isBaseline && settings.labelMap.length > 0 && encodeAnswers(names, column.codes.slice(), context);
    const mapped = encodeAnswers(applyLabelMap(names, settings), column.codes, context);
    const predicted = unmapped && countRight(unmapped, context) >= countRight(mapped, context) ? unmapped : mapped;
    checkAgreement(column, predicted, context);
    return predicted;
}

;// CONCATENATED MODULE: ./src/read/roles/score-columns.ts
// Which columns hold scores, and whose scores they are.






function firstMissing({ values }) {
    return values.includes(NaN) ? values.findIndex(Number.isNaN) : -1;
}
/** `taken` have other roles. `fractions` are named like predictions. */
function findScoreColumns(context, positive, taken, fractions) {
    const { data, truth, settings } = context;
    const load = (position, label) => {
        const column = data.columns.get(position);
        const values = taken.includes(position) ? null : (0,collect_column/* numbersIn */.M)(column);
        return values ? [{ position, name: column.name, values, label }] : [];
    };
    if ((0,plan/* isNone */.$I)(settings.scoreColumn))
        return { byClass: [], forPositive: [] };
    if (settings.scoreColumn !== undefined)
        return { byClass: [], forPositive: load(data.plan.scores[0], null) };
    const find = (0,names/* classInName */.LK)(truth.labels, settings.caseSensitive);
    const positions = [...data.columns.keys()].sort((a, b) => a - b);
    const matches = positions.map((position) => find(data.header.names[position]));
    const prefixes = new Set(matches.map((match) => match?.prefix));
    // prob_c beside prob_a and prob_b is a class too, even if this test set happens to lack it.
    const sibling = (name) => (0,names/* splitScoreName */.Mn)(name).find(({ prefix, label }) => prefix !== '' && prefixes.has(prefix) && (prefix.length > 1 || /^\d+$/.test(label)))?.label;
    const byClass = positions.flatMap((position, at) => {
        const label = matches[at] ? truth.labels[matches[at].code] : sibling(data.header.names[position]);
        return label === undefined ? [] : load(position, (0,src_labels/* spell */.lO)(label));
    });
    const named = byClass.filter(({ label }) => positive !== null && label === truth.labels[positive]);
    const unnamed = [...new Set([...data.plan.scores, ...fractions])].filter((at) => !byClass.some(({ position }) => position === at));
    return { byClass, forPositive: named.length > 0 ? named : unnamed.flatMap((position) => load(position, null)) };
}
/** The scores as a ranking of the positive class, or why they are not one. */
function orientScores(column, predicted, positive, context) {
    const { values } = column;
    const { codes } = predicted;
    if (column.label !== null)
        return values;
    let [lowestYes, highestYes, lowestNo, highestNo] = [Infinity, -Infinity, Infinity, -Infinity];
    for (let row = 0; row < values.length; row++) {
        const value = values[row];
        if (codes[row] === positive) {
            if (value < lowestYes)
                lowestYes = value;
            if (value > highestYes)
                highestYes = value;
        }
        else if (codes[row] !== run/* NO_ANSWER */.Dn) {
            if (value < lowestNo)
                lowestNo = value;
            if (value > highestNo)
                highestNo = value;
        }
    }
    const couldBeConfidence = context.truth.labels.length === 3 && Math.min(lowestYes, lowestNo) >= 0.5 && Math.max(highestYes, highestNo) <= 1;
    // Any scores reproduce a model that never says yes, so there the range decides.
    if (lowestYes > highestNo && !(couldBeConfidence && lowestYes === Infinity))
        return values;
    if (couldBeConfidence)
        return values.map((value, row) => (codes[row] === positive ? value : 1 - value));
    if (context.settings.scoreColumn !== undefined)
        return values;
    return `no cut-off on ${(0,prose/* quote */.hD)(column.name)} gives the predictions, so it may not rank ${(0,prose/* quote */.hD)(predicted.labels[positive])}. If it does, name it in \`score-column\``;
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
    throw new errors/* UserError */.yo(`${(0,dataset/* placeOf */.$)(data, row)}: the score in ${(0,prose/* quote */.hD)(column.name)} is missing or no number, and the prediction depends on it. Fill it in.`);
}
function labelsOnlyTest({ truth, settings }) {
    const find = (0,src_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive);
    // Codes such as 250.01 are kept as numbers, in which any other label is NaN.
    const asNumbers = new Set(truth.labels.map(read_numbers/* parseNumber */.$J));
    return (column) => {
        if (column.kind === 'text')
            return false;
        if (column.kind === 'numbers')
            return column.numbers.every((value) => asNumbers.has(value));
        const present = column.values.filter((value) => !(0,read_numbers/* meansMissing */.rM)(value));
        return present.length > 0 && present.every((value) => find(value) !== undefined);
    };
}
function refuseHiddenPredictions(context, used) {
    const { data } = context;
    const holdsOnlyLabels = labelsOnlyTest(context);
    for (const position of data.plan.others) {
        const column = data.columns.get(position);
        if (used.includes(position) || !holdsOnlyLabels(column))
            continue;
        throw (0,plan/* columnError */.fW)(data.header, `${(0,prose/* quote */.hD)(column.name)} holds only the truth's labels, so it may be the predictions. If so, set \`prediction-column\`; if not, set \`threshold\` or \`score-column\`.`);
    }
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
function covers(columns, classes) {
    const labels = new Set(columns.map(({ label }) => label));
    return columns.length > 0 && labels.size === columns.length && classes.every((label) => labels.has(label));
}
/** A column for a class that the truth lacks may be no class at all, such as score_total, unless all are probabilities. */
function predictLargest(columns, context) {
    const predicted = encodeAnswers(columns.map(({ label }) => label), largest(columns, context), context);
    const stranger = columns.find(({ label }) => predicted.labels.indexOf(label) >= context.truth.labels.length);
    const addsUpToOne = (_, row) => Math.abs(columns.reduce((sum, { values }) => sum + values[row], 0) - 1) < 0.05;
    if (stranger && !stranger.values.every(addsUpToOne)) {
        throw (0,plan/* columnError */.fW)(context.data.header, `${(0,prose/* quote */.hD)(stranger.name)} is named like the score of a class that the truth lacks. Rename it, or write the predictions too.`);
    }
    return { predicted, threshold: null, source: `the largest of ${columns.length} scores` };
}
/** What each row is if it is not positive: the other class, the runner-up, the file's own answer, or just "not". */
function alternatives(scores, own, positive, context) {
    const { labels } = context.truth;
    const others = labels.filter((_, code) => code !== run/* NO_ANSWER */.Dn && code !== positive);
    const rivals = scores.byClass.filter(({ label }) => label !== labels[positive]);
    const rest = (0,run/* restLabel */.N5)(labels[positive]);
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
        throw (0,plan/* columnError */.fW)(data.header, `\`threshold\` needs scores, but ${oriented}.`);
    }
    if (column.label === null && settings.scoreColumn === undefined && truth.labels[positive] !== '1') {
        throw (0,plan/* columnError */.fW)(data.header, `nothing says that ${(0,prose/* quote */.hD)(column.name)} is the score of ${(0,prose/* quote */.hD)(truth.labels[positive])}. If it is, name it in \`score-column\`.`);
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
            throw (0,plan/* columnError */.fW)(data.header, 'predicting from a score needs `positive-class`.');
        const problem = own
            ? '`threshold` needs a column of scores. Set `score-column`.'
            : 'no column holds predictions, or scores of the positive class. Set `prediction-column` or `score-column`.';
        throw (0,plan/* columnError */.fW)(data.header, problem);
    }
    if (settings.threshold === undefined && settings.scoreColumn === undefined) {
        refuseHiddenPredictions(context, [...used, ...[...byClass, ...forPositive].map(({ position }) => position)]);
        if (hasAllClasses)
            return predictLargest(byClass, context);
    }
    if (positive === null || !column)
        throw (0,plan/* columnError */.fW)(data.header, 'predicting from a score needs a `positive-class` that the truth has.');
    if (rival)
        throw (0,plan/* ambiguous */.zs)(data.header, 'score', forPositive.map(({ position }) => position));
    const values = scoresToCut(column, own, positive, context);
    const outside = settings.threshold === undefined ? values.findIndex((value) => value < -ROUNDING || value > 1 + ROUNDING) : -1;
    if (outside >= 0) {
        throw new errors/* UserError */.yo(`${(0,dataset/* placeOf */.$)(data, outside)}: the score in ${(0,prose/* quote */.hD)(column.name)} is outside 0 to 1, so 0.5 is no safe cut-off. Set \`threshold\`.`);
    }
    const threshold = settings.threshold ?? DEFAULT_THRESHOLD;
    const { names, codes } = alternatives(scores, own, positive, context);
    for (let row = 0; row < codes.length; row++)
        if (values[row] >= threshold)
            codes[row] = names.length;
    return {
        predicted: encodeAnswers([...names, truth.labels[positive]], codes, context),
        threshold,
        source: `${column.name} ≥ ${threshold}`,
    };
}

;// CONCATENATED MODULE: ./src/read/roles/model-answers.ts
// Settles what the model answered, and which scores rank the positive class.






/** The scores to rank by, or why there are none. */
function rankingScores(columns, own, positive, context) {
    const column = columns[0];
    if (columns.length > 1)
        return `${(0,prose/* quoteAll */._R)(columns.map(({ name }) => name))} fit equally. Choose with \`score-column\``;
    if (context.weights)
        return 'a count table is not ranked';
    const missing = firstMissing(column);
    if (missing >= 0)
        return `the score is missing or no number at ${(0,dataset/* placeOf */.$)(context.data, missing)}`;
    if (context.truth.labels.length < 3)
        return 'the truth has only one class';
    return own ? orientScores(column, own, positive, context) : column.values;
}
/** `taken` are the columns of the truth and the counts. */
function readModelAnswers(prediction, positive, taken, context) {
    const { data, settings, isBaseline } = context;
    const { chosen } = prediction;
    const isOwnScore = settings.scoreColumn !== undefined && chosen?.position === data.plan.scores[0];
    const scores = findScoreColumns(context, positive, chosen && !isOwnScore ? [...taken, chosen.position] : taken, prediction.scores);
    if (settings.scoreColumn !== undefined && !(0,plan/* isNone */.$I)(settings.scoreColumn) && scores.forPositive.length === 0) {
        throw (0,plan/* columnError */.fW)(data.header, `\`score-column\` names ${(0,prose/* quote */.hD)(settings.scoreColumn)}, which holds no scores.`);
    }
    const own = chosen ? readPredictions(chosen.column, context) : null;
    const used = [...taken, ...data.plan.slices.values(), ...data.plan.where.map(({ position }) => position)];
    const { predicted, threshold, source } = own && (isBaseline || settings.threshold === undefined)
        ? { predicted: own, threshold: null, source: chosen.column.name }
        : predictFromScores(scores, own, positive, used, context);
    const answers = {
        predicted,
        threshold,
        scores: null,
        notes: [],
        columns: [{ role: 'prediction', name: source }],
    };
    if (positive === null || scores.forPositive.length === 0)
        return answers;
    const ranking = rankingScores(scores.forPositive, own, positive, context);
    if (typeof ranking === 'string')
        return { ...answers, notes: [`Scores are left out: ${ranking}.`] };
    const { name, values } = scores.forPositive[0];
    const notes = ranking === values
        ? []
        : [
            `${(0,prose/* quote */.hD)(name)} is the confidence in the predicted class, and was converted to a score of the positive class.`,
        ];
    return { ...answers, scores: ranking, notes, columns: [...answers.columns, { role: 'score', name }] };
}

;// CONCATENATED MODULE: ./src/read/roles/choose.ts
// Checks the columns that have a fitting name against their values, and picks the truth and the prediction.





/** Past this many different fractions, a column is a measurement and not a set of codes. */
const MOST_FRACTIONAL_CODES = 100;
/** The distinct values that are numbers but not whole, if the column is one of numbers. */
function fractionsIn({ values }) {
    const present = values.filter((value) => !(0,read_numbers/* meansMissing */.rM)(value)).map(src_labels/* spell */.lO);
    const numbers = present.filter((value) => !Number.isNaN((0,read_numbers/* parseNumber */.$J)(value)));
    const fractions = numbers.filter((value) => (0,src_labels/* asWholeNumber */.ZE)(value) === undefined && !Number.isInteger((0,read_numbers/* parseNumber */.$J)(value)));
    return numbers.length === present.length || fractions.length * 2 > present.length ? fractions : [];
}
function holdsFractions(column, test) {
    if (column.kind !== 'coded')
        return column.kind === 'numbers' && column.numbers.some(read_numbers/* isFraction */.fU);
    const fractions = fractionsIn(column);
    return fractions.length > 0 && test(fractions, column);
}
function choose(data, role, tiers, fits) {
    for (const tier of tiers) {
        const fitting = tier.filter(fits);
        if (fitting.length > 1)
            throw (0,plan/* ambiguous */.zs)(data.header, role, fitting);
        const [position] = fitting;
        if (position === undefined)
            continue;
        const column = data.columns.get(position);
        if (column.kind !== 'coded')
            throw (0,limits/* tooManyClasses */.Kv)(data.header.file, column.name);
        return { position, column };
    }
    return undefined;
}
/** Codes such as 1.10 are labels. Probabilities and measurements are not. */
function chooseTruth(data, { truthColumn }) {
    const isMeasurement = (fractions, { values }) => fractions.every((value) => Math.abs((0,read_numbers/* parseNumber */.$J)(value)) < 1) ||
        (truthColumn === undefined && values.length > Math.min(MOST_FRACTIONAL_CODES, data.rows / 2));
    const chosen = choose(data, 'truth', data.plan.truth, (position) => !holdsFractions(data.columns.get(position), isMeasurement));
    if (chosen)
        return chosen;
    const { name } = data.columns.get(data.plan.truth.flat()[0]);
    throw (0,plan/* columnError */.fW)(data.header, `${(0,prose/* quote */.hD)(name)} holds fractions, so it is not the truth of a classifier. Set \`truth-column\` to the labels.`);
}
/** The prediction column, if there is one, and the columns that have its name but hold scores. */
function choosePrediction(data, truth) {
    const trueLabels = new Set(truth.values.map(src_labels/* spell */.lO));
    const isScore = (column) => holdsFractions(column, (fractions) => !fractions.some((value) => trueLabels.has(value)));
    const tiers = data.plan.prediction.map((tier) => tier.filter((position) => data.columns.get(position) !== truth));
    const scores = tiers.flat().filter((position) => isScore(data.columns.get(position)));
    return { chosen: choose(data, 'prediction', tiers, (position) => !scores.includes(position)), scores };
}

// EXTERNAL MODULE: ./src/ids.ts
var src_ids = __nccwpck_require__(2325);
// EXTERNAL MODULE: ./src/packed-text.ts
var packed_text = __nccwpck_require__(7063);
;// CONCATENATED MODULE: ./src/read/roles/truth-file.ts
// Lines a separate truth file up with the predictions.






const MUST_MATCH = 'Both files must have the same rows, after any `where`.';
/** For each row of `data`, the row of `other` with its id. */
function rowsIn(other, data) {
    const [ids, otherIds] = [data.ids, other.ids];
    const rows = new Uint32Array(data.rows).fill(other.rows);
    (0,src_ids/* matchKeys */.qL)(ids.keys, otherIds.keys, (key, match) => (rows[ids.rows[key]] = otherIds.rows[match]));
    const lonely = rows.indexOf(other.rows);
    if (lonely < 0)
        return rows;
    throw new errors/* UserError */.yo(`${(0,dataset/* placeOf */.$)(data, lonely)}: this id is not in ${(0,prose/* quote */.hD)(other.header.file)}. ${MUST_MATCH}`, `The id is ${(0,prose/* quote */.hD)((0,packed_text/* textAt */.$6)(ids.text, lonely))}.`);
}
function joinById(data, truthData) {
    const truthRows = rowsIn(truthData, data);
    if (truthData.rows > data.rows)
        rowsIn(data, truthData);
    if (data.ids.witness === truthData.ids.witness)
        return truthRows;
    throw new errors/* UserError */.yo(`${(0,prose/* quote */.hD)(data.header.file)} and ${(0,prose/* quote */.hD)(truthData.header.file)} have different ids that share a 64-bit hash. ${MUST_MATCH}`);
}
function inSameOrder(a, b) {
    return a.witness === b.witness && (0,typed_arrays/* areEqual */.t7)(a.rows, b.rows);
}
/** For each row of the predictions, its row in the truth file. Null if they are in the same order. */
function joinTruthFile(data, truthData) {
    const [ids, truthIds] = [data.ids, truthData.ids];
    const indexes = [data, truthData].filter(({ plan }) => plan.idIsIndex);
    if (ids && truthIds && indexes.length === 0)
        return joinById(data, truthData);
    const [ours, theirs] = [(0,prose/* quote */.hD)(data.header.file), (0,prose/* quote */.hD)(truthData.header.file)];
    if (data.rows !== truthData.rows) {
        throw new errors/* UserError */.yo(`${ours} has ${(0,prose/* counted */.hS)(data.rows, 'row')} but ${theirs} has ${(0,prose/* counted */.hS)(truthData.rows, 'row')}. ${MUST_MATCH}`);
    }
    // An index may be the row's identity or just its old position, and the two readings give different results.
    const indexIsPosition = indexes.length === 1 &&
        indexes[0].ids?.counting === true &&
        !(ids && truthIds && ids.witness === truthIds.witness);
    if (ids && truthIds && !indexIsPosition && !inSameOrder(ids, truthIds)) {
        throw new errors/* UserError */.yo(`The unnamed index differs between ${ours} and ${theirs}. Set \`id-column\` to \`#1\` to join on it, or to \`none\` to join by position.`);
    }
    return null;
}

;// CONCATENATED MODULE: ./src/read/read-run.ts
// Files → a run: roles and labels are decided here, once for all formats.










function sliceColumn(name, { data, rows }) {
    const column = data.columns.get(data.plan.slices.get(name));
    const tidied = column.values.map(src_labels/* tidy */.DZ);
    const values = [...new Set(tidied)].sort(src_labels/* byLabel */.qr);
    const codeOfValue = tidied.map((value) => values.indexOf(value));
    // A copy, because the column may also be the truth or the predictions, whose codes are rewritten in place.
    const codes = column.codes.slice();
    return { name, values, codes: (0,typed_arrays/* gather */.kg)((0,typed_arrays/* recode */.TJ)(codes, codeOfValue, codes), rows) };
}
/** Slices, shown columns and filters may be in either file. */
function extraColumns(sides, { settings, isBaseline }) {
    const sideWith = (setting, name, has) => {
        const side = sides.find(({ data }) => has(data));
        if (!side && (!isBaseline || setting === 'where'))
            throw (0,plan/* noSuchColumn */.HK)(sides[0].data.header, setting, name);
        return side ? [side] : [];
    };
    for (const { column } of settings.where)
        sideWith('where', column, ({ plan }) => plan.where.some((item) => item.column === column));
    return {
        slices: settings.sliceBy.flatMap((name) => sideWith('slice-by', name, ({ plan }) => plan.slices.has(name)).map((side) => sliceColumn(name, side))),
        shown: settings.showColumns.flatMap((name) => sideWith('show-columns', name, ({ shown }) => shown.has(name)).map(({ data, rows }) => ({
            name,
            text: data.shown.get(name),
            rows,
        }))),
    };
}
function findPositive(truth, weights, { settings, isBaseline }) {
    if (settings.positiveClass === undefined)
        return null;
    const code = (0,src_labels/* labelFinder */.$x)(truth.labels, settings.caseSensitive)(settings.positiveClass);
    if (code !== undefined || isBaseline)
        return code ?? null;
    throw (0,src_labels/* unknownClass */.n6)(`\`positive-class\` ${(0,prose/* quote */.hD)(settings.positiveClass)}`, truth.labels, (0,typed_arrays/* countCodes */.wA)(truth.codes, truth.labels.length, weights));
}
async function readRun(request, readOthers = false) {
    const { input, truthInput, settings, isBaseline = false, onProgress } = request;
    const options = { keepsIdText: !isBaseline || truthInput !== null, readOthers, onProgress };
    const data = await (0,dataset/* readDataset */.J)(input, settings, { ...options, holds: truthInput ? 'predictions' : 'both' });
    const truthData = truthInput ? await (0,dataset/* readDataset */.J)(truthInput, settings, { ...options, holds: 'truth' }) : data;
    const truthColumn = chooseTruth(truthData, settings);
    const prediction = choosePrediction(data, truthColumn.column);
    const hasUnreadColumns = data.header.names.length > data.columns.size + data.plan.id.length;
    // What was named like predictions turned out to be scores, so the columns that were skipped matter after all.
    if (!prediction.chosen && hasUnreadColumns && data.plan.others.length === 0 && !readOthers)
        return readRun(request, true);
    const truthRows = truthInput ? joinTruthFile(data, truthData) : null;
    const sides = [{ data, rows: null }, ...(truthInput ? [{ data: truthData, rows: truthRows }] : [])];
    const extras = extraColumns(sides, request);
    const taken = truthInput ? [] : [truthColumn.position];
    const counts = readCounts(data, prediction.chosen ? [...taken, prediction.chosen.position] : taken, settings);
    const weights = counts?.weights ?? null;
    const unjoined = (0,roles_truth/* readTruth */.cS)(truthData, truthColumn.column, truthInput ? null : weights, settings);
    const truth = { ...unjoined, codes: (0,typed_arrays/* gather */.kg)(unjoined.codes, truthRows) };
    const positive = findPositive(truth, weights, request);
    const model = readModelAnswers(prediction, positive, counts ? [...taken, counts.position] : taken, {
        data,
        truth,
        weights,
        settings,
        isBaseline,
    });
    const identified = counts
        ? undefined
        : (sides.find((side) => side.data.ids && !side.data.ids.counting) ?? sides.find((side) => side.data.ids));
    const idSide = truthRows ? data : identified?.data;
    return {
        labels: model.predicted.labels,
        classCount: truth.labels.length - 1,
        positive,
        answers: { truth: truth.codes, predicted: model.predicted.codes, weights },
        scores: model.scores,
        threshold: model.threshold,
        ids: idSide?.ids ?? null,
        ...extras,
        source: {
            files: sides.flatMap((side) => side.data.files),
            columns: [
                { role: 'truth', name: truthColumn.column.name },
                ...model.columns,
                ...(idSide?.plan.id.map((position) => ({ role: 'id', name: (0,plan/* columnTitle */.HY)(idSide.header, position) })) ?? []),
                ...(counts ? [{ role: 'count', name: counts.name }] : []),
            ],
        },
        notes: [...sides.flatMap((side) => side.data.notes), ...model.notes],
    };
}


/***/ }),

/***/ 6375:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   cS: () => (/* binding */ readTruth),
/* harmony export */   jn: () => (/* binding */ shapeProblem),
/* harmony export */   vM: () => (/* binding */ spellColumn)
/* harmony export */ });
/* unused harmony export MULTI_LABEL */
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(8446);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4584);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(1544);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(9786);
/* harmony import */ var _collect_dataset_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(760);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5826);
/* harmony import */ var _collect_names_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2205);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3950);
/* harmony import */ var _formats_table_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9559);
// The truth column → its classes and a code for each row.










/** The label of each distinct cell of a column. A missing one is empty. */
function spellColumn(values) {
    const hasDecimalCommas = values.every((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .meansMissing */ .rM)(value) || /^\s*-?\d+,0+\s*$/.test(value));
    const labels = values.map((value) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(hasDecimalCommas ? value.replace(',', '.') : value));
    const present = labels.filter((label) => !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .meansMissing */ .rM)(label));
    if (present.length === 0 || present.some((label) => Number.isNaN((0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .parseNumber */ .$J)(label))))
        return labels;
    const allWhole = present.every((label) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(label) !== undefined);
    return labels.map((label) => ((0,_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .meansMissing */ .rM)(label) ? '' : allWhole ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .asWholeNumber */ .ZE)(label) : label));
}
const MULTI_LABEL = 'Multi-label data is not supported: write one column a label, and gate each under its own `name`.';
/** Why a cell cannot be a label at all. */
function shapeProblem(label) {
    if (label === _formats_table_js__WEBPACK_IMPORTED_MODULE_6__/* .OBJECT_CELL */ .xl)
        return 'is an object. Name the field inside it with a dotted path.';
    const isList = label === _formats_table_js__WEBPACK_IMPORTED_MODULE_6__/* .LIST_CELL */ .ep || /^[[({](\s*['"].*|[-\d.\s]+[,\s][-\d.,\s]*)?[\])}]$/.test(label);
    return isList ? `is a list. ${MULTI_LABEL}` : undefined;
}
function truthProblem(label, classes, otherColumns) {
    if (label === '')
        return 'is missing. Fill it in, or leave such rows out with `where`.';
    if (label.includes('\n'))
        return 'spans several lines. Look for an open quote.';
    if (otherColumns.has((0,_collect_names_js__WEBPACK_IMPORTED_MODULE_4__/* .squash */ .iw)(label)))
        return "is a column's name. Pass shards as separate files instead of joining them.";
    const parts = label.split(/[|;,]/).map(_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO);
    return parts.length > 1 && parts.every((part) => classes.has(part))
        ? `joins other labels. ${MULTI_LABEL}`
        : shapeProblem(label);
}
/** Uses the column up. `weights` lets a line with a count of zero make no class. */
function readTruth(data, column, weights, settings) {
    const spelled = spellColumn(column.values);
    const sizes = weights && (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .countCodes */ .wA)(column.codes, spelled.length, weights);
    const classes = new Set(spelled.filter((_, value) => sizes?.[value] !== 0));
    if (classes.size > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.classes)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooManyClasses */ .Kv)(data.header.file, column.name);
    const place = (label) => (0,_collect_dataset_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$)(data, column.codes.indexOf(spelled.indexOf(label)));
    const heading = settings.truthColumn?.startsWith('#') ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(data.header.names[data.plan.truth[0][0]]) : '';
    if (heading !== '' && classes.has(heading)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(data.header.file)}: the first row was taken for a header, but it holds a label. Add a header, such as \`y_true,y_pred\`.`);
    }
    // A second header in another order or spelling would otherwise become a class.
    const labelColumns = [...data.plan.truth.flat(), ...data.plan.prediction.flat()].map((at) => data.header.names[at]);
    const headerWords = new Set(labelColumns.filter((name) => /pred|.true|true.|truth/i.test(name)).map(_collect_names_js__WEBPACK_IMPORTED_MODULE_4__/* .squash */ .iw));
    const folded = new Map();
    for (const label of classes) {
        const problem = truthProblem(label, classes, headerWords);
        if (problem !== undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${place(label)}: the truth in ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(column.name)} ${problem}`);
        const twin = folded.get(label.toLowerCase());
        if (twin !== undefined && !settings.caseSensitive) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${place(label)}: the truth has both ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(twin)} and ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(label)}. Spell them alike, or set \`case-sensitive\` if they are different classes.`);
        }
        folded.set(label.toLowerCase(), label);
    }
    const labels = ['', ...[...classes].sort(_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .byLabel */ .qr)];
    const codeOf = new Map(labels.map((label, code) => [label, code]));
    return {
        labels,
        codes: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_7__/* .recode */ .TJ)(column.codes, spelled.map((label) => codeOf.get(label) ?? _run_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_ANSWER */ .Dn), column.codes),
    };
}


/***/ }),

/***/ 2338:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ FEW_CLASSES),
/* harmony export */   lE: () => (/* binding */ confusionBlocks),
/* harmony export */   lu: () => (/* binding */ classReport)
/* harmony export */ });
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1544);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5594);



const FEW_CLASSES = 10;
const MOST_CLASSES = 300;
function classTable(result, classes) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .comparedScores */ .rK)(result);
    const before = new Map(baseline?.classes.map((item) => [item.label, item]));
    const row = (title, now, was, support) => [
        title,
        ...['precision', 'recall', 'f1'].map((name) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .withChange */ .vz)(now[name], was?.[name])),
        (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(support),
    ];
    return {
        kind: 'table',
        head: ['Class', 'Precision', 'Recall', 'F1', 'Support'],
        rows: [
            ...classes.map((item) => row((0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(item.label), item, before.get(item.label), item.support)),
            row('Macro average', candidate.macro, baseline?.macro, candidate.rows),
            row('Weighted average', candidate.weighted, baseline?.weighted, candidate.rows),
        ],
        // Values with changes beside them line up on the left.
        leftColumns: baseline ? 4 : 1,
        keyRow: classes.findIndex(({ label }) => label === result.positiveClass),
    };
}
/** The positive class first, then those whose F1 fell most, then the weakest. */
function byConcern(result) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .comparedScores */ .rK)(result);
    const before = new Map(baseline?.classes.map(({ label, f1 }) => [label, f1]));
    const concern = ({ label, f1, support }) => label === result.positiveClass ? 2 : support === 0 ? -2 : (before.get(label) ?? f1) - f1;
    return candidate.classes.toSorted((a, b) => concern(b) - concern(a) || a.f1 - b.f1);
}
/** At most `most` classes: all in their order, or else those of most concern. */
function classReport(result, most = MOST_CLASSES) {
    const { classes } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .comparedScores */ .rK)(result).candidate;
    if (classes.length <= most)
        return [classTable(result, classes)];
    const choice = result.baseline ? 'those that fell most' : 'the weakest';
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(`${most} of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(classes.length)} classes, ${choice} first:`),
        classTable(result, byConcern(result).slice(0, most)),
    ];
}
function confusionBlocks(result) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .comparedScores */ .rK)(result);
    const { labels, counts } = candidate.confusion;
    const old = baseline?.confusion;
    const was = (truth, predicted) => old?.counts[old.labels.indexOf(truth)]?.[old.labels.indexOf(predicted)];
    const cell = (count, before = count) => before === count ? (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(count) : `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(count)} (was ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ)(before)})`;
    const missing = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(candidate.missing > 0 && `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(candidate.missing, 'row')} had no prediction, which counts as wrong.`);
    if (labels.length <= FEW_CLASSES) {
        const rows = labels.map((truth, row) => [
            (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(truth),
            ...labels.map((predicted, column) => cell(counts[row][column], was(truth, predicted))),
        ]);
        return [{ kind: 'table', head: ['Truth ↓ Predicted →', ...labels.map(_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)], rows, leftColumns: 1 }, ...missing];
    }
    const rows = candidate.mistakes.map(({ truth, predicted, rows: count }) => [
        (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(truth),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .answerName */ .K)(predicted),
        cell(count, was(truth, predicted)),
    ]);
    if (rows.length === 0)
        return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)('Every prediction is right.');
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)('The most frequent mistakes:'),
        { kind: 'table', head: ['Truth', 'Predicted', 'Rows'], rows, leftColumns: 2 },
        ...missing,
    ];
}


/***/ }),

/***/ 8101:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
// What a report says, apart from how it looks. Every string is prose, with users' text in code spans.
function paragraph(...sentences) {
    const text = sentences.filter(Boolean).join(' ');
    return text === '' ? [] : [{ kind: 'text', text }];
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

/***/ 3844:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ modelTable),
/* harmony export */   O8: () => (/* binding */ detailSections),
/* harmony export */   RJ: () => (/* binding */ sliceBlocks),
/* harmony export */   vP: () => (/* binding */ ratesAt)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6511);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1544);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9786);
/* harmony import */ var _class_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2338);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8101);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5594);
// The folded parts of a report.






const LISTED_ROWS = 15;
const LISTED_SLICES = 30;
function brokenRows({ comparison, brokenRows: listed }, most) {
    if (!comparison?.broken)
        return [];
    const rows = listed?.rows
        .slice(0, most)
        .map(({ id, truth, predicted, cells }) => [(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(id), (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(truth), (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .answerName */ .K)(predicted), ...cells.map(_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)]);
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(comparison.broken, 'row')} went from right to wrong, and ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(comparison.fixed)} from wrong to right.`, rows
        ? rows.length < comparison.broken && `The first ${rows.length}:`
        : 'Rows are not named, because `row-details` is off.');
    const head = ['Row', 'Truth', 'Now predicted', ...(listed?.columns.map(_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD) ?? [])];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(`Rows that broke (${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(comparison.broken)})`, 7, [
        ...summary,
        ...(rows ? [{ kind: 'table', head, rows, leftColumns: head.length }] : []),
    ]);
}
function sliceBlocks(result, most) {
    const isSmall = ({ support }) => Number(support < _run_js__WEBPACK_IMPORTED_MODULE_5__/* .ENOUGH_ROWS */ .hf);
    const shown = result.slices.toSorted((a, b) => isSmall(a) - isSmall(b)).slice(0, most);
    if (shown.length === 0)
        return [];
    const compared = shown.some(({ baseline }) => baseline !== null);
    const rows = shown.map((slice) => [
        `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(slice.column)} = ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(slice.value)}${isSmall(slice) ? ' (too small to judge)' : ''}`,
        (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(slice.rows),
        (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(slice.support),
        ...(compared ? [slice.baseline === null ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(slice.baseline)] : []),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(slice.candidate),
        ...(compared ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .arrow */ .UE)(slice.candidate - (slice.baseline ?? slice.candidate))] : []),
    ]);
    const cut = shown.length < result.slices.length ? ` (${shown.length} of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(result.slices.length)})` : '';
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(result)} by slice, ${compared ? 'the largest falls' : 'the lowest'} first${cut}:`),
        {
            kind: 'table',
            head: ['Slice', 'Rows', 'Support', ...(compared ? ['Baseline', 'This run', 'Change'] : ['This run'])],
            rows,
            leftColumns: 1,
        },
    ];
}
function ratesAt({ positives, negatives }, { tp, fp }) {
    return (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .ratesOf */ .j1)({ tp, fp, fn: positives - tp, tn: negatives - fp });
}
/** The highest threshold that reaches each of a few recalls. */
function tradeOffTable(ranking) {
    const points = [0.25, 0.5, 0.75, 0.9, 0.99].map((recall) => ranking.curve.findLast(({ tp }) => tp >= recall * ranking.positives));
    const rows = [...new Set(points.filter((point) => point !== undefined))].map((point) => {
        const { precision, recall, f1 } = ratesAt(ranking, point);
        return [
            String(point.threshold),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(precision),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(recall),
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(f1),
            (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(ranking.positives - point.tp),
            (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(point.fp),
        ];
    });
    return {
        kind: 'table',
        head: ['Threshold', 'Precision', 'Recall', 'F1', 'Misses', 'False alarms'],
        rows,
        leftColumns: 0,
    };
}
function threshold(result) {
    const { baseline, candidate } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparedScores */ .rK)(result);
    const [before, now] = [baseline?.ranking, candidate.ranking ?? result.candidate.ranking];
    if (!now)
        return [];
    const figure = (name) => `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(now[name])}${before ? ` (was ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(before[name])})` : ''}`;
    const summary = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`The scores of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(result.positiveClass ?? '')} have a ROC AUC of ${figure('rocAuc')} and an average precision of ${figure('averagePrecision')}.`, `The best F1 is ${figure('bestF1')}, at a threshold of ${Number(now.bestThreshold.toPrecision(6))}.`, 'That threshold was tuned on the test set, so expect less on new data.');
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Threshold', 5, [...summary, tradeOffTable(now)], 'threshold');
}
function modelTable(models, { metric, positiveClass }) {
    const rates = positiveClass === null ? [] : ['f1', 'precision', 'recall'].filter((name) => name !== metric);
    const accuracy = metric === 'accuracy' ? [] : ['accuracy'];
    return {
        kind: 'table',
        head: [
            'Model',
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)({ metric, positiveClass }),
            ...[...rates, ...accuracy].map((name) => (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(name).title),
        ],
        rows: models.map((model) => [
            model.name.replace(/^[a-z]/, (first) => first.toUpperCase()),
            ...[model.value, ...rates.map((name) => model.positive?.[name] ?? 0), ...accuracy.map((name) => model[name])].map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS),
        ]),
        leftColumns: 1,
        keyRow: 0,
    };
}
function trivial(result) {
    const { value, candidate } = result;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Trivial models', 4, [
        modelTable([{ name: 'this run', value, accuracy: candidate.accuracy, positive: candidate.positive }, ...result.trivial], result),
    ]);
}
function history(result) {
    if (result.history.length < 2)
        return [];
    const points = [
        ...result.history.map(({ commit, value }) => ({ commit: commit.slice(0, 7), value })),
        { commit: 'this run', value: result.value },
    ];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('History', 2, [
        { kind: 'chart', title: (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .metricNamed */ .SB)(result.metric).title, points },
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(result)} at the last ${result.history.length} recorded commits, then in this run: ${points.map(({ value }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .rate */ .TS)(value)).join(' → ')}.`),
    ]);
}
function gates(result) {
    const rows = result.gates.map(({ rule, passed, inconclusive, message }) => [
        (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(rule),
        inconclusive ? 'inconclusive' : passed ? 'passed' : 'failed',
        message,
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Gates', 3, rows.length === 0 ? [] : [{ kind: 'table', head: ['Gate', 'Result', 'Why'], rows, leftColumns: 3 }]);
}
function whatWasRead({ source, candidate, notes }) {
    const columns = (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(source.columns.map(({ role, name }) => `the ${role} from ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}`));
    const title = notes.length > 0 ? `What was read (${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(notes.length, 'note')})` : 'What was read';
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, 8, [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(candidate.rows, 'row')} of ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(source.files, 5)}, with ${columns}.`),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(notes.slice(0, 20)),
    ]);
}
/** A page of its own has room for more rows than a comment does. */
function detailSections(result, roomy) {
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Confusion matrix', 9, (0,_class_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .confusionBlocks */ .lE)(result), 'confusion'),
        ...brokenRows(result, roomy ? Infinity : LISTED_ROWS),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Slices', 6, sliceBlocks(result, roomy ? 1000 : LISTED_SLICES)),
        ...threshold(result),
        ...trivial(result),
        ...history(result),
        ...gates(result),
        ...whatWasRead(result),
    ];
}


/***/ }),

/***/ 5594:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ answerName),
/* harmony export */   TS: () => (/* binding */ rate),
/* harmony export */   UE: () => (/* binding */ arrow),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   i7: () => (/* binding */ underName),
/* harmony export */   rK: () => (/* binding */ comparedScores),
/* harmony export */   vz: () => (/* binding */ withChange)
/* harmony export */ });
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6511);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1544);
// Small pieces of wording that several parts of a report share.


/** Smaller differences are the rounding of floats. */
const NOISE = 1e-12;
function rate(value) {
    return value.toFixed(3);
}
function arrow(delta, decimals = (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .decimalsToTell */ .BN)([0, delta])) {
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
    return covers === 'all' || positiveClass === null ? title : `${title} for ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(positiveClass)}`;
}
/** Both models on the rows that the gate compared. */
function comparedScores(result) {
    return result.comparison?.shared ?? result;
}
function answerName(label) {
    return label === '' ? 'no answer' : (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label);
}
/** The default name tells nothing apart, so it is left out. */
function underName(name, title) {
    return name === 'model' ? title : `${(0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)}: ${title}`;
}


/***/ }),

/***/ 9786:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ NO_ANSWER),
/* harmony export */   N5: () => (/* binding */ restLabel),
/* harmony export */   hf: () => (/* binding */ ENOUGH_ROWS)
/* harmony export */ });
// The plain data that reading produces and every later step consumes.
/** The class code of a row that the model did not answer. Its label is the empty string. */
const NO_ANSWER = 0;
/** Fewer rows than this are too few to judge, and too few to hide a single row among. */
const ENOUGH_ROWS = 10;
/** What rows below a threshold are called when there are several other classes and nothing says which. */
function restLabel(positive) {
    return `not ${positive}`;
}


/***/ }),

/***/ 6894:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   tS: () => (/* binding */ requirePositiveClass)
/* harmony export */ });
/* unused harmony export parseTable */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3916);
/* harmony import */ var _metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6511);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1544);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(836);




function parseSetting(name, setting, given) {
    const texts = [given ?? []]
        .flat()
        .map((item) => String(item).trim())
        .filter((item) => item !== '');
    if (texts.length === 0 && setting.default !== undefined)
        texts.push(setting.default);
    if (texts.length > 1 && setting.shape !== 'list') {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`\`${name}\` takes one value, but got ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(texts)}.`);
    }
    const values = texts.map((item) => {
        const value = setting.kind.parse(item);
        if (value === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`\`${name}\` is ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(item)}. It must be ${setting.kind.expected}.`);
        return value;
    });
    return setting.shape === 'list' ? values : values[0];
}
function parseTable(table, given) {
    const unknown = Object.keys(given).find((key) => !Object.hasOwn(table, key));
    if (unknown !== undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(unknown)} is no setting. The settings are ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteAll */ ._R)(Object.keys(table), 40)}.`);
    }
    const entries = Object.entries(table).map(([key, setting]) => [
        key,
        parseSetting((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)(key), setting, given[key]),
    ]);
    return Object.fromEntries(entries);
}
function parseSettings(given) {
    const settings = parseTable(_table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy, given);
    const rankedBySlice = settings.rules.find((rule) => rule.kind === 'drop' && rule.by !== null && (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric).covers === 'ranking');
    if (rankedBySlice) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The rule ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(rankedBySlice.text)} cannot be judged, because a baseline keeps no scores by slice. Use a floor, or leave out \`by\`.`);
    }
    const sliced = settings.rules.flatMap((rule) => rule.by ?? []);
    return { ...settings, sliceBy: [...new Set([...settings.sliceBy, ...sliced])] };
}
/** Judging needs more than recording does: a class for every metric that is about one. */
function requirePositiveClass({ positiveClass, metric, rules }) {
    const needy = [{ metric, label: null }, ...rules].find((rule) => {
        const { covers } = (0,_metrics_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .metricNamed */ .SB)(rule.metric);
        return covers === 'ranking' || (covers === 'class' && rule.label === null);
    });
    if (positiveClass === undefined && needy) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`\`positive-class\` is not set, and \`${needy.metric}\` is about one class. Name that class, such as \`fraud\` or \`1\`, or use a metric over all classes, such as \`macro-f1\`.`);
    }
}


/***/ }),

/***/ 836:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  yy: () => (/* binding */ SETTINGS),
  GI: () => (/* binding */ flagName)
});

// UNUSED EXPORTS: ACTION_SETTINGS, OUTPUTS

// EXTERNAL MODULE: ./src/metrics/definitions.ts
var definitions = __nccwpck_require__(6511);
;// CONCATENATED MODULE: ./src/settings/rule.ts

const RULE = /^([\w.-]+)\s*(?:\((.+)\))?\s*(drop\s*(?:<=|≤)|>=|≥)\s*(-?\d*\.?\d+(?:e-\d+)?)(?:\s+by\s+(.+))?$/i;
function parseRule(text) {
    const [, name = '', label, operator = '', bound, by] = RULE.exec(text) ?? [];
    const metric = (0,definitions/* findMetric */.GF)(name);
    const kind = /^drop/i.test(operator) ? 'drop' : 'floor';
    const limit = Number(bound);
    const lowest = kind === 'floor' && metric?.name === 'mcc' ? -1 : 0;
    if (metric === undefined || !(limit >= lowest && limit <= 1))
        return undefined;
    if (label !== undefined && metric.covers === 'all')
        return undefined;
    return { text, metric: metric.name, label: label?.trim() ?? null, kind, limit, by: by ?? null };
}
const rule = {
    parse: parseRule,
    expected: 'a rule such as `recall >= 0.80`, `f1(spam) drop <= 0.05` or `f1 drop <= 0.10 by region`, with a limit from 0 to 1. ' +
        `The metrics of one class are ${(0,definitions/* metricNames */.Zv)('class')}; of all classes, ${(0,definitions/* metricNames */.Zv)('all')}; ` +
        `of scores, ${(0,definitions/* metricNames */.Zv)('ranking')}`,
};
const gatedMetric = {
    parse: (text) => {
        const metric = (0,definitions/* findMetric */.GF)(text);
        return metric?.covers === 'ranking' ? undefined : metric?.name;
    },
    expected: `one of ${(0,definitions/* metricNames */.Zv)('class')}, ${(0,definitions/* metricNames */.Zv)('all')}. A metric of scores belongs in \`rules\``,
};

// EXTERNAL MODULE: ./src/settings/values.ts
var values = __nccwpck_require__(535);
;// CONCATENATED MODULE: ./src/settings/table.ts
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
const path = (0,values/* text */.Qq)('a file, glob or folder');
const column = (0,values/* text */.Qq)('a column');
const SETTINGS = {
    predictions: list(path, 'Files, globs or folders, pooled as shards of one test set.'),
    positiveClass: optional((0,values/* text */.Qq)('a class'), 'The class that is gated. Required unless `metric` covers all classes.'),
    baseline: optional(path, 'Predictions, a snapshot, or a scikit-learn or Rasa report JSON to compare with. Without it, the action uses the stored baseline.'),
    name: one((0,values/* text */.Qq)('one line of at most 60 characters, such as `fraud`', /^\P{Cc}{1,60}$/u), 'model', 'Scopes the stored baseline and the comment, for matrices and monorepos.'),
    metric: one(gatedMetric, 'f1', 'What the main gate compares, such as `f1`, `f2`, `recall`, `macro-f1` or `mcc`.'),
    tolerance: one((0,values/* number */.ai)('a number from 0 to 1, such as `0.01`', (value) => value >= 0 && value <= 1), '0', 'The largest absolute drop that passes, from 0 to 1.'),
    confidence: optional((0,values/* number */.ai)('a number between 0 and 1, such as `0.95`', (value) => value > 0 && value < 1), 'With a level such as `0.95`, a drop fails only if its whole interval is below zero. Off by default.'),
    rules: list(rule, 'Further gates, such as `recall >= 0.80` or `f1 drop <= 0.10 by region`.'),
    allowTestSetChange: one(values/* flag */.Jt, 'false', 'Turns off the test-set gate, for rolling or re-drawn test sets.'),
    truthColumn: optional(column, 'The true labels: a name, a dotted JSON path, or `#3` for a position. Detected by default.'),
    predictionColumn: optional(column, 'The predicted labels. Detected by default.'),
    scoreColumn: optional(column, 'The score of the positive class, or `none`. Detected by default.'),
    idColumn: list(column, 'The column or columns that identify a row, or `none`. Detected by default.'),
    countColumn: optional(column, 'How many rows each line of a count table stands for, or `none`. Detected by default.'),
    truthFile: optional(path, 'A separate file that holds the truth, joined by id or else by position.'),
    threshold: optional((0,values/* number */.ai)('a number, such as `0.5`', () => true), 'Predict the positive class when its score is at least this. A file with only scores is cut at 0.5 by default.'),
    labelMap: list(values/* mapping */.pq, 'Renames predicted labels, once each: `from=to`.'),
    caseSensitive: one(values/* flag */.Jt, 'false', 'Labels that differ only in letter case are different classes.'),
    where: list(values/* condition */.uH, 'Rows to keep: `column=value` or `column!=value`, in any letter case.'),
    sliceBy: list(column, 'Columns to break the result down by.'),
    showColumns: list(column, 'Columns to show beside the rows that broke.'),
    rowDetails: one(values/* autoOrFlag */.h8, 'auto', 'Whether reports name rows and snapshots hold row keys. `auto` is off in public repositories and on elsewhere.'),
};
const ACTION_SETTINGS = {
    artifact: optional((0,values/* text */.Qq)('a name or pattern'), "A name or pattern among this run's artifacts. `predictions` then selects files inside them and defaults to all."),
    baselineRef: optional((0,values/* text */.Qq)('a commit, tag or branch'), 'A commit, tag or branch to compare with, whatever the event.'),
    storeBranch: one((0,values/* text */.Qq)('a branch name, such as `f1-gate-baselines`', /^(?!.*\.\.)\w[\w./-]*$/), 'f1-gate-baselines', 'The branch that holds the snapshots.'),
    record: one(values/* autoOrFlag */.h8, 'auto', 'Whether to store this run as a baseline: `auto`, `true` or `false`. Pull requests never do.'),
    requireBaseline: one(values/* flag */.Jt, 'false', 'Makes a missing baseline an error.'),
    acceptLabel: one((0,values/* text */.Qq)('a label'), 'accept-regression', 'The pull request label that accepts a drop.'),
    accept: one(values/* flag */.Jt, 'false', 'Accepts a drop where there is no pull request to label.'),
    comment: one((0,values/* choice */.Yq)('always', 'on-failure', 'never'), 'always', 'When to comment: `always`, `on-failure` or `never`.'),
    failOnRegression: one(values/* flag */.Jt, 'true', 'With `false`, a failed gate is reported but only errors fail the step.'),
    token: optional((0,values/* text */.Qq)('a token'), 'The token for the GitHub API.'),
};
const OUTPUTS = {
    status: '`pass`, `fail`, `accepted`, `no-baseline` or `error`.',
    f1: "The candidate's F1 on the positive class, or its macro average if there is none.",
    precision: "The candidate's precision, likewise.",
    recall: "The candidate's recall, likewise.",
    'baseline-f1': "The baseline's F1 on its own rows, likewise. Empty without a baseline.",
    delta: 'The change in `metric` on the rows compared. Empty without a baseline.',
    'comment-url': 'The address of the comment, if one was written.',
    'report-dir': 'A folder with report.md, report.json, report.html and the baseline used.',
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
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   h8: () => (/* binding */ autoOrFlag),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   uH: () => (/* binding */ condition)
/* harmony export */ });
// The kinds of value that a setting can take. A parser returns undefined for a bad value.
function text(expected, pattern = /./) {
    return { expected, parse: (value) => (pattern.test(value) ? value : undefined) };
}
function number(expected, allows) {
    return { expected, parse: (value) => (Number.isFinite(Number(value)) && allows(Number(value)) ? +value : undefined) };
}
function choice(...choices) {
    return {
        expected: `one of ${choices.map((item) => `\`${item}\``).join(', ')}`,
        parse: (value) => choices.find((item) => item === value.toLowerCase()),
    };
}
const flag = {
    expected: '`true` or `false`',
    parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};
const autoOrFlag = {
    expected: '`auto`, `true` or `false`',
    parse: (value) => (value.toLowerCase() === 'auto' ? 'auto' : flag.parse(value)),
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

/***/ 8574:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ SIGNATURE),
/* harmony export */   L: () => (/* binding */ isSnapshot)
/* harmony export */ });
const SIGNATURE = 'F1GATE\0';
function isSnapshot(head) {
    return Buffer.from(head.subarray(0, SIGNATURE.length)).toString('latin1') === SIGNATURE;
}


/***/ }),

/***/ 4330:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ inKeyOrder),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/* harmony import */ var _typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8446);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2325);
/* harmony import */ var _metrics_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1924);
/* harmony import */ var _metrics_ranking_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3355);
/* harmony import */ var _metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3907);
// What a later run needs to know of this one. A baseline of predictions takes this form too, so both compare alike.





function totalsOf({ labels, answers, scores, positive }) {
    const ranking = scores && positive !== null ? (0,_metrics_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .T)(scores, answers.truth, positive) : null;
    return {
        labels,
        cells: (0,_metrics_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .countAnswers */ .X)(answers, labels.length),
        ranking: ranking && { ...ranking, positive: positive },
    };
}
function snapshotOf(run, totals = totalsOf(run)) {
    const { labels, answers, ids } = run;
    const slices = run.slices.map(({ name, values, codes }) => {
        const cells = (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsByCode */ .Mb)(codes, values.length).map((rows, code) => [(0,_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(values[code]), (0,_metrics_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .countAnswers */ .X)((0,_metrics_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .pickAnswers */ .Ts)(answers, rows), labels.length)]);
        return [(0,_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(name), new Map(cells)];
    });
    return {
        kind: 'snapshot',
        ...totals,
        slices: new Map(slices),
        ids: ids && { counting: ids.counting, witness: ids.witness },
        byPosition: answers.weights ? null : { keys: null, truth: answers.truth, predicted: answers.predicted },
        byId: ids && { keys: ids.keys, rows: ids.rows, truth: answers.truth, predicted: answers.predicted },
    };
}
function inKeyOrder({ keys, truth, predicted, rows }) {
    return { keys, truth: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(truth, rows ?? null), predicted: (0,_typed_arrays_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .kg)(predicted, rows ?? null) };
}


/***/ }),

/***/ 8446:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   C: () => (/* binding */ firstRows),
/* harmony export */   Eo: () => (/* binding */ withRoom),
/* harmony export */   Hu: () => (/* binding */ rowsWhere),
/* harmony export */   Mb: () => (/* binding */ rowsByCode),
/* harmony export */   TJ: () => (/* binding */ recode),
/* harmony export */   Zj: () => (/* binding */ accumulate),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   t7: () => (/* binding */ areEqual),
/* harmony export */   wA: () => (/* binding */ countCodes)
/* harmony export */ });
// Whole-column operations on typed arrays. The built-in `map` is several times slower on millions of rows.
function lookUp(codes, lookup, recoded) {
    for (let row = 0; row < codes.length; row++)
        recoded[row] = lookup[codes[row]];
    return recoded;
}
/** `table[code]` for each code, or `codes` itself if that changes none. Pass it again as `into` to reuse its memory. */
function recode(codes, table, into) {
    if (table.every((recoded, code) => recoded === code))
        return codes;
    return lookUp(codes, Uint16Array.from(table), into ?? new Uint16Array(codes.length));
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
function countCodes(codes, codeCount, weights) {
    const counts = new Float64Array(codeCount);
    for (let row = 0; row < codes.length; row++)
        counts[codes[row]] += weights ? weights[row] : 1;
    return counts;
}
/** Replaces each count by the sum of those up to it. */
function accumulate(counts) {
    for (let at = 0, sum = 0; at < counts.length; at++)
        counts[at] = sum += counts[at];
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
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(5581);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
