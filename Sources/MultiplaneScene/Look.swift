/// What one layer paints, apart from its sublayers. All numbers are finite.
package struct Look: Equatable, Sendable {
  package var bounds: Box
  package private(set) var picture: Picture? = nil
  /// Keeps the picture's texture alive.
  package private(set) var texture: Texture? = nil
  package var artwork: Artwork? = nil
  package var effects: Boxed<Effects>? = nil
  /// The sublayer transform, about the anchor. Nil for the identity.
  package var sublayerMatrix: Boxed<Matrix>? = nil
  package var corners: Corners = Corners()
  package var border: Border = Border()
  package var background: Pixel = 0
  /// Whether the sublayers join the parent's space instead of being flattened. Nothing else is painted then.
  package var sharesSpace: Bool = false
  /// Whether the sublayers are ordered by depth, rather than painted as listed.
  package var sortsSublayers: Bool = true
  /// Whether this only holds a replica or a side of a transition, and so does not count as a layer.
  package var isWrapper: Bool = false
  package var clips: Bool = false
  package var isDoubleSided: Bool = true
  /// Whether y points the other way from the parent's, so that pictures and text must be turned to stay upright.
  package var isFlipped: Bool = false
  package var groupsOpacity: Bool = true
  /// The sides that want no antialiasing. Bit i is for `Box.side(i)`.
  package var hardSides: UInt8 = 0

  package init(bounds: Box) { self.bounds = bounds }

  /// Shows `texture` over the bounds, as `edit` changes that. If it returns nil, there is no picture.
  package mutating func show(_ texture: Texture, edit: (Picture) -> Picture? = { $0 }) {
    (self.texture, picture) = (texture, edit(Picture(texture, frame: bounds)))
  }
}

/// Keeps a large value that is seldom present out of line, since a scene may have a million looks.
@dynamicMemberLookup package final class Boxed<Value: Equatable & Sendable>: Equatable, Sendable {
  package let value: Value

  package init(_ value: Value) { self.value = value }

  package subscript<Member>(dynamicMember member: KeyPath<Value, Member>) -> Member { value[keyPath: member] }

  package static func == (a: Boxed, b: Boxed) -> Bool { a === b || a.value == b.value }
}

package struct Corners: Equatable, Sendable {
  /// How far a continuous corner of radius 1 runs along each side.
  package static let continuousLength: Double = 1.528665

  package var radius: Double = 0
  /// Bit i rounds `Box.corner(i)`.
  package var rounded: UInt8 = 0b1111
  package var isContinuous: Bool = false

  package init() {}
}

package struct Border: Equatable, Sendable {
  package var width: Double = 0
  package var color: Pixel = 0

  package init() {}

  package var isVisible: Bool { width > 0 && color != 0 }
}

/// Part of a texture, stretched over a box.
///
/// It only borrows the texture. Thousands of layers may share one, and threads would contend for its reference count.
package struct Picture: Equatable, @unchecked Sendable, BitwiseCopyable {
  /// The part that stretches while the rest keeps its scale, in the unit squares of the crop and of the frame.
  package struct Center: Equatable, BitwiseCopyable {
    package var source: Box
    package var target: Box

    package init(source: Box, target: Box) { (self.source, self.target) = (source, target) }
  }

  package var frame: Box
  /// In the texture's unit square, with y as in the layer.
  package var crop: Box = .unit
  package var center: Center? = nil
  package let texture: Borrowed<Texture>
  /// The texture's width and height.
  package let size: SIMD2<Double>
  package var tint: Pixel = Paint.untinted
  /// False if the texture's rows follow the layer's y, whichever way that points.
  package var staysUpright: Bool = true
  package var magnifiesByNearest: Bool = false
  package var minifiesByNearest: Bool = false

  package init(_ texture: Texture, frame: Box) {
    (self.texture, self.frame) = (Borrowed(texture), frame)
    size = SIMD2(Double(texture.full.width), Double(texture.full.height))
  }
}

extension Texture: Equatable {
  package static func == (a: Texture, b: Texture) -> Bool { a === b }
}

/// What a subclass of layer paints for itself.
package enum Artwork: Equatable, Sendable {
  /// Lies under the picture, within the rounded bounds.
  case gradient(Gradient)
  /// Lies over the picture.
  case drawing(SharedDrawing)

  package var gradient: Gradient? { if case .gradient(let gradient) = self { gradient } else { nil } }
  package var drawing: SharedDrawing? { if case .drawing(let drawing) = self { drawing } else { nil } }
}

/// A drawing with its extent and hash worked out once, to be a key in caches.
package final class SharedDrawing: Hashable, Sendable {
  package let drawing: any Drawing
  package let extent: Box
  /// If the drawing must stay upright, as text must: the box within which it is turned over.
  package let uprightBox: Box?
  private let digest: Int

  /// `previous` if it is the same drawing, since finding the extent of text means laying it out.
  package static func sharing<Kind: Drawing>(_ drawing: Kind, uprightIn box: Box? = nil, with previous: SharedDrawing?)
    -> SharedDrawing
  {
    if let previous, previous.uprightBox == box, previous.drawing as? Kind == drawing { return previous }
    return SharedDrawing(drawing, uprightIn: box)
  }

  private init(_ drawing: some Drawing, uprightIn box: Box?) {
    (self.drawing, uprightBox, digest) = (drawing, box, drawing.hashValue)
    let ink: Box = drawing.extent.intersection(.vast)
    extent = ink.isEmpty ? .null : ink
  }

  package static func == (a: SharedDrawing, b: SharedDrawing) -> Bool {
    a === b
      || (a.digest == b.digest && a.uprightBox == b.uprightBox && AnyHashable(a.drawing) == AnyHashable(b.drawing))
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}
