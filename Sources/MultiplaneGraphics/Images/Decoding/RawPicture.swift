internal import CImageDecoders
import MultiplanePixels

/// A picture as its decoder leaves it: four samples a pixel, in the order RGBA, with straight alpha.
final class RawPicture {
  /// Holds the samples if they have 8 bits, and in any case the result.
  let bitmap: Bitmap
  /// The samples, if they have 16 bits.
  let deepSamples: UnsafeMutablePointer<SIMD4<UInt16>>?

  init(width: Int, height: Int, isDeep: Bool = false) throws {
    guard width <= Bitmap.sideLimit, height <= Bitmap.sideLimit else { throw MultiplaneError("too large") }
    bitmap = Bitmap(width: width, height: height, fill: nil)
    deepSamples = isDeep ? .allocate(capacity: width * height) : nil
  }

  deinit { deepSamples?.deallocate() }

  var samples: UnsafeMutableRawPointer { UnsafeMutableRawPointer(deepSamples) ?? UnsafeMutableRawPointer(bitmap.base) }

  func finish() -> Bitmap {
    let pixels: UnsafeMutablePointer<Pixel> = bitmap.base
    for i in 0..<bitmap.width * bitmap.height {
      let c: SIMD4<UInt64>
      if let deepSamples {
        c = SIMD4(truncatingIfNeeded: deepSamples[i])
      } else {
        c = SIMD4(truncatingIfNeeded: unsafeBitCast(pixels[i], to: SIMD4<UInt8>.self)) &* 257
      }
      let p: SIMD4<UInt64> = (SIMD4(c.x, c.y, c.z, 65535) &* c.w &+ 65535 * 257 / 2) / (65535 * 257)
      pixels[i] = Pixel(p.w << 24 | p.x << 16 | p.y << 8 | p.z)
    }
    return bitmap
  }
}

enum PNGDecoder {
  static func decode(_ data: Data) throws -> RawPicture {
    let bytes: [UInt8] = Array(data)
    var header: MPImageHeader = MPImageHeader()
    var message: MPMessage = MPMessage()
    defer { free(header.profile) }
    guard mp_decode_png(bytes, bytes.count, &header, nil, &message) else { throw MultiplaneError("broken PNG") }
    let raw: RawPicture = try RawPicture(width: Int(header.width), height: Int(header.height), isDeep: header.isDeep)
    guard mp_decode_png(bytes, bytes.count, &header, raw.samples, &message) else { throw MultiplaneError("broken PNG") }
    return raw
  }
}
