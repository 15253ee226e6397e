import Synchronization

/// What a layer shows at one instant, in its own coordinates, with its mask and sublayers.
package final class SceneContent: Sendable {
  private static let count: Atomic<Int> = Atomic(0)

  package let look: Look
  package let runs: [SceneRun]
  /// Empty, or the one mask layer.
  package let mask: SceneRun?
  /// How many layers this is, counting itself and every replica and particle.
  package let layerCount: Int
  /// How deep contents are nested in this one, counting itself and every wrapper.
  package let depth: Int
  /// Whether this or a sublayer filters what lies behind it.
  package let hasBackdrop: Bool
  /// Present if an effect needs this content drawn on its own.
  package let offscreen: Offscreen?
  /// Present if this is nothing but one shape.
  package let loneShape: LoneShape?

  /// A background with its border, or a picture, blended in a way that needs no group.
  package enum LoneShape: Sendable {
    case background(BlendMode)
    case picture(BlendMode)
  }

  /// What caches need to know about content that is drawn on its own.
  package final class Offscreen: Sendable {
    /// Unique among all contents, unlike an address, so that a cache need not keep the content alive.
    package let serial: Int = SceneContent.count.add(1, ordering: .relaxed).newValue
    /// A box around the background, contents, sublayers and border.
    package let extent: Box

    fileprivate init(extent: Box) { self.extent = extent }
  }

  package init(_ look: Look, runs: [SceneRun] = [], mask: SceneRun? = nil) {
    (self.look, self.runs, self.mask) = (look, runs, mask)
    layerCount = runs.reduce((look.isWrapper ? 0 : 1) + (mask?.layerCount ?? 0)) { $0 + $1.layerCount }
    depth = 1 + runs.reduce(mask?.depth ?? 0) { max($0, $1.depth) }
    hasBackdrop = look.effects?.value.backdropFilters.isEmpty == false || runs.contains { $0.hasBackdrop }
    offscreen = look.effects?.needsOffscreen == true ? Offscreen(extent: look.extent(around: runs)) : nil
    loneShape = runs.isEmpty && mask == nil ? look.loneShape : nil
  }

  /// Whether a new content made from these parts would be the same as this one.
  package func matches(_ look: Look, runs: [SceneRun], mask: SceneRun?) -> Bool {
    self.mask === mask && self.runs.elementsEqual(runs, by: ===) && self.look == look
  }
}

extension Look {
  fileprivate var loneShape: SceneContent.LoneShape? {
    guard artwork == nil, !clips else { return nil }
    if let effects: Effects = effects?.value {
      var additive: Effects = Effects()
      additive.blend = .plusLighter
      guard effects == additive else { return nil }
    }
    let blend: BlendMode = effects == nil ? .sourceOver : .plusLighter
    guard let picture else { return .background(blend) }
    return background == 0 && !border.isVisible && picture.center == nil ? .picture(blend) : nil
  }
}
