import Multiplane

/// Short ways to say what every example needs.
enum Palette {
  static let night: CGColor = color(0.05, 0.06, 0.1)
  static let paper: CGColor = color(0.93, 0.94, 0.96)
  static let blue: CGColor = color(0, 0.48, 1)
  static let red: CGColor = color(1, 0.23, 0.19)
  static let yellow: CGColor = color(1, 0.8, 0)
  static let green: CGColor = color(0.2, 0.78, 0.35)
  static let orange: CGColor = color(1, 0.58, 0)
  static let purple: CGColor = color(0.69, 0.32, 0.87)
  static let rainbow: [CGColor] = [red, orange, yellow, green, blue, purple]
}

func color(_ red: CGFloat, _ green: CGFloat, _ blue: CGFloat, _ alpha: CGFloat = 1) -> CGColor {
  CGColor(red: red, green: green, blue: blue, alpha: alpha)
}

/// Gives a layer a frame, and lets `edit` set the rest.
func place<Layer: CALayer>(
  _ layer: Layer, _ x: CGFloat = 0, _ y: CGFloat = 0, _ width: CGFloat = 160, _ height: CGFloat = 160,
  edit: (Layer) -> Void
) -> Layer {
  layer.frame = CGRect(x: x, y: y, width: width, height: height)
  edit(layer)
  return layer
}

func perspective(_ distance: CGFloat) -> CATransform3D {
  var transform: CATransform3D = CATransform3DIdentity
  transform.m34 = -1 / distance
  return transform
}

func filter(_ type: String, _ key: String? = nil, _ value: Any? = nil) -> CAFilter {
  let filter: CAFilter = CAFilter(type: type)
  if let key { filter.setValue(value, forKey: key) }
  return filter
}

/// A picture of what `edit` makes of a layer of this size.
func picture(width: CGFloat, height: CGFloat, scale: CGFloat = 1, edit: (CALayer) -> Void) -> CGImage? {
  try? LayerRenderer(scale: scale).image(of: place(CALayer(), 0, 0, width, height, edit: edit))
}

/// A sun over a hill, 120 by 80 points at 2 pixels to a point.
let landscape: CGImage? = picture(width: 120, height: 80, scale: 2) { sky in
  sky.backgroundColor = color(0.45, 0.72, 1)
  sky.sublayers = [
    place(CALayer(), 70, 12, 28, 28) { ($0.backgroundColor, $0.cornerRadius) = (Palette.yellow, 14) },
    place(CALayer(), -40, 46, 160, 160) { ($0.backgroundColor, $0.cornerRadius) = (Palette.green, 80) },
    place(CALayer(), 26, 34, 20, 18) { $0.backgroundColor = Palette.red },
  ]
}
