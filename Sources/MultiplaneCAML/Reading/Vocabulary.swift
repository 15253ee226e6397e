/// The names in CAML that do not simply match a property.
enum Vocabulary {
  /// A new object of the class with this name.
  static func makeObject(_ name: String) -> (any KeyedObject)? {
    switch name {
    case "CALayer": CALayer()
    case "CATransformLayer": CATransformLayer()
    case "CAShapeLayer": CAShapeLayer()
    case "CAGradientLayer": CAGradientLayer()
    case "CATextLayer": CATextLayer()
    case "CAReplicatorLayer": CAReplicatorLayer()
    case "CAScrollLayer": CAScrollLayer()
    case "CAEmitterLayer": CAEmitterLayer()
    case "CABackdropLayer": CABackdropLayer()
    case "CAEmitterCell": CAEmitterCell()
    case "CABasicAnimation": CABasicAnimation()
    case "CASpringAnimation": CASpringAnimation()
    case "CAKeyframeAnimation": CAKeyframeAnimation()
    case "CAAnimationGroup": CAAnimationGroup()
    case "CATransition": CATransition()
    case "CAFilter", "CIFilter": CAFilter(type: "")
    default: nil
    }
  }

  /// The types whose `value` attribute spells them.
  static let spelledTypes: [String: ValueKind] = [
    "integer": .number, "real": .number, "number": .number, "string": .text, "CGPoint": .point, "CGSize": .size,
    "CGRect": .rect, "CGColor": .color, "CATransform3D": .transform, "CGAffineTransform": .transform, "CGPath": .path,
    "CAColorMatrix": .list(.number), "CAMediaTimingFunction": .curve,
  ]

  /// The property that a name stands for.
  static func key(for name: String, of object: any KeyedObject) -> String {
    name == "velocity" && object is CASpringAnimation ? "initialVelocity" : name
  }

  /// Names that the reader deals with by itself, and those that editors keep for themselves.
  static func isIgnored(_ name: String) -> Bool {
    ignored.contains(name) || ["mica", "CUI_", "caplay", "xmlns"].contains { name.hasPrefix($0) }
  }

  private static let ignored: Set<String> = [
    "id", "key", "enabled", "scriptComponents", "modules", "scriptObject", "contentsFormat", "description",
    "debugDescription", "hash", "animationType", "delegate", "final", "locked", "layoutManager", "variations",
    "classIfAvailable", "clearsContext", "wantsExtendedDynamicRangeContent", "allowsGroupBlending", "resizingMode",
  ]
}
