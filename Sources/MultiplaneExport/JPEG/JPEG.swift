internal import CImageEncoders
import MultiplanePixels

enum JPEG {
  private static let quality: Int32 = 92

  /// Premultiplied colour is already the picture over black.
  static func still(_ bitmap: Bitmap) throws -> [UInt8] {
    var count: Int = 0
    guard
      let bytes: UnsafeMutablePointer<UInt8> = mp_encode_jpeg(
        bitmap.base, Int32(bitmap.width), Int32(bitmap.height), quality, &count)
    else { throw MultiplaneError("there is not enough memory to encode a JPEG") }
    defer { free(bytes) }
    return Array(UnsafeBufferPointer(start: bytes, count: count))
  }
}
