// pdfmake requires an ES module, which Node allows and Jest's own loader does not. So tests have Node load it.
const { runInThisContext } = require('node:vm');

module.exports = runInThisContext('process').getBuiltinModule('node:module').createRequire(module.filename)('pdfmake');
