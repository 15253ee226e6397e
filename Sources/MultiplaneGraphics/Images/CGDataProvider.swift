/// Core Foundation's name for bytes, so that `data as CFData` compiles.
public typealias CFData = Data
/// Core Foundation's name for a URL, so that `url as CFURL` compiles.
public typealias CFURL = URL
/// Core Foundation's name for a dictionary, so that `options as CFDictionary` compiles.
public typealias CFDictionary = [AnyHashable: Any]

/// The contents of a file, from which to make a picture.
public final class CGDataProvider: Sendable {
  let file: PictureFile

  /// Provides bytes that are already in memory.
  public init?(data: CFData) { file = PictureFile(bytes: Array(data), name: "picture data") }

  /// Reads a file. If that fails, warns and returns nil.
  public init?(url: CFURL) {
    guard let file: PictureFile = Warnings.reportingFailure({ try PictureFile(contentsOf: url) }) else { return nil }
    self.file = file
  }

  /// Reads the file at a path. If that fails, warns and returns nil.
  public convenience init?(filename: UnsafePointer<CChar>) {
    self.init(url: URL(fileURLWithPath: String(cString: filename)))
  }

  /// A copy of the bytes.
  public var data: CFData? { Data(file.bytes) }
}

/// How a colour profile's tables bring colours into sRGB.
public enum CGColorRenderingIntent: Int32, Sendable {
  /// Perceptual.
  case defaultIntent = 0
  /// Keeps colours as measured, the white of the paper included.
  case absoluteColorimetric = 1
  /// Keeps colours relative to white, and clips those that do not fit.
  case relativeColorimetric = 2
  /// Keeps the relations between colours.
  case perceptual = 3
  /// Keeps colours vivid.
  case saturation = 4
}

extension CGImage {
  /// Decodes a PNG file. If that fails, warns and returns nil.
  ///
  /// `decode` is not supported. Whatever draws the picture chooses its filter, regardless of `shouldInterpolate`.
  public convenience init?(
    pngDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
    intent: CGColorRenderingIntent
  ) {
    self.init(source.file, as: .png, hasDecodeArray: decode != nil, intent: intent)
  }

  /// Decodes a JPEG file. If that fails, warns and returns nil.
  ///
  /// `decode` is not supported. Whatever draws the picture chooses its filter, regardless of `shouldInterpolate`.
  public convenience init?(
    jpegDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
    intent: CGColorRenderingIntent
  ) {
    self.init(source.file, as: .jpeg, hasDecodeArray: decode != nil, intent: intent)
  }

  private convenience init?(
    _ file: PictureFile, as format: PictureFormat, hasDecodeArray: Bool, intent: CGColorRenderingIntent
  ) {
    if hasDecodeArray { Warnings.report("\(file.name): a decode array is not supported") }
    do {
      guard PictureFormat(file.bytes) == format else {
        throw MultiplaneError("not a \(format.rawValue) file", file: file.name)
      }
      try self.init(file.decode(intent: intent))
    } catch {
      Warnings.report("\(error)")
      return nil
    }
  }
}

extension Warnings {
  /// For the APIs of Apple's that answer a failure with nil, which would otherwise lose its cause.
  static func reportingFailure<Value>(_ body: () throws -> Value) -> Value? {
    do {
      return try body()
    } catch {
      report("\(error)")
      return nil
    }
  }
}
