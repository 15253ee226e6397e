@_exported import MultiplaneLayers
