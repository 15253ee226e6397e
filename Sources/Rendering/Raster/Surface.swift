import MultiplanePixels

/// How many vectors a pixel's sixteen samples fill.
@inline(__always) var sampleParts: Int { 16 / laneCount }

@inline(__always) func forEachSamplePart(_ body: (Int) -> Void) {
  body(0)
  if sampleParts > 1 { body(1) }
}

/// The colours of one tile, with sixteen samples for each pixel that an edge has crossed.
///
/// Blending by coverage would let a quarter of the background leak between two faces that abut, so a partly covered
/// pixel is *split* and keeps each sample. Its entry in `pixels` then holds what has been painted over all of its
/// samples since, starting from clear. Source-over is associative, so full coverage blends into `pixels` at full
/// speed without asking which pixels are split. The true value of a sample is `pixels` over that sample.
struct Surface: BitwiseCopyable {
  let pixels: UnsafeMutablePointer<Pixel>
  let split: RowBits
  /// For each split pixel, where its samples are.
  private let slots: UnsafeMutablePointer<UInt16>
  /// Slots are handed out in order so that those in use share cache lines.
  private let samples: UnsafeMutablePointer<Pixels>
  /// The pixel of each slot.
  private var owners: Places

  init(_ scratch: Scratch) {
    pixels = scratch.allocate(tileCapacity)
    split = scratch.allocate(tileSize)
    slots = scratch.allocate(tileStride * tileSize)
    samples = scratch.allocate(sampleParts * tileSize * tileSize)
    owners = Places(scratch)
  }

  /// Splits some pixels if need be, and replaces each part of their true samples by what `edit` makes of it.
  ///
  /// - Parameters:
  ///   - rows: A bit for each row that has any of the pixels.
  ///   - columns: Those in a row.
  ///   - list: An empty list to work in.
  @inline(__always) mutating func editSamples(
    rows: UInt64, columns: (Int) -> UInt64, list: Places, _ edit: (Place, _ part: Int, Pixels) -> Pixels
  ) {
    let (pixels, split): (UnsafeMutablePointer<Pixel>, RowBits) = (pixels, split)
    let (slots, samples): (UnsafeMutablePointer<UInt16>, UnsafeMutablePointer<Pixels>) = (slots, samples)
    let firstSlot: Int = owners.count
    // The two kinds are listed apart, since a branch between them could not be predicted.
    var (fresh, known): (Places, Places) = (owners, list)
    var rest: UInt64 = rows
    while rest != 0 {
      let y: Int = rest.trailingZeroBitCount
      rest &= rest &- 1
      let (wanted, before): (UInt64, UInt64) = (columns(y), split[y])
      fresh.appendPixels(wanted & ~before, y: y)
      if wanted & before != 0 { known.appendPixels(wanted & before, y: y) }
      split[y] = before | wanted
    }
    owners = fresh

    for slot: Int in Range(uncheckedBounds: (firstSlot, fresh.count)) {
      let place: Place = fresh[slot]
      let above: Pixels = Pixels(repeating: pixels[place.offset])
      forEachSamplePart { samples[slot &* sampleParts &+ $0] = edit(place, $0, above) }
      (pixels[place.offset], slots[place.offset]) = (0, UInt16(truncatingIfNeeded: slot))
    }
    for index: Int in known.indices {
      let place: Place = known[index]
      let above: Pixels = Pixels(repeating: pixels[place.offset])
      let parts: UnsafeMutablePointer<Pixels> = samples + Int(slots[place.offset]) &* sampleParts
      forEachSamplePart { parts[$0] = edit(place, $0, over(above, parts[$0])) }
      pixels[place.offset] = 0
    }
  }

  /// One part of a pixel's true samples.
  @inline(__always) func samples(at place: Place, part: Int) -> Pixels {
    let above: Pixels = Pixels(repeating: pixels[place.offset])
    return split[place.y] &>> place.x & 1 == 0
      ? above : over(above, samples[Int(slots[place.offset]) &* sampleParts &+ part])
  }

  /// Averages the samples of every split pixel into `pixels`.
  mutating func resolve() {
    // The list is padded to whole vectors with a pixel that lies beyond the end of a row.
    store(Pixels(repeating: Place(x: tileSize, y: 0).packed), to: owners.base + owners.count)
    let pixels: UnsafeMutablePointer<Pixel> = pixels
    for first: Int in stride(from: 0, to: owners.count, by: laneCount) {
      let places: UnsafeMutablePointer<Place> = owners.base + first
      let result: Pixels = over(gather { pixels[places[$0].offset] }, means(samples + first &* sampleParts))
      for lane: Int in 0..<laneCount { pixels[places[lane].offset] = result[lane] }
    }
    forgetSamples()
  }

  mutating func forgetSamples() {
    guard owners.count > 0 else { return }
    split.update(repeating: 0, count: tileSize)
    owners.removeAll()
  }

  /// Fills `box`, and as many pixels to its right as make its rows whole vectors.
  func fill(_ box: PixelBox, with color: Pixel) { replace(box) { _ in Pixels(repeating: color) } }

  /// Blends a colour over the same pixels that `fill` sets.
  func wash(_ box: PixelBox, with color: Pixel) { replace(box) { over(Pixels(repeating: color), $0) } }

  @inline(__always) private func replace(_ box: PixelBox, by change: (Pixels) -> Pixels) {
    let pixels: UnsafeMutablePointer<Pixel> = pixels
    for y: Int in box.rows {
      var x: Int = box.left
      repeat {
        store(change(load(pixels + (y &* tileStride &+ x))), to: pixels + (y &* tileStride &+ x))
        x &+= laneCount
      } while x < box.right
    }
  }
}
