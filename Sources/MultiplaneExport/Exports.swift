@_exported import MultiplaneGraphics
