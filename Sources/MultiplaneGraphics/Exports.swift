@_exported import MultiplaneGeometry
