@_exported import MultiplaneCAML
@_exported import MultiplaneExport
@_exported import MultiplaneLayers
