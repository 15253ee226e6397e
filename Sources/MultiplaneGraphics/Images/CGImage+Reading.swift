extension CGImage {
  /// Reads a picture file.
  public convenience init(contentsOf url: URL) throws {
    try self.init(data: Data(contentsOf: url), name: url.relativePath)
  }

  /// Decodes the contents of a picture file. Errors call it `name`.
  public convenience init(data: Data, name: String) throws {
    do {
      self.init(try PNGDecoder.decode(data).finish())
    } catch let error as MultiplaneError {
      throw MultiplaneError(error.cause, file: name)
    }
  }
}
