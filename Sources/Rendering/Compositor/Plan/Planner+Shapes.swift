// The parts of a layer that are one polygon each: background, border, gradient and picture.

import MultiplaneScene

extension Planner {
  /// With `withBorder`, one shape paints both, so that their common outline is found only once.
  func addBackground(_ look: Look, withBorder: Bool, blend: BlendMode = .sourceOver, on plane: Plane) {
    if withBorder, look.border.isVisible { return addBorder(look, around: look.background, blend: blend, on: plane) }
    guard look.background != 0 else { return }
    addShape(
      look.bounds, corners: look.corners, hardSides: hardSides(of: look), paint: solid(look.background, blend, plane),
      on: plane)
  }

  /// - Parameter fill: The colour inside the border and beneath it.
  func addBorder(_ look: Look, around fill: Pixel, blend: BlendMode = .sourceOver, on plane: Plane) {
    let hard: UInt8 = hardSides(of: look)
    let rim: Paint = solid(look.border.color.over(fill), blend, plane)
    guard addShape(look.bounds, corners: look.corners, hardSides: hard, paint: rim, on: plane) else { return }
    var corners: Corners = look.corners
    corners.radius = max(corners.radius - look.border.width, 0)
    let (index, start): (Int, Int) = (segment.nodes.count - 1, segment.edges.count)
    let hole: PixelBox = addOutline(
      look.bounds.outset(by: -look.border.width), corners: corners, hardSides: hard, on: plane)
    guard !hole.isEmpty else { return }
    segment.nodes[index].holeBox = hole
    segment.nodes[index].holeEdgeCount = Int32(segment.edges.count - start)
    segment.nodes[index].paint = solid(fill, blend, plane)
    segment.nodes[index].paint.rimColor = rim.color
  }

  func addGradient(_ gradient: Gradient, _ look: Look, on plane: Plane) {
    var paint: Paint = textured(gradient.ramp, tint: Paint.untinted.tinted(by: plane.tint))
    paint.source = gradient.kind == .axial ? .axial : gradient.kind == .radial ? .radial : .conic
    if addShape(look.bounds, corners: look.corners, hardSides: hardSides(of: look), paint: paint, on: plane) {
      mapLastShape(by: plane.fromCanvas * Homography(from: look.bounds, to: .unit) * gradient.fromUnit)
    }
  }

  func addPicture(_ look: Look, on plane: Plane) {
    guard let picture: Picture = look.picture else { return }
    let hard: UInt8 = hardSides(of: look)
    guard let center: Picture.Center = picture.center else {
      return addPatch(of: picture, crop: picture.crop, in: picture.frame, hardSides: hard, on: plane)
    }
    for cell: Int in 0..<9 {
      func part(of whole: Box, around middle: Box) -> Box {
        let stops: [SIMD2<Double>] = [.zero, middle.low, middle.high, .one].map { whole.low + whole.size * $0 }
        return Box(
          low: SIMD2(stops[cell % 3].x, stops[cell / 3].y), high: SIMD2(stops[cell % 3 + 1].x, stops[cell / 3 + 1].y))
      }
      // Patches must agree about the lines between them, so all of their sides are hard or none.
      addPatch(
        of: picture, crop: part(of: picture.crop, around: center.source),
        in: part(of: picture.frame, around: center.target),
        hardSides: hard == 0b1111 ? hard : 0, on: plane)
    }
  }

  @inline(__always) func addPatch(
    of picture: Picture, crop: Box, in frame: Box, hardSides: UInt8, blend: BlendMode = .sourceOver,
    on plane: Plane
  ) {
    let size: SIMD2<Double> = picture.size
    var texels: Box = Box(low: crop.low * size, high: crop.high * size)
    let isTurned: Bool = plane.isYUp && picture.staysUpright
    if isTurned { (texels.low.y, texels.high.y) = (size.y - texels.low.y, size.y - texels.high.y) }
    let toTexels: Homography = Homography(from: frame, to: texels)
    if isTurned { (texels.low.y, texels.high.y) = (texels.high.y, texels.low.y) }

    var paint: Paint = picture.texture.read { textured($0, tint: picture.tint.tinted(by: plane.tint)) }
    (paint.magnifiesByNearest, paint.minifiesByNearest) = (picture.magnifiesByNearest, picture.minifiesByNearest)
    if blend != .sourceOver { (paint.blend, paint.isOpaque) = (blend, false) }
    let isWhole: Bool = crop == .unit
    if !isWhole {
      func index(_ value: Double, _ limit: Double) -> UInt16 { UInt16(value.clamped(0, limit - 1)) }
      let (low, high): (SIMD2<Double>, SIMD2<Double>) = (texels.low + 1e-6, texels.high - 1e-6)
      paint.crop = SIMD4(
        index(low.x, size.x), index(low.y, size.y), index(max(low.x, high.x), size.x), index(max(low.y, high.y), size.y)
      )
    }
    let map: Homography = plane.fromCanvas * toTexels
    let seen: Quadrilateral = Quadrilateral(frame, under: plane.toCanvas)
    // Sampling fades a clear rim out by itself, as long as it is not averaged into a reduced copy.
    let fadesOut: Bool = isWhole && picture.texture.read { $0.hasClearRim } && seen.isSharp(under: map)
    if fadesOut, seen.looseArea < Planner.worthOfOutline {
      let box: PixelBox = PixelBox(covering: seen.bounds).intersection(plane.clip)
      guard !box.isEmpty else { return }
      paint.isKnownSharp = true
      append(PlanNode(.shape, box: box, paint: paint, level: level, firstEdge: segment.edges.count))
    } else {
      guard addShape(frame, hardSides: fadesOut ? 0b1111 : hardSides, paint: paint, on: plane) else { return }
    }
    mapLastShape(by: map)
  }

  /// Finding a shape's pixels by its edges takes as long as sampling this many.
  private static var worthOfOutline: Double { 256 }

  /// Returns whether any of the shape is on the canvas, and so whether a node was added.
  @discardableResult @inline(__always) func addShape(
    _ frame: Box, corners: Corners = Corners(), hardSides: UInt8, paint: Paint, on plane: Plane
  ) -> Bool {
    let start: Int = segment.edges.count
    let box: PixelBox = addOutline(frame, corners: corners, hardSides: hardSides, on: plane)
    guard !box.isEmpty else { return false }
    var node: PlanNode = PlanNode(.shape, box: box, paint: paint, level: level, firstEdge: start)
    node.edgeCount = Int32(truncatingIfNeeded: segment.edges.count &- start)
    append(node)
    return true
  }

  @inline(__always) func mapLastShape(by map: Homography) { segment.nodes[segment.nodes.count &- 1].setMap(map) }

  @inline(__always) private func solid(_ color: Pixel, _ blend: BlendMode, _ plane: Plane) -> Paint {
    var paint: Paint = Paint(color: color.tinted(by: plane.tint))
    (paint.blend, paint.isOpaque) = (blend, paint.color >= 0xFF00_0000 && blend == .sourceOver)
    return paint
  }
}

@inline(__always) func textured(_ texture: Texture, tint: Pixel) -> Paint {
  var paint: Paint = Paint(color: tint)
  (paint.source, paint.texture) = (.picture, Borrowed(texture))
  paint.crop = SIMD4(
    0, 0, UInt16(truncatingIfNeeded: texture.full.width &- 1), UInt16(truncatingIfNeeded: texture.full.height &- 1))
  paint.isOpaque = texture.isOpaque && tint >= 0xFF00_0000
  return paint
}

extension PlanNode {
  /// - Parameter map: From the canvas to the paint's coordinates.
  @inline(__always) mutating func setMap(_ map: Homography) {
    (u, v, w) = (Line(a: map.x.x, b: map.y.x, c: map.w.x), Line(a: map.x.y, b: map.y.y, c: map.w.y), map.horizon)
  }
}

extension Pixel {
  /// - Parameter tint: Factors from 0 to 1 for red, green, blue and alpha.
  @inline(__always) func tinted(by tint: SIMD4<Float>) -> Pixel {
    guard tint != .one else { return self }
    func channel(_ shift: Pixel, _ factor: Float) -> Pixel { Pixel(Float(self >> shift & 255) * factor + 0.5) << shift }
    return channel(16, tint.x) | channel(8, tint.y) | channel(0, tint.z) | channel(24, tint.w)
  }

  fileprivate func over(_ below: Pixel) -> Pixel {
    self &+ below.tinted(by: SIMD4(repeating: 1 - Float(self >> 24) / 255))
  }
}
